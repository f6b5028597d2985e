"""The messages that one layer needs, and the usual ways to normalise them."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from graphimb.nn.ops.sparse import Pattern, SparseMatrix

NOT_IN_GRAPH = -1  # the edge id of a self-loop, and of an edge that was added for one epoch


class EdgeWeights(NamedTuple):
    """The weight of each entry of a block (1 for a self-loop), and the weighted degree of each node."""

    entries: Tensor
    degree: Tensor


@dataclass(frozen=True, eq=False)
class Block:
    """The messages of one layer, as a matrix with a row for each receiver and a column for each sender.

    Each operator below is a (receivers, senders) sparse matrix. Multiply it by a (senders, k) tensor with
    `@`. A is the adjacency matrix, with the edge weights if there are any.

    Attributes:
        nodes: the node id of each column. The receivers come first, in the order of the rows.
        pattern: the positions of the entries. The first entry of each row is the receiver's self-loop.
        edges: for each entry, its column in the graph's `edge_index`, or `NOT_IN_GRAPH`.
        degree: the number of neighbours that each of `nodes` has in the whole graph.
        weights: the edge weights, or None if all are 1. They may require a gradient.
    """

    nodes: NDArray[np.int64]
    pattern: Pattern
    edges: NDArray[np.int64]
    degree: NDArray[np.int64]
    weights: EdgeWeights | None = None

    @property
    def num_receivers(self) -> int:
        """The number of rows."""
        return self.pattern.num_rows

    @property
    def unweighted(self) -> Block:
        """The same messages, with all edge weights equal to 1."""
        return self if self.weights is None else replace(self, weights=None)

    @cached_property
    def symmetric(self) -> SparseMatrix:
        """The receivers' rows of D^-1/2 (A + I) D^-1/2, where D holds the row sums of A + I."""
        return SparseMatrix(self.pattern, self._normalised(self.weighted_degree + 1))

    @cached_property
    def symmetric_without_loops(self) -> SparseMatrix:
        """The receivers' rows of D^-1/2 A D^-1/2, where D holds the row sums of A."""
        degree = self.weighted_degree
        return SparseMatrix(self.pattern, self._without_loops(self._normalised(degree.where(degree > 0, 1))))

    @cached_property
    def mean(self) -> SparseMatrix:
        """The mean over each receiver and its neighbours."""
        if self.weights is not None:
            return self._rows_scaled_to_one(self.weights.entries)
        return SparseMatrix(self.pattern, (1 / self.pattern.indptr.diff())[self.pattern.rows])

    @cached_property
    def mean_without_loops(self) -> SparseMatrix:
        """The mean over each receiver's neighbours. It is zero for a receiver without neighbours."""
        if self.weights is not None:
            return self._rows_scaled_to_one(self._without_loops(self.weights.entries.clone()))
        values = (1 / (self.pattern.indptr.diff() - 1))[self.pattern.rows]
        return SparseMatrix(self.pattern, self._without_loops(values))

    @property
    def weighted_degree(self) -> Tensor:
        """The total weight of the edges that each of `nodes` has in the whole graph."""
        if self.weights is not None:
            return self.weights.degree
        return torch.as_tensor(self.degree, dtype=torch.float32, device=self.pattern.columns.device)

    def _normalised(self, degree: Tensor) -> Tensor:
        scale = degree.rsqrt()
        values = scale.index_select(0, self.pattern.rows) * scale.index_select(0, self.pattern.columns)
        return values if self.weights is None else self.weights.entries * values

    def _without_loops(self, values: Tensor) -> Tensor:
        return values.index_fill_(0, self.pattern.indptr[:-1].long(), 0)

    def _rows_scaled_to_one(self, values: Tensor) -> SparseMatrix:
        rows = self.pattern.rows
        totals = values.new_zeros(self.num_receivers).index_add(0, rows, values)
        return SparseMatrix(self.pattern, values / totals.clamp(min=1e-6).index_select(0, rows))
