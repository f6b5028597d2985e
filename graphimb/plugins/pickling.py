"""Pickling instances of the classes that are made when a plugin is registered.

Pickle finds a class by its name in a module, and these classes are in no module. So an instance is pickled
with the call that makes its class again.
"""

from collections.abc import Callable
from typing import Any


def make_picklable(made: Any, factory: Callable[..., type], *arguments: Any) -> None:
    """Let instances of `made`, which `factory(*arguments)` gave, and of `made.Settings` be pickled."""
    made.__reduce_ex__ = lambda self, _: (_blank, (factory, arguments, False), self.__getstate__())
    made.Settings.__reduce_ex__ = lambda self, _: (_blank, (factory, arguments, True), self.__getstate__())


def _blank(factory: Callable[..., Any], arguments: tuple[Any, ...], of_settings: bool) -> object:
    made = factory(*arguments)
    return object.__new__(made.Settings if of_settings else made)
