"""The two PyG training loops that are the baselines for speed."""

import statistics
import time
import warnings
from functools import partial

import torch
from torch.nn.functional import cross_entropy, dropout
from torch_geometric.nn import GATConv, GCNConv, SAGEConv
from torch_geometric.utils import to_torch_csr_tensor

from graphimb.data.dataset import load_graph
from graphimb.data.splits.draw import SplitRule

WIDTH = 256
WARM_UP = 3


def epoch_seconds(
    dataset: str, backbone: str = "gcn", best: bool = False, split: str = "per-class:20", epochs: int = 15
) -> float:
    """Return the median time of one training step and one validation pass, for a model with two layers.

    Plain PyG is the loop that papers usually publish. It has dense features, `edge_index`, a cached GCN
    normalisation and Adam. With `best`, the loop uses fused Adam, a CSR adjacency matrix (except for GAT),
    and CSR features if their density is below 5% (except for SAGE).
    """
    graph = load_graph(dataset)
    nodes = SplitRule.parse(split).draw(graph, seed=0).split
    x, edges = graph.x, graph.edge_index
    with warnings.catch_warnings(action="ignore"):
        if best and backbone != "gat":
            edges = to_torch_csr_tensor(edges, size=graph.num_nodes)
        if best and backbone != "sage" and x.count_nonzero() < 0.05 * x.numel():
            x = x.to_sparse_csr()
    conv = {"gcn": partial(GCNConv, cached=True), "gat": GATConv, "sage": SAGEConv}[backbone]
    first = conv(x.shape[1], WIDTH // 8, heads=8) if backbone == "gat" else conv(x.shape[1], WIDTH)
    second = conv(WIDTH, graph.num_classes)
    parameters = [*first.parameters(), *second.parameters()]
    optimizer = torch.optim.Adam(parameters, 0.01, weight_decay=5e-4, fused=best or None)

    def logits(training: bool) -> torch.Tensor:
        return second(dropout(first(x, edges).relu(), 0.5, training), edges)

    times = []
    for _ in range(WARM_UP + epochs):
        started = time.perf_counter()
        optimizer.zero_grad()
        cross_entropy(logits(True)[nodes.train], graph.y[nodes.train]).backward()
        optimizer.step()
        with torch.no_grad():
            float((logits(False)[nodes.val].argmax(1) == graph.y[nodes.val]).float().mean())
        times.append(time.perf_counter() - started)
    return statistics.median(times[WARM_UP:])
