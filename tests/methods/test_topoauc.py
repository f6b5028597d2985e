"""TOPOAUC against a loop over all pairs of labels, and against scikit-learn's AUC."""

from itertools import product

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import expit
from sklearn.metrics import roc_auc_score

from graphimb import Graph, InputError, NotApplicableError
from graphimb.methods.method import Method
from graphimb.methods.remedies.topology import topoauc

NODES = 25
LABELS = np.array([0, 1, 0, 2, 0, 0, 1, 0, 1, 0, 2])
LOSSES = {"exp": lambda t: np.exp(-t), "hinge": lambda t: max(0, 1 - t), "square": lambda t: (1 - t) ** 2}


def build(name, seed=0):
    rng = np.random.default_rng(seed)
    y = np.concatenate([LABELS, np.full(NODES - len(LABELS), -1)])
    graph = Graph.build(rng.normal(size=(NODES, 5)), rng.integers(NODES, size=(2, 35)), y)
    torch.manual_seed(seed)
    network = Method.parse(name).build(graph, {"width": 8, "dropout": 0, "feature_norm": "none"})
    return network, network(graph.labelled).softmax(1).detach().numpy()


@settings(max_examples=20)
@given(st.integers(0, 999), st.sampled_from(list(LOSSES)), st.sampled_from([0, 1, 4]))
def test_the_loss_is_the_weighted_sum_over_pairs(seed, surrogate, influence):
    network, p = build(f"gcn+topoauc:surrogate={surrogate},influence={influence}", seed)
    adjacency = np.zeros((NODES, NODES), bool)
    adjacency[*network.graph.edge_index] = True
    looped = adjacency + np.eye(NODES)
    spread = looped / np.sqrt(np.outer(looped.sum(1), looped.sum(1)))
    g = influence * 0.15 * np.linalg.inv(np.eye(NODES) - 0.85 * spread)[:, : len(LABELS)].sum(1)
    counts, (totals, weights) = np.bincount(LABELS), np.zeros((2, 3))
    for (u, a), (v, b) in product(enumerate(LABELS), repeat=2):
        own, shared = g[adjacency[u] & (looped[v] == 0)].sum(), g[adjacency[u] & adjacency[v]].sum()
        weight = (a != b) * (1 - expit((1 + own) / (1 + shared))) / (counts[a] * counts[b])
        totals[a] += weight * LOSSES[surrogate](p[u, a] - p[v, a])
        weights[a] += weight
    assert network.loss(0).item() == pytest.approx(2 * (totals / weights).sum(), rel=1e-5)


def test_with_a_step_as_the_surrogate_the_loss_counts_the_wrongly_ordered_pairs(monkeypatch):
    network, p = build("gcn+topoauc:influence=0")
    levels = torch.from_numpy(np.unique(p))  # [a < b] is the sum over all levels of [a == level] [b > level]
    monkeypatch.setitem(
        topoauc.SURROGATES,
        "exp",
        lambda a, b: [((a - each).abs() < 1e-6, b > each + 1e-6) for each in levels],
    )
    assert network.loss(0).item() == pytest.approx(6 * (1 - roc_auc_score(LABELS, p, multi_class="ovo")))


@pytest.mark.parametrize("other", ["reweight", "balanced-softmax", "pc-softmax"])
def test_it_takes_no_second_correction_of_the_prior(other):
    with pytest.raises(InputError, match="cannot combine"):
        Method.parse(f"gcn+topoauc+{other}")


def test_self_training_finds_no_prior_left_to_correct():
    torch.testing.assert_close(
        *(build(f"gcn+topoauc{more}")[0].loss(0) for more in ("", "+self-training:noise=0"))
    )


def test_it_refuses_more_pairs_than_it_can_hold(monkeypatch):
    monkeypatch.setattr(topoauc, "MOST_PAIRS", 3)
    with pytest.raises(NotApplicableError, match="influence=0 needs no pairs"):
        build("gcn+topoauc")
