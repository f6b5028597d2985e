"""The generator for any homophily."""

from collections import Counter
from itertools import permutations

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from graphimb.data.synthetic.syn import Syn, _grow
from graphimb.errors import InputError


@given(
    h=st.sampled_from([0, 1]) | st.floats(0, 1),
    links=st.integers(1, 6),
    classes=st.integers(2, 7),
    later=st.integers(0, 80),
    decay=st.sampled_from([1, 2, 1000]),
    seed=st.integers(0, 99),
)
def test_each_later_node_makes_distinct_links(h, links, classes, later, decay, seed):
    founders = links * classes
    graph = Syn(h=h, nodes=founders + later, links=links, classes=classes, decay=decay, seed=seed).load()
    near, far = graph.edge_index
    made = torch.bincount(near[far < near], minlength=graph.num_nodes)
    assert (made[founders:] == links).all()
    assert (made[:founders] <= 1).all()
    assert graph.y[:founders].bincount().tolist() == [links] * classes
    assert np.ptp(graph.class_counts.numpy()) <= 1


@pytest.mark.parametrize("h", [0, 0.03, 0.35, 0.5, 0.87, 1])
def test_realised_homophily(h):
    assert Syn(h=h, nodes=20_000).load().homophily == pytest.approx(h, abs=0 if h in (0, 1) else 0.01)


def test_other_classes_get_rarer_round_the_ring():
    graph = Syn(h=0.4, nodes=50_000, decay=2).load()
    near, far = graph.y[graph.edge_index]
    shares = torch.bincount((far - near) % 5) / len(near)
    assert shares.tolist() == pytest.approx([0.4, 0.2, 0.1, 0.1, 0.2], abs=0.01)


def test_picks_are_weighed_by_degree_and_class():
    labels, rng = np.array([0, 1, 1, 0, 0], np.uint8), np.random.default_rng(0)
    weights = np.array([1, 2, 2, 1]) * [1, 0.25, 0.25, 1]  # the chain's degrees, times node 4's preferences
    acceptance, pairs = np.array([[1, 0.25], [0.25, 1]]), list(permutations(range(4), 2))
    picks = Counter(tuple(_grow(labels, acceptance, 2, True, rng)[1, -2:]) for _ in range(5000))
    expected = [
        5000 * weights[u] / weights.sum() * weights[v] / (weights.sum() - weights[u]) for u, v in pairs
    ]
    assert stats.chisquare([picks[pair] for pair in pairs], expected).pvalue > 0.01


def test_degrees_are_scale_free():
    degree = Syn(nodes=50_000).load().degree
    for k in (3, 10, 30):  # P(degree >= k) = m (m + 1) / (k (k + 1))
        assert (degree >= k).float().mean() == pytest.approx(6 / (k * (k + 1)), rel=0.1)


def test_the_seed_decides_the_graph_and_features_leave_its_edges_alone():
    first, again, other, wider = (Syn(**each).load() for each in ({}, {}, {"seed": 1}, {"features": 40}))
    assert first.fingerprint == again.fingerprint != other.fingerprint
    assert torch.equal(first.edge_index, wider.edge_index)
    edges, other_edges = ({*map(tuple, each.edge_index.T.tolist())} for each in (first, other))
    assert len(edges & other_edges) < 0.05 * len(edges)


def test_real_features_are_distinct_rows_of_the_largest_classes():
    source = Syn(nodes=100).load()
    graph = Syn(nodes=40, classes=2, source="syn:nodes=100").load()
    rows = (graph.x[:, None] == source.x).all(2).nonzero()[:, 1]
    assert len(rows.unique()) == 40
    assert torch.equal(source.y[rows], graph.y)


def test_with_coras_features_it_is_the_size_of_syn_cora(real_graph):
    ours, published = real_graph("syn:h=0.3,source=cora"), real_graph("syn-cora:h=0.3")
    assert ours.features.shape == published.features.shape
    assert ours.edge_index.shape[1] == pytest.approx(published.edge_index.shape[1], rel=0.005)
    assert ours.homophily == pytest.approx(published.homophily, abs=0.03)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"h": 1.1}, "less than or equal to 1"),
        ({"nodes": 9}, "at least links"),
        ({"nodes": 50_000_000, "links": 6}, "at most 250,000,000"),
        ({"classes": 17}, "features=17"),
        ({"source": "corra"}, "Did you mean cora"),
        ({"source": "hnm"}, r"5 classes .* have \[341, 341, 341\]"),
        ({"source": "hnm", "classes": 3}, "up to 497 nodes"),
    ],
)
def test_bad_options_are_refused(options, reason):
    with pytest.raises(InputError, match=reason):
        Syn.parse(options, "syn").load()
