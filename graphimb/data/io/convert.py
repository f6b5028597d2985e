"""From the graph objects of other libraries."""

from collections.abc import Sequence
from typing import Any

import networkx as nx
import numpy as np
import pandas as pd
import scipy.sparse as sp
import torch

from graphimb.data.graph import NO_EDGES, UNLABELLED, Graph
from graphimb.data.io.named import NamedGraph, some
from graphimb.data.io.names import check_classes
from graphimb.data.io.read import read_graph, with_features
from graphimb.data.io.scaling import scale
from graphimb.errors import InputError


def as_named(
    obj: Any, *, label: str = "label", features: Sequence[str] | None = None, mask: Any = "train_mask"
) -> NamedGraph:
    """From a `NamedGraph`, a `Graph`, a PyG `Data` or a NetworkX graph, whose nodes keep their order.

    Args:
        label: NetworkX's node attribute that holds the labels.
        features: NetworkX's node attributes to use; by default, all others.
        mask: PyG's nodes whose labels may be used, as a mask or the name of one. By default that is
            `train_mask` where there is one, so that test labels stay unseen. None uses every label.
    """
    if isinstance(obj, NamedGraph):
        return obj
    if isinstance(obj, Graph):
        return NamedGraph(obj, range(obj.num_nodes), range(obj.num_classes))
    if isinstance(obj, nx.Graph):
        return _from_networkx(obj, label, features)
    from torch_geometric.data import Data  # slow to import

    if isinstance(obj, Data):
        return _from_pyg(obj, mask)
    raise InputError(
        f"Expected a PyG Data, a NetworkX graph or a NamedGraph, not {type(obj).__name__}. "
        "read_graph reads files and DataFrames."
    )


def _from_pyg(data: Any, mask: Any) -> NamedGraph:
    if data.y is None:
        raise InputError("The PyG graph has no labels: set its y, with -1 for the unknown ones.")
    count = len(data.y if data.x is None else data.x)
    values, notes = np.array(torch.as_tensor(data.y).tolist()), list[str]()
    if values.shape not in ((count,), (count, 1)):
        raise InputError(f"y needs one label for each of the {count:,} nodes, not the shape {values.shape}.")
    values = values.ravel()
    known = values >= 0
    if (usable := _mask(data, mask, count)) is not None and (known & ~usable).any():
        notes.append(f"{(known & ~usable).sum():,} labels outside the mask are hidden; mask=None uses them.")
        known &= usable
    classes, numbers = np.unique(values[known], return_inverse=True)
    if (classes % 1 != 0).any():
        raise InputError(f"y must hold whole class numbers, not {some(classes[classes % 1 != 0].tolist())}.")
    names = classes.astype(np.int64).tolist()
    check_classes(list(map(str, names)), "y", notes)
    y = np.full(count, UNLABELLED)
    y[known] = numbers
    if data.edge_index is None and "adj_t" in data:
        raise InputError("The PyG graph has adj_t in place of edge_index. Load it without ToSparseTensor.")
    graph = Graph.build(np.ones((count, 1)), NO_EDGES if data.edge_index is None else data.edge_index, y)
    blocks = [] if data.x is None else [scale(_matrix(torch.as_tensor(data.x)))]
    return NamedGraph(with_features(graph, blocks, notes), range(count), names, notes)


def _mask(data: Any, mask: Any, count: int) -> np.ndarray | None:
    if isinstance(mask, str):
        if mask not in data and mask != "train_mask":
            raise InputError(f"The PyG graph has no mask {mask!r}.")
        mask = getattr(data, mask, None)
    if mask is None:
        return None
    chosen = torch.as_tensor(mask).cpu()
    if chosen.shape[:1] != (count,) or not ((chosen == 0) | (chosen == 1)).all():
        raise InputError(f"A mask needs True or False for each of the {count:,} nodes.")
    return chosen.reshape(count, -1)[:, 0].bool().numpy()  # of several splits, the first


def _matrix(x: torch.Tensor) -> Any:
    x = x.detach().cpu().double()
    if x.layout == torch.strided:
        return x.reshape(len(x), -1).numpy()
    entries = x.to_sparse_coo().coalesce()
    return sp.coo_array((entries.values().numpy(), tuple(entries.indices().numpy())), shape=x.shape)


def _from_networkx(network: nx.Graph, label: str, features: Sequence[str] | None) -> NamedGraph:
    attributes = pd.DataFrame([values for _, values in network.nodes(data=True)], dtype=object)
    others = [name for name in attributes if name != label]
    wanted = others if features is None else [features] if isinstance(features, str) else list(features)
    if missing := [name for name in (label, *wanted) if name not in attributes]:
        raise InputError(
            f"No node has the attribute {some(missing)}. They have: {some(attributes, 10) or 'none'}."
        )
    number = {node: place for place, node in enumerate(network)}
    ids = "node number"
    attributes[ids] = range(len(number))
    # Self-loops, which the graph drops, keep the nodes that have no edge.
    pairs = [(number[first], number[second]) for first, second in network.edges()]
    named = read_graph(
        edges=pd.DataFrame([*pairs, *((place, place) for place in number.values())]),
        labels=attributes[[ids, label]],
        features=[attributes[[ids, *wanted]].map(_as_list)] if wanted else [],
        id_column=ids,
        label_column=label,
    )
    return NamedGraph(named.graph, list(network), named.classes, named.notes)


def _as_list(value: Any) -> Any:
    if isinstance(value, torch.Tensor | np.ndarray):
        return value.tolist()
    return list(value) if isinstance(value, tuple) else value
