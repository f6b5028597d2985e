import networkx as nx
import numpy as np
import pytest
import torch
from scipy.stats import spearmanr
from sklearn.metrics import label_ranking_average_precision_score, roc_auc_score

from graphimb.data.dataset import load_graph
from graphimb.errors import InputError
from graphimb.geometry import poincare_embedding, poincare_norm
from graphimb.geometry.adjacency import simple_adjacency
from graphimb.geometry.poincare_loss import loss_gradient


def distance(a, b):
    return torch.acosh(1 + 2 * (a - b).square().sum(-1) / (1 - a.square().sum(-1)) / (1 - b.square().sum(-1)))


def mean_average_precision(edges, points):
    closeness = -distance(points[:, None], points).fill_diagonal_(1e9)
    return label_ranking_average_precision_score(simple_adjacency(edges, len(points)).toarray(), closeness)


def test_the_gradient_equals_autograd(columns):
    adjacency, rng = simple_adjacency(columns(nx.circulant_graph(9, [1, 3])), 9), np.random.default_rng(0)
    points = torch.tensor(rng.uniform(-0.7, 0.7, (9, 2)), requires_grad=True)
    draws, prior = rng.random((9, 7)), rng.random(9)
    negatives = (draws[:, 4:] * 8).astype(int)
    negatives += negatives >= np.arange(9)[:, None]
    near = distance(points[:, None], points[adjacency.indices.reshape(9, 4)])
    crowd = torch.exp(-distance(points[:, None], points[negatives])).sum(1, keepdim=True)
    off_prior = distance(points, torch.zeros(2)) - torch.from_numpy(prior)
    ((near + torch.log(torch.exp(-near) + crowd)).mean(1) + 0.15 * off_prior**2).sum().backward()
    gradient = loss_gradient(
        points.numpy(force=True), adjacency.indptr, adjacency.indices, draws, 4, prior, 0.3
    )
    np.testing.assert_allclose(gradient, points.grad, rtol=1e-8)


@pytest.mark.parametrize(("branching", "height"), [(2, 3), (2, 8), (3, 5), (5, 3)])
def test_norm_follows_depth_on_a_shuffled_tree(columns, branching, height):
    tree = nx.balanced_tree(branching, height)
    depth = [nx.shortest_path_length(tree, 0, node) for node in tree]
    new_id = torch.from_numpy(np.random.default_rng(height).permutation(len(tree)))
    points = poincare_embedding(new_id[columns(tree)], len(tree))[new_id]
    assert spearmanr(poincare_norm(points), depth).statistic > 0.95
    assert mean_average_precision(columns(tree), points) > 0.7


def test_the_top_of_hnm_lies_nearest_the_origin():
    graph = load_graph("hnm")
    norm = poincare_norm(poincare_embedding(graph.edge_index, graph.num_nodes))
    assert norm[graph.levels == 0].max() < norm[graph.levels > 0].min()


def test_cora_has_hubs_inside_and_neighbours_close(real_graph):
    graph = real_graph("cora")
    points = poincare_embedding(graph.edge_index, graph.num_nodes)
    assert spearmanr(poincare_norm(points), graph.edge_index[0].bincount()).statistic < -0.5
    assert mean_average_precision(graph.edge_index, points) > 0.4


def test_id_order_does_not_show_in_the_norm(columns):
    half = nx.barabasi_albert_graph(200, 2, seed=0)
    twins = nx.disjoint_union(half, half)
    twins.add_edge(0, 200)
    norm = poincare_norm(poincare_embedding(columns(twins), 400))
    assert roc_auc_score(np.arange(400) < 200, norm) == pytest.approx(0.5, abs=0.06)


def test_only_the_simple_graph_matters_and_no_global_state(columns):
    edges, state = columns(nx.karate_club_graph()), torch.get_rng_state()
    points = poincare_embedding(edges, 36)
    untidy = torch.cat(
        [edges[:, edges[0] < edges[1]].flip(1), edges[:, :5], torch.tensor([[35], [35]])], dim=1
    )
    torch.set_num_threads(2)
    try:
        with torch.inference_mode():
            assert torch.equal(poincare_embedding(untidy, 36), points)
        assert torch.get_num_threads() == 2
    finally:
        torch.set_num_threads(1)
    assert torch.equal(torch.get_rng_state(), state)
    assert (points.shape, points.dtype) == ((36, 2), torch.float64)
    assert poincare_norm(points)[34:].min() > poincare_norm(points)[:34].median()


@pytest.mark.parametrize("graph", [nx.empty_graph(0), nx.empty_graph(3), nx.path_graph(2), nx.star_graph(50)])
def test_degenerate_graphs_stay_inside_the_disk(columns, graph):
    assert poincare_norm(poincare_embedding(columns(graph), len(graph))).isfinite().sum() == len(graph)


def test_norm_is_the_distance_from_the_origin():
    assert poincare_norm(torch.tensor([[0, 0], [0, 0.5]])).tolist() == pytest.approx([0, np.log(3)])
    with pytest.raises(InputError, match="unit ball"):
        poincare_norm(torch.tensor([[1.0, 1.0]]))
