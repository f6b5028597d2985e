"""Times `graphimb.geometry` next to its baselines, and measures its quality. See docs/geometry.md."""

import argparse
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from typing import Any
from unittest.mock import patch

import networkx as nx
import numpy as np
import torch
from scipy.stats import spearmanr
from sklearn.metrics import label_ranking_average_precision_score, roc_auc_score
from torch import Tensor

from graphimb import geometry
from graphimb.data.dataset import load_graph
from graphimb.data.graph import Graph
from graphimb.geometry.adjacency import simple_adjacency

Row = tuple[float, float | None, str]  # our seconds, the seconds of the baseline, and a note on quality


def timed(function: Callable[..., Any], *arguments: Any) -> tuple[Any, float]:
    """Call a function with an empty cache, and return its result and its wall-clock seconds."""
    with tempfile.TemporaryDirectory() as empty, patch.dict(os.environ, GRAPHIMB_CACHE=empty):
        start = time.perf_counter()
        return function(*arguments), time.perf_counter() - start


def tenth_of_nodes(graph: Graph) -> Tensor:
    labelled = np.random.default_rng(0).permutation(np.flatnonzero(graph.y >= 0))
    return torch.from_numpy(np.sort(labelled[: len(labelled) // 10]))


def totoro(graph: Graph, baseline: bool) -> Row:
    """Time the weights of ReNode against a dense float64 matrix inverse."""
    nodes = tenth_of_nodes(graph)
    labels = graph.y[nodes]

    def ours() -> Tensor:
        return geometry.cosine_weights(geometry.totoro(graph.edge_index, graph.num_nodes, nodes, labels))

    def dense() -> Tensor:
        identity = torch.eye(graph.num_nodes, dtype=torch.float64)
        looped = identity.index_put(tuple(graph.edge_index), identity[0, 0])
        scale = looped.sum(dim=1).rsqrt()
        rows = 0.15 * torch.linalg.inv(identity - 0.85 * scale[:, None] * looped * scale)[nodes]
        member = (labels[:, None] == labels.unique()).double()
        overlap = rows @ (rows.T @ (member / member.sum(dim=0)))
        return geometry.cosine_weights((overlap * (1 - member)).sum(dim=1))

    weights, seconds = timed(ours)
    if not baseline:
        return seconds, None, ""
    expected, their_seconds = timed(dense)
    return seconds, their_seconds, f"largest difference {(weights - expected).abs().max():.0e}"


def curvature(graph: Graph, baseline: bool) -> Row:
    """Time plain curvature against the exact method of GraphRicciCurvature."""
    values, seconds = timed(geometry.ollivier_ricci, graph.edge_index, graph.num_nodes)
    if not baseline:
        return seconds, None, ""
    from GraphRicciCurvature.OllivierRicci import OllivierRicci

    edges = graph.edge_index.T.tolist()
    solver = OllivierRicci(
        nx.Graph(edges), method="OTD", proc=torch.get_num_threads(), nbr_topk=graph.num_nodes
    )
    by_edge, their_seconds = timed(solver.compute_ricci_curvature_edges, list(solver.G.edges))
    expected = np.array([by_edge.get((u, v), by_edge.get((v, u))) for u, v in edges])
    return seconds, their_seconds, f"largest difference {abs(values.numpy() - expected).max():.0e}"


def class_aware(graph: Graph, baseline: bool) -> Row:
    """Time one further split, and measure how well curvature separates edges within a class from others."""
    nodes, labels = tenth_of_nodes(graph), torch.full_like(graph.y, -1)
    labels[nodes] = graph.y[nodes]

    def after_plain() -> tuple[Tensor, Tensor, float]:
        plain, start = geometry.ollivier_ricci(graph.edge_index, graph.num_nodes), time.perf_counter()
        aware = geometry.class_aware_ricci(graph.edge_index, graph.num_nodes, labels)
        return plain, aware, time.perf_counter() - start

    (plain, aware, seconds), _ = timed(after_plain)
    sender, receiver = graph.edge_index
    same, unlabelled = graph.y[sender] == graph.y[receiver], labels[receiver] < 0
    before, after, trained = (
        roc_auc_score(same[kept], values[kept].round(decimals=9))
        for values, kept in ((plain, unlabelled), (aware, unlabelled), (aware, ~unlabelled))
    )
    return seconds, None, f"AUC {after:.2f} (plain {before:.2f}; into training nodes {trained:.2f})"


def embedding(graph: Graph, baseline: bool) -> Row:
    """Time the Poincare embedding against 50 epochs of gensim on both directions of each edge."""
    points, seconds = timed(geometry.poincare_embedding, graph.edge_index, graph.num_nodes)
    if not baseline:
        return seconds, None, embedding_quality(graph, points)
    from gensim.models.poincare import PoincareModel

    model = PoincareModel(graph.edge_index.T.tolist(), size=2, negative=10, burn_in=0)
    _, their_seconds = timed(model.train, 50)
    theirs = torch.zeros_like(points)
    theirs[model.kv.index_to_key] = torch.from_numpy(model.kv.vectors)
    return (
        seconds,
        their_seconds,
        f"{embedding_quality(graph, points)} (gensim: {embedding_quality(graph, theirs)})",
    )


def embedding_quality(graph: Graph, points: Tensor) -> str:
    """Report the rank correlation of norm and degree, and the mean average precision of up to 3,000 nodes."""
    adjacency = simple_adjacency(graph.edge_index, graph.num_nodes)
    degree = adjacency.sum(axis=1)
    nodes = np.random.default_rng(0).permutation(np.flatnonzero(degree))[:3000]
    gaps = torch.cdist(points[nodes], points, compute_mode="donot_use_mm_for_euclid_dist")
    # This gives the same ranking as the hyperbolic distance.
    closeness = -gaps.square() / (1 - points.square().sum(dim=1))
    closeness[np.arange(len(nodes)), nodes] = closeness.min() - 1
    precision = label_ranking_average_precision_score(adjacency[nodes], closeness)
    return f"mAP {precision:.2f}, Spearman {spearmanr(geometry.poincare_norm(points), degree).statistic:.2f}"


def sdrf(graph: Graph, baseline: bool) -> Row:
    return timed(geometry.sdrf, graph.edge_index, graph.num_nodes, 100)[1], None, "100 loops"


PARTS: dict[str, tuple[Callable[[Graph, bool], Row], list[str], list[str]]] = {
    # Each part has a function, the graphs that are run with a baseline, and the graphs that are run without.
    "totoro": (totoro, ["photo"], []),
    "curvature": (curvature, ["cora", "chameleon", "photo"], ["squirrel", "tolokers"]),
    "class-aware": (class_aware, [], ["cora", "citeseer", "pubmed", "photo", "chameleon", "actor"]),
    "embedding": (embedding, ["cora"], ["photo", "squirrel"]),
    "sdrf": (sdrf, [], ["squirrel"]),
}


def table(parts: list[str], datasets: list[str] | None, baselines: bool) -> Iterator[str]:
    yield "| Part | Graph | Seconds | Baseline | Times faster | Quality |\n|---|---|---|---|---|---|"
    for name in dir(geometry):
        getattr(geometry, name)  # Import now, so that the kernels are not stored in a temporary cache.
    for part in parts:
        measure, compared, alone = PARTS[part]
        measure(load_graph("hnm:levels=4"), False)  # This call compiles the kernels.
        for name in datasets or compared + alone:
            ours, theirs, quality = measure(load_graph(name), baselines and name in compared)
            comparison = f"{theirs:.1f} | {theirs / ours:.0f}" if theirs else "|"
            yield f"| {part} | {name} | {ours:.2f} | {comparison} | {quality} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--part", action="append", choices=PARTS, help="a part to run; may be repeated (default: all)"
    )
    parser.add_argument(
        "--dataset", action="append", help="a graph to use instead of the default graphs; may be repeated"
    )
    parser.add_argument("--no-baselines", action="store_true", help="skip the slow comparisons")
    parser.add_argument("--threads", type=int, default=1, help="threads for graphimb and for the baselines")
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    for line in table(options.part or list(PARTS), options.dataset, not options.no_baselines):
        print(line, flush=True)


if __name__ == "__main__":
    main()
