"""The label-free inputs, against dense references."""

import numpy as np
import pytest
import scipy.sparse as sp
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import ndtri
from scipy.stats import rankdata

from graphimb import Graph
from graphimb.features import structure
from graphimb.features.blocks import DEPTHS, HOPS, MAIN_COLUMNS_OF, SINGLE
from graphimb.features.inputs import Inputs, shared_inputs
from graphimb.features.relation import pagerank
from graphimb.features.statistics import Statistics

KINDS = [*HOPS, *DEPTHS, *MAIN_COLUMNS_OF, *(kind for kind in SINGLE if kind != "tfidf")]


def random_graph(form, rng, nodes=30, features=None):
    """A graph of that form, and its dense adjacency matrix."""
    features = rng.normal(size=(nodes, 3)) if features is None else features
    pairs, labels = rng.integers(nodes, size=(2, 2 * nodes)), np.arange(nodes) % 2
    if form == "hypergraph":
        graph = Graph.from_hyperedges(features, [pairs[0], pairs[1] % (1 + nodes // 2)], labels)
        members = graph.hyperedges.toarray().astype(float)
        dense = members.T @ (members / np.maximum(members.sum(1, keepdims=True) - 1, 1))
        return graph, dense - np.diag(dense.diagonal())
    graph = Graph.build(
        features, pairs, labels, rng.uniform(0.5, 2, 2 * nodes) if form == "weighted" else None
    )
    dense = np.zeros((nodes, nodes))
    dense[*graph.edge_index] = 1 if graph.edge_weight is None else graph.edge_weight
    return graph, dense


@settings(max_examples=30)
@given(st.sampled_from(["plain", "weighted", "hypergraph"]), st.integers(0, 999), st.integers(2, 30))
def test_a_relation_equals_its_dense_matrix(form, seed, nodes):
    graph, dense = random_graph(form, rng := np.random.default_rng(seed), nodes)
    relation, values = Inputs(graph).relation(), rng.random((nodes, 4), np.float32)
    degree = dense.sum(1, keepdims=True)
    walk, smooth = (
        dense / np.maximum(degree, 1e-9),
        (dense + np.eye(nodes)) / np.sqrt((degree + 1) * (degree + 1).T),
    )
    nearby = np.where((dense + np.eye(nodes) > 0)[:, :, None], values, -np.inf)
    np.testing.assert_allclose(relation.mean(values), walk @ values, atol=1e-5)
    np.testing.assert_array_equal(relation.maximum(values), nearby.max(1))
    for steps, seen in enumerate(relation.walks_to_others(values), 1):
        power = np.linalg.matrix_power(walk, steps)
        np.testing.assert_allclose(seen, (power - np.diag(power.diagonal())) @ values, atol=1e-5)
    shallow, deep = pagerank(relation.smooth, values, [(0.3, 1), (0.5, 40)])
    np.testing.assert_allclose(shallow, 0.7 * smooth @ values + 0.3 * values, atol=1e-5)
    np.testing.assert_allclose(deep, 0.5 * np.linalg.solve(np.eye(nodes) - 0.5 * smooth, values), atol=1e-5)


def test_numbers_are_normal_scores_whatever_their_scale():
    values = np.random.default_rng(0).integers(50, size=(500, 1))
    graph = Graph.build(
        np.hstack([values, np.exp(values), np.ones((500, 1))]), [[0], [1]], np.arange(500) % 2
    )
    expected = ndtri((rankdata(values, axis=0) - 0.5) / 500)
    np.testing.assert_allclose(Inputs(graph).encoding.numbers(), np.hstack([expected] * 2), atol=0.06)


def test_a_standardised_vocabulary_is_words_and_a_table_is_numbers():
    rng = np.random.default_rng(0)
    words = rng.random((300, 90)) * (rng.random((300, 90)) < 0.2)
    features = np.hstack([rng.normal(size=(300, 5)), words[:, :40] - 0.1, words[:, 40:]])
    encoding = Inputs(Graph.build(features, [[0], [1]], np.arange(300) % 2)).encoding
    assert encoding.numeric_columns.tolist() == [0, 1, 2, 3, 4]
    np.testing.assert_allclose(encoding.words(encoding.word_columns), words, atol=1e-6)


def test_the_eigenvectors_are_the_leading_ones():
    rng, groups = np.random.default_rng(0), np.arange(90) % 3
    edges = np.nonzero(rng.random((90, 90)) < np.where(groups[:, None] == groups, 0.5, 0.01))
    operator = structure.regularised(Inputs(Graph.build(np.ones((90, 1)), edges, groups)).relation(), 20)
    exact = np.linalg.eigh(operator(np.eye(90, dtype=np.float32)))[1][:, -3:]
    found = structure.eigenvectors(operator, 90, 8, rounds=4)[:, :3] / np.sqrt(90)
    np.testing.assert_allclose(found @ found.T, exact @ exact.T, atol=1e-3)


@pytest.mark.parametrize("form", ["plain", "hypergraph"])
@pytest.mark.parametrize("kind", ["table", "words", "both", "none"])
def test_fitted_statistics_give_a_node_the_same_row_in_another_order(form, kind):
    rng = np.random.default_rng(0)
    table, words = rng.normal(size=(80, 4)), rng.random((80, 100)) < 0.1
    features = {"table": table, "words": words, "both": np.hstack([table, words]), "none": np.ones((80, 1))}[
        kind
    ]
    graph, _ = random_graph(form, rng, 80, features)
    origin = rng.permutation(80)
    place = np.argsort(origin)
    if form == "hypergraph":
        groups, nodes = graph.hyperedges.tocoo().coords
        shuffled = Graph.from_hyperedges(features[origin], [place[nodes], groups], graph.y[origin])
    else:
        shuffled = Graph.build(features[origin], place[graph.edge_index], graph.y[origin])
    rows = (first := Inputs(graph)).rows(KINDS, origin)
    again = Inputs(shuffled, Statistics(dict(first.statistics.arrays)), origin).rows(KINDS, np.arange(80))
    assert np.isfinite(rows).all()
    np.testing.assert_allclose(again, rows, atol=2e-3)


def test_a_new_node_gets_the_mean_of_its_known_neighbours_and_passes_it_on():
    relation = Inputs(Graph.build(np.ones((5, 1)), [[0, 1, 2], [2, 2, 3]], [0, 1, 0, 0, 0])).relation()
    carried = structure.carried_over(np.float32([[2], [6]]), np.array([1, 0, -1, -1, -1]), relation)
    np.testing.assert_allclose(carried[:, 0], [6, 2, 4, 4, 0])


def test_each_view_has_its_own_blocks():
    rng = np.random.default_rng(0)
    features, labels = rng.normal(size=(40, 3)), np.arange(40) % 2
    views = {"a": rng.integers(40, size=(2, 60)), "b@c": rng.integers(40, size=(2, 60))}
    inputs = Inputs(Graph.from_views(features, views, labels))
    assert inputs.in_views("hop2") == ("hop2@a", "hop2@b@c")
    np.testing.assert_array_equal(
        inputs["hop2@b@c"], Inputs(Graph.build(features, views["b@c"], labels))["hop2"]
    )


def test_a_hyperedge_of_all_nodes_needs_no_clique():
    nodes = np.arange(20_000)
    graph = Graph.from_hyperedges(sp.eye_array(20_000, 2), [nodes, 0 * nodes], nodes % 2)
    assert graph.why_no_edges and Inputs(graph)["hop1"].shape == (20_000, 2)


def test_splits_of_one_graph_share_inputs_that_hold_no_label():
    graph, _ = random_graph("plain", np.random.default_rng(0))
    inputs = shared_inputs(graph)
    assert shared_inputs(graph.with_labels_of(graph.labelled[:5])) is inputs and not len(
        inputs.graph.labelled
    )
    assert shared_inputs(graph.with_features(graph.features + 1)) is not inputs
