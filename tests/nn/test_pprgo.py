import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from benchmark.workers.training import train
from graphimb.data.dataset import load_graph
from graphimb.data.splits.draw import SplitRule
from graphimb.errors import InputError
from graphimb.methods.method import Method
from graphimb.nn.models import pprgo
from graphimb.nn.models.pprgo import PPRGo
from graphimb.nn.subgraph.features import Features
from tests.graphs import assert_same_values_and_gradients, random_graph, scope_of
from tests.pagerank import dense_pagerank, dense_symmetric


def build(graph, **settings):
    torch.manual_seed(0)
    model = PPRGo(graph, PPRGo.Settings(width=8, dropout=0, **settings))
    for layer in model.layers:
        torch.nn.init.normal_(layer.bias)
    return model


def dense_mlp(model, graph):
    first, last = model.layers
    return ((graph.x @ first.weight + first.bias).relu() @ last.weight + last.bias).double()


@pytest.mark.parametrize("density", [1.0, 0.1])
def test_training_equals_exact_pagerank_of_the_mlp(density):
    graph, rows = random_graph(density=density), [7, 59, 3, 20]
    model = build(graph, epsilon=1e-8, restart=0.2)
    expected = torch.from_numpy(dense_pagerank(graph, 0.2)[rows]) @ dense_mlp(model, graph)
    parameters = list(model.parameters())
    assert_same_values_and_gradients(model(scope_of(graph, rows)), expected, parameters, parameters)


@given(st.integers(1, 4), st.integers(1, 60), st.integers(1, 70), st.sampled_from([0, 1]), st.booleans())
def test_prediction_is_one_rule_however_it_is_cut_up(steps, count, chunk_rows, share, sparse):
    graph = random_graph(density=0.1 if sparse else 1)
    model, rows = build(graph, steps=steps).eval(), np.random.default_rng(count).permutation(60)[:count]
    model.chunk_rows = chunk_rows
    with torch.no_grad(), pytest.MonkeyPatch.context() as patch:
        patch.setattr(pprgo, "SWEEP_FROM_SHARE", share)
        expected = own = dense_mlp(model, graph)
        for _ in range(steps):
            expected = 0.85 * torch.from_numpy(dense_symmetric(graph)) @ expected + 0.15 * own
        torch.testing.assert_close(model(scope_of(graph, rows)), expected[rows].float())


def test_top_k_bounds_each_row():
    rows = build(random_graph(), top_k=3).pushed_rows(np.arange(60))
    assert np.diff(rows.indptr).max() == 3


@pytest.mark.parametrize("norm", ["none", "batch"])
def test_a_fit_pushes_once_and_reads_a_small_part_of_the_graph(monkeypatch, norm):
    graph = load_graph("ba:nodes=100000")
    split = SplitRule.parse("per-class:3,val_labels=3").draw(graph, 0).split
    pushes, taken = [], []
    push, take = pprgo.push_pagerank, Features.take
    monkeypatch.setattr(pprgo, "push_pagerank", lambda *given: pushes.append(1) or push(*given))
    monkeypatch.setattr(Features, "take", lambda self, nodes: taken.append(len(nodes)) or take(self, nodes))
    trained = train(graph, split, Method.parse("pprgo+renode"), {"epochs": 5, "norm": norm}, 0)
    assert len(pushes) == 1 and sum(taken) < 10_000
    assert trained.logits(split.test).shape == (len(split.test), 4)
    assert max(taken) <= trained.model.backbone.chunk_rows < 50_000


@pytest.mark.parametrize("remedies", ["", "+renode+focal+reweight", "+balanced-softmax+tam", "+pc-softmax"])
def test_it_learns_under_the_loss_remedies(remedies):
    graph = load_graph("ba:nodes=400,noise=0.5")
    split = SplitRule.parse("step:2").draw(graph, 0).split
    trained = train(graph, split, Method.parse(f"pprgo{remedies}"), {"epochs": 80, "width": 32}, 0)
    assert trained.validation > 0.8


def test_remedies_that_edit_the_graph_in_each_epoch_are_refused():
    with pytest.raises(InputError, match="pprgo cannot follow"):
        Method.parse("pprgo+dropedge")
