"""Times ordinary PyG models as plugins, with and without the faster layers: `python -m speed.plugin`."""

import argparse
import time
from unittest.mock import patch

import torch
from torch_geometric.nn import GAT, GCN, GraphSAGE

from benchmark.boards.tables import Entry, Table
from benchmark.workers.training import train
from graphimb import register
from graphimb.data.dataset import load_graph
from graphimb.data.splits.draw import SplitRule
from graphimb.methods.method import Method
from speed.pyg import WIDTH

MODELS = {"gcn": GCN, "sage": GraphSAGE, "gat": GAT}


def epoch(dataset: str, name: str, epochs: int) -> tuple[float, float]:
    """The CPU milliseconds per epoch of a whole fit, and its last training loss."""
    graph = load_graph(dataset)
    split = SplitRule.parse("per-class:20").draw(graph, seed=0).split
    settings = {"width": WIDTH, "layers": 2, "dropout": 0.5, "epochs": epochs, "patience": 0}
    started = time.process_time()
    trained = train(graph, split, Method.parse(name), settings, seed=0)
    return 1000 * (time.process_time() - started) / epochs, trained.curve["training_loss"][-1]


def measure(dataset: str, name: str, epochs: int) -> list[str]:
    with patch("graphimb.plugins.neural.accelerate"):
        plain, plain_loss = epoch(dataset, f"pyg-{name}", epochs)
    fast, loss = epoch(dataset, f"pyg-{name}", epochs)
    built_in, _ = epoch(dataset, name, epochs)
    times = [f"{plain:.0f}", f"{fast:.0f}", f"{plain / fast:.1f}", f"{built_in:.0f}"]
    return [dataset, MODELS[name].__name__, *times, f"{abs(loss - plain_loss):.0e}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dataset", nargs="*", default=["cora", "pubmed", "photo"])
    parser.add_argument("--epochs", type=int, default=5)
    options = parser.parse_args()
    torch.set_num_threads(1)
    for name, model in MODELS.items():
        register.backbone(f"pyg-{name}")(model)
        for each in (name, f"pyg-{name}"):
            epoch("hnm", each, 1)  # This call completes all imports.
    rows = [measure(dataset, name, options.epochs) for dataset in options.dataset for name in MODELS]
    header = [
        "Data set",
        "Model",
        "Unchanged",
        "As a plugin",
        "Times faster",
        "Built in",
        "Change of the loss",
    ]
    print(Table("CPU milliseconds per epoch", header, [list(map(Entry, row)) for row in rows]).markdown())


if __name__ == "__main__":
    main()
