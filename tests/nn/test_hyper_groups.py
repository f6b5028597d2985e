"""Hyperedge groups, against sets built the slow way."""

from dataclasses import replace

import networkx as nx
import numpy as np
import pytest
import scipy.sparse as sp
from hypothesis import given
from hypothesis import strategies as st
from sklearn.neighbors import NearestNeighbors

from graphimb.data.graph import NO_EDGES, Graph
from graphimb.errors import InputError, NotApplicableError
from graphimb.nn.hyper import builders
from graphimb.nn.hyper.groups import GroupSettings, build_groups
from tests.graphs import random_graph


def groups_of(graph, **values):
    built = build_groups(graph, GroupSettings.parse(values, "hgnn"))
    return {name: sorted(map(sorted, members.tolil().rows)) for name, members in built.items()}


def distinct(hyperedges):
    return sorted(map(sorted, set(map(frozenset, hyperedges))))


@given(seed=st.integers(0, 99), edges=st.sampled_from([0, 50, 300]), hops=st.sampled_from([1, 2, 3, 99]))
def test_hops_and_pairs_equal_networkxs(seed, edges, hops):
    graph = random_graph(seed, edges=edges)
    reference = nx.empty_graph(60)
    reference.add_edges_from(graph.edge_index.T.tolist())
    assert groups_of(graph, groups=f"pairs/hop{hops}") == {
        "pairs": distinct(reference.edges),
        f"hop{hops}": distinct(nx.ego_graph(reference, node, hops) for node in reference),
    }


@pytest.mark.parametrize("metric", ["cosine", "euclidean"])
def test_each_modality_and_each_k_is_a_group_of_neighbours(metric):
    graph = random_graph()
    blocks = {1: graph.features[:, :5], 2: graph.features[:, 5:]}
    assert groups_of(graph, groups="knn3/knn6", modalities="5/7", metric=metric) == {
        f"knn{k}:{number}": distinct(NearestNeighbors(metric=metric).fit(x).kneighbors(x, k)[1].tolist())
        for k in (3, 6)
        for number, x in blocks.items()
    }


def test_a_radius_leaves_out_far_neighbours():
    graph = Graph.build([[0], [1], [2], [9]], NO_EDGES, [0, 0, 1, 1])
    found = groups_of(graph, groups="knn99", metric="euclidean", radius=1.5)
    assert found == {"knn99": [[0, 1], [0, 1, 2], [1, 2], [3]]}


def test_attributes_are_categories_or_words():
    table = Graph.build([[0, 0.5, 7], [2, 0.5, 7], [0, 1.5, 7]], NO_EDGES, [0, 1, 0])
    assert groups_of(table, groups="attributes") == {"attributes": [[0, 1, 2], [0, 2], [1]]}
    words = sp.csr_array(([0.3, 0.9, 1], ([0, 2, 2], [4, 4, 9])), shape=(3, 20))
    found = groups_of(Graph.build(words, NO_EDGES, [0, 1, 0]), groups="attributes")
    assert found == {"attributes": [[0, 2], [1], [2]]}  # node 1 has no word


def test_auto_suits_the_data():
    x, y = np.eye(4), [0, 0, 1, 1]
    native = Graph.from_hyperedges(x, [[0, 1, 1, 0], [5, 5, 8, 8]], y)
    assert groups_of(native) == {"native": [[0, 1], [2], [3]]}
    assert list(groups_of(Graph.build(x, NO_EDGES, y), groups="auto/knn10")) == ["knn10"]
    assert list(groups_of(Graph.build(x, [[0], [1]], y))) == ["pairs", "hop1"]
    views = groups_of(Graph.from_views(x, {"a": [[0], [1]], "b": [[2], [3]]}, y))
    assert list(views) == ["pairs:a", "pairs:b", "hop1:a", "hop1:b"]
    assert (views["pairs:a"], views["hop1:b"]) == ([[0, 1]], [[0], [1], [2, 3]])


def test_costly_groups_are_kept_by_content_and_ignore_labels(monkeypatch, tmp_path):
    monkeypatch.setenv("GRAPHIMB_CACHE", str(tmp_path))
    graph = random_graph()
    first = groups_of(graph, groups="hop2/knn4")
    other = groups_of(random_graph(1), groups="hop2/knn4")
    assert all(other[name] != first[name] for name in ("hop2", "knn4"))
    monkeypatch.setattr(builders, "nearest_neighbours", lambda *_: pytest.fail("Searched again"))
    assert groups_of(replace(random_graph(), y=graph.y.flip(0)), groups="hop2/knn4") == first
    assert len(list(tmp_path.rglob("*.npy"))) == 4


@pytest.mark.parametrize(
    ("values", "error", "message"),
    [
        *(
            ({"groups": text}, InputError, "List one or more of")
            for text in ("", "hop0", "knn", "pairs/", "labels")
        ),
        ({"modalities": "4/0"}, InputError, "number of columns"),
        (
            {"groups": "knn3", "modalities": "5/5"},
            NotApplicableError,
            "cover 10 features, but the graph has 12",
        ),
        ({"groups": "native"}, NotApplicableError, "needs a hypergraph"),
        ({"groups": "attributes"}, NotApplicableError, "distinct integer values"),
    ],
)
def test_bad_requests_are_explained(values, error, message):
    with pytest.raises(error, match=message):
        groups_of(random_graph(), **values)


@pytest.mark.parametrize("groups", ["hop2", "knn20000"])
def test_a_group_of_quadratic_size_is_refused(groups):
    nodes = np.arange(20_000)
    star = Graph.build(np.ones((len(nodes), 1)), (nodes, 0 * nodes), nodes % 2)
    with pytest.raises(NotApplicableError, match="400,000,000 memberships"):
        groups_of(star, groups=groups)
