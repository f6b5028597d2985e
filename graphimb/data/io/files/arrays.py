"""NumPy's and MATLAB's files of arrays."""

import math
import re
import zlib
from dataclasses import replace
from typing import IO, Any

import numpy as np
import pandas as pd
import scipy.sparse as sp
from numpy.typing import NDArray
from scipy.io.matlab import MatReadError, loadmat

from graphimb.data.io.named import some
from graphimb.data.io.table import Matrix, Table, from_frame, to_text
from graphimb.data.real.arrays import stored_csr
from graphimb.errors import InputError

ERRORS = (MatReadError, zlib.error)
MAX_SPARSE_SIDE = 100_000_000
EDGE_ARRAYS = ("edge_weight", "edge_attr", "edge_time", "edge_type")
TRAIN_NODES = r"((mask|idx)_)?train(ing)?(_?(masks?|idx|index|indices|ids?|nodes))?"
ARRAY_NAMES = {
    "ids": ("ids", "id", "nodes", "node", "node_ids", "node_id"),
    "edges": ("edge_index", "edges", "network", "adj", "adjacency", "a", "homo"),
    "labels": ("y", "labels", "label", "node_labels", "class", "gnd", "group"),
    "features": ("x", "features", "node_features", "feature", "feat", "attributes", "attr"),
    "memberships": ("memberships", "hyperedge_index"),
}


def load(file: IO[bytes], suffix: str, name: str) -> dict[str, Any]:
    """The arrays by their names in lower case. Pickled arrays are refused."""
    if suffix == ".npy":
        return {"array": np.load(file, allow_pickle=False)}
    stored = loadmat(file) if suffix == ".mat" else np.lib.npyio.NpzFile(file, allow_pickle=False)
    arrays: dict[str, Any] = {title.lower(): stored[title] for title in stored if not title.startswith("__")}
    if any(title.endswith("shape") and arrays[title].max() > MAX_SPARSE_SIDE for title in arrays):
        raise InputError(f"{name} has over {MAX_SPARSE_SIDE:,} rows or columns, which is the limit.")
    if {"format", "shape", "data"} <= arrays.keys():
        file.seek(0)
        arrays = {"array": sp.load_npz(file)} | {
            ids: arrays[ids] for ids in ARRAY_NAMES["ids"] if ids in arrays
        }
    for prefix in [title.removesuffix("_indptr") for title in arrays if title.endswith("_indptr")]:
        arrays[prefix] = stored_csr(arrays, f"{prefix}_")
    for values in arrays.values():
        if sp.issparse(values) and values.format in ("csr", "csc", "bsr"):
            values.check_format()  # SciPy's compiled code trusts the indices
    return arrays


def select(arrays: dict[str, Any], part: str | None, name: str, role: str) -> Table | Matrix:
    """The array for this role, as a table or a matrix."""
    ids = next((np.ravel(arrays.pop(title)) for title in ARRAY_NAMES["ids"] if title in arrays), None)
    wanted = [part.lower()] if part else [*ARRAY_NAMES[role], *(arrays if len(arrays) == 1 else ())]
    if (values := next((arrays[title] for title in wanted if title in arrays), None)) is None:
        raise InputError(f"{name} holds {some(arrays, 8)}. Name the {role} as in {name}:NAME.")
    if role in ("edges", "memberships"):
        return _pairs(values, ids, arrays, name, role)
    if role == "labels":
        values = _label_vector(values.toarray() if sp.issparse(values) else values)
    if values.ndim not in ((1, 2) if role == "features" else (1,)) or not math.prod(values.shape):
        raise InputError(f"{name}: the {role} need one row per node, but their shape is {values.shape}.")
    ids = np.arange(values.shape[0]) if ids is None else ids
    if ids.shape != values.shape[:1]:
        raise InputError(f"{name} has {values.shape[0]:,} rows, but {ids.size:,} ids.")
    if role == "labels":
        columns = {"id": ids, "label": values} | _masks(arrays, len(ids))
        return from_frame(pd.DataFrame(columns), name, from_arrays=True)
    if values.dtype.kind not in "iufb":
        raise InputError(f"{name}: features in an array must be numbers, not {values.dtype}.")
    values = sp.csr_array(values) if sp.issparse(values) else values.reshape(len(ids), -1)
    return Matrix(name, to_text(pd.Series(ids)), values)


def _label_vector(values: NDArray) -> NDArray:
    """MATLAB stores a vector as a row or a column, and many data sets store their labels one-hot."""
    if values.ndim == 2 and 1 in values.shape:
        return values.ravel()
    if values.ndim == 2 and np.isin(values, (0, 1)).all() and values.sum(axis=1).max(initial=0) == 1:
        return np.where(values.any(axis=1), values.argmax(axis=1), -1)
    return values


def _masks(arrays: dict[str, Any], count: int) -> dict[str, NDArray]:
    """Each mask, given as such or as row numbers. If an array holds several splits, the first is used."""
    masks = {}
    for title, values in arrays.items():
        name = "train_mask" if re.fullmatch(TRAIN_NODES, title) else title.removesuffix("s")
        if name.endswith("_mask") and not sp.issparse(values) and (name not in masks or title == name):
            if count in values.shape and np.isin(values, (0, 1)).all():
                masks[name] = (values if len(values) == count else values.T).reshape(count, -1)[:, 0] != 0
            elif values.size == max(values.shape, default=0):
                masks[name] = np.isin(np.arange(count), values)
    return masks


def _pairs(values: Any, ids: NDArray | None, arrays: dict[str, Any], name: str, role: str) -> Table:
    one_numbering = not sp.issparse(values) or values.shape[0] == values.shape[1]
    if sp.issparse(values) or (values.ndim == 2 and len(values) == values.shape[1] > 3):
        entries = sp.coo_array(sp.csr_array(values))
        entries.eliminate_zeros()
        (first, second), extra = entries.coords, {"weight": entries.data.astype(float)}
        if ids is not None:
            if ids.shape != values.shape[:1] or (role == "edges" and len(ids) != values.shape[1]):
                raise InputError(f"{name} has a matrix of shape {values.shape}, but {ids.size:,} ids.")
            first, second = ids[first], ids[second] if role == "edges" else second
    elif values.ndim == 2 and 2 in values.shape:
        first, second = values if len(values) == 2 else values.T
        extra = {}
        for title in EDGE_ARRAYS:
            if title in arrays and len(first) in (*arrays[title].shape[:1], arrays[title].size):
                columns = arrays[title].reshape(len(first), -1).T
                extra |= {f"{title} {i}".removesuffix(" 0"): column for i, column in enumerate(columns)}
    elif values.ndim == 2 and len(values) > 2 * values.shape[1]:
        return replace(from_frame(pd.DataFrame(values), name), header=None)  # such as rows of u, v and weight
    else:
        raise InputError(f"{name}: the {role} must have the shape (2, m) or (m, 2), not {values.shape}.")
    ends = ("source", "target") if role == "edges" else ("node", "group")
    return from_frame(
        pd.DataFrame({ends[0]: first, ends[1]: second, **extra}), name, one_numbering=one_numbering
    )
