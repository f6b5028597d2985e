"""GCN layers on a graph whose edges have weights."""

from weakref import WeakKeyDictionary

import numpy as np
import scipy.sparse as sp
import torch
from torch import Tensor

from graphimb.nn.messages import MessageLayer
from graphimb.nn.ops.sparse import SparseMatrix
from graphimb.nn.subgraph.features import Input
from graphimb.nn.subgraph.structure import NOT_IN_GRAPH, Block


class EdgeWeights:
    """The weights in `adjacency` of the columns of `edge_index`. A remedy's new edges have their mean."""

    def __init__(self, adjacency: sp.csr_array, edge_index: Tensor) -> None:
        self.mean = adjacency.data.mean() if adjacency.nnz else np.float32(1)
        self.receivers, senders = edge_index.numpy()
        own = adjacency[self.receivers, senders] if len(senders) else np.empty(0)
        self.weights = np.where(own > 0, own, self.mean)
        self._operators: WeakKeyDictionary[Block, SparseMatrix] = WeakKeyDictionary()

    def operator(self, block: Block) -> SparseMatrix:
        """The block's rows of D^-1/2 (A + I) D^-1/2, with D the row sums of A + I."""
        if block not in self._operators:
            self._operators[block] = self._normalised(block)
        return self._operators[block]

    def _normalised(self, block: Block) -> SparseMatrix:
        structure, pattern = block.structure, block.pattern
        in_use = self.weights * structure.kept if len(structure.kept) else self.weights
        own = np.bincount(self.receivers, in_use, structure.num_nodes)
        added = self.mean * np.bincount(structure.added[1], minlength=structure.num_nodes)
        entries = np.full(len(block.edges), self.mean)
        in_graph = block.edges != NOT_IN_GRAPH
        entries[in_graph] = self.weights[block.edges[in_graph]]
        scale, values = (
            torch.as_tensor(each, dtype=torch.float32, device=structure.device)
            for each in ((1 + own + added)[block.nodes] ** -0.5, entries)
        )
        values[pattern.indptr[:-1]] = 1  # the self-loops
        return SparseMatrix(pattern, values * scale[pattern.rows] * scale[pattern.columns])


class WeightedLayer(MessageLayer):
    """D^-1/2 (A + I) D^-1/2 X W + b, from (senders, inputs) to (receivers, outputs)."""

    def __init__(self, inputs: int, outputs: int, edge_weights: EdgeWeights) -> None:
        super().__init__(inputs, outputs)
        self.edge_weights = edge_weights

    def forward(self, x: Input, block: Block) -> Tensor:
        return self.propagate(x, block, self.edge_weights.operator(block))
