"""The hyperedge builders of Gao et al. (2023). Each gives a boolean (hyperedges, nodes) incidence matrix."""

from typing import Literal

import numpy as np
import scipy.sparse as sp
from numpy.typing import NDArray
from torch import Tensor

from graphimb.cache import cached_array
from graphimb.data.graph import FeatureMatrix
from graphimb.errors import NotApplicableError
from graphimb.geometry.neighbours import nearest_neighbours

MOST_MEMBERSHIPS = 100_000_000
MOST_NODES_FOR_NEIGHBOURS = 500_000  # the search is exact, so its time is quadratic
MOST_CATEGORIES = 100


def singletons(num_nodes: int) -> sp.csr_array:
    """Each node alone."""
    return sp.eye_array(num_nodes, dtype=bool, format="csr")


def pairs(edge_index: Tensor, num_nodes: int) -> sp.csr_array:
    """The two ends of each edge."""
    ends = edge_index.numpy()
    return _of_rows(ends[:, ends[0] < ends[1]].T, num_nodes)


def within_hops(edge_index: Tensor, num_nodes: int, hops: int) -> sp.csr_array:
    """Each node with all that are at most `hops` edges away."""
    step = _of_places(edge_index.numpy(), (num_nodes, num_nodes)) + singletons(num_nodes)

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
        else _of_places(cached_array("hops", (edge_index, num_nodes, hops), grow), step.shape)
    )


def attributes(features: FeatureMatrix) -> sp.csr_array:
    """The nodes that share a value of a categorical column or, in sparse features, that have a word."""
    if not isinstance(features, np.ndarray):
        return (features != 0).T.tocsr()
    categories = (np.unique(column, return_inverse=True) for column in features.T if (column % 1 == 0).all())
    by_column = [
        _of_rows(codes[:, None], len(values)).T
        for values, codes in categories
        if len(values) <= MOST_CATEGORIES
    ]
    if not by_column:
        raise NotApplicableError(
            f"Attribute hyperedges need a feature of at most {MOST_CATEGORIES} distinct whole numbers."
        )
    return sp.vstack(by_column, format="csr")


def neighbours(
    features: FeatureMatrix, k: int, metric: Literal["euclidean", "cosine"], radius: float = 0
) -> sp.csr_array:
    """Each node's `k` nearest, itself included, less any beyond a positive `radius`."""
    num_nodes = features.shape[0]
    _check_size(num_nodes * min(k, num_nodes), f"knn{k}")
    if num_nodes > MOST_NODES_FOR_NEIGHBOURS:
        raise NotApplicableError(
            f"Feature neighbours are limited to {MOST_NODES_FOR_NEIGHBOURS:,} nodes; there are {num_nodes:,}."
        )

    def search() -> NDArray:
        ids, values = nearest_neighbours(features, k, metric)
        distances = 1 - values if metric == "cosine" else values
        return (ids.where(distances <= radius, ids[:, :1]) if radius else ids).int().numpy()

    content = (
        (features,)
        if isinstance(features, np.ndarray)
        else (features.indptr, features.indices, features.data)
    )
    return _of_rows(cached_array("neighbours", (*content, k, metric, radius), search), num_nodes)


def _of_rows(members: NDArray, num_nodes: int) -> sp.csr_array:
    """From a table with the members of one hyperedge in each row."""
    count, size = members.shape
    return _of_places(np.stack([np.arange(count).repeat(size), members.ravel()]), (count, num_nodes))


def _of_places(places: NDArray, shape: tuple[int, int]) -> sp.csr_array:
    return sp.csr_array((np.ones(places.shape[1], bool), tuple(places.astype(np.int32))), shape=shape)


def _check_size(memberships: int, group: str) -> None:
    if memberships > MOST_MEMBERSHIPS:
        raise NotApplicableError(
            f"The group {group} may have {memberships:,} memberships; the limit is {MOST_MEMBERSHIPS:,}."
        )
