"""Between `edge_index` and SciPy's sparse matrices."""

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import ArrayLike
from torch import Tensor

from graphimb.errors import InputError


def simple_adjacency(edges: ArrayLike, num_nodes: int) -> sp.csr_array:
    """The boolean adjacency of (2, m) `edges`: symmetric, sorted, without self-loops or duplicates."""
    ends = np.asarray(edges.cpu() if isinstance(edges, Tensor) else edges)
    if ends.ndim != 2 or len(ends) != 2 or (ends.size and ends.dtype.kind not in "iu"):
        raise InputError(
            f"Edges must be whole numbers of shape (2, m), not {ends.dtype} of shape {ends.shape}."
        )
    if ends.size and not 0 <= ends.min() <= ends.max() < num_nodes:
        raise InputError(
            f"Edges name nodes {ends.min()} to {ends.max()}, but the graph has 0 to {num_nodes - 1}."
        )
    source, target = ends.astype(np.int32, copy=False)
    directed = sp.csr_array((source != target, (source, target)), shape=(num_nodes, num_nodes))
    return directed + directed.T  # the sum stores no zeros, so self-loops go here


def to_edge_index(adjacency: sp.csr_array) -> Tensor:
    """The (2, nnz) positions of a matrix's entries, row by row."""
    return torch.from_numpy(np.stack(adjacency.tocoo(copy=False).coords, dtype=np.int64))
