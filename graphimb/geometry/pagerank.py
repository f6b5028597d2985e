"""Personalised PageRank, applied to signals without building its n x n matrix."""

import math

import numpy as np
import scipy.sparse as sp
import torch
from numpy.polynomial import Chebyshev
from numpy.typing import NDArray
from torch import Tensor

from graphimb.geometry.adjacency import simple_adjacency
from graphimb.geometry.arguments import check_length, check_restart, integer_vector

RESTART = 0.15
TOLERANCE = 1e-13


def personalized_pagerank(
    edge_index: Tensor, num_nodes: int, signal: Tensor, restart: float = RESTART
) -> Tensor:
    """Multiply a signal by the personalised PageRank matrix P, without building P.

    The matrix is `P = a (I - (1 - a) S)^-1`, where `a` is `restart` and `S = D^-1/2 (A + I) D^-1/2`
    (Gasteiger et al., ICLR 2019).

    Args:
        edge_index: The edges, of shape `(2, m)`. They are treated as undirected.
        num_nodes: The number of nodes, n.
        signal: The values to propagate, of shape `(n,)` or `(n, C)`.
        restart: The restart probability of the random walk, from 0.0001 to 1.

    Returns:
        `P @ signal`, as float64 with the shape of `signal`. It has no gradient.

    Example:
        ```python
        import torch
        from graphimb.geometry import personalized_pagerank

        one_edge = torch.tensor([[0], [1]])
        scores = personalized_pagerank(one_edge, 2, torch.tensor([1.0, 0.0]), restart=0.5)
        assert torch.allclose(scores.float(), torch.tensor([0.75, 0.25]))
        ```
    """
    check_length("signal", signal, num_nodes)
    spread = diffuse(simple_adjacency(edge_index, num_nodes), signal.double().numpy(force=True), restart)
    return torch.from_numpy(spread).to(signal.device)


def label_propagation(
    edge_index: Tensor, num_nodes: int, nodes: Tensor, labels: Tensor, restart: float = RESTART
) -> Tensor:
    """Propagate the labels of some nodes to all nodes (Zhou et al., NeurIPS 2003).

    The result is `P Y` with each row scaled to sum to 1. `P` is the matrix of `personalized_pagerank`, and
    `Y` holds the one-hot labels.

    Args:
        edge_index: The edges, of shape `(2, m)`. They are treated as undirected.
        num_nodes: The number of nodes, n.
        nodes: The ids of the labelled nodes, of shape `(L,)`.
        labels: The class of each of these nodes, of shape `(L,)`.
        restart: The restart probability of the random walk, from 0.0001 to 1.

    Returns:
        Class probabilities, as float64 of shape `(n, C)`, where C is the largest label plus 1. A row is 0 if
        no label reaches the node.

    Example:
        ```python
        import torch
        from graphimb.geometry import label_propagation

        path = torch.tensor([[0, 1, 2], [1, 2, 3]])
        scores = label_propagation(path, 4, nodes=torch.tensor([0, 3]), labels=torch.tensor([0, 1]))
        assert scores.argmax(1).tolist() == [0, 0, 1, 1]
        ```
    """
    check_length("labels", labels, len(nodes))
    ids, classes = integer_vector("nodes", nodes, 0, num_nodes), integer_vector("labels", labels, 0)
    shares = class_shares(simple_adjacency(edge_index, num_nodes), ids, classes, restart)
    return torch.from_numpy(shares).to(edge_index.device)


def class_shares(adjacency: sp.csr_array, nodes: NDArray, classes: NDArray, restart: float) -> NDArray:
    """Compute `label_propagation` from the adjacency matrix of a simple graph."""
    seeds = np.zeros((adjacency.shape[0], classes.max(initial=-1) + 1))
    seeds[nodes, classes] = 1
    scores = diffuse(adjacency, seeds, restart).clip(min=0)
    total = scores.sum(axis=1, keepdims=True)
    return np.divide(scores, total, out=scores, where=total > 0)


def diffuse(adjacency: sp.csr_array, signal: NDArray, restart: float, power: int = 1) -> NDArray:
    """Compute P^`power` @ `signal` with a Chebyshev series in S.

    The eigenvalues of S lie in [-1, 1] for every graph, so the number of terms is known in advance. It is 52
    at a restart probability of 0.15. Power iteration would need 185 steps for each power.
    """
    check_restart(restart)
    damping = 1 - restart
    if damping == 0 or not signal.size:
        return signal.copy()
    degree = math.ceil(-math.log(TOLERANCE) / math.acosh(1 / damping))
    coefficients = Chebyshev.interpolate(lambda x: (restart / (1 - damping * x)) ** power, degree).coef

    twice_s = _normalized(adjacency)
    twice_s.data *= 2
    previous, term = signal, twice_s @ signal / 2
    total = coefficients[0] * previous + coefficients[1] * term
    for coefficient in coefficients[2:]:
        following = twice_s @ term
        following -= previous
        previous, term = term, following
        total += coefficient * term
    return total


def with_self_loops(adjacency: sp.csr_array) -> sp.csr_array:
    """Return A + I. Like A, the result is boolean and has sorted indices."""
    return adjacency + sp.eye_array(adjacency.shape[0], dtype=bool, format="csr")


def _normalized(adjacency: sp.csr_array) -> sp.csr_array:
    looped = with_self_loops(adjacency)
    degree = np.diff(looped.indptr)
    scale = degree**-0.5
    looped.data = np.repeat(scale, degree)
    looped.data *= scale[looped.indices]
    return looped
