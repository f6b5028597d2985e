"""A graph's edges, an epoch's changes to them, and the part that one layer needs."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from graphimb.data.graph import Graph
from graphimb.errors import NotApplicableError
from graphimb.jit import kernel
from graphimb.nn.ops.sparse import Pattern, SparseMatrix

NOT_IN_GRAPH = -1  # the edge id of a self-loop, and of an edge added for one epoch


@dataclass(frozen=True, eq=False)
class Structure:
    """Who sends messages to whom. Changes lie on top of the graph's own edges, which are never copied.

    Attributes:
        indptr, senders: the graph's edges by receiver, in the order of `edge_index`.
        kept: which of those edges are in use; empty for all.
        added: (2, k) senders and receivers of further one-way edges.
        refusal: why there are no edges to read, as in a hypergraph too large to expand.
    """

    num_nodes: int
    indptr: NDArray[np.int64]
    senders: NDArray[np.int64]
    device: torch.device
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
        return cls(graph.num_nodes, _offsets(graph.degree.numpy()), graph.edge_index[1].numpy(), device)

    def with_edges(self, edges: NDArray[np.int64], new_nodes: int = 0) -> Structure:
        """Add one-way edges, (2, k) senders and receivers, and nodes numbered from `num_nodes` on."""
        return replace(self, num_nodes=self.num_nodes + new_nodes, added=np.hstack([self.added, edges]))

    @cached_property
    def degree(self) -> NDArray[np.int64]:
        """How many messages each node receives, not counting its own."""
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
        """The messages into distinct `receivers`: all, or a sample of at most `fanout` for each."""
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
        return Block(self, nodes, Pattern.of(indptr, columns, len(nodes), self.device), edges)


@dataclass(frozen=True, eq=False)
class Block:
    """One layer's messages: a row for each receiver, a column for each node that it hears from.

    `nodes` names the columns and starts with the receivers. Each row's first entry is its self-loop.
    `edges` gives each entry's column of `edge_index`, or `NOT_IN_GRAPH`.
    """

    structure: Structure
    nodes: NDArray[np.int64]
    pattern: Pattern
    edges: NDArray[np.int64]

    @property
    def num_receivers(self) -> int:
        return self.pattern.num_rows

    @cached_property
    def symmetric(self) -> SparseMatrix:
        """These rows of D^-1/2 (A + I) D^-1/2, with D the degrees of A + I."""
        return self._normalised(self._degree + 1)

    @cached_property
    def symmetric_without_loops(self) -> SparseMatrix:
        """These rows of D^-1/2 A D^-1/2."""
        return self._without_loops(self._normalised(self._degree.clamp(min=1)).values)

    @cached_property
    def mean(self) -> SparseMatrix:
        """The mean over each receiver and its neighbours."""
        return SparseMatrix(self.pattern, (1 / self.pattern.indptr.diff())[self.pattern.rows])

    @cached_property
    def mean_without_loops(self) -> SparseMatrix:
        """The mean over each receiver's neighbours; zero where it has none."""
        return self._without_loops((1 / (self.pattern.indptr.diff() - 1))[self.pattern.rows])

    @property
    def _degree(self) -> Tensor:
        return torch.as_tensor(
            self.structure.degree[self.nodes], dtype=torch.float32, device=self.structure.device
        )

    def _normalised(self, degree: Tensor) -> SparseMatrix:
        scale = degree.rsqrt()
        values = scale.index_select(0, self.pattern.rows) * scale.index_select(0, self.pattern.columns)
        return SparseMatrix(self.pattern, values)

    def _without_loops(self, values: Tensor) -> SparseMatrix:
        return SparseMatrix(self.pattern, values.index_fill_(0, self.pattern.indptr[:-1].long(), 0))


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
    """Fill each receiver's row of `out_indptr`, numbering the senders as they first appear."""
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
