"""GraphSMOTE's edge predictor, without its n x n matrix."""

from dataclasses import replace

import numpy as np
import torch
from numpy.random import Generator
from numpy.typing import NDArray
from torch import Tensor, nn

from graphimb.data.graph import Graph
from graphimb.nn.backbone import glorot
from graphimb.nn.ops.dense import dense_product
from graphimb.nn.subgraph.block import Block, EdgeWeights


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
        """`block`, with E as the weight of each edge of the `synthetic` nodes.

        Those must all be receivers.
        """
        entries = torch.stack([block.pattern.rows, block.pattern.columns]).cpu().numpy().astype(np.int64)
        at_synthetic = np.isin(block.nodes, synthetic)[entries] & (entries[0] != entries[1])
        links = np.flatnonzero(at_synthetic.any(0))
        before = embeddings.new_ones(entries.shape[1]) if block.weights is None else block.weights.entries
        weights = before.clone()
        weights[links] = self(embeddings, entries[:, links])
        once = np.flatnonzero(at_synthetic[0])  # each link once, in the row of its synthetic end
        ends = torch.from_numpy(entries[:, once].ravel()).to(weights.device)
        degree = block.weighted_degree.index_add(
            0, ends, (take(weights, once) - take(before, once)).repeat(2)
        )
        return replace(block, weights=EdgeWeights(weights, degree))


def take(tensor: Tensor, rows: NDArray) -> Tensor:
    """`tensor[rows]`, with a backward pass several times as fast."""
    return tensor.index_select(0, torch.from_numpy(rows).to(tensor.device))
