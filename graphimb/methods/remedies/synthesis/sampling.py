"""Weighted draws for many synthetic nodes at once."""

import numpy as np
import scipy.sparse as sp
from numpy.random import Generator
from numpy.typing import NDArray


def draw_in_ranges(weights: NDArray, starts: NDArray, stops: NDArray, rng: Generator) -> NDArray[np.int64]:
    """One index from each range `start:stop` of `weights`, in proportion to them."""
    before = np.concatenate([[0], np.cumsum(weights, dtype=np.float64)])
    points = before[starts] + rng.random(len(starts)) * (before[stops] - before[starts])
    return (np.searchsorted(before, points, side="right") - 1).clip(starts, stops - 1)


def draw_links(weights: sp.csr_array, counts: NDArray, rng: Generator) -> NDArray[np.int64]:
    """(2, k) rows and columns: up to `counts` entries of each row, without replacement, by weight.

    Each entry gets an exponential time, and the earliest entries are taken (Efraimidis and Spirakis, 2006).
    """
    rows, columns = links_of(weights)
    by_arrival = np.lexsort((rng.standard_exponential(len(rows)) / weights.data, rows))
    winners = by_arrival[np.arange(len(rows)) - weights.indptr[rows] < counts[rows]]
    return np.stack([rows[winners], columns[winners]])


def draw_mask(weights: NDArray, counts: NDArray, rng: Generator) -> NDArray[np.bool_]:
    """As `draw_links`, for dense positive weights and counts of at least 1."""
    arrivals = rng.standard_exponential(weights.shape, np.float32) / weights
    return arrivals <= np.take_along_axis(np.sort(arrivals, axis=1), counts[:, None] - 1, axis=1)


def links_of(matrix: sp.csr_array) -> NDArray[np.int64]:
    """The (2, k) rows and columns of a matrix's entries."""
    return np.stack([np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr)), matrix.indices])
