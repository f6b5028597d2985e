"""Symmetric sparse matrices, stored as weighted pairs. Their backward pass needs no transpose."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import NDArray
from torch import Tensor

from graphimb.jit import kernel
from graphimb.nn.ops.compiled import FAST_MATH, has_kernels, launch

CHUNK_ENTRIES = 2**26  # without the kernels, as on a GPU, the rows of this many numbers are gathered at once


@dataclass(frozen=True, eq=False)
class Symmetric:
    """The matrix U + U^T, where U has float32 `weights` at the (2, m) int32 positions `pairs`.

    The weights of repeated pairs are added. `matrix @ dense` is differentiable in both factors.
    """

    pairs: Tensor
    weights: Tensor
    size: int

    @classmethod
    def of_edges(cls, edge_index: Tensor, size: int) -> Symmetric:
        """Build the adjacency matrix from edges that are listed in both directions."""
        pairs = edge_index[:, edge_index[0] < edge_index[1]].int().contiguous()
        return cls(pairs, torch.ones(pairs.shape[1], device=pairs.device), size)

    @classmethod
    def of_neighbours(cls, neighbours: Tensor, values: Tensor) -> Symmetric:
        """Build (M + M^T) / 2, where row i of M has `values[i]` in the columns `neighbours[i]`.

        Both arguments have the shape (n, k).
        """
        return cls(neighbour_pairs(neighbours), values.reshape(-1) / 2, len(neighbours))

    def to(self, device: torch.device) -> Symmetric:
        return Symmetric(self.pairs.to(device), self.weights.to(device), self.size)

    def with_weights(self, weights: Tensor) -> Symmetric:
        return Symmetric(self.pairs, weights, self.size)

    def normalised(self, loop: float = 1.0) -> Symmetric:
        """Return D^-1/2 (A + loop I) D^-1/2, where D holds the row sums of A + loop I."""
        loops = torch.arange(self.size, dtype=torch.int32, device=self.pairs.device).expand(2, -1)
        pairs = torch.cat([self.pairs, loops], 1)
        weights = torch.cat([self.weights, self.weights.new_full((self.size,), loop / 2)])
        degree = Symmetric(pairs, weights, self.size) @ weights.new_ones(self.size, 1)
        first, second = (degree.view(-1).rsqrt().index_select(0, ends) for ends in pairs)
        return Symmetric(pairs, weights * first * second, self.size)

    def thinned(self, rate: float) -> Symmetric:
        """Drop each pair with probability `rate`. Both directions of an edge are dropped together."""
        kept = torch.as_tensor(np.flatnonzero((torch.rand(len(self.weights)) >= rate).numpy()))
        first, second, weights = (
            each.index_select(0, kept.to(each.device)) for each in (*self.pairs, self.weights)
        )
        return Symmetric(torch.stack([first, second]), weights, self.size)

    def to_scipy(self) -> sp.csr_array:
        half = sp.csr_array((self.weights.numpy(force=True), self.pairs.numpy()), (self.size, self.size))
        return half + half.T

    def __add__(self, other: Symmetric) -> Symmetric:
        """Return the sum, in which each pair is listed once. The sum has no gradient."""
        weights = torch.cat([self.weights, other.weights]).numpy(force=True)
        pairs = torch.cat([self.pairs, other.pairs], 1).numpy(force=True)
        total = sp.csr_array((weights, pairs), (self.size, self.size)).tocoo()
        merged = torch.from_numpy(np.stack(total.coords, dtype=np.int32))
        return Symmetric(merged, torch.from_numpy(total.data), self.size).to(self.pairs.device)

    def __mul__(self, factor: float) -> Symmetric:
        return self.with_weights(self.weights * factor)

    def __matmul__(self, dense: Tensor) -> Tensor:
        return _Product.apply(self.pairs, self.weights, dense)


def neighbour_pairs(neighbours: Tensor) -> Tensor:
    """Pair each node with each of its (n, k) neighbours, giving a (2, n * k) tensor."""
    nodes = torch.arange(len(neighbours), device=neighbours.device).repeat_interleave(neighbours.shape[1])
    return torch.stack([nodes, neighbours.reshape(-1)]).int()


def pair_products(pairs: Tensor, left: Tensor, right: Tensor, scale: Tensor) -> Tensor:
    """Compute sum_f scale_f left_if right_jf for each pair (i, j). Only `scale` gets a gradient."""
    return _PairProducts.apply(pairs, left, right, scale)


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, pairs: Tensor, weights: Tensor, dense: Tensor) -> Tensor:
        ctx.save_for_backward(pairs, weights, dense if ctx.needs_input_grad[1] else None)
        out = dense.new_zeros(dense.shape)
        if has_kernels(dense):
            launch(_multiply, pairs, weights, dense, out)
            return out
        for (i, j), weight in _chunks(pairs, weights, dense.shape[1]):
            out.index_add_(0, i, weight[:, None] * dense[j]).index_add_(0, j, weight[:, None] * dense[i])
        return out

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[None, Tensor | None, Tensor | None]:
        pairs, weights, dense = ctx.saved_tensors
        weight_gradient = None
        if dense is not None:
            left, right = torch.cat([gradient, dense], 1), torch.cat([dense, gradient], 1)
            weight_gradient = pair_products(pairs, left, right, left.new_ones(left.shape[1]))
        return (
            None,
            weight_gradient,
            _Product.apply(pairs, weights, gradient) if ctx.needs_input_grad[2] else None,
        )


class _PairProducts(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, pairs: Tensor, left: Tensor, right: Tensor, scale: Tensor) -> Tensor:
        ctx.save_for_backward(pairs, left, right)
        out = left.new_empty(pairs.shape[1])
        if has_kernels(left):
            launch(_sum_over_columns, pairs, left, right, scale, out)
            return out
        for (i, j), part in _chunks(pairs, out, len(scale)):
            part.copy_((left[i] * right[j]) @ scale)
        return out

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[None, None, None, Tensor]:
        pairs, left, right = ctx.saved_tensors
        out = left.new_zeros(left.shape[1])
        if has_kernels(left):
            launch(_sum_over_pairs, pairs, left, right, gradient, out)
        else:
            for (i, j), part in _chunks(pairs, gradient, len(out)):
                out += part @ (left[i] * right[j])
        return None, None, None, out


def _chunks(pairs: Tensor, values: Tensor, width: int) -> Iterator[tuple[Tensor, Tensor]]:
    size = max(1, CHUNK_ENTRIES // width)
    return zip(pairs.split(size, 1), values.split(size), strict=True)


@kernel("void(i4[:, ::1], f4[::1], f4[:, ::1], f4[:, ::1])", fastmath=FAST_MATH)
def _multiply(pairs: NDArray, weights: NDArray, x: NDArray, out: NDArray) -> None:
    for pair in range(len(weights)):
        i, j, weight = np.uint32(pairs[0, pair]), np.uint32(pairs[1, pair]), weights[pair]
        for column in range(x.shape[1]):
            out[i, column] += weight * x[j, column]
        for column in range(x.shape[1]):
            out[j, column] += weight * x[i, column]


_OVER_PAIRS = "void(i4[:, ::1], f4[:, ::1], f4[:, ::1], f4[::1], f4[::1])"


@kernel(_OVER_PAIRS, fastmath=FAST_MATH)
def _sum_over_columns(pairs: NDArray, left: NDArray, right: NDArray, scale: NDArray, out: NDArray) -> None:
    for pair in range(len(out)):
        i, j, total = np.uint32(pairs[0, pair]), np.uint32(pairs[1, pair]), np.float32(0)
        for column in range(len(scale)):
            total += scale[column] * left[i, column] * right[j, column]
        out[pair] = total


@kernel(_OVER_PAIRS, fastmath=FAST_MATH)
def _sum_over_pairs(pairs: NDArray, left: NDArray, right: NDArray, scale: NDArray, out: NDArray) -> None:
    for pair in range(len(scale)):
        i, j, factor = np.uint32(pairs[0, pair]), np.uint32(pairs[1, pair]), scale[pair]
        for column in range(len(out)):
            out[column] += factor * left[i, column] * right[j, column]
