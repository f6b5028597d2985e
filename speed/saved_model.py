"""A saved model against a refit, when a fifth of the nodes arrive later: `python -m speed.saved_model`."""

import argparse
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.metrics import balanced_accuracy_score

from benchmark import Predictor
from graphimb import Graph, load_graph
from speed.predict_quality import SHARES, as_users_give_it, given_labels

GRAPHS = ["cora", "citeseer", "chameleon-filtered", "squirrel-filtered", "actor", "photo", "tolokers"]


def timed(work: Callable[[], pd.DataFrame]) -> tuple[NDArray, float]:
    started = time.process_time()
    return work().label.to_numpy(), time.process_time() - started


def compared(graph: Graph, share: float, draw: int) -> dict[str, float]:
    order, early = np.random.default_rng(draw).permutation(graph.num_nodes), graph.num_nodes * 4 // 5
    features, edges, truth = (
        graph.features[order],
        np.argsort(order)[graph.edge_index],
        graph.y.numpy()[order],
    )
    labels = np.where(given_labels(truth, share, draw) & (np.arange(len(truth)) < early), truth, -1)
    today = as_users_give_it(Graph.build(features[:early], edges[:, (edges < early).all(0)], labels[:early]))
    tomorrow = as_users_give_it(Graph.build(features, edges, labels))
    with tempfile.TemporaryDirectory() as folder:
        Predictor(jobs=0).fit(today).save(path := Path(folder, "model"))
        saved, saved_seconds = timed(lambda: Predictor.load(path, jobs=0).predict(tomorrow))
    refit, refit_seconds = timed(lambda: Predictor(jobs=0).fit(tomorrow).predict())
    late = early + np.flatnonzero(truth[early:] >= 0)
    return {
        "saved model": 100 * balanced_accuracy_score(truth[late], saved[late]),
        "refit": 100 * balanced_accuracy_score(truth[late], refit[late]),
        "CPU seconds, saved": saved_seconds,
        "CPU seconds, refit": refit_seconds,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("graphs", nargs="*", default=GRAPHS)
    parser.add_argument("--draws", type=int, nargs="+", default=[0, 1, 2])
    options, means = parser.parse_args(), {}
    for name in options.graphs:
        graph = load_graph(name)
        means[name] = pd.DataFrame([compared(graph, SHARES[name], draw) for draw in options.draws]).mean()
    table = pd.DataFrame(means).T
    table["times as fast"] = table["CPU seconds, refit"] / table["CPU seconds, saved"]
    print(table.round(2).to_string())


if __name__ == "__main__":
    main()
