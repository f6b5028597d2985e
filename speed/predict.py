"""The whole `predict` command on a generated graph: `python -m speed.predict 200000` or `... 1000000`."""

import argparse
import json
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from speed.command import measure


def write_graph(folder: Path, nodes: int, edges: int, features: int, classes: int, share: float) -> None:
    """Skewed classes, heavy-tailed degrees, and noisy features. 30% of the edges are drawn within a class."""
    rng, sizes = np.random.default_rng(0), 1 / np.arange(1, classes + 1) ** 2
    labels = np.sort(rng.choice(classes, nodes, p=sizes / sizes.sum()))
    weights = rng.pareto(2.5, nodes) + 0.4
    sources, targets = rng.choice(nodes, (2, edges), p=weights / weights.sum())
    starts, within = np.searchsorted(labels, np.arange(classes + 1)), rng.random(edges) < 0.3
    targets[within] = rng.integers(starts[labels[sources[within]]], starts[labels[sources[within]] + 1])
    ids = rng.permutation(nodes)  # so that a node's neighbours do not lie beside it in memory
    values = rng.standard_normal((nodes, features), np.float32)
    values += 0.1 * rng.standard_normal((classes, features), np.float32)[labels]
    pd.DataFrame({"source": ids[sources], "target": ids[targets]}).to_parquet(folder / "edges.parquet")
    table = pd.DataFrame(values, columns=[f"x{column}" for column in range(features)])
    table.assign(id=ids).to_parquet(folder / "features.parquet")
    truth = pd.DataFrame({"id": ids, "label": labels})
    truth.to_parquet(folder / "truth.parquet")
    truth.sample(frac=share, random_state=0).to_parquet(folder / "labels.parquet")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to `graphimb predict`.")
    parser.add_argument("nodes", type=int)
    parser.add_argument("--edges-per-node", type=int, default=10)
    parser.add_argument("--columns", type=int, default=32)
    parser.add_argument("--classes", type=int, default=5)
    parser.add_argument("--share", type=float, default=0.02, help="the share of nodes with a label")
    options, passed_on = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as name:
        folder, nodes = Path(name), options.nodes
        write_graph(
            folder, nodes, options.edges_per_node * nodes, options.columns, options.classes, options.share
        )
        files = [f"--{each}={folder / each}.parquet" for each in ("edges", "features", "labels")]
        run = measure(["predict", *files, f"--output={folder / 'predictions.csv'}", "--json", *passed_on])
        truth = pd.read_parquet(folder / "truth.parquet").drop(
            pd.read_parquet(folder / "labels.parquet").index
        )
        predicted = pd.read_csv(folder / "predictions.csv", index_col="node").label[truth.id].to_numpy()
    report = json.loads(run.output)
    print(f"{run.seconds:.0f} s, {run.cpu_seconds:.0f} CPU s, {run.memory}")
    print("Estimate: {:.1%} ({:.1%} to {:.1%})".format(report["balanced_accuracy"], *report["interval"]))
    print(f"On the hidden labels: {(truth.label == predicted).groupby(truth.label).mean().mean():.1%}")


if __name__ == "__main__":
    main()
