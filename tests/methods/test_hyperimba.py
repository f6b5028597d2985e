from dataclasses import replace

import numpy as np
import pytest
import torch
from torch.nn.functional import cross_entropy, leaky_relu
from torch_geometric.nn.conv.gcn_conv import gcn_norm
from torch_geometric.utils import add_self_loops, scatter, softmax, to_dense_adj

from graphimb.errors import InputError
from graphimb.geometry import class_aware_ricci, poincare_embedding, poincare_norm
from graphimb.methods.method import Method
from graphimb.methods.step import Step
from graphimb.methods.training_graph import Reads
from graphimb.nn.backbone import Outputs
from tests.graphs import assert_same_values_and_gradients, random_graph

GRAPH = random_graph(edges=150).with_labels_of(torch.arange(0, 60, 3))
PLAIN = {"width": 16, "dropout": 0, "feature_norm": "none"}


def build(name, **values):
    torch.manual_seed(0)
    return Method.parse(name).build(GRAPH, PLAIN | values)


@pytest.mark.parametrize("backbone", ["gcn", "gat", "sage"])
def test_hmpnn_equals_an_edge_mlp_and_a_softmax_on_the_whole_graph(backbone):
    model = build(f"{backbone}+hmpnn")
    curvature = class_aware_ricci(GRAPH.edge_index, 60, GRAPH.y).float()
    (sender, receiver), curvature = add_self_loops(GRAPH.edge_index, curvature, 0.0, num_nodes=60)
    x = GRAPH.x
    for outer in model.backbone.layers:
        layer = outer.layer
        logits = outer.second(leaky_relu(outer.first(curvature[:, None]), 0.2))
        messages = x @ layer.weight
        if backbone == "gat":
            by_head = messages.view(60, *layer.sender_vector.shape)
            scores = (by_head * layer.sender_vector).sum(2)[sender] + (by_head * layer.receiver_vector).sum(
                2
            )[receiver]
            logits = logits + leaky_relu(scores, 0.2).repeat_interleave(by_head.shape[2], dim=1)
        out = scatter(softmax(logits, receiver) * messages[sender], receiver) + layer.bias
        out = out + x @ layer.own_weight if backbone == "sage" else out
        x = out.relu()
    nodes, parameters = torch.tensor([7, 3, 59]), list(model.parameters())
    assert_same_values_and_gradients(model(nodes), out[nodes], parameters, parameters)


def test_hmpnn_responds_to_training_labels():
    shuffled = replace(GRAPH, y=torch.where(GRAPH.y >= 0, torch.arange(60) // 20, -1))
    torch.manual_seed(0)
    other = Method.parse("gcn+hmpnn").build(shuffled, PLAIN)
    assert not torch.allclose(build("gcn+hmpnn")(torch.arange(60)), other(torch.arange(60)), atol=1e-4)


def test_hmpnn_is_refused_where_there_are_no_messages_to_weigh():
    with pytest.raises(InputError, match="hyperimba cannot combine with mlp"):
        Method.parse("mlp+hyperimba")
    with pytest.raises(InputError, match="both add the hierarchy margin"):
        Method.parse("gcn+ham+hyperimba")


@pytest.mark.parametrize("source", ["poincare", "degree"])
def test_ham_shifts_the_training_loss_and_not_the_prediction(source):
    model = build(f"gcn+ham:source={source},scale=2")
    graph, (ham,) = model.training_graph, model.remedies
    scope = graph.scope(Reads.LABELLED)
    logits = model.backbone(scope)
    depth = (
        poincare_norm(poincare_embedding(GRAPH.edge_index, 60))
        if source == "poincare"
        else -GRAPH.degree.log1p()
    )
    depth = ((depth - depth.mean()) / depth.std(correction=0)).float()[GRAPH.labelled, None]
    margin = ham.margin[2](leaky_relu(ham.margin[0](depth), 0.2)).softmax(1)
    ours, parameters = (
        model.objective(Step(0, model.backbone, graph, scope, Outputs.of(logits, logits))),
        [*ham.parameters()],
    )
    assert_same_values_and_gradients(
        ours, cross_entropy(logits + 2 * margin, graph.labels), parameters, parameters
    )
    torch.testing.assert_close(model(GRAPH.labelled), logits)


def test_hyperimba_is_ham_and_hmpnn():
    losses = []
    for name in ("gcn+hyperimba", "gcn+ham+hmpnn"):
        model = build(name)
        scope = model.training_graph.scope(Reads.LABELLED)
        losses.append(
            model.objective(
                Step(
                    0, model.backbone, model.training_graph, scope, model.backbone.forward_with_hidden(scope)
                )
            )
        )
    assert losses[0] == losses[1]


@pytest.mark.parametrize("add", [0, 0.3])
def test_dropedge_trains_on_a_simple_symmetric_graph_normalised_afresh(add):
    model = build(f"gcn+dropedge:drop=0.4,add={add}")
    original = to_dense_adj(GRAPH.edge_index, max_num_nodes=60)[0]
    dropped, added = [], []
    for epoch in range(30):
        structure = model.remedies[0].augment(model.training_graph, epoch, model.backbone).structure
        operator = torch.from_numpy(structure.block(np.arange(60)).symmetric.to_scipy().toarray())
        adjacency = (operator > 0).float().fill_diagonal_(0)
        assert torch.equal(adjacency, adjacency.T)
        edges, weights = gcn_norm(adjacency.nonzero().T, num_nodes=60)
        torch.testing.assert_close(operator, to_dense_adj(edges, edge_attr=weights)[0])
        dropped.append((original > adjacency).sum() / original.sum())
        added.append((original < adjacency).sum() / original.sum())
    assert np.mean(dropped) == pytest.approx(0.4, abs=0.03)
    assert np.mean(added) == pytest.approx(add, abs=0.04)


def test_sdrf_trains_on_the_rewired_graph():
    model = build("gcn+sdrf:loops=5,bound=99")
    assert model.graph.edge_index.shape[1] == GRAPH.edge_index.shape[1] + 10
    assert model.training_graph.structure.degree.sum() == model.graph.edge_index.shape[1]
