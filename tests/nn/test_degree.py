"""The backbones for degree imbalance, on receptive fields, against their equations on the whole graph."""

import numpy as np
import ot
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, elu, leaky_relu
from torch_geometric.nn import SAGEConv

from graphimb.data.graph import Graph, Split
from graphimb.errors import NotApplicableError
from graphimb.methods.memory import least_memory
from graphimb.methods.method import Method
from graphimb.nn.degree.demo_net import Grouping
from graphimb.nn.degree.rawlsgcn import doubly_stochastic
from graphimb.nn.degree.tail_gnn import forged_edges
from tests.graphs import assert_same_values_and_gradients, random_graph, scope_of
from tests.nn.dense import build, looped, symmetric

ROWS = [59, 3, 17, 40]


@st.composite
def graphs(draw):
    graph = random_graph(draw(st.integers(0, 99)), density=draw(st.sampled_from([0.05, 1.0])))
    weights = np.linspace(0.2, 1, graph.edge_index.shape[1]) if draw(st.booleans()) else None
    return Graph.build(graph.features, graph.edge_index, graph.y, weights)


def same(model, *results):
    parameters = list(model.parameters())  # some are not used, and get the gradient 0
    results = [out + 0 * sum(each.sum() for each in parameters) for out in results]
    assert_same_values_and_gradients(*results, parameters, parameters)


def sinkhorn(graph):
    """POT scales the rows and the columns in turn."""
    ones, costs = np.ones(graph.num_nodes), -looped(graph).double().log().clamp(min=-1000).numpy()
    return torch.tensor(ot.sinkhorn(ones, ones, costs, 1, numItermax=10_000, stopThr=1e-6)).float()


def test_the_doubly_stochastic_matrix_of_a_path_has_the_golden_ratio():
    scope = scope_of(Graph.build(np.eye(3), [[0, 1], [1, 2]], [0, 1, 0]), range(3))
    ours, edge = doubly_stochastic(*scope.blocks(1), scope.structure) @ torch.eye(3), (3 - 5**0.5) / 2
    expected = [[1 - edge, edge, 0], [edge, 1 - 2 * edge, edge], [0, edge, 1 - edge]]
    torch.testing.assert_close(ours, torch.tensor(expected), atol=1e-4, rtol=0)


@given(graph=graphs())
def test_rawlsgcn_propagates_with_sinkhorns_matrix(graph):
    model, fair = build("rawlsgcn", graph), sinkhorn(graph)
    first, second = model.layers
    theirs = fair @ (fair @ graph.x @ first.weight + first.bias).relu() @ second.weight + second.bias
    same(model, model(scope_of(graph, ROWS)), theirs[ROWS])


@given(graph=graphs())
def test_the_gradient_variant_is_a_gcn_except_for_the_gradients_of_its_weights(graph):
    model, usual = build("rawlsgcn", graph, variant="gradient"), symmetric(looped(graph))
    (first, second), fair = model.layers, sinkhorn(graph)
    inner = usual @ graph.x @ first.weight + first.bias
    outer = usual @ inner.relu() @ second.weight + second.bias
    of_inner, of_outer = torch.autograd.grad(cross_entropy(outer[ROWS], graph.y[ROWS]), [inner, outer])
    torch.testing.assert_close(ours := model(scope_of(graph, ROWS)), outer[ROWS])
    cross_entropy(ours, graph.y[ROWS]).backward()
    for layer, x, gradient in ((first, graph.x, of_inner), (second, inner.relu(), of_outer)):
        torch.testing.assert_close(layer.weight.grad, x.T @ fair @ gradient, atol=1e-4, rtol=1e-3)
        torch.testing.assert_close(layer.bias.grad, gradient.sum(0))


def test_the_gradient_variant_gives_a_remedy_the_feature_gradient_of_a_gcn():
    graph, gradients = random_graph(), []
    for name in ("gcn", "rawlsgcn:variant=gradient"):
        torch.manual_seed(0)
        network = Method.parse(name).build(graph, {"dropout": 0})
        recorded = network.training_graph.with_feature_gradient()
        network.backbone(recorded.scope(ROWS)).square().sum().backward()
        gradients.append(recorded.features.gradient.values)
    assert gradients[0].any()
    torch.testing.assert_close(*gradients)


def test_rawlsgcn_refuses_a_remedy_that_runs_its_last_layer_on_another_graph():
    graph = random_graph().with_labels_of(torch.arange(20))
    with pytest.raises(NotApplicableError, match="cannot run its layers separately"):
        Method.parse("rawlsgcn+graphsmote").build(graph).loss(0)


def test_the_groups_of_degrees():
    degree = np.array([0, 1, 2, 3, 4, 7, 8, 500])
    assert Grouping("exact", 4).of(degree).tolist() == [-1, 0, 1, 2, 3, 3, 3, 3]
    assert Grouping("doubling", 5).of(degree).tolist() == [-1, 0, 1, 1, 2, 2, 3, 4]


@given(seed=st.integers(0, 99), edges=st.sampled_from([0, 90]), density=st.sampled_from([0.05, 1.0]))
def test_a_layer_of_demo_net_is_pygs_sage_with_the_weights_of_the_nodes_degree(seed, edges, density):
    graph = random_graph(seed, edges=edges, density=density)
    model, rows = build("demo-net", graph, layers=1, grouping="exact", groups=3), []
    (layer,), conv = model.layers, SAGEConv(12, 3)
    for node in ROWS:
        degree = min(int(graph.degree[node]), 3)
        weight = layer.weight + layer.group_weights[degree - 1] if degree else layer.weight
        values = {"lin_l.weight": weight.T, "lin_l.bias": layer.bias, "lin_r.weight": layer.own_weight.T}
        links = graph.edge_index if degree else torch.tensor([[node], [node]])
        rows.append(torch.func.functional_call(conv, values, (graph.x, links))[node])
    same(model, model(scope_of(graph, ROWS)), torch.stack(rows))


@given(graph=graphs(), embeddings=st.sampled_from(["first", "all"]))
def test_cold_brew_adds_the_embeddings_to_the_messages_and_their_norms_to_the_loss(graph, embeddings):
    settings = {"embeddings": embeddings, "penalty": 0.3, "initial_scale": 1, "width": 8, "dropout": 0}
    network = Method.parse("cold-brew:feature_norm=none").build(graph, settings)
    x, norms, scale = graph.x, 0, looped(graph).sum(1, keepdim=True).rsqrt()
    for depth, layer in enumerate(network.backbone.layers):
        own = layer.embedding if depth == 0 or embeddings == "all" else torch.zeros(1)
        out = scale * (looped(graph) @ (scale * (x @ layer.weight) + own)) + layer.bias
        x, norms = out.relu(), norms + own.square().sum().sqrt()
    same(network, network.loss(0), cross_entropy(out, graph.y) + 0.3 * norms)


def test_a_node_that_a_remedy_adds_has_no_embedding():
    graph = random_graph()
    network = Method.parse("cold-brew").build(graph, {"initial_scale": 1, "layers": 1})
    grown = network.training_graph.with_nodes(np.zeros((1, 12)), [0], np.empty((2, 0), int), mutual=True)
    assert not network.backbone(grown.scope([60])).any()


def tail_pass(model, graph, adjacency, as_tail):
    """The logits, and each layer's missing information."""
    x, missing, degree = graph.x, [], adjacency.sum(1, keepdim=True)
    for layer in model.layers:
        x, weight = (x @ layer.weight, None) if layer.weight_first else (x, layer.weight)
        mean = adjacency @ x / degree.clamp(min=1e-9)
        (g1, b1), (g2, b2) = (half.chunk(2, dim=1) for half in layer.localiser.chunk(2))
        gamma, beta = leaky_relu(x @ g1 + mean @ g2, 0.2), leaky_relu(x @ b1 + mean @ b2, 0.2)
        missing.append(x + (1 + gamma) * layer.translation + beta - mean)
        out = (adjacency @ x + x + as_tail * missing[-1]) / (degree + 1 + as_tail)
        x = elu(out := (out if weight is None else out @ weight) + layer.bias)
    return out, missing


@given(graph=graphs(), weight_first=st.booleans(), layers=st.integers(1, 3))
def test_tail_gnn_predicts_in_tail_mode(graph, weight_first, layers):
    model = build("tail-gnn", graph, weight_first=weight_first, layers=layers).eval()
    theirs, _ = tail_pass(model, graph, looped(graph) - torch.eye(60), as_tail=True)
    same(model, model(scope_of(graph, ROWS)), theirs[ROWS])


@pytest.mark.parametrize("after_its_pass", [False, True])
def test_tail_gnn_trains_on_both_passes_and_each_adversary_learns_only_from_its_own_loss(after_its_pass):
    graph = random_graph(edges=200).with_labels_of(torch.arange(20))
    model, scope = build("tail-gnn", graph, adversarial=0.3, penalty=0.2), scope_of(graph, range(20))
    real = looped(graph) - torch.eye(60)
    forged = real.index_put(tuple(graph.edge_index[:, ~model.kept]), torch.tensor(0.0))
    (head, missing), (tail, _) = tail_pass(model, graph, real, False), tail_pass(model, graph, forged, True)
    if after_its_pass:
        logits = model(scope_of(graph, range(60)))[:20]
        is_head, is_tail = ((logits - each[:20]).abs().amax(1) < 1e-4 for each in (head, tail))
        assert torch.equal(is_head, ~is_tail) and 4 <= is_head.sum() <= 16

    def judged(logits, target):
        return binary_cross_entropy_with_logits(model.discriminator(logits[:20]), torch.full((20, 1), target))

    norms = sum(each[:20][graph.degree[:20] > 5].norm(dim=1).mean() for each in missing)
    losses = {
        model.layers: 0.2 * norms - 0.3 * judged(tail, 0.0),
        model.discriminator: (judged(head.detach(), 1.0) + judged(tail.detach(), 0.0)) / 2,
    }
    model.extra_loss(0, scope, graph.y[:20]).backward()
    for part, loss in losses.items():
        expected = torch.autograd.grad(loss, list(part.parameters()), retain_graph=True)
        torch.testing.assert_close([each.grad for each in part.parameters()], expected, atol=1e-4, rtol=1e-3)


def test_only_labelled_nodes_lose_edges_and_they_keep_a_uniform_number_of_random_ones():
    graph = random_graph(edges=600).with_labels_of(torch.arange(30))
    torch.manual_seed(0)
    masks, receivers = np.array([forged_edges(graph, 3) for _ in range(200)]), graph.edge_index[0].numpy()
    assert masks[:, receivers >= 30].all() and masks.any(0).all()
    counts = np.array([np.bincount(receivers[mask])[:30] for mask in masks])
    assert np.bincount(counts.ravel()) / counts.size == pytest.approx([0, 1 / 3, 1 / 3, 1 / 3], abs=0.03)


@pytest.mark.parametrize(
    "name", ["cold-brew", "cold-brew:embeddings=all", "tail-gnn", "tail-gnn:weight_first=false", "demo-net"]
)
def test_the_memory_bound_counts_the_large_weights_and_no_more(name):
    graph, method = random_graph(nodes=2000, features=100), Method.parse(name)
    settings = method.backbone.Settings(**method.settings({}))
    held = 4 * sum(each.numel() for each in method.backbone(graph, settings).parameters())
    assert held / (7 if name == "demo-net" else 1.2) < method.backbone.least_floats(graph, settings) <= held
    split = Split.of([0], [1], [2])
    extra = least_memory(graph, split, method, {}) - least_memory(graph, split, Method.parse("gcn"), {})
    assert extra == pytest.approx(4 * method.backbone.least_floats(graph, settings), rel=0.01)
