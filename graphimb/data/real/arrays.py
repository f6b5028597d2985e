"""Decoding steps that several file formats share."""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from pickle import UnpicklingError
from typing import Any
from zipfile import BadZipFile

import numpy as np
import scipy.sparse as sp
from numpy.lib.npyio import NpzFile
from numpy.typing import NDArray

from graphimb.errors import InputError

_DECODING_ERRORS = (
    *(OSError, EOFError, LookupError, ValueError, TypeError, RuntimeError),
    *(BadZipFile, zlib.error, UnpicklingError),
)


@contextmanager
def decoding(path: Path) -> Iterator[None]:
    """Turn a decoding error inside the block into an `InputError` that names `path`."""
    try:
        yield
    except _DECODING_ERRORS as error:
        raise InputError(f"{path} is damaged, or is not the expected file: {error}") from error


@contextmanager
def open_npz(path: Path) -> Iterator[Mapping[str, NDArray]]:
    """Open an npz file, whose arrays are read on access. Pickled arrays are refused."""
    with decoding(path), path.open("rb") as file, NpzFile(file, allow_pickle=False) as arrays:
        yield arrays


def stored_csr(arrays: Mapping[str, NDArray], prefix: str) -> sp.csr_array:
    """Build a matrix from the arrays `data`, `indices`, `indptr` and `shape`, whose keys have a prefix."""
    data, indices, indptr, shape = (arrays[prefix + key] for key in ("data", "indices", "indptr", "shape"))
    matrix = sp.csr_array((data, indices, indptr), shape=tuple(shape))
    matrix.check_format()  # The compiled code of SciPy does not check the indices.
    return matrix


def pairs_of(lists: Mapping[Any, Sequence[Any]]) -> NDArray[np.int64]:
    """Pair each key with each item of its list, giving a (2, total) array. Numbers may be strings."""
    keys = np.repeat(np.fromiter(lists, np.int64), [len(items) for items in lists.values()])
    return np.stack([keys, np.fromiter(chain.from_iterable(lists.values()), np.int64)])


def bag_of_words(words: Mapping[Any, Sequence[Any]]) -> sp.csr_array:
    """Build binary features from the list of word ids of each node."""
    nodes, ids = pairs_of(words)
    return sp.csr_array((np.ones(len(ids), bool), (nodes, ids)))
