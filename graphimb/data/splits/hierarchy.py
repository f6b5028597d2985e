"""Rules that put the training labels at one level of a graph's hierarchy."""

from typing import Literal, get_args

import numpy as np
from numpy.random import Generator

from graphimb.data.graph import Graph
from graphimb.data.splits.budgets import Random
from graphimb.data.splits.rule import Budget, Ints, Placement, pick
from graphimb.errors import NotApplicableError
from graphimb.settings import setting

LevelName = Literal["top", "middle", "bottom"]


class Level(Placement):
    first_option = "level"

    level: LevelName = setting("top", "Where the labels lie")

    def default_budget(self, graph: Graph) -> Budget:
        return Random()

    def place(self, counts: Ints, graph: Graph, rng: Generator) -> tuple[Ints, dict[str, float]]:
        if graph.levels is None:
            raise NotApplicableError("This data set has no levels.")
        return _place_at(get_args(LevelName).index(self.level), graph.levels.numpy(), counts, graph, rng)


def _place_at(
    level: int, levels: Ints, counts: Ints, graph: Graph, rng: Generator
) -> tuple[Ints, dict[str, float]]:
    """A class that is short at `level` is topped up at random from below, and only then from above."""
    priority = np.where(levels >= level, levels > level, 1 + level - levels)
    nodes = pick(graph.labelled.numpy(), counts, graph, rng, priority)
    return nodes, {"share_at_level": float(np.mean(levels[nodes] == level))}
