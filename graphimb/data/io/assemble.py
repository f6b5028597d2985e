"""The steps from a user's sources to a `NamedGraph`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
import scipy.sparse as sp
import torch
from numpy.typing import NDArray

from graphimb.data.graph import UNLABELLED, Graph
from graphimb.data.io.encoders.edge_features import Edges, edge_features
from graphimb.data.io.encoders.node_features import Context, matrix_features, table_features
from graphimb.data.io.encoders.scaling import Block, join
from graphimb.data.io.encoders.structural import structural_features
from graphimb.data.io.encoding import Encoding
from graphimb.data.io.layout.ids import in_order
from graphimb.data.io.layout.labels import Labels, find_label_column, read_labels
from graphimb.data.io.layout.locate import Located, locate
from graphimb.data.io.layout.nodes import Nodes, collect_nodes
from graphimb.data.io.named import NamedGraph, some
from graphimb.data.io.options import Options
from graphimb.data.io.table import Matrix, positions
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
    if not views and memberships is None:
        raise InputError("A graph needs edges or memberships.")
    if labels is None and not encoding.is_fitted:
        raise InputError("A graph needs labels, unless it is read with a fitted encoding.")
    if encoding.learn("hypergraph", lambda: memberships is not None) != (memberships is not None):
        raise InputError(f"The model was fitted {'with' if memberships is None else 'without'} memberships.")
    notes: list[str] = []
    files = locate(views, labels, features, memberships, options, encoding, notes)
    nodes = collect_nodes(files, options, encoding, notes)
    names = list(map(name_of or (lambda text: nodes.originals.get(text, text)), nodes.ids.to_pylist()))
    known = _labels(files.labels, nodes, options, encoding, notes)
    edges = {name: _edges(file, nodes) for name, file in files.edges.items()}
    graph = _graph(edges, files.memberships, nodes, known, notes)

    node_types = np.array(nodes.type_names, object)[nodes.types]
    fitted_types = encoding.learn("types", lambda: nodes.type_names)
    targets = encoding.learn("target types", lambda: sorted(set(node_types[known.y >= 0])))
    notes += _notes_on_types(nodes, targets, edges, known.y)
    context = Context(nodes.ids, nodes.types, known, options, notes)
    blocks = [
        _node_features(file, nodes, context, encoding.part(f"features {number}"))
        for number, file in enumerate(files.features)
    ]
    is_target = np.isin(nodes.type_names, targets)[nodes.types]
    if encoding.learn("structural", lambda: not any(block.values[is_target].nnz for block in blocks)):
        notes.append("There are no usable node features, so structural ones were derived from the graph.")
        texts = (
            np.array(list(map(str, names)), object) if name_of else nodes.ids.to_numpy(zero_copy_only=False)
        )
        identities = pd.util.hash_array(texts, categorize=False) + pd.util.hash_array(node_types)
        blocks.append(structural_features(graph, identities, encoding.part("structure")))
    for number, (name, view) in enumerate(edges.items()):
        blocks.append(edge_features(view, name, context, encoding.part(f"edges {number}")))
    if len(fitted_types) > 1:
        is_type = sp.csr_array(np.equal.outer(nodes.type_names, fitted_types), dtype=np.float32)
        blocks.append(Block([f"type: {name}" for name in fitted_types], is_type[nodes.types]))
    joined = join(blocks, encoding)

    has_types = len({*nodes.type_names, *fitted_types}) > 1
    return NamedGraph(
        graph.with_features(joined.values),
        names,
        known.classes,
        list(dict.fromkeys(notes)),
        node_types=node_types.tolist() if has_types else None,
        target_types=targets if has_types else (),
        label_dates=known.dates,
        feature_names=joined.names,
        encoding=encoding.finish(),
    )


def _labels(
    file: Located | None, nodes: Nodes, options: Options, encoding: Encoding, notes: list[str]
) -> Labels:
    texts = encoding.stored("class texts")
    if file is None:
        return Labels(np.full(len(nodes.ids), UNLABELLED), texts, encoding.stored("classes"))
    table, stored = file.table, encoding.stored("label column")
    name = options.label_column or (stored if table.header and table.find(stored) is not None else None)
    column = find_label_column(table, file.places[0], file.type_places[0], name, notes)
    labels = read_labels(table, column, nodes.numbers(file.ids[0]), nodes.ids, options, texts, notes)
    encoding.learn("label column", lambda: table.reference(column))
    encoding.learn("class texts", lambda: labels.texts)
    for_json = [name if isinstance(name, str | int | float) else str(name) for name in labels.classes]
    classes = encoding.learn("classes", lambda: for_json)
    return replace(labels, classes=classes) if encoding.is_fitted else labels


def _edges(file: Located, nodes: Nodes) -> Edges:
    ends, table = np.stack([nodes.numbers(ids) for ids in file.ids]), file.table
    if not (complete := (ends >= 0).all(axis=0)).all():
        ends, table = ends[:, complete], table.take(np.flatnonzero(complete))
    return Edges(table, ends, [*file.places, *file.type_places], file.weight)


def _graph(
    views: Mapping[str, Edges], memberships: Located | None, nodes: Nodes, labels: Labels, notes: list[str]
) -> Graph:
    """The graph with its labels, and with one constant feature."""
    count, ends = len(labels.y), {name: view.ends for name, view in views.items()}
    # The last class stands in for the labels at first, because new files may have few labels or none.
    constant, y = np.ones((count, 1), np.float32), np.full(count, len(labels.texts) - 1)
    weights = [view.weights(notes) for view in views.values()]
    union = Graph.build(
        constant, np.hstack([np.empty((2, 0), np.int32), *ends.values()]), y, _joined(weights, ends)
    )
    if memberships:
        graph = Graph.from_hyperedges(constant, _members(memberships, nodes, union), y)
    else:
        graph = Graph.from_views(constant, ends, y) if len(views) > 1 else union
        if (summed := union.weighted_adjacency) is not None and summed.nnz:
            # Propagation gives a node itself the weight 1, so the mean weight of an edge is made 1 too.
            graph = replace(graph, weighted_adjacency=summed * np.float32(1 / summed.data.mean(dtype=float)))
    graph.y.copy_(torch.from_numpy(labels.y))
    return graph


def _joined(weights: list[NDArray | None], ends: Mapping[str, NDArray]) -> NDArray | None:
    """The weights of all views, with 1 for the edges of a view that has none."""
    if all(own is None for own in weights):
        return None
    sizes = (pairs.shape[1] for pairs in ends.values())
    return np.hstack(
        [np.ones(size) if own is None else own for own, size in zip(weights, sizes, strict=True)]
    )


def _members(file: Located, nodes: Nodes, graph: Graph) -> NDArray:
    """The (2, k) pairs of a node and a group. Each edge of `graph` is a further group."""
    members, groups = file.ids
    numbers = np.append(positions(groups.values, in_order([groups.values])), -1)[groups.codes]
    pairs, edges = np.stack([nodes.numbers(members), numbers]), graph.edge_index.numpy()
    edges = edges[:, edges[0] < edges[1]]
    further = [edges.ravel(), np.tile(len(groups.values) + np.arange(edges.shape[1]), 2)]
    return np.hstack([pairs[:, (pairs >= 0).all(axis=0)], further])


def _node_features(file: Located, nodes: Nodes, context: Context, encoding: Encoding) -> Block:
    source, node_of_row = file.file, nodes.numbers(file.ids[0])
    form = "an array" if isinstance(source, Matrix) else "a table"
    if (fitted := encoding.learn("form", lambda: form)) != form:
        raise InputError(f"{source.name} is {form}, but the model was fitted on {fitted}.")
    if isinstance(source, Matrix):
        return matrix_features(source, node_of_row, context, encoding)
    return table_features(source, [*file.places, *file.type_places], node_of_row, context, encoding)


def _notes_on_types(nodes: Nodes, targets: list[str], views: Mapping[str, Edges], y: NDArray) -> list[str]:
    if len(nodes.by_type) > 1:
        sizes = zip(nodes.type_names, np.bincount(nodes.types), strict=True)
        counts = ", ".join(f"{size:,} of type {some([name])}" for name, size in sizes)
        return [f"The nodes are {counts}. Only nodes of type {some(targets)} are predicted."]
    first, second = np.zeros((2, len(y)), bool)
    for view in views.values():
        first[view.ends[0]] = second[view.ends[1]] = True
    if (first & second).any() or (y[first] >= 0).any() == (y[second] >= 0).any():
        return []
    return [
        "No node is at both ends of edges, and only one end has labels. If the two ends are different kinds "
        "of nodes, name them with --node-types, so that only the labelled kind is predicted."
    ]
