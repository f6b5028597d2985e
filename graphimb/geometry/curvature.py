"""Ollivier-Ricci curvature of edges, plain and class-aware. Both are exact."""

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import NDArray
from torch import Tensor

from graphimb.cache import cached_array
from graphimb.errors import InputError
from graphimb.geometry.adjacency import simple_adjacency
from graphimb.geometry.arguments import check_length, whole_numbers
from graphimb.geometry.pagerank import RESTART, class_shares, with_self_loops
from graphimb.geometry.transport import wasserstein

FOLDS = 10


def ollivier_ricci(edge_index: Tensor, num_nodes: int, alpha: float = 0.5) -> Tensor:
    """kappa(u, v) = 1 - W1(mu_u, mu_v) for each column of `edge_index`, and 0 for a self-loop; (m,) float64.

    mu_u keeps `alpha` at u and spreads the rest evenly over u's neighbours, and W1 is the cost of optimal
    transport in hops (Ollivier, 2009; Lin, Lu and Yau, 2011).
    """
    if not 0 <= alpha <= 1:
        raise InputError(f"`alpha` must lie between 0 and 1, not {alpha}.")
    adjacency = simple_adjacency(edge_index, num_nodes)
    if not edge_index.numel():
        return torch.zeros(0, dtype=torch.float64, device=edge_index.device)
    # The flows start greedily in order of id, and have less to undo if nodes with few partners come first.
    by_degree = np.diff(adjacency.indptr).argsort(kind="stable")
    looped = with_self_loops(adjacency[by_degree][:, by_degree].sorted_indices())
    inputs = (looped.indptr, looped.indices, float(alpha))
    values = cached_array("ollivier-ricci", inputs, lambda: _upper_triangle(looped, alpha))
    curvature = sp.csr_array((values, looped.indices, looped.indptr), shape=looped.shape)
    low, high = np.sort(by_degree.argsort()[edge_index.numpy(force=True)], axis=0)
    return torch.from_numpy(curvature[low, high]).to(edge_index.device)


def class_aware_ricci(
    edge_index: Tensor, num_nodes: int, labels: Tensor, alpha: float = 0.5, penalty: float = 2.0
) -> Tensor:
    """`ollivier_ricci` where mass carries a class, and changing it costs `penalty` hops.

    kappa(u, v) = 1 - W1(mu_u, mu_v) - penalty sum_{c != c'} q_u[c] q_v[c'], after Fu et al. (WWW 2023).
    q is the `label_propagation` of `labels`, which is (n,) with -1 for all but the training nodes.

    A column is a message from `edge_index[0]` to `edge_index[1]`, and its value never depends on the label
    of the receiver: otherwise training nodes would get cleaner messages than the nodes to be predicted. So
    an edge's two directions differ where an end is labelled.
    """
    if not 0 <= penalty < np.inf:
        raise InputError(f"`penalty` must be a number from 0 up, not {penalty}.")
    check_length("labels", labels, num_nodes)
    classes = whole_numbers("labels", labels, -1)
    plain, ends = ollivier_ricci(edge_index, num_nodes, alpha), edge_index.long().numpy(force=True)
    mismatch = cached_array("class-mismatch", (ends, classes), lambda: _class_mismatch(ends, classes))
    return plain - penalty * torch.from_numpy(mismatch).to(plain.device)


def _upper_triangle(looped: sp.csr_array, alpha: float) -> NDArray:
    """The curvature at each entry of `looped` above the diagonal, and 0 at the others."""
    entries = np.stack(looped.tocoo(copy=False).coords)
    node, neighbour = entries
    degree = (np.diff(looped.indptr) - 1).clip(min=1)
    mass = np.where(node == neighbour, alpha, (1 - alpha) / degree[node])
    curvature = np.zeros(looped.nnz)
    curvature[node < neighbour] = 1 - wasserstein(looped, mass, entries[:, node < neighbour])
    return curvature


def _class_mismatch(ends: NDArray, classes: NDArray) -> NDArray:
    """The chance that a column's ends differ in class, judged without the labels of its receiver's fold."""
    adjacency = simple_adjacency(ends, len(classes))
    labelled = np.flatnonzero(classes >= 0)
    fold = np.full(len(classes), -1)
    fold[labelled] = np.arange(len(labelled)) % FOLDS
    mismatch = np.zeros(ends.shape[1])
    for hidden in np.unique(fold):
        seen = labelled[fold[labelled] != hidden]
        shares = class_shares(adjacency, seen, classes[seen], RESTART)
        total = shares.sum(axis=1)
        received = (fold[ends[1]] == hidden) & (ends[0] != ends[1])
        sender, receiver = ends[:, received]
        mismatch[received] = sum(share[sender] * (total - share)[receiver] for share in shares.T)
    return mismatch
