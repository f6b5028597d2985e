"""The published graphs, against PyG and their published sizes, and the large ones' formats."""

import gzip
import io
import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import pandas as pd
import pytest
import scipy.sparse as sp
import torch
from sklearn.metrics import average_precision_score, roc_auc_score
from torch_geometric import datasets as pyg
from torch_geometric.utils import remove_self_loops, to_undirected

from graphimb.data.catalog import DATASETS
from graphimb.data.dataset import load_graph, parse_dataset
from graphimb.data.real import files
from graphimb.data.real.csr_npz import content_checksum
from graphimb.errors import InputError

DATA = Path(os.environ.get("GRAPHIMB_DATA", ""))

# nodes, edges, features, classes, edge homophily, public splits
PUBLISHED = {
    "cora": (2708, 5278, 1433, 7, 0.810, 1),
    "citeseer": (3327, 4552, 3703, 6, 0.736, 1),
    "pubmed": (19717, 44324, 500, 3, 0.802, 1),
    "photo": (7650, 119081, 745, 8, 0.827, 0),
    "computers": (13752, 245861, 767, 10, 0.777, 0),
    "actor": (7600, 26659, 932, 5, 0.217, 10),
    "chameleon": (2277, 31371, 2325, 5, 0.230, 10),
    "squirrel": (5201, 198353, 2089, 5, 0.222, 10),
    "texas": (183, 279, 1703, 5, 0.061, 10),
    "cornell": (183, 277, 1703, 5, 0.123, 10),
    "wisconsin": (251, 450, 1703, 5, 0.178, 10),
    "minesweeper": (10000, 39402, 7, 2, 0.683, 10),
    "tolokers": (11758, 519000, 10, 2, 0.595, 10),
    "chameleon-filtered": (890, 8854, 2325, 5, 0.236, 10),
    "squirrel-filtered": (2223, 46998, 2089, 5, 0.207, 10),
    "facebook-musae": (22470, 170823, 4714, 4, 0.885, 0),
    "github-musae": (37700, 289003, 4005, 2, 0.845, 0),
}
PYG_LOADERS = {
    **dict.fromkeys(["Cora", "CiteSeer", "PubMed"], pyg.Planetoid),
    **dict.fromkeys(["Photo", "Computers"], pyg.Amazon),
    **dict.fromkeys(["chameleon", "squirrel"], pyg.WikipediaNetwork),
    **dict.fromkeys(["texas", "cornell", "wisconsin"], pyg.WebKB),
    **dict.fromkeys(["minesweeper", "tolokers"], pyg.HeterophilousGraphDataset),
    "Actor": pyg.Actor,
}


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    monkeypatch.setattr(socket, "getaddrinfo", lambda host, *_, **__: pytest.fail(f"Looked up {host}"))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty data folder, with an empty cache."""
    monkeypatch.setenv("GRAPHIMB_DATA", str(tmp_path))
    monkeypatch.setenv("GRAPHIMB_CACHE", str(tmp_path / "cache"))
    return tmp_path


def homophily(graph):
    return torch.eq(*graph.y[graph.edge_index]).double().mean().item()


def assert_equals_pyg(graph, data):
    assert torch.equal(graph.x, data.x)
    assert torch.equal(graph.y, data.y)
    assert torch.equal(graph.edge_index, to_undirected(remove_self_loops(data.edge_index)[0]))
    for part in ("train", "val", "test"):
        masks = data[f"{part}_mask"].view(data.num_nodes, -1).T if f"{part}_mask" in data else []
        ours = [getattr(split, part).tolist() for split in graph.public_splits]
        assert ours == [mask.nonzero().ravel().tolist() for mask in masks]


@pytest.mark.parametrize("name", PUBLISHED)
def test_sizes_are_the_published_ones(real_graph, name):
    graph = real_graph(name)
    sizes = graph.num_nodes, graph.edge_index.shape[1] // 2, graph.num_features, graph.num_classes
    assert (*sizes, round(homophily(graph), 3), len(graph.public_splits)) == PUBLISHED[name]


@pytest.mark.parametrize("name", PYG_LOADERS)
def test_download_is_from_pygs_address_and_read_as_pyg_reads_it(real_graph, folder, monkeypatch, name):
    loader = PYG_LOADERS[name]
    shutil.copytree(DATA / name, folder / "pyg" / name, copy_function=shutil.copyfile)
    for path in (folder / "pyg").rglob("*/"):
        path.chmod(0o755)  # the original may be read-only
    data = loader(folder / "pyg" / name)[0] if name == "Actor" else loader(folder / "pyg", name)[0]

    def transfer(url, path, title):
        assert url.startswith(getattr(loader, "processed_url", None) or loader.url)
        assert Path(url).name == Path(title).name
        shutil.copyfile(DATA / title, path)

    monkeypatch.setattr("graphimb.data.real.transfer.transfer", transfer)
    assert_equals_pyg(real_graph(name), data)


@pytest.mark.parametrize(
    ("name", "features", "counts"),
    [
        ("amazon-fraud", (10224, 24), [7236, 693]),
        ("reddit-bans", (10984, 64), [10618, 366]),
        ("weibo", (8405, 3), [7537, 868]),
        ("yelpchi", (45954, 3), [39277, 6677]),
    ],
)
def test_the_rare_classes_have_their_published_sizes_and_nothing_leaks_them(
    real_graph, name, features, counts
):
    graph = real_graph(name)
    assert graph.features.shape == features and graph.class_counts.tolist() == counts
    labels, rows = graph.y[graph.labelled], graph.labelled.numpy()
    if name == "amazon-fraud":  # the column that is left out has 0.78
        assert max(average_precision_score(labels, column) for column in graph.features[rows].T) < 0.5
    if name == "yelpchi":  # the file's order has 0.89
        assert roc_auc_score(labels, rows) == pytest.approx(0.5, abs=0.02)
        assert [edges.shape[1] // 2 for edges in graph.views.values()] == [49315, 11137240]


def test_musae_nodes_get_their_own_words_and_labels(real_graph):
    graph = real_graph("facebook-musae")
    words = json.loads((DATA / "facebook_musae/facebook.json").read_text())
    assert graph.features.tolil().rows.tolist() == [sorted(set(words[str(n)])) for n in range(len(words))]
    assert graph.features.max() == 1
    targets = pd.read_csv(DATA / "facebook_musae/facebook_target.csv", index_col="id").sort_index()
    assert graph.y.tolist() == targets.page_type.astype("category").cat.codes.tolist()


@pytest.mark.parametrize("h", ["0", "0.3", "1"])
def test_syn_cora_has_the_chosen_homophily(real_graph, h):
    graphs = [real_graph(f"syn-cora:h={h},replicate={replicate}") for replicate in (1, 2, 3)]
    assert [homophily(graph) for graph in graphs] == pytest.approx([float(h)] * 3, abs=0.025)
    assert len({graph.fingerprint for graph in graphs}) == 3


def test_unpublished_syn_cora_is_refused():
    with pytest.raises(InputError, match=r"h=0\.35: Choose from"):
        parse_dataset("syn-cora:h=0.35")


def test_catalog_lists_without_torch_and_every_entry_resolves():
    code = "import sys, graphimb.data.catalog; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2]).returncode == 0
    assert len({type(parse_dataset(name)) for name in DATASETS}) == len(DATASETS.entries)


# A directed graph with a self-loop, a pair given both ways and an isolated node.
ADJACENCY = sp.coo_matrix(([1.0] * 4, ([0, 1, 2, 2], [1, 0, 1, 2])), shape=(4, 4))
EDGES = [[0, 1, 1, 2], [1, 0, 2, 1]]
FEATURES = np.array([[2.0, 0], [0, 0.5], [1, 1], [0, 0]])
LABELS = np.array([1, 0, 2, 0])


def csr_arrays(prefix, matrix):
    return {
        prefix + key: getattr(sp.csr_matrix(matrix), key) for key in ("data", "indices", "indptr", "shape")
    }


def saved(save, *arguments, **arrays):
    buffer = io.BytesIO()
    save(buffer, *arguments, **arrays)
    return buffer.getvalue()


def install_zip(folder, name, members, monkeypatch):
    (folder / name).parent.mkdir()
    with ZipFile(folder / name, "w", ZIP_DEFLATED) as archive:
        for member, content in members.items():
            archive.writestr(member, content)
    with pytest.raises(InputError, match="wrong checksum"):
        load_graph(Path(name).parent.name)
    monkeypatch.setitem(files.checksums(), name, files.sha256(folder / name))


def assert_is_the_small_graph(graph):
    assert (graph.edge_index.tolist(), graph.y.tolist()) == (EDGES, LABELS.tolist())
    np.testing.assert_array_equal(graph.x, FEATURES)


def test_content_checksum_ignores_encoding_but_not_content(tmp_path):
    def checksum(adjacency=ADJACENCY, features=FEATURES, labels=LABELS, save=np.savez, **extras):
        arrays = csr_arrays("adj_", adjacency) | csr_arrays("attr_", features) | extras
        save(tmp_path / "graph.npz", **arrays, labels=labels)
        return content_checksum(tmp_path / "graph.npz")

    symmetric, binary = ADJACENCY + ADJACENCY.T, FEATURES > 0
    pickled = np.array([None])
    assert checksum() == checksum(
        symmetric, binary, LABELS.astype(np.int8), np.savez_compressed, names=pickled
    )
    others = checksum(adjacency=np.eye(4)), checksum(features=FEATURES[::-1]), checksum(labels=LABELS[::-1])
    assert len({checksum(), *others}) == 4


def test_damaged_photo_is_refused(folder):
    path = folder / "Photo/raw/amazon_electronics_photo.npz"
    path.parent.mkdir(parents=True)
    arrays = csr_arrays("adj_", ADJACENCY) | csr_arrays("attr_", FEATURES) | {"labels": LABELS}
    whole = saved(np.savez_compressed, **arrays)
    flipped = (whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :] for at in range(0, len(whole), 7))
    out_of_range = saved(np.savez, **arrays | {"attr_indices": [0, 1, 0, 10**9]})
    for content in (b"", b"<html>", whole, whole[:-30], out_of_range, *flipped):
        path.write_bytes(content)
        with pytest.raises(InputError, match="wrong checksum"):
            load_graph("photo")


def test_reddit_equals_pyg(folder, monkeypatch):
    members = {
        "reddit_graph.npz": saved(sp.save_npz, ADJACENCY),
        "reddit_data.npz": saved(np.savez, feature=FEATURES, label=LABELS, node_types=[3, 1, 2, 1]),
    }
    install_zip(folder, "reddit/reddit.zip", members, monkeypatch)
    shutil.unpack_archive(folder / "reddit/reddit.zip", folder / "pyg/raw")
    graph = load_graph("reddit")
    assert_is_the_small_graph(graph)
    assert_equals_pyg(graph, pyg.Reddit(folder / "pyg")[0])


def test_arxiv(folder, monkeypatch):
    tables = {
        "raw/edge": np.transpose(ADJACENCY.coords),
        "raw/node-feat": FEATURES,
        "raw/node-label": LABELS,
        "split/time/train": [3, 1],
        "split/time/valid": [2],
        "split/time/test": [0],
    }
    members = {
        f"arxiv/{name}.csv.gz": gzip.compress(pd.DataFrame(table).to_csv(header=False, index=False).encode())
        for name, table in tables.items()
    }
    install_zip(folder, "ogbn_arxiv/arxiv.zip", members, monkeypatch)
    graph = load_graph("ogbn-arxiv")
    assert_is_the_small_graph(graph)
    (split,) = graph.public_splits
    assert (split.train.tolist(), split.val.tolist(), split.test.tolist()) == ([1, 3], [2], [0])


@pytest.mark.parametrize(("name", "file"), [("mag-scholar", "coarse"), ("mag-scholar:labels=fine", "fine")])
def test_mag_scholar_is_brought_by_hand(folder, name, file):
    with pytest.raises(InputError, match=rf"mag_{file}\.npz is not downloaded.*figshare"):
        load_graph(name)
    path = folder / f"mag_scholar/mag_{file}.npz"
    path.parent.mkdir()
    arrays = csr_arrays("adj_matrix.", ADJACENCY) | csr_arrays("attr_matrix.", FEATURES)
    np.savez(path, **arrays, labels=LABELS, metadata=None)
    assert_is_the_small_graph(load_graph(name))
    path.write_bytes(path.read_bytes()[:-100])
    with pytest.raises(InputError, match="damaged"):
        load_graph(name)
