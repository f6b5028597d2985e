"""Statistics that distinguish a hierarchical graph from a graph that is only scale-free.

They follow Ravasz and Barabasi (2003). Each curve is returned as two float64 vectors, x and y, sorted by x.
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
    """Find the nodes of the largest connected component.

    Args:
        edge_index: The edges, of shape `(2, m)`. They are treated as undirected.
        num_nodes: The number of nodes.

    Returns:
        A vector of node ids, in ascending order.

    Example:
        ```python
        import torch
        from graphimb.geometry import largest_component

        edge_index = torch.tensor([[0, 2, 3], [1, 3, 4]])
        assert largest_component(edge_index, 5).tolist() == [2, 3, 4]
        ```
    """
    _, component = connected_components(simple_adjacency(edge_index, num_nodes), directed=False)
    largest = np.bincount(component, minlength=1).argmax()
    return torch.from_numpy(np.flatnonzero(component == largest)).to(edge_index.device)


def clustering_by_degree(edge_index: Tensor, num_nodes: int) -> tuple[Tensor, Tensor]:
    """Compute the mean clustering coefficient C(k) of the nodes of each degree k.

    The clustering coefficient of a node is `2 triangles / (k (k - 1))`.

    Args:
        edge_index: The edges, of shape `(2, m)`. They are treated as undirected.
        num_nodes: The number of nodes.

    Returns:
        The degrees k >= 2 that occur, in ascending order, and C(k). Both are float64 vectors.

    Example:
        ```python
        import torch
        from graphimb.geometry import clustering_by_degree

        triangle_with_tail = torch.tensor([[0, 0, 1, 2], [1, 2, 2, 3]])
        k, clustering = clustering_by_degree(triangle_with_tail, 4)
        assert k.tolist() == [2, 3] and clustering.tolist() == [1, 1 / 3]
        ```
    """
    adjacency = simple_adjacency(edge_index, num_nodes)
    triangles = np.fromiter(nx.triangles(nx.from_scipy_sparse_array(adjacency)).values(), float)
    degree = np.diff(adjacency.indptr)
    k, triangles = degree[degree > 1], triangles[degree > 1]
    return _group_means(k, k, 2 * triangles / k / (k - 1))


def neighbour_degree_by_degree(edge_index: Tensor, num_nodes: int) -> tuple[Tensor, Tensor]:
    """Compute k_nn(k), the mean degree of the neighbours of the nodes of each degree k.

    Args:
        edge_index: The edges, of shape `(2, m)`. They are treated as undirected.
        num_nodes: The number of nodes.

    Returns:
        The degrees k >= 1 that occur, in ascending order, and k_nn(k). Both are float64 vectors.

    Example:
        ```python
        import torch
        from graphimb.geometry import neighbour_degree_by_degree

        star = torch.tensor([[0, 0, 0], [1, 2, 3]])
        k, k_nn = neighbour_degree_by_degree(star, 4)
        assert k.tolist() == [1, 3] and k_nn.tolist() == [3, 1]
        ```
    """
    adjacency = simple_adjacency(edge_index, num_nodes)
    k, k_nn = _with_neighbours_mean(adjacency, np.diff(adjacency.indptr))
    return _group_means(k, k, k_nn)


def neighbour_betweenness_by_betweenness(
    edge_index: Tensor, num_nodes: int, bins: int = 20, sources: int = 2048
) -> tuple[Tensor, Tensor]:
    """Compute b_nn(b), the mean betweenness of the neighbours of the nodes with betweenness b.

    The betweenness of a node is the fraction of shortest paths that pass through it. Nodes with b = 0 are
    left out, and the other nodes are grouped into logarithmic bins of b. The betweenness is cached on disk.

    Args:
        edge_index: The edges, of shape `(2, m)`. They are treated as undirected.
        num_nodes: The number of nodes.
        bins: The number of bins. It must be at least 2.
        sources: If the graph has more nodes than this, betweenness is estimated from the paths that start at
            this many random nodes. It must be at least 2.

    Returns:
        The mean of b in each non-empty bin, in ascending order, and b_nn(b). Both are float64 vectors.

    Example:
        ```python
        import torch
        from graphimb.geometry import neighbour_betweenness_by_betweenness

        path = torch.tensor([[0, 1, 2, 3], [1, 2, 3, 4]])
        b, b_nn = neighbour_betweenness_by_betweenness(path, 5)
        assert torch.allclose(b.float(), torch.tensor([1 / 2, 2 / 3]))
        assert torch.allclose(b_nn.float(), torch.tensor([1 / 3, 1 / 2]))
        ```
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
    """For each node with a positive value, return that value and the mean value of its neighbours."""
    kept = values > 0
    return values[kept], (adjacency @ values.astype(float))[kept] / np.diff(adjacency.indptr)[kept]


def _group_means(group: NDArray, x: NDArray, y: NDArray) -> tuple[Tensor, Tensor]:
    _, index, size = np.unique(group, return_inverse=True, return_counts=True)
    return torch.from_numpy(np.bincount(index, x) / size), torch.from_numpy(np.bincount(index, y) / size)
