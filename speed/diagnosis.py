"""How often `diagnose` raises an alarm on fair and on badly placed labels, and how long it takes.

python -m speed.diagnosis false-alarms
python -m speed.diagnosis splits
python -m speed.diagnosis time --nodes 200000

With --held-out, the graphs and seeds are others than those on which the tests were designed.
"""

import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from graphimb import Graph, load_graph
from graphimb.data.splits.draw import SplitRule
from graphimb.diagnosis import Diagnosis, diagnose
from speed.command import measure
from speed.predict import write_graph

RATIOS = (1, 3, 10, 30, 100)
SPLITS = ("per-class:20", "step:10", "per-class:20+boundary", "conflict:high", "level:top")
MEASURES = ("quantity", "topology", "hierarchy")


class Graphs(NamedTuple):
    real: tuple[str, ...]
    generated: tuple[tuple[float, float], ...]  # the homophily and activity of `two_classes`
    seed: int


DESIGN = Graphs(("cora", "citeseer", "chameleon-filtered"), ((0.8, 1), (0.3, 4), (0, 1)), 0)
HELD_OUT = Graphs(("photo", "actor", "squirrel-filtered"), ((0.6, 2), (0.9, 0.5), (0.1, 8)), 1000)


def two_classes(ratio: int, homophily: float, activity: float, seed: int) -> Graph:
    """3,000 nodes and 12,000 edges. The nodes of the smaller class start `activity` times as many edges."""
    rng, y = np.random.default_rng(seed + ratio), (np.arange(3000) < 3000 / (1 + ratio)).astype(int)
    odds = rng.lognormal(0, 0.7, len(y)) * np.where(y, activity, 1)
    source, anywhere = rng.choice(len(y), (2, 12_000), p=odds / odds.sum())
    own_class = np.where(y[source], rng.integers(y.sum(), size=12_000), rng.integers(y.sum(), len(y), 12_000))
    target = np.where(rng.random(12_000) < homophily, own_class, anywhere)
    return Graph.build(np.ones((len(y), 1)), np.stack([source, target]), y)


def fair_draws(graph: Graph, counts: list[int] | int, draws: int, seed: int) -> Iterator[Diagnosis]:
    """A list gives the number of labels per class. A single number is drawn from all nodes."""
    rng, y = np.random.default_rng(seed + 1), graph.y.numpy()
    while draws:
        if isinstance(counts, int):
            nodes = rng.choice(len(y), counts, replace=False)
        else:
            nodes = np.hstack([rng.permutation(np.flatnonzero(y == c))[:k] for c, k in enumerate(counts)])
        if len(set(y[nodes])) > 1:
            draws -= 1
            yield diagnose(graph.with_labels_of(torch.from_numpy(nodes)))


def false_alarms(graphs: Graphs, draws: int) -> None:
    print("| Draw | " + " | ".join(f"{ratio}:1" for ratio in RATIOS) + " |\n|---|" + "--:|" * len(RATIOS))
    rows: dict[str, list[list[bool]]] = {}
    for column, ratio in enumerate(RATIOS):
        generated = [two_classes(ratio, *kind, graphs.seed) for kind in graphs.generated]
        cases: list[tuple[str, Graph, list[int] | int]] = []
        cases += [("Generated, 600 labels from all nodes", graph, 600) for graph in generated]
        cases += [("Generated, 20 labels per class", graph, [20, 20]) for graph in generated]
        for graph in map(load_graph, graphs.real):
            small = graph.num_classes // 2
            counts = [100] * (graph.num_classes - small) + [100 // ratio] * small
            cases.append(("Real, 100 labels per large class", graph, counts))
        for name, graph, count in cases:
            # Quantity imbalance is a false alarm only if the classes are equally large.
            measures = MEASURES[ratio > 1 :]
            found = [
                any(getattr(each, m).is_imbalanced for m in measures)
                for each in fair_draws(graph, count, draws, graphs.seed)
            ]
            rows.setdefault(name, [[] for _ in RATIOS])[column] += found
    for name, cells in rows.items():
        print(f"| {name} | " + " | ".join(f"{sum(each)} of {len(each)}" for each in cells) + " |")


def splits(graphs: Graphs, draws: int) -> None:
    print("| Split | Quantity | Topology | Topology, true classes known | Hierarchy |\n|---|--:|--:|--:|--:|")
    for split in SPLITS:
        found = []
        for graph in map(load_graph, graphs.real):
            for seed in range(graphs.seed, graphs.seed + draws):
                labelled = graph.with_labels_of(SplitRule.parse(split).draw(graph, seed).split.train)
                blind, exact = diagnose(labelled), diagnose(labelled, true_classes=graph.y)
                measures = (blind.quantity, blind.topology, exact.topology, blind.hierarchy)
                found.append([each.is_imbalanced for each in measures])
        print(f"| `{split}` | " + " | ".join(f"{count} of {len(found)}" for count in np.sum(found, 0)) + " |")


def whole_command(nodes: int) -> None:
    """Ten edges per node, five classes and 2% of the labels."""
    with tempfile.TemporaryDirectory() as name:
        write_graph(folder := Path(name), nodes, 10 * nodes, features=1, classes=5, share=0.02)
        files = [f"--{each}={folder / each}.parquet" for each in ("edges", "labels")]
        run = measure(["diagnose", *files, f"--out={folder}"])
    print(f"{run.cpu_seconds:.0f} CPU seconds, {run.memory}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("table", choices=["false-alarms", "splits", "time"])
    parser.add_argument("--nodes", type=int, default=200_000, help="the size of the graph that is timed")
    parser.add_argument("--draws", type=int, default=10, help="the number of draws per graph")
    parser.add_argument("--held-out", action="store_true", help="use the other graphs and seeds")
    parser.add_argument("--seed", type=int, help="another first seed")
    options = parser.parse_args()
    graphs = HELD_OUT if options.held_out else DESIGN
    graphs = graphs if options.seed is None else graphs._replace(seed=options.seed)
    if options.table == "time":
        whole_command(options.nodes)
    else:
        (splits if options.table == "splits" else false_alarms)(graphs, options.draws)


if __name__ == "__main__":
    main()
