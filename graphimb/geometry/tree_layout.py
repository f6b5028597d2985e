"""A breadth-first hierarchy of a graph, as the starting point of its hyperbolic embedding."""

import numpy as np
import scipy.sparse as sp
from numpy.typing import NDArray
from scipy.sparse.csgraph import connected_components, dijkstra

from graphimb.jit import kernel


def tree_layout(adjacency: sp.csr_array) -> tuple[NDArray, NDArray]:
    """Each node's angle, and its reach: how many nodes hang from it, itself included.

    Each component hangs from its centroid, and a subtree gets a wedge in proportion to its size.
    """
    _, component = connected_components(adjacency, directed=False)
    hubs = _greatest(np.diff(adjacency.indptr), component)
    _, size, _ = _hang(adjacency, hubs)
    holds_most = 2 * size > np.bincount(component)[component]
    centroids = _greatest(np.where(holds_most, -size, -np.inf), component)
    start, size, reach = _hang(adjacency, centroids)
    return 2 * np.pi * (start + size / 2) / len(size), reach


def _greatest(values: NDArray, component: NDArray) -> NDArray:
    """The node with the greatest value in each component."""
    order = np.argsort(-values, kind="stable")
    return order[np.unique(component[order], return_index=True)[1]]


def _hang(adjacency: sp.csr_array, roots: NDArray) -> tuple[NDArray, NDArray, NDArray]:
    depth = dijkstra(adjacency, indices=roots, unweighted=True, min_only=True)
    return _subtrees(adjacency.indptr, adjacency.indices, depth, depth.argsort(kind="stable"))


@kernel()
def _subtrees(
    indptr: NDArray, indices: NDArray, depth: NDArray, downwards: NDArray
) -> tuple[NDArray, NDArray, NDArray]:
    """Where each subtree starts in depth-first order, its size, and its root's reach.

    A node joins the subtree of one neighbour above it, but shares its reach among them all.
    """
    n = len(depth)
    parent, size, reach = np.full(n, n), np.ones(n + 1), np.ones(n)  # roots hang from a node n
    for node in downwards[::-1]:
        neighbours = indices[indptr[node] : indptr[node + 1]]
        above = neighbours[depth[neighbours] < depth[node]]
        if len(above):
            parent[node] = above[0]
            reach[above] += reach[node] / len(above)
        size[parent[node]] += size[node]
    start, free = np.empty(n), np.zeros(n + 1)
    for node in downwards:
        start[node] = free[parent[node]]
        free[parent[node]] += size[node]
        free[node] = start[node] + 0.5
    return start, size[:n], reach
