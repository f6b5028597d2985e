"""The hypergraph backbones, on pruned rows, against dense formulas and against dhg."""

import copy
import pickle
from itertools import product

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch.nn.functional import leaky_relu

from graphimb.data.graph import Graph
from graphimb.nn.hyper.attention import HyperAttention
from graphimb.nn.hyper.hgnn import HGNN, HGNNPlus
from graphimb.nn.hyper.hypergcn import HyperGCN
from tests.graphs import assert_same_values_and_gradients, random_graph, scope_of


def hypergraph(seed=0, density=1.0, features=12):
    """One large hyperedge among small ones, and the last ten nodes in none."""
    nodes, rng = random_graph(seed, features=features, density=density), np.random.default_rng(seed)
    ids = np.concatenate([rng.integers(1, 25, size=60), np.zeros(25, int)])
    return Graph.from_hyperedges(nodes.features, (rng.integers(50, size=85), ids), nodes.y)


def build(backbone, graph, **values):
    torch.manual_seed(0)
    model = backbone(graph, backbone.Settings(**{"dropout": 0, "input_dropout": 0, "width": 16} | values))
    for parameter in model.parameters():
        parameter.data += 0.3 * torch.randn_like(parameter)
    return model


def dense_hgnn(model, layer, x, h):
    spectral = isinstance(model, HGNN) or model.settings.convolution == "spectral"
    w = torch.ones(h.shape[1])
    for logits in model.no_weight_decay():
        w = logits.sigmoid().repeat_interleave(torch.from_numpy(np.diff(model.incidence.starts)))
    degree, shared = h @ w, h @ torch.diag(w / h.sum(0)) @ h.T
    operator = shared / (degree.outer(degree).sqrt() if spectral else degree[:, None])
    return operator @ (x @ layer.weight + layer.bias)


def dense_attention(model, layer, x, h):
    heads = []
    for z, p, q in zip(
        (x @ layer.weight).chunk(len(layer.node_vector), 1),
        layer.node_vector,
        layer.hyperedge_vector,
        strict=True,
    ):
        scores = leaky_relu((z @ p)[:, None] + (h / h.sum(0)).T @ z @ q, 0.2)
        soft = scores.masked_fill(h == 0, -torch.inf).softmax(1)
        heads.append(soft @ (soft / soft.sum(0)).T @ z)
    return torch.cat(heads, 1) + layer.bias


def dense_hypergcn(model, layer, x, h, features):
    z = x @ layer.weight
    signals = (features if model.settings.fast else z).detach().numpy()
    signal = signals @ np.random.default_rng(0).random(signals.shape[1], np.float32)
    a = torch.eye(len(x))
    for column in h.T:
        members = sorted(column.nonzero().ravel().tolist(), key=signal.__getitem__)
        if len(members) > 1:
            ends, others = (members[0], members[-1]), members[1:-1] if model.settings.mediators else []
            for u, v in [ends, *product(ends, others)]:
                a[[u, v], [v, u]] += 1 / (2 * len(members) - 3 if model.settings.mediators else len(members))
    return a / a.sum(1).outer(a.sum(1)).sqrt() @ z + layer.bias


def dense_logits(model, graph):
    x, h = graph.x, torch.from_numpy(model.incidence.memberships.toarray())
    for depth, layer in enumerate(model.layers):
        if isinstance(model, HyperGCN):
            out = dense_hypergcn(model, layer, x, h, graph.x)
        else:
            out = (dense_attention if isinstance(model, HyperAttention) else dense_hgnn)(model, layer, x, h)
        out = out + (x @ model.residuals[depth] if model.settings.residual else 0)
        x = model.norms[depth](out).relu() if depth < len(model.norms) else out
    return x


VARIANTS = [
    (HGNN, {}),
    *(
        (HGNNPlus, {"convolution": c, "fusion": f})
        for c in ("spatial", "spectral")
        for f in ("learned", "equal")
    ),
    (HyperAttention, {"heads": 4}),
    *((HyperGCN, {"mediators": mediators}) for mediators in (False, True)),
]


def check(model, graph, rows):
    parameters, scope = list(model.parameters()), scope_of(graph, rows)
    model(scope)  # the second pass runs on what the first one kept
    assert_same_values_and_gradients(
        model(scope), dense_logits(model, graph)[rows], parameters, parameters, 5e-4
    )


@pytest.mark.parametrize(("backbone", "variant"), VARIANTS)
@given(
    seed=st.integers(0, 99),
    density=st.sampled_from([0.1, 1.0]),
    features=st.sampled_from([8, 40]),
    rows=st.lists(st.integers(0, 59), min_size=1, unique=True),
    layers=st.integers(1, 3),
    residual=st.booleans(),
    norm=st.sampled_from(["none", "layer", "batch"]),
    groups=st.sampled_from(["native", "native/pairs", "pairs/hop1/knn3", "knn5/native/self"]),
)
def test_values_and_gradients_equal_the_dense_formula(
    backbone, variant, seed, density, features, rows, **values
):
    graph = hypergraph(seed, density, features)
    check(build(backbone, graph, feature_norm="none", **variant, **values), graph, rows)


@pytest.mark.parametrize("mediators", [False, True])
def test_full_hypergcn_builds_its_graph_from_each_layers_signals(mediators):
    graph = hypergraph()
    check(build(HyperGCN, graph, fast=False, mediators=mediators), graph, [3, 59, 20])


@pytest.mark.parametrize("fusion", ["learned", "equal"])
def test_pairs_alone_are_a_lazy_random_walk(fusion):
    graph = random_graph(edges=400)
    model = build(HGNNPlus, graph, groups="pairs", layers=1, fusion=fusion)
    adjacency = torch.zeros(60, 60).index_put(tuple(graph.edge_index), torch.ones(()))
    adjacency[[58, 59], [58, 59]] = 1  # the isolated nodes keep their own signal
    z = graph.x @ model.layers[0].weight + model.layers[0].bias
    torch.testing.assert_close(
        model(scope_of(graph, range(60))), (z + adjacency @ z / adjacency.sum(1)[:, None]) / 2
    )
    assert model.no_weight_decay() == []


def test_a_group_whose_weight_vanishes_gives_no_nan():
    graph = hypergraph()
    model = build(HGNNPlus, graph, groups="native/pairs")
    model.layers[0].group_logits.data[:] = torch.tensor([-200.0, 5.0])
    logits = model(scope_of(graph, range(60)))
    logits.square().sum().backward()
    assert all(each.isfinite().all() for each in (logits, *(p.grad for p in model.parameters())))


@pytest.mark.parametrize(("backbone", "variant"), VARIANTS)
@pytest.mark.parametrize("device", ["float64", "cuda"])
def test_the_plain_pytorch_path_equals_the_kernels(backbone, variant, device):
    if device == "cuda" and not torch.cuda.is_available():
        pytest.skip("no CUDA device")
    graph, rows = hypergraph(density=0.02, features=40), [5, 0, 59]
    model = build(backbone, graph, groups="native/hop1", **variant)
    ours = model(scope_of(graph, rows))
    other = pickle.loads(pickle.dumps(model)).double() if device == "float64" else copy.deepcopy(model).cuda()
    theirs = other(scope_of(graph, rows, next(other.parameters()).device))
    assert_same_values_and_gradients(ours, theirs, [*model.parameters()], [*other.parameters()])


@pytest.mark.parametrize("backbone", [HGNN, HGNNPlus])
def test_with_equal_weights_the_layers_equal_dhgs(backbone):
    dhg = pytest.importorskip("dhg")
    graph, rows = random_graph(), list(range(0, 60, 2))
    ours = build(backbone, graph, groups="pairs/hop2/knn4", metric="euclidean")
    for logits in ours.no_weight_decay():
        logits.data.zero_()
    edges, structure = dhg.Graph(60, graph.edge_index.T.tolist()), dhg.Hypergraph(60)
    structure.add_hyperedges_from_graph(edges, group_name="pairs")
    hops = dhg.Hypergraph.from_graph_kHop(edges, 2), dhg.Hypergraph.from_feature_kNN(graph.x, 4)
    for name, group in zip(("hop2", "knn4"), hops, strict=True):
        structure.add_hyperedges(group.e[0], group_name=name)
    theirs = (dhg.models.HGNN if backbone is HGNN else dhg.models.HGNNP)(12, 16, 3, drop_rate=0)
    for our, their in zip(ours.layers, theirs.layers, strict=True):
        their.theta.weight.data, their.theta.bias.data = our.weight.data.T.clone(), our.bias.data.clone()
    assert_same_values_and_gradients(
        ours(scope_of(graph, rows)),
        theirs(graph.x, structure)[rows],
        [layer.bias for layer in ours.layers],
        [layer.theta.bias for layer in theirs.layers],
        1e-5,
    )
