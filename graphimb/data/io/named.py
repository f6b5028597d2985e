"""A graph with the user's own names for its nodes and classes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from reprlib import Repr
from typing import Any

from graphimb.data.graph import Graph

_SHORT = Repr()
_SHORT.maxstring = 60


@dataclass(frozen=True, eq=False)
class NamedGraph:
    """What the readers return.

    Attributes:
        graph: its unlabelled nodes have the class -1.
        nodes: each node's id, as given.
        classes: each class's name, as given.
        notes: what the user should be told, such as columns that were left out.
    """

    graph: Graph
    nodes: Sequence[Any] = field(repr=False)
    classes: Sequence[Any]
    notes: list[str] = field(default_factory=list)


def some(names: Iterable[Any], most: int = 3) -> str:
    """The first few of a user's names, quoted, short and free of control characters, for a message."""
    shown = [_SHORT.repr(name) for name in islice(names, most + 1)]
    return ", ".join(shown[:most]) + ", ..." * (len(shown) > most)
