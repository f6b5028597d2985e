"""Measures InfoMGF's time per epoch and peak memory, on Linux only: `python -m speed.multiplex`."""

import argparse
import os
import resource
import tempfile
from unittest.mock import patch

import torch

from benchmark.boards.tables import Entry, Table
from benchmark.workers.training import Trained, train
from graphimb.data.dataset import load_graph
from graphimb.data.splits.draw import SplitRule
from graphimb.methods.method import Method


def fit(dataset: str, method: Method, epochs: int) -> Trained:
    """Train both stages with an empty cache. `prepare_seconds` covers the whole unsupervised stage."""
    graph = load_graph(dataset)
    split = SplitRule.parse("per-class:20").draw(graph, seed=0).split
    with tempfile.TemporaryDirectory() as cache, patch.dict(os.environ, GRAPHIMB_CACHE=cache):
        return train(graph, split, method, {"pretrain_epochs": epochs}, seed=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dataset", default="acm-han")
    parser.add_argument("--method", default="infomgf-ra")
    parser.add_argument("--epochs", type=int, default=100, help="epochs of the unsupervised stage")
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    method = Method.parse(options.method)
    fit("multiplex:nodes=400", method, epochs=1)  # This call completes all imports.
    trained = fit(options.dataset, method, options.epochs)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9  # Linux counts in KiB

    from speed.pyg import epoch_seconds  # imported late, so that the memory of PyG is not counted

    ours, unit = trained.prepare_seconds / options.epochs, epoch_seconds("cora")
    values = {
        "Seconds per epoch": f"{ours:.3f}",
        "Plain PyG GCN on Cora": f"{unit:.3f}",
        "Ratio": f"{ours / unit:.1f}",
        "Peak memory of the process (GB)": f"{peak:.2f}",
        "Validation score": f"{trained.validation:.3f}",
    }
    print(
        Table(f"{method.name} on {options.dataset}", [*values], [[*map(Entry, values.values())]]).markdown()
    )


if __name__ == "__main__":
    main()
