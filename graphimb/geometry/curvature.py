"""Ollivier-Ricci curvature of edges, plain and class-aware. Both are exact."""

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import NDArray
from torch import Tensor

from graphimb.cache import cached_array
from graphimb.errors import InputError
from graphimb.geometry.adjacency import simple_adjacency
from graphimb.geometry.arguments import check_length, integer_vector
from graphimb.geometry.pagerank import RESTART, class_shares, with_self_loops
from graphimb.geometry.transport import wasserstein

FOLDS = 10


def ollivier_ricci(edge_index: Tensor, num_nodes: int, alpha: float = 0.5) -> Tensor:
    """Compute the exact Ollivier-Ricci curvature of each edge.

    The curvature is `kappa(u, v) = 1 - W1(mu_u, mu_v)` (Ollivier, 2009; Lin, Lu and Yau, 2011). The measure
    `mu_u` puts the mass `alpha` on u, and spreads the rest evenly over the neighbours of u. `W1` is the cost
    of optimal transport, with distances in hops. The result is cached on disk.

    Args:
        edge_index: The edges, of shape `(2, m)`. They are treated as undirected.
        num_nodes: The number of nodes.
        alpha: The mass that stays on a node, from 0 to 1.

    Returns:
        The curvature of each column of `edge_index`, as float64 of shape `(m,)`. It is 0 for a self-loop.

    Raises:
        InputError: The degrees are so high that the computation would take too much time or memory.

    Example:
        ```python
        import torch
        from graphimb.geometry import ollivier_ricci

        triangle = torch.tensor([[0, 1, 2], [1, 2, 0]])
        assert ollivier_ricci(triangle, 3).tolist() == [0.75, 0.75, 0.75]
        ```
    """
    if not 0 <= alpha <= 1:
        raise InputError(f"`alpha` must lie between 0 and 1, not {alpha}.")
    adjacency = simple_adjacency(edge_index, num_nodes)
    if not edge_index.numel():
        return torch.zeros(0, dtype=torch.float64, device=edge_index.device)
    # The flow solver first assigns mass greedily, in order of node id. It has fewer assignments to undo later
    # if the nodes with low degree come first.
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
    """Compute an Ollivier-Ricci curvature that is lower where the two nodes probably differ in class.

    The curvature is `1 - W1(mu_u, mu_v) - penalty sum_{c != c'} q_u[c] q_v[c']`, where `q` is the
    `label_propagation` of the labels. The idea comes from Fu et al. (WWW 2023).

    Each column is a message from `edge_index[0]` to `edge_index[1]`. Its value never depends on the label of
    the receiving node. Otherwise training nodes would receive more reliable messages than the nodes to be
    predicted. So the two directions of an edge differ if one of its nodes is labelled.

    Args:
        edge_index: The edges, of shape `(2, m)`.
        num_nodes: The number of nodes, n.
        labels: The class of each training node and -1 for all other nodes, of shape `(n,)`.
        alpha: The mass that stays on a node, as in `ollivier_ricci`.
        penalty: The cost of a change of class, in hops. With 0, the result equals `ollivier_ricci`.

    Returns:
        The curvature of each column of `edge_index`, as float64 of shape `(m,)`.

    Example:
        ```python
        import torch
        from graphimb.geometry import class_aware_ricci, ollivier_ricci

        path = torch.tensor([[0, 1, 2], [1, 2, 3]])
        curvature = class_aware_ricci(path, 4, labels=torch.tensor([0, -1, -1, 1]))
        assert curvature[1] < ollivier_ricci(path, 4)[1]  # the middle edge lies between the classes
        ```
    """
    if not 0 <= penalty < np.inf:
        raise InputError(f"`penalty` must be a finite number that is at least 0, not {penalty}.")
    check_length("labels", labels, num_nodes)
    classes = integer_vector("labels", labels, -1)
    plain, ends = ollivier_ricci(edge_index, num_nodes, alpha), edge_index.long().numpy(force=True)
    mismatch = cached_array("class-mismatch", (ends, classes), lambda: _class_mismatch(ends, classes))
    return plain - penalty * torch.from_numpy(mismatch).to(plain.device)


def _upper_triangle(looped: sp.csr_array, alpha: float) -> NDArray:
    """Return the curvature for each entry of `looped` above the diagonal, and 0 for the other entries."""
    entries = np.stack(looped.tocoo(copy=False).coords)
    node, neighbour = entries
    degree = (np.diff(looped.indptr) - 1).clip(min=1)
    mass = np.where(node == neighbour, alpha, (1 - alpha) / degree[node])
    curvature = np.zeros(looped.nnz)
    curvature[node < neighbour] = 1 - wasserstein(looped, mass, entries[:, node < neighbour])
    return curvature


def _class_mismatch(ends: NDArray, classes: NDArray) -> NDArray:
    """Estimate the probability that the two nodes of each edge have different classes.

    The estimate for an edge does not use the labels in the fold of its receiving node.
    """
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
