"""PPRGo: Bojchevski et al., "Scaling Graph Neural Networks with Approximate PageRank", 2020."""

from dataclasses import replace
from typing import Any

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import embedding_bag

from graphimb.data.graph import Graph
from graphimb.geometry import push_pagerank
from graphimb.nn.backbone import Outputs
from graphimb.nn.models.appnp import APPNP
from graphimb.nn.ops.sparse import SparseMatrix
from graphimb.nn.scope import Scope
from graphimb.nn.stack import StackSettings
from graphimb.settings import Range, setting

CHUNK_VALUES = 2**22  # in the widest layer, for one chunk of nodes
SWEEP_FROM_SHARE = 0.25  # of all edges; above it, extracting a receptive field costs more than it saves


class PPRGo(APPNP):
    """Training: z_s = sum_x Q[s, x] MLP(x_x), with Q the (rows, n) sparse rows of `push_pagerank`.

    Validation and prediction both take `steps` of APPNP's iteration, because pushing from millions of nodes
    would take hours. A few nodes read their own neighbourhood alone, and many take one sweep of the graph.
    """

    follows_edits = False  # Q is pushed once

    class Settings(StackSettings):
        steps: int = setting(2, "Number of propagation steps in validation and prediction", ge=1, le=1000)
        restart: float = setting(
            0.15, "Restart probability of PageRank", search=Range(0.05, 0.5, log=True), ge=0.01, le=1
        )
        epsilon: float = setting(
            1e-4, "Pushing stops when the residual per edge is below this value", ge=1e-8, le=1
        )
        top_k: int = setting(
            0, "Number of entries kept in each PageRank row; 0 keeps all", search=[0, 32, 128], ge=0
        )

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        self.graph = graph
        self.chunk_rows = max(1, CHUNK_VALUES // max(settings.width, min(graph.num_features, 1024)))
        self._pushed: tuple[NDArray[np.int64], sp.csr_array] | None = None
        self._gathered: tuple[Scope, SparseMatrix, Scope] | None = None

    @classmethod
    def rewrite(cls, graph: Graph, settings: Any) -> Graph:
        """Pushing ignores edge weights, so prediction must ignore them too."""
        return graph if graph.weighted_adjacency is None else replace(graph, weighted_adjacency=None)

    def pushed_rows(self, nodes: NDArray[np.int64]) -> sp.csr_array:
        """Q, of shape (len(nodes), n). The last one is kept, so ReNode and every epoch share it."""
        if self._pushed is None or not np.array_equal(self._pushed[0], nodes):
            graph, settings = self.graph, self.settings
            options = settings.restart, settings.epsilon, settings.top_k or None
            self._pushed = (
                nodes,
                push_pagerank(graph.edge_index, graph.num_nodes, torch.from_numpy(nodes), *options),
            )
        return self._pushed[1]

    def forward_with_hidden(self, scope: Scope) -> Outputs:
        if self.training:
            weights, support = self._gather(scope)
            logits = weights @ self.from_inputs(support, len(self.layers)).logits
        elif torch.is_grad_enabled() or self._is_local(scope):
            logits = super().forward_with_hidden(scope).logits
        else:
            logits = self._sweep(scope)[scope.row_ids]
        return Outputs(logits, lambda: self.from_inputs(scope, len(self.layers)).hidden())

    def _gather(self, scope: Scope) -> tuple[SparseMatrix, Scope]:
        """Q without its empty columns, and a request for the nodes of the remaining columns."""
        if self._gathered is None or self._gathered[0] is not scope:
            rows = self.pushed_rows(scope.rows)
            nodes, columns = np.unique(rows.indices, return_inverse=True)
            compact = sp.csr_array((rows.data, columns, rows.indptr), shape=(len(scope.rows), len(nodes)))
            support = Scope(scope.structure, scope.features, nodes.astype(np.int64))
            self._gathered = scope, SparseMatrix.from_scipy(compact, scope.structure.device), support
        return self._gathered[1:]

    def _is_local(self, scope: Scope) -> bool:
        degree = scope.structure.degree
        most = max(SWEEP_FROM_SHARE * len(scope.structure.senders), self.chunk_rows)
        return all(degree[scope.nodes(hops)].sum() <= most for hops in range(self.settings.steps))

    def _sweep(self, scope: Scope) -> Tensor:
        """Every node's logits. It reads the graph's edges in place, and holds a few (n, classes) arrays."""
        structure = scope.structure
        senders, indptr, degree = (
            torch.from_numpy(part).to(structure.device)
            for part in (structure.senders, structure.indptr, structure.degree)
        )
        logits = own = self.from_inputs(scope.whole, len(self.layers)).logits
        scale = (degree + 1).to(own.dtype).rsqrt().unsqueeze(1)
        for _ in range(self.settings.steps):
            logits = logits * scale
            logits += embedding_bag(senders, logits, indptr, mode="sum", include_last_offset=True)
            logits.mul_(scale).lerp_(own, self.settings.restart)
        return logits

    def from_inputs(self, scope: Scope, layers: int) -> Outputs:
        """Outside training, the logits are computed for one chunk of nodes at a time, to save memory."""
        at_once = super().from_inputs
        if self.training or len(scope.rows) <= self.chunk_rows or layers < len(self.layers):
            return at_once(scope, layers)
        logits = next(self.parameters()).new_empty(len(scope.rows), self.graph.num_classes)
        for start in range(0, len(logits), self.chunk_rows):
            chunk = slice(start, start + self.chunk_rows)
            logits[chunk] = at_once(Scope(scope.structure, scope.features, scope.rows[chunk]), layers).logits
        return Outputs(logits, lambda: at_once(scope, layers).hidden())
