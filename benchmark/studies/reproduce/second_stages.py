"""GraphPatcher on nodes of low degree, and Cold Brew's student on nodes without edges."""

from collections.abc import Callable, Mapping

import numpy as np
import torch
from torch import Tensor

from benchmark.boards.statistics import interval, percent
from benchmark.boards.tables import Entry, Table
from benchmark.studies.study import Study
from benchmark.suite import Suite
from benchmark.workers.training import Trained, train
from graphimb.data.dataset import load_graph
from graphimb.data.graph import Graph, Split
from graphimb.methods.method import Method

SEEDS = 3
TRAINING_NODES, VALIDATION_NODES = 600, 500
# The published accuracy on Cora's isolated nodes, from the README of amazon-science/gnn-tail-generalization.
ON_ISOLATED = {
    "mlp": "61.8",
    "cold-brew:width=64": "-",
    "cold-brew:width=64+cold-brew-student": "72.5",
    "cold-brew:width=64+cold-brew-student:distil=labelled": "-",
}

Fit = Callable[[Graph, Split, str, int], Trained]


def section(study: Study) -> None:
    """These fits are not stored, because they are scored on groups of nodes that a suite does not have."""
    suite = study.adjust(Suite(seeds=SEEDS))

    def fit(graph: Graph, split: Split, name: str, seed: int) -> Trained:
        method = Method.parse(name)
        settings = {key: value for key, value in suite.settings.items() if key in method.fields}
        return train(graph, split, method, settings, seed, "accuracy", study.resources.device)

    study.add_table(isolated_table(load_graph("cora"), fit, suite.seeds))
    study.add_table(
        patcher_table({name: load_graph(name) for name in ("cora", "citeseer")}, fit, suite.seeds)
    )
    study.add_text(
        "The low degrees are those up to the first tercile. GraphPatcher's abstract reports gains of at most "
        "3.6% overall and 6.5% on nodes of low degree, over seven data sets."
    )


def patcher_table(graphs: Mapping[str, Graph], fit: Fit, seeds: int) -> Table:
    rows = []
    for name, graph in graphs.items():
        split, scores = graph.public_splits[0], []
        groups = split.test, split.test[graph.degree[split.test] <= graph.degree.float().quantile(1 / 3)]
        for seed in range(seeds):
            plain, patched = (
                fit(graph, split, f"gcn:width=64{more}", seed) for more in ("", "+graphpatcher")
            )
            every_node, frozen = torch.arange(graph.num_nodes), patched.model.network.frozen().logits.cpu()
            models = plain.logits(every_node), frozen, patched.logits(every_node)
            scores.append([[_accuracy(each[nodes], graph.y[nodes]) for each in models] for nodes in groups])
        for group, by_model in zip(("all", "low degree"), np.transpose(scores, (1, 2, 0)), strict=True):
            columns = *by_model, by_model[2] - by_model[1]
            rows.append([f"{name}, {group}", *(percent(interval(each.tolist())) for each in columns)])
    header = ["Test nodes", "GCN at its best epoch", "Frozen GCN", "Patched", "Gain over the frozen GCN"]
    return Table(
        "Accuracy (%) of GraphPatcher on the public splits", header, [[*map(Entry, row)] for row in rows]
    )


def isolated_table(graph: Graph, fit: Fit, seeds: int) -> Table:
    tasks, rows = [with_isolated_nodes(graph, seed) for seed in range(seeds)], []
    for method, published in ON_ISOLATED.items():
        scores = [
            _accuracy(fit(cut, split, method, seed).logits(split.test), graph.y[split.test])
            for seed, (cut, split) in enumerate(tasks)
        ]
        rows.append([*map(Entry, (method, percent(interval(scores)), published))])
    return Table("Accuracy (%) on Cora's nodes without edges", ["Method", "Ours", "Published"], rows)


def with_isolated_nodes(graph: Graph, seed: int) -> tuple[Graph, Split]:
    """Cold Brew's task. The first nodes are for training, and half of the nodes of degree 1 lose their edge.

    Those are the test nodes. The published task has no validation nodes, so they are drawn from the others.
    """
    rng, is_train = np.random.default_rng(seed), np.arange(graph.num_nodes) < TRAINING_NODES
    leaves, is_cut = np.flatnonzero(graph.degree == 1), np.zeros_like(is_train)
    is_cut[rng.permutation(leaves)[: len(leaves) // 2]] = True
    is_val = np.zeros_like(is_train)
    is_val[rng.permutation(np.flatnonzero(~is_train & ~is_cut))[:VALIDATION_NODES]] = True
    edges = graph.edge_index.numpy()
    cut = Graph.build(graph.features, edges[:, ~is_cut[edges].any(0)], graph.y)
    return cut, Split.of(is_train, is_val, is_cut & ~is_train)


def _accuracy(logits: Tensor, labels: Tensor) -> float:
    return float((logits.argmax(1) == labels).float().mean())
