"""A layer's input, and the cheapest exact way to multiply it by weights."""

from __future__ import annotations

from functools import cached_property
from typing import Literal

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import NDArray
from torch import Tensor

from graphimb.data.graph import FeatureMatrix
from graphimb.nn.dense import dense_product
from graphimb.nn.dropout import dropout
from graphimb.nn.sparse import SparseMatrix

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
            return SparseMatrix.from_scipy(self.matrix, self.device)
        return torch.from_numpy(self.matrix.toarray()).to(self.device)

    @cached_property
    def _transposed(self) -> Tensor | None:
        return self.operand.T.contiguous() if isinstance(self.operand, Tensor) else None

    def take(self, nodes: NDArray) -> Features:
        return Features(self.matrix[nodes], self.device)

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
            return Features((operator @ self.operand).cpu().numpy(), self.device)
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


Input = Tensor | SparseMatrix | Features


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
    if isinstance(x, Features):
        x = x.operand
    return dropout(x, rate) if isinstance(x, Tensor) else SparseMatrix(x.pattern, dropout(x.values, rate))


def convolve(operator: SparseMatrix, x: Input, weight: Tensor) -> Tensor:
    """`operator @ x @ weight`, in the cheapest order."""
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
