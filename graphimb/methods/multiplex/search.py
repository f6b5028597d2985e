"""Nearest neighbours by inner product. The search is exact on small graphs, and O(n log n) on large ones."""

from collections.abc import Iterator

import torch
from torch import Tensor

from graphimb.methods.multiplex.symmetric import neighbour_pairs, pair_products
from graphimb.nn.ops.dense import dense_product

LEAF_SIZE = 5000
TREES = 3


@torch.no_grad()
def find_neighbours(
    points: Tensor, k: int, known: Tensor | None = None, leaf_size: int = LEAF_SIZE
) -> Tensor:
    """For each row, return the ids of k other rows with large inner products, or all others if n <= k.

    With at most `leaf_size` rows, the result is exact. With more rows, the candidates are the `known`
    neighbours and the rows in the same leaf of a few random projection trees. So each call improves the
    result of the previous call.
    """
    if len(points) <= leaf_size:
        return _exact_neighbours(points, min(k, len(points) - 1))
    for _ in range(TREES):
        found = torch.empty(len(points), k, dtype=torch.int64)
        for leaf in _leaves(points, torch.arange(len(points)), leaf_size):
            found[leaf] = leaf[_exact_neighbours(points[leaf], k)]
        known = found if known is None else _best_candidates(points, torch.cat([known, found], 1), k)
    assert known is not None
    return known


def _exact_neighbours(points: Tensor, k: int) -> Tensor:
    return dense_product(points, points.T).fill_diagonal_(-torch.inf).topk(k, sorted=False).indices


def _leaves(points: Tensor, nodes: Tensor, leaf_size: int) -> Iterator[Tensor]:
    """Split the nodes in half along the line between two random nodes, until the parts are small enough."""
    if len(nodes) <= leaf_size:
        yield nodes
        return
    first, second = points[nodes[torch.randint(len(nodes), (2,))]]
    for half in nodes[(points[nodes] @ (first - second)).argsort(stable=True)].chunk(2):
        yield from _leaves(points, half, leaf_size)


def _best_candidates(points: Tensor, candidates: Tensor, k: int) -> Tensor:
    candidates = candidates.sort().values
    products = pair_products(neighbour_pairs(candidates), points, points, torch.ones(points.shape[1]))
    products = products.view(candidates.shape)
    products[:, 1:].masked_fill_(candidates.diff() == 0, -torch.inf)
    return candidates.gather(1, products.topk(k, sorted=False).indices)
