"""PASTEL's sparse form against its equations on all pairs of nodes."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse.csgraph import shortest_path
from torch.nn.functional import normalize, one_hot

from graphimb.data.graph import Graph
from graphimb.errors import NotApplicableError
from graphimb.nn.models import pastel, pastel_pairs
from tests.graphs import assert_same_values_and_gradients, random_graph, scope_of
from tests.nn.dense import build, looped, symmetric

ROWS = [59, 3, 17, 40]


def labelled(seed=0, **options):
    graph = random_graph(seed, **options)
    return graph.with_labels_of(torch.cat([(graph.y == c).nonzero()[: 2 + c, 0] for c in range(3)]))


def shares(graph):
    return one_hot(graph.y + 1)[:, 1:].double() / graph.class_counts


@given(seed=st.integers(0, 99))
def test_the_distances_are_scipys(seed):
    graph = labelled(seed, edges=70)
    expected = shortest_path(looped(graph).numpy(), unweighted=True).clip(max=6) @ shares(graph).numpy()
    np.testing.assert_allclose(pastel_pairs.class_distances(graph), expected, atol=1e-5)


def test_the_most_alike_pairs_get_the_largest_weights_and_a_sample_estimates_their_ranks(monkeypatch):
    graph = labelled(edges=300)
    ranks = 0.15 * torch.linalg.solve(torch.eye(60) - 0.85 * symmetric(looped(graph)).double(), shares(graph))
    alike, pairs = (ranks @ ranks.T).flatten().numpy(), np.divmod(np.arange(3600), 60)
    expected = 1 - np.cos(np.pi * (alike[:, None] > alike + 1e-12).mean(1))
    np.testing.assert_allclose(pastel_pairs.conflict_weights(graph, *pairs), expected, atol=0.005)
    monkeypatch.setattr(pastel_pairs, "RANKED_PAIRS", 2000)
    np.testing.assert_allclose(pastel_pairs.conflict_weights(graph, *pairs), expected, atol=0.08)


def dense_links(model, graph, table, heads):
    def cosines(table, heads):
        return sum(normalize(table * head) @ normalize(table * head).T for head in heads.T) / 4

    weights = torch.tensor(pastel_pairs.conflict_weights(graph, *np.divmod(np.arange(3600), 60))).view(60, 60)
    by_position = cosines(torch.tensor(pastel_pairs.positions(graph)), model.position_heads)
    return weights * ((cosines(table, heads) + by_position) / 2).relu()


def dense_gcn(model, graph, adjacency):
    hidden = (adjacency @ graph.x @ model.weights[0] + model.biases[0]).relu()
    return adjacency @ hidden @ model.weights[1] + model.biases[1], hidden


@pytest.mark.parametrize(("density", "refinements"), [(0.1, 0), (0.3, 0), (1.0, 2)])
def test_with_all_nodes_as_neighbours_it_equals_the_dense_form(density, refinements):
    graph = labelled(density=density, edges=200)
    model = build("pastel", graph, neighbours=60, refinements=refinements, feature_norm="none")

    def mixed(links):
        return 0.8 * symmetric(looped(graph)) + 0.2 * normalize(links, 1, eps=1e-6)

    links = dense_links(model, graph, graph.x, model.feature_heads)
    logits, hidden = dense_gcn(model, graph, mixed(links))
    for _ in range(refinements):
        refined = mixed(dense_links(model, graph, hidden, model.hidden_heads))
        logits, hidden = dense_gcn(model, graph, 0.9 * mixed(links) + 0.1 * refined)
    smoothness = 0.2 * torch.trace(graph.x.T @ (links.sum(1).diag() - links) @ graph.x) / 3600
    scope, parameters = scope_of(graph, ROWS), list(model.parameters())
    torch.testing.assert_close(extra := model.extra_loss(0, scope, graph.y[ROWS]), smoothness)
    assert_same_values_and_gradients(model(scope) + extra, logits[ROWS] + smoothness, parameters, parameters)


def test_without_the_learned_graph_it_is_a_gcn():
    graph = labelled()
    model = build("pastel", graph, learned_share=0)
    theirs, _ = dense_gcn(model, graph, symmetric(looped(graph)))
    torch.testing.assert_close(model(scope_of(graph, ROWS)), theirs[ROWS])


def test_the_pairs_are_the_edges_and_the_nearest_nodes():
    graph = labelled()
    nearest = (normalize(graph.x) @ normalize(graph.x).T).topk(3).indices
    expected = looped(graph).scatter(1, nearest, 1).bool().numpy()
    assert np.array_equal(pastel_pairs.candidate_pairs(graph, [graph.features], 3).toarray(), expected)


def test_a_class_without_labels_has_no_position():
    graph = labelled()
    assert np.array_equal(
        pastel_pairs.positions(replace(graph, num_classes=4)), pastel_pairs.positions(graph)
    )


def test_both_size_limits_are_stated(monkeypatch):
    with pytest.raises(NotApplicableError, match=r"limited to 20,000 nodes\. This graph has 20,001"):
        build("pastel", Graph.build(np.ones((20_001, 1)), [[0], [1]], np.arange(20_001) % 2))
    monkeypatch.setattr(pastel, "MOST_PRODUCTS", 1000)
    with pytest.raises(NotApplicableError, match="limit is 1,000 features"):
        build("pastel", labelled())
