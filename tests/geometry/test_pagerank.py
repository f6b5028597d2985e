import networkx as nx
import numpy as np
import pytest
import scipy.sparse as sp
import torch
from hypothesis import given
from hypothesis import strategies as st

from graphimb.errors import InputError
from graphimb.geometry import (
    cosine_weights,
    label_propagation,
    personalized_pagerank,
    push_pagerank,
    totoro,
    totoro_from_rows,
)
from graphimb.geometry.adjacency import simple_adjacency


def dense_pagerank(edges, n, restart=0.15):
    looped = np.eye(n)
    looped[edges[0].numpy(), edges[1].numpy()] = looped[edges[1].numpy(), edges[0].numpy()] = 1
    degree = looped.sum(1)
    return restart * np.linalg.inv(np.eye(n) - (1 - restart) * looped / np.sqrt(np.outer(degree, degree)))


def dense_totoro(matrix, nodes, labels):
    nodes, labels = nodes.numpy(), labels.numpy()
    influence = {c: matrix[nodes[labels == c]].mean(0) for c in set(labels)}
    return np.array(
        [
            sum(matrix[v] @ g for c, g in influence.items() if c != y)
            for v, y in zip(nodes, labels, strict=True)
        ]
    )


@given(st.integers(1, 30), st.integers(0, 80), st.sampled_from([0.01, 0.15, 0.9, 1]), st.integers(0, 999))
def test_equals_the_dense_inverse_on_any_edges(n, m, restart, seed):
    rng = np.random.default_rng(seed)
    edges, signal = torch.from_numpy(rng.integers(n, size=(2, m))), rng.normal(size=(n, 3))
    nodes = torch.from_numpy(rng.permutation(n)[: n // 2])
    labels = torch.from_numpy(rng.choice([0, 2, 5], len(nodes)))
    matrix = dense_pagerank(edges, n, restart)
    spread = personalized_pagerank(edges, n, torch.from_numpy(signal), restart)
    np.testing.assert_allclose(spread, matrix @ signal, atol=1e-10)
    expected = dense_totoro(matrix, nodes, labels)
    np.testing.assert_allclose(totoro(edges, n, nodes, labels, restart), expected, atol=1e-11)
    rows = sp.csr_array(matrix[nodes.numpy()])
    np.testing.assert_allclose(totoro_from_rows(rows, labels), expected, atol=1e-11)


@given(st.integers(1, 40), st.integers(0, 120), st.sampled_from([0.5, 1e-2, 1e-4, 1e-9]), st.integers(0, 999))
def test_pushed_rows_fall_short_by_no_more_than_their_bound(n, m, epsilon, seed):
    rng = np.random.default_rng(seed)
    edges, sources = torch.from_numpy(rng.integers(n, size=(2, m))), rng.integers(n, size=4)
    degree = 1 + simple_adjacency(edges, n).sum(1)
    rows = push_pagerank(edges, n, torch.from_numpy(sources), epsilon=epsilon)
    shortfall = dense_pagerank(edges, n)[sources] - rows.toarray()
    assert (shortfall >= -1e-12).all()
    assert (shortfall <= epsilon * np.sqrt(np.outer(degree[sources], degree))).all()


def test_pushes_stay_local_and_top_k_keeps_the_nearest(columns):
    edges, source = columns(nx.cycle_graph(5000)), torch.tensor([100])
    assert 5 < push_pagerank(edges, 5000, source).nnz < 50
    assert push_pagerank(edges, 5000, source, top_k=3).indices.tolist() == [99, 100, 101]
    assert push_pagerank(edges, 5000, source[:0]).shape == (0, 5000)
    with pytest.raises(InputError, match="epsilon"):
        push_pagerank(edges, 5000, source, epsilon=0)


def test_weights_equal_those_of_the_dense_inverse_where_symmetry_makes_ties():
    edges = torch.tensor(list(nx.cycle_graph(60).edges)).T
    nodes = torch.arange(0, 60, 3)
    labels = nodes // 30
    dense = dense_totoro(dense_pagerank(edges, 60), nodes, labels)
    rank = dense.round(11).argsort(kind="stable").argsort()
    weights = cosine_weights(totoro(edges, 60, nodes, labels))
    np.testing.assert_allclose(weights, 1 + np.cos(np.pi * rank / 19) / 2)


def test_cosine_weights_run_from_high_to_low():
    assert cosine_weights(torch.tensor([3.0, 0.0, 1.0]), 0.25, 1.75).tolist() == pytest.approx(
        [0.25, 1.75, 1]
    )
    assert cosine_weights(torch.tensor([3.0])).tolist() == pytest.approx([1])
    assert cosine_weights(torch.tensor([])).tolist() == []


def test_label_propagation_splits_a_path_midway_and_leaves_an_isolated_node_blank():
    edges = torch.tensor(list(nx.path_graph(6).edges)).T
    shares = label_propagation(edges, 7, torch.tensor([0, 5]), torch.tensor([0, 1]))
    assert shares[:6].argmax(1).tolist() == [0, 0, 0, 1, 1, 1]
    assert shares.sum(1).tolist() == pytest.approx([1] * 6 + [0])


@pytest.mark.parametrize(
    ("nodes", "labels", "restart", "cause"),
    [
        ([0, 9], [0, 1], 0.15, "nodes"),
        ([0, 1], [0, -1], 0.15, "labels"),
        ([0], [0, 1], 0.15, "labels"),
        ([0], [0], 0, "restart"),
    ],
)
def test_bad_input_is_named(nodes, labels, restart, cause):
    with pytest.raises(InputError, match=cause):
        totoro(torch.tensor([[0], [1]]), 3, torch.tensor(nodes), torch.tensor(labels), restart)
