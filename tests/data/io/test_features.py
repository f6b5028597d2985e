import networkx as nx
import numpy as np
import pandas as pd
import pytest
import scipy.sparse as sp
import torch
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from sklearn.neighbors import KNeighborsClassifier
from torch_geometric.data import Data

from graphimb.data.io.convert import as_named
from graphimb.data.io.encoders import scaling
from graphimb.data.io.encoding import Encoding
from graphimb.data.io.read import read_graph
from graphimb.errors import InputError

N = 60
RING = pd.DataFrame({"source": range(N), "target": np.roll(range(N), 1)})
KINDS = np.array(["cat", "dog", "eel"] * 20)
LABELS = pd.DataFrame({"id": range(N), "kind": KINDS})
SIZES = np.random.default_rng(0).lognormal(8, 2, N).round(2)


def scale(values):
    return scaling.scale(scaling.Block([""] * values.shape[1], values), Encoding()).values


def read(labels=LABELS[:30], **columns):
    return read_graph(edges=RING, labels=labels, features=pd.DataFrame({"id": range(N), **columns}))


@given(arrays(float, (12, 3), elements=st.floats() | st.sampled_from([0.0, 1.0])))
def test_any_numbers_end_finite_and_near_one(values):
    assert np.abs(scale(values).toarray()).max(initial=0) < 4


def test_scaling_keeps_order_and_forgets_units():
    scaled = scale(SIZES[:, None]).toarray().ravel()
    assert (scaled.mean(), scaled.std()) == pytest.approx((0, 1), abs=1e-6)
    assert np.array_equal(scaled.argsort(), SIZES.argsort())
    assert scale(1e9 * SIZES[:, None] + 5).toarray().ravel() == pytest.approx(scaled)


def test_gaps_get_the_mean_and_a_mark():
    assert scale(np.array([[2], [np.nan], [4]])).toarray() == pytest.approx(
        np.array([[-1, 0], [0, 1], [1, 0]])
    )


def test_wide_counts_stay_sparse():
    counts = sp.random_array((200, 5000), density=0.01, rng=0) * 1000
    assert scale(counts).nnz == counts.nnz


@pytest.mark.parametrize(
    "write",
    [
        lambda size: f"{size:,.2f}",
        lambda size: f"{size:,.2f}".translate(str.maketrans(",.", ".,")),
        lambda size: f"{size:,.2f} €".translate(str.maketrans(",.", "\xa0,")),
        lambda size: f"{size:.12E}",
        lambda size: f"{size} kg",
    ],
)
def test_numbers_as_spreadsheets_write_them(write):
    written = read(size=["#N/A", "n/a", *map(write, SIZES[2:])])
    assert written.graph.fingerprint == read(size=[np.nan, np.nan, *SIZES[2:]]).graph.fingerprint


def test_categories_are_one_hot_and_names_are_left_out():
    named = read(town=["Oslo", "Rome", "OSLO", ""] * 15, name=[f"n{i}" for i in range(N)])
    assert {tuple(column[:4]) for column in named.graph.x.T.tolist()} == {
        (1, 0, 1, 0),
        (0, 1, 0, 0),
        (1, 1, 1, 1),
    }
    assert "'name'" in named.notes[0]


@pytest.mark.parametrize("leak", [{"Kind": KINDS}, {"truth": KINDS}, {"code": [5, 3, 9] * 20}])
def test_a_column_of_labels_is_no_feature(leak):
    named = read(size=SIZES, **leak)
    assert named.graph.fingerprint == read(size=SIZES).graph.fingerprint
    assert "hold the labels" in named.notes[0]


def test_the_label_file_may_be_the_feature_file(tmp_path):
    table = pd.DataFrame({"id": range(N), "size": SIZES, "kind": ["0", "1"] + [""] * 58})
    table.to_csv(path := tmp_path / "nodes.csv", index=False, header=False)
    named = read_graph(edges=RING, labels=path, features=path)
    assert named.graph.fingerprint == read(table[["id", "kind"]], size=SIZES).graph.fingerprint


@pytest.mark.parametrize("options", [{}, {"drop_first": True}, {"dtype": float}])
def test_one_hot_labels_are_no_features(options):
    named = read(size=SIZES, **pd.get_dummies(KINDS, **options))
    assert named.graph.fingerprint == read(size=SIZES).graph.fingerprint
    assert "hold the labels" in named.notes[0]


def test_columns_apart_that_each_mark_a_class_stay():
    marks = {"purrs": KINDS == "cat", "size": SIZES, "barks": KINDS == "dog"}
    assert np.array_equal(read(**marks).graph.x, read(LABELS[:3], **marks).graph.x)  # too few labels to tell


@pytest.mark.parametrize("leak", [[0, 1, 2] * 20, np.tile(np.eye(3), (20, 1))])
@pytest.mark.parametrize("save", [np.savez, lambda path, values: sp.save_npz(path, sp.csr_array(values))])
def test_a_matrix_loses_its_columns_of_labels(tmp_path, leak, save):
    def read_matrix(*columns):
        save(tmp_path / "x.npz", np.column_stack(columns))
        return read_graph(edges=RING, labels=LABELS[:30], features=tmp_path / "x.npz").graph

    assert read_matrix(SIZES, leak).fingerprint == read_matrix(SIZES).fingerprint


def test_feature_files_are_joined_by_id():
    sizes, odd = (
        pd.DataFrame({"id": range(N), "size": SIZES}),
        pd.DataFrame({"id": range(N), "odd": [0, 1] * 30}),
    )
    joined = read_graph(edges=RING, labels=LABELS[:30], features=[odd[::-1], sizes])
    assert joined.graph.fingerprint == read(size=SIZES, odd=odd.odd).graph.fingerprint


def test_structural_features_find_communities_without_labels():
    edges = pd.DataFrame(nx.planted_partition_graph(4, 100, 0.15, 0.005, seed=0).edges)
    nodes = np.arange(400)
    first, second = (
        read_graph(edges=edges, labels=pd.DataFrame({"id": nodes, "y": y})).graph.features
        for y in (nodes // 100, nodes % 2)
    )
    assert np.array_equal(first, second)
    assert KNeighborsClassifier(3).fit(first[::10], nodes[::10] // 100).score(first, nodes // 100) > 0.9


def test_networkx_gives_what_tables_give():
    network = nx.MultiDiGraph()
    for node in range(N):
        network.add_node(("n", node), size=SIZES[node], pair=np.array([node % 2, node % 7]))
    nx.set_node_attributes(network, {("n", node): KINDS[node] for node in range(30)}, "kind")
    network.add_edges_from((("n", a), ("n", b)) for a, b in RING.to_numpy())
    named = as_named(network, label="kind")
    assert (named.nodes, named.classes) == (list(network), ["cat", "dog", "eel"])
    assert (
        named.graph.fingerprint == read(size=SIZES, a=np.arange(N) % 2, b=np.arange(N) % 7).graph.fingerprint
    )
    assert (
        as_named(network, label="kind", features=["size"]).graph.fingerprint
        == read(size=SIZES).graph.fingerprint
    )
    with pytest.raises(InputError, match=r"attribute 'label'.*'kind'"):
        as_named(network)


def test_networkx_keeps_lone_nodes_and_the_types_of_labels():
    network = nx.empty_graph("abc")
    nx.set_node_attributes(network, {"a": 10, "c": 9}, "label")
    named = as_named(network)
    assert (named.classes, named.graph.y.tolist()) == ([9, 10], [1, -1, 0])


def test_pyg_hides_labels_outside_the_training_mask():
    data = Data(edge_index=torch.tensor([[0, 1], [1, 2]]), y=torch.tensor([7, 3, np.nan, -1, 5]))
    assert as_named(data).graph.y.tolist() == [2, 0, -1, -1, 1]
    data.train_mask = torch.tensor([True, True, True, False, False])
    named = as_named(data)
    assert (named.classes, named.graph.y.tolist()) == ([3, 7], [1, 0, -1, -1, -1])
    assert as_named(data, mask=None).classes == [3, 5, 7]
    assert as_named(named) is named and as_named(named.graph).graph is named.graph


def test_pyg_features_may_be_sparse_and_are_left_unchanged():
    x = torch.tensor([[0, 1e6], [1, np.nan], [0, 3e6]], dtype=torch.float64)
    dense, sparse = (Data(x=form, y=torch.tensor([[0], [1], [0]])) for form in (x.clone(), x.to_sparse()))
    assert as_named(dense).graph.fingerprint == as_named(sparse).graph.fingerprint
    assert torch.allclose(dense.x, x, equal_nan=True)


@pytest.mark.parametrize(
    "bad",
    [
        Data(),
        Data(y=torch.tensor([0.5, 1])),
        Data(y=torch.eye(3)),
        "edges.csv",
        Data(y=torch.tensor([0, 1]), edge_index=torch.tensor([[0], [7]])),
    ],
)
def test_other_objects_are_refused(bad):
    with pytest.raises(InputError):
        as_named(bad)
