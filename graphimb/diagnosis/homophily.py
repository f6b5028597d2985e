"""Estimates how often neighbours share their class, in one pass over the edges."""

from __future__ import annotations

import math
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np
import scipy.sparse as sp
from scipy.stats import binomtest

from graphimb.data.graph import Graph
from graphimb.geometry.adjacency import simple_adjacency

MIN_PAIRS = 8
HIGH_FROM = 0.3  # in adjusted homophily
HIGH_LIFT = 2  # a rare class also has high homophily from this multiple of chance
DOMINANT_FROM = 0.8  # the share of the edges' ends above which one class hides the others


@dataclass(frozen=True)
class Homophily:
    """An estimate of the fraction of edges that stay within a class.

    Attributes:
        value: The estimate. It is NaN if too few labelled nodes are near each other.
        low: The lower end of its 95% Wilson interval.
        high: The upper end of that interval.
        chance: The fraction that would be expected if the classes had nothing to do with the edges.
        pairs: The number of pairs of labelled nodes on which the estimate rests.
        steps: The distance within those pairs: 1, or 2 if too few labelled nodes are neighbours.
        by_class: For each class, the same estimate for the neighbours of that class's nodes.

    Example:
        ```python
        from graphimb import load_graph
        from graphimb.diagnosis import estimate_homophily

        homophily = estimate_homophily(load_graph("hnm"))
        print(homophily.verdict, [each.value / each.chance for each in homophily.by_class])
        ```
    """

    value: float
    low: float
    high: float
    chance: float
    pairs: int
    steps: int
    by_class: tuple[Homophily, ...] = field(default=(), repr=False)

    @property
    def adjusted(self) -> float:
        """The estimate on a scale from 0, for chance, to 1, if every edge stays within a class."""
        return (self.value - self.chance) / (1 - self.chance) if self.chance < 1 else math.nan

    @property
    def verdict(self) -> Literal["high", "low", "unclear"]:
        """If one class has most of the edges, the verdict is that of the other classes."""
        others = [each.verdict for each in self.by_class if 0 < each.chance < DOMINANT_FROM]
        if max((each.chance for each in self.by_class), default=0) >= DOMINANT_FROM:
            if 2 * others.count("high") > len(others):
                return "high"
            if others.count("low") < len(others):
                return "unclear"
        line = self.chance + HIGH_FROM * (1 - self.chance)
        line = line if self.by_class else min(line, HIGH_LIFT * self.chance)
        if self.value >= line and self.low > self.chance:
            return "high"
        return "low" if self.high < line else "unclear"


def estimate_homophily(graph: Graph) -> Homophily:
    """Estimates the homophily from the edges between labelled nodes.

    If there are fewer than eight such edges, it uses labelled nodes that share a neighbour. If a class
    passes along each edge independently, the adjusted agreement over two steps is the square of that over
    one step. The root is taken to be positive, so a bipartite graph then seems homophilous.

    Args:
        graph: A graph in which any number of nodes are labelled.

    Returns:
        The estimate for the whole graph, and for each class.

    Example:
        ```python
        from graphimb import load_graph
        from graphimb.diagnosis import estimate_homophily

        graph = load_graph("hnm")
        assert abs(estimate_homophily(graph).value - graph.homophily) < 1e-9  # all nodes are labelled
        ```
    """
    nodes = graph.labelled.numpy()
    classes, count = graph.y.numpy()[nodes], graph.num_classes
    rows = simple_adjacency(graph.edge_index, graph.num_nodes)[nodes].astype(np.float64)
    member = sp.csr_array((np.ones(len(nodes)), (np.arange(len(nodes)), classes)), (len(nodes), count))
    degree = rows.sum(axis=1)
    ends = np.bincount(classes, degree if degree.any() else None, count)
    chances = ends / ends.sum()

    # `partners` counts the pairs of each labelled node, and `alike` those within each class, from both ends.
    direct, steps = rows[:, nodes], 1
    partners, alike = direct.sum(axis=1), (member.T @ direct @ member).diagonal()
    if partners.sum() < 2 * MIN_PAIRS:
        around = member.T @ rows  # the labelled neighbours of each node, by class
        if (paths := rows @ around.sum(axis=0) - degree).sum() >= 2 * MIN_PAIRS:
            partners, alike, steps = paths, around.power(2).sum(axis=1) - member.T @ degree, 2

    # Pairs that share their nodes are not independent, so the number of trials is smaller.
    pairs, linked = round(partners.sum() / 2), int(np.count_nonzero(partners))
    whole = _estimate(alike.sum(), partners.sum(), pairs, min(pairs, linked), (chances**2).sum(), steps)
    by_class = tuple(
        _estimate(same, total, round(total - same / 2), min(round(total / 2), linked), chance, steps)
        for same, total, chance in zip(alike, member.T @ partners, chances, strict=True)
    )
    return replace(whole, by_class=by_class)


def _estimate(alike: float, total: float, pairs: int, trials: int, chance: float, steps: int) -> Homophily:
    if pairs < MIN_PAIRS or chance == 1:
        return Homophily(math.nan, math.nan, math.nan, float(chance), pairs, steps)
    share = alike / total
    interval = binomtest(round(share * trials), trials).proportion_ci(method="wilson")
    shares = np.array([share, min(interval.low, share), max(interval.high, share)])
    if round(share * trials) < 2:
        shares[1] = min(shares[1], chance)  # a single pair proves nothing, however rare the class is
    if steps == 2:
        shares = chance + np.sqrt((shares - chance).clip(min=0) * (1 - chance))
    value, low, high = shares.tolist()
    return Homophily(value, low, high, float(chance), pairs, steps)
