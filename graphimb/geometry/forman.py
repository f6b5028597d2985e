"""Balanced Forman curvature (Topping et al., ICLR 2022), and how it changes when an edge is added.

A *square* on the edge (i, j) is a 4-cycle i, k, l, j without a diagonal. The *square term* of an edge is the
number of nodes k and l on its squares, divided by the largest number of squares through one of these nodes.
"""

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import ArrayLike, NDArray
from torch import Tensor

from graphimb.geometry.adjacency import simple_adjacency
from graphimb.jit import kernel


def balanced_forman(edge_index: Tensor, num_nodes: int) -> Tensor:
    """Compute the balanced Forman curvature of each edge (Topping et al., ICLR 2022).

    The curvature is `2 / k_i + 2 / k_j - 2 + T (2 / k_max + 1 / k_min) + Q / (gamma k_max)`, where `k` is a
    degree and `T` is the number of triangles on the edge. `Q` is the number of neighbours on the edge's
    4-cycles without a diagonal, and `gamma` is the largest number of such cycles through one neighbour.

    Args:
        edge_index: The edges, of shape `(2, m)`. They are treated as undirected.
        num_nodes: The number of nodes.

    Returns:
        The curvature of each column of `edge_index`, as float64 of shape `(m,)`. It is 0 for a self-loop and
        for an edge to a leaf.

    Example:
        ```python
        import torch
        from graphimb.geometry import balanced_forman

        triangle = torch.tensor([[0, 1, 2], [1, 2, 0]])
        assert balanced_forman(triangle, 3).tolist() == [1.5, 1.5, 1.5]
        ```
    """
    adjacency = simple_adjacency(edge_index, num_nodes)
    pairs, pair_of = np.unique(
        np.sort(edge_index.long().numpy(force=True), axis=0), axis=1, return_inverse=True
    )
    is_edge = pairs[0] != pairs[1]
    ends, structure = pairs[:, is_edge], (adjacency.indptr, adjacency.indices)
    degree_i, degree_j = np.diff(adjacency.indptr)[ends]
    curvature = np.zeros(len(is_edge))
    curvature[is_edge] = ricci(
        degree_i, degree_j, triangles(*structure, ends), square_terms(*structure, ends)
    )
    return torch.from_numpy(curvature[pair_of.ravel()]).to(edge_index.device)


def ricci(
    degree_i: ArrayLike, degree_j: ArrayLike, triangles: NDArray | int, square_term: NDArray | float
) -> NDArray:
    """Compute the curvature from the two degrees, the number of triangles and the square term."""
    low, high = np.minimum(degree_i, degree_j), np.maximum(degree_i, degree_j)
    return np.where(low > 1, (2 + triangles) / low + (2 + 2 * triangles + square_term) / high - 2, 0.0)


def curvature_after_adding(adjacency: sp.csr_array, i: int, j: int) -> tuple[NDArray, NDArray, NDArray]:
    """Compute the curvature that the edge (i, j) would have after adding each candidate edge (k, l).

    The result holds the nodes k (i and its neighbours), the nodes l (j and its neighbours), and the matrix of
    curvatures. An entry is -inf if (k, l) is a self-loop or an existing edge.
    """
    of_i, of_j = (adjacency.indices[adjacency.indptr[end] : adjacency.indptr[end + 1]] for end in (i, j))
    shared = np.intersect1d(of_i, of_j)
    only_i, only_j = np.setdiff1d(of_i, [j, *shared]), np.setdiff1d(of_j, [i, *shared])
    rows, columns = np.concatenate([only_i, shared, [i]]), np.concatenate([only_j, shared, [j]])
    linked = adjacency[rows][:, columns].toarray()
    own_rows, own_columns = slice(len(only_i)), slice(len(only_j))
    squares = linked[own_rows, own_columns]
    through_k, through_l = squares.sum(axis=1), squares.sum(axis=0)
    k_i, k_j, count = len(of_i), len(of_j), len(shared)

    # A new edge at a common neighbour of i and j changes nothing. A new edge at i or j makes a triangle, and
    # any other new edge makes a square.
    after = np.full(linked.shape, ricci(k_i, k_j, count, _square_term(through_k, through_l)))
    after[-1, own_columns] = ricci(
        k_i + 1, k_j, count + 1, _without_each_column(squares, through_k, through_l)
    )
    after[own_rows, -1] = ricci(
        k_i, k_j + 1, count + 1, _without_each_column(squares.T, through_l, through_k)
    )
    on_squares = np.count_nonzero(through_k) + np.count_nonzero(through_l) + (through_l == 0)
    most = np.maximum(max(through_k.max(initial=0), through_l.max(initial=0)), through_l + 1)
    for through in np.unique(through_k):
        square_term = (on_squares + (through == 0)) / np.maximum(most, through + 1)
        after[np.flatnonzero(through_k == through), own_columns] = ricci(k_i, k_j, count, square_term)
    after[linked | (rows[:, None] == columns)] = -np.inf
    return rows, columns, after


@kernel()
def triangles(indptr: NDArray, indices: NDArray, ends: NDArray) -> NDArray:
    """Count the triangles on each of the (2, m) edges `ends`. This is fastest if the edges are sorted."""
    counts, marked_by = np.zeros(ends.shape[1], np.int64), np.full(len(indptr), -1, np.int32)
    for edge in range(len(counts)):
        i, j = ends[:, edge]
        if edge == 0 or i != ends[0, edge - 1]:
            marked_by[indices[indptr[i] : indptr[i + 1]]] = i
        for node in indices[indptr[j] : indptr[j + 1]]:
            counts[edge] += marked_by[node] == i
    return counts


@kernel()
def square_terms(indptr: NDArray, indices: NDArray, ends: NDArray) -> NDArray:
    """Compute the square term of each of the (2, m) edges `ends`."""
    terms = np.empty(ends.shape[1])
    # The position of a node among the neighbours of j if it can be the node l of a square, or else -1.
    column = np.full(len(indptr), -1, np.int32)
    for edge in range(len(terms)):
        i, j = ends[:, edge]
        if indptr[i + 1] - indptr[i] > indptr[j + 1] - indptr[j]:
            i, j = j, i
        of_i, of_j = indices[indptr[i] : indptr[i + 1]], indices[indptr[j] : indptr[j + 1]]
        column[of_j] = np.arange(len(of_j))
        only_i = of_i[(column[of_i] < 0) & (of_i != j)]
        column[of_i], column[i] = -1, -1
        through_k, through_l = np.zeros(len(only_i), np.int64), np.zeros(len(of_j), np.int64)
        for row, k in enumerate(only_i):
            for node in indices[indptr[k] : indptr[k + 1]]:
                if column[node] >= 0:
                    through_k[row] += 1
                    through_l[column[node]] += 1
        column[of_j] = -1
        terms[edge] = _square_term(through_k, through_l)
    return terms


@kernel()
def _square_term(through_k: NDArray, through_l: NDArray) -> float:
    on_squares, most = 0, 1
    for through in (through_k, through_l):
        for squares in through:
            on_squares += squares > 0
            most = max(most, squares)
    return on_squares / most


@kernel()
def _without_each_column(squares: NDArray, through_row: NDArray, through_column: NDArray) -> NDArray:
    """For each column, compute the square term after a new diagonal has removed that column's squares."""
    terms = np.empty(len(through_column))
    for column in range(len(terms)):
        remaining = through_column.copy()
        remaining[column] = 0
        terms[column] = _square_term(through_row - squares[:, column], remaining)
    return terms
