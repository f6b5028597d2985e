"""Times the approximate search for neighbours, and measures its recall: `python -m speed.neighbours`."""

import argparse
import time

import torch
from torch import Tensor
from torch.nn.functional import normalize

from benchmark.boards.tables import Entry, Table
from graphimb.data.dataset import load_graph
from graphimb.geometry.neighbours import nearest_neighbours
from graphimb.methods.multiplex.symmetric import Symmetric

K = 15
SAMPLE = 1000
DATASETS = ["pubmed", "multiplex:nodes=27000", "multiplex:nodes=100000"]


def learner_input(dataset: str) -> Tensor:
    """What InfoMGF's fused learner searches at the start: the features, and two hops on each view."""
    graph = load_graph(dataset)
    parts = [x := normalize(graph.x)]
    for edges in list(graph.views.values()) or [graph.edge_index]:
        view = Symmetric.of_edges(edges, graph.num_nodes).normalised()
        parts.append(normalize(view @ (view @ x)))
    return normalize(torch.cat(parts, 1).relu())


def measure(dataset: str) -> list[str]:
    """The exact search runs on a sample of the rows, and its time is scaled to all rows."""
    points = learner_input(dataset)
    rows = torch.randperm(len(points), generator=torch.Generator().manual_seed(0))[:SAMPLE]
    started = time.process_time()
    last = torch.cat([(points[each] @ points.T).topk(K + 1).values[:, -1:] for each in rows.split(100)])
    between = time.process_time()
    found = nearest_neighbours(points, K + 1, "cosine", exact=False)
    exact, approximate = (between - started) * len(points) / len(rows), time.process_time() - between
    recall = (found.values[rows, 1:] >= last - 1e-6).float().mean()  # a tie with the last neighbour counts
    return [dataset, *map(str, points.shape), f"{exact:.1f}", f"{approximate:.1f}", f"{recall:.3f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dataset", nargs="*", default=DATASETS)
    torch.set_num_threads(1)
    rows = [list(map(Entry, measure(dataset))) for dataset in parser.parse_args().dataset]
    header = ["Data set", "Nodes", "Columns", "Exact", "Approximate", "Recall"]
    print(Table(f"CPU seconds to find {K} neighbours of every node", header, rows).markdown())


if __name__ == "__main__":
    main()
