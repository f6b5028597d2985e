"""Measures time and memory on large graphs. It needs Linux. See docs/large-graphs.md."""

import argparse
import gc
import json
import math
import sys
import tempfile
from itertools import groupby

import numpy as np
import scipy.sparse as sp

from benchmark.workers.cost import MB, Meter
from benchmark.workers.training import train
from graphimb.data.dataset import load_graph
from graphimb.data.graph import Graph, Split
from graphimb.data.splits.draw import SplitRule
from graphimb.methods.memory import GB, least_memory
from graphimb.methods.method import Method
from graphimb.metrics import scores
from speed.command import measure

SPARSE = "sparse features"
BOUND_CASES = [
    *(
        ("ba:nodes=200000", "per-class:20", method)
        for method in (
            *("mlp", "gcn", "sage", "gat", "sgc", "appnp", "cheb", "pprgo+renode"),
            *("gcn:width=32+renode", "gcn:norm=batch", "gcn:layers=4", "gcn+bat", "gcn+graphens+tam"),
        )
    ),
    *(("ba:nodes=200000", "random", method) for method in ("gcn", "gat", "pprgo:top_k=32")),
    *(
        ("ba:nodes=100000,links=40,features=256,classes=40", "per-class:20", each)
        for each in ("gcn", "gat", "pprgo")
    ),
    *((SPARSE, "per-class:20", method) for method in ("gcn", "sage", "pprgo")),
]


def run_command(nodes: int, options: list[str]) -> str:
    """Run the command on a graph of this size, and return one row of the table."""
    task = ["--dataset", f"ba:nodes={nodes}", "--split", "per-class:20", "--method", "pprgo+renode"]
    with tempfile.TemporaryDirectory() as out:
        run = measure(["run", *task, *options, "--json", "--out", out])
    cell = json.loads(run.output)
    if cell["status"] != "ok":
        sys.exit(cell["reason"])
    accuracy = sum(cell["scores"]["accuracy"]) / len(cell["epochs"])
    return (
        f"| {nodes:,} | {' '.join(options) or 'defaults'} | {run.seconds:.0f} | {run.cpu_seconds:.0f} "
        f"| {run.memory} | {100 * accuracy:.1f} |"
    )


def peak_of_fit(graph: Graph, split: Split, method: Method) -> float:
    """The increase in this process's resident memory, in bytes, while a short fit is trained and scored."""
    gc.collect()
    meter = Meter("cpu")
    scores(train(graph, split, method, {"epochs": 3}, 0).logits(split.test), graph.y[split.test])
    return MB * (meter.megabytes or math.nan)


def compare_bounds() -> None:
    small = load_graph("ba")
    print("| Data set | Split | Method | Bound (GB) | Peak (GB) | Peak / bound |\n|---|---|---|--:|--:|--:|")
    for dataset, cases in groupby(BOUND_CASES, key=lambda case: case[0]):
        graph = load_graph("ba:nodes=200000" if dataset == SPARSE else dataset)
        if dataset == SPARSE:
            words = sp.random_array((graph.num_nodes, 50_000), density=1e-3, dtype=np.float32, rng=0)
            graph = Graph.build(words, graph.edge_index, graph.y)
        for _, name, method_name in cases:
            rule, method = SplitRule.parse(name), Method.parse(method_name)
            peak_of_fit(small, rule.draw(small, 0).split, method)  # loads the code
            split = rule.draw(graph, 0).split
            bound, peak = (
                least_memory(graph, split, method, {}) / GB,
                peak_of_fit(graph, split, method) / GB,
            )
            sizes = f"{bound:.3f} | {peak:.3f} | {peak / bound:.1f}"
            print(f"| {dataset} | {name} | {method_name} | {sizes} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Other options are passed to `graphimb run`."
    )
    parser.add_argument("--nodes", type=int, nargs="+", default=[10**6, 10**7])
    parser.add_argument(
        "--estimates", action="store_true", help="compare the memory bound with measured peaks"
    )
    options, passed_on = parser.parse_known_args()
    if options.estimates:
        return compare_bounds()
    print("| Nodes | Options | Seconds | CPU seconds | Peak | Accuracy (%) |\n|--:|---|--:|--:|--:|--:|")
    for given in [passed_on] if passed_on else [["--seeds", "1"], []]:
        for nodes in options.nodes:
            print(run_command(nodes, given), flush=True)


if __name__ == "__main__":
    main()
