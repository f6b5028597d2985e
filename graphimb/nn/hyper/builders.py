"""The hyperedge builders of Gao et al. (2023). Each returns a boolean (hyperedges, nodes) matrix."""

from typing import Literal

import numpy as np
import scipy.sparse as sp
from numpy.typing import NDArray
from torch import Tensor

from graphimb.cache import cached_array
from graphimb.data.graph import FeatureMatrix
from graphimb.errors import NotApplicableError
from graphimb.geometry.neighbours import approximation_pays, nearest_neighbours

MAX_MEMBERSHIPS = 100_000_000
MAX_NODES_FOR_NEIGHBOURS = 500_000  # for the exact search, whose time is quadratic in the number of nodes
MAX_CATEGORIES = 100


def singletons(num_nodes: int) -> sp.csr_array:
    """Build one hyperedge per node, which contains only that node."""
    return sp.eye_array(num_nodes, dtype=bool, format="csr")


def pairs(edge_index: Tensor, num_nodes: int) -> sp.csr_array:
    """Build one hyperedge per edge, which contains the two nodes of the edge."""
    ends = edge_index.numpy()
    return _from_member_table(ends[:, ends[0] < ends[1]].T, num_nodes)


def within_hops(edge_index: Tensor, num_nodes: int, hops: int) -> sp.csr_array:
    """Build one hyperedge per node, which contains the node and all nodes at most `hops` edges away."""
    step = _from_coordinates(edge_index.numpy(), (num_nodes, num_nodes)) + singletons(num_nodes)

    def grow() -> NDArray:
        reached, sizes = step, np.diff(step.indptr).astype(np.int64)
        for _ in range(hops - 1):
            _check_size(np.minimum(reached @ sizes, num_nodes).sum(), f"hop{hops}")
            before, reached = reached.nnz, reached @ step
            if reached.nnz == before:
                break
        return np.stack(reached.nonzero())

    return (
        step
        if hops == 1
        else _from_coordinates(cached_array("hops", (edge_index, num_nodes, hops), grow), step.shape)
    )


def attributes(features: FeatureMatrix) -> sp.csr_array:
    """Build one hyperedge per value of each categorical column, or per word if the features are sparse."""
    if not isinstance(features, np.ndarray):
        return (features != 0).T.tocsr()
    categories = (np.unique(column, return_inverse=True) for column in features.T if (column % 1 == 0).all())
    by_column = [
        _from_member_table(codes[:, None], len(values)).T
        for values, codes in categories
        if len(values) <= MAX_CATEGORIES
    ]
    if not by_column:
        raise NotApplicableError(
            f"Attribute hyperedges need a feature column with at most {MAX_CATEGORIES} distinct integer "
            "values."
        )
    return sp.vstack(by_column, format="csr")


def neighbours(
    features: FeatureMatrix, k: int, metric: Literal["euclidean", "cosine"], radius: float = 0
) -> sp.csr_array:
    """Build one hyperedge per node from its `k` nearest nodes, including the node itself.

    If `radius` is positive, nodes that are further away than `radius` are left out.
    """
    num_nodes = features.shape[0]
    _check_size(num_nodes * min(k, num_nodes), f"knn{k}")
    if num_nodes > MAX_NODES_FOR_NEIGHBOURS and not approximation_pays(features):
        raise NotApplicableError(
            "With so many sparse features, hyperedges of nearest neighbours are limited to "
            f"{MAX_NODES_FOR_NEIGHBOURS:,} nodes, but the graph has {num_nodes:,}."
        )

    def search() -> NDArray:
        ids, values = nearest_neighbours(features, k, metric, exact=False)
        distances = 1 - values if metric == "cosine" else values
        return (ids.where(distances <= radius, ids[:, :1]) if radius else ids).int().numpy()

    content = (
        (features,)
        if isinstance(features, np.ndarray)
        else (features.indptr, features.indices, features.data)
    )
    return _from_member_table(cached_array("neighbours-2", (*content, k, metric, radius), search), num_nodes)


def _from_member_table(members: NDArray, num_nodes: int) -> sp.csr_array:
    """Build an incidence matrix from a table in which each row lists the members of one hyperedge."""
    count, size = members.shape
    return _from_coordinates(np.stack([np.arange(count).repeat(size), members.ravel()]), (count, num_nodes))


def _from_coordinates(coordinates: NDArray, shape: tuple[int, int]) -> sp.csr_array:
    return sp.csr_array(
        (np.ones(coordinates.shape[1], bool), tuple(coordinates.astype(np.int32))), shape=shape
    )


def _check_size(memberships: int, group: str) -> None:
    if memberships > MAX_MEMBERSHIPS:
        raise NotApplicableError(
            f"The group {group} could have up to {memberships:,} memberships. The limit is "
            f"{MAX_MEMBERSHIPS:,}."
        )
