import networkx as nx
import numpy as np
import pytest
import torch
import torch.nn.functional as F
from hypothesis import given
from hypothesis import strategies as st
from torch_geometric.nn.models import GCN, MLP

from graphimb.data.dataset import load_graph, parse_dataset
from graphimb.data.graph import UNLABELLED
from graphimb.errors import InputError


def to_networkx(graph):
    return nx.Graph(graph.edge_index.T.tolist())


@pytest.mark.parametrize(
    ("levels", "edges", "root_degree"), [(2, 33, 12), (3, 159, 39), (4, 717, 120), (5, 3111, 363)]
)
def test_hnm_sizes(levels, edges, root_degree):
    graph = load_graph(f"hnm:levels={levels}")
    assert (graph.num_nodes, graph.edge_index.shape[1], graph.degree[0]) == (
        4**levels,
        2 * edges,
        root_degree,
    )


def test_hnm_classes_and_levels_follow_base_four_digits():
    graph = load_graph("hnm")
    digits = [np.base_repr(node, 4) for node in range(1, 1024)]
    assert graph.y.tolist() == [UNLABELLED] + [int(text[0]) - 1 for text in digits]
    assert graph.levels[1:].tolist() == [max(0, 2 - len(text) + len(text.rstrip("0"))) for text in digits]
    assert graph.levels[graph.y == 0].bincount().tolist() == [21, 64, 256]
    assert graph.degree[graph.levels == 0].min() > graph.degree[graph.levels > 0].max()


def test_hnm_communities_have_one_shape():
    graph = load_graph("hnm:levels=3")
    network = to_networkx(graph)
    first, *others = (network.subgraph([0, *np.flatnonzero(graph.y == c)]) for c in range(3))
    assert all(nx.vf2pp_is_isomorphic(first, other) for other in others)


@pytest.mark.parametrize("links", [1, 3])
def test_ba_degrees_follow_the_closed_form(links):
    """P(k) = 2m(m + 1) / (k(k + 1)(k + 2)), by Dorogovtsev, Mendes and Samukhin (2000)."""
    graph = load_graph(f"ba:nodes=50000,links={links}")
    k = np.arange(links, links + 10)
    expected = 2 * links * (links + 1) / (k * (k + 1) * (k + 2))
    np.testing.assert_allclose(graph.degree.bincount()[k] / 50000, expected, atol=0.006)
    assert graph.degree.max() > 100


def test_extended_ba_adds_links_in_proportion():
    graph = load_graph("ba:nodes=20000,links=2,add=0.3,rewire=0.2")
    assert graph.edge_index.shape[1] / 2 == pytest.approx(20000 * 2 * (1 - 0.2) / (1 - 0.3 - 0.2), rel=0.02)


def test_extended_ba_prefers_by_degree_plus_one():
    """With one link a node, the rate equation gives 3/5 of the nodes degree 1, where plain BA gives 2/3."""
    leaves = load_graph("ba:nodes=50000,links=1,add=1e-9").degree == 1
    assert leaves.double().mean() == pytest.approx(3 / 5, abs=0.01)


def test_rewiring_wears_hubs_down_and_keeps_the_number_of_links():
    still, moved = (load_graph(f"ba:nodes=20000,rewire={rewire}") for rewire in (1e-9, 0.6))
    assert moved.edge_index.shape[1] == pytest.approx(still.edge_index.shape[1], rel=0.01)
    assert moved.degree.max() < still.degree.max() / 2


@given(
    homophily=st.floats(0, 1),
    classes=st.integers(2, 16),
    links=st.integers(1, 8),
    add=st.sampled_from([0, 0.3]),
    rewire=st.sampled_from([0, 0.4]),
    seed=st.integers(0, 99),
)
def test_ba_has_the_chosen_homophily_and_equal_classes(**options):
    graph = load_graph("ba:nodes=5000," + ",".join(f"{name}={value}" for name, value in options.items()))
    realised = torch.eq(*graph.y[graph.edge_index]).double().mean()
    assert realised == pytest.approx(options["homophily"], abs=0.03)
    assert graph.num_classes == options["classes"]
    assert graph.class_counts.max() - graph.class_counts.min() <= 1


def test_ba_with_a_tail_has_geometric_classes_and_keeps_its_homophily():
    graph = load_graph("ba:nodes=15000,tail=8")
    assert graph.class_counts.tolist() == pytest.approx([8000, 4000, 2000, 1000], abs=2)
    assert torch.eq(*graph.y[graph.edge_index]).double().mean() == pytest.approx(0.8, abs=0.02)
    assert graph.degree[graph.y == 3].double().mean() < 1.25 * graph.degree.double().mean()


@pytest.mark.parametrize("name", ["hnm:levels=3", "ba:nodes=8", "ba:add=0.2,rewire=0.2"])
def test_the_seed_decides_the_graph(name):
    first, again, other = (load_graph(f"{name},seed={seed}") for seed in (1, 1, 2))
    assert first.fingerprint == again.fingerprint
    assert (first.x - other.x).std() > 1  # independent noise gives at least sqrt(2)
    assert first.edge_index.equal(other.edge_index) == name.startswith("hnm")  # HNM's edges are not random


def test_features_are_gaussians_around_class_means():
    graph = load_graph("ba:nodes=20000,features=5,noise=0.5")
    residuals = graph.x - F.one_hot(graph.y, 5)
    for c in range(4):
        np.testing.assert_allclose(residuals[graph.y == c].mean(0), 0, atol=0.03)
    np.testing.assert_allclose(residuals.T.cov(), 0.25 * np.eye(5), atol=0.01)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("hnm:levels=13", "12"),
        ("hnm:levels=12,features=4096", "limited to"),
        ("ba:nodes=1000000000", "50000000"),
        ("ba:nodes=50000000,links=100", "limited to"),
        ("ba:rewire=0.9999999", "limited to"),
        ("ba:add=0.5,rewire=0.5", "less than 1"),
        ("ba:classes=20", "features=20"),
        ("ba:nodes=8,classes=8", "more nodes than classes"),
        ("ba:homophily=nan", "homophily"),
        ("ba:node=5", "Did you mean nodes"),
    ],
)
def test_bad_options_are_refused_before_any_work(name, message):
    with pytest.raises(InputError, match=message):
        parse_dataset(name)


def held_out_accuracy(model, inputs, graph):
    """Trained on a tenth of the nodes, with equally many of each class."""
    nodes = graph.labelled[torch.randperm(len(graph.labelled))]
    quota = len(nodes) // 10 // graph.num_classes
    train = torch.cat([nodes[graph.y[nodes] == c][:quota] for c in range(graph.num_classes)])
    optimiser = torch.optim.Adam(model.parameters(), 0.01, weight_decay=5e-4)
    for _ in range(40):
        optimiser.zero_grad()
        F.cross_entropy(model(*inputs)[train], graph.y[train]).backward()
        optimiser.step()
    test = nodes[~torch.isin(nodes, train)]
    return (model.eval()(*inputs).argmax(1) == graph.y)[test].double().mean()


@pytest.mark.parametrize("scale", [lambda x: x, F.normalize], ids=["raw", "unit rows"])
@pytest.mark.parametrize("name", ["hnm", "ba"])
def test_features_help_and_edges_help_more_without_solving_the_task(name, scale):
    torch.manual_seed(0)
    graph = load_graph(name)
    x, classes = scale(graph.x), graph.num_classes
    mlp = held_out_accuracy(MLP([16, 64, classes], dropout=0.5, norm=None), (x,), graph)
    gcn = held_out_accuracy(GCN(16, 64, 2, classes, dropout=0.5, cached=True), (x, graph.edge_index), graph)
    assert 1 / classes + 0.1 < mlp < gcn - 0.05
    assert gcn < 0.95
