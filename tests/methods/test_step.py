"""Hidden embeddings, second passes and views of the graph, as a remedy uses them."""

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from torch.nn.functional import cross_entropy
from torch.testing import assert_close
from torch_geometric.nn import GCN, GCNConv

from graphimb import GraphDataModule, NotApplicableError, Reads, Remedy, fit, register
from graphimb.methods.catalog import BACKBONES
from graphimb.methods.method import Method
from tests.graphs import assert_same_values_and_gradients, random_graph

GRAPH = random_graph(edges=150).with_labels_of(torch.arange(0, 60, 4))


def step_of(name, **given_values):
    class Keeps(Remedy):
        reads = Reads.NEIGHBOURS

        def extra_loss(self, step):
            steps.append(step)

    steps, method = [], Method.parse(name)
    register.remedy("keeps")(Keeps)
    torch.manual_seed(0)
    values = {"width": 8, "dropout": 0, "input_dropout": 0, "feature_norm": "none", "pretrain_epochs": 1}
    values = {key: value for key, value in values.items() if key in method.fields} | given_values
    network = Method.parse(f"{name}+keeps").build(GRAPH, values)
    network.loss(0)
    return network, steps[0]


def pyg_layer(layer, x, edge_index):
    weights = {"lin.weight": layer.weight.T, "bias": layer.bias}
    return torch.func.functional_call(GCNConv(*layer.weight.shape), weights, (x, edge_index))


@pytest.mark.parametrize("name", [*BACKBONES, "gcn:norm=batch", "gcn:layers=1", "gat+hmpnn"])
def test_a_nodes_embedding_is_the_same_whichever_others_are_asked_for(name):
    network, step = step_of(name)
    assert len(step.hidden) == len(step.logits) and step.hidden.requires_grad
    training = name != "tail-gnn"  # its training passes are random even without dropout
    step = step if training else step.second_pass(training=False)
    whole = step.second_pass(nodes=range(60), training=training)
    assert_close(step.hidden, whole.hidden[step.scope.rows], atol=1e-5, rtol=1e-4)
    assert (step.hidden.shape[1] == 3) == (name in ("sgc", "hdmi", "gcn:layers=1"))
    assert not step.second_pass(training=False).hidden.requires_grad and network.backbone.training


class WithSkip(torch.nn.Module):
    def __init__(self, in_channels, out_channels, named=False):
        super().__init__()
        self.gcn, self.skip = GCN(in_channels, 8, 2, out_channels), torch.nn.Linear(in_channels, out_channels)
        self.last_layer = self.skip if named else None

    def forward(self, x, edge_index):
        return self.gcn(x, edge_index) + self.skip(x)


def test_the_embedding_of_a_pyg_model_is_the_input_of_its_last_hidden_layer():
    register.backbone("mine")(WithSkip)
    network, step = step_of("mine")
    expected = network.backbone.model.gcn.convs[0](GRAPH.x, GRAPH.edge_index).relu()
    assert_close(step.hidden, expected[step.scope.rows])
    assert_close(step_of("mine:named=true")[1].hidden, GRAPH.x[step.scope.rows])


@settings(max_examples=5)
@given(st.integers(0, 999))
def test_a_second_pass_on_a_view_equals_pyg_on_that_graph(seed):
    network, step = step_of("gcn")
    rng = np.random.default_rng(seed)
    kept, added = rng.random(GRAPH.edge_index.shape[1]) < 0.6, torch.tensor([[58, 3], [4, 59]])
    x = torch.tensor(rng.normal(size=(60, 12))).float()
    second = step.second_pass(step.graph.with_edge_mask(kept).with_edges(added).with_features(x))

    edges, (first, last) = torch.hstack([step.graph.edge_index[:, kept], added]), network.backbone.layers
    hidden = pyg_layer(first, x, edges).relu()
    expected = torch.hstack([hidden, pyg_layer(last, hidden, edges)])[step.scope.rows]
    parameters = list(network.parameters())
    assert_same_values_and_gradients(
        torch.hstack([second.hidden, second.logits]), expected, parameters, parameters
    )


def test_a_pass_for_evaluation_gives_what_prediction_gives():
    network, step = step_of("gcn+pc-softmax", dropout=0.5)
    second = step.second_pass(nodes=Reads.ALL, training=False)
    assert_close(second.logits[second.rows_of(range(60))], network.eval()(torch.arange(60)))


def test_misuse_is_refused():
    _, step = step_of("gcn")
    for wrong, words in [
        (lambda: step.rows_of([59]), "reads = Reads.ALL"),
        (lambda: step.second_pass(nodes=[1, 1]), "distinct"),
        (lambda: step.second_pass(nodes=[60]), "from 0 to 59"),
        (lambda: step.graph.with_edges([[0], [99]]), "from 0 to 59"),
        (
            lambda: step.graph.with_nodes(torch.ones(2, 12), [0, 1], [[5, 6], [0, 1]], True),
            r"links\[0\].* 0 to 1",
        ),
        (lambda: step.graph.with_edge_mask([True]), "for each of the"),
        (lambda: step.graph.with_features(torch.ones(60, 1)), "shape"),
    ]:
        with pytest.raises(ValueError, match=words):
            wrong()
    _, step = step_of("pprgo")
    with pytest.raises(NotApplicableError, match="cannot follow"):
        step.second_pass(step.graph.with_edges([[0], [1]]))


def test_a_remedy_trains_a_lazy_layer_that_starts_late():
    weights = []

    @register.remedy("head")
    class Head(Remedy):
        def attach(self, backbone):
            self.head = torch.nn.LazyLinear(3)

        def extra_loss(self, step):
            if step.epoch >= 2:
                loss = cross_entropy(self.head(step.hidden), step.graph.labels)
                weights.append(self.head.weight.detach().clone())
                return loss

    fit("gcn+head", GraphDataModule.from_dataset("hnm"), width=8, epochs=4)
    assert weights[0].shape == (3, 8) and (weights[1] - weights[0]).abs().max() == pytest.approx(
        0.01, rel=0.01
    )
