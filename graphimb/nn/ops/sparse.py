"""CSR matrices that keep their transposes for the backward pass."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import scipy.sparse as sp
import torch
from numba import prange
from numpy.typing import NDArray
from torch import Tensor

from graphimb.jit import kernel
from graphimb.nn.ops.compiled import FAST_MATH, has_kernels, launch
from graphimb.nn.ops.lanes import LINE, prefetch
from graphimb.nn.ops.panels import WIDEST, Panels, pays

AHEAD = 8  # entries; a sender's row is fetched from memory this long before it is needed


@dataclass(frozen=True, eq=False)
class Pattern:
    """The positions of the entries of a CSR matrix. Indices are int32, and columns need not be sorted.

    A `single_use` pattern is used in only one training step, so transposing it is not worth the time.
    """

    indptr: Tensor
    columns: Tensor
    num_columns: int
    single_use: bool = False
    _heads: dict[int, Pattern] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def of(cls, indptr: NDArray, columns: NDArray, num_columns: int, device: torch.device) -> Pattern:
        indptr_, columns_ = (
            torch.as_tensor(part, dtype=torch.int32, device=device) for part in (indptr, columns)
        )
        return cls(indptr_, columns_, num_columns)

    @property
    def num_rows(self) -> int:
        return len(self.indptr) - 1

    @cached_property
    def rows(self) -> Tensor:
        """The row index of each entry."""
        return torch.repeat_interleave(self.indptr.diff())

    @cached_property
    def transposed(self) -> tuple[Pattern, Tensor]:
        """The transposed pattern, and for each of its entries the index of that entry in this pattern."""
        flipped = self.to_scipy(np.arange(len(self.columns), dtype=np.int32)).tocsc()
        device = self.columns.device
        pattern = Pattern.of(flipped.indptr, flipped.indices, self.num_rows, device)
        return pattern, torch.from_numpy(flipped.data).to(device)

    def head(self, count: int) -> Pattern:
        """Return the pattern of the first `count` rows."""
        if count not in self._heads:
            indptr = self.indptr[: count + 1]
            columns = self.columns[: int(indptr[-1])]
            self._heads[count] = Pattern(indptr, columns, self.num_columns, self.single_use)
        return self._heads[count]

    def to_scipy(self, values: NDArray) -> sp.csr_array:
        parts = (values, self.columns.cpu().numpy(), self.indptr.cpu().numpy())
        return sp.csr_array(parts, shape=(self.num_rows, self.num_columns))


@dataclass(frozen=True, eq=False)
class SparseMatrix:
    """A pattern with one value per entry. `matrix @ dense` is differentiable in both factors."""

    pattern: Pattern
    values: Tensor
    _moved: dict[Pattern, SparseMatrix] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def from_scipy(cls, matrix: sp.csr_array, device: torch.device) -> SparseMatrix:
        pattern = Pattern.of(matrix.indptr, matrix.indices, matrix.shape[1], device)
        return cls(pattern, torch.as_tensor(matrix.data, dtype=torch.float32, device=device))

    def to_scipy(self) -> sp.csr_array:
        return self.pattern.to_scipy(self.values.detach().cpu().numpy())

    @cached_property
    def transposed(self) -> SparseMatrix:
        pattern, order = self.pattern.transposed
        return SparseMatrix(pattern, self.values.index_select(0, order))

    @cached_property
    def _panels(self) -> Panels:
        pattern = self.pattern
        if pattern.single_use and pattern.num_columns <= 2**WIDEST:  # sorting would not pay for one product
            return Panels(pattern.indptr, pattern.columns, self.values, pattern.num_rows, pattern.num_columns)
        return Panels.of(pattern.indptr, pattern.columns, self.values, pattern.num_columns, transpose=False)

    @cached_property
    def _transposed_panels(self) -> Panels:
        pattern = self.pattern
        return Panels.of(pattern.indptr, pattern.columns, self.values, pattern.num_columns, transpose=True)

    def with_pattern(self, pattern: Pattern) -> SparseMatrix:
        """The same values in a pattern whose columns are numbered differently."""
        if pattern is not self.pattern and pattern not in self._moved:
            self._moved[pattern] = SparseMatrix(pattern, self.values)
        return self._moved.get(pattern, self)

    def head(self, count: int) -> SparseMatrix:
        pattern = self.pattern.head(count)
        return SparseMatrix(pattern, self.values[: len(pattern.columns)])

    def without_zeros(self) -> SparseMatrix:
        """Return a single-use copy without the zero entries, or this matrix if the kernels do not apply."""
        if not has_kernels(self.values):
            return self
        pattern = self.pattern
        parts = pattern.indptr, pattern.columns, self.values
        indptr, columns, values = map(torch.empty_like, parts)
        launch(_compact, *parts, indptr, columns, values)
        kept = int(indptr[-1])
        return SparseMatrix(
            Pattern(indptr, columns[:kept], pattern.num_columns, single_use=True), values[:kept]
        )

    def __matmul__(self, dense: Tensor) -> Tensor:
        if torch.is_grad_enabled() and (dense.requires_grad or self.values.requires_grad):
            return _SparseProduct.apply(self.values, dense, self)
        return _multiply(self, dense)

    def transposed_times(self, dense: Tensor) -> Tensor:
        """`self.T @ dense`, without a gradient."""
        pattern = self.pattern
        if len(dense) != pattern.num_rows:  # the kernels do not check their indices
            raise ValueError(f"The dense factor needs {pattern.num_rows} rows, but it has {len(dense)}.")
        if pays(pattern.num_columns, self.values, dense):
            return self._transposed_panels @ dense
        if not (pattern.single_use and has_kernels(dense)):
            return _multiply(self.transposed, dense)
        out = dense.new_zeros(pattern.num_columns, dense.shape[1])
        launch(_scatter, pattern.indptr, pattern.columns, self.values, dense, out)
        return out


def _multiply(matrix: SparseMatrix, dense: Tensor) -> Tensor:
    if len(dense) < matrix.pattern.num_columns:  # the kernels do not check their indices
        raise ValueError(
            f"The dense factor needs {matrix.pattern.num_columns} rows, but it has {len(dense)}."
        )
    if pays(matrix.pattern.num_rows, matrix.values, dense):
        return matrix._panels @ dense[: matrix.pattern.num_columns]
    # A weighted embedding bag is a CSR product. On a CPU, it is three times as fast as `torch.sparse.mm`.
    pattern, values = matrix.pattern, matrix.values.detach().to(dense.dtype)
    return torch.embedding_bag(
        dense.detach().contiguous(), pattern.columns, pattern.indptr, False, 0, False, values, True
    )[0]


def entry_products(pattern: Pattern, left: Tensor, right: Tensor, heads: int = 1) -> Tensor:
    """The (entries, heads) products of `left[row]` and `right[column]`, within each head's channels."""
    left, right = (each.unflatten(1, (heads, each.shape[1] // heads)) for each in (left, right))
    if not has_kernels(left):
        return torch.linalg.vecdot(left[pattern.rows], right[pattern.columns])
    launch(
        _dots,
        pattern.indptr,
        pattern.columns,
        left,
        right,
        out := left.new_empty(len(pattern.columns), heads),
    )
    return out


class _SparseProduct(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, values: Tensor, dense: Tensor, matrix: SparseMatrix) -> Tensor:
        ctx.matrix = matrix
        ctx.save_for_backward(dense if ctx.needs_input_grad[0] else None)
        return _multiply(matrix, dense)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, Tensor | None, None]:
        (dense,), pattern = ctx.saved_tensors, ctx.matrix.pattern
        value_gradient = None if dense is None else entry_products(pattern, gradient, dense)[:, 0]
        dense_gradient = ctx.matrix.transposed_times(gradient) if ctx.needs_input_grad[1] else None
        return value_gradient, dense_gradient, None


@kernel("void(i4[::1], i4[::1], f4[::1], i4[::1], i4[::1], f4[::1])")
def _compact(
    indptr: NDArray,
    columns: NDArray,
    values: NDArray,
    out_indptr: NDArray,
    out_columns: NDArray,
    out: NDArray,
) -> None:
    at = np.uint64(0)
    out_indptr[0] = 0
    for row in range(len(indptr) - 1):
        for entry in range(np.uint32(indptr[row]), np.uint32(indptr[row + 1])):
            out_columns[at], out[at] = columns[entry], values[entry]
            at += np.uint64(values[entry] != 0)  # An `if` here would be mispredicted half of the time.
        out_indptr[row + 1] = at


@kernel("void(i4[::1], i4[::1], f4[::1], f4[:, ::1], f4[:, ::1])", fastmath={"contract"})
def _scatter(indptr: NDArray, columns: NDArray, values: NDArray, dense: NDArray, out: NDArray) -> None:
    for row in range(len(indptr) - 1):
        for entry in range(np.uint32(indptr[row]), np.uint32(indptr[row + 1])):
            value, column = values[entry], np.uint32(columns[entry])
            for channel in range(dense.shape[1]):
                out[column, channel] += value * dense[row, channel]


@kernel(inline="always")
def coming_column(columns: NDArray, entry: int) -> Any:
    return columns[np.uint64(min(int(entry) + AHEAD, len(columns) - 1))]


@kernel("void(i4[::1], i4[::1], f4[:, :, ::1], f4[:, :, ::1], f4[:, ::1])", parallel=True, fastmath=FAST_MATH)
def _dots(
    indptr: NDArray, columns: NDArray, row_vectors: NDArray, column_vectors: NDArray, out: NDArray
) -> None:
    for row in prange(len(indptr) - 1):
        for entry in range(np.uint32(indptr[row]), np.uint32(indptr[row + 1])):
            column, width = np.uint32(columns[entry]), row_vectors.shape[1] * row_vectors.shape[2]
            coming = coming_column(columns, entry) * width
            for line in range(0, width, LINE):
                prefetch(column_vectors, coming + line)
            for head in range(row_vectors.shape[1]):
                total = np.float32(0)
                for channel in range(row_vectors.shape[2]):
                    total += row_vectors[row, head, channel] * column_vectors[column, head, channel]
                out[entry, head] = total
