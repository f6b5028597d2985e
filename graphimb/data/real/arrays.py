"""The pieces of decoding that several formats share."""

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

_DAMAGE = (
    *(OSError, EOFError, LookupError, ValueError, TypeError, RuntimeError),
    *(BadZipFile, zlib.error, UnpicklingError),
)


@contextmanager
def decoding(path: Path) -> Iterator[None]:
    """Blame `path` for what goes wrong inside."""
    try:
        yield
    except _DAMAGE as error:
        raise InputError(f"{path} is damaged, or is another file than expected: {error}") from error


@contextmanager
def open_npz(path: Path) -> Iterator[Mapping[str, NDArray]]:
    """The arrays of an npz file, each read when it is asked for. Pickled ones are refused."""
    with decoding(path), path.open("rb") as file, NpzFile(file, allow_pickle=False) as arrays:
        yield arrays


def stored_csr(arrays: Mapping[str, NDArray], prefix: str) -> sp.csr_array:
    """The matrix kept under the keys `prefix` + `data`, `indices`, `indptr` and `shape`."""
    data, indices, indptr, shape = (arrays[prefix + key] for key in ("data", "indices", "indptr", "shape"))
    matrix = sp.csr_array((data, indices, indptr), shape=tuple(shape))
    matrix.check_format()  # SciPy's compiled code trusts the indices
    return matrix


def pairs_of(lists: Mapping[Any, Sequence[Any]]) -> NDArray[np.int64]:
    """The (2, total) pairs of each key with each item of its list. Numbers may be text."""
    keys = np.repeat(np.fromiter(lists, np.int64), [len(items) for items in lists.values()])
    return np.stack([keys, np.fromiter(chain.from_iterable(lists.values()), np.int64)])


def bag_of_words(words: Mapping[Any, Sequence[Any]]) -> sp.csr_array:
    """Binary features, from each node's list of word ids."""
    nodes, ids = pairs_of(words)
    return sp.csr_array((np.ones(len(ids), bool), (nodes, ids)))
