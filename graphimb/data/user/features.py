"""A feature file's rows as scaled columns for all nodes, without any column that holds the labels."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import scipy.sparse as sp
from numpy.typing import NDArray

from graphimb.data.user.columns import encode
from graphimb.data.user.named import some
from graphimb.data.user.scaling import scale
from graphimb.data.user.sources import Matrix
from graphimb.data.user.table import Table, filled, is_number, key
from graphimb.errors import InputError

ENOUGH_TO_TELL = 8  # labels outside the largest class, below which a column may agree with them by chance


@dataclass(frozen=True)
class Labels:
    """Each node's label as text, "" if it has none, and the name of the column that they came from."""

    cells: pa.Array
    column: str | None


def table_block(
    table: Table, ids: int, node_of_row: NDArray, labels: Labels, notes: list[str]
) -> sp.csr_array:
    """`node_of_row` is -1 for an empty row."""
    nodes, first = np.unique(node_of_row, return_index=True)
    nodes, first = nodes[nodes >= 0], first[nodes >= 0]
    places = [place for place in range(len(table.columns)) if place != ids and not table.is_unnamed(place)]
    if len(repeats := np.setdiff1d(np.flatnonzero(node_of_row >= 0), first)):
        originals = first[np.searchsorted(nodes, node_of_row[repeats])]
        for place in places:
            differs = pc.not_equal(table.columns[place].take(repeats), table.columns[place].take(originals))
            if differs.true_count:
                raise _repeated(table.name, table.columns[ids].take(repeats).filter(differs))
    table = replace(table, columns=[column.take(first) for column in table.columns])
    if leaks := _label_columns(table, places, replace(labels, cells=labels.cells.take(nodes))):
        notes.append(
            f"{table.name}: left out of the features, for holding the labels: {table.titles(leaks)}."
        )
    values = encode(table, [place for place in places if place not in leaks], notes)
    return _for_all(scale(values), nodes, len(labels.cells), table.name, notes)


def matrix_block(matrix: Matrix, node_of_row: NDArray, labels: Labels, notes: list[str]) -> sp.csr_array:
    nodes, first = np.unique(node_of_row, return_index=True)
    if len(nodes) < len(node_of_row):
        raise _repeated(matrix.name, matrix.ids.take(np.setdiff1d(np.arange(len(node_of_row)), first)))
    nodes, values = nodes[nodes >= 0], matrix.values[first[nodes >= 0]]
    if isinstance(values, np.ndarray):
        known = labels.cells.take(nodes)
        classes = known.filter(filled(known)).dictionary_encode().indices.to_numpy()
        leaks = [place for place, column in enumerate(values[filled(known)].T) if recodes(column, classes)]
        if leaks:
            notes.append(f"{matrix.name}: column {leaks[0] + 1} holds the labels, and was left out.")
            values = np.delete(values, leaks, axis=1)
    return _for_all(scale(values), nodes, len(labels.cells), matrix.name, notes)


def recodes(values: NDArray, classes: NDArray) -> bool:
    """Whether `values` are the labelled nodes' `classes` under other names."""
    counts = np.bincount(classes, minlength=1)
    codes, distinct = pd.factorize(values, use_na_sentinel=False)
    return bool(
        len(classes) - counts.max() >= ENOUGH_TO_TELL
        and len(distinct) == np.count_nonzero(counts) <= len(classes) // 2
        and np.array_equal(codes, pd.factorize(classes)[0])
    )


def _label_columns(table: Table, places: list[int], labels: Labels) -> list[int]:
    known = filled(labels.cells)
    coded = labels.cells.dictionary_encode()
    classes = coded.indices.to_numpy()
    are_words = not all(is_number(name) for name in coded.dictionary.to_pylist() if name)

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
        return recodes(cells.filter(both).dictionary_encode().indices.to_numpy(), classes[both])

    return [place for place in places if holds_labels(place)]


def _for_all(values: sp.csc_array, nodes: NDArray, count: int, name: str, notes: list[str]) -> sp.csr_array:
    if len(nodes) < count and values.shape[1]:
        notes.append(f"{name} has no row for {count - len(nodes):,} of the {count:,} nodes; they get zeros.")
    rows, columns = (entries := values.tocoo()).coords
    return sp.csr_array((entries.data, (nodes[rows], columns)), shape=(count, values.shape[1]))


def _repeated(name: str, ids: pa.Array) -> InputError:
    return InputError(
        f"{name} has several different rows for the node {some(ids[:1].to_pylist())}. Keep one row a node, "
        "or name the column of ids with --id-column."
    )
