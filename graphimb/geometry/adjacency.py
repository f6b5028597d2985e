"""Conversions between `edge_index` and SciPy's sparse matrices."""

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import ArrayLike
from torch import Tensor

from graphimb.errors import InputError


def simple_adjacency(edges: ArrayLike, num_nodes: int) -> sp.csr_array:
    """Build a symmetric, sorted, boolean adjacency matrix from (2, m) edges, without self-loops."""
    ends = np.asarray(edges.cpu() if isinstance(edges, Tensor) else edges)
    if ends.ndim != 2 or len(ends) != 2 or (ends.size and ends.dtype.kind not in "iu"):
        raise InputError(f"Edges must be integers of shape (2, m), not {ends.dtype} of shape {ends.shape}.")
    if ends.size and not 0 <= ends.min() <= ends.max() < num_nodes:
        raise InputError(
            f"Edges use the node ids {ends.min()} to {ends.max()}, but the valid ids are 0 to "
            f"{num_nodes - 1}."
        )
    source, target = ends.astype(np.int32, copy=False)
    directed = sp.csr_array((source != target, (source, target)), shape=(num_nodes, num_nodes))
    return directed + directed.T  # Self-loops are stored as False above, and the sum drops them.


def to_edge_index(adjacency: sp.csr_array) -> Tensor:
    """Return the (2, nnz) row and column indices of the entries of a matrix, sorted by row."""
    return torch.from_numpy(np.stack(adjacency.tocoo(copy=False).coords, dtype=np.int64))
