"""Hypergraphs and multiplex graphs: the container, and the published data sets."""

import pickle
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from graphimb.data.dataset import load_graph
from graphimb.data.graph import Graph
from graphimb.errors import InputError, NotApplicableError

X, Y = np.eye(8), np.arange(8) % 2

# nodes, hyperedges, nodes in none, features, classes, homophily of the clique expansion
HYPERGRAPHS = {
    "cocitation-cora": (2708, 1579, 1274, 1433, 7, 0.704),
    "cocitation-citeseer": (3312, 1079, 1854, 3703, 6, 0.664),
    "coauthorship-cora": (2708, 1072, 320, 1433, 7, 0.710),
    "ntu2012": (2012, 2012, 0, 100, 67, 0.696),
    "mushroom": (8124, 298, 0, 22, 2, 0.820),
    "zoo": (101, 43 - 7, 0, 16, 7, 0.233),
}
# nodes, features, classes, the split's sizes, and each view's edges and homophily
MULTIPLEX = {
    "acm-han": (3025, 1870, 3, [600, 300, 2125], {"pap": (13128, 0.821), "psp": (1103868, 0.639)}),
    "acm-heco": (4019, 1902, 3, [60, 1000, 1000], {"pap": (26917, 0.809), "psp": (2167097, 0.639)}),
    "dblp-heco:labels=60": (
        4057,
        334,
        4,
        [240, 1000, 1000],
        {"apa": (3528, 0.799), "apcpa": (2498219, 0.67)},
    ),
    "dblp-hgsl": (2957, 334, 4, [600, 300, 2057], {"apa": (1199, 0.831), "apcpa": (730362, 0.768)}),
    "imdb-srrsc": (4278, 1524, 3, [855, 684, 2739], {"mam": (40540, 0.444), "mdm": (6584, 0.614)}),
    "yelp-hgsl": (
        *(2614, 82, 3, [300, 300, 2014]),
        {"bub": (262859, 0.450), "bsb": (1237554, 0.641), "blb": (742346, 0.388)},
    ),
}


def homophily(graph, edges):
    return round(replace(graph, edge_index=edges).homophily, 3)


def from_lists(hyperedges):
    memberships = [(node, 10 * number) for number, members in enumerate(hyperedges) for node in members]
    return Graph.from_hyperedges(X, np.transpose(memberships), Y)


@given(st.lists(st.lists(st.integers(0, 7), min_size=1), min_size=1))
def test_the_edges_are_the_clique_expansion(hyperedges):
    graph = from_lists(hyperedges)
    assert graph.hyperedges.tolil().rows.tolist() == [sorted(set(members)) for members in hyperedges]
    pairs = {pair for members in hyperedges for pair in permutations(set(members), 2)}
    assert graph.edge_index.T.tolist() == sorted(map(list, pairs))
    assert graph.why_no_edges is None


def test_hyperedges_are_part_of_the_fingerprint():
    triangle, sides = from_lists([[0, 1, 2]]), from_lists([[0, 1], [1, 2], [0, 2]])
    plain = Graph.build(X, triangle.edge_index, Y)
    assert torch.equal(triangle.edge_index, sides.edge_index)
    assert len({triangle.fingerprint, sides.fingerprint, plain.fingerprint}) == 3
    assert triangle.fingerprint == from_lists([[2, 0, 1, 1]]).fingerprint


def test_a_huge_hyperedge_is_never_expanded():
    nodes = np.arange(50_000)
    graph = Graph.from_hyperedges(np.ones((len(nodes), 1)), (nodes, 0 * nodes), nodes % 2)
    hidden = pickle.loads(pickle.dumps(graph.with_labels_of(torch.arange(4))))
    assert (hidden.class_counts.tolist(), hidden.hyperedges.nnz) == ([2, 2], 50_000)
    assert hidden.fingerprint != graph.fingerprint
    for read in (lambda: graph.edge_index, lambda: hidden.degree, hidden.to_pyg):
        with pytest.raises(NotApplicableError, match="50,000 members"):
            read()


@pytest.mark.parametrize(
    "memberships", [[[8], [0]], [[-1], [0]], [[0.5], [0]], [0, 1], np.empty((2, 0), int)]
)
def test_bad_memberships_are_refused(memberships):
    with pytest.raises(InputError, match=r"Memberships|Hyperedges hold"):
        Graph.from_hyperedges(X, memberships, Y)


def test_homophily_counts_only_edges_between_labelled_nodes():
    graph = from_lists([[0, 1, 2], [2, 4]])
    assert (graph.homophily, graph.with_labels_of(torch.arange(3)).homophily) == (2 / 4, 1 / 3)
    assert np.isnan(from_lists([[0]]).homophily)


def test_views_are_cleaned_and_united():
    graph = Graph.from_views(X, {"a": [[1, 0, 3], [0, 1, 3]], "b": [[1, 2], [0, 1]]}, Y)
    assert graph.views["a"].tolist() == [[0, 1], [1, 0]]
    assert graph.edge_index.tolist() == [[0, 1, 1, 2], [1, 0, 2, 1]]
    with pytest.raises(InputError, match="at least one view"):
        Graph.from_views(X, {}, Y)


@pytest.mark.parametrize("name", HYPERGRAPHS)
def test_hypergraphs_have_the_published_sizes_and_no_class_as_a_hyperedge(real_graph, name):
    graph = real_graph(name)
    members = graph.hyperedges
    sizes = *members.T.shape, (members.sum(0) == 0).sum(), graph.num_features, graph.num_classes
    assert (*sizes, homophily(graph, graph.edge_index)) == HYPERGRAPHS[name]
    counts = members @ np.eye(graph.num_classes)[graph.y]
    classes = (counts == graph.class_counts.numpy()) & (counts == counts.sum(1, keepdims=True))
    # Two classes of animals are also attributes: those with milk, and those with feathers.
    assert classes.sum() == (2 if name == "zoo" else 0)


def test_zoos_and_mushrooms_hyperedges_tell_nothing_that_the_features_dont(real_graph):
    for graph in map(real_graph, ("zoo", "mushroom")):
        for members in graph.hyperedges.toarray():
            rows = graph.features[members]
            agreed = (rows == rows[0]).all(0)
            assert np.array_equal((graph.features[:, agreed] == rows[0, agreed]).all(1), members)


def test_validation_nodes_are_a_fifth_of_the_published_test_nodes(real_graph):
    splits = real_graph("cocitation-cora").public_splits
    assert [[len(split.train), len(split.val), len(split.test)] for split in splits] == [
        [140, 514, 2054]
    ] * 10
    for split in splits:
        assert torch.cat([split.train, split.val, split.test]).sort().values.tolist() == list(range(2708))
        assert torch.equal(torch.cat([split.val, split.test]).sort().values[::5], split.val)


@pytest.mark.parametrize("name", MULTIPLEX)
def test_multiplex_graphs_have_the_published_sizes(real_graph, name):
    graph = real_graph(name)
    (split,) = graph.public_splits
    parts = [len(split.train), len(split.val), len(split.test)]
    views = {view: (edges.shape[1] // 2, homophily(graph, edges)) for view, edges in graph.views.items()}
    assert (graph.num_nodes, graph.num_features, graph.num_classes, parts, views) == MULTIPLEX[name]


@pytest.mark.parametrize("name", ["zoo", "acm-han", "imdb-srrsc"])
def test_files_without_an_address_are_asked_for_and_verified(name, tmp_path, monkeypatch):
    monkeypatch.setenv("GRAPHIMB_DATA", str(tmp_path))
    monkeypatch.setenv("GRAPHIMB_CACHE", str(tmp_path / "cache"))
    with pytest.raises(InputError, match=r"no known download address.*github\.com") as error:
        load_graph(name)
    path = tmp_path / str(error.value).split()[0]
    path.parent.mkdir()
    path.write_text("something else")
    (path.parent / "zoo.edges").touch()
    with pytest.raises(InputError, match="wrong checksum"):
        load_graph(name)
