"""Times HGNN+ next to dhg, or its memory, or attention: `python -m speed.hypergraph [memory|attention]`."""

import argparse
import resource
import time
import warnings
from collections.abc import Callable
from functools import partial
from unittest.mock import patch

import torch
from torch.nn.functional import cross_entropy

from benchmark.boards.tables import Entry, Table
from benchmark.workers.training import train
from graphimb.data.dataset import load_graph
from graphimb.data.graph import Graph, Split
from graphimb.data.splits.draw import SplitRule
from graphimb.methods.method import Method

WIDTH = 256


def our_fit(name: str, graph: Graph, split: Split, epochs: int) -> None:
    """Run a complete fit, which includes building the groups, Lightning, and keeping the best epoch."""
    train(graph, split, Method.parse(name), {"width": WIDTH, "epochs": epochs, "patience": 0}, seed=0)


def dhg_trainer(graph: Graph, split: Split) -> Callable[[int], None]:
    """Set up the HGNN+ of dhg on the same two hyperedge groups. Building the groups is not timed."""
    import dhg

    edges, structure = (
        dhg.Graph(graph.num_nodes, graph.edge_index.T.tolist()),
        dhg.Hypergraph(graph.num_nodes),
    )
    structure.add_hyperedges_from_graph(edges, group_name="pairs")
    structure.add_hyperedges_from_graph_kHop(edges, 1, group_name="hop1")
    x, network = graph.x, dhg.models.HGNNP(graph.num_features, WIDTH, graph.num_classes)
    optimizer = torch.optim.Adam(network.parameters(), 0.01, weight_decay=5e-4)

    def run(epochs: int) -> None:
        for _ in range(epochs):
            optimizer.zero_grad()
            cross_entropy(network.train()(x, structure)[split.train], graph.y[split.train]).backward()
            optimizer.step()
            with torch.no_grad():
                network.eval()(x, structure)[split.val].argmax(1).eq(graph.y[split.val]).sum().item()

    return run


def epoch_milliseconds(run: Callable[[int], None], epochs: int) -> tuple[float, float]:
    """Return the wall-clock time and the CPU time per epoch, after a warm-up."""
    run(2)
    clock, cpu = time.perf_counter(), time.process_time()
    run(epochs)
    return 1000 * (time.perf_counter() - clock) / epochs, 1000 * (time.process_time() - cpu) / epochs


def epochs_beside_dhg() -> Table:
    graph = load_graph("cora")
    (split,) = graph.public_splits
    with warnings.catch_warnings(action="ignore"):
        theirs = epoch_milliseconds(dhg_trainer(graph, split), 20)
    times = {"dhg": theirs} | {
        name: epoch_milliseconds(partial(our_fit, name, graph, split), 200)
        for name in ("hgnn-plus", "hgnn-plus:fusion=equal")
    }
    rows = [
        [name, f"{clock:.1f}", f"{cpu:.1f}", f"{theirs[0] / clock:.1f}x", f"{theirs[1] / cpu:.1f}x"]
        for name, (clock, cpu) in times.items()
    ]
    header = ["", "Clock", "CPU", "Faster by the clock", "Faster in CPU time"]
    return Table("Milliseconds per epoch on Cora", header, [list(map(Entry, row)) for row in rows])


def memory() -> Table:
    graph = load_graph("github-musae")
    split = SplitRule.parse("random").draw(graph, seed=0).split
    clock, cpu = epoch_milliseconds(partial(our_fit, "hgnn-plus", graph, split), 20)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9  # Linux counts in KiB
    row = ["hgnn-plus", f"{clock:.0f}", f"{cpu:.0f}", f"{peak:.2f}"]
    header = ["", "Clock (ms per epoch)", "CPU (ms per epoch)", "Peak memory of the process (GB)"]
    return Table("github-musae / random", header, [list(map(Entry, row))])


def attention() -> Table:
    """The baseline computes the two stages one after the other, as a GPU does."""
    rows = []
    for dataset in ("cora", "squirrel-filtered", "photo"):
        graph = load_graph(dataset)
        fit = partial(
            our_fit, "hyper-attention", graph, SplitRule.parse("per-class:20").draw(graph, seed=0).split
        )
        with patch("graphimb.nn.hyper.exchange.has_kernels", return_value=False):
            _, apart = epoch_milliseconds(fit, 6)
        _, fused = epoch_milliseconds(fit, 6)
        rows.append([dataset, f"{apart:.0f}", f"{fused:.0f}", f"{apart / fused:.1f}"])
    header = ["", "Two stages", "One pass", "Times faster"]
    return Table(
        "CPU milliseconds per epoch of hyper-attention", header, [list(map(Entry, row)) for row in rows]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parts = {"dhg": epochs_beside_dhg, "memory": memory, "attention": attention}
    parser.add_argument("part", nargs="?", choices=parts, default="dhg")
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    print(parts[options.part]().markdown())


if __name__ == "__main__":
    main()
