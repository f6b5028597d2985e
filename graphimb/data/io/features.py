"""A feature file's rows as scaled columns for all nodes, without any column that holds the labels."""

from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import scipy.sparse as sp
from numpy.typing import NDArray

from graphimb.data.io.columns import encode
from graphimb.data.io.leaks import Labels, leaks_in_matrix, leaks_in_table
from graphimb.data.io.named import some
from graphimb.data.io.scaling import scale
from graphimb.data.io.sources import Matrix
from graphimb.data.io.table import Table
from graphimb.errors import InputError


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
    if leaks := leaks_in_table(table, places, replace(labels, cells=labels.cells.take(nodes))):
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
    if leaks := leaks_in_matrix(values, labels.cells.take(nodes)):
        numbers = some([place + 1 for place in leaks])
        notes.append(f"{matrix.name}: left out of the features, for holding the labels: column {numbers}.")
        values = values[:, np.delete(np.arange(values.shape[1]), leaks)]
    return _for_all(scale(values), nodes, len(labels.cells), matrix.name, notes)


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
