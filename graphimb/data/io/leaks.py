"""Which columns of a user's features hold the labels."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import scipy.sparse as sp
from numpy.typing import NDArray

from graphimb.data.io.table import Table, filled, is_number, key

ENOUGH_TO_TELL = 8  # labels outside the largest class, below which a column may agree with them by chance

Columns = Iterable[tuple[int, NDArray]]  # each one's place, and its values at the labelled nodes


@dataclass(frozen=True)
class Labels:
    """Each node's label as text, "" if it has none, and the name of the column that they came from."""

    cells: pa.Array
    column: str | None


def leaks_in_table(table: Table, places: list[int], labels: Labels) -> list[int]:
    known, classes = filled(labels.cells), _codes(labels.cells)
    are_words = not all(is_number(name) for name in labels.cells.unique().to_pylist() if name)

    def holds_labels(place: int) -> bool:
        cells = table.columns[place]
        if labels.column and table.header and key(table.header[place]) == key(labels.column):
            return True
        both = known & filled(cells)
        if not both.any():
            return False
        same = pc.equal(cells, labels.cells).to_numpy(zero_copy_only=False)
        if same.all() or (are_words and same[both].mean() >= 0.9):
            return True
        return _recodes(_codes(cells.filter(both)), classes[both])

    columns = ((place, _codes(table.columns[place].filter(known))) for place in places)
    return sorted({*filter(holds_labels, places), *_one_hot(columns, classes[known])})


def leaks_in_matrix(values: NDArray | sp.csr_array, labels: pa.Array) -> list[int]:
    known = filled(labels)
    rows, classes = values[known], _codes(labels.filter(known))
    recoding = (place for place, column in _suspects(rows, classes) if _recodes(column, classes))
    return sorted({*recoding, *_one_hot(_suspects(rows, classes), classes)})


def _suspects(rows: NDArray | sp.csr_array, classes: NDArray) -> Columns:
    """Of a sparse matrix, only the columns that each class fills wholly or not at all."""
    if isinstance(rows, np.ndarray):
        return enumerate(rows.T)
    sizes, by_column = np.bincount(classes), rows.tocsc()
    members = sp.csr_array(
        (np.ones(len(classes)), (classes, np.arange(len(classes)))), (len(sizes), len(classes))
    )
    hits = (members @ (rows != 0)).tocoo()
    whole = np.setdiff1d(hits.col, hits.col[hits.data < sizes[hits.row]])
    return ((int(place), by_column[:, [place]].toarray().ravel()) for place in whole)


def _recodes(values: NDArray, classes: NDArray) -> bool:
    """Whether `values` are the labelled nodes' `classes` under other names."""
    codes = pd.factorize(values, use_na_sentinel=False)[0]
    return _can_tell(classes) and np.array_equal(codes, pd.factorize(classes)[0])


def _one_hot(columns: Columns, classes: NDArray) -> Iterator[int]:
    """Adjacent columns that each mark one class, for all classes or all but one.

    Apart, they could be good features, such as each topic's own word.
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
    """The class that has one of two values to itself."""
    codes, distinct = pd.factorize(values, use_na_sentinel=False)
    for holders in (classes[codes == code] for code in range(2 * (len(distinct) == 2))):
        if len(holders) == sizes[holders[0]] and (holders == holders[0]).all():
            return int(holders[0])
    return None


def _can_tell(classes: NDArray) -> bool:
    sizes = np.bincount(classes, minlength=1)
    return bool(len(classes) - sizes.max() >= ENOUGH_TO_TELL and np.count_nonzero(sizes) <= len(classes) // 2)


def _codes(cells: pa.Array) -> NDArray:
    return np.asarray(cells.dictionary_encode().indices)
