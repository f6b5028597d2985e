"""Features for a graph that has none: where each node lies, and how well it is connected."""

import numpy as np
import scipy.sparse as sp
from numpy.typing import NDArray

from graphimb.data.graph import Graph
from graphimb.geometry.adjacency import simple_adjacency

PLACES = 64
ROUNDS, STEPS = 4, 3


def structural_features(graph: Graph) -> NDArray[np.float32]:
    """A spectral embedding, and the degrees of a node and its neighbours. No label is read.

    A hypergraph counts as the graph that joins each node to its hyperedges.
    """
    if graph.hyperedges is None:
        adjacency = simple_adjacency(graph.edge_index, graph.num_nodes)
    else:
        adjacency = sp.block_array([[None, graph.hyperedges.T], [graph.hyperedges, None]], format="csr")
    adjacency = adjacency.astype(np.float32)
    degree = adjacency.sum(axis=1)
    own = np.log1p(degree)
    roles = np.column_stack([own, adjacency @ own / np.maximum(degree, 1)])[: graph.num_nodes]
    roles = (roles - roles.mean(axis=0)) / np.maximum(roles.std(axis=0), 1e-3)
    places = _places(adjacency, degree)[: graph.num_nodes]
    places *= np.sqrt(places.shape[1]) / np.maximum(np.linalg.norm(places, axis=1, keepdims=True), 1e-12)
    return np.column_stack([places, roles, np.ones(graph.num_nodes, np.float32)])


def _places(adjacency: sp.csr_array, degree: NDArray) -> NDArray:
    """The leading eigenvectors of the normalised adjacency, roughly, by subspace iteration.

    The mean degree is added to each degree, or tiny components and dangling chains would take them all.
    """
    shrink = sp.diags_array(np.maximum(degree + degree.mean(), 1) ** -0.5)
    operator = shrink @ adjacency @ shrink
    width = min(PLACES, max(2, len(degree) // 8))
    basis = np.random.default_rng(0).standard_normal((len(degree), width), np.float32)
    for _ in range(ROUNDS):
        for _ in range(STEPS):
            basis = operator @ basis
        squares, axes = np.linalg.eigh((basis.T @ basis).astype(np.float64))
        basis = basis @ (axes / np.sqrt(np.maximum(squares, 1e-6 * squares.max() + 1e-30))).astype(np.float32)
    return operator @ basis  # weighs each by its eigenvalue
