"""What PASTEL computes before training: the nodes' positions, and the pairs of nodes that it may link."""

from typing import Any

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import NDArray

from graphimb.cache import cached_array
from graphimb.data.graph import FeatureMatrix, Graph
from graphimb.geometry.adjacency import simple_adjacency
from graphimb.geometry.neighbours import nearest_neighbours
from graphimb.geometry.pagerank import RESTART, diffuse

FARTHEST = 6  # hops; a longer distance, or none, counts as this
LABELS_AT_ONCE = 256
PAIRS_AT_ONCE = 2**15
RANKED_PAIRS = 2**16


def class_distances(graph: Graph) -> NDArray[np.float32]:
    """The (n, classes) mean number of hops from each node to the labels of each class."""
    adjacency, labelled = simple_adjacency(graph.edge_index, graph.num_nodes), graph.labelled.numpy()
    steps, shares = adjacency.astype(np.float32), _label_shares(graph)
    distances = np.zeros(shares.shape, np.float32)
    for nodes in np.array_split(labelled, 1 + len(labelled) // LABELS_AT_ONCE):
        reached = np.arange(graph.num_nodes)[:, None] == nodes
        for _ in range(FARTHEST):  # a distance is the number of rounds in which the node is not yet reached
            distances += ~reached @ shares[nodes]
            reached |= steps @ reached > 0
    return distances


def positions(graph: Graph) -> NDArray[np.float32]:
    """How much nearer than its mean distance each node is to each class, rounded so that ties are exact."""
    distances = class_distances(graph)[:, graph.class_counts.numpy() > 0]
    return (distances.mean(1, keepdims=True) - distances).round(4)


def candidate_pairs(graph: Graph, tables: list[FeatureMatrix], count: int) -> sp.csr_array:
    """An (n, n) mask of the edges, and of each node's `count` nearest nodes by cosine in each table."""
    pairs, n = simple_adjacency(graph.edge_index, graph.num_nodes), graph.num_nodes
    for table in tables:
        ids = _nearest(table, count)
        entries = np.ones(ids.size, bool), (np.arange(n).repeat(ids.shape[1]), ids.ravel())
        pairs = pairs + sp.csr_array(entries, shape=(n, n))
    return pairs


def pair_products(table: FeatureMatrix, first: NDArray, second: NDArray) -> FeatureMatrix:
    """The row x_u * x_v of each pair. It is sparse if the table is."""
    chunks = np.array_split(np.stack([first, second]), 1 + len(first) // PAIRS_AT_ONCE, axis=1)
    stack: Any = np.vstack if isinstance(table, np.ndarray) else sp.vstack
    return stack([table[u] * table[v] for u, v in chunks])


def conflict_weights(graph: Graph, first: NDArray, second: NDArray) -> NDArray[np.float32]:
    """1 - cos(pi q) for each pair, where q is the share of all pairs whose group PageRanks are less alike.

    On a large graph, q is estimated from a fixed sample of pairs.
    """
    n = graph.num_nodes
    ranks = diffuse(simple_adjacency(graph.edge_index, n), _label_shares(graph), RESTART).clip(min=0)
    drawn = np.random.default_rng(0).choice(n * n, min(n * n, RANKED_PAIRS), replace=False)
    known, own = (
        np.einsum("ij,ij->i", ranks[u], ranks[v]).astype(np.float32)
        for u, v in (np.divmod(drawn, n), (first, second))
    )
    return (1 - np.cos(np.pi * np.searchsorted(np.sort(known), own) / len(known))).astype(np.float32)


def _label_shares(graph: Graph) -> NDArray[np.float64]:
    """(n, classes), with 1 / n_c at each of the n_c labels of class c."""
    one_hot = graph.y[:, None] == torch.arange(graph.num_classes)
    return (one_hot.double() / graph.class_counts.clamp(min=1)).numpy()


def _nearest(table: FeatureMatrix, count: int) -> NDArray[np.int32]:
    parts = (table,) if isinstance(table, np.ndarray) else (table.indptr, table.indices, table.data)
    return cached_array(
        "pastel-nearest",
        (*parts, count),
        lambda: nearest_neighbours(table, count, "cosine").ids.int().numpy(),
    )
