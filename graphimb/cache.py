"""The cache folder, which holds downloads and preprocessing results under a hash of their inputs."""

import hashlib
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray
from platformdirs import user_cache_path

from graphimb.atomic import write_text
from graphimb.source_edits import cache_suffix

_saved: ContextVar[dict[Path, float] | None] = ContextVar("saved", default=None)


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
    cost, outer = path.with_suffix(".seconds"), _saved.get()
    with FileLock(path.with_suffix(".lock")):
        if computed := not path.exists() or (outer is not None and not cost.exists()):
            unfinished, started = path.with_suffix(".part.npy"), time.process_time()
            with saved_seconds() as inner:
                np.save(unfinished, compute())
            write_text(cost, str(time.process_time() - started + sum(inner.values())))
            unfinished.replace(path)
        if outer is not None:
            spent = inner | {path: 0.0} if computed else {path: float(cost.read_text())}
            outer |= spent | outer
    return np.load(path)


@contextmanager
def saved_seconds() -> Iterator[dict[Path, float]]:
    """Collect the processor time that each cached array, which this block reads, once took to compute."""
    saved: dict[Path, float] = {}
    token = _saved.set(saved)
    try:
        yield saved
    finally:
        _saved.reset(token)
