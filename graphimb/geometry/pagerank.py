"""Personalised PageRank as an operator on signals, without its n x n matrix."""

import math

import numpy as np
import scipy.sparse as sp
import torch
from numpy.polynomial import Chebyshev
from numpy.typing import NDArray
from torch import Tensor

from graphimb.geometry.adjacency import simple_adjacency
from graphimb.geometry.arguments import check_length, check_restart, whole_numbers

RESTART = 0.15
TOLERANCE = 1e-13


def personalized_pagerank(
    edge_index: Tensor, num_nodes: int, signal: Tensor, restart: float = RESTART
) -> Tensor:
    """P @ `signal` in float64, for a `signal` of shape (n,) or (n, C). No gradient flows through it.

    P = a (I - (1 - a) S)^-1 with a = `restart` and S = D^-1/2 (A + I) D^-1/2 (Gasteiger et al., ICLR 2019).
    """
    check_length("signal", signal, num_nodes)
    spread = diffuse(simple_adjacency(edge_index, num_nodes), signal.double().numpy(force=True), restart)
    return torch.from_numpy(spread).to(signal.device)


def label_propagation(
    edge_index: Tensor, num_nodes: int, nodes: Tensor, labels: Tensor, restart: float = RESTART
) -> Tensor:
    """(n, C) class shares of P Y, where Y is one-hot at the labelled `nodes` (Zhou et al., NeurIPS 2003).

    A row sums to 1, or is 0 where no label reaches the node.
    """
    check_length("labels", labels, len(nodes))
    ids, classes = whole_numbers("nodes", nodes, 0, num_nodes), whole_numbers("labels", labels, 0)
    shares = class_shares(simple_adjacency(edge_index, num_nodes), ids, classes, restart)
    return torch.from_numpy(shares).to(edge_index.device)


def class_shares(adjacency: sp.csr_array, nodes: NDArray, classes: NDArray, restart: float) -> NDArray:
    """`label_propagation` on a simple adjacency."""
    seeds = np.zeros((adjacency.shape[0], classes.max(initial=-1) + 1))
    seeds[nodes, classes] = 1
    scores = diffuse(adjacency, seeds, restart).clip(min=0)
    total = scores.sum(axis=1, keepdims=True)
    return np.divide(scores, total, out=scores, where=total > 0)


def diffuse(adjacency: sp.csr_array, signal: NDArray, restart: float, power: int = 1) -> NDArray:
    """P^`power` @ `signal`, as a Chebyshev series in S.

    The spectrum of S lies in [-1, 1] on every graph, so the number of terms is known beforehand: 52 at a
    restart of 0.15, where power iteration would take 185 steps for each power.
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
    """A + I, as sorted and boolean as A."""
    return adjacency + sp.eye_array(adjacency.shape[0], dtype=bool, format="csr")


def _normalized(adjacency: sp.csr_array) -> sp.csr_array:
    looped = with_self_loops(adjacency)
    degree = np.diff(looped.indptr)
    scale = degree**-0.5
    looped.data = np.repeat(scale, degree)
    looped.data *= scale[looped.indices]
    return looped
