"""Hyperedges as an incidence matrix, and the graph that stands in for them."""

import numpy as np
import scipy.sparse as sp
from numpy.typing import ArrayLike
from torch import Tensor

from graphimb.errors import InputError
from graphimb.geometry.adjacency import to_edge_index

# An expansion is built if it is small, or else no more than a constant times the hypergraph's own size.
MOST_PAIRS = 25_000_000
MOST_PAIRS_A_MEMBERSHIP = 20


def incidence_matrix(memberships: ArrayLike, num_nodes: int) -> sp.csr_array:
    """The boolean (hyperedges, nodes) matrix of (2, k) node and hyperedge ids. Rows are in order of id."""
    pairs = np.asarray(memberships)
    if pairs.ndim != 2 or len(pairs) != 2 or not pairs.size or pairs.dtype.kind not in "iu":
        raise InputError(
            f"Memberships must be whole numbers of shape (2, k), not {pairs.dtype} of shape {pairs.shape}."
        )
    nodes, (_, rows) = pairs[0], np.unique(pairs[1], return_inverse=True)
    if not 0 <= nodes.min() <= nodes.max() < num_nodes:
        raise InputError(
            f"Hyperedges hold nodes {nodes.min()} to {nodes.max()}, but there are 0 to {num_nodes - 1}."
        )
    places = rows.astype(np.int32), nodes.astype(np.int32)
    return sp.csr_array((np.ones(len(rows), bool), places), shape=(rows.max() + 1, num_nodes))


def why_not_expanded(hyperedges: sp.csr_array) -> str | None:
    """The reason, if the clique expansion may be too large to build."""
    sizes, num_nodes = np.diff(hyperedges.indptr).astype(np.int64), hyperedges.shape[1]
    pairs = min(int(sizes @ (sizes - 1)), num_nodes * (num_nodes - 1)) // 2
    limit = max(MOST_PAIRS, MOST_PAIRS_A_MEMBERSHIP * hyperedges.nnz)
    if pairs <= limit:
        return None
    return (
        f"This needs edges, but the hypergraph's clique expansion would have up to {pairs:,} of them, over "
        f"the limit of {limit:,} (its largest hyperedge has {sizes.max():,} members). "
        "Hypergraph methods, such as hgnn-plus, need none."
    )


def clique_expansion(hyperedges: sp.csr_array) -> Tensor:
    """The `edge_index` that joins every two nodes that share a hyperedge."""
    shared = hyperedges.T.tocsr() @ hyperedges
    others = shared > sp.eye_array(shared.shape[0], dtype=bool, format="csr")
    return to_edge_index(others.T.tocsr())  # it is symmetric, and transposing sorts it in linear time
