"""Nodes laid over a graph give what the rebuilt graph gives, and every remedy that adds them is robust."""

import numpy as np
import pytest
import scipy.sparse as sp
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch_geometric.nn import APPNP, ChebConv, GATConv, GCNConv, SAGEConv, SGConv

from benchmark.workers.training import train
from graphimb.data.graph import Graph, Split
from graphimb.errors import InputError
from graphimb.methods.method import Method
from graphimb.methods.training_graph import Reads
from graphimb.nn.subgraph.features import Extended, Features

CPU = torch.device("cpu")
REMEDIES = ["oversample", "smote", "graphsmote", "graphens", "graphsha", "bat", "bat:order=0", "tam"]
BACKBONES = ["mlp", "gcn", "gat", "sage", "sgc", "appnp", "cheb"]


def random_features(rng, rows, sparse):
    return (rng.normal(size=(rows, 24)) * (rng.random((rows, 24)) < (0.08 if sparse else 1))).astype("f")


def pyg_layer(name, layer, x, edges):
    """PyG's layer, run on our layer's parameters."""
    shape = (layer.weights[0] if name == "cheb" else layer.weight).shape
    if name == "mlp":
        return x @ layer.weight + layer.bias
    if name == "gcn":
        conv, weights = GCNConv(*shape), {"lin.weight": layer.weight.T, "bias": layer.bias}
    elif name == "sage":
        conv = SAGEConv(*shape)
        weights = {
            "lin_l.weight": layer.weight.T,
            "lin_l.bias": layer.bias,
            "lin_r.weight": layer.own_weight.T,
        }
    elif name == "gat":
        conv = GATConv(shape[0], layer.sender_vector.shape[1], len(layer.sender_vector))
        weights = {"lin.weight": layer.weight.T, "bias": layer.bias}
        weights |= {"att_src": layer.sender_vector[None], "att_dst": layer.receiver_vector[None]}
    else:
        conv = ChebConv(*shape, K=2)
        weights = {f"lins.{k}.weight": each.T for k, each in enumerate(layer.weights)} | {"bias": layer.bias}
        return torch.func.functional_call(conv, weights, (x, edges), {"lambda_max": torch.tensor(2.0)})
    return torch.func.functional_call(conv, weights, (x, edges))


def pyg_logits(name, backbone, x, edges):
    if name == "sgc":
        weights = {"lin.weight": backbone.weight.T, "lin.bias": backbone.bias}
        return torch.func.functional_call(SGConv(*backbone.weight.shape, K=2), weights, (x, edges))
    for depth, layer in enumerate(backbone.layers):
        out = pyg_layer("mlp" if name == "appnp" else name, layer, x, edges)
        out = out + x @ backbone.residuals[depth] if backbone.residuals else out
        x = backbone.norms[depth](out).relu() if depth < len(backbone.norms) else out
    return APPNP(10, 0.1)(x, edges) if name == "appnp" else x


@pytest.mark.parametrize("sparse", [False, True])
@pytest.mark.parametrize("extras", [{}, {"residual": True, "norm": "batch"}])
@pytest.mark.parametrize("name", BACKBONES)
def test_values_and_gradients_equal_pyg_on_the_rebuilt_graph(name, extras, sparse):
    rng = np.random.default_rng(0)
    y = np.full(80, -1)
    y[rng.permutation(80)[:6]] = [0, 0, 0, 1, 1, 2]
    graph = Graph.build(random_features(rng, 80, sparse), rng.integers(80, size=(2, 100)), y)
    assert sp.issparse(graph.features) == sparse
    torch.manual_seed(0)
    settings = {"width": 16, "dropout": 0, "feature_norm": "none"} | ({} if name == "sgc" else extras)
    model = Method.parse(name).build(graph, settings)

    first, second = random_features(rng, 3, sparse), random_features(rng, 2, sparse)
    one_way = name != "cheb"  # PyG's ChebConv counts the messages that a node sends, not those it hears
    grown = (
        model.training_graph.with_nodes(
            first, np.array([1, 2, 2]), np.array([[0, 0, 2], [5, 9, 70]]), not one_way
        )
        .with_feature_gradient()
        .with_nodes(second, np.array([0, 1]), np.array([[0, 1, 1], [5, 7, 33]]), mutual=True)
    )
    ours = model.backbone(grown.scope(Reads.LABELLED))

    heard, mutual = torch.tensor([[5, 9, 70], [80, 80, 82]]), torch.tensor([[5, 7, 33], [83, 84, 84]])
    edges = torch.hstack(
        [graph.edge_index, heard, mutual, mutual.flip(0), *([] if one_way else [heard.flip(0)])]
    )
    x = torch.cat([graph.x, torch.tensor(first), torch.tensor(second)]).requires_grad_()
    theirs = pyg_logits(name, model.backbone, x, edges)[[*graph.labelled.tolist(), *range(80, 85)]]

    torch.testing.assert_close(ours, theirs, atol=1e-4, rtol=1e-4)
    assert grown.labels[6:].tolist() == [1, 2, 2, 0, 1]
    assert grown.original is model.training_graph
    parameters, weights = list(model.parameters()), torch.randn(ours.shape)
    torch.testing.assert_close(
        [*torch.autograd.grad(ours, parameters, weights), grown.features.gradient.values],
        [
            *(expected := torch.autograd.grad(theirs, [*parameters, x], weights))[:-1],
            expected[-1][graph.labelled],
        ],
        atol=1e-4,
        rtol=1e-4,
    )


@given(st.lists(st.integers(0, 14), min_size=1, unique=True), st.booleans())
def test_extended_features_are_the_stacked_rows(nodes, sparse):
    whole = random_features(np.random.default_rng(0), 15, sparse)
    base, *added = (sp.csr_array(part) if sparse else part for part in np.split(whole, [10, 13]))
    features = Extended(Extended(Features(base, CPU), added[0]), added[1])
    np.testing.assert_allclose(features.take(np.array(nodes)) @ torch.eye(24), whole[nodes])
    np.testing.assert_allclose(features @ torch.eye(24), whole)


def fit(name, counts=(12, 12, 2), edges="random", sparse=False, seed=0, **settings):
    """The logits after a short fit on a graph with these training labels a class."""
    rng = np.random.default_rng(0)
    classes = np.arange(len(counts))
    y = np.concatenate([np.repeat(classes, counts), np.tile(classes, 10)])
    ends = rng.integers(len(y), size=(2, 2 * len(y)))
    ends = {
        "random": ends,
        "none": ends[:, :0],
        "few": ends[:, :6],
        "hub": np.stack([np.full(len(y), sum(counts) - 1), np.arange(len(y))]),
    }[edges]
    graph = Graph.build(random_features(rng, len(y), sparse), ends, y)
    split = Split.of(np.arange(sum(counts)), np.arange(sum(counts), len(y)), [])
    settings = {"width": 8, "epochs": 8} | settings
    return train(graph, split, Method.parse(name), settings, seed).logits(torch.arange(len(y)))


@pytest.mark.parametrize("remedy", [*REMEDIES, "graphsmote:variant=o"])
@pytest.mark.parametrize(
    "edge_case",
    [
        {"edges": "none", "sparse": True},
        {"edges": "few"},
        {"edges": "hub"},
        {"counts": (400, 1), "sparse": True},
        {"counts": (9, 0, 1)},
        {"counts": (4, 0)},
        {"counts": (1, 1)},
    ],
    ids=str,
)
def test_edge_case_graphs_stay_finite(remedy, edge_case):
    assert fit(f"gcn+{remedy}", **edge_case).isfinite().all()


@pytest.mark.parametrize("remedy", REMEDIES)
@pytest.mark.parametrize("backbone", [*BACKBONES, "sage:fanout=2"])
def test_every_backbone_trains(backbone, remedy):
    if (backbone, remedy) == ("sgc", "graphsmote"):
        with pytest.raises(InputError, match="hidden embeddings"):
            Method.parse("sgc+graphsmote")
        return
    extras = {} if backbone == "sgc" else {"residual": True, "norm": "batch"}
    assert fit(f"{backbone}+{remedy}", sparse=True, input_dropout=0.3, **extras).isfinite().all()


@pytest.mark.parametrize(
    "remedies",
    [
        *REMEDIES,
        "renode+reweight+tam",
        "graphens+tam",
        "graphens+bat",
        "dropedge:add=0.2+graphsmote+bat+tam",
        "dropedge+smote+renode",
        "dropedge+graphsha+balanced-softmax",
        "graphens+bat+hmpnn+ham:source=degree",
    ],
)
def test_a_seed_repeats_exactly(remedies):
    first, again, other = (fit(f"gcn+{remedies}", seed=seed) for seed in (1, 1, 2))
    assert torch.equal(first, again)
    assert not torch.equal(first, other)


@pytest.mark.parametrize("remedy", ["oversample", "smote", "graphsmote", "graphens", "graphsha"])
def test_balanced_labels_add_no_node(remedy):
    graph = Graph.build(np.eye(6), [[0, 1], [1, 2]], [0, 0, 1, 1, -1, -1])
    model = Method.parse(f"gcn+{remedy}").build(graph)
    assert model.remedies[0].augment(model.training_graph, 0, model.backbone) is model.training_graph


def test_two_ways_to_fill_the_classes_are_refused():
    with pytest.raises(InputError, match="both fill the small classes"):
        Method.parse("gcn+smote+graphens")
