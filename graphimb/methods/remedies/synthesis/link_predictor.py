"""GraphSMOTE's edge predictor, without its n x n matrix."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch
from numpy.random import Generator
from numpy.typing import NDArray
from torch import Tensor, nn

from graphimb.data.graph import Graph
from graphimb.nn.backbone import glorot
from graphimb.nn.ops.dense import dense_product
from graphimb.nn.ops.sparse import SparseMatrix
from graphimb.nn.subgraph.structure import Block


class LinkPredictor(nn.Module):
    """E_ij = sigmoid(<W h_i, W h_j>), trained on sum_ij c_ij (E_ij - A_ij)^2.

    c is 1 on edges, and the number of edges over that of non-edges elsewhere.
    """

    def __init__(self, graph: Graph, width: int) -> None:
        super().__init__()
        self.weight = glorot(width, width)
        self._num_nodes, self._edges = graph.num_nodes, graph.edge_index.numpy()
        self._keys = self._edges[0] * graph.num_nodes + self._edges[1]  # sorted, as the edges are

    def forward(self, embeddings: Tensor, pairs: NDArray) -> Tensor:
        """E for (2, k) rows of `embeddings`."""
        rows, ends = np.unique(pairs, return_inverse=True)
        projected = dense_product(take(embeddings, rows), self.weight)
        return torch.linalg.vecdot(*(take(projected, end) for end in ends.reshape(pairs.shape))).sigmoid()

    def draw_pairs(self, count: int, rng: Generator) -> NDArray[np.int64]:
        """`count` random edges and then as many random pairs of nodes; nothing if the graph has no edges."""
        if not len(self._keys):
            return self._edges
        edges = self._edges[:, rng.integers(len(self._keys), size=count)]
        return np.hstack([edges, rng.integers(self._num_nodes, size=(2, count))])

    def loss(self, predicted: Tensor, pairs: NDArray) -> Tensor:
        """An unbiased estimate of the sum, from E on the result of `draw_pairs`."""
        count, num_edges = len(predicted) // 2, len(self._keys)
        keys = pairs[0, count:] * self._num_nodes + pairs[1, count:]
        apart = np.flatnonzero(
            np.searchsorted(self._keys, keys) == np.searchsorted(self._keys, keys, "right")
        )
        missed, invented = (
            (1 - predicted[:count]).square().sum(),
            take(predicted[count:], apart).square().sum(),
        )
        return num_edges / max(count, 1) * (missed + invented / (1 - num_edges / self._num_nodes**2))

    def weighted(self, block: Block, embeddings: Tensor, synthetic: NDArray) -> Block:
        """`block`, in which each edge of the `synthetic` nodes weighs its E. They must all be receivers."""
        entries = torch.stack([block.pattern.rows, block.pattern.columns]).cpu().numpy().astype(np.int64)
        at_synthetic = np.isin(block.nodes, synthetic)[entries] & (entries[0] != entries[1])
        links = np.flatnonzero(at_synthetic.any(0))
        weights = embeddings.new_ones(entries.shape[1])
        weights[links] = self(embeddings, entries[:, links])
        once = np.flatnonzero(at_synthetic[0])  # each link, as its synthetic end hears it
        ends = torch.from_numpy(entries[:, once].ravel()).to(weights.device)
        degree = weights.new_tensor(block.structure.degree[block.nodes])
        degree = degree.index_add(0, ends, (take(weights, once) - 1).repeat(2))
        return _WeightedBlock(block.structure, block.nodes, block.pattern, block.edges, weights, degree)


@dataclass(frozen=True, eq=False)
class _WeightedBlock(Block):
    """The operators of GCN and SAGE under a weight for each entry, and each node's weighted degree."""

    weights: Tensor
    degree: Tensor

    @cached_property
    def symmetric(self) -> SparseMatrix:
        return SparseMatrix(self.pattern, self.weights * self._normalised(self.degree + 1).values)

    @cached_property
    def mean_without_loops(self) -> SparseMatrix:
        weights, rows = self._without_loops(self.weights.clone()).values, self.pattern.rows
        totals = weights.new_zeros(self.num_receivers).index_add(0, rows, weights)
        return SparseMatrix(self.pattern, weights / totals.clamp(min=1e-6).index_select(0, rows))


def take(tensor: Tensor, rows: NDArray) -> Tensor:
    """`tensor[rows]`, with a backward pass several times as fast."""
    return tensor.index_select(0, torch.from_numpy(rows).to(tensor.device))
