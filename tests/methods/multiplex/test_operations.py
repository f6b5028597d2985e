"""The sparse and blocked operations, against dense references, in values and gradients."""

import pytest
import torch
import torch.nn.functional as F
from hypothesis import given
from hypothesis import strategies as st
from torch.testing import assert_close
from torch_geometric.nn.conv.gcn_conv import gcn_norm
from torch_geometric.utils import to_dense_adj

from graphimb.data.dataset import load_graph
from graphimb.methods.multiplex.bounds import lower_bound, random_batches, upper_bound
from graphimb.methods.multiplex.generator import Decoder, EdgeGenerator
from graphimb.methods.multiplex.learner import GraphLearner
from graphimb.methods.multiplex.symmetric import Symmetric
from graphimb.nn.subgraph.features import Features

seeds = st.integers(0, 10_000)


def dense(matrix):
    half = torch.zeros(matrix.size, matrix.size).index_put(
        tuple(matrix.pairs), matrix.weights, accumulate=True
    )
    return half + half.T


def normalised(adjacency):
    scale = adjacency.sum(1).rsqrt()
    return scale[:, None] * adjacency * scale


def assert_same(ours, expected, inputs):
    assert_close(ours, expected, atol=1e-4, rtol=1e-4)
    direction = torch.randn_like(expected)
    gradients = (torch.autograd.grad(each, inputs, direction, retain_graph=True) for each in (ours, expected))
    assert_close(*gradients, atol=1e-4, rtol=1e-3)


@pytest.fixture(scope="module")
def view():
    return Symmetric.of_edges(load_graph("multiplex:nodes=300").edge_index, 300)


@given(st.integers(1, 20), st.integers(0, 60), st.integers(1, 40), seeds)
def test_normalised_product(nodes, count, width, seed):
    torch.manual_seed(seed)
    weights, x = torch.rand(count, requires_grad=True), torch.randn(nodes, width, requires_grad=True)
    matrix = Symmetric(torch.randint(nodes, (2, count), dtype=torch.int32), weights, nodes)
    expected = normalised(dense(matrix) + 3 * torch.eye(nodes)) @ x
    assert_same(matrix.normalised(loop=3) @ x, expected, (weights, x))


def test_a_view_is_normalised_as_in_pyg(view):
    edges, weights = gcn_norm(load_graph("multiplex:nodes=300").edge_index)
    assert_close(dense(view.normalised()), to_dense_adj(edges, edge_attr=weights)[0])


def test_thinning_drops_whole_edges_and_rescales_none(view):
    torch.manual_seed(0)
    thinned = view.thinned(0.3)
    assert len(thinned.weights) / len(view.weights) == pytest.approx(0.7, abs=0.03)
    assert (dense(view) - dense(thinned)).unique().tolist() == [0, 1]


def test_sums_merge_pairs(view):
    total = view * 0.25 + view.normalised()
    assert_close(torch.from_numpy(total.to_scipy().toarray()), dense(view) / 4 + dense(view.normalised()))
    assert len(total.weights) == len(view.weights) + view.size


@given(st.integers(1, 8), seeds)
def test_learner_is_the_papers_dense_one(k, seed):
    torch.manual_seed(seed)
    x = torch.cat([torch.randn(30, 12), torch.rand(30, 6)], 1)
    learner = GraphLearner(x, k)
    with torch.no_grad():
        learner.inner.normal_(0.5, 1)[-2:] = 1
        learner.outer.normal_()
    learner.search()
    rows = F.normalize((x * learner.inner).relu() * learner.outer)
    cosines = rows @ rows.T
    kept = cosines * torch.zeros(30, 30).scatter(1, cosines.topk(k + 1).indices, 1)
    assert_same(dense(learner()), normalised(((kept + kept.T) / 2).relu()), (learner.inner, learner.outer))


def test_a_node_without_features_keeps_only_its_loop():
    x = torch.rand(5, 3).index_fill(0, torch.tensor(2), 0)
    learner = GraphLearner(x, k=15)
    learner.search()
    graph = dense(learner())
    assert graph[2].tolist() == [0, 0, 1, 0, 0]
    graph.square().sum().backward()
    assert learner.inner.grad.isfinite().all()


def test_a_large_graph_gets_the_same_neighbours_in_blocks(monkeypatch):
    learner = GraphLearner(torch.rand(50, 6, generator=torch.Generator().manual_seed(0)), k=5)
    learner.search()
    at_once = learner.neighbours.sort().values
    monkeypatch.setattr("graphimb.methods.multiplex.learner.MOST_FOR_ONE_PRODUCT", 10)
    learner.search()
    assert torch.equal(learner.neighbours.sort().values, at_once)


def critic(a, b):
    return F.cosine_similarity(a[:, None], b[None], dim=2) / 0.2


@given(st.integers(2, 150), st.integers(4, 200), st.booleans(), seeds)
def test_lower_bound(nodes, most, with_positive, seed):
    torch.manual_seed(seed)
    a, b = (torch.randn(nodes, 32, requires_grad=True) for _ in range(2))
    batches = random_batches(nodes, most)
    assert torch.cat(batches).sort().values.tolist() == list(range(nodes))
    assert max(map(len, batches)) <= most
    expected = 0
    for batch in batches:
        c = critic(a[batch], b[batch])
        others = c if with_positive else c.masked_fill(torch.eye(len(c), dtype=torch.bool), -torch.inf)
        expected += (2 * c.diag() - others.logsumexp(0) - others.logsumexp(1)).sum() / (2 * nodes)
    assert_same(lower_bound(a, b, batches, with_positive), expected, (a, b))


@given(seeds)
def test_upper_bound(seed):
    torch.manual_seed(seed)
    a, b = (torch.randn(20, 5, requires_grad=True) for _ in range(2))
    assert_same(upper_bound(a, b), critic(a, b).diag().mean() - critic(a, b).mean(), (a, b))


@given(seeds)
def test_reconstruction_error(seed):
    torch.manual_seed(seed)
    decoder, z, x = Decoder(6, 20), torch.randn(15, 6, requires_grad=True), torch.randn(15, 20)
    expected = (1 - F.cosine_similarity(z @ decoder.weight[:-1] + decoder.weight[-1], x)).mean()
    assert_same(decoder(z, F.normalize(x)), expected, (z, decoder.weight))


def test_generated_weights_are_gumbel_samples_of_the_scores(view):
    """Logistic noise has mean 0 and deviation pi / sqrt(3), whatever the temperature."""
    torch.manual_seed(0)
    x = 5 * torch.randn(300, 4)
    generator = EdgeGenerator(Features(x.numpy(), torch.device("cpu")), 8, temperature=4)
    weights = generator(view).weights
    noise = (4 * weights.logit() - generator.score(x)[view.pairs].sum(0).view(-1)).detach()
    assert [noise.mean(), noise.std()] == pytest.approx([0, torch.pi / 3**0.5], abs=0.12)
    change = 4 * (generator(view).weights.logit() - weights.logit()).detach()  # of two independent draws
    assert change.std() == pytest.approx(2**0.5 * torch.pi / 3**0.5, abs=0.2)
