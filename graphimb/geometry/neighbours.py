"""Nearest neighbours, exact or from a search graph. The memory is linear in the number of points."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np
import scipy.sparse as sp
import torch
import torch.nn.functional as F
from numpy.typing import NDArray
from torch import Tensor

from graphimb.errors import InputError

BLOCK_ENTRIES = 2**22
MOST_FOR_EXACT = 20_000  # With more points, the approximate search is faster.
MANY_COLUMNS = 256  # With this many dense columns, it is faster from half as many points on.
MOST_DENSE_ENTRIES = 10**9  # The approximate search stores sparse points densely.

Points: TypeAlias = Tensor | NDArray | sp.csr_array
Metric = Literal["euclidean", "cosine"]


class Neighbours(NamedTuple):
    """The (n, k) ids of the neighbours, nearest first, and their cosine similarities or distances."""

    ids: Tensor
    values: Tensor


@torch.no_grad()
def nearest_neighbours(
    points: Points, k: int, metric: Metric = "euclidean", exact: bool = True
) -> Neighbours:
    """Find the `k` nearest neighbours of each point.

    The first neighbour of a point is always the point itself. The exact search takes the time O(n² f), and
    the approximate search about O(n log n f). The memory is linear in n. The result has no gradient.

    Args:
        points: The points, of shape `(n, f)`. They may be a tensor on any device, a NumPy array or a SciPy
            sparse matrix.
        k: The number of neighbours. If `k` is larger than n, all n points are returned.
        metric: `"euclidean"` or `"cosine"`.
        exact: If it is false, the search is approximate where that is faster, which is from 10,000 to 20,000
            points on. A few neighbours are then not the nearest ones. The result is repeatable.

    Returns:
        A named tuple of `ids` and `values`, both of shape `(n, k)` and with the nearest neighbour first. The
        values are Euclidean distances or cosine similarities.

    Example:
        ```python
        import torch
        from graphimb.geometry import nearest_neighbours

        ids, distances = nearest_neighbours(torch.tensor([[0.0], [1.0], [5.0]]), k=2)
        assert ids.tolist() == [[0, 1], [1, 0], [2, 1]]
        ```
    """
    if k < 1 or metric not in ("euclidean", "cosine"):
        raise InputError(
            f"Nearest neighbours need k >= 1 and the metric euclidean or cosine, not {k} and {metric}."
        )
    rows = _SparseRows(points, metric) if sp.issparse(points) else _DenseRows(torch.as_tensor(points), metric)
    squares = rows.squares
    everyone, k = torch.arange(len(squares), device=squares.device), min(k, len(squares))
    if not exact and approximation_pays(points):
        ids, scores = _approximate(rows, k, metric)
    else:
        ids, scores = _exact(rows, everyone, k, metric)
    if metric == "cosine":
        scores[:, :1] = squares[:, None]
        return Neighbours(ids, scores)
    return Neighbours(ids, (squares[:, None] - 2 * scores).clamp_(min=0).sqrt_())


def approximation_pays(points: Points) -> bool:
    """A GPU is fast enough for the exact search, and so are sparse products if there are many columns."""
    count, width = points.shape
    if sp.issparse(points):
        return count > MOST_FOR_EXACT + 10 * width and count * width <= MOST_DENSE_ENTRIES
    most = MOST_FOR_EXACT // 2 if width >= MANY_COLUMNS else MOST_FOR_EXACT
    return count > most and (not isinstance(points, Tensor) or points.is_cpu)


def _exact(rows: "_DenseRows | _SparseRows", queries: Tensor, k: int, metric: Metric) -> Neighbours:
    """The values are products for the cosine, and otherwise x.y - |y|² / 2 = (|x|² - |x - y|²) / 2."""
    squares = rows.squares
    ids, scores = queries.new_empty(len(queries), k), squares.new_empty(len(queries), k)
    for span in _blocks(len(queries), len(squares)):
        closeness = rows.products(queries[span])
        if metric == "euclidean":
            closeness.sub_(squares, alpha=0.5)
        scores[span], ids[span] = closeness.scatter_(1, queries[span, None], torch.inf).topk(k)
    return Neighbours(ids, scores)


def _approximate(rows: "_DenseRows | _SparseRows", k: int, metric: Metric) -> Neighbours:
    """Take candidates from an HNSW graph (Malkov and Yashunin, 2020), and rank them as `_exact` does."""
    from usearch.index import Index

    points, squares = rows.dense(), rows.squares
    (count, width), wanted = points.shape, min(k + k // 2 + 1, len(points))
    vectors = _directions(points) if metric == "cosine" else points.float().contiguous().numpy()
    index = Index(
        ndim=width,
        metric="cos" if metric == "cosine" else "l2sq",
        dtype="i8" if metric == "cosine" else "f32",
        connectivity=16,
        expansion_add=48,
        expansion_search=max(32, wanted),
    )
    order = np.random.default_rng(0).permutation(count)  # sorted points would give a worse graph
    index.add(order, vectors[order], threads=1)  # several threads would give another graph each time
    found: Any = index.search(vectors, wanted, threads=torch.get_num_threads())
    incomplete, everyone = torch.from_numpy(found.counts < wanted), torch.arange(count)
    candidates = torch.from_numpy(found.keys.astype(np.int64)).masked_fill_(incomplete[:, None], 0)

    ids, scores = candidates.new_empty(count, k), squares.new_full((count, k), torch.inf)
    ids[:, 0] = everyone
    for span in _blocks(count, 8 * wanted * width):  # small enough for the processor's cache
        others = candidates[span]
        closeness = torch.linalg.vecdot(F.embedding(others, points), points[span, None])
        if metric == "euclidean":
            closeness.sub_(squares[others], alpha=0.5)
        best = closeness.masked_fill_(others == everyone[span, None], -torch.inf).topk(k - 1)
        scores[span, 1:], ids[span, 1:] = best.values, others.gather(1, best.indices)
    ids[incomplete], scores[incomplete] = _exact(rows, everyone[incomplete], k, metric)
    return Neighbours(ids, scores)


def _directions(points: Tensor) -> NDArray[np.int8]:
    """A cosine ignores the length, so each row can use the whole range of 8 bits."""
    scaled = points * (127 / points.abs().amax(1, keepdim=True).clamp_(min=1e-12))
    return scaled.round_().to(torch.int8).contiguous().numpy()


def _blocks(count: int, entries_per_row: int) -> Iterator[slice]:
    size = max(1, BLOCK_ENTRIES // max(entries_per_row, 1))
    return (slice(start, start + size) for start in range(0, count, size))


class _DenseRows:
    def __init__(self, points: Tensor, metric: str) -> None:
        points = points if points.is_floating_point() else points.float()
        # Without centring, a large common offset would reduce the precision of the products.
        self.points = F.normalize(points) if metric == "cosine" else points - points.mean(0)
        self.squares = self.points.square().sum(1)

    def products(self, queries: Tensor) -> Tensor:
        return self.points[queries] @ self.points.T

    def dense(self) -> Tensor:
        return self.points


class _SparseRows:
    def __init__(self, points: sp.csr_array, metric: str) -> None:
        self.points = sp.csr_array(points, dtype="float32")
        if metric == "cosine":
            norms = self.points.power(2).sum(1) ** 0.5
            self.points = sp.diags_array(1 / norms.clip(min=1e-12)) @ self.points
        self.columns = self.points.T.tocsr()
        self.squares = torch.from_numpy(self.points.power(2).sum(1))

    def products(self, queries: Tensor) -> Tensor:
        return torch.from_numpy((self.points[queries.numpy()] @ self.columns).toarray())

    def dense(self) -> Tensor:
        return torch.from_numpy(self.points.toarray())
