"""The cache folder, which holds downloads and preprocessing results under a hash of their inputs."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray
from platformdirs import user_cache_path

from graphimb.source_edits import cache_suffix


def cache_folder() -> Path:
    """Return `GRAPHIMB_CACHE` if it is set, and otherwise the user's cache folder."""
    return Path(os.environ.get("GRAPHIMB_CACHE") or user_cache_path("graphimb")).expanduser()


def digest(*parts: object) -> str:
    """Hash arrays by their type, shape and content, and all other values by their `repr`."""
    state = hashlib.sha256()
    for part in parts:
        if hasattr(part, "__array__"):
            array = np.asarray(part, order="C")
            state.update(f"{array.dtype}{array.shape}".encode())
            state.update(array.data)
        else:
            state.update(repr(part).encode())
        state.update(b"\0")
    return state.hexdigest()


def cached_array(name: str, inputs: tuple[object, ...], compute: Callable[[], NDArray]) -> NDArray:
    """Return `compute()`, which runs only once for these `inputs`, even if several processes call this.

    When a change to the computation changes its results, also change `name`, for example to `curvature-2`.
    """
    edits = cache_suffix(getattr(compute, "func", compute).__module__)  # a `partial` has no module
    path = cache_folder() / name / f"{digest(*inputs)}{edits}.npy"
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            unfinished = path.with_suffix(".part.npy")
            np.save(unfinished, compute())
            unfinished.replace(path)
    return np.load(path)
