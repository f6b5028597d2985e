"""Reads a graph from a user's files or DataFrames."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, cast

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import scipy.sparse as sp
from numpy.typing import NDArray

from graphimb.data.graph import UNLABELLED, Graph
from graphimb.data.io import layout
from graphimb.data.io.features import matrix_block, table_block
from graphimb.data.io.leaks import Labels
from graphimb.data.io.named import NamedGraph, some
from graphimb.data.io.names import check_classes, check_ids, check_nodes, in_order, numbers
from graphimb.data.io.scaling import join
from graphimb.data.io.sources import Matrix, Role, Source, open_source
from graphimb.data.io.structural import structural_features
from graphimb.data.io.table import Table, filled, occurrences
from graphimb.errors import InputError


def read_graph(
    *,
    edges: Source | Sequence[Source] | Mapping[str, Source] = (),
    labels: Source,
    features: Source | Sequence[Source] = (),
    memberships: Source | None = None,
    id_column: str | None = None,
    label_column: str | None = None,
) -> NamedGraph:
    """The graph of every node that any of the sources names. See docs/your-graph.md.

    Args:
        edges: several make a multiplex graph, whose views a mapping names.
        labels: node ids and their labels; an empty cell is an unlabelled node.
        features: several are joined by id. With none, structural ones are derived.
        memberships: node ids and their groups, which make a hypergraph. Any `edges` are groups of two.
        id_column: the name, or the number from 1, of the column of node ids, where that is not clear.
        label_column: likewise, for the labels.
    """
    notes: list[str] = []
    id_column, label_column = (None if name is None else str(name) for name in (id_column, label_column))
    link_tables = {name: _table(source, "edges", notes) for name, source in _views(edges).items()}
    groups = None if memberships is None else _table(memberships, "memberships", notes)
    tables = [*link_tables.values(), *([] if groups is None else [groups])]
    if not tables:
        raise InputError("A graph needs edges or memberships.")
    hash_ids = any(pc.starts_with(cells, "#").true_count for table in tables for cells in table.columns[:2])
    label_table = _table(labels, "labels", notes, hash_ids)
    feature_files = [open_source(source, "features", notes, hash_ids) for source in _several(features)]
    listed = [cells for file in (label_table, *feature_files) for cells in _possible_ids(file)]

    def is_listed(name: str) -> bool:
        return any(occurrences(name, cells) for cells in listed)

    ends = {}
    for name, table in link_tables.items():
        table, places = layout.pairs(table, is_listed, notes)
        ends[name] = [table.names_in(place) for place in places]
    members = [] if groups is None else _members(*layout.pairs(groups, is_listed, notes), listed, id_column)
    linked = in_order([*(end for pair in ends.values() for end in pair), *members[:1]])

    label_table, place = layout.by_node(label_table, linked, id_column, label_column, notes)
    label_place = layout.label_place(label_table, place, label_column, notes)
    keyed = [(label_table, place)] + [
        layout.by_node(file, linked, id_column, label_column, notes) if isinstance(file, Table) else (file, 0)
        for file in feature_files
    ]
    tables += [file for file, _ in reversed(keyed) if isinstance(file, Table)]
    if id_column is not None and all(table.find(id_column) is None for table in tables):
        raise layout.no_such_column(label_table, id_column)
    ids = [file.names_in(place) if isinstance(file, Table) else file.ids for file, place in keyed]
    for (file, _), cells in zip(keyed, ids, strict=True):
        check_ids(cells, linked, file.name, notes)
    nodes = in_order([linked, *ids])
    check_nodes(nodes, notes)
    given = {text: value for table in tables for text, value in table.given.items()}

    label_table = replace(label_table, given={})  # the class 1 and the node "1" keep their own forms
    y, classes = _classes(label_table, label_place, ids[0], nodes, notes)
    graph = _structure(
        {name: _numbered(pair, nodes, nodes) for name, pair in ends.items()}, members, nodes, y
    )
    known = Labels(
        classes.take(pa.array(y, mask=y < 0)).fill_null(""),
        label_table.header[label_place] if label_table.header else None,
    )
    blocks = [
        table_block(file, place, numbers(cells, nodes), known, notes)
        if isinstance(file, Table)
        else matrix_block(file, numbers(cells, nodes), known, notes)
        for (file, place), cells in zip(keyed[1:], ids[1:], strict=True)
    ]
    return NamedGraph(
        with_features(graph, blocks, notes),
        [given.get(node, node) for node in nodes.to_pylist()],
        [label_table.given.get(name, name) for name in classes.to_pylist()],
        list(dict.fromkeys(notes)),
    )


def with_features(graph: Graph, blocks: Sequence[sp.sparray], notes: list[str]) -> Graph:
    """`graph` with the scaled `blocks` as its features, or with structural ones if they have no column."""
    if any(block.shape[1] for block in blocks):
        matrix: Any = join(blocks)
    else:
        notes.append(
            f"With no {'usable ' * bool(blocks)}features, structural ones were derived from the graph."
        )
        matrix = structural_features(graph)
    return graph.with_features(matrix)


def _table(source: Source, role: Role, notes: list[str], hash_ids: bool = False) -> Table:
    return cast(Table, open_source(source, role, notes, hash_ids))


def _several(sources: Any) -> list[Source]:
    return [] if sources is None else list(sources) if isinstance(sources, list | tuple) else [sources]


def _views(edges: Any) -> dict[str, Source]:
    """By name, and in order of name. A file's is its stem, unless two share one."""
    if isinstance(edges, Mapping):
        return {str(name): edges[name] for name in sorted(edges, key=str)}
    sources = _several(edges)
    names = [Path(source).stem if isinstance(source, str | PathLike) else "edges" for source in sources]
    if len(set(names)) < len(names):
        names = [f"{name}-{number}" for number, name in enumerate(names, 1)]
    return _views(dict(zip(names, sources, strict=True)))


def _possible_ids(file: Table | Matrix) -> list[pa.Array]:
    return layout.possible_ids(file) if isinstance(file, Table) else [file.ids]


def _members(
    table: Table, places: list[int], listed: list[pa.Array], id_column: str | None
) -> list[pa.Array]:
    """A membership table's column of nodes, and that of groups."""

    def evidence(place: int) -> tuple[bool, ...]:
        return (
            any(pc.is_in(cells, table.columns[place]).true_count for cells in listed),
            place == table.find(id_column),
            place not in table.named(layout.GROUP),
            place in table.named(layout.ID),
        )

    node, group = sorted(places, key=evidence, reverse=True)
    return [table.names_in(node), replace(table, given={}).names_in(group)]


def _numbered(pair: Sequence[pa.Array], first: pa.Array, second: pa.Array) -> NDArray:
    both = np.stack([numbers(pair[0], first), numbers(pair[1], second)])
    return both[:, both[0] >= 0]  # without a DataFrame's empty rows


def _classes(
    table: Table, place: int, ids: pa.Array, nodes: pa.Array, notes: list[str]
) -> tuple[NDArray, pa.Array]:
    """Each node's class, and the classes' names."""
    cells = table.names_in(place)
    if (nameless := filled(cells) & ~filled(ids)).any():
        raise InputError(
            f"{table.name} has a label without an id: {some(table.row(int(nameless.argmax())))}."
        )
    classes = in_order([cells])
    labelled, their_classes = _numbered([cells, ids], classes, nodes)[::-1]
    y = np.full(len(nodes), UNLABELLED)
    y[labelled] = their_classes
    if len(clashes := np.flatnonzero(y[labelled] != their_classes)):
        node, rival = labelled[clashes[0]], their_classes[clashes[0]]
        raise InputError(
            f"{table.name} has conflicting labels for {len(pd.unique(labelled[clashes])):,} of its nodes: "
            f"{some([nodes[node].as_py()])} has {some(classes.take([rival, y[node]]).to_pylist())}. "
            "Keep one label a node."
        )
    check_classes(classes.to_pylist(), table.name, notes)
    return y, classes


def _structure(views: dict[str, NDArray], members: list[pa.Array], nodes: pa.Array, y: NDArray) -> Graph:
    """The graph, with one constant feature."""
    constant = np.ones((len(y), 1), np.float32)
    if not members:
        if len(views) > 1:
            return Graph.from_views(constant, views, y)
        return Graph.build(constant, next(iter(views.values())), y)
    pairs = _numbered(members, nodes, in_order(members[1:]))
    if views:
        edge_index = Graph.build(constant, np.hstack(list(views.values())), y).edge_index.numpy()
        ends = edge_index[:, edge_index[0] < edge_index[1]]
        groups = np.tile(pairs[1].max() + 1 + np.arange(ends.shape[1]), 2)
        pairs = np.hstack([pairs, [ends.ravel(), groups]])
    return Graph.from_hyperedges(constant, pairs, y)
