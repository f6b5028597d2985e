import networkx as nx
import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import linprog
from sklearn.metrics import roc_auc_score

from graphimb.errors import InputError
from graphimb.geometry import class_aware_ricci, label_propagation, ollivier_ricci, transport


def linear_programme(graph, u, v, alpha):
    def measure(node):
        return [node, *graph[node]], [alpha] + [(1 - alpha) / graph.degree(node)] * graph.degree(node)

    (sources, supply), (sinks, demand) = measure(u), measure(v)
    hops = [nx.shortest_path_length(graph, x, y) for x in sources for y in sinks]
    sums = [
        np.kron(np.eye(len(sources)), np.ones(len(sinks))),
        np.kron(np.ones(len(sources)), np.eye(len(sinks))),
    ]
    return 1 - linprog(hops, A_eq=np.vstack(sums), b_eq=supply + demand).fun


@pytest.mark.parametrize("simplex_pairs", [0, 400], ids=["flow", "simplex"])
@given(st.integers(2, 16), st.integers(0, 40), st.sampled_from([0, 0.2, 0.5, 1]), st.integers(0, 999))
def test_equals_a_linear_programme_on_any_edges(simplex_pairs, n, m, alpha, seed):
    edges = torch.from_numpy(np.random.default_rng(seed).integers(n, size=(2, m)))
    graph = nx.Graph((u, v) for u, v in edges.T.tolist() if u != v)
    expected = [linear_programme(graph, u, v, alpha) if u != v else 0 for u, v in edges.T.tolist()]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(transport, "SIMPLEX_PAIRS", simplex_pairs)
        np.testing.assert_allclose(ollivier_ricci(edges, n, alpha), expected, atol=1e-9)


@pytest.mark.parametrize("alpha", [0, 0.5])
def test_flows_equal_the_simplex_around_hubs(columns, monkeypatch, alpha):
    edges = columns(nx.powerlaw_cluster_graph(600, 3, 0.7, seed=0))
    assert edges[0].bincount().max() > 64  # bit sets of several words
    results = []
    for simplex_pairs in (0, 20_000):
        monkeypatch.setattr(transport, "SIMPLEX_PAIRS", simplex_pairs)
        monkeypatch.setattr(transport, "BATCH", 100)
        results.append(ollivier_ricci(edges, 600, alpha))
    np.testing.assert_allclose(*results, atol=1e-10)


def test_closed_forms(columns):
    edges = columns(nx.barabasi_albert_graph(300, 1, seed=0))
    degree = edges[0].bincount().double()
    np.testing.assert_allclose(ollivier_ricci(edges, 300), (1 / degree[edges]).sum(0) - 1, atol=1e-12)
    for n in (2, 5, 80):
        np.testing.assert_allclose(ollivier_ricci(columns(nx.complete_graph(n)), n), n / (2 * (n - 1)))


def test_threads_change_nothing(columns, monkeypatch):
    edges = columns(nx.barabasi_albert_graph(300, 5, seed=0))
    alone = ollivier_ricci(edges, 300)
    monkeypatch.setattr(torch, "get_num_threads", lambda: 3)
    monkeypatch.setattr(transport, "BATCH", 50)
    assert torch.equal(ollivier_ricci(edges, 300), alone)


def test_class_aware_follows_its_formula_without_the_receivers_label(columns):
    graph, nodes = nx.karate_club_graph(), torch.tensor([0, 5, 24, 33])
    edges, labels = columns(graph), torch.full((34,), -1)
    labels[nodes] = torch.tensor([0, 0, 1, 1])
    curvature = class_aware_ricci(edges, 34, labels, penalty=3)
    for (u, v), value in zip(edges.T.tolist(), curvature, strict=True):
        seen = nodes[nodes != v]
        shares = label_propagation(edges, 34, seen, labels[seen]).numpy()
        expected = linear_programme(graph, u, v, 0.5) - 3 * (1 - shares[u] @ shares[v])
        assert value == pytest.approx(expected, abs=1e-7)


def test_class_aware_is_plain_without_labels(columns):
    edges = columns(nx.karate_club_graph())
    assert torch.equal(class_aware_ricci(edges, 35, torch.full((35,), -1)), ollivier_ricci(edges, 35))


def test_a_label_changes_the_messages_that_a_node_sends_but_not_those_that_it_receives(columns):
    edges, labels = columns(nx.karate_club_graph()), torch.arange(34) % 3 - 1
    before = class_aware_ricci(edges, 34, labels)
    labels[2] = 0
    change = (class_aware_ricci(edges, 34, labels) - before).abs()
    assert change[edges[1] == 2].max() == 0
    assert change[edges[0] == 2].max() > 0.05


def test_labels_help_to_tell_same_class_edges_between_unlabelled_nodes(columns):
    edges = columns(nx.planted_partition_graph(4, 150, 0.03, 0.002, seed=0))
    truth = torch.arange(600) // 150
    labels = truth.where(torch.arange(600) % 10 == 0, -1)
    unlabelled = (labels[edges] < 0).all(0)
    same = (truth[edges[0]] == truth[edges[1]])[unlabelled]
    plain = roc_auc_score(same, ollivier_ricci(edges, 600)[unlabelled])
    assert roc_auc_score(same, class_aware_ricci(edges, 600, labels)[unlabelled]) > plain + 0.05


def test_bad_input_is_named():
    edges = torch.tensor([[0], [1]])
    with pytest.raises(InputError, match="alpha"):
        ollivier_ricci(edges, 2, alpha=1.5)
    with pytest.raises(InputError, match="labels"):
        class_aware_ricci(edges, 2, torch.tensor([0]))
    star = torch.stack([torch.zeros(300_000, dtype=torch.long), torch.arange(300_000)])
    with pytest.raises(InputError, match="largest degree is 299,999"):
        ollivier_ricci(star, 300_000)
