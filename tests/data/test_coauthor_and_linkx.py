"""The loaders of files that users bring, against PyG's readers on small files in the same formats."""

import numpy as np
import pytest
import scipy.sparse as sp
import torch
from scipy.io import savemat
from torch_geometric.datasets import Coauthor, LINKXDataset

from graphimb.data.graph import Graph
from graphimb.data.real.coauthor import CoauthorCS, CoauthorPhysics
from graphimb.data.real.linkx import Genius, Penn94
from graphimb.errors import InputError

NODES, UNLABELLED = 30, 6
DIRECTED = sp.random_array((NODES, NODES), density=0.1, format="csr", rng=0).sign()


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("GRAPHIMB_DATA", str(tmp_path))
    monkeypatch.setenv("GRAPHIMB_CACHE", str(tmp_path / "cache"))


def raw_folder(root, dataset):
    (raw := root / dataset.folder / "raw").mkdir(parents=True)
    return raw


def write_linkx(root, dataset):
    """Its graph's file, its splits' file, and the splits."""
    rng, raw = np.random.default_rng(0), raw_folder(root, dataset)
    if dataset is Penn94:
        attributes = rng.choice([0, 1, 7, 2008], (NODES, 7)).astype(np.uint16)
        attributes[:, 1] = rng.integers(1, 3, NODES) * (np.arange(NODES) >= UNLABELLED)
        variables = {"A": (DIRECTED + DIRECTED.T).sign(), "local_info": attributes}
    else:
        edges = np.array(DIRECTED.tocoo().coords, np.int64)
        variables = {"edge_index": edges, "node_feat": rng.random((NODES, 12)), "label": np.arange(NODES) % 2}
    savemat(raw / "data.mat", variables, do_compression=True)
    orders = (np.split(UNLABELLED + rng.permutation(NODES - UNLABELLED), [12, 18]) for _ in range(5))
    splits = [dict(zip(("train", "valid", "test"), parts, strict=True)) for parts in orders]
    np.save(raw / dataset.splits_file, splits)
    return raw / "data.mat", raw / dataset.splits_file, splits


def split_lists(graph):
    return [[part.tolist() for part in (each.train, each.val, each.test)] for each in graph.public_splits]


@pytest.mark.parametrize("dataset", [CoauthorCS, CoauthorPhysics])
def test_coauthor_equals_pyg(tmp_path, dataset):
    counts = sp.csr_array(np.random.default_rng(0).poisson(0.2, (NODES, 9)).astype(np.float32))
    arrays = {
        f"{name}_{key}": getattr(matrix, key)
        for name, matrix in (("adj", DIRECTED), ("attr", counts))
        for key in ("data", "indices", "indptr", "shape")
    }
    np.savez(
        raw_folder(tmp_path, dataset) / dataset.file, **arrays, labels=np.arange(NODES) % 4, metadata=None
    )
    graph, theirs = dataset().load(), Coauthor(tmp_path, dataset.folder)[0]
    torch.testing.assert_close((graph.x, graph.edge_index, graph.y), (theirs.x, theirs.edge_index, theirs.y))


@pytest.mark.parametrize("dataset", [Penn94, Genius])
def test_linkx_equals_pyg(tmp_path, dataset):
    *_, splits = write_linkx(tmp_path, dataset)
    graph, theirs = dataset().load(), Graph.from_pyg(LINKXDataset(tmp_path, dataset.folder)[0])
    assert graph.fingerprint == theirs.fingerprint
    assert split_lists(graph) == [[sorted(part) for part in each.values()] for each in splits]
    if dataset is Penn94:  # PyG has no splits for genius
        assert split_lists(graph) == split_lists(theirs)
        assert graph.labelled.tolist() == list(range(UNLABELLED, NODES))


@pytest.mark.parametrize("dataset", [CoauthorCS, CoauthorPhysics, Penn94, Genius])
def test_a_missing_file_is_named_with_its_address(dataset):
    with pytest.raises(InputError, match=rf"{dataset.folder}/raw/.* is not downloaded.*https://github"):
        dataset().load()


@pytest.mark.parametrize("dataset", [Penn94, Genius])
def test_damaged_files_are_named(tmp_path, dataset):
    for path in write_linkx(tmp_path, dataset)[:2]:
        whole = path.read_bytes()
        for content in (b"", b"<html>" * 50, whole[:140], whole[:-40]):
            path.write_bytes(content)
            with pytest.raises(InputError, match=f"{path.name} is damaged"):
                dataset().load()
        path.write_bytes(whole)


@pytest.mark.parametrize(
    ("test", "reason"),
    [([6, 7], "repeats a node"), ([0], "no label"), ([NODES], "no label"), (print, "not plain data")],
)
def test_unsound_splits_are_refused(tmp_path, test, reason):
    _, path, _ = write_linkx(tmp_path, Penn94)
    np.save(path, [{"train": [6], "valid": [8], "test": test}])
    with pytest.raises(InputError, match=reason):
        Penn94().load()
