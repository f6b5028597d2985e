"""Reads a graph from a user's files or DataFrames."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from os import PathLike
from pathlib import Path
from typing import Any

from graphimb.data.io.assemble import assemble
from graphimb.data.io.encoding import Encoding
from graphimb.data.io.files.sources import Source
from graphimb.data.io.layout.locate import Sources
from graphimb.data.io.named import NamedGraph
from graphimb.data.io.options import Options, as_list


def read_graph(
    *,
    edges: Source | Sequence[Source] | Mapping[str, Source] = (),
    labels: Source | None = None,
    features: Source | Sequence[Source] = (),
    memberships: Source | None = None,
    id_column: str | None = None,
    label_column: str | None = None,
    edge_columns: str | Sequence[str] | Sequence[Sequence[str]] = (),
    node_types: Mapping[str, str] | Sequence[str] = (),
    type_column: str | None = None,
    unlabelled: Any = (),
    real_classes: Any = (),
    missing_ids: Any = (),
    real_ids: Any = (),
    drop_features: str | Sequence[str] = (),
    keep_features: str | Sequence[str] = (),
    undirected: bool = False,
    mask: str | None = "train_mask",
    encoding: Encoding | None = None,
) -> NamedGraph:
    """Reads a graph from files or DataFrames.

    The graph has every node that any of the sources names. The reader finds the headers and the columns
    where they are certain. Otherwise it raises an error that names the option to use. An option names a
    column by its name, in any letter case, or by its number from 1.

    Args:
        edges: A path or DataFrame with one edge per row. Several sources make a multiplex graph, and a
            mapping gives names to its views. Further columns, such as amounts and times, become features.
        labels: Node ids and their labels. A node with an empty cell, or without a row, is unlabelled.
            The labels may have a single class. They are optional only if `encoding` is given.
        features: Node ids and any other columns. Several sources are joined by id. If there are no
            features, structural ones are derived from the edges.
        memberships: Node ids and their groups, which make a hypergraph. Any `edges` become groups of two.
        id_column: The column of node ids in the labels, features and memberships.
        label_column: The column of labels.
        edge_columns: The two columns that hold the ends of an edge, as `("payer", "payee")` or
            `"payer,payee"`. A third column holds weights. For several edge files, give a list of pairs.
        node_types: The node type of each column of ids, or of each file of labels or features, as
            `{"customer_id": "customer", "vendor_id": "vendor"}`. Each type has its own numbering.
        type_column: A column of the labels or features that holds the type of each node.
        unlabelled: One or several labels that mean that the class is not known, such as `"unknown"` or -1.
        real_classes: One or several labels that are classes, although they look like such markers.
        missing_ids: One or several values that mean that an edge has no node at that end, such as 0.
        real_ids: One or several ids that are nodes, although they look like such markers.
        drop_features: Columns that must not become features.
        keep_features: Columns, or whole files, that are used although they seem to leak the labels.
        undirected: Whether the order of an edge's two ends means nothing.
        mask: The column or array that marks the labels to use. By default this is `train_mask`, if the
            labels have one, so that test labels stay unseen. None uses every label.
        encoding: The `encoding` of a graph that was read before. The result then has the same feature
            columns and classes as that graph, and its options need not be repeated. The files may have
            other names, and may contain new nodes and new columns.

    Returns:
        The graph, the names of its nodes and classes, and notes on what was assumed or left out.

    Raises:
        InputError: If a source cannot be read or is ambiguous, or if a column that `encoding` needs is
            missing or holds another kind of value.

    Example:
        ```python
        import pandas
        from graphimb import read_graph

        edges = pandas.DataFrame({"source": ["ann", "bob", "cy"], "target": ["bob", "cy", "di"]})
        labels = pandas.DataFrame({"id": ["ann", "di"], "label": ["staff", "guest"]})
        today = read_graph(edges=edges, labels=labels)

        edges.loc[3] = ["di", "ed"]
        tomorrow = read_graph(edges=edges, encoding=today.encoding)
        assert tomorrow.nodes[-1] == "ed" and tomorrow.feature_names == today.feature_names
        ```
    """
    given, encoding = dict(locals()), encoding.check_format() if encoding else Encoding()
    options = Options.of(encoding, **{each.name: given[each.name] for each in fields(Options)})
    return assemble(Sources(_views(edges), labels, as_list(features), memberships, options, encoding))


def _views(edges: Any) -> dict[str, Source]:
    """The sources by name. The name of a file is its stem, with a number if two files share their stem."""
    if isinstance(edges, Mapping):
        return {str(name): edges[name] for name in sorted(edges, key=str)}
    sources = as_list(edges)
    names = [Path(source).stem if isinstance(source, str | PathLike) else "edges" for source in sources]
    if len(set(names)) < len(names):
        names = [f"{name}-{number}" for number, name in enumerate(names, 1)]
    return _views(dict(zip(names, sources, strict=True)))
