"""Brings features of any size and with gaps to a scale that suits training."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import scipy.sparse as sp
from numpy.typing import NDArray

from graphimb.data.graph import SPARSE_BELOW_DENSITY

QUARTILES_APART = 1.349  # standard deviations, in a normal distribution
TAILS_FROM = 2.0  # standard deviations, beyond which values count by their logarithm
NARROW = 32


def scale(values: Any) -> sp.csc_array:
    """Columns of a size near 1, and one more that marks each column's gaps, which are NaN or infinite.

    Constant columns go, and those of 0 and 1 stay as they are. A column of mostly zeros keeps them.
    """
    matrix = sp.csc_array(values, dtype=np.float64, copy=True)
    matrix.sum_duplicates()
    matrix.eliminate_zeros()
    rows, width = matrix.shape
    column = np.repeat(np.arange(width), np.diff(matrix.indptr))
    is_gap = ~np.isfinite(matrix.data)
    gaps = sp.csc_array((np.ones(is_gap.sum()), (matrix.indices[is_gap], column[is_gap])), shape=matrix.shape)
    missing = np.bincount(column[is_gap], minlength=width)
    nonzero = np.bincount(column[~is_gap], minlength=width)
    is_binary = np.bincount(column[~is_gap & (matrix.data != 1)], minlength=width) == 0
    is_dense = ~is_binary & (nonzero >= SPARSE_BELOW_DENSITY * (rows - missing))
    dense = [_standardised(matrix[:, [place]].toarray()) for place in np.flatnonzero(is_dense)]

    matrix.data[is_gap] = 0
    size = np.bincount(column, np.abs(matrix.data) / np.maximum(nonzero, 1)[column], minlength=width)
    counts = ~is_binary[column] & ~is_dense[column]
    matrix.data[counts] = np.arcsinh(matrix.data[counts] / size[column[counts]]) / np.arcsinh(1)
    sparse = matrix[:, ~is_dense & (nonzero > 0) & (nonzero < rows)]
    blocks = [sp.csc_array(block) for block in dense if block.any()]
    return sp.hstack([sparse, *blocks, gaps[:, (missing > 0) & (missing < rows)]], format="csc")


def join(blocks: Sequence[sp.sparray]) -> sp.csr_array:
    """Scaled blocks side by side, with the columns ordered by content, so that their given order is lost."""
    matrix = sp.csc_array(sp.hstack(blocks, format="csc"), dtype=np.float32)
    matrix.sort_indices()
    rows, width = matrix.shape
    matrix = matrix[:, np.argsort(matrix.T @ np.random.default_rng(0).random(rows), kind="stable")]
    # Models scale each row to length 1, which would leave little of a few columns but their signs.
    return sp.hstack([matrix, sp.csc_array(np.ones((rows, int(width < NARROW)), np.float32))], format="csr")


def _standardised(column: NDArray) -> NDArray:
    """Mean 0 and variance 1, after long tails are drawn in. Gaps get the mean."""
    known = np.isfinite(column)
    values = column[known] / np.abs(column[known]).max()  # so that no square overflows
    low, middle, high = np.quantile(values, [0.25, 0.5, 0.75])
    result = np.zeros_like(column)
    if np.ptp(values):
        spread = max((high - low) / QUARTILES_APART or values.std(), 1e-300)
        values = np.arcsinh((values - middle) / spread / TAILS_FROM)
        result[known] = (values - values.mean()) / values.std()
    return result
