"""The hypergraph backbones in whole fits: with remedies, on any data, over their search spaces."""

import tracemalloc

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmark.workers.training import train
from graphimb.data.dataset import load_graph
from graphimb.data.graph import NO_EDGES, Graph, Split
from graphimb.data.splits.draw import SplitRule
from graphimb.errors import InputError, NotApplicableError
from graphimb.methods.catalog import REMEDIES
from graphimb.methods.memory import check_memory
from graphimb.methods.method import Method
from graphimb.nn.backbone import SharedSettings
from graphimb.settings import Range
from tests.graphs import brief

NAMES = ["hgnn", "hgnn-plus", "hypergcn", "hyper-attention"]
EDITS = ["dropedge", "oversample", "smote", "graphsmote", "graphens", "graphsha", "bat", "hmpnn", "hyperimba"]
EDITS += ["imgagn", "upl", "graphpatcher"]
PLAIN = load_graph("ba:nodes=200,noise=0.4,homophily=0.9")
KINDS = {
    "plain": PLAIN,
    "features": Graph.build(PLAIN.features, NO_EDGES, PLAIN.y),
    "native": Graph.from_hyperedges(PLAIN.features, PLAIN.edge_index[:, ::2], PLAIN.y),
    "multiplex": Graph.from_views(
        PLAIN.features, {"a": PLAIN.edge_index, "b": PLAIN.edge_index[:, :9]}, PLAIN.y
    ),
}


def fit(name, graph, seed=0, **values):
    split = SplitRule.parse("step:3").draw(graph, 0).split
    return train(graph, split, Method.parse(name), {"width": 16, "epochs": 8} | values, seed)


def logits(name, graph=PLAIN, **values):
    return fit(name, graph, **values).logits(torch.arange(graph.num_nodes))


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("kind", KINDS)
def test_they_learn_on_every_kind_of_data(name, kind):
    assert fit(f"{name}+balanced-softmax", KINDS[kind], epochs=40, lr=0.03).validation > 0.5  # chance is 0.25


@pytest.mark.parametrize("name", [*NAMES, "hypergcn:fast=false"])
def test_a_seed_repeats_exactly(name):
    assert torch.equal(logits(name, input_dropout=0.2), logits(name, input_dropout=0.2))
    assert (logits(name) - logits(name, seed=1)).abs().mean() > 0.01


@pytest.mark.parametrize("remedy", [name for name in REMEDIES if name not in [*EDITS, "self-training"]])
def test_each_remedy_that_is_accepted_has_an_effect(remedy):
    change = logits(f"hgnn-plus+{brief(remedy)}").softmax(1) - logits("hgnn-plus").softmax(1)
    assert change.abs().max() > 1e-4  # rounding is about 1e-7


@pytest.mark.parametrize("remedy", EDITS)
def test_remedies_that_it_cannot_follow_are_refused(remedy):
    with pytest.raises(InputError, match=f"{remedy} .*hgnn-plus"):
        Method.parse(f"hgnn-plus+{remedy}")


@pytest.mark.parametrize("kind", ["native", "multiplex"])
def test_rewiring_is_refused_where_the_groups_would_not_see_it(kind):
    with pytest.raises(NotApplicableError, match="rewires"):
        fit("hgnn-plus+sdrf", KINDS[kind])


def test_the_useless_group_loses_weight_which_decay_spares():
    rng = np.random.default_rng(0)
    views = {"real": PLAIN.edge_index, "noise": rng.integers(200, size=(2, 600))}
    model = fit("hgnn-plus:groups=pairs", Graph.from_views(PLAIN.features, views, PLAIN.y), epochs=60).model
    shares = model.backbone.group_shares()
    assert shares["pairs:real"] > 0.55 > 0.45 > shares["pairs:noise"]
    spared = [each for each in model.configure_optimizers().param_groups if not each["weight_decay"]]
    assert [parameter.shape for group in spared for parameter in group["params"]] == [(2,)]


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=10)
@given(data=st.data())
def test_the_whole_search_space_is_valid(name, data):
    space = Method.parse(name).search_space
    assert SharedSettings.search_space().items() <= space.items()
    values = {
        key: data.draw(st.floats(each.low, each.high) if isinstance(each, Range) else st.sampled_from(each))
        for key, each in space.items()
    }
    assert logits(name, KINDS[data.draw(st.sampled_from(list(KINDS)))], epochs=2, **values).isfinite().all()


@pytest.fixture(scope="module")
def huge():
    """A hyperedge of 50,000 nodes, and 100 nodes in none."""
    nodes, rng = np.arange(50_100), np.random.default_rng(0)
    return Graph.from_hyperedges(rng.random((len(nodes), 4)), (nodes[100:], 0 * nodes[100:]), nodes % 2)


@pytest.mark.parametrize("name", [*NAMES, "hgnn-plus:groups=native/self+reweight", "mlp"])
def test_a_huge_hyperedge_takes_linear_memory(name, huge):
    tracemalloc.start()
    try:
        assert logits(name, huge, epochs=2).isfinite().all()
        assert tracemalloc.get_traced_memory()[1] < 100e6
    finally:
        tracemalloc.stop()


def test_the_memory_check_lets_a_huge_hyperedge_through(huge):
    assert check_memory(huge, Split.of([0, 1], [2, 3], [4, 5]), Method.parse("hgnn-plus"), {}) is None


@pytest.mark.parametrize("name", ["gcn", "hgnn-plus+tam", "hgnn-plus+renode", "hgnn-plus:groups=pairs"])
def test_what_needs_its_edges_is_refused(name, huge):
    with pytest.raises(NotApplicableError, match="50,000 members"):
        fit(name, huge)
