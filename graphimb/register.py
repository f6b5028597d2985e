"""Decorators that name a plugin's backbone, remedy, data set or split. Each returns its class unchanged."""

import inspect
import re
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from graphimb.errors import InputError
from graphimb.names import normal_name
from graphimb.plugins.loading import Registration, add
from graphimb.settings import Search

T = TypeVar("T")


def backbone(name: str, search: Mapping[str, Search] | None = None) -> Callable[[T], T]:
    """For a PyG model, a LightningModule or a `Backbone`. `search` has ranges for its own arguments."""
    return _decorator("backbone", name, dict(search or {}))


def remedy(name: str) -> Callable[[T], T]:
    """For a subclass of `Remedy`."""
    return _decorator("remedy", name, {})


def dataset(name: str) -> Callable[[T], T]:
    """For a graph, a function that returns one, or a subclass of `Dataset`."""
    return _decorator("data set", name, {})


def split(name: str) -> Callable[[T], T]:
    """For a subclass of `Budget`, `Skew` or `Placement`."""
    return _decorator("split", name, {})


def _decorator(kind: str, name: str, search: dict[str, Search]) -> Callable[[T], T]:
    if not (isinstance(name, str) and re.fullmatch(r"[a-z0-9][a-z0-9.-]{0,63}", normal_name(name))):
        raise InputError(f"A {kind} needs a name of letters, digits and dashes, such as mine; not {name!r}.")
    caller = sys._getframe(2).f_globals
    path = Path(caller.get("__file__") or "")
    file = path.resolve() if path.is_file() else None

    def decorate(thing: T) -> T:
        described = inspect.isclass(thing) or inspect.isfunction(thing)
        summary = (thing.__doc__ if described else None) or "From a plugin"
        first_line = summary.strip().partition("\n")[0]
        add(Registration(kind, normal_name(name), thing, search, first_line, caller["__name__"], file))
        return thing

    return decorate
