"""The cache folder, which holds downloads and preprocessing results under a hash of their inputs."""

import hashlib
import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from pathlib import Path

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray
from platformdirs import user_cache_path

from graphimb.errors import CacheError
from graphimb.source_edits import cache_suffix

_saved: ContextVar[dict[Path, float] | None] = ContextVar("saved", default=None)


def cache_folder() -> Path:
    """Return `GRAPHIMB_CACHE` if it is set, and otherwise the user's cache folder."""
    return Path(os.environ.get("GRAPHIMB_CACHE") or user_cache_path("graphimb")).expanduser()


@contextmanager
def writing_cache() -> Iterator[None]:
    """Report a failure to write as a fault of the cache folder, and not of the folder for results."""
    try:
        yield
    except OSError as error:
        raise CacheError(
            f"Cannot write to the cache {cache_folder()}: {error.strerror or error}. "
            "Set GRAPHIMB_CACHE to a folder that you can write to."
        ) from None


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

    A damaged entry is computed again. Reading an entry writes nothing, so a filled cache may be read-only.
    When a change to the computation changes its results, also change `name`, for example to `curvature-2`.
    """
    edits = cache_suffix(getattr(compute, "func", compute).__module__)  # a `partial` has no module
    path = cache_folder() / name / f"{digest(*inputs)}{edits}.npy"
    if (found := _read(path)) is not None:
        return found
    with ExitStack() as locked:
        with writing_cache():
            path.parent.mkdir(parents=True, exist_ok=True)
            locked.enter_context(FileLock(path.with_suffix(".lock")))
        if (found := _read(path)) is not None:  # another process has computed it meanwhile
            return found
        started = time.process_time()
        with saved_seconds() as inner:
            result = compute()
        with writing_cache():
            np.save(unfinished := path.with_suffix(".part.npy"), result)
            path.with_suffix(".seconds").write_text(str(time.process_time() - started + sum(inner.values())))
            unfinished.replace(path)
        if (outer := _saved.get()) is not None:
            outer |= inner | {path: 0.0} | outer
        return np.load(path)


def _read(path: Path) -> NDArray | None:
    """Return the entry and record its cost, or return None if either is missing or damaged."""
    try:
        found = np.load(path)
        if (outer := _saved.get()) is not None:
            outer.setdefault(path, float(path.with_suffix(".seconds").read_text()))
    except (OSError, ValueError, EOFError):
        return None
    return found


@contextmanager
def saved_seconds() -> Iterator[dict[Path, float]]:
    """Collect the processor time that each cached array, which this block reads, once took to compute."""
    saved: dict[Path, float] = {}
    token = _saved.set(saved)
    try:
        yield saved
    finally:
        _saved.reset(token)
