"""Opens a path or a DataFrame, by its format."""

import gzip
import io
import json
import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain, islice
from os import PathLike
from pathlib import Path
from typing import Any, Literal, TypeAlias
from zipfile import ZipFile

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import scipy.sparse as sp
from numpy.typing import NDArray

from graphimb.data.io.table import TEXT, Table, check_size, from_frame
from graphimb.data.io.text import decode, parse
from graphimb.data.real.arrays import decoding, open_npz
from graphimb.errors import InputError

Source: TypeAlias = str | PathLike[str] | pd.DataFrame
Role: TypeAlias = Literal["edges", "labels", "features", "memberships"]

MOST_BYTES, BLOCK = 2**31, 2**24
MOST_SPARSE_SIDE = 100_000_000
MATRIX_MARKET_HEAD = re.compile(r"\A%+MatrixMarket.*\n(?:%.*\n)*.*\n")  # its last line holds the sizes
ARRAY_NAMES = {
    "ids": ("ids", "id", "nodes", "node", "node_ids", "node_id"),
    "edges": ("edge_index", "edges"),
    "labels": ("y", "labels", "label"),
    "features": ("x", "features", "node_features"),
    "memberships": ("memberships", "hyperedge_index"),
}


@dataclass(frozen=True)
class Matrix:
    """Features that are numbers already, with each row's node id."""

    name: str
    ids: pa.Array
    values: NDArray | sp.csr_array


def open_source(source: Source, role: Role, notes: list[str], hash_ids: bool = False) -> Table | Matrix:
    """Only features may come as a `Matrix`."""
    if isinstance(source, pd.Series):
        source = source.to_frame("label" if source.name is None else source.name)
    if isinstance(source, pd.DataFrame):
        return from_frame(source, f"The {role} DataFrame")
    if not isinstance(source, str | PathLike):
        raise InputError(f"The {role} must be a path or a DataFrame, not {type(source).__name__}.")
    path = Path(source).expanduser()
    name, suffix = str(path), Path(path.name.lower().removesuffix(".gz")).suffix
    if not path.exists() or path.is_dir():
        raise InputError(f"There is no file {name}, given as the {role}.")
    if suffix in (".xlsx", ".xls", ".ods"):
        raise InputError(f"{name} is a workbook. Save the sheet as CSV.")
    if path.is_file() and not path.stat().st_size:
        raise InputError(f"{name} is empty.")
    _check_bytes(name, path.stat().st_size)
    if suffix == ".npz":
        return _from_npz(path, role)
    if suffix in (".parquet", ".pq"):
        with decoding(path):
            file = pq.ParquetFile(path)
            check_size(name, file.metadata.num_rows, file.metadata.num_columns)
            frame = file.read().to_pandas()
        return from_frame(frame, name, keep_values=False)
    text = decode(_content(path), name, notes)
    text = MATRIX_MARKET_HEAD.sub("", text)
    return _from_json(text, name, role) if suffix == ".json" else parse(text, name, notes, hash_ids)


def _content(path: Path) -> bytes:
    with decoding(path), (gzip.open if path.suffix.lower() == ".gz" else io.open)(path, "rb") as stream:
        blocks = list(islice(iter(lambda: stream.read(BLOCK), b""), MOST_BYTES // BLOCK + 1))
    _check_bytes(str(path), sum(map(len, blocks)))
    return b"".join(blocks)


def _check_bytes(name: str, size: int) -> None:
    if size > MOST_BYTES:
        raise InputError(f"{name} holds over {MOST_BYTES / 2**30:g} GiB, which is the limit for a file.")


def _from_npz(path: Path, role: Role) -> Table | Matrix:
    name = str(path)
    with decoding(path), ZipFile(path) as archive:
        size = sum(member.file_size for member in archive.infolist())
    _check_bytes(name, size)
    with open_npz(path) as stored:
        arrays = {title.lower(): stored[title] for title in stored}
        ids = _take(arrays, "ids")
        is_sparse = {"format", "shape", "data"} <= arrays.keys()
        if is_sparse and arrays["shape"].max() <= MOST_SPARSE_SIDE:
            loaded = sp.load_npz(path)
            if loaded.format in ("csr", "csc", "bsr"):
                loaded.check_format()  # SciPy's compiled code trusts the indices
    if is_sparse and arrays["shape"].max() > MOST_SPARSE_SIDE:
        raise InputError(f"{name} has over {MOST_SPARSE_SIDE:,} rows or columns, which is the limit.")
    values = sp.csr_array(loaded) if is_sparse else _take(arrays, role)
    if values is None:
        if len(arrays) != 1:
            raise InputError(f"{name} needs an array called {' or '.join(ARRAY_NAMES[role])}.")
        [values] = arrays.values()
    if role in ("edges", "memberships"):
        return _pairs_table(values, ids, name, role)
    if role == "labels" and values.shape[1:] == (1,) and not is_sparse:
        values = values.ravel()
    dimensions = (1, 2) if role == "features" else (1,)
    if values.ndim not in dimensions or not math.prod(values.shape):
        raise InputError(f"{name}: the {role} need one row a node, but their shape is {values.shape}.")
    ids = np.arange(values.shape[0]) if ids is None else ids
    if ids.shape != values.shape[:1]:
        raise InputError(f"{name} has {values.shape[0]:,} rows, but ids of shape {ids.shape}.")
    if role == "labels":
        labels = pd.Series(values)
        known = labels.where(labels >= 0) if values.dtype.kind in "if" else labels
        return from_frame(pd.DataFrame({"id": ids, "label": known}), name, keep_values=False)
    if values.dtype.kind not in "iufb":
        raise InputError(f"{name}: features in an npz file must be numbers, not {values.dtype}.")
    [texts] = from_frame(pd.DataFrame({"id": ids}), name).columns
    return Matrix(name, texts, values.reshape(len(ids), -1))


def _take(arrays: dict[str, NDArray], kind: str) -> Any:
    return next((arrays.pop(title) for title in ARRAY_NAMES[kind] if title in arrays), None)


def _pairs_table(values: Any, ids: NDArray | None, name: str, role: Role) -> Table:
    if sp.issparse(values):
        first, second = values.nonzero()
        if ids is not None:
            if ids.shape != values.shape[:1] or (role == "edges" and len(ids) != values.shape[1]):
                raise InputError(f"{name} has a matrix of shape {values.shape}, but {ids.size:,} ids.")
            first, second = ids[first], ids[second] if role == "edges" else second
    elif values.ndim == 2 and 2 in values.shape:
        first, second = values if len(values) == 2 else values.T
    else:
        raise InputError(f"{name}: the {role} must have the shape (2, m) or (m, 2), not {values.shape}.")
    return from_frame(pd.DataFrame({"first": first, "second": second}), name, keep_values=False)


def _from_json(text: str, name: str, role: Role) -> Matrix:
    if role != "features":
        raise InputError(f"{name}: only features can be JSON. Give the {role} as a table.")
    try:
        lists = json.loads(text, parse_int=str, parse_float=_whole_number)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{name} is not a JSON map of nodes to feature ids: {error}.") from error
    if not (
        isinstance(lists, Mapping)
        and all(isinstance(words, list | None) for words in lists.values())
        and set(map(type, chain.from_iterable(filter(None, lists.values())))) == {str}
    ):
        raise InputError(f'{name} must map each node to a list of its feature ids, as in {{"a": [3, 17]}}.')
    rows = np.repeat(np.arange(len(lists)), [len(words or ()) for words in lists.values()])
    words = pa.array(chain.from_iterable(filter(None, lists.values())), TEXT).dictionary_encode()
    if set(words.dictionary.to_pylist()) <= {"0", "1"} and len(rows) > 2 * len(lists):
        raise InputError(
            f"{name} holds vectors of 0 and 1, not feature ids. Give them as a table or an npz file."
        )
    shape = len(lists), len(words.dictionary)
    values = sp.csr_array((np.ones(len(rows), bool), (rows, words.indices.to_numpy())), shape=shape)
    return Matrix(name, pa.array([node.strip() for node in lists], TEXT), values)


def _whole_number(text: str) -> str:
    if not float(text).is_integer():
        raise ValueError(f"{text} is a value, not an id. Give values as a table or an npz file")
    return str(int(float(text)))
