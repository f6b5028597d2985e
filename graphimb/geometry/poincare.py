"""An embedding in the Poincare disk that puts the top of the hierarchy near the origin. It uses no labels."""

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
NEIGHBOURS, NEGATIVES = 4, 20  # the numbers of nodes that are sampled for each node in each step
LEARNING_RATE = 0.3
PRIOR_WEIGHT = 0.2  # the weight of the prior on the norms
MIN_PRIOR, MAX_PRIOR = 3.0, 11.0  # The range of the prior. geoopt limits the norm to 12.2.
MAX_PRIOR_SLOPE = 0.7


def poincare_embedding(edge_index: Tensor, num_nodes: int) -> Tensor:
    """Embed the nodes in the Poincaré disk, with the top of the hierarchy near the origin.

    Adjacent nodes lie close to each other. Riemannian Adam minimises the loss of Nickel and Kiela (NeurIPS
    2017), plus a prior term that moves the norm of each node towards its level in a breadth-first hierarchy.
    The result is deterministic, and is cached on disk.

    Args:
        edge_index: The edges, of shape `(2, m)`. They are treated as undirected.
        num_nodes: The number of nodes, n.

    Returns:
        Points in the unit disk, as float64 of shape `(n, 2)`.

    Example:
        ```python
        import torch
        from graphimb.geometry import poincare_embedding, poincare_norm

        star = torch.tensor([[0, 0, 0, 0], [1, 2, 3, 4]])
        points = poincare_embedding(star, 5)
        assert poincare_norm(points).argmin() == 0  # the hub is nearest to the origin
        ```
    """
    adjacency = simple_adjacency(edge_index, num_nodes)
    points = cached_array("poincare", (adjacency.indptr, adjacency.indices), lambda: _embed(adjacency))
    return torch.from_numpy(points).to(edge_index.device)


def poincare_norm(points: Tensor) -> Tensor:
    """Compute the hyperbolic distance of each point from the origin, `2 artanh |x|`.

    Args:
        points: Points inside the unit ball, of shape `(n, d)`.

    Returns:
        The distances, as float64 of shape `(n,)`. They are rounded to 8 decimals, so that points on the same
        circle get equal values.

    Example:
        ```python
        import torch
        from graphimb.geometry import poincare_norm

        norms = poincare_norm(torch.tensor([[0.0, 0.0], [0.5, 0.0]]))  # 0 and log(3)
        ```
    """
    length = points.double().norm(dim=-1)
    if not (length < 1).all():
        raise InputError(f"Points must lie inside the unit ball, but one has length {length.max()}.")
    return (2 * length.atanh()).round(decimals=8)


def _embed(adjacency: sp.csr_array) -> NDArray:
    if not adjacency.nnz:
        return np.zeros((adjacency.shape[0], 2))
    rng = np.random.default_rng(0)
    # Node ids are often sorted by class, so they must not decide ties.
    order = rng.permutation(adjacency.shape[0])
    shuffled = adjacency[order][:, order].sorted_indices()
    angle, reach = tree_layout(shuffled)
    height = np.log(reach * (np.diff(shuffled.indptr) + 1))
    prior = MIN_PRIOR + (height.max() - height) * min(MAX_PRIOR_SLOPE, (MAX_PRIOR - MIN_PRIOR) / height.max())
    with _repeatable_torch():
        points = _optimise(shuffled, angle, prior, rng)

    role = _roles(shuffled, prior, rng)
    length = np.linalg.norm(points, axis=1)
    shared_length = np.tanh(np.bincount(role, np.arctanh(length)) / np.bincount(role))[role]
    return (points * (shared_length / length)[:, None])[order.argsort()]


def _optimise(adjacency: sp.csr_array, angle: NDArray, prior: NDArray, rng: np.random.Generator) -> NDArray:
    with warnings.catch_warnings(action="ignore"):
        import geoopt

    # Points can change their order around the circle only while they are near the origin. So the prior starts
    # small and grows.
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
            PRIOR_WEIGHT,
        )
        points.grad = torch.from_numpy(gradient)
        optimizer.param_groups[0]["lr"] = LEARNING_RATE * decay
        optimizer.step()
    return points.numpy(force=True)


def _roles(adjacency: sp.csr_array, prior: NDArray, rng: np.random.Generator) -> NDArray:
    """Group the nodes whose neighbourhoods are the same up to four hops, using colour refinement.

    The norms within a group differ only by sampling noise, so the caller gives them the same norm.
    """
    _, role = np.unique(prior.round(9), return_inverse=True)
    for _ in range(4):
        own, seen = rng.integers(2**62, size=(2, len(role)), dtype=np.uint64)
        _, role = np.unique(own[role] + adjacency @ seen[role], return_inverse=True)
    return role


@contextmanager
def _repeatable_torch() -> Iterator[None]:
    """Use one thread and no fused kernels. Both affect rounding, and training would amplify the effect."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        with torch.jit.optimized_execution(False):
            yield
    finally:
        torch.set_num_threads(threads)
