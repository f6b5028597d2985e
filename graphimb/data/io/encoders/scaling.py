"""Brings features of any size, and with gaps, to a scale that suits training."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import scipy.sparse as sp
from numpy.typing import NDArray

from graphimb.data.graph import SPARSE_BELOW_DENSITY
from graphimb.data.io.encoding import Encoding

INTERQUARTILE_RANGE = 1.349  # in standard deviations of a normal distribution
TAILS_FROM = 2.0  # standard deviations, beyond which values count by their logarithm
FEW_COLUMNS = 32
CONSTANT, BINARY, SPARSE, DENSE = range(4)


class Block(NamedTuple):
    """Features, dense or sparse, and the name of each column."""

    names: list[str]
    values: Any


def scale(block: Block, encoding: Encoding) -> Block:
    """Columns whose values are near 1 in size, and a further column that marks the gaps of each column.

    Constant columns are removed. Columns of 0 and 1 stay as they are, and mostly zero ones keep their zeros.
    """
    matrix = sp.csc_array(block.values, dtype=np.float64, copy=True)
    matrix.sum_duplicates()
    matrix.eliminate_zeros()
    column = np.repeat(np.arange(matrix.shape[1]), np.diff(matrix.indptr))
    is_gap = ~np.isfinite(matrix.data)
    kind, has_gaps, size, *moments = encoding.learn("scaling", lambda: _fit(matrix, column, is_gap))
    dense, sparse = np.flatnonzero(kind == DENSE), np.flatnonzero((kind == BINARY) | (kind == SPARSE))
    standard = _standardise(matrix[:, dense].toarray(), size[dense], *(each[dense] for each in moments))
    gaps = sp.csc_array((np.ones(is_gap.sum()), (matrix.indices[is_gap], column[is_gap])), shape=matrix.shape)

    matrix.data[is_gap] = 0
    shrunk = (kind != DENSE)[column] & (matrix.data != size[column])
    matrix.data = np.where(shrunk, np.arcsinh(matrix.data / size[column]) / np.arcsinh(1), 1)
    marked = np.flatnonzero(has_gaps)
    names = [block.names[place] for place in (*sparse, *dense)] + [f"{block.names[at]}: gap" for at in marked]
    parts = [matrix[:, sparse], sp.csc_array(standard), gaps[:, marked]]
    return Block(names, sp.hstack(parts, format="csc", dtype=np.float32))


def standardise(columns: dict[str, NDArray], encoding: Encoding) -> Block:
    """Scales dense columns, and removes the constant ones. Gaps get 0, and no marker."""
    moments = encoding.learn("scaling", lambda: np.array(list(map(_moments, columns.values()))))
    kept = {name: own for name, own in zip(columns, moments, strict=True) if own[-1] > 0}
    scaled = np.empty((len(next(iter(columns.values()))), len(kept)), np.float32, order="F")
    for place, (name, own) in enumerate(kept.items()):
        scaled[:, place] = _standardise(columns.pop(name).astype(np.float64), *own)
    return Block(list(kept), scaled)


def join(blocks: Sequence[Block], encoding: Encoding) -> Block:
    """The blocks side by side. The columns are ordered by content, so that their given order is lost."""
    names, rows = [name for block in blocks for name in block.names], blocks[0].values.shape[0]
    weights = np.random.default_rng(0).random(rows, np.float32)
    order = encoding.learn(
        "column order",
        lambda: np.argsort(np.concatenate([each.values.T @ weights for each in blocks]), kind="stable"),
    )
    parts, names = [block.values for block in blocks], [names[place] for place in order]
    if len(names) < FEW_COLUMNS and "constant" not in names:
        # Models scale each row to length 1, which would leave little of a few columns except their signs.
        parts.append(np.ones((rows, 1), np.float32))
        order, names = [*order, len(order)], [*names, "constant"]
    if sum(part.size for part in parts) < SPARSE_BELOW_DENSITY * rows * len(names):
        return Block(names, sp.hstack(list(map(sp.csc_array, parts)), format="csc")[:, order])
    joined, target, start = np.empty((rows, len(names)), np.float32), np.argsort(order), 0
    for part in parts:
        joined[:, target[start : (start := start + part.shape[1])]] = (
            part.toarray() if sp.issparse(part) else part
        )
    return Block(names, joined)


def _fit(matrix: sp.csc_array, column: NDArray, is_gap: NDArray) -> NDArray:
    """For each column: its kind, whether it has gaps, its size, and the rest of its `_moments`."""
    rows, width = matrix.shape
    missing, nonzero = (np.bincount(column[entries], minlength=width) for entries in (is_gap, ~is_gap))
    is_binary = np.bincount(column[~is_gap & (matrix.data != 1)], minlength=width) == 0
    is_dense = ~is_binary & (nonzero >= SPARSE_BELOW_DENSITY * (rows - missing))
    shares = np.abs(np.where(is_gap, 0, matrix.data)) / np.maximum(nonzero, 1)[column]
    fitted = np.zeros((7, width))
    fitted[0] = np.where(is_binary, BINARY, SPARSE) * ((nonzero > 0) & (nonzero < rows))
    fitted[1] = (missing > 0) & (missing < rows)
    fitted[2] = np.where(is_binary, 1, np.bincount(column, shares, width).clip(1e-300, 1e308))
    for place in np.flatnonzero(is_dense):
        entries = matrix.data[matrix.indptr[place] : matrix.indptr[place + 1]]
        fitted[2:, place] = _moments(np.append(entries, np.zeros(rows - len(entries))))
        fitted[0, place] = DENSE if fitted[-1, place] else CONSTANT
    return fitted


def _moments(column: NDArray) -> tuple[float, ...]:
    """The arguments of `_standardise`. The last is 0 if the column is constant."""
    values = np.sort(column[np.isfinite(column)].astype(np.float64))
    if not len(values) or values[0] == values[-1]:
        return 1, 0, 1, 0, 0
    size = max(-values[0], values[-1])
    values /= size  # so that no square overflows
    low, middle, high = np.interp(
        np.array([0.25, 0.5, 0.75]) * (len(values) - 1), np.arange(len(values)), values
    )
    spread = max((high - low) / INTERQUARTILE_RANGE or values.std(), 1e-300) * TAILS_FROM
    values = np.arcsinh((values - middle) / spread)
    return size, middle, spread, values.mean(), values.std()


def _standardise(values: NDArray, size: Any, middle: Any, spread: Any, mean: Any, deviation: Any) -> NDArray:
    """Mean 0 and variance 1, after arcsinh has shortened long tails. Gaps get the mean."""
    return np.nan_to_num(
        (np.arcsinh((values / size - middle) / spread) - mean) / deviation, posinf=0, neginf=0
    )
