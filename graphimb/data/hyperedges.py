"""The incidence matrix of a hypergraph, and its clique expansion."""

import numpy as np
import scipy.sparse as sp
from numpy.typing import ArrayLike
from torch import Tensor

from graphimb.errors import InputError
from graphimb.geometry.adjacency import to_edge_index

# The clique expansion is built if it satisfies at least one of these two limits.
MAX_PAIRS = 25_000_000
MAX_PAIRS_PER_MEMBERSHIP = 20


def incidence_matrix(memberships: ArrayLike, num_nodes: int) -> sp.csr_array:
    """Build the boolean (hyperedges, nodes) matrix from (2, k) pairs of a node id and a hyperedge id.

    The rows are sorted by hyperedge id.
    """
    pairs = np.asarray(memberships)
    if pairs.ndim != 2 or len(pairs) != 2 or not pairs.size or pairs.dtype.kind not in "iu":
        raise InputError(
            f"Memberships must be integers of shape (2, k), not {pairs.dtype} of shape {pairs.shape}."
        )
    nodes, (_, rows) = pairs[0], np.unique(pairs[1], return_inverse=True)
    if not 0 <= nodes.min() <= nodes.max() < num_nodes:
        raise InputError(
            f"Hyperedges hold the node ids {nodes.min()} to {nodes.max()}, but the valid ids are 0 to "
            f"{num_nodes - 1}."
        )
    places = rows.astype(np.int32), nodes.astype(np.int32)
    return sp.csr_array((np.ones(len(rows), bool), places), shape=(rows.max() + 1, num_nodes))


def why_not_expanded(hyperedges: sp.csr_array) -> str | None:
    """Return the reason if the clique expansion may be too large to build, and otherwise None."""
    sizes, num_nodes = np.diff(hyperedges.indptr).astype(np.int64), hyperedges.shape[1]
    pairs = min(int(sizes @ (sizes - 1)), num_nodes * (num_nodes - 1)) // 2
    limit = max(MAX_PAIRS, MAX_PAIRS_PER_MEMBERSHIP * hyperedges.nnz)
    if pairs <= limit:
        return None
    return (
        "This step needs ordinary edges, but the clique expansion of the hypergraph would have up to "
        f"{pairs:,} edges, and the limit is {limit:,}. The largest hyperedge has {sizes.max():,} members. "
        "Hypergraph methods, such as hgnn-plus, do not need the expansion."
    )


def clique_expansion(hyperedges: sp.csr_array) -> Tensor:
    """Return the `edge_index` that joins every two nodes that share a hyperedge."""
    shared = hyperedges.T.tocsr() @ hyperedges
    others = shared > sp.eye_array(shared.shape[0], dtype=bool, format="csr")
    # The matrix is symmetric, so transposing only sorts its entries, and does so in linear time.
    return to_edge_index(others.T.tocsr())
