"""A graph's edges, with the changes that remedies make to them for one epoch."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
import torch
from numpy.typing import NDArray

from graphimb.data.graph import Graph
from graphimb.errors import NotApplicableError
from graphimb.jit import kernel
from graphimb.nn.ops.sparse import Pattern
from graphimb.nn.subgraph.block import NOT_IN_GRAPH, Block, EdgeWeights


@dataclass(frozen=True, eq=False)
class Structure:
    """The edges that carry messages. Changes are stored beside the graph's edges, which are never copied.

    Attributes:
        indptr, senders: the graph's edges, grouped by receiver, in the order of `edge_index`.
        weights: the weights of those edges, or None. An added edge has their mean.
        kept: a mask of those edges that are in use. It is empty if all are.
        added: (2, k) senders and receivers of further edges, each in one direction.
        refusal: why there are no edges to read, as in a hypergraph that is too large to expand.
    """

    num_nodes: int
    indptr: NDArray[np.int64]
    senders: NDArray[np.int64]
    device: torch.device
    weights: NDArray[np.float32] | None = None
    kept: NDArray[np.bool_] = field(default_factory=lambda: np.empty(0, np.bool_))
    added: NDArray[np.int64] = field(default_factory=lambda: np.empty((2, 0), np.int64))
    refusal: str | None = None

    @classmethod
    def of(cls, graph: Graph, device: torch.device) -> Structure:
        if graph.why_no_edges:
            return cls(
                graph.num_nodes,
                _offsets(np.empty(0)),
                np.empty(0, np.int64),
                device,
                refusal=graph.why_no_edges,
            )
        weights = None if graph.edge_weight is None else graph.edge_weight.numpy()
        return cls(
            graph.num_nodes, _offsets(graph.degree.numpy()), graph.edge_index[1].numpy(), device, weights
        )

    def with_edges(self, edges: NDArray[np.int64], new_nodes: int = 0) -> Structure:
        """Add (2, k) edges from senders to receivers, and `new_nodes` nodes with ids from `num_nodes` on."""
        return replace(self, num_nodes=self.num_nodes + new_nodes, added=np.hstack([self.added, edges]))

    @cached_property
    def degree(self) -> NDArray[np.int64]:
        """The number of messages that each node receives from other nodes."""
        if self.refusal:
            raise NotApplicableError(self.refusal)
        own = np.diff(_offsets(self.kept)[self.indptr] if len(self.kept) else self.indptr)
        degree = np.bincount(self.added[1], minlength=self.num_nodes)
        degree[: len(own)] += own
        return degree

    @cached_property
    def _added_by_receiver(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        senders, receivers = self.added
        return _offsets(np.bincount(receivers)), senders[np.argsort(receivers, kind="stable")]

    def block(self, receivers: NDArray[np.int64], fanout: int = 0) -> Block:
        """The messages into distinct `receivers`. With a `fanout`, each gets at most that many, at random."""
        counts = np.minimum(self.degree[receivers], fanout or self.num_nodes + self.added.shape[1])
        indptr = _offsets(counts + 1)
        seed = int(torch.randint(2**31, ())) if fanout else -1
        columns, edges, nodes = _gather(
            self.indptr,
            self.senders,
            self.kept,
            *self._added_by_receiver,
            self.degree,
            receivers,
            indptr,
            seed,
        )
        pattern = Pattern.of(indptr, columns, len(nodes), self.device)
        return Block(nodes, pattern, edges, self.degree[nodes], self._weights_of(nodes, edges, indptr))

    def _weights_of(self, nodes: NDArray, edges: NDArray, indptr: NDArray) -> EdgeWeights | None:
        if self.weights is None:
            return None
        mean, degree = self._mean_weight_and_degree
        entries = np.where(edges == NOT_IN_GRAPH, mean, self.weights[edges])
        entries[indptr[:-1]] = 1
        parts = (
            torch.as_tensor(part, dtype=torch.float32, device=self.device)
            for part in (entries, degree[nodes])
        )
        return EdgeWeights(*parts)

    @cached_property
    def _mean_weight_and_degree(self) -> tuple[np.float32, NDArray[np.float64]]:
        assert self.weights is not None
        mean, in_use = self.weights.mean(), self.weights * self.kept if len(self.kept) else self.weights
        receivers = np.arange(len(self.indptr) - 1).repeat(np.diff(self.indptr))
        added = mean * np.bincount(self.added[1], minlength=self.num_nodes)
        return mean, np.bincount(receivers, in_use, self.num_nodes) + added


def _offsets(counts: NDArray) -> NDArray[np.int64]:
    return np.concatenate([[0], np.cumsum(counts, dtype=np.int64)])


@kernel("(i8[::1], i8[::1], b1[::1], i8[::1], i8[::1], i8[::1], i8[::1], i8[::1], i8)")
def _gather(
    indptr: NDArray,
    senders: NDArray,
    kept: NDArray,
    added_indptr: NDArray,
    added_senders: NDArray,
    degree: NDArray,
    receivers: NDArray,
    out_indptr: NDArray,
    seed: int,
) -> tuple[NDArray, NDArray, NDArray]:
    """Fill each receiver's row. The senders get column numbers in the order in which they first appear."""
    if seed >= 0:
        np.random.seed(seed)  # noqa: NPY002 (Numba's own state, not NumPy's)
    columns = np.empty(out_indptr[-1], np.int32)
    edges = np.empty(out_indptr[-1], np.int64)
    nodes = np.empty(min(len(degree), out_indptr[-1]), np.int64)
    column_after = np.zeros(len(degree), np.int32)  # 0 for nodes not yet seen
    found = len(receivers)
    for row, node in enumerate(receivers):
        nodes[row], column_after[node] = node, row + 1
    for row, node in enumerate(receivers):
        at, unseen = out_indptr[row] + 1, degree[node]
        columns[at - 1], edges[at - 1] = row, NOT_IN_GRAPH
        for own, starts, ids in ((True, indptr, senders), (False, added_indptr, added_senders)):
            if node + 1 >= len(starts):
                continue
            for edge in range(starts[node], starts[node + 1]):
                if own and len(kept) and not kept[edge]:
                    continue
                room = out_indptr[row + 1] - at
                chosen = room == unseen or np.random.random() * unseen < room  # noqa: NPY002
                unseen -= 1
                if chosen:
                    sender = ids[edge]
                    if not column_after[sender]:
                        nodes[found] = sender
                        found += 1
                        column_after[sender] = found
                    columns[at], edges[at] = column_after[sender] - 1, edge if own else NOT_IN_GRAPH
                    at += 1
    return columns, edges, nodes[:found]
