"""A damaged or read-only cache."""

import errno

import numpy as np
import pytest
from filelock import FileLock

from graphimb.cache import cached_array, saved_seconds
from graphimb.errors import CacheError
from graphimb.jit import kernel


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GRAPHIMB_CACHE", str(tmp_path))


@pytest.mark.parametrize(
    ("suffix", "size"), [("npy", 0), ("npy", 3), ("npy", 40), ("npy", 200), ("seconds", 0)]
)
def test_a_truncated_entry_is_computed_again_once(tmp_path, suffix, size):
    calls = []

    def read():
        with saved_seconds():
            return cached_array("numbers", (), lambda: calls.append(1) or np.arange(100))

    read()
    (path,) = tmp_path.glob(f"numbers/*.{suffix}")
    path.write_bytes(path.read_bytes()[:size])
    assert read().tolist() == read().tolist() == list(range(100)) and len(calls) == 2


def test_a_read_only_cache_gives_its_entries_and_is_named_when_one_is_missing(tmp_path, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(errno.EACCES, "Permission denied")

    cached_array("numbers", (1,), lambda: np.arange(3))
    monkeypatch.setattr(FileLock, "acquire", refuse)  # permissions would not stop the root user
    assert cached_array("numbers", (1,), pytest.fail).tolist() == [0, 1, 2]
    with pytest.raises(CacheError, match=r"Permission denied\. Set GRAPHIMB_CACHE") as error:
        cached_array("numbers", (2,), pytest.fail)
    assert str(tmp_path) in str(error.value)


def test_an_error_of_the_computation_is_not_blamed_on_the_cache(tmp_path):
    with pytest.raises(FileNotFoundError):
        cached_array("numbers", (), lambda: np.load(tmp_path / "missing.npy"))


@pytest.mark.parametrize(("suffix", "signature"), [("nbc", "i8(i8)"), ("nbi", None)])
def test_a_truncated_kernel_is_compiled_again_once(tmp_path, suffix, signature):
    def double(x):
        return 2 * x

    assert kernel(signature)(double)(2) == 4
    (path,) = tmp_path.glob(f"numba/*/*.{suffix}")
    path.write_bytes(path.read_bytes()[:100])
    for hits in (0, 1):
        assert (compiled := kernel(signature)(double))(2) == 4
        assert compiled.stats.cache_hits.total() == hits
