"""Sparse products that keep the dense factor in the processor's cache, for matrices such as word counts.

The columns of the sparse matrix are cut into panels. The rows of the dense factor that belong to one panel
are copied into a small buffer, `LANES` columns at a time, and all rows of the sparse matrix then read it.
"""

from typing import NamedTuple

import numpy as np
import torch
from numba import prange
from numpy.typing import NDArray
from torch import Tensor

from graphimb.jit import kernel
from graphimb.nn.ops.compiled import has_kernels, launch
from graphimb.nn.ops.lanes import LANES, add_product, load, repeat, store

NARROWEST, WIDEST = 7, 11  # log2 of a panel's columns; the buffer then fits the first or the second cache
ENTRIES_PER_SUM = 24  # with fewer entries in a row of a panel, loading and storing its sum dominates
FEWEST_USES = 8  # of each row and each column; with fewer, the copies take more time than they save
FEWEST_ENTRIES = 20_000


class Panels(NamedTuple):
    """The CSR matrices of all panels, stacked. `columns` count from the start of their panel."""

    indptr: Tensor
    columns: Tensor
    values: Tensor
    num_rows: int
    width: int

    @classmethod
    def of(
        cls, indptr: Tensor, columns: Tensor, values: Tensor, num_columns: int, transpose: bool
    ) -> "Panels":
        """The panels of a CSR matrix, or of its transpose."""
        shape = (num_columns, len(indptr) - 1) if transpose else (len(indptr) - 1, num_columns)
        wanted = ENTRIES_PER_SUM * shape[0] * shape[1] / len(values)
        bits = int(np.clip(np.ceil(np.log2(wanted)), NARROWEST, WIDEST))
        count = -(-shape[1] >> bits)
        starts = indptr.new_zeros(count * shape[0] + 2)
        parts = torch.empty_like(columns), torch.empty_like(values)
        launch(_sort_into_panels, indptr, columns, values, transpose, bits, shape[0], starts, *parts)
        return cls(starts, *parts, shape[0], 2**bits)

    def __matmul__(self, dense: Tensor) -> Tensor:
        out = dense.new_empty(self.num_rows, dense.shape[1])
        launch(
            _multiply, self.indptr, self.columns, self.values, self.width, dense, torch.get_num_threads(), out
        )
        return out


def pays(rows: int, values: Tensor, dense: Tensor) -> bool:
    """Whether panels are the faster way to multiply a sparse matrix with these rows and values by `dense`."""
    uses = max(len(dense), rows * -(-len(dense) >> WIDEST))
    fits = has_kernels(values) and has_kernels(dense) and dense.shape[1] % LANES == 0
    return fits and len(values) >= max(FEWEST_ENTRIES, FEWEST_USES * uses)


@kernel("void(i4[::1], i4[::1], f4[::1], b1, i8, i8, i4[::1], i4[::1], f4[::1])")
def _sort_into_panels(
    indptr: NDArray,
    columns: NDArray,
    values: NDArray,
    transpose: bool,
    bits: int,
    num_rows: int,
    starts: NDArray,
    out_columns: NDArray,
    out: NDArray,
) -> None:
    """A counting sort. The counts lie two places on, so that filling leaves each row's start in its place."""
    for filling in (False, True):
        for own_row in range(len(indptr) - 1):
            for entry in range(np.uint32(indptr[own_row]), np.uint32(indptr[own_row + 1])):
                own_column = np.int64(columns[entry])
                row, column = (own_column, own_row) if transpose else (own_row, own_column)
                place = np.uint64((column >> bits) * num_rows + row + 2 - filling)
                at = np.uint32(starts[place])
                starts[place] = at + 1
                if filling:
                    out_columns[at], out[at] = column & ((1 << bits) - 1), values[entry]
        if not filling:
            for later in range(1, len(starts)):
                starts[later] += starts[later - 1]


@kernel("void(i4[::1], i4[::1], f4[::1], i8, f4[:, ::1], i8, f4[:, ::1])", parallel=True)
def _multiply(
    indptr: NDArray, columns: NDArray, values: NDArray, panel: int, dense: NDArray, threads: int, out: NDArray
) -> None:
    rows, width = out.shape
    tiles = width // LANES
    pieces = 1 if tiles % threads == 0 else threads  # each sum has the same order, however the work is shared
    for task in prange(tiles * pieces):
        tile, piece = np.int64(task) // pieces * LANES, np.int64(task) % pieces
        buffer = np.empty(panel * LANES, np.float32)
        for first in range(0, len(dense), panel):
            for row in range(min(panel, len(dense) - first)):
                store(buffer, row * LANES, load(dense, (first + row) * width + tile))
            starts = indptr[first // panel * rows :]
            for row in range(rows * piece // pieces, rows * (piece + 1) // pieces):
                total = load(out, row * width + tile) if first else repeat(0)
                for entry in range(np.uint32(starts[row]), np.uint32(starts[row + 1])):
                    total = add_product(total, repeat(values[entry]), load(buffer, columns[entry] * LANES))
                store(out, row * width + tile, total)
