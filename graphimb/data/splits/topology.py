"""Rules that place the training labels by the graph's topology."""

from typing import Literal, get_args

import numpy as np
import torch
from numpy.random import Generator
from numpy.typing import NDArray

from graphimb.cache import cached_array
from graphimb.data.graph import Graph
from graphimb.data.splits.budgets import Random
from graphimb.data.splits.rule import Budget, Ints, Placement, count_labels, pick
from graphimb.geometry import totoro
from graphimb.settings import setting

ConflictLevel = Literal["low", "mid", "high"]
HIGH_DEGREE_QUANTILE = 0.8


def is_head(degree: NDArray) -> NDArray[np.bool_]:
    """Whether each node has a high degree. The other nodes are called tail nodes."""
    return degree >= np.quantile(degree, HIGH_DEGREE_QUANTILE)


def total_conflict(nodes: Ints, graph: Graph) -> float:
    """Sum the Totoro scores of a training set. ReNode measures topology imbalance by this sum."""
    ids = torch.from_numpy(nodes)
    return float(totoro(graph.edge_index, graph.num_nodes, ids, graph.y[ids]).sum())


class Conflict(Placement):
    """Draw random training sets, and use the one with the lowest, median or highest total conflict.

    For a given seed, all three levels choose among the same candidate sets.
    """

    first_option = "level"

    level: ConflictLevel = setting(
        "high", "Whether to use the candidate with the lowest, median or highest conflict"
    )
    candidates: int = setting(21, "Number of random training sets to choose from", ge=3, le=10_000)

    def place(self, counts: Ints, graph: Graph, rng: Generator) -> tuple[Ints, dict[str, float]]:
        sets = np.stack([pick(graph.labelled.numpy(), counts, graph, rng) for _ in range(self.candidates)])

        def measure() -> NDArray:
            return np.array([total_conflict(nodes, graph) for nodes in sets])

        totals = cached_array("conflict", (graph.fingerprint, sets), measure)
        rank = get_args(ConflictLevel).index(self.level) * (self.candidates - 1) // 2
        chosen = np.argsort(totals, kind="stable")[rank]
        return sets[chosen], {"total_conflict": float(totals[chosen])}


class Degree(Placement):
    """IGL-Bench's local topology imbalance: a given fraction of the labels lies on high-degree nodes.

    A degree is high if it is at least the 80th percentile of the graph. If a class has too few nodes with
    high degree or with low degree, it gets more nodes of the other kind.
    """

    first_option = "share"

    share: float = setting(
        0.1,
        "Fraction of the training labels that lie in the fifth of the nodes with highest degree",
        ge=0,
        le=1,
    )

    def default_budget(self, graph: Graph) -> Budget:
        return Random()

    def place(self, counts: Ints, graph: Graph, rng: Generator) -> tuple[Ints, dict[str, float]]:
        pool = graph.labelled.numpy()
        is_high = is_head(graph.degree.numpy())[pool]
        high, low = pool[is_high], pool[~is_high]
        # Rounding the cumulative sum keeps the overall fraction correct, even if the classes have few labels.
        wanted = np.diff(np.rint(self.share * counts.cumsum()).astype(np.int64), prepend=0)
        taken = wanted.clip(counts - count_labels(low, graph), count_labels(high, graph))
        nodes = np.concatenate([pick(high, taken, graph, rng), pick(low, counts - taken, graph, rng)])
        return nodes, {"share_of_high_degree": float(taken.sum() / counts.sum())}
