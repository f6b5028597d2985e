import networkx as nx
import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from graphimb.errors import InputError
from graphimb.geometry import balanced_forman, sdrf
from graphimb.geometry.adjacency import simple_adjacency
from graphimb.geometry.forman import curvature_after_adding
from graphimb.geometry.rewiring import CurvedGraph

graphs = st.builds(nx.gnm_random_graph, st.integers(4, 16), st.integers(3, 45), st.integers(0, 999))


def by_definition(graph, i, j):
    low, high = sorted((graph.degree(i), graph.degree(j)))
    if low == 1:
        return 0
    of_i, of_j = set(graph[i]) - {j}, set(graph[j]) - {i}
    corners = [node for k in of_i - of_j for m in of_j - of_i if graph.has_edge(k, m) for node in (k, m)]
    squares = len(set(corners)) / max(map(corners.count, corners)) if corners else 0
    return 2 / low + 2 / high - 2 + len(of_i & of_j) * (2 / high + 1 / low) + squares / high


def edge_set(edges):
    return {(u, v) for u, v in edges.T.tolist() if u < v}


@given(graph=graphs)
def test_curvature_follows_the_definition(graph):
    edges = torch.tensor([*graph.edges, (0, 0), *((v, u) for u, v in graph.edges)]).T
    expected = [by_definition(graph, u, v) if u != v else 0 for u, v in edges.T.tolist()]
    np.testing.assert_allclose(balanced_forman(edges, len(graph)), expected, atol=1e-12)


@pytest.mark.parametrize(
    ("graph", "expected"),
    [(nx.cycle_graph(3), 1.5), (nx.cycle_graph(4), 1), (nx.cycle_graph(6), 0), (nx.complete_graph(6), 6 / 5)],
)
def test_closed_forms(columns, graph, expected):
    np.testing.assert_allclose(balanced_forman(columns(graph), len(graph)), expected)


@given(graph=graphs)
def test_gains_equal_adding_each_edge_in_turn(columns, graph):
    i, j = next(iter(graph.edges))
    rows, others, after = curvature_after_adding(simple_adjacency(columns(graph), len(graph)), i, j)
    assert (set(rows), set(others)) == ({i, *graph[i]} - {j}, {j, *graph[j]} - {i})
    for (row, column), value in np.ndenumerate(after):
        new = int(rows[row]), int(others[column])
        is_new = new[0] != new[1] and not graph.has_edge(*new)
        assert value == pytest.approx(
            by_definition(nx.Graph([*graph.edges, new]), i, j) if is_new else -np.inf
        )


@given(graph=graphs, seed=st.integers(0, 999))
def test_local_updates_keep_the_extremes_right(columns, graph, seed):
    curved, rng = CurvedGraph(simple_adjacency(columns(graph), len(graph))), np.random.default_rng(seed)
    for _ in range(min(12, graph.number_of_edges() - 1)):
        edge = rng.choice(len(graph), 2, replace=False).tolist()
        (graph.remove_edge if graph.has_edge(*edge) else graph.add_edge)(*edge)
        curved.toggle(*edge)
        values = [by_definition(graph, *pair) for pair in graph.edges]
        for highest, expected in ((False, min(values)), (True, max(values))):
            found, value = curved.extreme(highest=highest)
            assert (value, by_definition(graph, *found)) == pytest.approx((expected, expected))


def test_sdrf_supports_a_bridge_and_thins_a_clique(columns):
    graph = nx.barbell_graph(6, 0)
    edges = columns(graph)
    rewired = edge_set(sdrf(edges, 12, loops=1, temperature=1000))
    (added,), (removed,) = rewired - edge_set(edges), edge_set(edges) - rewired
    assert added[0] < 6 <= added[1]
    assert (removed[0] < 6) == (removed[1] < 6)
    assert edge_set(sdrf(edges, 12, loops=5, bound=np.inf)) > edge_set(edges)


def test_new_edges_are_drawn_from_the_softmax_of_their_gains(columns):
    graph = nx.Graph([(0, 1), (0, 2), (0, 3), (1, 4), (1, 5)])
    triangle, square = (by_definition(nx.Graph([*graph.edges, new]), 0, 1) for new in ((0, 4), (2, 4)))
    added = [edge_set(sdrf(columns(graph), 6, 1, 8, np.inf, seed)) - set(graph.edges) for seed in range(300)]
    share_of_triangles = np.mean([min(edge) < 2 for (edge,) in added])
    assert share_of_triangles == pytest.approx(1 / (1 + np.exp(8 * (square - triangle))), abs=0.08)


def test_sdrf_repeats_by_seed_and_takes_any_graph(columns):
    edges = columns(nx.karate_club_graph())
    assert torch.equal(sdrf(edges, 34, seed=1), sdrf(edges.flip(1), 34, seed=1))
    assert not torch.equal(sdrf(edges, 34, seed=1), sdrf(edges, 34, seed=2))
    assert sdrf(edges[:, :0], 3).shape == (2, 0)
    assert sdrf(columns(nx.complete_graph(4)), 4, temperature=0, bound=9).shape == (2, 12)
    assert balanced_forman(edges[:, :0], 3).shape == (0,)
    with pytest.raises(InputError, match="loops"):
        sdrf(edges, 34, loops=-1)
