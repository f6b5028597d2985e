"""Collects what the user should be told while a graph is read, such as the columns that were left out."""

from collections.abc import Callable
from contextvars import ContextVar, copy_context
from dataclasses import replace
from typing import ParamSpec

from graphimb.data.io.named import NamedGraph

P = ParamSpec("P")
_notes: ContextVar[list[str]] = ContextVar("notes")


def note(text: str) -> None:
    _notes.get().append(text)


def with_notes(read: Callable[P, NamedGraph]) -> Callable[P, NamedGraph]:
    """The graph that `read` returns gets all that was noted in the meantime."""

    def noting(*arguments: P.args, **options: P.kwargs) -> NamedGraph:
        context = copy_context()
        context.run(_notes.set, [])
        return replace(context.run(read, *arguments, **options), notes=list(dict.fromkeys(context[_notes])))

    return noting
