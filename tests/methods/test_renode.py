import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch.nn.functional import cross_entropy

from graphimb.data.dataset import load_graph
from graphimb.data.graph import Graph
from graphimb.data.splits.draw import SplitRule
from graphimb.methods.method import Method
from graphimb.methods.remedies.topology import renode
from graphimb.methods.step import Step
from graphimb.methods.training_graph import Reads
from graphimb.nn.backbone import Outputs
from tests.pagerank import dense_totoro


def training_graph(graph, rule="per-class:8", seed=0):
    return graph.with_labels_of(SplitRule.parse(rule).draw(graph, seed).split.train)


def weights_of(method, graph):
    return Method.parse(method).build(graph).remedies[0].weights.numpy()


def dense_weights(graph, spread=0.5, restart=0.15):
    conflict = dense_totoro(graph, graph.labelled.numpy(), restart)
    rank = conflict.round(14).argsort(kind="stable").argsort()
    return 1 + spread * np.cos(np.pi * rank / (len(rank) - 1))


@given(
    st.integers(0, 1000), st.floats(0, 1), st.floats(0.05, 0.5), st.sampled_from(["per-class:8", "step:5"])
)
def test_weights_equal_the_dense_inverse(seed, spread, restart, rule):
    graph = training_graph(load_graph(f"ba:nodes=200,seed={seed}"), rule)
    ours = weights_of(f"gcn+renode:spread={spread},restart={restart}", graph)
    assert ours == pytest.approx(dense_weights(graph, spread, restart), abs=1e-6)


def test_weights_equal_the_dense_inverse_on_cora(real_graph):
    graph = training_graph(real_graph("cora"), "public")
    assert weights_of("gcn+renode", graph) == pytest.approx(dense_weights(graph), abs=1e-6)


def test_pprgo_gives_the_same_weights_from_its_pushed_rows_alone(monkeypatch):
    monkeypatch.delattr(renode, "totoro")
    graph = training_graph(load_graph("ba:nodes=200"))
    ours = weights_of("pprgo:epsilon=1e-8,restart=0.3+renode", graph)
    assert ours == pytest.approx(dense_weights(graph, restart=0.3), abs=1e-6)


def test_pushed_rows_that_meet_no_other_class_share_one_weight():
    graph = Graph.build(np.ones((5, 1)), [[0], [1]], [0, 1, 0, 1, 0])
    weights = weights_of("pprgo+renode", graph)
    assert weights[2:] == pytest.approx([1 + (1 + 0.5**0.5) / 6] * 3)
    assert weights.mean() == pytest.approx(1)


def test_the_loss_is_the_mean_of_weighted_losses_and_takes_class_weights():
    graph = training_graph(load_graph("ba:nodes=200"), "step:5")
    model = Method.parse("gcn+reweight+renode").build(graph)
    view, counts = model.training_graph, graph.class_counts.double()
    logits = torch.randn(len(view.labels), 4, generator=torch.Generator().manual_seed(0))
    losses = cross_entropy(logits, view.labels, reduction="none") * (counts.mean() / counts)[view.labels]
    step = Step(0, model.backbone, view, view.scope(Reads.LABELLED), Outputs.of(logits, logits))
    assert model.objective(step).item() == pytest.approx((losses.numpy() * dense_weights(graph)).mean())
