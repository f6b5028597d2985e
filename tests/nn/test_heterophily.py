"""OGNN and its baselines, on pruned rows, against dense float64 references on the whole graph."""

import copy
from dataclasses import replace

import networkx as nx
import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch.func import functional_call
from torch_geometric import nn as pyg

from graphimb.data.graph import Graph
from graphimb.errors import InputError, NotApplicableError
from graphimb.nn.models import ognn
from graphimb.nn.models.gprgnn import GPRGNN
from graphimb.nn.models.h2gcn import H2GCN
from graphimb.nn.models.linkx import LINKX
from graphimb.nn.models.mixhop import MixHop
from graphimb.nn.models.ognn import JointOGNN
from graphimb.nn.scope import Scope
from graphimb.nn.subgraph.features import Features
from tests.graphs import CPU, assert_same_values_and_gradients, random_graph, scope_of


def symmetric(a):
    scale = a.sum(1).clamp(min=1).rsqrt()
    return scale[:, None] * a * scale


def affine(layer, x):
    return x @ layer.weight + layer.bias


def padded_table(model, a):
    table = model.links.table
    return torch.cat([table, table.new_zeros(len(a) - len(table), table.shape[1])])


def dense_ognn(model, x, a):
    settings, parts = model.settings, []
    if settings.ego:
        parts.append(affine(model.own, x))
    if settings.aggregated:
        powers = sum(symmetric(a).matrix_power(i) for i in range(1, settings.steps + 1))
        parts.append(powers @ affine(model.own, x))
    if settings.structure:
        r = padded_table(model, a)
        parts.append(sum(r := norm(a @ r) for norm in model.norms))
    fused = sum(pi * part for pi, part in zip(model.fusion.softmax(0), parts, strict=True))
    return affine(model.output, fused.relu())


def dense_h2gcn(model, x, a):
    distances = torch.from_numpy(nx.floyd_warshall_numpy(nx.DiGraph(a.numpy())))
    rounds = [(x @ model.weight).relu()]
    for _ in range(model.settings.layers):
        rounds.append(torch.cat([symmetric((distances == i).to(x)) @ rounds[-1] for i in (1, 2)], dim=1))
    return affine(model.output, torch.cat(rounds, dim=1))


def dense_linkx(model, x, a):
    links, own = a @ padded_table(model, a) + model.links_bias, affine(model.own, x)
    h = (affine(model.mix, torch.cat([links, own], dim=1)) + links + own).relu()
    for layer, norm in zip(model.hidden, model.norms, strict=True):
        h = norm(affine(layer, h).relu())
    return affine(model.output, h)


def dense_gprgnn(model, x, a):
    for layer in model.layers[:-1]:
        x = affine(layer, x).relu()
    s = symmetric(a + torch.eye(len(a)))
    return sum(g * s.matrix_power(k) for k, g in enumerate(model.step_weights)) @ affine(model.layers[-1], x)


def pyg_mixhop(model, x, a):
    def layer_of(layer, x):
        values = {f"lins.{k}.weight": weight.T for k, weight in enumerate(layer.weights)} | {
            "bias": layer.bias
        }
        conv = pyg.MixHopConv(x.shape[1], len(layer.bias) // 3)
        return functional_call(conv, values, (x, a.T.nonzero().T), strict=True)

    for layer, norm in zip(model.layers, model.norms, strict=False):
        x = norm(layer_of(layer, x)).relu()
    return affine(model.layers[-1].then, layer_of(model.layers[-1], x))


LAYERS = st.integers(1, 3)
REFERENCES = {
    JointOGNN: dense_ognn,
    H2GCN: dense_h2gcn,
    LINKX: dense_linkx,
    GPRGNN: dense_gprgnn,
    MixHop: pyg_mixhop,
}
SETTINGS = {
    JointOGNN: {"steps": st.integers(1, 12), "structure_steps": LAYERS},
    H2GCN: {"layers": LAYERS},
    LINKX: {"layers": LAYERS, "batch_norm": st.booleans()},
    GPRGNN: {"layers": LAYERS, "steps": st.integers(1, 12)},
    MixHop: {"layers": LAYERS, "norm": st.sampled_from(["none", "layer", "batch"])},
}
each_backbone = pytest.mark.parametrize("backbone", REFERENCES)


def build(backbone, graph, **values):
    """With random biases, fusion and running statistics, so that no term hides behind a zero or a one."""
    torch.manual_seed(0)
    model = backbone(graph, backbone.Settings(**{"width": 6, "dropout": 0} | values))
    for tensor in model.state_dict().values():
        if tensor.ndim == 1:
            tensor.uniform_(0.2, 1)
    return model


def dense_adjacency(edges, nodes):
    """Rows are receivers."""
    return torch.zeros(nodes, nodes, dtype=torch.float64).index_put_(
        tuple(edges.flip(0)), torch.tensor(1.0).double()
    )


def check(model, scope, x, edges):
    twin = copy.deepcopy(model).double()
    expected = REFERENCES[type(model)](twin, x.double(), dense_adjacency(edges, len(x)))[scope.rows]
    for _ in range(2):  # the second pass reads what the first has kept
        logits = model(scope)
    assert_same_values_and_gradients(
        logits, expected, list(model.parameters()), list(twin.parameters()), tolerance=1e-3
    )


@each_backbone
@given(
    seed=st.integers(0, 99),
    edges=st.sampled_from([0, 25, 90, 400]),
    density=st.sampled_from([0.1, 1.0]),
    rows=st.lists(st.integers(0, 59), min_size=1, max_size=40, unique=True),
    training=st.booleans(),
    data=st.data(),
)
def test_values_and_gradients(backbone, seed, edges, density, rows, training, data):
    graph = random_graph(seed, edges=edges, density=density)
    model = build(backbone, graph, **data.draw(st.fixed_dictionaries(SETTINGS[backbone])))
    # Without edges, batch norm in training divides rounding errors by a variance of zero.
    check(model.train(training and edges > 0), scope_of(graph, rows), graph.x, graph.edge_index)


@each_backbone
@pytest.mark.parametrize("training", [True, False])
def test_added_nodes_and_changed_edges_are_followed(backbone, training):
    graph, rng = random_graph(), np.random.default_rng(0)
    model, plain = build(backbone, graph).train(training), scope_of(graph, [3, 4])
    model(plain)
    kept = rng.random(graph.edge_index.shape[1]) < 0.7
    added = np.array([[3, 60, 61, 58, 7], [60, 3, 4, 61, 61]])
    structure = replace(plain.structure, kept=kept).with_edges(added, new_nodes=2)
    x = torch.cat([graph.x, torch.randn(2, graph.num_features)])
    scope = Scope(structure, Features(x.numpy(), CPU), np.array([61, 3, 4, 60]))
    check(model, scope, x, torch.cat([graph.edge_index.flip(0)[:, kept], torch.from_numpy(added)], dim=1))


@each_backbone
@pytest.mark.skipif(not torch.cuda.is_available(), reason="no CUDA device")
def test_cuda_equals_the_cpu(backbone):
    graph, rows = random_graph(), [5, 1, 59]
    model = build(backbone, graph)
    other = copy.deepcopy(model).cuda()
    theirs = other(scope_of(graph, rows, torch.device("cuda")))
    assert_same_values_and_gradients(
        model(scope_of(graph, rows)), theirs, [*model.parameters()], [*other.parameters()]
    )


@pytest.mark.parametrize(
    "left_out", ["ego", "aggregated", "structure", "ego aggregated", "aggregated structure"]
)
def test_ognn_ablations(left_out):
    graph = random_graph()
    model = build(JointOGNN, graph, **dict.fromkeys(left_out.split(), False))
    check(model, scope_of(graph, [9, 2, 58]), graph.x, graph.edge_index)
    assert set(model.fusion_weights) == set(ognn.EXTRACTORS) - set(left_out.split())
    assert sum(model.fusion_weights.values()) == pytest.approx(1)


def test_ognn_aggregates_constant_features_once(monkeypatch):
    graph = random_graph()
    model, scope = build(JointOGNN, graph), scope_of(graph, [9, 2, 58])
    model(scope)
    monkeypatch.setattr(ognn, "_power_sum", lambda *_: pytest.fail("Propagated again"))
    check(model, scope, graph.x, graph.edge_index)


def test_ognn_evaluation_leaves_batch_norm_alone():
    graph = random_graph()
    model = build(JointOGNN, graph).eval()
    before = copy.deepcopy(model.state_dict())
    model(scope_of(graph, range(60)))
    torch.testing.assert_close(model.state_dict(), before, rtol=0, atol=0)


def test_linkx_equals_pygs():
    graph = random_graph()
    model = build(LINKX, graph)
    (hidden,), (norm,) = model.hidden, model.norms
    of_links, of_own = model.mix.weight.chunk(2)
    maps = {"node_mlp.lins.0": model.own, "final_mlp.lins.0": hidden, "final_mlp.lins.1": model.output}
    values = {
        **{f"{name}.weight": layer.weight.T for name, layer in maps.items()},
        **{f"{name}.bias": layer.bias for name, layer in maps.items()},
        **{f"final_mlp.norms.0.module.{name}": value for name, value in norm.named_parameters()},
        **{"edge_lin.weight": model.links.table, "edge_lin.bias": model.links_bias},
        **{"cat_lin1.weight": of_links.T, "cat_lin1.bias": model.mix.bias},
        **{"cat_lin2.weight": of_own.T, "cat_lin2.bias": torch.zeros(6)},
    }
    expected = functional_call(pyg.LINKX(60, 12, 6, 3, num_layers=2), values, (graph.x, graph.edge_index))
    parameters = list(model.parameters())
    assert_same_values_and_gradients(model(scope_of(graph, range(60))), expected, parameters, parameters)


def test_untrained_gprgnn_is_appnp():
    graph = random_graph()
    model = GPRGNN(graph, GPRGNN.Settings(layers=1, restart=0.2))
    expected = pyg.APPNP(10, 0.2)(affine(model.layers[0], graph.x), graph.edge_index)
    torch.testing.assert_close(model(scope_of(graph, range(60))), expected)


def test_h2gcn_refuses_a_hub_past_its_limit():
    leaves = np.arange(1, 200_000)
    star = Graph.build(np.ones((200_000, 1)), [0 * leaves, leaves], np.arange(200_000) % 2)
    with pytest.raises(NotApplicableError, match=r"199,999 neighbours.*limit is 100,000,000"):
        build(H2GCN, star)(scope_of(star, [0]))


@pytest.mark.parametrize(
    ("backbone", "values", "reason"),
    [
        (JointOGNN, dict.fromkeys(ognn.EXTRACTORS, "false"), "at least one"),
        (H2GCN, {"layers": 6}, "doubles the width"),
        (MixHop, {"width": 2}, "at least 3"),
    ],
)
def test_impossible_settings_are_refused(backbone, values, reason):
    with pytest.raises(InputError, match=reason):
        backbone.Settings.parse(values, "it")
