"""The placements `boundary` and `local` against a dense PageRank matrix, and the controls of splits."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphimb.data.graph import Graph, Split
from graphimb.data.splits.control import evenly
from graphimb.data.splits.draw import SplitRule
from graphimb.errors import InputError
from tests.graphs import random_graph
from tests.pagerank import dense_pagerank

GRAPH = random_graph(nodes=400, edges=700, classes=4)
LABELS = GRAPH.y.numpy()


def drawn(rule, graph=GRAPH, seed=0):
    return SplitRule.parse(rule).draw(graph, seed)


def test_boundary_draws_from_the_quarter_of_each_class_with_most_pagerank_on_other_classes():
    pagerank = dense_pagerank(GRAPH, 0.15)
    foreign = (pagerank * (LABELS[:, None] != LABELS)).sum(1) / pagerank.sum(1)
    expected = set()
    for label in range(4):
        members = np.flatnonzero((label == LABELS) & (GRAPH.degree.numpy() > 0))
        expected |= {*members[np.argsort(-foreign[members])][: -(-len(members) // 4)]}
    assert {
        node for seed in range(20) for node in drawn("per-class:12+boundary", seed=seed).train
    } == expected
    half = drawn("per-class:12+boundary:0.5")
    assert half.placement == {"share_in_region": 0.5} and 24 <= len(expected & {*half.train}) < 40


@pytest.mark.parametrize("seed", range(3))
def test_local_takes_the_nearest_nodes_of_one_node_per_class(seed):
    pagerank, train = dense_pagerank(GRAPH, 0.15), drawn("per-class:8+local", seed=seed).train
    for label in range(4):
        members = np.flatnonzero(label == LABELS)
        regions = [{*members[np.argsort(-pagerank[centre, members])][:8]} for centre in members]
        assert {*train[LABELS[train] == label]} in regions


@pytest.mark.parametrize("rule", ["boundary", "local"])
def test_without_edges_or_with_unlabelled_nodes_the_counts_hold_and_the_share_is_recorded(rule):
    labels = np.where(np.arange(400) % 5, LABELS, -1)
    for edges, low, high in ((np.empty((2, 0), int), 0, 0.1), (GRAPH.edge_index, 1, 1)):
        graph = Graph.build(np.ones((400, 1)), edges, labels)
        record = drawn(f"per-class:10,val_labels=5+{rule}", graph).imbalance(graph)
        assert record["train"] == [10] * 4 and low <= record["share_in_region"] <= high


@pytest.mark.parametrize(
    "rule", ["step:10", "step:10,val=scarce", "long-tail:20", "per-class:9+local+step:3", "public+step:5"]
)
def test_a_control_has_as_many_labels_as_its_split_and_is_balanced(rule):
    graph = replace(GRAPH, public_splits=(Split.of(*np.split(np.arange(400), [100, 200])),))
    skewed, control = (drawn(each, graph).imbalance(graph) for each in (rule, f"{rule}+control"))
    assert sum(control["train"]) == sum(skewed["train"]) and np.ptp(control["train"]) <= 1
    assert control["val"] == (control["train"] if "scarce" in rule else skewed["val"])
    assert "share_in_region" not in control


@given(st.lists(st.integers(0, 9), min_size=1, max_size=6), st.floats(0, 1))
def test_only_a_full_class_gets_clearly_fewer_labels_than_another(room, share):
    counts = evenly(total := int(share * sum(room)), np.array(room), np.random.default_rng(0))
    assert counts.sum() == total and (counts <= room).all()
    assert ((counts == room) | (counts >= counts.max() - 1)).all()


def test_a_control_needs_its_split():
    with pytest.raises(InputError, match="as in step:10"):
        SplitRule.parse("control")
