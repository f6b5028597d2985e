"""Reading pickle files that contain only data, without running any code from them."""

import collections
import pickle
from pathlib import Path
from typing import Any

import numpy as np
import scipy.sparse as sp

from graphimb.data.real.arrays import decoding

_CONTAINERS = (dict, list, set, frozenset, tuple, range, object)
_MATRICES = (sp.csr_matrix, sp.csc_matrix, sp.coo_matrix)

# The keys are the top-level package and the name, because NumPy and SciPy have moved these objects between
# their modules.
_ALLOWED: dict[tuple[str, str], Any] = {
    **{(package, kind.__name__): kind for package in ("builtins", "__builtin__") for kind in _CONTAINERS},
    **{("scipy", kind.__name__): kind for kind in _MATRICES},
    ("collections", "defaultdict"): collections.defaultdict,
    ("numpy", "dtype"): np.dtype,
    # Pickle creates an empty array and then fills it. The real constructor is not allowed, because it can
    # give access to raw memory.
    ("numpy", "ndarray"): object,
    ("numpy", "_reconstruct"): lambda *_: np.empty(0),
    ("numpy", "_frombuffer"): np.empty(0).__reduce_ex__(5)[0],
    ("numpy", "scalar"): np.int64().__reduce__()[0],
}


class _DataUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        allowed = _ALLOWED.get((module.partition(".")[0], name))
        if allowed is None:
            raise pickle.UnpicklingError(f"the pickle refers to {module}.{name}, which is not plain data")
        return allowed


def read_pickle(path: Path) -> Any:
    """Read a pickle of containers, NumPy arrays and SciPy matrices. Any other object is refused.

    An `.npy` file of Python objects is such a pickle with a header in front of it.
    """
    with decoding(path), path.open("rb") as file:
        if path.suffix == ".npy":
            np.lib.format.read_magic(file)
            np.lib.format.read_array_header_1_0(file)
        return _DataUnpickler(file, encoding="latin1").load()
