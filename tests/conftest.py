import os
import socket
from pathlib import Path

import pytest
import torch
from hypothesis import settings

# Set before graphimb is imported, since kernels compile into the cache on import.
os.environ.setdefault("GRAPHIMB_CACHE", str(Path(__file__).parents[1] / ".pytest_cache" / "graphimb"))

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")
torch.set_num_threads(1)


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """No test reaches another host, not even for a data file that is missing."""
    resolve = socket.getaddrinfo

    def guarded(host, *arguments, **options):
        assert host in ("127.0.0.1", "localhost"), f"A test looked up {host}"
        return resolve(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)


@pytest.fixture(scope="session")
def real_graph():
    """Loads a real data set by name; skips the test where GRAPHIMB_DATA is not set."""
    if not os.environ.get("GRAPHIMB_DATA"):
        pytest.skip("GRAPHIMB_DATA is not set")
    from graphimb.data.dataset import load_graph

    return load_graph


@pytest.fixture(scope="module")
def unedited_source(tmp_path_factory):
    """This process treats the source as unedited, whether or not `graphimb boards record` was run."""
    from graphimb import source_edits

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(source_edits, "RECORD", tmp_path_factory.mktemp("record") / "hashes.txt")
        source_edits.record_sources()
        yield
    source_edits.edited_files.cache_clear()


@pytest.fixture
def short_checks(monkeypatch):
    """`check` applies all of its rules, but with shorter fits."""
    from benchmark.checks import contract

    monkeypatch.setattr(contract, "SHORT", contract.SHORT | {"epochs": 6, "pretrain_epochs": 3})
    monkeypatch.setattr(contract, "RANDOM_POINTS", 1)


@pytest.fixture(autouse=True)
def no_plugins_left(monkeypatch):
    """What a test registers is gone after it."""
    from graphimb.plugins import loading as plugins

    for name in ("_registrations", "_files", "_broken"):
        monkeypatch.setattr(plugins, name, {})
    for registry in plugins.REGISTRIES.values():
        monkeypatch.setattr(registry, "added", {})
