import re

import networkx as nx
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from graphimb.data.dataset import load_graph
from graphimb.data.graph import Split
from graphimb.data.splits.draw import SplitRule
from graphimb.errors import InputError, NotApplicableError
from graphimb.methods import memory
from graphimb.methods.catalog import BACKBONES, REMEDIES
from graphimb.methods.footprint import Footprint, by_walking, everywhere
from graphimb.methods.memory import GB, LIMIT_VARIABLE, check_memory, estimate_memory
from graphimb.methods.method import Method
from graphimb.methods.step import Reads
from tests.graphs import random_graph

GRAPH = load_graph("ba:nodes=200000")
SPLIT = SplitRule.parse("per-class:5,val_labels=5").draw(GRAPH, 0).split
TUNING = Split(SPLIT.train, SPLIT.val, SPLIT.test[:0])


def estimate(name, split=SPLIT):
    return estimate_memory(GRAPH, split, Method.parse(name), {})


@given(st.integers(0, 100), st.integers(1, 30), st.lists(st.integers(0, 8), min_size=1, max_size=3))
def test_rings_equal_a_breadth_first_search(seed, count, requests):
    graph = random_graph(seed)
    network = nx.empty_graph(graph.num_nodes)
    network.add_edges_from(graph.edge_index.T.tolist())
    distance = nx.multi_source_dijkstra_path_length(network, range(count))
    reach, nodes = by_walking(graph), torch.arange(count)
    for hops in requests:
        within = [[node for node, steps in distance.items() if steps <= at] for at in range(hops + 1)]
        expected = [(len(each), len(each) + graph.degree[each].sum()) for each in within]
        assert [ring[:2] for ring in reach(nodes, hops)] == expected


@pytest.mark.parametrize("name", [*BACKBONES, *(f"gcn+{remedy}" for remedy in REMEDIES), "gcn:layers=9"])
@pytest.mark.parametrize("split", [SPLIT, TUNING])
def test_the_quick_estimate_bounds_the_careful_one(name, split):
    method = Method.parse(name)
    assert (
        0
        < estimate(name, split)
        <= Footprint(GRAPH, split, method, method.settings({}), everywhere(GRAPH)).peak
    )


def test_what_undoes_row_pruning_is_counted():
    hidden_layer, pruned = 4 * 128 * GRAPH.num_nodes, estimate("gcn", TUNING)
    assert pruned < hidden_layer
    for unpruned in (estimate("gcn"), estimate("gcn:norm=batch", TUNING), estimate("gcn+bat", TUNING)):
        assert unpruned > 2 * hidden_layer
    assert estimate("pprgo:width=1024") < estimate("gcn:width=1024") / 4


def test_a_remedy_that_reads_all_rows_is_counted(monkeypatch):
    pruned = estimate("gcn+reweight", TUNING)
    monkeypatch.setattr(REMEDIES["reweight"], "reads", Reads.ALL)
    assert estimate("gcn+reweight", TUNING) > 10 * pruned


def test_a_refusal_names_the_estimate_the_limit_and_ways_that_pass(monkeypatch):
    monkeypatch.setenv(LIMIT_VARIABLE, "0.4")
    with pytest.raises(NotApplicableError) as refusal:
        check_memory(GRAPH, SPLIT, Method.parse("gcn:width=512+renode"), {})
    message = str(refusal.value)
    assert f"about {estimate('gcn:width=512+renode') / GB:.3g} GB" in message and "limit is 0.4 GB" in message
    width = int(re.search(r"fit: width=(\d+); or layers=1; or pprgo\+renode\.", message)[1])
    for name in (f"gcn:width={width}+renode", "gcn:width=512,layers=1+renode", "pprgo+renode"):
        check_memory(GRAPH, SPLIT, Method.parse(name), {})
    assert estimate(f"gcn:width={2 * width}+renode") > 0.4 * GB


def test_a_refusal_says_so_where_nothing_fits(monkeypatch):
    monkeypatch.setenv(LIMIT_VARIABLE, "0.001")
    with pytest.raises(NotApplicableError, match="No smaller model"):
        check_memory(GRAPH, SPLIT, Method.parse("gat:heads=64+dropedge"), {})


def test_where_memory_is_plenty_the_graph_is_not_read(monkeypatch):
    monkeypatch.delenv(LIMIT_VARIABLE, raising=False)
    monkeypatch.delattr(memory, "by_walking")
    assert check_memory(random_graph(), Split.of([0], [1], [2]), Method.parse("gat+tam"), {}) is None


@pytest.mark.parametrize("text", ["lots", "0", "-1", "nan"])
def test_a_bad_limit_is_refused(monkeypatch, text):
    monkeypatch.setenv(LIMIT_VARIABLE, text)
    with pytest.raises(InputError, match=LIMIT_VARIABLE):
        memory.memory_limit()
