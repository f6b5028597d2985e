"""A layer's input, and the cheapest exact way to multiply it by weights."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

from graphimb.nn.ops.dense import dense_product
from graphimb.nn.ops.dropout import dropout
from graphimb.nn.ops.sparse import SparseMatrix
from graphimb.nn.subgraph.features import SPARSE_COST, FeatureGradient, Features


@dataclass(frozen=True, eq=False)
class RecordedInput:
    """An input whose products add the gradient of its `rows` to the rows `slots` of `gradient`."""

    x: Input
    rows: NDArray[np.int64]
    slots: NDArray[np.int64]
    gradient: Tensor

    @classmethod
    def of(cls, x: Features, nodes: NDArray[np.int64], wanted: FeatureGradient) -> RecordedInput:
        """`x` has a row for each of `nodes`."""
        rows = np.flatnonzero(np.isin(nodes, wanted.nodes))
        return cls(x, rows, np.searchsorted(wanted.nodes, nodes[rows]), wanted.values)

    def head(self, count: int) -> RecordedInput:
        kept = self.rows < count
        return RecordedInput(head(self.x, count), self.rows[kept], self.slots[kept], self.gradient)

    def __matmul__(self, weight: Tensor) -> Tensor:
        return self.recorded(linear(self.x, weight), weight)

    def recorded(self, product: Tensor, weight: Tensor, operator: SparseMatrix | None = None) -> Tensor:
        """Record the gradient through `product`, which is `x @ weight` or `operator @ x @ weight`."""

        def collect(of_product: Tensor) -> None:
            if operator is not None:
                of_product = operator.transposed.head(self.rows.max(initial=0) + 1) @ of_product
            self.gradient[self.slots] += dense_product(of_product[self.rows], weight.T)

        if product.requires_grad:
            product.register_hook(collect)
        return product


Input = Tensor | SparseMatrix | Features | RecordedInput


def linear(x: Input, weight: Tensor) -> Tensor:
    """`x @ weight`, where `weight` has the shape (inputs, outputs)."""
    return dense_product(x, weight) if isinstance(x, Tensor) else x @ weight


def head(x: Input, count: int) -> Input:
    """The first `count` rows."""
    return x[:count] if isinstance(x, Tensor) else x.head(count)


def input_dropout(x: Input, rate: float) -> Input:
    """Dropout that keeps a sparse input sparse."""
    if rate == 0:
        return x
    if isinstance(x, RecordedInput):
        return replace(x, x=input_dropout(x.x, rate))
    if isinstance(x, Features):
        x = x.operand_for_dropout(rate)
    if isinstance(x, Tensor):
        return dropout(x, rate)
    return SparseMatrix(x.pattern, dropout(x.values, rate)).without_zeros()


def convolve(operator: SparseMatrix, x: Input, weight: Tensor) -> Tensor:
    """`operator @ x @ weight`, computed in the cheapest order."""
    if isinstance(x, RecordedInput):
        return x.recorded(convolve(operator, x.x, weight), weight, operator)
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
