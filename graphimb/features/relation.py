"""Sums, means and diffusion over a node's neighbours, in graphs and in hypergraphs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TypeAlias

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import NDArray
from torch import Tensor

from graphimb.jit import kernel
from graphimb.nn.ops.sparse import SparseMatrix

Matrix: TypeAlias = NDArray[np.float32]
Operator: TypeAlias = Callable[[Matrix], Matrix]


class Relation(ABC):
    """A symmetric weighted adjacency matrix A with an empty diagonal, which need not be stored as such."""

    degree: Matrix  # the (n,) row sums of A
    size: int  # the number of stored entries that one product reads

    @abstractmethod
    def operator(self, left: Matrix, right: Matrix, loops: float = 0) -> Operator:
        """The product with diag(left) (A + loops I) diag(right)."""

    @abstractmethod
    def maximum(self, values: Matrix) -> Matrix:
        """The largest of (n, d) values among each node and its neighbours."""

    @cached_property
    def mean(self) -> Operator:
        """The weighted mean over the neighbours, which is 0 for a node that has none."""
        return self.operator(reciprocal(self.degree), np.ones_like(self.degree))

    @cached_property
    def smooth(self) -> Operator:
        """The product with S, the symmetrically normalised adjacency matrix with self-loops."""
        scale = (self.degree + 1) ** -0.5
        return self.operator(scale, scale, loops=1)

    def sum(self, values: Matrix) -> Matrix:
        return self.degree[:, None] * self.mean(values)

    def deviation(self, values: Matrix) -> Matrix:
        """The standard deviation over the neighbours. The small constant hides rounding errors near 0."""
        return np.sqrt((self.mean(values**2) - self.mean(values) ** 2).clip(min=1e-5))

    def walks_to_others(self, values: Matrix) -> list[Matrix]:
        """The expected values at the end of short random walks. A walk that returns to its start counts 0."""
        return [self.mean(values)]


class Edges(Relation):
    """The relation of a symmetric sparse adjacency matrix."""

    def __init__(self, adjacency: sp.csr_array) -> None:
        self.adjacency = adjacency
        self.degree, self.size = adjacency.sum(1), adjacency.nnz

    @classmethod
    def of(cls, edge_index: Tensor, num_nodes: int, weights: Tensor | None = None) -> "Edges":
        """From a sorted `edge_index` that has both directions of each edge."""
        sources, targets = edge_index.numpy()
        starts = np.searchsorted(sources, np.arange(num_nodes + 1)).astype(np.int32)
        values = np.ones(len(targets), np.float32) if weights is None else weights.float().numpy()
        return cls(sp.csr_array((values, targets.astype(np.int32), starts), shape=(num_nodes, num_nodes)))

    def operator(self, left: Matrix, right: Matrix, loops: float = 0) -> Operator:
        matrix = self.adjacency
        if loops:
            matrix = matrix + loops * sp.eye_array(len(left), dtype=np.float32, format="csr")
        return _product(_scaled(matrix, left, right))

    def maximum(self, values: Matrix) -> Matrix:
        return _maximum(self.adjacency, values, values.copy())

    def walks_to_others(self, values: Matrix) -> list[Matrix]:
        first = self.mean(values)
        return [first, (self.mean(first) - self._returning[:, None] * values).clip(min=0)]

    @cached_property
    def _returning(self) -> Matrix:
        inverse = reciprocal(self.degree)
        return inverse * (self.adjacency.power(2) @ inverse)


class Hyperedges(Relation):
    """The clique expansion in which a hyperedge of k nodes gives each pair the weight 1 / (k - 1).

    Products go through the (hyperedges, n) incidence matrix, so their cost is linear in its entries.
    """

    def __init__(self, incidence: sp.csr_array) -> None:
        sizes = np.diff(incidence.indptr)
        self.members = incidence[sizes > 1].astype(np.float32)
        self.groups = self.members.T.tocsr()
        self.weights = (1 / (sizes[sizes > 1] - 1)).astype(np.float32)
        self.degree, self.size = self.groups.sum(1), 2 * self.members.nnz

    def operator(self, left: Matrix, right: Matrix, loops: float = 0) -> Operator:
        gather = _product(_scaled(self.members, self.weights, right))
        scatter = _product(_scaled(self.groups, left, np.ones_like(self.weights)))
        diagonal = (left * (loops - self.groups @ self.weights) * right)[:, None]
        return lambda values: scatter(gather(values)) + diagonal * values

    def maximum(self, values: Matrix) -> Matrix:
        of_groups = np.full((len(self.weights), values.shape[1]), -np.inf, np.float32)
        return _maximum(self.groups, _maximum(self.members, values, of_groups), values.copy())


def pagerank(step: Operator, values: Matrix, depths: Sequence[tuple[float, int]]) -> list[Matrix]:
    """For each (restart, steps), the result of H <- (1 - restart) step(H) + restart X from H = X.

    The results share the powers of `step`, so they cost no more products than the deepest one.
    """
    totals = [torch.zeros(values.shape) for _ in depths]
    for power in range(max(steps for _, steps in depths) + 1):
        values = step(values) if power else values
        for total, (restart, steps) in zip(totals, depths, strict=True):
            if power <= steps:
                weight = (1 - restart) ** power * (restart if power < steps else 1)
                total.add_(torch.from_numpy(values), alpha=weight)
    return [total.numpy() for total in totals]


def reciprocal(values: NDArray) -> Matrix:
    """1 / values, with 0 in place of infinity."""
    return np.divide(1, values, out=np.zeros(values.shape, np.float32), where=values > 0)


def _scaled(matrix: sp.csr_array, left: Matrix, right: Matrix) -> sp.csr_array:
    values = matrix.data * np.repeat(left, np.diff(matrix.indptr)) * right[matrix.indices]
    return sp.csr_array((values, matrix.indices, matrix.indptr), shape=matrix.shape)


def _product(matrix: sp.csr_array) -> Operator:
    compiled = SparseMatrix.from_scipy(matrix, torch.device("cpu"))
    return lambda values: (compiled @ torch.from_numpy(values)).numpy()


def _maximum(matrix: sp.csr_array, values: Matrix, start: Matrix) -> Matrix:
    indptr, columns = sp.safely_cast_index_arrays(matrix, np.int32)[::-1]
    _raise_to_maximum(indptr, columns, np.ascontiguousarray(values), start)
    return start


@kernel("void(i4[::1], i4[::1], f4[:, ::1], f4[:, ::1])")
def _raise_to_maximum(indptr: NDArray, columns: NDArray, values: NDArray, out: NDArray) -> None:
    for row in range(len(indptr) - 1):
        largest = out[row]
        for column in columns[indptr[row] : indptr[row + 1]]:
            other = values[column]
            for channel in range(len(other)):
                largest[channel] = max(largest[channel], other[channel])
