import subprocess
import sys

import networkx as nx
import numpy as np
import pytest
import torch

from graphimb.geometry import (
    clustering_by_degree,
    largest_component,
    neighbour_betweenness_by_betweenness,
    neighbour_degree_by_degree,
)


def test_largest_component():
    assert largest_component(torch.tensor([[0, 5, 3, 2], [1, 3, 4, 2]]), 7).tolist() == [3, 4, 5]


def test_clustering_of_a_windmill_falls_as_one_over_degree(columns):
    k, clustering = clustering_by_degree(columns(nx.windmill_graph(5, 3)), 12)
    assert (k.tolist(), clustering.tolist()) == ([2, 10], pytest.approx([1, 1 / 9]))


def test_neighbour_degree_equals_networkx(columns):
    graph = nx.barabasi_albert_graph(200, 2, seed=0)
    curve = torch.stack(neighbour_degree_by_degree(columns(graph), 201), dim=1)
    np.testing.assert_allclose(curve, sorted(nx.average_degree_connectivity(graph).items()))


def test_neighbour_betweenness_on_a_path(columns):
    b, b_nn = neighbour_betweenness_by_betweenness(columns(nx.path_graph(5)), 5)
    assert (b.tolist(), b_nn.tolist()) == (pytest.approx([3 / 6, 4 / 6]), pytest.approx([2 / 6, 3 / 6]))


@pytest.mark.parametrize(
    "curve", [clustering_by_degree, neighbour_degree_by_degree, neighbour_betweenness_by_betweenness]
)
def test_no_edges_give_an_empty_curve(curve):
    assert [len(axis) for axis in curve(torch.empty((2, 0), dtype=torch.long), 3)] == [0, 0]


def test_importing_the_package_loads_no_solver():
    code = "import sys, graphimb.geometry.adjacency; print(sys.modules.keys() & {'geoopt', 'ot', 'numba'})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
