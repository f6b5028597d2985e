"""Exact nearest neighbours. The rows are processed in blocks, so memory is linear in the number of points."""

from typing import Literal, NamedTuple

import scipy.sparse as sp
import torch
import torch.nn.functional as F
from numpy.typing import NDArray
from torch import Tensor

from graphimb.errors import InputError

BLOCK_ENTRIES = 2**22


class Neighbours(NamedTuple):
    """The (n, k) ids of the neighbours, nearest first, and their cosine similarities or distances."""

    ids: Tensor
    values: Tensor


@torch.no_grad()
def nearest_neighbours(
    points: Tensor | NDArray | sp.csr_array, k: int, metric: Literal["euclidean", "cosine"] = "euclidean"
) -> Neighbours:
    """Find the exact `k` nearest neighbours of each point.

    The first neighbour of a point is always the point itself. The time is O(n² f), and the memory is linear
    in n. The result has no gradient.

    Args:
        points: The points, of shape `(n, f)`. They may be a tensor on any device, a NumPy array or a SciPy
            sparse matrix.
        k: The number of neighbours. If `k` is larger than n, all n points are returned.
        metric: `"euclidean"` or `"cosine"`.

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
    count = len(squares)
    k, block = min(k, count), max(1, BLOCK_ENTRIES // max(count, 1))
    ids, scores = squares.new_empty(count, k, dtype=torch.int64), squares.new_empty(count, k)
    for start in range(0, count, block):
        span = slice(start, start + block)
        closeness = rows.products(span)
        if metric == "euclidean":
            closeness.sub_(squares, alpha=0.5)  # |x - y|² = |x|² - 2 (x.y - |y|² / 2)
        closeness.diagonal(start).fill_(torch.inf)
        scores[span], ids[span] = closeness.topk(k)
    if metric == "cosine":
        scores[:, :1] = squares[:, None]
        return Neighbours(ids, scores)
    return Neighbours(ids, (squares[:, None] - 2 * scores).clamp_(min=0).sqrt_())


class _DenseRows:
    def __init__(self, points: Tensor, metric: str) -> None:
        points = points if points.is_floating_point() else points.float()
        # Without centring, a large common offset would reduce the precision of the products.
        self.points = F.normalize(points) if metric == "cosine" else points - points.mean(0)
        self.squares = self.points.square().sum(1)

    def products(self, span: slice) -> Tensor:
        return self.points[span] @ self.points.T


class _SparseRows:
    def __init__(self, points: sp.csr_array, metric: str) -> None:
        self.points = sp.csr_array(points, dtype="float32")
        if metric == "cosine":
            norms = self.points.power(2).sum(1) ** 0.5
            self.points = sp.diags_array(1 / norms.clip(min=1e-12)) @ self.points
        self.columns = self.points.T.tocsr()
        self.squares = torch.from_numpy(self.points.power(2).sum(1))

    def products(self, span: slice) -> Tensor:
        return torch.from_numpy((self.points[span] @ self.columns).toarray())
