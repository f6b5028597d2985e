"""Turns a file of node features into scaled columns for all nodes, without the columns that leak labels."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import PurePath

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import scipy.sparse as sp
from numpy.typing import NDArray

from graphimb.data.io.encoders import leaks
from graphimb.data.io.encoders.columns import encode
from graphimb.data.io.encoders.scaling import Block, scale
from graphimb.data.io.encoding import Encoding
from graphimb.data.io.layout.labels import MASK, Labels
from graphimb.data.io.named import some
from graphimb.data.io.options import Options
from graphimb.data.io.table import TEXT, Matrix, Table, positions
from graphimb.errors import InputError

MAX_VALUES = 1000
HOLDS_LABELS = "they hold the labels"
ONLY_FOR_LABELLED = "they are filled only for labelled nodes"


@dataclass(frozen=True)
class Context:
    """What the encoders of all files need.

    Attributes:
        ids: (n,) The id of each node.
        types: (n,) The number of each node's type.
    """

    ids: pa.Array
    types: NDArray
    labels: Labels
    options: Options
    notes: list[str]

    def wanted(self, table: Table, skipped: Collection[int | None]) -> list[int]:
        """The columns that may become features."""
        skipped = {*skipped, *table.named(MASK), *map(table.find, self.options.drop_features)}
        return [
            place for place in range(len(table.columns)) if not (place in skipped or table.is_index(place))
        ]

    def left_out(self, file: Table | Matrix, places: list[int], reason: str) -> set[int]:
        """The given columns, except those that the user wants to keep. A note names them."""
        keep = self.options.keep_features
        kept = (
            set(map(file.find, keep))
            if isinstance(file, Table)
            else {int(x) - 1 for x in keep if x.isdecimal()}
        )
        places = (
            [] if {file.name, PurePath(file.name).name} & set(keep) else [p for p in places if p not in kept]
        )
        if places:
            titles = file.titles(places) if isinstance(file, Table) else some([place + 1 for place in places])
            self.notes.append(
                f"{file.name}: columns were left out because {reason}: {titles}. "
                "--keep-feature keeps a column."
            )
        return set(places)


def table_features(
    table: Table, skipped: Collection[int | None], node_of_row: NDArray, context: Context, encoding: Encoding
) -> Block:
    nodes, first, repeats = _first_rows(node_of_row)
    places = context.wanted(table, skipped)
    if len(repeats):
        originals = first[np.searchsorted(nodes, node_of_row[repeats])]
        for cells in (table.columns[place] for place in places):
            if len(differing := pc.indices_nonzero(pc.not_equal(cells.take(repeats), cells.take(originals)))):
                raise _repeated(table.name, context.ids[node_of_row[repeats[differing[0].as_py()]]].as_py())
    table = table.take(first)

    def without_leaks() -> list[int]:
        dropped = context.left_out(
            table, leaks.labels_in_table(table, places, context.labels, nodes), HOLDS_LABELS
        )
        rows, rest = _rows_by_label(nodes, context), [place for place in places if place not in dropped]
        partial = [place for place in rest if leaks.is_only_for_labelled(table.columns[place], *rows)]
        dropped = context.left_out(table, partial, ONLY_FOR_LABELLED)
        return [place for place in rest if place not in dropped]

    columns = list(encode(table, without_leaks, MAX_VALUES, encoding, context.notes))
    dense = [column for column in columns if isinstance(column.values, np.ndarray)]
    sparse = [column for column in columns if not isinstance(column.values, np.ndarray)]
    numbers = sp.csc_array(np.hstack([np.empty((len(nodes), 0)), *(column.values for column in dense)]))
    values = sp.hstack([numbers, *(column.values.tocsc() for column in sparse)], format="csc")
    block = Block([name for column in (*dense, *sparse) for name in column.names], values)
    return _for_all_nodes(scale(block, encoding), nodes, table.name, context)


def matrix_features(matrix: Matrix, node_of_row: NDArray, context: Context, encoding: Encoding) -> Block:
    nodes, first, repeats = _first_rows(node_of_row)
    if len(repeats):
        raise _repeated(matrix.name, context.ids[node_of_row[repeats[0]]].as_py())
    values, width = matrix.values[first], matrix.values.shape[1]
    names = encoding.learn("names", lambda: matrix.header)
    if names is not None and matrix.header is not None:
        found = positions(pa.array(matrix.header, TEXT), pa.array(names, TEXT))
        known = np.flatnonzero(found >= 0)
        values = values @ sp.csr_array((np.ones(len(known)), (known, found[known])), (width, len(names)))
    if values.shape[1] != (needed := encoding.learn("width", lambda: width)):
        raise InputError(f"{matrix.name} has {width:,} columns, but the model needs {needed:,}.")

    def without_leaks() -> NDArray:
        dropped = {int(name) - 1 for name in context.options.drop_features if name.isdecimal()}
        dropped |= context.left_out(
            matrix, leaks.labels_in_matrix(values, context.labels.y[nodes]), HOLDS_LABELS
        )
        partial = leaks.gaps_at_unlabelled(values, *_rows_by_label(nodes, context)[:2])
        return np.setdiff1d(
            np.arange(width), [*dropped, *context.left_out(matrix, partial, ONLY_FOR_LABELLED)]
        )

    kept = encoding.learn("kept", without_leaks)
    block = Block([f"feature {names[place] if names else place + 1}" for place in kept], values[:, kept])
    return _for_all_nodes(scale(block, encoding), nodes, matrix.name, context)


def _first_rows(node_of_row: NDArray) -> tuple[NDArray, NDArray, NDArray]:
    """The nodes, the first row of each, and their further rows."""
    rows = np.flatnonzero(node_of_row >= 0)
    nodes, first = np.unique(node_of_row[rows], return_index=True)
    return nodes, rows[first], np.delete(rows, first)


def _rows_by_label(nodes: NDArray, context: Context) -> tuple[NDArray, NDArray, int]:
    """The rows of labelled nodes, those of nodes to predict, and how many nodes to predict have no row."""
    labelled = context.labels.y >= 0
    unlabelled = ~labelled & np.isin(context.types, context.types[nodes[labelled[nodes]]])
    rows = np.flatnonzero(unlabelled[nodes])
    return np.flatnonzero(labelled[nodes]), rows, int(unlabelled.sum()) - len(rows)


def _for_all_nodes(block: Block, nodes: NDArray, name: str, context: Context) -> Block:
    count = int(np.isin(context.types, context.types[nodes]).sum())
    if len(nodes) < count and block.names:
        context.notes.append(
            f"{name} has no row for {count - len(nodes):,} of {count:,} nodes; they get zeros."
        )
    own = block.values
    return Block(
        block.names,
        sp.csc_array((own.data, nodes[own.indices], own.indptr), (len(context.ids), own.shape[1])),
    )


def _repeated(name: str, node: str) -> InputError:
    return InputError(
        f"{name} has several different rows for the node {some([node])}. Keep one row per node, or name the "
        "column of ids with --id-column."
    )
