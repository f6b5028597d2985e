"""Reads the graph objects of PyG and NetworkX."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, cast

import networkx as nx
import numpy as np

from graphimb.data import pyg
from graphimb.data.graph import Graph
from graphimb.data.io.assemble import assemble
from graphimb.data.io.encoding import Encoding
from graphimb.data.io.files import arrays, networks
from graphimb.data.io.layout.locate import Sources
from graphimb.data.io.named import NamedGraph, some
from graphimb.data.io.options import Options, as_list
from graphimb.data.io.table import Matrix, Table
from graphimb.errors import InputError


def as_named(
    obj: Any,
    *,
    label: str = "label",
    features: Sequence[str] | None = None,
    mask: Any = "train_mask",
    unlabelled: Any = (),
    real_classes: Any = (),
    encoding: Encoding | None = None,
) -> NamedGraph:
    """Converts a PyG or NetworkX graph, and encodes its features as `read_graph` does.

    The nodes keep their order. If they have types, they are grouped by type, in alphabetical order.

    Args:
        obj: A PyG `Data` or `HeteroData`, a NetworkX graph, a `Graph`, or a `NamedGraph`. PyG's `y` has the
            shape (n,) or (n, 1), and is negative or NaN where a label is unknown. Its `x` is optional, and
            may be dense or sparse. A `Graph` and a `NamedGraph` are not changed.
        label: The node attribute of a NetworkX graph that holds the labels.
        features: The node attributes of a NetworkX graph to use as features. By default, all others.
        mask: The nodes of a PyG graph whose labels may be used, as an (n,) mask or the name of one. By
            default this is `train_mask`, if there is one, so that test labels stay unseen. None uses every
            label.
        unlabelled: One or several labels that mean that the class is not known.
        real_classes: One or several labels that are classes, although they look like such markers.
        encoding: The `encoding` of an earlier version of this graph. The result then has the same feature
            columns and classes, and needs no labels.

    Returns:
        The graph, with the names of its nodes and classes.

    Example:
        ```python
        import networkx
        from graphimb import as_named

        named = as_named(networkx.karate_club_graph(), label="club")
        assert named.classes == ["Mr. Hi", "Officer"]
        ```
    """
    if isinstance(obj, NamedGraph):
        return obj
    if isinstance(obj, Graph):
        return NamedGraph(obj, range(obj.num_nodes), range(obj.num_classes))
    encoding = encoding.check_format() if encoding else Encoding()
    markers = {"unlabelled": unlabelled, "real_classes": real_classes}
    if isinstance(obj, nx.Graph):
        return _from_networkx(obj, label, features, markers, encoding)
    from torch_geometric.data import Data, HeteroData  # slow to import

    if isinstance(obj, Data | HeteroData):
        return _from_pyg(obj, mask, markers, encoding)
    raise InputError(
        f"Expected a PyG Data, a NetworkX graph or a NamedGraph, not {type(obj).__name__}. "
        "read_graph reads files and DataFrames."
    )


def _from_networkx(
    network: nx.Graph, label: str, features: Sequence[str] | None, markers: dict[str, Any], encoding: Encoding
) -> NamedGraph:
    attributes = list({name: None for _, values in network.nodes(data=True) for name in values})
    wanted = attributes if features is None else as_list(features)
    if missing := [name for name in (*[label] * (not encoding.is_fitted), *wanted) if name not in attributes]:
        raise InputError(
            f"No node has the attribute {some(missing)}. They have: {some(attributes, 10) or 'none'}."
        )
    name, nodes = "The NetworkX graph", list(network)
    numbers = {node: number for number, node in enumerate(nodes)}
    edges, table = (networks.to_table(network, name, role, numbers) for role in ("edges", "labels"))
    title = {name: "id attribute" if name == "id" else str(name) for name in (label, *wanted)}
    used = {"id", *title.values(), *networks.TYPE_ATTRIBUTES} - {title[label]}
    places = [place for place, name in enumerate(table.header or ()) if name in used]
    columns = Table(name, [table.columns[at] for at in places], [table.title(at) for at in places])
    options = Options.of(encoding, id_column="id", label_column=title[label], **markers)
    labels = table if label in attributes else None
    return assemble(
        Sources({"edges": edges}, labels, [columns], None, options, encoding), lambda text: nodes[int(text)]
    )


def _from_pyg(data: Any, mask: Any, markers: dict[str, Any], encoding: Encoding) -> NamedGraph:
    from torch_geometric.data import Data

    node_parts, edge_parts = {None: data}, {None: data}
    if not isinstance(data, Data):
        node_parts = {kind: Data(**store) for kind, store in data.node_items()}
        edge_parts = {relation: Data(**store) for relation, store in data.edge_items()}
    views = {
        "-".join(relation or ["edges"]): _pyg_edges(part, relation) for relation, part in edge_parts.items()
    }
    labelled = [kind for kind, part in node_parts.items() if part.y is not None]
    if len(labelled) > 1 or not (labelled or encoding.is_fitted):
        raise InputError(
            "The PyG graph needs labels for one node type. Set its y, with -1 for unknown labels."
        )
    labels, features, types = None, [], dict[str, Any]()
    for kind, part in node_parts.items():
        suffix = "" if kind is None else f" of {kind}"
        if part.y is not None:
            labels = _pyg_labels(part, mask, f"y{suffix}")
            types[labels.name] = kind
        if (x := pyg.features_of(part)) is None:
            x = np.zeros((part.num_nodes if part.y is None else len(part.y), 1))  # this lists every node
        features.append(arrays.select({"x": x}, None, f"x{suffix}", "features"))
        types[features[-1].name] = kind
    node_types = {name: kind for name, kind in types.items() if kind is not None}
    options = Options.of(
        encoding, node_types=node_types, keep_features=list(types), mask="train_mask", **markers
    )
    named = assemble(Sources(views, labels, features, None, options, encoding), int)
    if named.graph.num_nodes != (count := sum(len(cast(Matrix, each).ids) for each in features)):
        raise InputError(f"The edges of the PyG graph name nodes outside its {count:,} nodes.")
    return replace(named, classes=list(map(int, named.classes)))


def _pyg_edges(data: Any, relation: Any) -> Table:
    edges, _ = pyg.edges_of(data)
    stored = {title: data[title].numpy(force=True) for title in arrays.EDGE_ARRAYS if title in data}
    stored["edge_index"] = edges if edges.size else np.zeros((2, 1), int)  # the graph drops this self-loop
    table = cast(Table, arrays.select(stored, None, "The PyG graph", "edges"))
    if relation is None:
        return table
    ends = [f":START_ID({relation[0]})", f":END_ID({relation[-1]})"]  # as Neo4j declares node types
    return replace(table, header=[*ends, *(table.header or ())[2:]])


def _pyg_labels(data: Any, mask: Any, name: str) -> Table:
    y = pyg.labels_of(data)
    if len(fractions := y[y % 1 > 0]):
        raise InputError(f"y must hold whole class numbers, not {some(fractions[:4].tolist())}.")
    stored = {"y": np.nan_to_num(y, nan=-1).astype(np.int64)}
    if isinstance(mask, str):
        if mask not in data and mask != "train_mask":
            raise InputError(f"The PyG graph has no mask {mask!r}.")
        mask = getattr(data, mask, None)
    if mask is not None:
        stored["train_mask"] = pyg.mask_of(mask, len(y))[0]
    return cast(Table, arrays.select(stored, None, name, "labels"))
