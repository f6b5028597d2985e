"""The steps from a user's sources to a `NamedGraph`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, cast

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import scipy.sparse as sp
import torch
from numpy.typing import NDArray

from graphimb.data.graph import UNLABELLED, Graph
from graphimb.data.io.encoders.edge_features import Edges, edge_features
from graphimb.data.io.encoders.node_features import Context, matrix_features, table_features
from graphimb.data.io.encoders.scaling import Block, join
from graphimb.data.io.encoders.structural import structural_features
from graphimb.data.io.encoding import Encoding
from graphimb.data.io.files.sources import open_source
from graphimb.data.io.layout.ids import Ids, given_forms, in_order
from graphimb.data.io.layout.labels import Labels, find_label_column, read_labels
from graphimb.data.io.layout.node_types import all_ids, distinct_ids, node_numbers
from graphimb.data.io.layout.nodes import Located, Locator, type_nodes
from graphimb.data.io.named import NamedGraph, some
from graphimb.data.io.options import Options
from graphimb.data.io.table import Matrix, Table, positions
from graphimb.errors import InputError


def assemble(
    views: Mapping[str, Any],
    labels: Any,
    features: Sequence[Any],
    memberships: Any,
    options: Options,
    encoding: Encoding,
    name_of: Callable[[str], Any] | None = None,
) -> NamedGraph:
    """`name_of` returns the real id of a node, for a caller that has numbered the nodes itself."""
    notes: list[str] = []
    if not views and memberships is None:
        raise InputError("A graph needs edges or memberships.")
    if labels is None and not encoding.is_fitted:
        raise InputError("A graph needs labels, unless it is read with a fitted encoding.")
    if encoding.learn("hypergraph", lambda: memberships is not None) != (memberships is not None):
        raise InputError(f"The model was fitted {'with' if memberships is None else 'without'} memberships.")
    links, groups, label_file, feature_files = _locate(
        views, labels, features, memberships, options, encoding, notes
    )

    pairs = [each.ids for each in links.values()] + [each.ids[:1] for each in groups]
    isolated = [each.table.isolated for each in links.values() if each.table.isolated]
    listed = [each.ids[0] for each in (*label_file, *feature_files)]
    extra = [Ids.of(table, 0, 1 if len(table.columns) > 1 else None) for table in isolated]
    spaces = type_nodes(pairs, listed, extra, options, encoding, notes)
    ids, sizes = all_ids(spaces), [len(space) for space in spaces.values()]
    types = np.repeat(np.arange(len(spaces)), sizes)

    known = _labels(label_file, spaces, options, encoding, notes)
    type_names = [name or "node" for name in spaces]
    targets = encoding.learn(
        "target types", lambda: [type_names[at] for at in np.unique(types[known.y >= 0])]
    )
    fitted_types = encoding.learn("types", lambda: type_names)
    if len(spaces) > 1:
        counts = ", ".join(
            f"{size:,} of type {some([name])}" for name, size in zip(type_names, sizes, strict=True)
        )
        notes.append(f"The nodes are {counts}. Only nodes of type {some(targets)} are predicted.")
    context = Context(ids, types, np.isin(type_names, targets)[types], known, options, notes)

    edges = {name: _edges(each, spaces) for name, each in links.items()}
    if len(spaces) == 1 and not encoding.is_fitted:
        _note_two_sides(edges, known.y, notes)
    graph = _structure(edges, [_members(each, spaces) for each in groups], known, notes)
    blocks = [
        _node_block(each, spaces, context, encoding.part(f"features {number}"))
        for number, each in enumerate(feature_files)
    ]
    originals = given_forms([*(end for pair in pairs for end in pair), *listed[::-1]])
    nodes = list(map(name_of or (lambda text: originals.get(text, text)), ids.to_pylist()))
    if encoding.learn("structural", lambda: not any(each.values[context.is_target].nnz for each in blocks)):
        notes.append("With no usable node features, structural ones were derived from the graph.")
        texts = np.array(list(map(str, nodes)), object) if name_of else ids.to_numpy(zero_copy_only=False)
        hashes = (
            pd.util.hash_array(texts, categorize=False)
            + pd.util.hash_array(np.array(type_names, object))[types]
        )
        blocks.append(structural_features(graph, hashes, encoding.part("structure")))
    blocks += [
        edge_features(each, name, context, encoding.part(f"edges {number}"))
        for number, (name, each) in enumerate(edges.items())
    ]
    if len(fitted_types) > 1:
        is_type = np.equal.outer(type_names, fitted_types).astype(np.float32)
        blocks.append(Block([f"type: {name}" for name in fitted_types], sp.csr_array(is_type)[types]))
    joined = join(blocks, encoding)
    is_typed = len({*type_names, *fitted_types}) > 1
    return NamedGraph(
        graph.with_features(joined.values),
        nodes,
        known.classes,
        list(dict.fromkeys(notes)),
        node_types=[type_names[at] for at in types] if is_typed else None,
        target_types=targets if is_typed else (),
        label_dates=known.dates,
        feature_names=joined.names,
        encoding=encoding.finish(),
    )


def _locate(
    views: Mapping[str, Any],
    labels: Any,
    features: Sequence[Any],
    memberships: Any,
    options: Options,
    encoding: Encoding,
    notes: list[str],
) -> tuple[dict[str, Located], list[Located], list[Located], list[Located]]:
    """The edges by view, the memberships and the labels (one file or none of each), and the features."""
    tables = [cast(Table, open_source(source, "edges", notes)) for source in views.values()]
    tables += [] if memberships is None else [cast(Table, open_source(memberships, "memberships", notes))]
    hash_ids = any(pc.starts_with(cells, "#").true_count for table in tables for cells in table.columns[:2])
    files = [] if labels is None else [open_source(labels, "labels", notes, hash_ids)]
    files += [open_source(source, "features", notes, hash_ids) for source in features]
    locator = Locator(files, options, notes)
    tables = [locator.with_header(table) for table in tables]

    order = encoding.order_of(
        "edges", [[name, *table.keys] for name, table in zip(views, tables, strict=False)]
    )
    choices = list(options.edge_columns)
    for pair in choices if not encoding.is_fitted and views else ():
        nearest = max(tables, key=lambda table: sum(table.find(name) is not None for name in pair))
        if missing := [name for name in pair if nearest.find(name) is None]:
            raise nearest.no_such_column(missing[0])
    links = {
        name: locator.edges(tables[at], choices[at:] + choices[:at], encoding.part(f"edges {number}"))
        for number, (name, at) in enumerate(
            zip(encoding.learn("views", lambda: list(views)), order, strict=True)
        )
    }
    groups = [locator.memberships(table) for table in tables[len(views) :]]
    ends = [end for each in links.values() for end in each.ids] + [each.ids[0] for each in groups]
    linked = distinct_ids(ends)
    located = [locator.node_file(file, ends, linked) for file in files]
    label_file, feature_files = located[: labels is not None], located[labels is not None :]
    if not encoding.is_fitted:
        _check_columns_exist(options, [each.file for each in (*located, *groups, *links.values())])
    headers = [["", *(each.file.keys if isinstance(each.file, Table) else ())] for each in feature_files]
    return links, groups, label_file, [feature_files[at] for at in encoding.order_of("features", headers)]


def _check_columns_exist(options: Options, files: Sequence[Table | Matrix]) -> None:
    tables = [file for file in files if isinstance(file, Table)]
    for name in filter(None, [options.id_column, options.type_column, *options.drop_features]):
        if not name.isdecimal() and all(table.find(name) is None for table in tables):
            raise tables[0].no_such_column(name)


def _labels(
    files: Sequence[Located],
    spaces: Mapping[str, pa.Array],
    options: Options,
    encoding: Encoding,
    notes: list[str],
) -> Labels:
    ids, texts = all_ids(spaces), encoding.stored("class texts")
    labels = Labels(np.full(len(ids), UNLABELLED), texts, [])
    for file in files:
        table, stored = file.table, encoding.stored("label column")
        name = options.label_column or (stored if table.header and table.find(stored) is not None else None)
        column = find_label_column(table, file.places[0], file.type_places[0], name, notes)
        labels = read_labels(table, column, node_numbers(file.ids[0], spaces), ids, options, texts, notes)
        encoding.learn("label column", partial(table.title, column))
    encoding.learn("class texts", lambda: labels.texts)
    given = zip(labels.classes, labels.texts, strict=False)
    plain = encoding.learn(
        "classes", lambda: [name if isinstance(name, str | int | float) else text for name, text in given]
    )
    return replace(labels, classes=plain) if encoding.is_fitted else labels


def _edges(located: Located, spaces: Mapping[str, pa.Array]) -> Edges:
    ends, table = np.stack([node_numbers(ids, spaces) for ids in located.ids]), located.table
    if not (complete := (ends >= 0).all(axis=0)).all():
        ends, table = ends[:, complete], table.take(np.flatnonzero(complete))
    return Edges(table, ends, [*located.places, *located.type_places], located.weight)


def _note_two_sides(views: Mapping[str, Edges], y: NDArray, notes: list[str]) -> None:
    sides = [
        sum(np.bincount(each.ends[side], minlength=len(y)) for each in views.values()) for side in (0, 1)
    ]
    first, second = (np.broadcast_to(count, y.shape) > 0 for count in sides)
    if not (first & second).any() and (y[first] >= 0).any() != (y[second] >= 0).any():
        notes.append(
            "No node is at both ends of edges, and only one end has labels. If the two ends are different "
            "kinds of nodes, name them with --node-types, so that only the labelled kind is predicted."
        )


def _members(located: Located, spaces: Mapping[str, pa.Array]) -> NDArray:
    nodes, groups = located.ids
    numbers = np.append(positions(groups.values, in_order([groups.values])), -1)[groups.codes]
    pairs = np.stack([node_numbers(nodes, spaces), numbers])
    return pairs[:, (pairs >= 0).all(axis=0)]


def _node_block(
    located: Located, spaces: Mapping[str, pa.Array], context: Context, encoding: Encoding
) -> Block:
    file, node_of_row = located.file, node_numbers(located.ids[0], spaces)
    if encoding.learn("is table", lambda: isinstance(file, Table)) != isinstance(file, Table):
        raise InputError(
            f"{file.name} must be {'an array' if isinstance(file, Table) else 'a table'}, as in the fit."
        )
    if isinstance(file, Matrix):
        return matrix_features(file, node_of_row, context, encoding)
    skipped = [*located.places, *located.type_places]
    return table_features(file, skipped, node_of_row, context, encoding)


def _structure(
    views: Mapping[str, Edges], members: Sequence[NDArray], labels: Labels, notes: list[str]
) -> Graph:
    """The graph with its labels, and with one constant feature."""
    count, ends = len(labels.y), {name: each.ends for name, each in views.items()}
    # The last class stands in for the labels at first, because new files may have few labels or none.
    constant, y = np.ones((count, 1), np.float32), np.full(count, len(labels.texts) - 1)
    weights = [] if members else [each.weights(notes) for each in views.values()]
    if members:
        pairs = members[0]
        if views:
            edge_index = Graph.build(constant, np.hstack(list(ends.values())), y).edge_index.numpy()
            once = edge_index[:, edge_index[0] < edge_index[1]]
            pairs = np.hstack(
                [pairs, [once.ravel(), np.tile(pairs[1].max() + 1 + np.arange(once.shape[1]), 2)]]
            )
        graph = Graph.from_hyperedges(constant, pairs, y)
    elif len(views) > 1:
        graph = Graph.from_views(constant, ends, y)
    else:
        graph = Graph.build(constant, next(iter(ends.values())), y)
    if any(each is not None for each in weights):
        parts = [
            np.ones(pair.shape[1]) if own is None else own
            for pair, own in zip(ends.values(), weights, strict=True)
        ]
        summed: Any = Graph.build(
            constant, np.hstack(list(ends.values())), y, np.hstack(parts)
        ).weighted_adjacency
        # Propagation gives a node itself the weight 1, so the mean weight of an edge is made 1 too.
        graph = replace(
            graph, weighted_adjacency=summed * np.float32(summed.nnz / max(summed.sum(dtype=float), 1e-30))
        )
    graph.y.copy_(torch.from_numpy(labels.y))
    return graph
