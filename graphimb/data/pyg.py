"""Reading the parts of a PyG `Data`. Every conversion from PyG goes through these functions."""

from typing import Any

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import NDArray

from graphimb.errors import InputError

MASKS = ("train_mask", "val_mask", "test_mask")


def labels_of(data: Any) -> NDArray:
    """The (n,) values of `data.y`, which may also have the shape (n, 1)."""
    if data.y is None:
        raise InputError("The PyG graph has no labels. Set its y, with -1 for the unknown labels.")
    count, labels = len(data.y if data.x is None else data.x), torch.as_tensor(data.y).numpy(force=True)
    if labels.shape not in ((count,), (count, 1)):
        raise InputError(f"y needs one label for each of the {count:,} nodes, not the shape {labels.shape}.")
    return labels.ravel()


def features_of(data: Any) -> NDArray | sp.coo_array | None:
    """A copy of `data.x` as an (n, f) matrix, or None if there is no `x`. Sparse features stay sparse."""
    if data.x is None:
        return None
    x = torch.as_tensor(data.x).detach()
    x = x.to("cpu", torch.float32 if x.dtype == torch.float32 else torch.float64, copy=True)
    if x.layout == torch.strided:
        return x.reshape(len(x), -1).numpy()
    entries = x.to_sparse_coo().coalesce()
    return sp.coo_array((entries.values().numpy(), tuple(entries.indices().numpy())), shape=x.shape)


def edges_of(data: Any) -> tuple[NDArray, NDArray | None]:
    """The (2, m) edges, and their (m,) weights if `data.edge_weight` is positive everywhere.

    `Graph.build` adds up the two directions of an edge. An undirected PyG graph lists both directions with
    the whole weight, so its weights are halved here.
    """
    if data.edge_index is None:
        if "adj_t" in data:
            raise InputError(
                "The PyG graph has adj_t in place of edge_index. Load it without ToSparseTensor."
            )
        return np.empty((2, 0), np.int64), None
    edges = torch.as_tensor(data.edge_index).numpy(force=True)
    if data.edge_weight is None or not (data.edge_weight > 0).all():
        return edges, None
    return edges, data.edge_weight.numpy(force=True).ravel() / (2 if data.is_undirected() else 1)


def mask_of(mask: Any, num_nodes: int) -> NDArray[np.bool_]:
    """A mask with one column for each split, as a boolean (splits, n) array."""
    chosen = torch.as_tensor(mask).numpy(force=True)
    if chosen.shape[:1] != (num_nodes,) or not np.isin(chosen, (0, 1)).all():
        raise InputError(f"A mask needs True or False for each of the {num_nodes:,} nodes.")
    return chosen.reshape(num_nodes, -1).T.astype(bool)


def splits_of(data: Any, num_nodes: int) -> NDArray[np.bool_]:
    """The (splits, 3, n) training, validation and test masks, or else those that `Graph.to_pyg` has kept."""
    if all(name in data for name in MASKS):
        return np.stack(np.broadcast_arrays(*(mask_of(data[name], num_nodes) for name in MASKS)), axis=1)
    if "public_splits" in data:
        return mask_of(data.public_splits, num_nodes).reshape(-1, 3, num_nodes)
    return np.empty((0, 3, num_nodes), bool)
