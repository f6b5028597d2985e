"""Node features, which are kept in the form that multiplies fastest."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, cast

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import NDArray
from torch import Tensor

from graphimb.data.graph import FeatureMatrix, to_dense
from graphimb.nn.ops.dense import dense_product
from graphimb.nn.ops.sparse import SparseMatrix
from graphimb.nn.subgraph.columns import quantiles_of, tabular_columns, with_normal_scores

SPARSE_COST = 4  # an entry of a sparse factor takes about as long as this many of a dense one

FeatureNorm = Literal["none", "l1", "l2", "standard", "quantile"]
ColumnStatistics = dict[str, NDArray]


def normalise(
    matrix: FeatureMatrix, norm: FeatureNorm, statistics: ColumnStatistics | None = None
) -> FeatureMatrix:
    """Scale rows to length 1 (`l1`, `l2`), or columns to variance 1 (`standard`; centred if dense).

    `quantile` maps each of the `tabular_columns` to a normal distribution, and keeps the other columns.
    With the `column_statistics` of another matrix, the columns are changed exactly as they were there.
    """
    if norm == "none":
        return matrix
    statistics = statistics or column_statistics(matrix, norm)
    if norm == "quantile":
        return with_normal_scores(matrix, statistics["columns"], statistics["quantiles"])
    from sklearn import preprocessing  # slow to import

    if norm != "standard":
        return preprocessing.normalize(matrix, norm)
    scaler = preprocessing.StandardScaler(with_mean="mean" in statistics)
    scaler.mean_, scaler.scale_ = statistics.get("mean"), statistics["scale"]
    return scaler.transform(to_dense(matrix) if scaler.with_mean else matrix)


def column_statistics(matrix: FeatureMatrix, norm: FeatureNorm) -> ColumnStatistics:
    """What `normalise` learns from the columns. A saved model keeps it."""
    if norm == "quantile":
        return {"columns": (places := tabular_columns(matrix)), "quantiles": quantiles_of(matrix, places)}
    if norm != "standard":
        return {}
    from sklearn.preprocessing import StandardScaler  # slow to import

    scaler = StandardScaler(with_mean=not sp.issparse(matrix)).fit(matrix)
    return {"scale": scaler.scale_} | ({"mean": scaler.mean_} if scaler.with_mean else {})


class Features:
    """Rows of features. Training never changes them, so everything derived from them is computed once."""

    gradient: FeatureGradient | None = None
    _dropouts = 0

    def __init__(self, matrix: FeatureMatrix, device: torch.device) -> None:
        self.matrix = matrix
        self.device = device
        self._heads: dict[int, Features] = {}
        self._aggregates: dict[SparseMatrix, Features | None] = {}

    @property
    def cost(self) -> int:
        """The cost of a product with one column of weights, in dense multiplications."""
        return min(SPARSE_COST * self.matrix.size, self.matrix.shape[0] * self.matrix.shape[1])

    @cached_property
    def operand(self) -> Tensor | SparseMatrix:
        """The rows on the device. They are sparse or dense, whichever multiplies faster."""
        if isinstance(self.matrix, np.ndarray):
            return torch.from_numpy(self.matrix).to(self.device)
        if self.cost == SPARSE_COST * self.matrix.size:
            return self._sparse
        return torch.from_numpy(self.matrix.toarray()).to(self.device)

    def operand_for_dropout(self, rate: float) -> Tensor | SparseMatrix:
        """Like `operand`. Dropout makes a sparse product cheaper, and a dense one 50% more expensive."""
        self._dropouts += 1
        if self._dropouts == 1 and isinstance(self.matrix, np.ndarray):
            return self.operand  # converting does not pay for rows that are used in only one step
        rows, columns = self.matrix.shape
        return (
            self._sparse if SPARSE_COST * (1 - rate) * self._entries < 1.5 * rows * columns else self.operand
        )

    @cached_property
    def _entries(self) -> int:
        return int(np.count_nonzero(self.matrix)) if isinstance(self.matrix, np.ndarray) else self.matrix.size

    @cached_property
    def _sparse(self) -> SparseMatrix:
        return SparseMatrix.from_scipy(sp.csr_array(self.matrix), self.device)

    @cached_property
    def _transposed(self) -> Tensor | None:
        return self.operand.T.contiguous() if isinstance(self.operand, Tensor) else None

    def rows(self, nodes: NDArray) -> FeatureMatrix:
        return self.matrix[nodes]

    def take(self, nodes: NDArray) -> Features:
        return Features(self.rows(nodes), self.device)

    def head(self, count: int) -> Features:
        if count not in self._heads:
            self._heads[count] = Features(self.matrix[:count], self.device)
        return self._heads[count]

    def aggregated(self, operator: SparseMatrix) -> Features | None:
        """`operator @ self`, or None if that product is so dense that it is cheaper to aggregate last."""
        if operator not in self._aggregates:
            self._aggregates[operator] = self._aggregate(operator)
        return self._aggregates[operator]

    def _aggregate(self, operator: SparseMatrix) -> Features | None:
        if isinstance(self.matrix, np.ndarray):
            return Features((operator @ cast(Tensor, self.operand)).cpu().numpy(), self.device)
        weights = operator.to_scipy()
        most_entries = np.diff(self.matrix.indptr)[weights.indices].sum()
        cost = min(SPARSE_COST * most_entries, weights.shape[0] * self.matrix.shape[1])
        if cost > 1.5 * (self.cost + SPARSE_COST * weights.nnz):  # shared words make the real count lower
            return None
        return Features(weights @ self.matrix, self.device)

    def __matmul__(self, weight: Tensor) -> Tensor:
        if isinstance(self.operand, SparseMatrix):
            return self.operand @ weight
        return dense_product(self.operand, weight, self._transposed if torch.is_grad_enabled() else None)


class Extended(Features):
    """The rows of `base`, which are not copied, followed by those of nodes added for one epoch."""

    _base: Features
    _added: FeatureMatrix

    def __init__(self, base: Features, added: FeatureMatrix) -> None:
        self.device, self.gradient = base.device, base.gradient
        self._heads, self._aggregates = {}, {}
        if isinstance(base, Extended):
            self._base, self._added = base._base, _stack(base._added, added)
        else:
            self._base, self._added = base, added

    @cached_property
    def matrix(self) -> FeatureMatrix:  # type: ignore[override]
        return _stack(self._base.matrix, self._added)

    def rows(self, nodes: NDArray) -> FeatureMatrix:
        first_added = self._base.matrix.shape[0]
        is_added = nodes >= first_added
        if isinstance(self._base.matrix, np.ndarray):
            rows = self._base.matrix.take(nodes, axis=0, mode="clip")
            rows[is_added] = _stack(rows[:0], self._added)[nodes[is_added] - first_added]
            return rows
        own = nodes[~is_added]
        places = np.where(is_added, nodes - first_added + len(own), np.cumsum(~is_added) - 1)
        return _stack(self._base.rows(own), self._added)[places]


def _stack(upper: FeatureMatrix, lower: FeatureMatrix) -> FeatureMatrix:
    """The result is dense or sparse, as `upper` is."""
    if isinstance(upper, np.ndarray):
        return np.vstack([upper, lower], dtype=np.float32)
    return sp.vstack([upper, sp.csr_array(lower)], dtype=np.float32)


@dataclass(frozen=True, eq=False)
class FeatureGradient:
    """Receives the gradient of the loss with respect to the features of some nodes, after input dropout.

    Autograd would compute a dense gradient for the whole receptive field. This computes only these rows.

    Attributes:
        nodes: (k,) sorted node ids.
        values: (k, f). Each backward pass adds to it.
    """

    nodes: NDArray[np.int64]
    values: Tensor
