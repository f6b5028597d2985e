"""The facts that take no more than a pass over the edges."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np
import scipy.sparse as sp
from numpy.typing import NDArray
from scipy.stats import binomtest

from graphimb.data.graph import Graph
from graphimb.geometry.adjacency import simple_adjacency

FEWEST_PAIRS = 8
HIGH_FROM = 0.3  # in adjusted homophily


@dataclass(frozen=True)
class Homophily:
    """An estimate of the share of edges that join two nodes of one class.

    Attributes:
        value: NaN where too few labelled nodes lie close together.
        low, high: its 95% interval.
        chance: the share if classes had nothing to do with edges.
        pairs: how many pairs of labelled nodes it rests on.
        steps: how far apart those are: 1, or 2 where too few are neighbours.
    """

    value: float
    low: float
    high: float
    chance: float
    pairs: int
    steps: int

    @property
    def adjusted(self) -> float:
        """0 at chance, 1 if every edge stays within a class."""
        return (self.value - self.chance) / (1 - self.chance) if self.chance < 1 else math.nan

    @property
    def verdict(self) -> Literal["high", "low", "unclear"]:
        line = self.chance + HIGH_FROM * (1 - self.chance)
        if self.value >= line and self.low > self.chance:
            return "high"
        return "low" if self.high < line else "unclear"


def class_ratio(graph: Graph) -> float:
    """The labels of the largest class for each of the smallest that has any."""
    counts = graph.class_counts[graph.class_counts > 0]
    return int(counts.max()) / int(counts.min())


def estimate_homophily(graph: Graph) -> Homophily:
    """From the edges between labelled nodes or, if those are too few, from their shared neighbours.

    If a class passes along each edge independently, the adjusted agreement over two steps is the square of
    that over one. Its root is taken to be positive, so a two-sided graph would pass for a homophilous one.
    """
    nodes = graph.labelled.numpy()
    classes = graph.y.numpy()[nodes]
    rows = simple_adjacency(graph.edge_index, graph.num_nodes)[nodes].astype(np.float64)
    member = sp.csr_array((np.ones(len(nodes)), (np.arange(len(nodes)), classes)))
    degree = rows.sum(axis=1)
    ends = np.bincount(classes, degree) if degree.any() else np.bincount(classes)
    chance = float(np.square(ends / ends.sum()).sum())

    direct = rows[:, nodes]
    one_step = _agreement(direct.sum(axis=1), (direct @ member).multiply(member).sum(), chance, steps=1)
    if one_step.pairs >= FEWEST_PAIRS:
        return one_step
    around = member.T @ rows  # each node's labelled neighbours, by class
    paths = rows @ around.sum(axis=0) - degree
    two_steps = _agreement(paths, around.power(2).sum() - degree.sum(), chance, steps=2)
    return two_steps if two_steps.pairs >= FEWEST_PAIRS else one_step


def _agreement(partners: NDArray, alike: float, chance: float, steps: int) -> Homophily:
    """`partners` counts each labelled node's pairs, and `alike` all within a class, from both ends."""
    pairs = round(partners.sum() / 2)
    if pairs < FEWEST_PAIRS or chance == 1:
        return Homophily(math.nan, math.nan, math.nan, chance, pairs, steps)
    share = alike / partners.sum()
    trials = min(pairs, int(np.count_nonzero(partners)))  # pairs that share their nodes are not independent
    interval = binomtest(round(share * trials), trials).proportion_ci(method="wilson")
    shares = np.array([share, min(interval.low, share), max(interval.high, share)])
    if steps == 2:
        shares = chance + np.sqrt((shares - chance).clip(min=0) * (1 - chance))
    value, low, high = shares.tolist()
    return Homophily(value, low, high, chance, pairs, steps)
