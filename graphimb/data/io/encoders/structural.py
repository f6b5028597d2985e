"""Features for a graph that has none: where each node lies, and how well it is connected."""

import numpy as np
import pandas as pd
import scipy.sparse as sp
from numpy.typing import NDArray

from graphimb.data.graph import Graph
from graphimb.data.io.encoders.scaling import Block
from graphimb.data.io.encoding import Encoding
from graphimb.geometry.adjacency import simple_adjacency

EIGENVECTORS = 64
ROUNDS, STEPS = 4, 3


def structural_features(graph: Graph, identities: NDArray, encoding: Encoding) -> Block:
    """A spectral embedding, and the degrees of each node and of its neighbours. No label is read.

    A hypergraph counts as the graph that joins each node to its hyperedges.

    Args:
        identities: (n,) A hash of each node's id, by which a fitted encoding recognises its nodes.
    """
    count = graph.num_nodes
    if graph.hyperedges is None:
        adjacency = simple_adjacency(graph.edge_index, count)
    else:
        adjacency = sp.block_array([[None, graph.hyperedges.T], [graph.hyperedges, None]], format="csr")
    adjacency = adjacency.astype(np.float32)
    degree = adjacency.sum(axis=1)
    own = np.log1p(degree)
    degrees = np.column_stack([own, adjacency @ own / np.maximum(degree, 1)])[:count]
    mean, deviation = encoding.learn("degrees", lambda: np.stack([degrees.mean(axis=0), degrees.std(axis=0)]))
    # The mean degree is added to each degree. Otherwise tiny components would take all the eigenvectors.
    shrink = sp.diags_array(np.maximum(degree + degree.mean(), 1) ** -0.5)
    operator = shrink @ adjacency @ shrink
    embedding = encoding.learn("embedding", lambda: _embedding(operator, count))
    fitted = encoding.learn("identities", lambda: identities)
    if not np.array_equal(fitted, identities):
        embedding = _extended(embedding, pd.Index(fitted).get_indexer(identities), operator)
    names = [f"eigenvector {number + 1}" for number in range(embedding.shape[1])]
    parts = [embedding, (degrees - mean) / np.maximum(deviation, 1e-3), np.ones(count, np.float32)]
    return Block([*names, "log degree", "log degree of the neighbours", "constant"], np.column_stack(parts))


def _embedding(operator: sp.csr_array, count: int) -> NDArray:
    """Approximately the leading eigenvectors, by subspace iteration, weighted by their eigenvalues."""
    width = min(EIGENVECTORS, max(2, operator.shape[0] // 8))
    basis = np.random.default_rng(0).standard_normal((operator.shape[0], width), np.float32)
    for _ in range(ROUNDS):
        for _ in range(STEPS):
            basis = operator @ basis
        squares, axes = np.linalg.eigh((basis.T @ basis).astype(np.float64))
        basis = basis @ (axes / np.sqrt(np.maximum(squares, 1e-6 * squares.max() + 1e-30))).astype(np.float32)
    return _normalised((operator @ basis)[:count])


def _extended(fitted: NDArray, row_of_node: NDArray, operator: sp.csr_array) -> NDArray:
    """Known nodes keep their rows. Each new node gets the weighted mean of its neighbours' rows."""
    embedding = np.zeros((operator.shape[0], fitted.shape[1]), np.float32)
    known = np.flatnonzero(row_of_node >= 0)
    embedding[known] = fitted[row_of_node[known]]
    new = np.flatnonzero(~embedding.any(axis=1))
    rows = operator[new]
    for _ in range(ROUNDS * STEPS):
        embedding[new] = _normalised(rows @ embedding)
    return embedding[: len(row_of_node)]


def _normalised(rows: NDArray) -> NDArray:
    rows *= np.sqrt(rows.shape[1]) / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-12)
    return rows
