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


def total_conflict(nodes: Ints, graph: Graph) -> float:
    """The sum of a training set's Totoro scores: ReNode's measure of topology imbalance."""
    ids = torch.from_numpy(nodes)
    return float(totoro(graph.edge_index, graph.num_nodes, ids, graph.y[ids]).sum())


class Conflict(Placement):
    """Of `candidates` random training sets, that with the lowest, median or highest total conflict.

    A seed's three levels choose among the same candidates.
    """

    first_option = "level"

    level: ConflictLevel = setting("high", "Which candidate is taken")
    candidates: int = setting(21, "Random training sets to choose among", ge=3, le=10_000)

    def place(self, counts: Ints, graph: Graph, rng: Generator) -> tuple[Ints, dict[str, float]]:
        sets = np.stack([pick(graph.labelled.numpy(), counts, graph, rng) for _ in range(self.candidates)])

        def measure() -> NDArray:
            return np.array([total_conflict(nodes, graph) for nodes in sets])

        totals = cached_array("conflict", (graph.fingerprint, sets), measure)
        rank = get_args(ConflictLevel).index(self.level) * (self.candidates - 1) // 2
        chosen = np.argsort(totals, kind="stable")[rank]
        return sets[chosen], {"total_conflict": float(totals[chosen])}


class Degree(Placement):
    """IGL-Bench's local topology imbalance: a share of each class's labels lies on high-degree nodes.

    A degree is high from the graph's 80th percentile on. A class short of one kind takes more of the other.
    """

    first_option = "share"

    share: float = setting(0.1, "Share of the training labels in the top fifth by degree", ge=0, le=1)

    def default_budget(self, graph: Graph) -> Budget:
        return Random()

    def place(self, counts: Ints, graph: Graph, rng: Generator) -> tuple[Ints, dict[str, float]]:
        degree, pool = graph.degree.numpy(), graph.labelled.numpy()
        is_high = degree[pool] >= np.quantile(degree, HIGH_DEGREE_QUANTILE)
        high, low = pool[is_high], pool[~is_high]
        # Rounding the running total keeps the overall share right even where classes have few labels.
        wanted = np.diff(np.rint(self.share * counts.cumsum()).astype(np.int64), prepend=0)
        taken = wanted.clip(counts - count_labels(low, graph), count_labels(high, graph))
        nodes = np.concatenate([pick(high, taken, graph, rng), pick(low, counts - taken, graph, rng)])
        return nodes, {"share_of_high_degree": float(taken.sum() / counts.sum())}
