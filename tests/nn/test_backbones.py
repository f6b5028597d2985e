"""Each backbone, on pruned rows, against PyG's layers on the whole graph."""

import copy

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch.func import functional_call
from torch_geometric import nn as pyg

from graphimb.methods.method import Method
from graphimb.nn.mlp import MLP
from tests.graphs import assert_same_values_and_gradients, random_graph, scope_of
from tests.nn.dense import build


def pyg_layer(name, layer, x, edges):
    """PyG's layer, computing with our parameters."""
    inputs, outputs = x.shape[1], len(layer.bias)
    if name in ("mlp", "appnp"):
        return torch.nn.functional.linear(x, layer.weight.T, layer.bias)
    if name == "gcn":
        conv, values = pyg.GCNConv(inputs, outputs), {"lin.weight": layer.weight.T, "bias": layer.bias}
    elif name == "sage":
        conv = pyg.SAGEConv(inputs, outputs)
        values = {
            "lin_l.weight": layer.weight.T,
            "lin_l.bias": layer.bias,
            "lin_r.weight": layer.own_weight.T,
        }
    elif name == "gat":
        heads = len(layer.sender_vector)
        conv = pyg.GATConv(inputs, outputs // heads, heads)
        values = {"lin.weight": layer.weight.T, "bias": layer.bias}
        values |= {"att_src": layer.sender_vector[None], "att_dst": layer.receiver_vector[None]}
    else:
        conv = pyg.ChebConv(inputs, outputs, len(layer.weights))
        values = {f"lins.{k}.weight": weight.T for k, weight in enumerate(layer.weights)} | {
            "bias": layer.bias
        }
    return functional_call(conv, values, (x, edges), strict=True)


def pyg_logits(name, model, graph):
    x, edges, settings = graph.x, graph.edge_index, model.settings
    if name == "sgc":
        conv = pyg.SGConv(graph.num_features, graph.num_classes, settings.layers)
        return functional_call(
            conv, {"lin.weight": model.weight.T, "lin.bias": model.bias}, (x, edges), strict=True
        )
    for depth, layer in enumerate(model.layers):
        out = pyg_layer(name, layer, x, edges) + (x @ model.residuals[depth] if settings.residual else 0)
        x = model.norms[depth](out).relu() if depth < len(model.norms) else out
    return pyg.APPNP(settings.steps, settings.restart)(x, edges) if name == "appnp" else x


def check(name, graph, rows, training=True, **values):
    model = build(name, graph, **values).train(training)
    parameters = list(model.parameters())
    ours, theirs = model(scope_of(graph, rows)), pyg_logits(name, model, graph)[rows]
    assert_same_values_and_gradients(ours, theirs, parameters, parameters)


NAMES = ["mlp", "gcn", "gat", "sage", "sgc", "appnp", "cheb"]


@pytest.mark.parametrize("name", NAMES)
@given(
    seed=st.integers(0, 99),
    edges=st.sampled_from([0, 40, 300]),
    density=st.sampled_from([0.05, 1.0]),
    rows=st.lists(st.integers(0, 59), min_size=1, unique=True),
    training=st.booleans(),
    values=st.fixed_dictionaries(
        {
            "layers": st.integers(1, 3),
            "residual": st.booleans(),
            "norm": st.sampled_from(["none", "layer", "batch"]),
            "heads": st.sampled_from([1, 4]),
            "terms": st.integers(2, 4),
        }
    ),
)
def test_values_and_gradients_equal_pygs(name, seed, edges, density, rows, training, values):
    check(
        name,
        random_graph(seed, edges=edges, features=40, density=density),
        rows,
        training,
        width=16,
        **values,
    )


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("density", [0.02, 1.0])
def test_they_also_do_at_sizes_that_take_onednn(name, density):
    graph = random_graph(nodes=400, edges=1500, features=200, density=density)
    check(name, graph, list(range(0, 400, 3)), width=128, layers=3)


@pytest.mark.parametrize("name", [*NAMES, "bwgnn", "rawlsgcn", "demo-net", "cold-brew", "tail-gnn"])
@pytest.mark.parametrize("device", ["float64", "cuda"])
def test_the_plain_pytorch_path_equals_the_kernels(name, device):
    if device == "cuda" and not torch.cuda.is_available():
        pytest.skip("no CUDA device")
    graph, rows = random_graph(features=40, density=0.02), [5, 0, 59]
    model = build(name, graph, width=16, residual=True)
    other = copy.deepcopy(model).double() if device == "float64" else copy.deepcopy(model).cuda()
    results = [
        each.eval()(scope_of(graph, rows, next(each.parameters()).device))
        + sum(0 * parameter.sum() for parameter in each.parameters())  # some are used only in training
        for each in (model, other)
    ]
    assert_same_values_and_gradients(*results, [*model.parameters()], [*other.parameters()])


def test_sampling_hears_a_uniform_choice_of_neighbours():
    graph = random_graph(edges=600)
    structure, torch_state = scope_of(graph, [0]).structure, torch.manual_seed(0).get_state()
    neighbours = graph.edge_index[1, graph.edge_index[0] == 0]
    samples = [structure.block(torch.tensor([0]).numpy(), fanout=4).nodes[1:] for _ in range(1500)]
    assert {len(set(sample)) for sample in samples} == {4}
    shares = (
        torch.bincount(torch.tensor([node for sample in samples for node in sample]), minlength=60) / 1500
    )
    assert torch.equal(shares.nonzero().squeeze(), neighbours)
    assert (shares[neighbours] - 4 / len(neighbours)).abs().max() < 0.04
    torch.set_rng_state(torch_state)
    assert (structure.block(torch.tensor([0]).numpy(), fanout=4).nodes[1:] == samples[0]).all()


def test_sage_samples_in_training_only():
    graph, rows = random_graph(edges=600), [0, 1, 2]
    model = build("sage", graph, fanout=2, width=128)
    exact = pyg_logits("sage", model, graph)[rows]
    assert not torch.allclose(model(scope_of(graph, rows)), exact, atol=1e-3)
    torch.testing.assert_close(model.eval()(scope_of(graph, rows)), exact, atol=1e-4, rtol=1e-4)


def test_a_backbones_extra_loss_sees_the_added_nodes_and_is_not_weighed_by_remedies():
    calls = []

    class Penalised(MLP):
        def extra_loss(self, epoch, labelled, labels):
            calls.append((epoch, self.training, labelled.rows, labels))
            return self.layers[0].weight.square().sum()

    graph, networks, losses = random_graph().with_labels_of(torch.arange(20)), [], []
    for backbone in (MLP, Penalised):
        torch.manual_seed(0)
        networks.append(Method.parse("mine+oversample+focal", backbone).build(graph, {"dropout": 0}))
        losses.append(networks[-1].loss(7))
        losses[-1].backward()
    plain, penalised = (network.backbone.layers[0].weight for network in networks)
    torch.testing.assert_close(losses[1] - losses[0], plain.square().sum())
    torch.testing.assert_close(penalised.grad - plain.grad, 2 * plain)
    ((epoch, training, rows, labels),) = calls
    assert (epoch, training) == (7, True) and rows.tolist() == [*range(20), *range(60, 40 + len(rows))]
    assert torch.equal(labels[:20], graph.y[:20]) and len(labels) == len(rows) > 20
