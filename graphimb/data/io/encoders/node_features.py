"""Turns a file of node features into scaled columns for all nodes, without the columns that leak labels."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import PurePath
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import scipy.sparse as sp
from numpy.typing import NDArray

from graphimb.data.io.encoders import leaks
from graphimb.data.io.encoders.columns import by_name, encode
from graphimb.data.io.encoders.scaling import Block, scale
from graphimb.data.io.encoding import Encoding
from graphimb.data.io.layout.ids import Ids
from graphimb.data.io.layout.labels import MASK, Labels
from graphimb.data.io.layout.nodes import Nodes
from graphimb.data.io.named import some
from graphimb.data.io.notes import note
from graphimb.data.io.options import Options
from graphimb.data.io.table import TEXT, Matrix, Table
from graphimb.errors import InputError

MAX_VALUES = 1000
HOLDS_LABELS, ONLY_FOR_LABELLED = "they hold the labels", "they are filled only for labelled nodes"


class Context(NamedTuple):
    """What the encoders of all files need."""

    nodes: Nodes
    labels: Labels
    options: Options

    def wanted(self, table: Table, ids: Collection[Ids]) -> list[int]:
        """The columns that may become features."""
        skipped = {place for each in ids for place in (each.place, each.type_place)}
        skipped |= {*table.named(MASK), *map(table.find, self.options.drop_features)}
        return table.data_columns(skipped)

    def without(self, file: Table | Matrix, places: list[int], leaking: list[int], reason: str) -> list[int]:
        """Leaves out the `leaking` columns with a note, unless the user wants to keep them."""
        keep = self.options.keep_features
        if {file.name, PurePath(file.name).name} & set(keep):
            return places
        if dropped := set(leaking) - set(map(file.find, keep)):
            titles = file.titles(sorted(dropped))
            note(f"{file.name}: left out because {reason}: {titles}. --keep-feature keeps a column.")
        return [place for place in places if place not in dropped]

    def rows_by_label(self, nodes: NDArray) -> tuple[NDArray, NDArray, int]:
        """The rows of labelled nodes and of nodes to predict, and how many of the latter have no row."""
        labelled, types = self.labels.y >= 0, self.nodes.types
        unlabelled = ~labelled & np.isin(types, types[nodes[labelled[nodes]]])
        rows = np.flatnonzero(unlabelled[nodes])
        return np.flatnonzero(labelled[nodes]), rows, int(unlabelled.sum()) - len(rows)


def node_features(file: Table | Matrix, ids: Ids, context: Context, encoding: Encoding) -> Block:
    form = "an array" if isinstance(file, Matrix) else "a table"
    if (fitted := encoding.learn("form", lambda: form)) != form:
        raise InputError(f"{file.name} is {form}, but the model was fitted on {fitted}.")
    node_of_row, types = context.nodes.numbers(ids), context.nodes.types
    rows = np.flatnonzero(node_of_row >= 0)
    nodes, first = np.unique(node_of_row[rows], return_index=True)
    if len(nodes) < len(rows):
        _check_repeats(file, ids, node_of_row, context)
    if isinstance(file, Matrix):
        block = _from_matrix(replace(file, values=file.values[rows[first]]), nodes, context, encoding)
    else:
        block = _from_table(replace(ids, table=ids.table.take(rows[first])), nodes, context, encoding)
    names, own = scale(block, encoding)
    if names and len(nodes) < (count := np.isin(types, types[nodes]).sum()):
        note(f"{file.name} has no row for {count - len(nodes):,} of {count:,} nodes; they get zeros.")
    return Block(names, sp.csc_array((own.data, nodes[own.indices], own.indptr), (len(types), len(names))))


def _check_repeats(file: Table | Matrix, ids: Ids, node_of_row: NDArray, context: Context) -> None:
    """A table may repeat a node's row, but not with other values."""
    rows = np.flatnonzero(pd.Index(node_of_row).duplicated(keep=False) & (node_of_row >= 0))
    cells = [ids.table.columns[place].take(rows).to_pandas() for place in context.wanted(ids.table, [ids])]
    frame = pd.DataFrame(dict(enumerate([node_of_row[rows], *cells])))
    nodes = (frame if isinstance(file, Matrix) else frame.drop_duplicates())[0]
    for node in nodes[nodes.duplicated()]:
        raise InputError(
            f"{file.name} has several different rows for the node {some([context.nodes.ids[node]])}. Keep "
            "one row per node, or name the column of ids with --id-column."
        )


def _from_table(ids: Ids, nodes: NDArray, context: Context, encoding: Encoding) -> Block:
    """Row i belongs to `nodes[i]`."""
    table, places = ids.table, context.wanted(ids.table, [ids])
    if not encoding.is_fitted:
        copies = leaks.labels_in_table(table, places, context.labels, nodes)
        places, rows = context.without(table, places, copies, HOLDS_LABELS), context.rows_by_label(nodes)
        partial = [place for place in places if leaks.is_only_for_labelled(table.columns[place], *rows)]
        places = context.without(table, places, partial, ONLY_FOR_LABELLED)
    columns = sorted(encode(table, places, MAX_VALUES, encoding), key=lambda each: sp.issparse(each.values))
    dense = [np.empty((len(nodes), 0)), *(each.values for each in columns if not sp.issparse(each.values))]
    sparse = [each.values.tocsc() for each in columns if sp.issparse(each.values)]
    names = [name for column in columns for name in column.names]
    return Block(names, sp.hstack([sp.csc_array(np.hstack(dense)), *sparse]))


def _from_matrix(file: Matrix, nodes: NDArray, context: Context, encoding: Encoding) -> Block:
    values, names = file.values, encoding.learn("names", lambda: file.header)
    if names and file.header:
        values = by_name(values, pa.array(file.header, TEXT), names)
    if (width := values.shape[1]) != (needed := encoding.learn("width", lambda: width)):
        raise InputError(f"{file.name} has {width:,} columns, but the model needs {needed:,}.")
    places = sorted({*range(width)} - set(map(file.find, context.options.drop_features)))
    if not encoding.is_fitted:
        copies = leaks.labels_in_matrix(values, context.labels.y[nodes])
        partial = leaks.gaps_at_unlabelled(values, *context.rows_by_label(nodes)[:2])
        places = context.without(file, places, copies, HOLDS_LABELS)
        places = context.without(file, places, partial, ONLY_FOR_LABELLED)
    kept = encoding.learn("kept", lambda: np.array(places, int))
    titles = [f"feature {names[place] if names else place + 1}" for place in kept]
    return Block(titles, values[:, kept] if len(kept) < width else values)
