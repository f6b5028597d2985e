"""The steps from a user's sources to a `NamedGraph`."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
import scipy.sparse as sp
import torch
from numpy.typing import NDArray

from graphimb.data.graph import NO_EDGES, Graph
from graphimb.data.io.encoders.edge_features import Edges, edge_features
from graphimb.data.io.encoders.node_features import Context, node_features
from graphimb.data.io.encoders.scaling import Block, join
from graphimb.data.io.encoders.structural import structural_features
from graphimb.data.io.layout.ids import Ids, in_order
from graphimb.data.io.layout.labels import Labels, read_labels
from graphimb.data.io.layout.locate import Files, Sources
from graphimb.data.io.layout.nodes import Nodes
from graphimb.data.io.named import NamedGraph, some
from graphimb.data.io.notes import note, with_notes
from graphimb.data.io.table import positions
from graphimb.errors import InputError


@with_notes
def assemble(sources: Sources, name_of: Callable[[str], Any] | None = None) -> NamedGraph:
    """`name_of` returns the real id of a node, for a caller that has numbered the nodes itself."""
    options, encoding, has_groups = sources.options, sources.encoding, sources.memberships is not None
    if not sources.views and not has_groups:
        raise InputError("A graph needs edges or memberships.")
    if sources.labels is None and not encoding.is_fitted:
        raise InputError("A graph needs labels, unless it is read with a fitted encoding.")
    if encoding.learn("hypergraph", lambda: has_groups) != has_groups:
        raise InputError(f"The model was fitted {'without' if has_groups else 'with'} memberships.")
    files = Files(sources)
    nodes = Nodes(files, options, encoding)
    names = list(map(name_of or (lambda text: nodes.originals.get(text, text)), nodes.ids.to_pylist()))
    labels = read_labels(files.labels, nodes, options, encoding)
    views = {name: Edges.of(ends, files.weights[name], nodes) for name, ends in files.edges.items()}
    graph = _graph(views, files.memberships, nodes, labels)

    node_types = np.array(nodes.type_names, object)[nodes.types]
    fitted_types = encoding.learn("types", lambda: nodes.type_names)
    targets = encoding.learn("target types", lambda: sorted(set(node_types[labels.y >= 0])))
    _note_types(nodes, targets, views, labels.y)
    context = Context(nodes, labels, options)
    blocks = [
        node_features(file, ids, context, encoding.part(f"features {number}"))
        for number, (file, ids) in enumerate(files.features)
    ]
    is_target = np.isin(nodes.type_names, targets)[nodes.types]
    if encoding.learn("structural", lambda: not any(block.values[is_target].nnz for block in blocks)):
        note("There are no usable node features, so structural ones were derived from the graph.")
        texts = np.array(list(map(str, names)) if name_of else nodes.ids, object)
        identities = pd.util.hash_array(texts, categorize=False) + pd.util.hash_array(node_types)
        blocks.append(structural_features(graph, identities, encoding.part("structure")))
    for number, (name, view) in enumerate(views.items()):
        blocks.append(edge_features(view, name, context, encoding.part(f"edges {number}")))
    if len(fitted_types) > 1:
        is_type = sp.csr_array(np.equal.outer(nodes.type_names, fitted_types), dtype=np.float32)
        blocks.append(Block([f"type: {name}" for name in fitted_types], is_type[nodes.types]))
    joined, has_types = join(blocks, encoding), len({*nodes.type_names, *fitted_types}) > 1
    return NamedGraph(
        graph.with_features(joined.values),
        names,
        labels.classes,
        node_types=node_types.tolist() if has_types else None,
        target_types=targets if has_types else (),
        label_dates=labels.dates,
        feature_names=joined.names,
        encoding=encoding.finish(),
    )


def _graph(views: Mapping[str, Edges], memberships: list[Ids], nodes: Nodes, labels: Labels) -> Graph:
    """The graph with its labels, and with one constant feature."""
    count, ends = len(labels.y), {name: view.ends for name, view in views.items()}
    # The last class stands in for the labels at first, because new files may have few labels or none.
    constant, y = np.ones((count, 1), np.float32), np.full(count, len(labels.texts) - 1)
    weights = np.hstack([np.empty(0), *(view.weights() for view in views.values())])
    edges = np.hstack([NO_EDGES.astype(np.int32), *ends.values()])
    union = Graph.build(constant, edges, y, weights if (weights != 1).any() else None)
    if memberships:
        graph = Graph.from_hyperedges(constant, _members(memberships, nodes, union), y)
    else:
        graph = Graph.from_views(constant, ends, y) if len(views) > 1 else union
        if (summed := union.weighted_adjacency) is not None and summed.nnz:
            # Propagation gives a node itself the weight 1, so the mean weight of an edge is made 1 too.
            graph = replace(graph, weighted_adjacency=summed * np.float32(1 / summed.data.mean(dtype=float)))
    graph.y.copy_(torch.from_numpy(labels.y))
    return graph


def _members(memberships: list[Ids], nodes: Nodes, graph: Graph) -> NDArray:
    """The (2, k) pairs of a node and a group. Each edge of `graph` is a further group."""
    members, groups = memberships
    numbers = np.append(positions(groups.values, in_order([groups.values])), -1)[groups.codes]
    pairs, edges = np.stack([nodes.numbers(members), numbers]), graph.edge_index.numpy()
    edges = edges[:, edges[0] < edges[1]]
    further = [edges.ravel(), np.tile(len(groups.values) + np.arange(edges.shape[1]), 2)]
    return np.hstack([pairs[:, (pairs >= 0).all(axis=0)], further])


def _note_types(nodes: Nodes, targets: list[str], views: Mapping[str, Edges], y: NDArray) -> None:
    first, second = np.zeros((2, len(y)), bool)
    for view in views.values():
        first[view.ends[0]] = second[view.ends[1]] = True
    if len(nodes.type_names) > 1:
        sizes = zip(nodes.type_names, np.bincount(nodes.types), strict=True)
        counts = ", ".join(f"{size:,} of type {some([name])}" for name, size in sizes)
        note(f"The nodes are {counts}. Only nodes of type {some(targets)} are predicted.")
    elif not (first & second).any() and (y[first] >= 0).any() != (y[second] >= 0).any():
        note(
            "No node is at both ends of edges, and only one end has labels. If the two ends are different "
            "kinds of nodes, name them with --node-types, so that only the labelled kind is predicted."
        )
