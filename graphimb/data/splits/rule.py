"""The three kinds of rule. A split has one budget, and may have one placement and one skew."""

from abc import abstractmethod
from typing import ClassVar, Literal, NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from graphimb.data.graph import Graph
from graphimb.settings import Settings, setting

Ints = NDArray[np.int64]


class Rule(Settings):
    """One part of a split's name. Its settings are the options, as in `step:10,minority=random`."""

    first_option: ClassVar[str | None] = None  # the one whose name may be left out

    val: Literal["full", "scarce"] = setting("full", "scarce: as few and as skewed as the training labels")


class Quota(NamedTuple):
    """Labels for each class."""

    train: Ints
    val: Ints


class Budget(Rule):
    """How many labels there are."""

    @abstractmethod
    def quota(self, graph: Graph) -> Quota: ...


class Modifier(Rule):
    """A rule that acts on a budget."""

    def default_budget(self, graph: Graph) -> Budget | None:
        """For a split whose name gives none. None means `per-class:20`."""
        return None


class Skew(Modifier):
    """How the training labels are shared among the classes."""

    @abstractmethod
    def skew(self, counts: Ints, graph: Graph, rng: Generator) -> Ints: ...


class Placement(Modifier):
    """Where in the graph the training labels lie."""

    @abstractmethod
    def place(self, counts: Ints, graph: Graph, rng: Generator) -> tuple[Ints, dict[str, float]]:
        """Training nodes, `counts` a class, and measures of where they really lie."""


def pick(pool: Ints, counts: Ints, graph: Graph, rng: Generator, priority: NDArray | None = None) -> Ints:
    """`counts` nodes of each class from `pool`: those of lowest whole-number priority, ties at random."""
    labels = graph.y.numpy()[pool]
    chosen = []
    for label, count in enumerate(counts):
        members = rng.permutation(pool[labels == label])
        if priority is not None:
            members = members[np.argsort(priority[members], kind="stable")]
        chosen.append(members[:count])
    return np.concatenate(chosen)


def count_labels(nodes: Ints, graph: Graph) -> Ints:
    return np.bincount(graph.y.numpy()[nodes], minlength=graph.num_classes)
