"""A layer's input, and the cheapest exact way to multiply it by weights."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, cast

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import NDArray
from torch import Tensor

from graphimb.data.graph import FeatureMatrix
from graphimb.nn.ops.dense import dense_product
from graphimb.nn.ops.dropout import dropout
from graphimb.nn.ops.sparse import SparseMatrix

SPARSE_COST = 4  # an entry of a sparse factor takes about as long as this many of a dense one

FeatureNorm = Literal["none", "l1", "l2", "standard"]


def normalise(matrix: FeatureMatrix, norm: FeatureNorm) -> FeatureMatrix:
    """Scale rows to length 1 (`l1`, `l2`), or columns to variance 1 (`standard`; centred if dense)."""
    if norm == "none":
        return matrix
    from sklearn import preprocessing  # slow to import

    if norm == "standard":
        return preprocessing.StandardScaler(with_mean=not sp.issparse(matrix)).fit_transform(matrix)
    return preprocessing.normalize(matrix, norm)


class Features:
    """Rows that training never changes, so whatever is derived from them is computed once."""

    probe: Probe | None = None
    _dropouts = 0

    def __init__(self, matrix: FeatureMatrix, device: torch.device) -> None:
        self.matrix = matrix
        self.device = device
        self._heads: dict[int, Features] = {}
        self._aggregates: dict[SparseMatrix, Features | None] = {}

    @property
    def cost(self) -> int:
        """Of a product with one column of weights."""
        return min(SPARSE_COST * self.matrix.size, self.matrix.shape[0] * self.matrix.shape[1])

    @cached_property
    def operand(self) -> Tensor | SparseMatrix:
        """On the device, sparse or dense, whichever multiplies faster."""
        if isinstance(self.matrix, np.ndarray):
            return torch.from_numpy(self.matrix).to(self.device)
        if self.cost == SPARSE_COST * self.matrix.size:
            return self._sparse
        return torch.from_numpy(self.matrix.toarray()).to(self.device)

    def operand_for_dropout(self, rate: float) -> Tensor | SparseMatrix:
        """Dropout makes a sparse product cheaper, and a dense one dearer by half."""
        self._dropouts += 1
        if self._dropouts == 1 and isinstance(self.matrix, np.ndarray):
            return self.operand  # rows that serve a single step would not repay converting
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
        """`operator @ self`, or None where that fills in so much that it is cheaper to aggregate last."""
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
    """`base`, which is not copied, and then the rows of nodes added for one epoch."""

    _base: Features
    _added: FeatureMatrix

    def __init__(self, base: Features, added: FeatureMatrix, probe: Probe | None = None) -> None:
        self.device, self.probe = base.device, probe or base.probe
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
    """Dense or sparse as `upper` is."""
    if isinstance(upper, np.ndarray):
        return np.vstack([upper, lower], dtype=np.float32)
    return sp.vstack([upper, sp.csr_array(lower)], dtype=np.float32)


@dataclass(frozen=True, eq=False)
class Probe:
    """Collects in `gradient` that of the loss in the features of sorted `nodes`, after input dropout."""

    nodes: NDArray[np.int64]
    gradient: Tensor

    def on(self, x: Features, nodes: NDArray[np.int64]) -> Probed:
        """`x` has a row for each of `nodes`."""
        rows = np.flatnonzero(np.isin(nodes, self.nodes))
        return Probed(x, rows, np.searchsorted(self.nodes, nodes[rows]), self.gradient)


@dataclass(frozen=True, eq=False)
class Probed:
    """An input whose products add the gradient in its `rows` to the `slots` of `gradient`, and no others."""

    x: Input
    rows: NDArray[np.int64]
    slots: NDArray[np.int64]
    gradient: Tensor

    def head(self, count: int) -> Probed:
        kept = self.rows < count
        return Probed(head(self.x, count), self.rows[kept], self.slots[kept], self.gradient)

    def __matmul__(self, weight: Tensor) -> Tensor:
        return self.watched(linear(self.x, weight), weight)

    def watched(self, product: Tensor, weight: Tensor, operator: SparseMatrix | None = None) -> Tensor:
        """`product` is `x @ weight`, or `operator` times that."""

        def collect(of_product: Tensor) -> None:
            if operator is not None:
                of_product = operator.transposed.head(self.rows.max(initial=0) + 1) @ of_product
            self.gradient[self.slots] += dense_product(of_product[self.rows], weight.T)

        if product.requires_grad:
            product.register_hook(collect)
        return product


Input = Tensor | SparseMatrix | Features | Probed


def linear(x: Input, weight: Tensor) -> Tensor:
    """`x @ weight`, with `weight` of shape (inputs, outputs)."""
    return dense_product(x, weight) if isinstance(x, Tensor) else x @ weight


def head(x: Input, count: int) -> Input:
    """The first `count` rows."""
    return x[:count] if isinstance(x, Tensor) else x.head(count)


def input_dropout(x: Input, rate: float) -> Input:
    """Dropout that leaves a sparse input sparse."""
    if rate == 0:
        return x
    if isinstance(x, Probed):
        return replace(x, x=input_dropout(x.x, rate))
    if isinstance(x, Features):
        x = x.operand_for_dropout(rate)
    if isinstance(x, Tensor):
        return dropout(x, rate)
    return SparseMatrix(x.pattern, dropout(x.values, rate)).without_zeros()


def convolve(operator: SparseMatrix, x: Input, weight: Tensor) -> Tensor:
    """`operator @ x @ weight`, in the cheapest order."""
    if isinstance(x, Probed):
        return x.watched(convolve(operator, x.x, weight), weight, operator)
    if isinstance(x, Features) and not operator.values.requires_grad:
        aggregated = x.aggregated(operator)
        if aggregated is not None:
            return aggregated @ weight
    if isinstance(x, Tensor):
        (inputs, outputs), pattern = weight.shape, operator.pattern
        aggregation = SPARSE_COST * len(pattern.columns)
        if inputs * (aggregation + pattern.num_rows * outputs) < outputs * (aggregation + len(x) * inputs):
            return dense_product(operator @ x, weight)
    return operator @ linear(x, weight)
