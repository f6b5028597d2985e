"""Tells the numeric columns of a feature matrix from its words, and maps numbers by their quantiles."""

import numpy as np
import scipy.sparse as sp
from numpy.typing import NDArray
from scipy.special import ndtri

from graphimb.data.graph import FeatureMatrix, to_dense

NARROW = 64  # with at most this many columns, every column counts as numeric
DENSE_SHARE = 0.3  # a numeric column is non-zero at this share of the nodes or more
FULL_SHARE = 0.9  # the same for a column of a sparse matrix that may be filled in
QUANTILES = 4096


def column_kinds(features: FeatureMatrix, rows: FeatureMatrix, most_numeric: int) -> NDArray[np.float32]:
    """For each column: whether it is numeric, whether it is a word, and the value that means no word.

    `rows` is a sample of the features. A wide matrix with more than `most_numeric` numeric columns has none.
    """
    is_numeric = varies = to_dense(features.max(0)) > to_dense(features.min(0))
    usual = np.zeros(len(varies), np.float32)
    if varies.sum() > NARROW:
        nonzero, ones = (rows != 0).sum(0), (rows == 1).sum(0)
        is_numeric = varies & (nonzero >= DENSE_SHARE * rows.shape[0]) & (nonzero > ones)
        places, columns = np.flatnonzero(is_numeric), to_dense(rows[:, is_numeric])
        medians = np.median(columns, axis=0)
        is_flat = (columns == medians).mean(0) >= 0.5
        # Many columns that mostly hold one value are the frequent words of a standardised vocabulary.
        if is_flat.sum() > max(NARROW / 4, 2 * (~is_flat).sum()):
            is_numeric[places[is_flat]], usual[places[is_flat]] = False, medians[is_flat]
        is_numeric &= is_numeric.sum() <= most_numeric
    return np.stack([is_numeric, varies & ~is_numeric, usual])


def to_normal_scores(columns: NDArray[np.float32], known: NDArray[np.float32]) -> None:
    """Replace each value by the normal quantile of its rank in the same column of `known`.

    Equal values share their mean rank. Between two known values, the result is interpolated.
    """
    for column, reference in zip(columns.T, known.T, strict=True):
        values, counts = np.unique(reference, return_counts=True)
        column[:] = np.interp(column, values, ndtri((counts.cumsum() - counts / 2) / len(reference)))


def tabular_columns(features: FeatureMatrix) -> NDArray[np.int64]:
    """The numeric columns with more than two values. In a sparse matrix, they must also be almost full."""
    rows = features[:: 1 + features.shape[0] // QUANTILES]
    is_tabular = column_kinds(rows, rows, features.shape[1])[0] > 0
    if sp.issparse(features):
        is_tabular &= (rows != 0).sum(0) >= FULL_SHARE * rows.shape[0]
    places, columns = np.flatnonzero(is_tabular), to_dense(rows[:, is_tabular])
    return places[((columns > columns.min(0)) & (columns < columns.max(0))).any(0)]


def is_tabular(features: FeatureMatrix) -> bool:
    """Whether the quantile transform changes any column."""
    return len(tabular_columns(features)) > 0


def quantiles_of(features: FeatureMatrix, places: NDArray[np.int64]) -> NDArray[np.float32]:
    """At most `QUANTILES` values of each of these columns, at evenly spaced ranks."""
    count = features.shape[0]
    ranks = np.linspace(0, count - 1, min(count, QUANTILES)).round().astype(np.int64)
    return np.sort(to_dense(features[:, places]), axis=0)[ranks]


def with_normal_scores(features: FeatureMatrix, places: NDArray[np.int64], known: NDArray) -> FeatureMatrix:
    """The features with `to_normal_scores` applied to these columns. A sparse matrix stays sparse."""
    if not len(places):
        return features
    to_normal_scores(columns := to_dense(features[:, places]), known)
    if isinstance(features, np.ndarray):
        changed = features.copy()
        changed[:, places] = columns
        return changed
    others = np.setdiff1d(np.arange(features.shape[1]), places)
    joined = sp.hstack([features[:, others], sp.csr_array(columns)], format="csr")
    return joined[:, np.argsort(np.concatenate([others, places]))]
