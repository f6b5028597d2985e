"""ReLU, dropout and a product with a narrow matrix, in one pass over the wide hidden matrix."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import torch
from numba import prange
from numpy.typing import NDArray
from torch import Tensor

from graphimb.jit import kernel
from graphimb.nn.ops.compiled import FAST_MATH, PIECES, has_kernels, launch
from graphimb.nn.ops.dense import dense_product
from graphimb.nn.ops.dropout import Mask, is_dropped, relu_dropout

MOST_COLUMNS = 16  # for a wider product, a matrix library is faster


@dataclass(frozen=True, eq=False)
class Activated:
    """dropout(relu(x)), which is stored only if something other than a narrow product needs it."""

    x: Tensor
    mask: Mask

    @classmethod
    def of(cls, x: Tensor, rate: float, next_width: int) -> Activated | Tensor:
        """`next_width` is the number of columns of the weights by which it will be multiplied."""
        fuses = has_kernels(x) and next_width <= MOST_COLUMNS
        return cls(x, Mask.draw(rate)) if fuses else relu_dropout(x, rate)

    @cached_property
    def dense(self) -> Tensor:
        return self.mask.after_relu(self.x)

    def head(self, count: int) -> Activated:
        return Activated(self.x[:count], self.mask)

    def detach(self) -> Activated:
        return Activated(self.x.detach(), self.mask)

    def __matmul__(self, weight: Tensor) -> Tensor:
        if weight.shape[1] > 2 * MOST_COLUMNS or len(weight) != self.x.shape[1]:  # PyTorch reports a misfit
            return dense_product(self.dense, weight)
        return _Product.apply(self.x, weight, self.mask)


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, mask: Mask) -> Tensor:
        ctx.save_for_backward(x, weight)
        ctx.mask, out = mask, x.new_empty(len(x), weight.shape[1])
        launch(_forward, x, weight.T, *mask, out)
        return out

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None]:
        x, weight = ctx.saved_tensors
        if torch.is_grad_enabled():  # a second derivative is wanted
            factors = (x > 0) * ctx.mask.applied_to(torch.ones_like(x))
            return gradient @ weight.T * factors, (x * factors).T @ gradient, None
        of_x, of_weight = x.new_empty(x.shape), x.new_zeros(PIECES, *weight.T.shape)
        launch(_backward, x, weight.T, *ctx.mask, gradient, of_x, of_weight)
        return of_x, of_weight.sum(0).T, None


@kernel(inline="always")
def _activate(
    x: NDArray, row: int, threshold: int, scale: float, offset: int, key: int, out: NDArray
) -> None:
    first = np.uint32(row * len(out) + offset)
    for column in range(len(out)):
        is_zero = is_dropped(np.uint32(first + np.uint32(column)), threshold, key) | (x[row, column] <= 0)
        out[column] = np.float32(0) if is_zero else x[row, column] * scale


@kernel("void(f4[:, ::1], f4[:, ::1], u4, f4, u4, u4, f4[:, ::1])", parallel=True, fastmath=FAST_MATH)
def _forward(
    x: NDArray, weights: NDArray, threshold: int, scale: float, offset: int, key: int, out: NDArray
) -> None:
    rows, width = x.shape
    for piece in prange(PIECES):
        hidden = np.empty(width, np.float32)
        for row in range(rows * np.int64(piece) // PIECES, rows * (np.int64(piece) + 1) // PIECES):
            _activate(x, row, threshold, scale, offset, key, hidden)
            for output in range(len(weights)):
                total = np.float32(0)
                for column in range(width):
                    total += hidden[column] * weights[output, column]
                out[row, output] = total


@kernel(
    "void(f4[:, ::1], f4[:, ::1], u4, f4, u4, u4, f4[:, ::1], f4[:, ::1], f4[:, :, ::1])",
    parallel=True,
    fastmath=FAST_MATH,
)
def _backward(
    x: NDArray,
    weights: NDArray,
    threshold: int,
    scale: float,
    offset: int,
    key: int,
    gradient: NDArray,
    of_x: NDArray,
    of_weights: NDArray,
) -> None:
    rows, width = x.shape
    for piece in prange(PIECES):
        hidden, total = np.empty(width, np.float32), np.zeros(width, np.float32)
        for row in range(rows * np.int64(piece) // PIECES, rows * (np.int64(piece) + 1) // PIECES):
            _activate(x, row, threshold, scale, offset, key, hidden)
            for output in range(len(weights)):
                factor = gradient[row, output]
                for column in range(width):
                    total[column] += factor * weights[output, column]
                    of_weights[piece, output, column] += factor * hidden[column]
            for column in range(width):
                of_x[row, column] = np.float32(0) if hidden[column] == 0 else total[column] * scale
                total[column] = 0
