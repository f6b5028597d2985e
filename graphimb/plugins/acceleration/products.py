"""Products whose backward passes are differentiable too, because a plugin may use second derivatives."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from graphimb.jit import kernel
from graphimb.nn.ops.attention import attend
from graphimb.nn.ops.compiled import launch
from graphimb.nn.ops.dense import dense_product
from graphimb.nn.ops.sparse import Pattern, SparseMatrix, entry_products

MOST_DENSITY = 0.15  # up to this share of nonzero entries, a conversion and a sparse product are faster
LEAST_COLUMNS = 64


@dataclass(frozen=True, eq=False)
class Edges:
    """PyG's (2, m) `edge_index`, with the senders in the first row."""

    index: Tensor
    num_nodes: int

    @cached_property
    def degree(self) -> Tensor:
        return self.index[1].bincount(minlength=self.num_nodes)

    @cached_property
    def order(self) -> Tensor:
        return self.index[1].argsort(stable=True)

    @cached_property
    def pattern(self) -> Pattern:
        indptr = torch.cat([self.degree.new_zeros(1), self.degree.cumsum(0)])
        return Pattern(indptr.int(), self.index[0][self.order].int(), self.num_nodes, single_use=True)

    @cached_property
    def reversed(self) -> Edges:
        return Edges(self.index.flip(0), self.num_nodes)


class Aggregate(torch.autograd.Function):
    """Sums weights[e, h] x[sender, h] at each receiver. The shape of x is (nodes, heads, channels)."""

    @staticmethod
    def forward(ctx: Any, weights: Tensor, x: Tensor, edges: Edges) -> Tensor:
        ctx.edges = edges
        ctx.save_for_backward(weights, x if ctx.needs_input_grad[0] else None)
        ordered = weights.index_select(0, edges.order)
        if x.shape[1] == 1:
            return (SparseMatrix(edges.pattern, ordered.view(-1)) @ x.flatten(1)).view(x.shape).detach()
        return attend(edges.pattern, ordered, x.flatten(1)).view(x.shape).detach()

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, Tensor | None, None]:
        (weights, x), index = ctx.saved_tensors, ctx.edges.index
        of_weights = None
        if x is not None and torch.is_grad_enabled():
            of_weights = torch.linalg.vecdot(x[index[0]], gradient[index[1]])
        elif x is not None:
            ordered = entry_products(ctx.edges.pattern, gradient.flatten(1), x.flatten(1), x.shape[1])
            of_weights = torch.empty_like(ordered).index_copy_(0, ctx.edges.order, ordered)
        of_x = Aggregate.apply(weights, gradient, ctx.edges.reversed) if ctx.needs_input_grad[1] else None
        return of_weights, of_x, None


def product(x: Tensor, weight: Tensor) -> Tensor:
    """`x @ weight`. If `x` is mostly zeros and needs no gradient, the zeros are skipped."""
    if not x.requires_grad and x.shape[1] >= LEAST_COLUMNS and (matrix := _as_sparse(x)):
        return _SparseProduct.apply(weight, matrix, False)
    return _DenseProduct.apply(x, weight)


def _as_sparse(x: Tensor) -> SparseMatrix | None:
    """The conversion is repeated in each call, so a model may do anything to its features in between."""
    most = int(MOST_DENSITY * x.numel())
    indptr, columns = (torch.empty(size, dtype=torch.int32) for size in (len(x) + 1, most + x.shape[1]))
    launch(_compress, x, indptr, columns, values := x.new_empty(len(columns)))
    if (count := int(indptr[-1])) < 0:
        return None
    return SparseMatrix(Pattern(indptr, columns[:count], x.shape[1], single_use=True), values[:count])


class _SparseProduct(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, dense: Tensor, matrix: SparseMatrix, transposed: bool) -> Tensor:
        ctx.matrix, ctx.transposed = matrix, transposed
        return (matrix.transposed_times(dense) if transposed else matrix @ dense).detach()

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        return _SparseProduct.apply(gradient, ctx.matrix, not ctx.transposed), None, None


class _DenseProduct(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, left: Tensor, right: Tensor) -> Tensor:
        ctx.save_for_backward(left if right.requires_grad else None, right if left.requires_grad else None)
        return dense_product(left, right)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, Tensor | None]:
        left, right = ctx.saved_tensors
        return (
            None if right is None else _DenseProduct.apply(gradient, right.T),
            None if left is None else _DenseProduct.apply(gradient.T, left).T,
        )


@kernel("void(f4[:, ::1], i4[::1], i4[::1], f4[::1])")
def _compress(x: NDArray, indptr: NDArray, columns: NDArray, values: NDArray) -> None:
    """Write `x` as CSR. Give up, with -1 as the last offset, once the rows so far are too dense."""
    at, width = np.uint64(0), x.shape[1]
    indptr[0] = 0
    for row in range(len(x)):
        for column in range(width):
            columns[at], values[at] = column, x[row, column]
            at += np.uint64(x[row, column] != 0)
        if at > len(values) - width or (row > 100 and at > 2 * MOST_DENSITY * row * width):
            indptr[-1] = -1
            return
        indptr[row + 1] = at
