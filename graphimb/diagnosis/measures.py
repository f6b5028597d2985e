"""The quantity, topology and hierarchy imbalance of a graph's labels, each compared with random labels."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

import numpy as np
import scipy.sparse as sp
import torch
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray
from scipy.sparse.csgraph import connected_components
from scipy.stats import binom

from graphimb.data.graph import Graph
from graphimb.diagnosis.conflict import held_out_conflicts
from graphimb.diagnosis.homophily import Homophily, estimate_homophily
from graphimb.diagnosis.random_sets import (
    Measure,
    class_weightings,
    draws_within_classes,
    random_class_ratios,
)
from graphimb.errors import InputError
from graphimb.geometry import poincare_embedding, poincare_norm, totoro
from graphimb.geometry.adjacency import simple_adjacency
from graphimb.geometry.tree_layout import tree_layout

LEVELS = ("top", "middle", "bottom")
MAX_SIZE = 300_000_000  # of (nodes + 2 edges) x classes
MIN_DRAWS, MAX_DRAWS, EXACT_DRAWS = 200, 1000, 100
MIN_SHIFT = 0.15
MAX_OPTIMISED = 50_000  # nodes; a larger graph keeps the layout from which the embedding starts
# How strongly the estimated class sizes are drawn towards those among the labels.
SHRINKAGE = {"hierarchy": 0.1, "topology": 0.3}


@dataclass(frozen=True, eq=False)
class Diagnosis:
    """What `diagnose` found. Below, n is the number of nodes and C the number of classes.

    Attributes:
        quantity: The number of labels of the largest class, divided by that of the smallest class.
        topology: The mean rank of the labelled nodes by Totoro conflict, where 0.5 is ordinary. If the true
            classes were given, it is the mean conflict itself, divided by the median of the random sets.
        hierarchy: The fraction of the labels that would have to change level to lie as random labels do.
        homophily: How often neighbours share their class, overall and per class.
        class_conflict: (C,) The mean conflict rank of each class's labels. NaN if the class has no label.
        class_levels: (C, 3) The number of each class's labels in the top, middle and bottom third.
        level_shares: (1 + draws, 3) The fraction of the labels at each level. Row 0 holds the given labels.
        conflict: (n,) The rank of each node by conflict, from 0 to 1. NaN if the node is not a target.
        disagreement: (n,) From -1 to 1, how strongly the other labels speak against a node's label. NaN if
            the node has no label.
        points: (n, 2) The Poincaré embedding.
        depth: (n,) The rank of each target node by Poincaré norm, from 0 at the top to 1. NaN outside the
            largest connected component.
        unreached_nodes: The target nodes that have no path to any label.
        unreached: Their fraction of all target nodes.
        is_exact: Whether the random sets were drawn from the true classes.

    Example:
        ```python
        import torch
        from graphimb import load_graph
        from graphimb.diagnosis import diagnose

        diagnosis = diagnose(load_graph("hnm").with_labels_of(torch.arange(0, 1024, 7)))
        print(diagnosis.topology.is_imbalanced, diagnosis.class_levels)
        ```
    """

    quantity: Measure
    topology: Measure
    hierarchy: Measure
    homophily: Homophily
    class_conflict: NDArray = field(repr=False)
    class_levels: NDArray = field(repr=False)
    level_shares: NDArray = field(repr=False)
    conflict: NDArray = field(repr=False)
    disagreement: NDArray = field(repr=False)
    points: NDArray = field(repr=False)
    depth: NDArray = field(repr=False)
    unreached_nodes: NDArray = field(repr=False)
    unreached: float
    is_exact: bool

    @property
    def crowded_level(self) -> str:
        """The level at which the given labels exceed the random sets most."""
        return LEVELS[int((self.level_shares[0] - self.level_shares[1:].mean(axis=0)).argmax())]

    @property
    def levels(self) -> NDArray:
        """(n,) The position of each node's level in "top", "middle", "bottom", or -1 if it has none."""
        return _levels(self.depth)

    @property
    def typical_levels(self) -> list[str | None]:
        """For each class, the level that holds clearly more than a third of its labels, if there is one."""
        most, total = self.class_levels.max(axis=1), self.class_levels.sum(axis=1)
        is_unusual = binom.sf(most - 1, total, 1 / 3) < 0.01 / self.class_levels.size
        is_typical = is_unusual & (most >= (1 / 3 + MIN_SHIFT) * total)
        return [
            LEVELS[row.argmax()] if found else None
            for row, found in zip(self.class_levels, is_typical, strict=True)
        ]


def class_ratio(graph: Graph) -> float:
    """Computes the imbalance ratio of the labels.

    Args:
        graph: A graph in which any number of nodes are labelled.

    Returns:
        The number of labels of the largest class, divided by that of the smallest class that has any.

    Example:
        ```python
        import numpy as np
        from graphimb import Graph
        from graphimb.diagnosis import class_ratio

        assert class_ratio(Graph.build(np.eye(4), edges=[[0], [1]], labels=[0, 0, 1, -1])) == 2
        ```
    """
    counts = graph.class_counts[graph.class_counts > 0]
    return int(counts.max()) / int(counts.min())


def diagnose(
    graph: Graph,
    *,
    targets: ArrayLike | None = None,
    true_classes: ArrayLike | None = None,
    progress: Callable[[str], object] = lambda step: None,
) -> Diagnosis:
    """Tests whether a graph's labels are imbalanced in quantity, in topology or in hierarchy.

    It reads no features and trains no model, and its result is repeatable.

    Args:
        graph: All of its labels are examined. `graph.with_labels_of(nodes)` hides the others.
        targets: The nodes that could have a label, such as `NamedGraph.targets`. By default, all nodes.
        true_classes: (n,) The class of every node, if it is known, as in a benchmark. The random sets are
            then drawn from the true classes, which makes the topology test more sensitive.
        progress: A function that is called with a description of each step when the step starts.

    Returns:
        The measures for all labels, for each class and for each node.

    Raises:
        InputError: If the labels have a single class, or if the graph is too large.

    Example:
        ```python
        import torch
        from graphimb import load_graph
        from graphimb.diagnosis import diagnose

        graph = load_graph("hnm")
        hubs = graph.degree.topk(100).indices
        assert diagnose(graph.with_labels_of(hubs)).hierarchy.is_imbalanced
        ```
    """
    nodes, y = graph.labelled.numpy(), graph.y.numpy()
    present, classes = np.unique(y[nodes], return_inverse=True)
    if len(present) < 2:
        raise InputError("A diagnosis needs labels of at least two classes.")
    if (size := (graph.num_nodes + graph.edge_index.shape[1]) * len(present)) > MAX_SIZE:
        raise InputError(
            f"This graph is too large to diagnose: (nodes + 2 x edges) x classes is {size:,}, "
            f"and the limit is {MAX_SIZE:,}."
        )
    rng, adjacency = np.random.default_rng(0), simple_adjacency(graph.edge_index, graph.num_nodes)
    pool = np.arange(graph.num_nodes) if targets is None else np.union1d(np.asarray(targets), nodes)
    component = connected_components(adjacency, directed=False)[1]

    progress("Measuring the conflict of each node")
    conflicts = held_out_conflicts(adjacency, nodes, classes, pool, rng)
    progress("Embedding the graph in the Poincaré disk")
    points = _embedding(graph, adjacency)
    connected = pool[component[pool] == np.bincount(component).argmax()]
    depth = _depth(poincare_norm(points).numpy(), connected, rng)
    levels = _levels(depth)

    progress("Drawing random sets of labels")
    draws = int(np.clip(20_000_000 // len(nodes), MIN_DRAWS, MAX_DRAWS))
    if true_classes is None:
        groupings = [conflicts.likeliest, levels + 1, np.digitize(conflicts.rank, [1 / 3, 2 / 3])]
        weightings = np.array(
            [class_weightings(classes, nodes, pool, groupings, s) for s in SHRINKAGE.values()]
        )
        sets: Iterable[NDArray] = (rng.choice(pool, len(nodes), replace=False) for _ in range(draws))
    else:
        weightings = np.full((2, 1, len(nodes)), 1 / len(nodes))
        sets = draws_within_classes(np.asarray(true_classes), nodes, draws, rng)
    # The axes hold the given labels and then the random sets, the two measures, and the weightings.
    values = np.column_stack([conflicts.rank, np.equal.outer(levels, range(len(LEVELS)))])
    means = np.array([weightings @ values[each] for part in ([nodes], sets) for each in part])
    shares = means[:, 0, :, 1:] / np.maximum(means[:, 0, :, 1:].sum(axis=2, keepdims=True), 1e-12)
    shifts = np.abs(shares - shares[1:].mean(axis=0)).sum(axis=2) / 2
    hierarchy, weighting = _least_unusual(shifts, confidences=(0.99, 0.99, 0.99), threshold=MIN_SHIFT)
    if true_classes is None:
        topology = _least_unusual(means[:, 1, :, 0], confidences=(0.98, 0.95, 0.95), threshold=0.55)[0]
    else:
        topology = _exact_topology(graph, np.asarray(true_classes), rng)

    class_conflict = np.full(graph.num_classes, np.nan)
    class_conflict[present] = np.bincount(classes, conflicts.rank[nodes]) / np.bincount(classes)
    class_levels = np.zeros((graph.num_classes, len(LEVELS) + 1), int)
    np.add.at(class_levels, (y[nodes], levels[nodes]), 1)
    unreached = pool[np.isin(component[pool], component[nodes], invert=True)]
    ratios = random_class_ratios(len(nodes), len(present), MAX_DRAWS, rng)
    return Diagnosis(
        quantity=Measure(class_ratio(graph), ratios, confidence=0.98, threshold=2),
        topology=topology,
        hierarchy=hierarchy,
        homophily=estimate_homophily(graph),
        class_conflict=class_conflict,
        class_levels=class_levels[:, :-1],
        level_shares=shares[:, weighting],
        conflict=conflicts.rank,
        disagreement=conflicts.disagreement,
        points=points.numpy(),
        depth=depth,
        unreached_nodes=unreached,
        unreached=len(unreached) / len(pool),
        is_exact=true_classes is not None,
    )


def _least_unusual(values: NDArray, confidences: Iterable[float], threshold: float) -> tuple[Measure, int]:
    """The labels count as imbalanced only if no weighting of the classes explains them."""
    pairs = zip(values.T, confidences, strict=False)
    measures = [Measure(float(each[0]), each[1:], confidence, threshold) for each, confidence in pairs]
    return min(
        zip(measures, range(len(measures)), strict=True),
        key=lambda pair: (pair[0].is_imbalanced, pair[0].is_unusual),
    )


def _embedding(graph: Graph, adjacency: sp.csr_array) -> torch.Tensor:
    """The norm of a node in a large graph falls with its degree, and with the number of nodes below it."""
    if graph.num_nodes <= MAX_OPTIMISED:
        return poincare_embedding(graph.edge_index, graph.num_nodes)
    angle, reach = tree_layout(adjacency)
    height = np.log(reach * (np.diff(adjacency.indptr) + 1))
    radius = np.tanh((1 + height.max() - height) / 4)
    return torch.from_numpy(radius[:, None] * np.column_stack([np.cos(angle), np.sin(angle)]))


def _exact_topology(graph: Graph, true_classes: NDArray, rng: Generator) -> Measure:
    nodes = graph.labelled.numpy()
    sets = [nodes, *draws_within_classes(true_classes, nodes, EXACT_DRAWS, rng)]
    labels = graph.y[graph.labelled]
    means = np.array(
        [totoro(graph.edge_index, graph.num_nodes, torch.tensor(ids), labels).mean() for ids in sets]
    )
    means /= np.median(means[1:]) or 1
    return Measure(float(means[0]), means[1:], confidence=0.94, threshold=1.1)


def _depth(norms: NDArray, members: NDArray, rng: Generator) -> NDArray:
    """Tied norms are ranked at random, because the order of the ids often follows the classes."""
    members, depth = rng.permutation(members), np.full(len(norms), np.nan)
    depth[members[np.argsort(norms[members], kind="stable")]] = (np.arange(len(members)) + 0.5) / max(
        len(members), 1
    )
    return depth


def _levels(depth: NDArray) -> NDArray:
    return np.nan_to_num(np.floor(depth * len(LEVELS)), nan=-1).astype(int)
