"""The scores of BWGNN and of Cold Brew's teacher under their published protocols."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from scipy.io import loadmat

from benchmark.boards.board import Board
from benchmark.boards.leaderboard import METRIC_NAMES
from benchmark.boards.statistics import interval, percent
from benchmark.boards.tables import Entry, Table
from benchmark.studies.study import Study
from benchmark.suite import Suite
from graphimb import register
from graphimb.data.dataset import load_graph
from graphimb.data.graph import Graph, Split
from graphimb.data.real.files import fetch
from graphimb.data.real.rare import AMAZON_URL
from graphimb.nn.backbone import Outputs
from graphimb.nn.models.bwgnn import BWGNN
from graphimb.nn.scope import Scope

AP, AUROC, ACCURACY = "average_precision", "auroc", "accuracy"
REDDIT, TOLOKERS, AMAZON = "reddit-bans", "tolokers", "amazon-with-leak"
CORA, ONE_WAY = "cora-of-cold-brew", "bwgnn-one-way"
FEW, MANY = "per-class:80+step:4,val=scarce", "random:0.4,val_share=0.1+natural"


class Run(NamedTuple):
    """A variant of a built-in suite, with the published percentages by data set, backbone and metric."""

    name: str
    about: str
    base: str
    splits: dict[str, str]
    published: dict[tuple[str, str, str], float]
    changes: dict[str, Any]

    @property
    def suite(self) -> Suite:
        base = Suite.load(self.base)
        tasks = [{"datasets": [dataset], "splits": [split]} for dataset, split in self.splits.items()]
        settings = base.settings | self.changes.get("settings", {})
        fixed = {name: value for name, value in settings.items() if value is not None}
        return base.changed(
            **self.changes | {"settings": fixed},
            name=f"{self.base}-{self.name}",
            about=self.about,
            tasks=tasks,
        )


RUNS = [
    Run(
        "few",
        "GADBench, 100 labels",
        "reproduce-bwgnn",
        {REDDIT: FEW, TOLOKERS: FEW, AMAZON: FEW, "amazon-fraud": FEW},
        {(REDDIT, "bwgnn", AP): 4.2, (TOLOKERS, "bwgnn", AP): 35.3, (AMAZON, "bwgnn", AP): 81.7},
        {},
    ),
    Run(
        "many",
        "GADBench, many labels",
        "reproduce-bwgnn",
        {REDDIT: MANY, TOLOKERS: "public"},
        {(REDDIT, "bwgnn", AUROC): 65.4, (TOLOKERS, "bwgnn", AUROC): 80.4, (TOLOKERS, "bwgnn", AP): 49.7},
        {"seeds": 5},
    ),
    Run(
        "tuned",
        "GADBench, many labels, tuned",
        "reproduce-bwgnn",
        {REDDIT: MANY, TOLOKERS: "public", AMAZON: MANY},
        {(REDDIT, "bwgnn", AP): 8.32, (TOLOKERS, "bwgnn", AP): 49.58, (AMAZON, "bwgnn", AP): 91.48},
        {
            "seeds": 2,
            "trials": 8,
            "settings": {"dropout": None, "input_dropout": 0.0, "epochs": 100, "patience": 20},
        },
    ),
    *(
        Run(
            f"one-way-{name}",
            f"GADBench, {labels} labels",
            "reproduce-bwgnn",
            {TOLOKERS: split},
            {(TOLOKERS, ONE_WAY, metric): score for metric, score in scores.items()},
            {"methods": [f"{ONE_WAY}+reweight"], "seeds": seeds},
        )
        for name, labels, split, seeds, scores in (
            ("few", "100", FEW, 10, {AP: 35.3}),
            ("many", "many", "public", 5, {AUROC: 80.4, AP: 49.7}),
        )
    ),
    Run(
        "rerun",
        "The rerun in xue0213/recap, with normalised rows",
        "reproduce-bwgnn",
        {REDDIT: MANY, AMAZON: MANY},
        {(REDDIT, "bwgnn", AUROC): 61.38, (REDDIT, "bwgnn", AP): 6.29}
        | {(AMAZON, "bwgnn", AUROC): 96.97, (AMAZON, "bwgnn", AP): 86.17},
        {"seeds": 10, "settings": {"feature_norm": "l1"}},
    ),
    *(
        Run(
            dataset,
            "Cold Brew's README",
            "reproduce-cold-brew",
            {dataset: split},
            {(dataset, "gcn", ACCURACY): gcn, (dataset, "cold-brew", ACCURACY): teacher},
            {"methods": ["gcn", f"cold-brew:{options}"], "settings": settings},
        )
        for dataset, split, gcn, teacher, options, settings in (
            (CORA, "public", 84.15, 85.1, "penalty=32", {}),
            ("citeseer", "public", 69.7, 71.4, "penalty=0.5", {}),
            (
                "pubmed",
                "public",
                78.2,
                78.2,
                "embeddings=all,penalty=0.5",
                {"dropout": 0.5, "input_dropout": 0.5},
            ),
        )
    ),
]


def amazon_with_leak() -> Graph:
    """`amazon-fraud` with the feature that leaks the label, which the published scores include."""
    features = loadmat(fetch("amazon_upu/Amazon.mat", f"{AMAZON_URL}/Amazon.mat"))["Attributes"]
    return load_graph("amazon-fraud").with_features(features.astype(np.float32))


def cora_of_cold_brew() -> Graph:
    """Cora with its first 600 nodes for training, and with half of its nodes of degree 1 isolated."""
    graph = load_graph("cora")
    isolated = np.flatnonzero(graph.degree == 1)[::2]
    edges = graph.edge_index.numpy()[:, ~np.isin(graph.edge_index, isolated).any(0)]
    split = Split.of(*np.split(np.arange(graph.num_nodes), [600, 1100]))
    return Graph.build(graph.features, edges, graph.y, public_splits=(split,))


class OneWayBWGNN(BWGNN):
    """BWGNN in which a node receives messages only from nodes with lower ids, as in the file of Tolokers."""

    def forward_with_hidden(self, scope: Scope) -> Outputs:
        return super().forward_with_hidden(_one_way(scope))


@lru_cache(maxsize=2)
def _one_way(scope: Scope) -> Scope:
    edges = scope.structure
    kept = edges.senders < np.arange(edges.num_nodes).repeat(edges.degree)
    return Scope(replace(edges, kept=kept), scope.features, scope.rows)


def register_variants() -> None:
    register.dataset(AMAZON)(amazon_with_leak)
    register.dataset(CORA)(cora_of_cold_brew)
    register.backbone(ONE_WAY)(OneWayBWGNN)


def section(study: Study) -> None:
    register_variants()
    rows = [row for run in RUNS for row in comparison(run, study.run(run.suite))]
    header = ["Protocol", "Data", "Method", "Metric", "Ours", "Published", "Gap"]
    study.add_table(Table("BWGNN and Cold Brew's teacher (%), with 95% intervals", header, rows))
    study.add_text(
        "GADBench is Tang et al., 2023. Its figures are quoted from secondary sources, and its tuned figures "
        "have up to 100 trials where ours have 8. Its preparation does not add reverse edges, and the file "
        f"of Tolokers has each edge in one direction. {ONE_WAY} reads the edges in that direction only. "
        f"{AMAZON} is amazon-fraud with the feature that leaks the label. The rerun seems to use it. "
        "It has only one of the three relations of GADBench's Amazon graph. With many labels, our Reddit "
        "and Amazon splits train on 40% of the nodes, and have smaller validation sets than the published "
        f"ones. {CORA} has the authors' 600 training nodes, and half of its nodes of degree 1 are isolated. "
        "CiteSeer and PubMed keep all edges. Unlike the authors, we add no normalisation layers."
    )


def comparison(run: Run, board: Board) -> list[list[Entry]]:
    """A row for each published figure. A cell that has none gets a row for its first metric."""
    rows = []
    for cell in board.cells:
        key = cell.task.dataset, cell.method.split("+")[0].split(":")[0]
        known = {metric: score for (*own, metric), score in run.published.items() if tuple(own) == key}
        for metric in known or board.suite.metrics[:1]:
            if scores := cell.scores(metric):
                ours = interval(scores)
                published = [f"{known[metric]}", f"{100 * ours.mean - known[metric]:+.1f}"] if known else "--"
                texts = run.about, cell.task.dataset, cell.method, METRIC_NAMES[metric], percent(ours)
                rows.append([Entry(text) for text in (*texts, *published)])
    return rows
