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
    """Divide the nodes into thirds by Poincare norm. The top third is nearest to the origin.

    If a generated graph has its own levels, they are used instead.
    """

    first_option = "level"

    level: LevelName = setting("top", "Level of the hierarchy that holds the training labels")

    def default_budget(self, graph: Graph) -> Budget:
        return Random()

    def place(self, counts: Ints, graph: Graph, rng: Generator) -> tuple[Ints, dict[str, float]]:
        names = get_args(LevelName)
        levels = radial_bands(graph, len(names)) if graph.levels is None else graph.levels.numpy()
        return _place_at(names.index(self.level), levels, counts, graph, rng)


class Band(Placement):
    """Divide the nodes into fifths by Poincare norm. Band 1 is nearest to the origin."""

    first_option = "band"

    band: int = setting(
        1, "Band that holds the training labels; band 1 is nearest to the origin", ge=1, le=NUM_BANDS
    )

    def default_budget(self, graph: Graph) -> Budget:
        return Random()

    def place(self, counts: Ints, graph: Graph, rng: Generator) -> tuple[Ints, dict[str, float]]:
        return _place_at(self.band - 1, radial_bands(graph, NUM_BANDS), counts, graph, rng)


def radial_bands(graph: Graph, count: int) -> Ints:
    """Divide the largest component into bands of equal size by Poincare norm. Band 0 is at the origin."""
    norms = poincare_norm(poincare_embedding(graph.edge_index, graph.num_nodes)).numpy()
    component = largest_component(graph.edge_index, graph.num_nodes).numpy()
    # Node ids are often sorted by class, so they must not decide ties.
    component = np.random.default_rng(0).permutation(component)
    bands = np.full(graph.num_nodes, OUTSIDE)
    bands[component[np.argsort(norms[component], kind="stable")]] = (
        np.arange(len(component)) * count // len(component)
    )
    return bands


def _place_at(
    level: int, levels: Ints, counts: Ints, graph: Graph, rng: Generator
) -> tuple[Ints, dict[str, float]]:
    """Choose the training nodes at `level`.

    If a class has too few nodes there, the rest are drawn at random from the lower levels, then from the
    nearest higher levels, and finally from outside the largest component.
    """
    priority = np.where(levels >= level, levels > level, 1 + level - levels)
    nodes = pick(graph.labelled.numpy(), counts, graph, rng, priority)
    return nodes, {"share_at_level": float(np.mean(levels[nodes] == level))}
