import numpy as np
import pytest
import torch

from graphimb.data.graph import Graph
from graphimb.errors import NotApplicableError
from graphimb.methods.method import Method
from graphimb.methods.remedies.synthesis.link_predictor import LinkPredictor

NODES = 50
LABELS = np.array([0, 1, 0, 1, 0, 0, 1, 0, 2, 0])


@pytest.fixture
def graph():
    rng = np.random.default_rng(0)
    y = np.concatenate([LABELS, np.full(NODES - len(LABELS), -1)])
    return Graph.build(rng.normal(size=(NODES, 6)), rng.integers(NODES, size=(2, 90)), y)


def adjacency_of(graph):
    return torch.zeros(NODES, NODES).index_put_(tuple(graph.edge_index), torch.tensor(1.0))


def dense_layer(name, layer, x, adjacency):
    if name == "sage":
        mean = adjacency / adjacency.sum(1, keepdim=True).clamp(min=1e-6)
        return mean @ x @ layer.weight + x @ layer.own_weight + layer.bias
    looped = adjacency + torch.eye(len(x))
    return looped / looped.sum(1).outer(looped.sum(1)).sqrt() @ x @ layer.weight + layer.bias


@pytest.mark.parametrize("variant", ["t", "o"])
@pytest.mark.parametrize("name", ["gcn", "sage"])
def test_a_training_pass_equals_the_dense_one(graph, name, variant):
    torch.manual_seed(0)
    settings = {"width": 8, "dropout": 0, "feature_norm": "none"}
    model = Method.parse(f"{name}+graphsmote:variant={variant}").build(graph, settings)
    remedy, (first, last) = model.remedies[0], model.backbone.layers
    first.bias.data -= 0.3  # sparser embeddings, so that the predictor rejects some links
    torch.manual_seed(1)
    grown = remedy.augment(model.training_graph, 0, model.backbone)
    ours = remedy.training_pass(model.backbone, grown.scope(model.reads)).logits

    adjacency, sources = adjacency_of(graph), remedy.sources
    hidden = dense_layer(name, first, graph.x, adjacency).relu()
    distances = torch.cdist(hidden[:10], hidden[:10]).detach().numpy() + 1e3 * np.eye(10)
    partners = np.where(LABELS[:, None] == LABELS, distances, np.inf).argmin(1)[sources]
    torch.manual_seed(1)
    new = hidden[sources] + torch.rand(len(sources), 1) * (hidden[partners] - hidden[sources])
    predicted = (new @ remedy.predictor.weight @ (hidden @ remedy.predictor.weight).T).sigmoid()
    allowed = (adjacency[sources] + adjacency[partners]).clamp(max=1)
    links = allowed * (predicted if variant == "o" else predicted >= 0.5)
    assert 0 < links.sum() < allowed.sum()
    whole = torch.vstack([torch.hstack([adjacency, links.T]), torch.hstack([links, torch.zeros(8, 8)])])
    theirs = dense_layer(name, last, torch.cat([hidden, new]), whole)[grown.nodes]

    torch.testing.assert_close(ours, theirs)
    parameters, weights = list((model if variant == "o" else model.backbone).parameters()), torch.randn(18, 3)
    gradients = (torch.autograd.grad(logits, parameters, weights) for logits in (ours, theirs))
    torch.testing.assert_close(*gradients, atol=1e-4, rtol=1e-4)


def test_the_sampled_edge_loss_estimates_the_dense_one(graph):
    torch.manual_seed(0)
    predictor, hidden, adjacency = LinkPredictor(graph, 4), torch.randn(NODES, 4), adjacency_of(graph)
    projected = hidden @ predictor.weight
    costs = torch.where(adjacency > 0, 1, adjacency.sum() / (1 - adjacency).sum())
    expected = (costs * ((projected @ projected.T).sigmoid() - adjacency) ** 2).sum()
    pairs = predictor.draw_pairs(100_000, np.random.default_rng(0))
    torch.testing.assert_close(predictor.loss(predictor(hidden, pairs), pairs), expected, rtol=0.01, atol=0)


def test_one_layer_is_refused(graph):
    with pytest.raises(NotApplicableError, match="at least 2 layers"):
        Method.parse("gcn:layers=1+graphsmote").build(graph)


def test_the_search_offers_only_what_the_method_accepts():
    assert Method.parse("gcn+graphsmote").search_space["layers"] == [2, 3]
    assert Method.parse("gcn").search_space["layers"] == [1, 2, 3]
    assert Method.parse("gat").search_space_with({"width": 20})["heads"] == [1, 4]


@pytest.mark.parametrize("name", ["gat", "gcn+hmpnn"])
def test_soft_links_are_refused_where_their_weights_would_be_ignored(graph, name):
    model = Method.parse(f"{name}+graphsmote:variant=o").build(graph)
    with pytest.raises(NotApplicableError, match="gcn or sage"):
        model.remedies[0].augment(model.training_graph, 0, model.backbone)
