"""A suite with every name and setting checked, before anything runs."""

from dataclasses import dataclass
from typing import Any

import torch

from benchmark.suite import Suite
from graphimb.data.dataset import parse_dataset
from graphimb.data.splits.draw import SplitRule
from graphimb.errors import InputError, unknown_name
from graphimb.methods.method import Method


@dataclass(frozen=True)
class Entrant:
    """A method, and those of the suite's fixed settings that it has."""

    method: Method
    fixed: dict[str, Any]


def check_suite(suite: Suite) -> tuple[Suite, list[Entrant]]:
    """The suite with its settings typed, and its methods."""
    if not suite.tasks:
        raise InputError("Name a suite, or a data set with --dataset. `graphimb list datasets` shows them.")
    if not suite.methods:
        raise InputError("Name a suite, or a method with --method. `graphimb list methods` shows them.")
    for task in suite.task_list:
        parse_dataset(task.dataset)
        SplitRule.parse(task.split)
    methods = {method.name: method for method in map(Method.parse, suite.methods)}.values()
    known = {name: None for method in methods for name in method.fields}
    for name in suite.settings.keys() - known:
        raise unknown_name("setting", name, known)
    entrants, typed = [], dict(suite.settings)
    for method in methods:
        names = sorted(suite.settings.keys() & method.fields.keys() - method.pinned.keys())
        settings = method.settings({name: suite.settings[name] for name in names})
        entrants.append(Entrant(method, {name: settings[name] for name in names}))
        typed |= entrants[-1].fixed
    return suite.changed(settings=dict(sorted(typed.items()))), entrants


def check_device(name: str) -> str:
    kind, colon, index = name.lower().partition(":")
    if kind not in ("cpu", "cuda") or (colon and (kind == "cpu" or not index.isdecimal())):
        raise unknown_name("device", name, ["cpu", "cuda", "cuda:0"])
    if kind == "cuda" and int(index or 0) >= torch.cuda.device_count():
        raise InputError(f"PyTorch finds {torch.cuda.device_count()} CUDA devices, so it cannot use {name}.")
    return name.lower()
