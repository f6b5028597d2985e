import itertools
import math
from html.parser import HTMLParser

import networkx as nx
import numpy as np
import pandas as pd
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from benchmark.cli import main
from benchmark.diagnosis.words import BACKBONES, advice
from graphimb import load_graph
from graphimb.data.graph import NO_EDGES, Graph
from graphimb.diagnosis import class_ratio, diagnose, estimate_homophily, measures
from graphimb.errors import InputError
from graphimb.geometry import poincare_embedding, poincare_norm
from graphimb.methods.method import Method

CLASS = np.arange(600) // 200
NETWORK = nx.planted_partition_graph(3, 200, 0.03, 0.002, seed=0)
EDGES = np.array(NETWORK.edges).T


def labelled(priority, counts=(20, 20, 20), y=CLASS):
    """The graph with each class's labels on its nodes of lowest priority."""
    order = np.argsort(priority)
    nodes = np.concatenate([order[y[order] == label][:count] for label, count in enumerate(counts)])
    return Graph.build(np.ones((600, 1)), EDGES, y).with_labels_of(torch.from_numpy(nodes))


def at_random(seed=0):
    return np.random.default_rng(seed).random(600)


def found(diagnosis):
    return {name for name in ("quantity", "topology", "hierarchy") if getattr(diagnosis, name).is_imbalanced}


@pytest.mark.parametrize("y", [CLASS, np.arange(600) % 3], ids=["homophilous", "heterophilous"])
def test_random_labels_raise_few_alarms(y):
    assert sum(len(found(diagnose(labelled(at_random(seed), y=y)))) for seed in range(5)) <= 1


@pytest.fixture(scope="module")
def fraud():
    """Of 2,000 nodes, 2% are hubs that often link to each other."""
    rng, y = np.random.default_rng(0), (np.arange(2000) < 40).astype(int)
    ends = [rng.integers(2000, size=(2, 6000)), rng.integers(40, size=(2, 120))]
    ends.append([rng.integers(40, size=600), rng.integers(2000, size=600)])
    return Graph.build(np.ones((2000, 1)), np.hstack(ends), y)


def sample(graph, seed, *counts):
    """With one count, from all nodes. With several, from each class."""
    rng, y = np.random.default_rng(seed), graph.y.numpy()
    pools = [np.flatnonzero(y == label) for label in range(len(counts))] if len(counts) > 1 else [len(y)]
    nodes = [rng.choice(pool, count, replace=False) for pool, count in zip(pools, counts, strict=True)]
    return graph.with_labels_of(torch.from_numpy(np.concatenate(nodes)))


@pytest.mark.parametrize("counts", [(500,), (200, 2), (20, 20)])
def test_a_rare_class_raises_few_alarms(fraud, counts):
    assert sum(bool(found(diagnose(sample(fraud, seed, *counts))) - {"quantity"}) for seed in range(10)) <= 1


def test_a_rare_class_has_its_own_level_and_homophily(fraud):
    graph = sample(fraud, 0, 800)
    diagnosis, network = (
        diagnose(graph),
        nx.Graph(graph.edge_index.T.tolist()).subgraph(graph.labelled.tolist()),
    )
    assert diagnosis.typical_levels == [None, "top"] and diagnosis.homophily.verdict == "high"
    neighbours = [other < 40 for node in network if node < 40 for other in network[node]]
    assert diagnosis.homophily.by_class[1].value == pytest.approx(np.mean(neighbours))
    assert diagnosis.class_conflict[0] != pytest.approx(diagnosis.class_conflict[1], abs=0.01)


def test_only_target_nodes_are_compared_with_the_labels(fraud):
    hubs = fraud.degree.topk(400).indices
    graph = fraud.with_labels_of(hubs[::4])
    assert "hierarchy" in found(diagnose(graph)) and "hierarchy" not in found(diagnose(graph, targets=hubs))


def test_a_wrong_label_has_the_greatest_disagreement():
    graph = labelled(at_random(), (60, 60, 60))
    inner = [
        node for node in graph.labelled.tolist() if (CLASS[list(NETWORK[node])] == 0).all() and node < 200
    ]
    wrong = max(inner, key=NETWORK.degree)
    graph.y[wrong] = 1
    assert wrong in np.argsort(-np.nan_to_num(diagnose(graph).disagreement, nan=-1))[:3]


def test_the_command_lists_the_nodes_and_shows_progress(fraud, tmp_path, capsys):
    graph = sample(fraud, 0, 800)
    np.savez(path := tmp_path / "g.npz", edge_index=graph.edge_index, y=graph.y)
    assert main(["diagnose", f"--edges={path}", f"--labels={path}", f"--out={tmp_path}"]) == 0
    printed, table = capsys.readouterr(), pd.read_csv(tmp_path / "diagnosis-nodes.csv")
    assert 'Labels of "1" in the top third' in printed.out and "Embedding the graph" in printed.err
    assert table["label"].fillna(-1).tolist() == graph.y.tolist()
    assert (table.query("label == 1")["level"] == "top").mean() > 0.9


def test_a_step_is_found():
    graph = labelled(at_random(), (20, 20, 2))
    assert class_ratio(graph) == 10
    assert "quantity" in found(diagnose(graph))


def test_labels_on_the_borders_are_found():
    on_border = [any(CLASS[other] != CLASS[node] for other in NETWORK[node]) for node in range(600)]
    for true_classes in (None, CLASS):
        assert "topology" in found(diagnose(labelled(at_random() - on_border), true_classes=true_classes))


def test_labels_at_the_top_are_found_and_every_advised_method_exists():
    graph = labelled(poincare_norm(poincare_embedding(torch.from_numpy(EDGES), 600)).numpy(), (40, 40, 4))
    diagnosis = diagnose(graph)
    assert {"quantity", "hierarchy"} <= found(diagnosis) and diagnosis.crowded_level == "top"
    names = [name for _, methods in (*advice(diagnosis, graph), *BACKBONES.values()) for name in methods]
    assert "gcn+hyperimba" in [Method.parse(name).name for name in names]


def test_with_every_node_labelled_no_other_placement_exists():
    diagnosis = diagnose(labelled(at_random(), (200, 200, 200)))
    assert not found(diagnosis) and diagnosis.topology.percentile == 0.5
    assert diagnosis.homophily.value == pytest.approx(np.mean(CLASS[EDGES[0]] == CLASS[EDGES[1]]))


@given(st.integers(0, 1000), st.integers(2, 40))
def test_homophily_counts_the_pairs_that_networkx_finds(seed, count):
    graph = labelled(at_random(seed), (count,) * 3)
    estimate, known = estimate_homophily(graph), set(graph.labelled.tolist())
    pairs = list(NETWORK.subgraph(known).edges)
    if estimate.steps == 2:
        assert len(pairs) < 8
        pairs = [pair for node in NETWORK for pair in itertools.combinations(known & set(NETWORK[node]), 2)]
    assert estimate.pairs == len(pairs)
    if len(pairs) < 8:
        assert math.isnan(estimate.value) and estimate.verdict == "unclear"
        return
    share = np.mean([CLASS[first] == CLASS[second] for first, second in pairs])
    adjusted = (share - estimate.chance) / (1 - estimate.chance)
    assert estimate.adjusted == pytest.approx(adjusted if estimate.steps == 1 else max(adjusted, 0) ** 0.5)
    assert estimate.low <= estimate.value <= estimate.high


def test_no_edges_an_absent_class_and_a_single_class():
    diagnosis = diagnose(Graph.build(np.ones((4, 1)), NO_EDGES, [0, -1, 2, -1]))
    assert not found(diagnosis) and diagnosis.unreached == 0.5
    with pytest.raises(InputError, match="two classes"):
        diagnose(Graph.build(np.ones((2, 1)), NO_EDGES, [1, 1]))


def test_a_graph_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(measures, "MAX_SIZE", 1000)
    with pytest.raises(InputError, match="limit is 1,000"):
        diagnose(labelled(at_random()))


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


def test_hostile_names_stay_text(tmp_path, capsys):
    names = ["<script>alert(1)</script>", r"$\frac{$ [bold]{{7*7}}", "\x1b[31m中文"]
    (tmp_path / "e.txt").write_text("".join(f"{a} {b}\n" for a, b in EDGES.T))
    labels = tmp_path / "<b>.tsv"
    labels.write_text(
        "".join(f"{node}\t{names[CLASS[node]]}\n" for node in range(0, 600, 3)), encoding="utf-8"
    )
    assert main(["diagnose", f"--edges={tmp_path / 'e.txt'}", f"--labels={labels}", f"--out={tmp_path}"]) == 0
    page, terminal = Page((tmp_path / "diagnosis.html").read_text(encoding="utf-8")), capsys.readouterr().out
    assert not {"script", "b", "link"} & {tag for tag, _ in page.tags}
    assert [attributes["src"][:15] for tag, attributes in page.tags if tag == "img"] == [
        "data:image/png;"
    ] * 4
    for shown in (page.text, terminal):
        assert all(name in shown for name in (*names[:2], r"\x1b[31m中文"))


def test_a_data_sets_split_is_examined(tmp_path, capsys):
    assert main(["diagnose", "--dataset=hnm", "--split=level:top+step:10", f"--out={tmp_path}"]) == 0
    assert "balanced-softmax" in capsys.readouterr().out


@pytest.mark.parametrize(
    "options", ["", "--edges=e", "--dataset=hnm --labels=l", "--labels=l --split=step:10"]
)
def test_bad_usage_ends_with_status_2(options):
    assert main(["diagnose", *options.split()]) == 2


def test_a_large_graph_gets_its_levels_without_optimising_the_embedding(monkeypatch):
    monkeypatch.setattr("graphimb.diagnosis.measures.MAX_OPTIMISED", 100)
    graph = load_graph("hnm")
    diagnosis = diagnose(graph.with_labels_of(graph.degree.topk(100).indices))
    assert diagnosis.hierarchy.is_imbalanced and diagnosis.crowded_level == "top"
    assert not diagnose(graph.with_labels_of(torch.arange(0, 1024, 7))).hierarchy.is_imbalanced
