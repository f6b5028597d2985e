"""What the edges alone say about a node: its role, and its position in the graph."""

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import NDArray

from graphimb.features.relation import Hyperedges, Matrix, Operator, Relation, pagerank, reciprocal

ROLES = (
    "degree",
    "mean degree of the neighbours",
    "mean degree two steps away",
    "PageRank",
    "total degree of the neighbours",
    "largest degree nearby",
    "smallest degree nearby",
    "spread of the neighbours' degrees",
)
STEPS_PER_ROUND = 4
CARRYING_STEPS = 3
NEAREST_ANCHORS = 3
CHUNK = 8192


def roles(relation: Relation) -> Matrix:
    """The `ROLES` of each node, on a logarithmic scale."""
    degree: Matrix = relation.degree[:, None]
    own: Matrix = np.log1p(degree)
    near = relation.mean(own)
    walk = relation.operator(np.ones(len(own), np.float32), reciprocal(relation.degree))
    (rank,) = pagerank(walk, np.ones_like(own), [(0.15, 10)])
    extremes = relation.maximum(np.hstack([own, -own]))
    total, spread = np.log1p(relation.sum(degree)), relation.deviation(own)
    return np.hstack([own, near, relation.mean(near), np.log(rank), total, abs(extremes), spread])


def regularised(relation: Relation, mean_degree: float) -> Operator:
    """The normalised adjacency matrix, with the mean degree added to each degree (Qin and Rohe 2013).

    Without that, tiny components and dangling chains would take all the leading eigenvectors.
    """
    scale = reciprocal(np.sqrt(relation.degree + np.float32(mean_degree) + 1))
    return relation.operator(scale, scale, loops=1)


def eigenvectors(operator: Operator, num_nodes: int, width: int, rounds: int) -> Matrix:
    """The eigenvectors with the largest absolute eigenvalues, roughly, by subspace iteration."""
    basis = np.random.default_rng(0).standard_normal((num_nodes, width), np.float32)
    for _ in range(rounds):
        for _ in range(STEPS_PER_ROUND):
            basis = operator(basis)
        squares, axes = np.linalg.eigh((basis.T @ basis).astype(np.float64))
        basis = basis @ (axes / np.sqrt(squares.clip(min=1e-6 * squares.max() + 1e-30))).astype(np.float32)
    values, axes = np.linalg.eigh(basis.T @ operator(basis))
    return basis @ axes[:, np.argsort(-abs(values))] * np.float32(num_nodes**0.5)


def carried_over(values: Matrix, origin: NDArray[np.int64], relation: Relation) -> Matrix:
    """The values of the nodes of an earlier graph, for the nodes of this one.

    `origin` has each node's number in the earlier graph, or -1. A new node gets the mean of those of its
    neighbours that have values, and then passes the mean on to its own new neighbours.
    """
    is_new = origin < 0
    carried = np.column_stack([values[origin], np.ones(len(origin), np.float32)])
    carried[is_new] = 0
    for _ in range(CARRYING_STEPS if is_new.any() else 0):
        means = relation.mean(carried)[is_new]
        carried[is_new] = means / means[:, -1:].clip(min=1e-20)
    return np.ascontiguousarray(carried[:, :-1])


def anchor_graph(points: Matrix, anchors: Matrix) -> Hyperedges:
    """Joins the nodes that share one of their nearest anchors (Liu, He and Chang 2010).

    It stands in for a nearest-neighbour graph, whose exact form would take quadratic time.
    """
    count, offsets = min(NEAREST_ANCHORS, len(anchors)), np.square(anchors).sum(1) / 2
    closeness = (chunk @ anchors.T - offsets for chunk in np.array_split(points, 1 + len(points) // CHUNK))
    nearest = torch.cat([torch.from_numpy(each).topk(count).indices for each in closeness]).numpy()
    pairs = nearest.ravel().astype(np.int32), np.repeat(np.arange(len(points), dtype=np.int32), count)
    return Hyperedges(sp.csr_array((np.ones(nearest.size, bool), pairs), shape=(len(anchors), len(points))))
