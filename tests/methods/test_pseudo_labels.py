"""Double Balancing, UPL and UNREAL."""

from types import SimpleNamespace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import entropy
from torch.nn.functional import cross_entropy

from graphimb.data.splits.draw import SplitRule
from graphimb.methods.method import Method
from graphimb.methods.remedies.pseudo_labels.unreal import UNREAL, combined_rank
from graphimb.methods.remedies.pseudo_labels.upl import stability
from tests.graphs import random_graph

WHOLE = random_graph(nodes=120, edges=300)
GRAPH = WHOLE.with_labels_of(SplitRule.parse("per-class:8,val_labels=2+step:4").draw(WHOLE, 0).split.train)
GIVEN, EVERY_NODE = GRAPH.labelled, torch.arange(120)


def network_of(name, graph=GRAPH):
    torch.manual_seed(0)
    return Method.parse(name).build(graph, {"width": 8, "dropout": 0})


@pytest.mark.parametrize("others", ["", "+balanced-softmax"])
def test_double_balancing_is_balanced_softmax_twice(others):
    network = network_of(f"gcn+double-balancing:weight=0.7{others}")
    logits = network(EVERY_NODE)
    unlabelled = logits[GRAPH.y < 0]
    confidence, labels = unlabelled.softmax(1).max(1)
    chosen = confidence >= confidence.mean()
    counts = labels[chosen].bincount(minlength=3)
    odds = counts * unlabelled[chosen].exp()
    second = -(odds / odds.sum(1, keepdim=True)).gather(1, labels[chosen, None]).log().mean()
    first = cross_entropy(logits[GIVEN] + GRAPH.class_counts.log(), GRAPH.y[GIVEN])
    torch.testing.assert_close(network.loss(0), first + 0.7 * second)


def test_double_balancing_leaves_out_a_class_that_is_never_predicted():
    network = network_of("gcn+double-balancing")
    network.backbone.layers[-1].bias.data[1] = -30
    network.loss(0).backward()
    assert all(each.grad.isfinite().all() for each in network.parameters())


@pytest.mark.parametrize(
    "remedy", ["double-balancing", "upl:rounds=1,round_epochs=1", "unreal:rounds=1,round_epochs=1"]
)
def test_a_graph_without_unlabelled_nodes_gets_no_pseudo_labels(remedy):
    torch.testing.assert_close(network_of(f"gcn+{remedy}", WHOLE).loss(0), network_of("gcn", WHOLE).loss(0))


@given(st.integers(0, 999))
def test_stability_is_the_least_entropy_over_the_views(seed):
    logits = 3 * torch.randn(5, 4, 3, generator=torch.Generator().manual_seed(seed))
    assert stability(logits).numpy() == pytest.approx(entropy(logits.softmax(2), axis=0).min(1), abs=1e-5)
    assert stability(logits[:1].expand(5, 4, 3)).numpy() == pytest.approx(np.log(5))


def test_upl_chooses_the_small_class_inside_the_band_and_then_by_stability():
    network = network_of("gcn+upl:above_chance=0.005,band=0.1,quantile=0")
    model, (upl,) = network.train_copy(10), network.remedies
    confidence, predicted = model.logits.softmax(1).max(1)
    wanted = (predicted == 2) & (confidence > 0.3383) & (confidence < 0.4383) & (GRAPH.y < 0)
    assert 5 < wanted.sum() < (predicted == 2).sum()
    assert torch.equal(upl.choose(model), torch.where(wanted, 2, -1))

    (upl,) = network_of("gcn+upl:above_chance=0,band=1,quantile=0.75").remedies
    assert (upl.choose(model) == 2).sum() == pytest.approx((predicted == 2).sum() / 4, abs=2)


def test_upl_corrects_the_prior_once_and_counts_its_pseudo_labels():
    network = network_of("gcn+balanced-softmax+upl:rounds=2,round_epochs=10,above_chance=0")
    loss, labels = network.loss(0), torch.maximum(GRAPH.y, network.remedies[-1].chosen)
    nodes = EVERY_NODE[labels >= 0]
    assert len(nodes) > len(GIVEN)
    torch.testing.assert_close(
        loss, cross_entropy(network(nodes) + labels[nodes].bincount().log(), labels[nodes])
    )


@given(st.integers(0, 999), st.integers(0, 12), st.floats(0.1, 0.9))
def test_the_combined_rank_follows_the_definition_of_the_overlap(seed, count, persistence):
    distance, confidence = np.random.default_rng(seed).random((2, count))
    near, sure = distance.argsort().tolist(), (-confidence).argsort().tolist()
    overlap = (1 - persistence) * sum(
        persistence ** (depth - 1) * len({*near[:depth]} & {*sure[:depth]}) / depth
        for depth in range(1, count + 1)
    )
    small, large = sorted([overlap, 1 - overlap])
    expected = [large * near.index(node) + small * sure.index(node) for node in range(count)]
    assert combined_rank(distance, confidence, persistence) == pytest.approx(expected)


def test_unreal_adds_the_nearest_clear_nodes_on_which_both_predictions_agree():
    degrees = torch.tensor([0, 90, 3, 6, 9, 44.5, 85, 1, 46])
    predicted = torch.tensor(
        [0, 1, 0, 0, 0, 0, 1, 1, 1]
    )  # node 7 lies with class 0, and node 8 in the middle
    graph = SimpleNamespace(y=torch.tensor([0, 1] + [-1] * 7))
    hidden = torch.stack([degrees.deg2rad().cos(), degrees.deg2rad().sin()], 1) * torch.arange(1, 10)[:, None]
    model = SimpleNamespace(graph=graph, hidden=hidden, logits=torch.eye(2)[predicted])
    unreal = UNREAL(graph, UNREAL.Settings(added=2))
    unreal.chosen = unreal.choose(model)
    assert unreal.chosen.tolist() == [-1, -1, 0, 0, -1, -1, 1, -1, -1]
    assert unreal.choose(model).tolist() == [-1, -1, 0, 0, 0, -1, 1, -1, -1]
