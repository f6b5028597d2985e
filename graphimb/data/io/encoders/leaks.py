"""Finds the feature columns that give the labels away."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import scipy.sparse as sp
from numpy.typing import NDArray

from graphimb.data.io.encoders.values import without_gaps
from graphimb.data.io.layout.labels import Labels
from graphimb.data.io.table import NUMBER, TEXT, Table, filled, matching

ENOUGH_LABELS = 8  # outside the largest class; with fewer, a column may agree with the labels by chance
CHANCE = 1e-6

Columns = Iterable[tuple[int, NDArray]]  # the position of each column, and its values at the labelled nodes


def labels_in_table(table: Table, places: Sequence[int], labels: Labels, nodes: NDArray) -> list[int]:
    """The columns that hold the labels. Row i of the table belongs to `nodes[i]`."""
    y, names = labels.y[nodes], pa.array([*labels.texts, ""], TEXT)
    rows, are_words = np.flatnonzero(y >= 0), not matching(names[:-1], NUMBER).all()
    classes, texts = y[rows], names.take(y[rows])
    leaks, coded = set(), []
    for place in places:
        cells = table.columns[place].take(rows)
        codes, both = cells.dictionary_encode().indices.to_numpy(), filled(cells)
        same = pc.equal(cells, texts).to_numpy(zero_copy_only=False)
        is_copy = both.any() and (
            (same.all() and (are_words or not filled(table.columns[place])[y < 0].any()))
            or (are_words and same[both].mean() >= 0.9)
        )
        is_named = bool(labels.column) and table.keys[place] == labels.column
        has_few_values = codes.max(initial=0) <= len(labels.texts)
        if (
            is_copy
            or is_named
            or (has_few_values and (recodes(codes[both], classes[both]) or recodes(codes, classes)))
        ):
            leaks.add(place)
        if codes.max(initial=0) == 1:
            coded.append((place, codes))
    return sorted({*leaks, *_one_hot(coded, classes)})


def labels_in_matrix(values: NDArray | sp.csr_array, y: NDArray) -> list[int]:
    rows, classes = values[y >= 0], y[y >= 0]
    if not _can_tell(classes):
        return []
    recoding = (place for place, column in _suspects(rows, classes) if recodes(column, classes))
    return sorted({*recoding, *_one_hot(_suspects(rows, classes), classes)})


def is_only_for_labelled(cells: pa.Array, labelled: NDArray, unlabelled: NDArray, absent: int) -> bool:
    """Whether the column says something about labelled nodes, but (almost) nothing about the others.

    Args:
        labelled, unlabelled: The rows of these nodes.
        absent: The number of unlabelled nodes that have no row.
    """
    total = len(labelled) + len(unlabelled) + absent
    if not len(labelled) or (len(unlabelled) < 5 and len(unlabelled) + absent < total / 10):
        return False
    if len(pc.unique(cells.take(unlabelled[:200]))) > 8:
        return False
    own, others = (without_gaps(cells.take(rows)) for rows in (labelled, unlabelled))
    if not filled(others).any():
        return bool(filled(own).any())
    # The unlabelled nodes may also hold a default, such as 0 or "open", in place of an empty cell.
    usual = pc.mode(others.dictionary_encode().indices)[0].as_py()
    default = pc.unique(others)[usual["mode"]]
    exceptions, differing = len(others) - usual["count"], pc.not_equal(own, default).true_count
    is_rare = exceptions / len(others) <= differing / len(own) / 100 * (default.as_py() == "")
    return is_rare and (len(own) / (len(own) + len(others))) ** (differing - exceptions) < CHANCE


def gaps_at_unlabelled(values: NDArray | sp.csr_array, labelled: NDArray, unlabelled: NDArray) -> list[int]:
    """The columns of a dense matrix that are NaN at every unlabelled node, but not at every labelled one."""
    if not isinstance(values, np.ndarray) or values.dtype.kind != "f" or not len(unlabelled):
        return []
    gaps = np.isnan(values)
    return np.flatnonzero(gaps[unlabelled].all(axis=0) & ~gaps[labelled].all(axis=0)).tolist()


def recodes(values: NDArray, classes: NDArray) -> bool:
    """Whether the values are the classes under other names."""
    return _can_tell(classes) and np.array_equal(
        pd.factorize(values, use_na_sentinel=False)[0], pd.factorize(classes)[0]
    )


def _suspects(rows: NDArray | sp.csr_array, classes: NDArray) -> Columns:
    """For a sparse matrix, these are only the columns that each class fills wholly or not at all."""
    if isinstance(rows, np.ndarray):
        return enumerate(rows.T)
    sizes, by_column = np.bincount(classes), rows.tocsc()
    members = sp.csr_array((np.ones(len(classes)), (classes, np.arange(len(classes)))))
    hits = (members @ (rows != 0)).tocoo()
    whole = np.setdiff1d(hits.col, hits.col[hits.data < sizes[hits.row]])
    return ((int(place), by_column[:, place : place + 1].toarray().ravel()) for place in whole)


def _one_hot(columns: Columns, classes: NDArray) -> Iterator[int]:
    """Adjacent columns that each mark one class, for all classes or all except one.

    Such columns that are not adjacent could be good features, such as the typical word of each topic.
    """
    if not _can_tell(classes):
        return
    sizes = np.bincount(classes)
    marked = {place: found for place, each in columns if (found := _marked(each, classes, sizes)) is not None}
    places = np.array(list(marked), np.int64)
    for run in np.split(places, np.flatnonzero(np.diff(places) > 1) + 1):
        if len({marked[place] for place in run}) >= max(2, int(np.count_nonzero(sizes)) - 1):
            yield from run.tolist()


def _marked(values: NDArray, classes: NDArray, sizes: NDArray) -> int | None:
    """The class that has one of the column's two values, while no other class has that value."""
    codes, distinct = pd.factorize(values, use_na_sentinel=False)
    for holders in (classes[codes == code] for code in range(2 * (len(distinct) == 2))):
        if len(holders) == sizes[holders[0]] and (holders == holders[0]).all():
            return int(holders[0])
    return None


def _can_tell(classes: NDArray) -> bool:
    sizes = np.bincount(classes, minlength=1)
    return bool(len(classes) - sizes.max() >= ENOUGH_LABELS and np.count_nonzero(sizes) <= len(classes) // 2)
