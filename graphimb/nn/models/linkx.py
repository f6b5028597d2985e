"""LINKX: Lim et al., "Large Scale Learning on Non-Homophilous Graphs", 2021."""

from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import torch
from torch import Tensor, nn

from graphimb.data.graph import Graph
from graphimb.nn.backbone import DeepBackbone, Outputs, SharedSettings, zeros
from graphimb.nn.mlp import Affine
from graphimb.nn.ops.dropout import dropout
from graphimb.nn.ops.sparse import Pattern, SparseMatrix
from graphimb.nn.scope import Scope
from graphimb.nn.subgraph.block import Block
from graphimb.settings import setting

_ADJACENCY_ROWS: WeakKeyDictionary[Block, SparseMatrix] = WeakKeyDictionary()


def adjacency(block: Block) -> SparseMatrix:
    """The block's rows of A, without self-loops."""
    return SparseMatrix(block.pattern, block.mean_without_loops.values.sign())


class NeighbourTable(nn.Module):
    """A T, for a trainable (nodes, width) table T. A node that a remedy adds has a row of zeros."""

    def __init__(self, nodes: int, width: int, bound: float) -> None:
        super().__init__()
        self.table = nn.Parameter(torch.empty(nodes, width).uniform_(-bound, bound))

    def forward(self, block: Block) -> Tensor:
        if block not in _ADJACENCY_ROWS:  # with node ids as columns, so that the table is never gathered
            local, known = adjacency(block).to_scipy(), len(self.table)
            ids = block.nodes[local.indices]
            pattern = Pattern.of(local.indptr, np.minimum(ids, known - 1), known, self.table.device)
            values = torch.from_numpy(local.data * (ids < known)).to(self.table.device)
            _ADJACENCY_ROWS[block] = SparseMatrix(pattern, values)
        return _ADJACENCY_ROWS[block] @ self.table


class LINKX(DeepBackbone):
    """MLP(ReLU(W [a || x] + a + x)), where a = A T + b and x = X W_x + b_x are (rows, width).

    The MLP has `layers` linear maps, with ReLU, batch norm and dropout between them.
    """

    class Settings(SharedSettings):
        batch_norm: bool = setting(True, "Use batch normalisation in the final MLP", search=[False, True])

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        width, depth = settings.width, settings.layers - 1
        self.links = NeighbourTable(graph.num_nodes, width, bound=graph.num_nodes**-0.5)
        self.links_bias = zeros(width)
        self.own = Affine(graph.num_features, width)
        self.mix = Affine(2 * width, width)
        self.hidden = nn.ModuleList(Affine(width, width) for _ in range(depth))
        self.norms = nn.ModuleList(
            nn.BatchNorm1d(width) if settings.batch_norm else nn.Identity() for _ in range(depth)
        )
        self.output = Affine(width, graph.num_classes)

    def forward_with_hidden(self, scope: Scope) -> Outputs:
        if self.training and self.settings.batch_norm and self.hidden:  # its statistics are over all nodes
            return self._outputs(scope.whole).take(scope.row_ids)
        return self._outputs(scope)

    def _outputs(self, scope: Scope) -> Outputs:
        links, own = self.links(*scope.blocks(1)) + self.links_bias, self.own(self.inputs(scope, 0))
        x = (self.mix(torch.cat([links, own], dim=1)) + links + own).relu()
        for layer, norm in zip(self.hidden, self.norms, strict=True):
            x = dropout(norm(layer(x).relu()), self.settings.dropout if self.training else 0)
        return Outputs.of(self.output(x), x)
