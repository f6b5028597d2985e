"""A breadth-first hierarchy of a graph, which initialises the hyperbolic embedding."""

import numpy as np
import scipy.sparse as sp
from numpy.typing import NDArray
from scipy.sparse.csgraph import connected_components, dijkstra

from graphimb.jit import kernel


def tree_layout(adjacency: sp.csr_array) -> tuple[NDArray, NDArray]:
    """Return the angle of each node, and its reach: the number of nodes below it, including itself.

    The root of each connected component is its centroid. Each subtree gets a range of angles that is
    proportional to its size.
    """
    _, component = connected_components(adjacency, directed=False)
    hubs = _argmax_per_component(np.diff(adjacency.indptr), component)
    _, size, _ = _breadth_first_tree(adjacency, hubs)
    holds_most = 2 * size > np.bincount(component)[component]
    centroids = _argmax_per_component(np.where(holds_most, -size, -np.inf), component)
    start, size, reach = _breadth_first_tree(adjacency, centroids)
    return 2 * np.pi * (start + size / 2) / len(size), reach


def _argmax_per_component(values: NDArray, component: NDArray) -> NDArray:
    """Return the node with the largest value in each component."""
    order = np.argsort(-values, kind="stable")
    return order[np.unique(component[order], return_index=True)[1]]


def _breadth_first_tree(adjacency: sp.csr_array, roots: NDArray) -> tuple[NDArray, NDArray, NDArray]:
    depth = dijkstra(adjacency, indices=roots, unweighted=True, min_only=True)
    return _subtrees(adjacency.indptr, adjacency.indices, depth, depth.argsort(kind="stable"))


@kernel()
def _subtrees(
    indptr: NDArray, indices: NDArray, depth: NDArray, downwards: NDArray
) -> tuple[NDArray, NDArray, NDArray]:
    """Return the start of each subtree in depth-first order, its size, and the reach of its root.

    A node joins the subtree of one neighbour above it, but its reach is divided among all these neighbours.
    """
    n = len(depth)
    # All roots have an extra node n as their parent.
    parent, size, reach = np.full(n, n), np.ones(n + 1), np.ones(n)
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
