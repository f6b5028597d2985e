import numpy as np
import pytest
import torch

from graphimb.data.graph import Graph
from graphimb.methods.method import Method


@pytest.mark.parametrize("weighted", [False, True])
def test_mean_aggregation_divides_by_the_degree_of_the_receiver(weighted):
    rng = np.random.default_rng(0)
    x, edges = rng.normal(size=(20, 4)), rng.integers(20, size=(2, 25))
    graph = Graph.build(x, edges, np.arange(20) % 3, weights=rng.random(25) + 0.1 if weighted else None)
    network = Method.parse("gcn:aggregation=mean").build(graph, {"width": 8, "feature_norm": "none"}).eval()
    looped = torch.eye(20)
    looped[*graph.edge_index] = graph.edge_weight if weighted else 1
    mean, (first, last) = looped / looped.sum(1, keepdim=True), network.backbone.layers
    expected = mean @ (mean @ graph.x @ first.weight).relu() @ last.weight
    torch.testing.assert_close(network(torch.tensor([7, 2])), expected[[7, 2]])


def test_the_aggregation_is_searched_and_is_symmetric_by_default():
    method = Method.parse("gcn")
    assert (method.settings({})["aggregation"], method.search_space["aggregation"]) == (
        "symmetric",
        ["symmetric", "mean"],
    )
