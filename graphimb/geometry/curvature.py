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
from graphimb.geometry.pagerank import class_shares, with_self_loops
from graphimb.geometry.transport import wasserstein

FOLDS = 10
RESTART = 0.15


def ollivier_ricci(edge_index: Tensor, num_nodes: int, alpha: float = 0.5) -> Tensor:
    """kappa(u, v) = 1 - W1(mu_u, mu_v) for each column of `edge_index`, and 0 for a self-loop; (m,) float64.

    mu_u keeps `alpha` at u and spreads the rest evenly over u's neighbours, and W1 is the cost of optimal
    transport in hops (Ollivier, 2009; Lin, Lu and Yau, 2011).
    """
    return class_aware_ricci(edge_index, num_nodes, torch.full((num_nodes,), -1), alpha)


def class_aware_ricci(
    edge_index: Tensor, num_nodes: int, labels: Tensor, alpha: float = 0.5, sharpness: float = 8.0
) -> Tensor:
    """`ollivier_ricci` with mass drawn to neighbours of the same class (after Fu et al., WWW 2023).

    `labels` is (n,), with -1 for all but the training nodes. Neighbour x gets a share of u's mass in
    proportion to exp(`sharpness` <q_u, q_x>), where q is the `label_propagation` of those labels.

    A column is a message from `edge_index[0]` to `edge_index[1]`, and its value never depends on the label
    of the receiver: otherwise training nodes would get cleaner messages than the nodes to be predicted. So
    an edge's two directions differ where an end is labelled.
    """
    if not (0 <= alpha <= 1 and 0 <= sharpness <= 100):
        raise InputError(
            f"`alpha` must lie in [0, 1] and `sharpness` in [0, 100], not {alpha} and {sharpness}."
        )
    check_length("labels", labels, num_nodes)
    classes = whole_numbers("labels", labels, -1)
    adjacency = simple_adjacency(edge_index, num_nodes)
    ends = edge_index.long().numpy(force=True)
    curvature = cached_array(
        "curvature",
        (ends, classes, float(alpha), float(sharpness)),
        lambda: _curvature(adjacency, ends, classes, alpha, sharpness),
    )
    return torch.from_numpy(curvature).to(edge_index.device)


def _curvature(
    adjacency: sp.csr_array, ends: NDArray, classes: NDArray, alpha: float, sharpness: float
) -> NDArray:
    # Fold 0 is the unlabelled nodes. The messages into a fold's nodes are measured without its labels.
    labelled = np.flatnonzero(classes >= 0)
    fold = np.zeros(len(classes), np.int64)
    fold[labelled] = 1 + np.arange(len(labelled)) % FOLDS
    looped = with_self_loops(adjacency)
    masses = np.empty((fold.max(initial=0) + 1, looped.nnz))
    for hidden in range(len(masses)):
        seen = labelled[fold[labelled] != hidden]
        masses[hidden] = _measures(
            looped, class_shares(adjacency, seen, classes[seen], RESTART), alpha, sharpness
        )

    is_edge = ends[0] != ends[1]
    sender, receiver = ends[:, is_edge]
    pair = np.minimum(sender, receiver) * len(classes) + np.maximum(sender, receiver)
    problems, problem_of = np.unique(pair * len(masses) + fold[receiver], return_inverse=True)
    pairs, choice = np.divmod(problems, len(masses))
    curvature = np.zeros(ends.shape[1])
    distance = wasserstein(looped, masses, np.stack(np.divmod(pairs, len(classes))), choice)
    curvature[is_edge] = 1 - distance[problem_of]
    return curvature


def _measures(looped: sp.csr_array, shares: NDArray, alpha: float, sharpness: float) -> NDArray:
    """mu_u(x) for each entry (u, x) of `looped`."""
    node, neighbour = looped.tocoo(copy=False).coords
    agreement = sum(share[node] * share[neighbour] for share in shares.T)
    weight = np.exp(sharpness * agreement) * (node != neighbour)
    total = np.bincount(node, weight)[node]
    return np.divide((1 - alpha) * weight, total, out=np.full(looped.nnz, float(alpha)), where=weight > 0)
