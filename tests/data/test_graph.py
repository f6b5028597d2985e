import numpy as np
import pytest
import scipy.sparse as sp
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch_geometric.data import Data

from graphimb.data.graph import UNLABELLED, Graph, Split
from graphimb.errors import InputError

PATH = {"features": np.eye(3), "edges": [[0, 1], [1, 2]], "labels": [0, 1, 1]}


def build(**changes):
    return Graph.build(**PATH | changes)


@given(st.lists(st.tuples(st.integers(0, 7), st.integers(0, 7)), max_size=40))
def test_directions_duplicates_and_self_loops_go_and_nodes_stay(pairs):
    graph = Graph.build(np.ones((9, 1)), np.array(pairs).reshape(-1, 2).T, np.zeros(9))
    expected = sorted({edge for u, v in pairs if u != v for edge in ((u, v), (v, u))})
    assert list(map(tuple, graph.edge_index.T.tolist())) == expected
    assert graph.degree.tolist() == [sum(u == node for u, _ in expected) for node in range(9)]


@given(st.floats(0, 1), st.integers(0, 99))
def test_dense_and_sparse_features_give_one_graph(density, seed):
    matrix = sp.random_array((3, 40), density=density, dtype=np.float32, rng=seed)
    dense, sparse = build(features=matrix.toarray()), build(features=matrix)
    assert dense.fingerprint == sparse.fingerprint
    np.testing.assert_array_equal(sparse.x, matrix.toarray())


@pytest.mark.parametrize(
    "change", [{"features": 2 * np.eye(3)}, {"edges": [[0, 0], [1, 2]]}, {"labels": [0, 0, 1]}]
)
def test_fingerprint_follows_content(change):
    assert build(**change).fingerprint != build().fingerprint


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"labels": [0, 1]}, "labels' shape"),
        ({"labels": [-1, -1, -1]}, "No node has a label"),
        ({"labels": [0, 0.5, 1]}, "whole numbers"),
        ({"labels": [0, np.nan, 1]}, "whole numbers"),
        ({"edges": [[0], [3]]}, "0 to 2"),
        ({"edges": [[-1], [2]]}, "0 to 2"),
        ({"edges": [[0.5], [1]]}, "must be integers"),
        ({"edges": [[0, 1], [1, 2], [2, 0]]}, "shape"),
        ({"features": np.full((3, 1), np.nan)}, "NaN"),
        ({"features": np.ones((3, 0))}, "at least one column"),
    ],
)
def test_bad_input_is_refused(change, message):
    with pytest.raises(InputError, match=message):
        build(**change)


def test_any_negative_label_is_unknown():
    labels = np.array([2, -7, 0])
    graph = build(labels=labels)
    assert graph.y.tolist() == [2, UNLABELLED, 0]
    assert graph.labelled.tolist() == [0, 2]
    assert graph.class_counts.tolist() == [1, 0, 1]
    assert labels[1] == -7


def test_read_only_features_become_a_writable_tensor():
    features = np.eye(3, dtype=np.float32)
    features.flags.writeable = False
    assert build(features=features).features.flags.writeable


def test_hiding_labels_also_hides_splits_and_levels():
    graph = build(public_splits=(Split.of([0], [1], [2]),), levels=torch.zeros(3))
    hidden = graph.with_labels_of(torch.tensor([0]))
    assert hidden.y.tolist() == [0, UNLABELLED, UNLABELLED]
    assert (hidden.num_classes, hidden.public_splits, hidden.levels) == (2, (), None)


def test_pyg_round_trip_with_shared_test_mask():
    data = build().to_pyg()
    data.train_mask = torch.tensor([[1, 0], [0, 1], [0, 0]]).bool()
    data.val_mask = data.train_mask.flip(1)
    data.test_mask = torch.tensor([False, False, True])
    graph = Graph.from_pyg(data)
    assert graph.fingerprint == build().fingerprint
    assert [(s.train.item(), s.val.item(), s.test.item()) for s in graph.public_splits] == [
        (0, 1, 2),
        (1, 0, 2),
    ]


def test_pyg_graph_without_features_is_refused():
    with pytest.raises(InputError, match="no x"):
        Graph.from_pyg(Data(edge_index=torch.tensor([[0], [1]]), y=torch.tensor([0, 1])))
