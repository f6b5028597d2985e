"""`predict` on public graphs with most labels hidden: `python -m speed.predict_quality [GRAPH ...]`."""

import argparse
import time
import warnings
from collections.abc import Iterator

import numpy as np
import pandas as pd
import scipy.sparse as sp
import torch
from numpy.typing import NDArray
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import average_precision_score, balanced_accuracy_score
from torch_geometric.data import Data

from benchmark import Predictor
from graphimb import Graph, load_graph
from graphimb.features.inputs import Inputs

# The share of each class that keeps its labels.
DESIGN = {
    **{"cora": 0.03, "citeseer": 0.03, "chameleon-filtered": 0.1, "squirrel-filtered": 0.1, "actor": 0.05},
    **{"minesweeper": 0.05, "tolokers": 0.05, "amazon-fraud": 0.05, "reddit-bans": 0.1},
}
SET_ASIDE = {
    "computers": 0.02,
    "coauthor-cs": 0.02,
    "facebook-musae": 0.05,
    "github-musae": 0.05,
    "weibo": 0.05,
}
OTHERS = {"texas": 0.3, "cornell": 0.3, "wisconsin": 0.3, "pubmed": 0.005, "photo": 0.02}
SHARES = DESIGN | SET_ASIDE | OTHERS
BINS = 15


def given_labels(labels: NDArray, share: float, draw: int) -> NDArray[np.bool_]:
    rng, given = np.random.default_rng(draw), np.zeros(len(labels), bool)
    for each in range(labels.max() + 1):
        nodes = np.flatnonzero(labels == each)
        given[rng.choice(nodes, max(1, round(share * len(nodes))), replace=False)] = True
    return given


def as_users_give_it(graph: Graph) -> Graph | Data:
    """A PyG graph, which passes through the reader's encoding. PyG has no form for a hypergraph."""
    if graph.hyperedges is not None:
        return graph
    if isinstance(graph.features, np.ndarray):
        return Data(graph.x, graph.edge_index, y=graph.y)
    entries = graph.features.tocoo()
    x = torch.sparse_coo_tensor(
        torch.tensor(np.stack(entries.coords)), entries.data, entries.shape, check_invariants=False
    )
    return Data(x, graph.edge_index, y=graph.y)


def of_predict(graph: Graph, given: NDArray[np.bool_]) -> dict[str, float]:
    data, truth = (
        as_users_give_it(graph.with_labels_of(torch.from_numpy(np.flatnonzero(given)))),
        graph.y.numpy(),
    )
    started = time.process_time()
    predictor = Predictor(jobs=0).fit(data)
    seconds, hidden = time.process_time() - started, ~given & (truth >= 0)
    rows, truth = predictor.predict(probabilities=True)[hidden], truth[hidden]
    estimated = np.isin(truth, np.flatnonzero(predictor.estimate.recall.recall.notna()))
    low, high = predictor.estimate.interval
    bins = np.minimum(rows.confidence * BINS, BINS - 1).astype(int)
    return {
        "balanced accuracy": 100 * balanced_accuracy_score(truth, rows.label),
        "estimate": 100 * predictor.estimate.balanced_accuracy,
        "interval holds": low <= balanced_accuracy_score(truth[estimated], rows.label[estimated]) <= high,
        "calibration error": abs(np.bincount(bins, rows.confidence - (rows.label == truth))).sum()
        / len(rows),
        # The expected error of perfectly calibrated confidences, since the hidden nodes are only a sample.
        "its floor": np.sqrt(2 / np.pi * np.bincount(bins, rows.confidence * (1 - rows.confidence))).sum()
        / len(rows),
        "average precision": 100 * average_precision_score(truth, rows.probability_1)
        if truth.max() == 1
        else np.nan,
        "CPU seconds": seconds,
    }


def of_forest(graph: Graph, draws: list[NDArray[np.bool_]]) -> Iterator[float]:
    """scikit-learn's forest on the features and their means over one and two steps, divided by the prior."""
    mean, truth = Inputs(graph).relation().mean, graph.y.numpy()
    blocks = [graph.features.toarray() if isinstance(graph.features, sp.sparray) else graph.features]
    for _ in range(2):
        blocks.append(mean(blocks[-1]))
    table = np.hstack(blocks)
    for given in draws:
        forest, hidden = (
            RandomForestClassifier(200, random_state=0).fit(table[given], truth[given]),
            ~given & (truth >= 0),
        )
        labels = (forest.predict_proba(table) / np.bincount(truth[given])).argmax(1)
        yield 100 * balanced_accuracy_score(truth[hidden], labels[hidden])


def main() -> None:
    warnings.filterwarnings("ignore", "y_pred contains classes")  # a class of Texas has no hidden node
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("graphs", nargs="*", default=list(DESIGN), help=f"any of {', '.join(SHARES)}")
    parser.add_argument(
        "--draws", type=int, nargs="+", default=[0, 1, 2], help="the seeds that pick the labels"
    )
    parser.add_argument("--forest", action="store_true", help="also score a forest on aggregated features")
    parser.add_argument("--csv", help="write one row per graph and draw to this file")
    options, tables = parser.parse_args(), []
    for name in options.graphs:
        graph = load_graph(name)
        draws = [given_labels(graph.y.numpy(), SHARES[name], draw) for draw in options.draws]
        table = pd.DataFrame([of_predict(graph, given) for given in draws]).assign(
            graph=name, draw=options.draws
        )
        tables.append(table.assign(forest=list(of_forest(graph, draws))) if options.forest else table)
    if options.csv:
        pd.concat(tables).to_csv(options.csv, index=False)
    means = pd.concat(tables).drop(columns="draw").groupby("graph", sort=False).mean()
    print(pd.concat([means, means.mean().to_frame("mean").T]).round(3).to_string())


if __name__ == "__main__":
    main()
