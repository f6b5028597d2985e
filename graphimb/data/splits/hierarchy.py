"""Rules that put the training labels at one level of a graph's hierarchy."""

from typing import Literal, get_args

import numpy as np
from numpy.random import Generator

from graphimb.data.graph import Graph
from graphimb.data.splits.budgets import Random
from graphimb.data.splits.rule import Budget, Ints, Placement, pick
from graphimb.geometry import largest_component, poincare_embedding, poincare_norm
from graphimb.settings import setting

LevelName = Literal["top", "middle", "bottom"]
NUM_BANDS = 5
OUTSIDE = -1  # the level of nodes outside the largest component


class Level(Placement):
    """Thirds by Poincare norm, the top nearest the origin. A generator that knows its levels keeps them."""

    first_option = "level"

    level: LevelName = setting("top", "Where the labels lie")

    def default_budget(self, graph: Graph) -> Budget:
        return Random()

    def place(self, counts: Ints, graph: Graph, rng: Generator) -> tuple[Ints, dict[str, float]]:
        names = get_args(LevelName)
        levels = radial_bands(graph, len(names)) if graph.levels is None else graph.levels.numpy()
        return _place_at(names.index(self.level), levels, counts, graph, rng)


class Band(Placement):
    """Fifths by Poincare norm, band 1 nearest the origin."""

    first_option = "band"

    band: int = setting(1, "Where the labels lie", ge=1, le=NUM_BANDS)

    def default_budget(self, graph: Graph) -> Budget:
        return Random()

    def place(self, counts: Ints, graph: Graph, rng: Generator) -> tuple[Ints, dict[str, float]]:
        return _place_at(self.band - 1, radial_bands(graph, NUM_BANDS), counts, graph, rng)


def radial_bands(graph: Graph, count: int) -> Ints:
    """Each node's band, from 0 at the origin, with equally many of the largest component's nodes in each."""
    norms = poincare_norm(poincare_embedding(graph.edge_index, graph.num_nodes)).numpy()
    component = largest_component(graph.edge_index, graph.num_nodes).numpy()
    component = np.random.default_rng(0).permutation(component)  # ids often follow classes; ties must not
    bands = np.full(graph.num_nodes, OUTSIDE)
    bands[component[np.argsort(norms[component], kind="stable")]] = (
        np.arange(len(component)) * count // len(component)
    )
    return bands


def _place_at(
    level: int, levels: Ints, counts: Ints, graph: Graph, rng: Generator
) -> tuple[Ints, dict[str, float]]:
    """A class short at `level` is topped up at random from below, then from just above, then from outside."""
    priority = np.where(levels >= level, levels > level, 1 + level - levels)
    nodes = pick(graph.labelled.numpy(), counts, graph, rng, priority)
    return nodes, {"share_at_level": float(np.mean(levels[nodes] == level))}
