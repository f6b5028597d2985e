"""What every method must do, ours or a plugin's."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple

import torch
from lightning import Callback, LightningModule, Trainer
from torch import Tensor

from benchmark.checks.edge_cases import Case, edge_cases, ordinary
from benchmark.search import portfolio
from benchmark.workers.training import train
from graphimb.data.datamodule import Nodes
from graphimb.errors import NotApplicableError
from graphimb.methods.catalog import AUTO
from graphimb.methods.method import Method, with_backbone
from graphimb.names import normal_name
from graphimb.nn.pyg import ChangedInputError
from graphimb.plugins.loading import load_plugins
from graphimb.settings import Range, Search

EPOCHS = 30  # long enough for a remedy's warm-up to end
SEARCH_EPOCHS = 3
RANDOM_POINTS = 6


class Finding(NamedTuple):
    """A method may refuse a graph or settings by raising `NotApplicableError`. That is no failure."""

    rule: str
    status: Literal["ok", "refused", "FAILED"]
    detail: str = ""


def check(method: str, plugins: Sequence[str | Path] = ()) -> None:
    """Raise `AssertionError` unless the method keeps the contract."""
    __tracebackhide__ = True  # pytest then points at the caller
    load_plugins(plugins)
    failures = [
        f"{each.name}: {finding.rule}: {finding.detail}"
        for each in methods_of(method)
        for finding in findings(each)
        if finding.status == "FAILED"
    ]
    if failures:
        raise AssertionError("\n".join(failures))


def methods_of(name: str) -> list[Method]:
    """`auto` stands for its portfolio."""
    names = portfolio.STARTS if normal_name(name) == AUTO else [with_backbone(name)]
    methods = [Method.parse(each) for each in names]
    for each in methods:
        each.settings({})
    return methods


def findings(method: Method) -> Iterator[Finding]:
    rules: dict[str, Callable[[], object]] = {
        "leaves its input unchanged": partial(_unchanged_input, method),
        "is repeatable": partial(_repeatable, method),
        "is blind to the labels that it is not given": partial(_blind, method),
        "gives a node the same logits whichever others are asked for": partial(_consistent, method),
        "is valid over its search space": partial(_search_space, method),
        **{f"is finite with {name}": partial(_logits, method, case) for name, case in edge_cases().items()},
    }
    threads = torch.get_num_threads()
    for rule, verify in rules.items():
        torch.set_num_threads(1)
        try:
            verify()
            finding = Finding(rule, "ok")
        except NotApplicableError as error:
            finding = Finding(rule, "refused", str(error))
        except (_BreachError, ChangedInputError, FloatingPointError) as error:
            finding = Finding(rule, "FAILED", str(error))
        except Exception as error:
            finding = Finding(rule, "FAILED", f"{type(error).__name__}: {error}")
        torch.set_num_threads(threads)
        yield finding


class _BreachError(Exception):
    pass


class _LastEpoch(Callback):
    """The best epoch depends on the validation labels, as it may. The last one must not."""

    def __init__(self, requests: list[Tensor]) -> None:
        self.requests = requests

    @torch.no_grad()
    def on_train_end(self, trainer: Trainer, model: LightningModule) -> None:
        self.logits = [model.eval().predict_step(Nodes(nodes)).cpu() for nodes in self.requests]


def _fit(method: Method, case: Case, settings: dict[str, Any], *further: Tensor) -> list[Tensor]:
    """The last epoch's logits of every node, and then of each further set."""
    last = _LastEpoch([torch.arange(case.graph.num_nodes), *further])
    short = {name: EPOCHS for name in ("epochs", "pretrain_epochs") if name in method.fields}
    train(*case, method, short | {"patience": 0} | settings, seed=0, callbacks=(last,))
    if len(bad := (~last.logits[0].isfinite()).any(1).nonzero()):
        raise _BreachError(f"{len(bad)} nodes have NaN or infinite logits, such as node {int(bad[0])}.")
    return last.logits


def _logits(method: Method, case: Case) -> Tensor:
    return _fit(method, deepcopy(case), {"width": 16})[0]


def _unchanged_input(method: Method) -> None:
    case = ordinary()
    _fit(method, case, {"width": 16, "feature_norm": "none"})  # a normalised copy would hide the write
    if replace(case.graph).fingerprint != ordinary().graph.fingerprint:
        raise _BreachError("It wrote to the graph's features or edges.")


def _repeatable(method: Method) -> None:
    if not torch.equal(_logits(method, ordinary()), _logits(method, ordinary())):
        raise _BreachError(
            "Two fits with one seed differ. Draw random numbers from the global state of PyTorch, NumPy or "
            "`random`, which is seeded for you, and keep nothing from one fit to the next."
        )


def _blind(method: Method) -> None:
    graph, split = case = ordinary()
    seen = torch.cat([split.train, split.val]) if method.backbone.trains_on_validation else split.train
    labels = (graph.y + 1) % graph.num_classes
    labels[seen] = graph.y[seen]
    first = _logits(method, case)
    if not torch.equal(first, _logits(method, Case(replace(graph, y=labels), split))):
        if not torch.equal(first, _logits(method, case)):
            raise NotApplicableError("This cannot be told until it is repeatable.")
        raise _BreachError("Changing them changes its logits.")


def _consistent(method: Method) -> None:
    some = torch.tensor([41, 3, 77, 20])
    whole, part = _fit(method, ordinary(), {"width": 16}, some)
    if not torch.allclose(whole[some], part, rtol=1e-3, atol=1e-3):
        raise _BreachError("They differ. Is dropout, or another random step, left on in evaluation mode?")


def _search_space(method: Method) -> None:
    for settings in search_points({n: s for n, s in method.search_space.items() if n not in method.pinned}):
        try:
            _fit(method, ordinary(), settings | {"epochs": SEARCH_EPOCHS})
        except NotApplicableError:
            continue
        except Exception as error:
            listed = ", ".join(f"{name}={value}" for name, value in settings.items())
            raise _BreachError(f"{type(error).__name__}: {error} (at {listed})") from error


def search_points(space: dict[str, Search]) -> Iterator[dict[str, Any]]:
    """Every choice and both ends of every range at least once, and then random mixtures of them."""
    values = {name: [s.low, s.high] if isinstance(s, Range) else s for name, s in space.items()}
    for turn in range(max(map(len, values.values()), default=0)):
        yield {name: each[turn % len(each)] for name, each in values.items()}
    rng = random.Random(0)
    for _ in range(min(RANDOM_POINTS, math.prod(map(len, values.values())))):
        yield {name: rng.choice(each) for name, each in values.items()}
