"""A label-free embedding in the Poincare disk that puts the top of a graph's hierarchy near the origin."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import NDArray
from torch import Tensor

from graphimb.cache import cached_array
from graphimb.errors import InputError
from graphimb.geometry.adjacency import simple_adjacency
from graphimb.geometry.poincare_loss import loss_gradient
from graphimb.geometry.tree_layout import tree_layout

STEPS = 300
NEIGHBOURS, NEGATIVES = 4, 20  # drawn for each node in each step
LEARNING_RATE = 0.3
PULL = 0.2  # of the prior on the norms
INNER, OUTER = 3.0, 11.0  # the prior's range; geoopt keeps points within a norm of 12.2
SLOPE = 0.7


def poincare_embedding(edge_index: Tensor, num_nodes: int) -> Tensor:
    """(n, 2) float64 points in the unit disk, close where nodes are adjacent.

    Riemannian Adam minimises the loss of Nickel and Kiela (NeurIPS 2017), plus a prior that pulls each norm
    towards the node's place in a breadth-first hierarchy. See `poincare_loss`.
    """
    adjacency = simple_adjacency(edge_index, num_nodes)
    points = cached_array("poincare", (adjacency.indptr, adjacency.indices), lambda: _embed(adjacency))
    return torch.from_numpy(points).to(edge_index.device)


def poincare_norm(points: Tensor) -> Tensor:
    """The distance of each of the (n, d) `points` from the origin, 2 artanh |x|, in float64.

    It is rounded to 8 decimals, so that points on one circle tie.
    """
    length = points.double().norm(dim=-1)
    if not (length < 1).all():
        raise InputError(f"Points must lie inside the unit ball, but one has length {length.max()}.")
    return (2 * length.atanh()).round(decimals=8)


def _embed(adjacency: sp.csr_array) -> NDArray:
    if not adjacency.nnz:
        return np.zeros((adjacency.shape[0], 2))
    rng = np.random.default_rng(0)
    order = rng.permutation(adjacency.shape[0])  # ids often follow classes, so they must not break ties
    shuffled = adjacency[order][:, order].sorted_indices()
    angle, reach = tree_layout(shuffled)
    height = np.log(reach * (np.diff(shuffled.indptr) + 1))
    prior = INNER + (height.max() - height) * min(SLOPE, (OUTER - INNER) / height.max())
    with _repeatable_torch():
        points = _optimise(shuffled, angle, prior, rng)

    role = _roles(shuffled, prior, rng)
    length = np.linalg.norm(points, axis=1)
    shared_length = np.tanh(np.bincount(role, np.arctanh(length)) / np.bincount(role))[role]
    return (points * (shared_length / length)[:, None])[order.argsort()]


def _optimise(adjacency: sp.csr_array, angle: NDArray, prior: NDArray, rng: np.random.Generator) -> NDArray:
    with warnings.catch_warnings(action="ignore"):
        import geoopt

    # Points can only change their order round the circle while they are near the origin, so the prior grows.
    growth = np.linspace(0.1, 1.25, STEPS).clip(max=1)
    start = np.tanh(growth[0] * prior / 2)[:, None] * np.column_stack([np.cos(angle), np.sin(angle)])
    disk = geoopt.PoincareBall(c=torch.tensor(1.0, dtype=torch.float64))
    points = geoopt.ManifoldParameter(torch.from_numpy(start), manifold=disk)
    optimizer = geoopt.optim.RiemannianAdam([points], betas=(0.5, 0.99))
    for scale, decay in zip(growth, np.linspace(1, 0.1, STEPS), strict=True):
        draws = rng.random((len(prior), NEIGHBOURS + NEGATIVES))
        gradient = loss_gradient(
            points.numpy(force=True),
            adjacency.indptr,
            adjacency.indices,
            draws,
            NEIGHBOURS,
            scale * prior,
            PULL,
        )
        points.grad = torch.from_numpy(gradient)
        optimizer.param_groups[0]["lr"] = LEARNING_RATE * decay
        optimizer.step()
    return points.numpy(force=True)


def _roles(adjacency: sp.csr_array, prior: NDArray, rng: np.random.Generator) -> NDArray:
    """Numbers the groups of nodes that look alike for four hops around, by colour refinement.

    Only sampling noise would tell their norms apart, so they share one.
    """
    _, role = np.unique(prior.round(9), return_inverse=True)
    for _ in range(4):
        own, seen = rng.integers(2**62, size=(2, len(role)), dtype=np.uint64)
        _, role = np.unique(own[role] + adjacency @ seen[role], return_inverse=True)
    return role


@contextmanager
def _repeatable_torch() -> Iterator[None]:
    """One thread and no fused kernels: training would magnify the last bits that either changes."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        with torch.jit.optimized_execution(False):
            yield
    finally:
        torch.set_num_threads(threads)
