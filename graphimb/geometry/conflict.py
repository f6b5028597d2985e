"""Totoro conflict scores, and the node weights that ReNode derives from them (Chen et al., NeurIPS 2021)."""

from collections.abc import Callable

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import NDArray
from torch import Tensor

from graphimb.errors import InputError
from graphimb.geometry.adjacency import simple_adjacency
from graphimb.geometry.arguments import check_length, integer_vector
from graphimb.geometry.pagerank import RESTART, diffuse

TIE_TOLERANCE = 1e-10  # A smaller relative difference between two conflicts is only a rounding error.


def totoro(
    edge_index: Tensor, num_nodes: int, nodes: Tensor, labels: Tensor, restart: float = RESTART
) -> Tensor:
    """Compute how much the influence of each labelled node overlaps with that of the other classes.

    The conflict of node v is `T_v = sum_x P[v, x] sum_{c != y_v} mean_{i in class c} P[i, x]`, where `P` is
    the matrix of `personalized_pagerank` (Chen et al., NeurIPS 2021).

    Args:
        edge_index: The edges, of shape `(2, m)`.
        num_nodes: The number of nodes.
        nodes: The ids of the labelled nodes, of shape `(L,)`.
        labels: The class of each of these nodes, of shape `(L,)`.
        restart: The restart probability of the random walk, from 0.0001 to 1.

    Returns:
        The conflict of each labelled node, as float64 of shape `(L,)`.

    Example:
        ```python
        import torch
        from graphimb.geometry import totoro

        path = torch.tensor([[0, 1, 2, 3], [1, 2, 3, 4]])
        conflict = totoro(path, 5, nodes=torch.tensor([0, 3, 4]), labels=torch.tensor([0, 1, 1]))
        assert conflict[1] > conflict[2]  # node 3 is nearer to the other class than node 4 is
        ```
    """
    check_length("labels", labels, len(nodes))
    ids = integer_vector("nodes", nodes, 0, num_nodes)

    def overlap(shares: NDArray) -> NDArray:
        signal = np.zeros((num_nodes, shares.shape[1]))
        np.add.at(signal, ids, shares)
        return diffuse(simple_adjacency(edge_index, num_nodes), signal, restart, power=2)[ids]

    return _conflict(overlap, labels)


def totoro_from_rows(rows: sp.csr_array, labels: Tensor) -> Tensor:
    """Compute the `totoro` conflict from given rows of the PageRank matrix.

    Use this function with `push_pagerank` if the graph is very large.

    Args:
        rows: The PageRank rows of the labelled nodes, of shape `(L, n)`.
        labels: The class of each labelled node, of shape `(L,)`.

    Returns:
        The conflict of each labelled node, as float64 of shape `(L,)`.

    Example:
        ```python
        import torch
        from graphimb.geometry import push_pagerank, totoro, totoro_from_rows

        path = torch.tensor([[0, 1, 2, 3], [1, 2, 3, 4]])
        nodes, labels = torch.tensor([0, 3, 4]), torch.tensor([0, 1, 1])
        conflict = totoro_from_rows(push_pagerank(path, 5, nodes), labels)
        assert torch.allclose(conflict, totoro(path, 5, nodes, labels), atol=1e-3)
        ```
    """
    check_length("labels", labels, rows.shape[0])
    return _conflict(lambda shares: rows @ (rows.T @ shares), labels)


def cosine_weights(conflict: Tensor, low: float = 0.5, high: float = 1.5) -> Tensor:
    """Convert conflict scores to the loss weights of ReNode.

    The weight is `low + (high - low) (1 + cos(pi rank / (L - 1))) / 2`, where the node with the least
    conflict has rank 0. Tied nodes are ranked in their given order. If there is only one node, it gets the
    mean of `low` and `high`.

    Args:
        conflict: The conflict of each labelled node, of shape `(L,)`.
        low: The weight of the node with the most conflict. It must be at least 0.
        high: The weight of the node with the least conflict. It must be at least `low`.

    Returns:
        The weights, of shape `(L,)`.

    Example:
        ```python
        import torch
        from graphimb.geometry import cosine_weights

        weights = cosine_weights(torch.tensor([0.9, 0.1, 0.2]))
        assert torch.allclose(weights, torch.tensor([0.5, 1.5, 1.0]))
        ```
    """
    if not 0 <= low <= high:
        raise InputError(f"The weights must satisfy 0 <= low <= high, but low = {low} and high = {high}.")
    ascending, order = conflict.sort(stable=True)
    tie_group = torch.empty_like(order)
    tie_group[order] = (ascending.diff(prepend=ascending[:1]) > TIE_TOLERANCE * ascending.abs()).cumsum(0)
    rank = tie_group.argsort(stable=True).argsort().to(conflict.dtype)
    position = rank / (len(rank) - 1) if len(rank) > 1 else rank + 0.5
    return low + (high - low) * (1 + torch.cos(torch.pi * position)) / 2


def _conflict(overlap: Callable[[NDArray], NDArray], labels: Tensor) -> Tensor:
    """Compute the conflicts. `overlap` multiplies an (L, C) matrix by the labelled block of P P^T."""
    classes = integer_vector("labels", labels, 0)
    member = classes[:, None] == np.unique(classes)
    conflict = overlap(member / member.sum(axis=0)).sum(axis=1, where=~member)
    return torch.from_numpy(conflict.clip(min=0)).to(labels.device)
