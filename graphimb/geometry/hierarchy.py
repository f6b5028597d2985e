"""Statistics that tell a hierarchical graph from one that is merely scale-free (Ravasz and Barabasi, 2003).

Each curve is two float64 vectors, x ascending and y.
"""

import networkx as nx
import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import NDArray
from scipy.sparse.csgraph import connected_components
from torch import Tensor

from graphimb.cache import cached_array
from graphimb.errors import InputError
from graphimb.geometry.adjacency import simple_adjacency


def largest_component(edge_index: Tensor, num_nodes: int) -> Tensor:
    """The ascending ids of the nodes in the largest connected component."""
    _, component = connected_components(simple_adjacency(edge_index, num_nodes), directed=False)
    largest = np.bincount(component, minlength=1).argmax()
    return torch.from_numpy(np.flatnonzero(component == largest)).to(edge_index.device)


def clustering_by_degree(edge_index: Tensor, num_nodes: int) -> tuple[Tensor, Tensor]:
    """k and C(k), the mean of 2 triangles / (k (k - 1)) over the nodes of each degree k from 2 up."""
    adjacency = simple_adjacency(edge_index, num_nodes)
    triangles = np.fromiter(nx.triangles(nx.from_scipy_sparse_array(adjacency)).values(), float)
    degree = np.diff(adjacency.indptr)
    k, triangles = degree[degree > 1], triangles[degree > 1]
    return _group_means(k, k, 2 * triangles / k / (k - 1))


def neighbour_degree_by_degree(edge_index: Tensor, num_nodes: int) -> tuple[Tensor, Tensor]:
    """k and k_nn(k), the neighbours' mean degree, averaged over the nodes of each degree k from 1 up."""
    adjacency = simple_adjacency(edge_index, num_nodes)
    k, k_nn = _with_neighbours_mean(adjacency, np.diff(adjacency.indptr))
    return _group_means(k, k, k_nn)


def neighbour_betweenness_by_betweenness(
    edge_index: Tensor, num_nodes: int, bins: int = 20, sources: int = 2048
) -> tuple[Tensor, Tensor]:
    """b and b_nn(b), the neighbours' mean betweenness, averaged in log-spaced `bins` of positive b.

    Betweenness is the share of shortest paths that pass through a node. On a graph with more nodes than
    `sources`, it is estimated from the paths that start at that many.
    """
    if min(bins, sources) < 2:
        raise InputError(f"`bins` and `sources` must be at least 2, not {bins} and {sources}.")
    adjacency = simple_adjacency(edge_index, num_nodes)

    def betweenness() -> NDArray:
        graph, sample = nx.from_scipy_sparse_array(adjacency), sources if sources < num_nodes else None
        return np.fromiter(nx.betweenness_centrality(graph, k=sample, seed=0).values(), float)

    inputs = (adjacency.indptr, adjacency.indices, sources)
    b, b_nn = _with_neighbours_mean(adjacency, cached_array("betweenness", inputs, betweenness))
    log_b = np.log(b).round(9)
    return _group_means(np.digitize(log_b, np.histogram_bin_edges(log_b, bins)[1:-1]), b, b_nn)


def _with_neighbours_mean(adjacency: sp.csr_array, values: NDArray) -> tuple[NDArray, NDArray]:
    """The positive `values`, and the mean value among the neighbours of their nodes."""
    kept = values > 0
    return values[kept], (adjacency @ values.astype(float))[kept] / np.diff(adjacency.indptr)[kept]


def _group_means(group: NDArray, x: NDArray, y: NDArray) -> tuple[Tensor, Tensor]:
    _, index, size = np.unique(group, return_inverse=True, return_counts=True)
    return torch.from_numpy(np.bincount(index, x) / size), torch.from_numpy(np.bincount(index, y) / size)
