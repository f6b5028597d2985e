"""Totoro conflict scores and the weights that ReNode draws from them (Chen et al., NeurIPS 2021)."""

from collections.abc import Callable

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import NDArray
from torch import Tensor

from graphimb.errors import InputError
from graphimb.geometry.adjacency import simple_adjacency
from graphimb.geometry.arguments import check_length, whole_numbers
from graphimb.geometry.pagerank import RESTART, diffuse

TIE = 1e-10  # conflicts this close, relative to their size, differ by rounding alone


def totoro(
    edge_index: Tensor, num_nodes: int, nodes: Tensor, labels: Tensor, restart: float = RESTART
) -> Tensor:
    """How far each labelled node's influence overlaps that of the other classes. `labels[i]` is `nodes[i]`'s.

    T_v = sum_x P[v, x] sum_{c != y_v} mean_{i in L_c} P[i, x], with P as in `personalized_pagerank`.
    Returns (len(nodes),) float64.
    """
    check_length("labels", labels, len(nodes))
    ids = whole_numbers("nodes", nodes, 0, num_nodes)

    def overlap(shares: NDArray) -> NDArray:
        signal = np.zeros((num_nodes, shares.shape[1]))
        np.add.at(signal, ids, shares)
        return diffuse(simple_adjacency(edge_index, num_nodes), signal, restart, power=2)[ids]

    return _conflict(overlap, labels)


def totoro_from_rows(rows: sp.csr_array, labels: Tensor) -> Tensor:
    """`totoro` from the labelled nodes' own (L, n) rows of P, such as those of `push_pagerank`."""
    check_length("labels", labels, rows.shape[0])
    return _conflict(lambda shares: rows @ (rows.T @ shares), labels)


def cosine_weights(conflict: Tensor, low: float = 0.5, high: float = 1.5) -> Tensor:
    """w = low + (high - low) (1 + cos(pi rank / (L - 1))) / 2: the least conflict gets the weight `high`.

    Tied nodes rank in the order given. A lone node gets the mean weight.
    """
    if not 0 <= low <= high:
        raise InputError(f"Weights need 0 <= low <= high, not low = {low} and high = {high}.")
    ascending, order = conflict.sort(stable=True)
    tie_group = torch.empty_like(order)
    tie_group[order] = (ascending.diff(prepend=ascending[:1]) > TIE * ascending.abs()).cumsum(0)
    rank = tie_group.argsort(stable=True).argsort().to(conflict.dtype)
    position = rank / (len(rank) - 1) if len(rank) > 1 else rank + 0.5
    return low + (high - low) * (1 + torch.cos(torch.pi * position)) / 2


def _conflict(overlap: Callable[[NDArray], NDArray], labels: Tensor) -> Tensor:
    """`overlap` multiplies an (L, C) matrix by the labelled nodes' block of P P^T."""
    classes = whole_numbers("labels", labels, 0)
    member = classes[:, None] == np.unique(classes)
    conflict = overlap(member / member.sum(axis=0)).sum(axis=1, where=~member)
    return torch.from_numpy(conflict.clip(min=0)).to(labels.device)
