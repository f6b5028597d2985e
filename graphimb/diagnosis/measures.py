"""Quantity, topology and hierarchy imbalance of a graph's given labels, each against random labels."""

from dataclasses import dataclass, field

import numpy as np
import torch
from numpy.random import Generator
from numpy.typing import NDArray
from scipy.sparse.csgraph import connected_components

from graphimb.data.graph import Graph
from graphimb.diagnosis.facts import Homophily, class_ratio, estimate_homophily
from graphimb.diagnosis.random_labels import RandomLabels
from graphimb.errors import InputError
from graphimb.geometry import largest_component, poincare_embedding, poincare_norm, totoro
from graphimb.geometry.adjacency import simple_adjacency

LEVELS = ("top", "middle", "bottom")
MOST_DRAWS, FEWEST_DRAWS = 200, 40
WORK = 150_000_000  # draws x size, where size is (nodes + 2 edges) x classes
MOST_SIZE = 300_000_000
CHEAP_DRAWS = 1000


@dataclass(frozen=True, eq=False)
class Measure:
    """A number for the given labels, and for each set of random ones. Larger is more imbalanced.

    Attributes:
        rare: the share of random sets that the given labels must exceed to count as imbalanced.
        matters: the least value that counts, since with many labels even a slight excess is rare.
    """

    given: float
    random: NDArray = field(repr=False)
    rare: float
    matters: float

    @property
    def percentile(self) -> float:
        """The share of random sets with a lower value; ties count half."""
        tied = np.isclose(self.random, self.given, rtol=1e-9, atol=1e-15)
        return float(np.where(tied, 0.5, self.random < self.given).mean())

    @property
    def is_rare(self) -> bool:
        return self.percentile >= self.rare

    @property
    def is_imbalanced(self) -> bool:
        return self.is_rare and self.given >= self.matters


@dataclass(frozen=True, eq=False)
class Diagnosis:
    """What `diagnose` found.

    Attributes:
        quantity: the largest class's labels for each of the smallest's.
        topology: the labels' mean Totoro conflict.
        hierarchy: the share of labels that would have to change level to lie as random ones do.
        class_conflict: (C,) the mean conflict of each class's labels; NaN if it has none.
        level_shares: (1 + draws, 3) the share of labels at each of `LEVELS`; the given labels come first.
        points: (n, 2) the Poincare embedding.
        depth: (n,) each node's rank by norm, from 0 to 1; NaN outside the largest component.
        noise: the share of the propagated labels that were shuffled for the random sets.
        unreached: the share of nodes that have no path to any label.
    """

    quantity: Measure
    topology: Measure
    hierarchy: Measure
    homophily: Homophily
    class_conflict: NDArray = field(repr=False)
    level_shares: NDArray = field(repr=False)
    points: NDArray = field(repr=False)
    depth: NDArray = field(repr=False)
    noise: float
    unreached: float

    @property
    def crowded_level(self) -> str:
        """The level that holds the most labels beyond those that random sets put there."""
        return LEVELS[int((self.level_shares[0] - self.level_shares[1:].mean(axis=0)).argmax())]


def diagnose(graph: Graph) -> Diagnosis:
    """Examines all of `graph`'s labels: hide others with `graph.with_labels_of`. The result is repeatable."""
    nodes = graph.labelled.numpy()
    present, classes = np.unique(graph.y.numpy()[nodes], return_inverse=True)
    if len(present) < 2:
        raise InputError("A diagnosis needs labels of at least two classes.")
    size = (graph.num_nodes + graph.edge_index.shape[1]) * len(present)
    if size > MOST_SIZE:
        raise InputError(
            f"This graph is too large to diagnose: (nodes + 2 x edges) x classes is {size:,}, "
            f"and the limit is {MOST_SIZE:,}."
        )
    rng = np.random.default_rng(0)
    adjacency = simple_adjacency(graph.edge_index, graph.num_nodes)
    random_labels = RandomLabels(adjacency, nodes, classes, rng)
    sets = [nodes, *(random_labels.draw() for _ in range(np.clip(WORK // size, FEWEST_DRAWS, MOST_DRAWS)))]

    labels = torch.from_numpy(classes)
    conflicts = [
        totoro(graph.edge_index, graph.num_nodes, torch.from_numpy(ids), labels).numpy() for ids in sets
    ]
    means = np.mean(conflicts, axis=1)
    class_conflict = np.full(graph.num_classes, np.nan)
    class_conflict[present] = np.bincount(classes, conflicts[0]) / np.bincount(classes)

    points = poincare_embedding(graph.edge_index, graph.num_nodes)
    depth = _depth(graph, poincare_norm(points).numpy(), rng)
    level_shares = np.array([_level_shares(depth[ids]) for ids in sets])
    shift = np.abs(level_shares - level_shares[1:].mean(axis=0)).sum(axis=1) / 2

    _, component = connected_components(adjacency, directed=False)
    return Diagnosis(
        quantity=Measure(
            class_ratio(graph), _random_ratios(len(nodes), len(present), rng), rare=0.95, matters=2
        ),
        topology=Measure(float(means[0]), means[1:], rare=0.9, matters=1.15 * float(np.median(means[1:]))),
        hierarchy=Measure(float(shift[0]), shift[1:], rare=0.99, matters=0.15),
        homophily=estimate_homophily(graph),
        class_conflict=class_conflict,
        level_shares=level_shares,
        points=points.numpy(),
        depth=depth,
        noise=random_labels.noise,
        unreached=float(np.isin(component, component[nodes], invert=True).mean()),
    )


def _random_ratios(labels: int, classes: int, rng: Generator) -> NDArray:
    """Class ratios when every class has one label, and the others are dealt out at random."""
    counts = 1 + rng.multinomial(labels - classes, np.full(classes, 1 / classes), CHEAP_DRAWS)
    return counts.max(axis=1) / counts.min(axis=1)


def _depth(graph: Graph, norms: NDArray, rng: Generator) -> NDArray:
    """Tied norms rank at random, since ids often follow classes."""
    members = rng.permutation(largest_component(graph.edge_index, graph.num_nodes).numpy())
    depth = np.full(graph.num_nodes, np.nan)
    depth[members[np.argsort(norms[members], kind="stable")]] = (np.arange(len(members)) + 0.5) / len(members)
    return depth


def _level_shares(depth: NDArray) -> NDArray:
    counts = np.histogram(depth[~np.isnan(depth)], len(LEVELS), (0, 1))[0]
    return counts / max(counts.sum(), 1)
