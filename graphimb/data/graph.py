"""The one graph container."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from operator import add
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import ArrayLike, NDArray
from torch import Tensor

from graphimb.cache import digest
from graphimb.data.hyperedges import clique_expansion, incidence_matrix, why_not_expanded
from graphimb.errors import InputError, NotApplicableError
from graphimb.geometry.adjacency import simple_adjacency, to_edge_index

if TYPE_CHECKING:
    from torch_geometric.data import Data

UNLABELLED = -1
SPARSE_BELOW_DENSITY = 0.15
NO_EDGES = np.empty((2, 0), np.int64)

FeatureMatrix: TypeAlias = NDArray[np.float32] | sp.csr_array


@dataclass(frozen=True, eq=False)
class Split:
    """Sorted ids of the training, validation and test nodes."""

    train: Tensor
    val: Tensor
    test: Tensor

    @classmethod
    def of(cls, train: ArrayLike, val: ArrayLike, test: ArrayLike) -> Split:
        """From node ids in any order, or from boolean masks."""
        parts = (np.asarray(part) for part in (train, val, test))
        ids = (np.flatnonzero(part) if part.dtype == bool else np.sort(part) for part in parts)
        return cls(*(torch.from_numpy(part.astype(np.int64)) for part in ids))


@dataclass(frozen=True, eq=False)
class Graph:
    """A simple undirected graph with node features and labels, on the CPU.

    Make one with `build`, `from_views`, `from_hyperedges` or `from_pyg`.

    Attributes:
        features: (n, f) float32, as a CSR matrix where most entries are zero.
        edge_index: (2, 2m), both directions of each edge, sorted, without self-loops.
        y: (n,) class ids, `UNLABELLED` where a label is unknown or hidden.
        public_splits: the splits that the data set's authors published.
        levels: (n,) hierarchy levels where a generator knows them: 0 top, 1 middle, 2 bottom.
        views: a multiplex graph's relations, each an `edge_index` by name. `edge_index` is their union.
        hyperedges: a hypergraph's (hyperedges, n) boolean incidence. `edge_index` is its clique expansion.
    """

    features: FeatureMatrix = field(repr=False)
    edge_index: Tensor = field(repr=False)
    y: Tensor = field(repr=False)
    num_classes: int
    public_splits: tuple[Split, ...] = field(default=(), repr=False)
    levels: Tensor | None = field(default=None, repr=False)
    views: Mapping[str, Tensor] = field(default_factory=dict, repr=False)
    hyperedges: sp.csr_array | None = field(default=None, repr=False)

    @classmethod
    def build(cls, features: Any, edges: ArrayLike, labels: ArrayLike, **extras: Any) -> Graph:
        """Apply the edge rule: directions, duplicates and self-loops go; every node stays.

        `features` is dense or SciPy sparse, `edges` is (2, m), and a negative label is unknown.
        """
        classes = np.asarray(labels)
        if classes.dtype.kind == "f" and not (np.isfinite(classes) & (classes == classes.round())).all():
            raise InputError(f"Labels must be whole numbers, with {UNLABELLED} for an unknown one.")
        y = torch.from_numpy(classes.astype(np.int64)).clamp_(min=UNLABELLED)
        matrix = _feature_matrix(features)
        if y.shape != matrix.shape[:1]:
            raise InputError(
                f"{matrix.shape[0]} nodes have features, but the labels' shape is {tuple(y.shape)}."
            )
        if not (y != UNLABELLED).any():
            raise InputError("No node has a label.")
        edge_index = to_edge_index(simple_adjacency(edges, len(y)))
        return cls(matrix, edge_index, y, int(y.max()) + 1, **extras)

    @classmethod
    def from_views(
        cls, features: Any, views: Mapping[str, ArrayLike], labels: ArrayLike, **extras: Any
    ) -> Graph:
        """A multiplex graph, from the (2, m) edges of each relation. The edge rule applies to each."""
        if not views:
            raise InputError("A multiplex graph needs at least one view.")
        nodes = cls.build(features, NO_EDGES, labels, **extras)
        adjacencies = {name: simple_adjacency(edges, nodes.num_nodes) for name, edges in views.items()}
        return replace(
            nodes,
            edge_index=to_edge_index(reduce(add, adjacencies.values())),
            views={name: to_edge_index(adjacency) for name, adjacency in adjacencies.items()},
        )

    @classmethod
    def from_hyperedges(
        cls, features: Any, memberships: ArrayLike, labels: ArrayLike, **extras: Any
    ) -> Graph:
        """A hypergraph, from (2, k) pairs of a node and the id of a hyperedge that holds it.

        Where the clique expansion would be too large it is not built: see `why_no_edges`.
        """
        nodes = cls.build(features, NO_EDGES, labels)
        hyperedges = incidence_matrix(memberships, nodes.num_nodes)
        if why_not_expanded(hyperedges):
            return _Unexpanded.build(nodes.features, NO_EDGES, nodes.y, hyperedges=hyperedges, **extras)
        return replace(nodes, edge_index=clique_expansion(hyperedges), hyperedges=hyperedges, **extras)

    @classmethod
    def from_pyg(cls, data: Data) -> Graph:
        """From a PyG `Data` with `x`, `edge_index` and `y`. Its masks, if any, become the public splits."""
        if missing := [name for name in ("x", "edge_index", "y") if name not in data]:
            raise InputError(f"The PyG graph has no {' and no '.join(missing)}.")
        data = data.clone().detach().cpu()
        names = ("train_mask", "val_mask", "test_mask")
        splits: tuple[Split, ...] = ()
        if all(name in data for name in names):
            masks = torch.broadcast_tensors(*(data[name].bool().view(data.num_nodes, -1).T for name in names))
            splits = tuple(map(Split.of, *masks))
        return cls.build(
            data.x.to_dense().numpy(), data.edge_index, data.y.view(-1).numpy(), public_splits=splits
        )

    def to_pyg(self) -> Data:
        from torch_geometric.data import Data  # slow to import

        return Data(x=self.x, edge_index=self.edge_index, y=self.y)

    @property
    def num_nodes(self) -> int:
        return len(self.y)

    @property
    def num_features(self) -> int:
        return self.features.shape[1]

    @property
    def why_no_edges(self) -> str | None:
        """Set for a hypergraph too large to expand, whose `edge_index` raises `NotApplicableError`."""
        return None

    @property
    def _stored_edges(self) -> Tensor:
        return self.edge_index

    @property
    def x(self) -> Tensor:
        """The features as a dense tensor."""
        dense = self.features if isinstance(self.features, np.ndarray) else self.features.toarray()
        return torch.from_numpy(dense)

    @cached_property
    def labelled(self) -> Tensor:
        """Ids of the nodes that have a label."""
        return (self.y != UNLABELLED).nonzero().squeeze(1)

    @cached_property
    def class_counts(self) -> Tensor:
        return torch.bincount(self.y[self.labelled], minlength=self.num_classes)

    @cached_property
    def degree(self) -> Tensor:
        return torch.bincount(self.edge_index[0], minlength=self.num_nodes)

    @cached_property
    def homophily(self) -> float:
        """The share of the edges between labelled nodes whose ends have one class; NaN if there are none."""
        first, second = self.y.numpy()[self.edge_index.numpy()]
        known = (first != UNLABELLED) & (second != UNLABELLED)
        return float(torch.from_numpy(first == second)[known].double().mean())

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the features, edges, labels, views and hyperedges."""
        matrix = self.features
        arrays = (matrix,) if isinstance(matrix, np.ndarray) else (matrix.indptr, matrix.indices, matrix.data)
        members = () if self.hyperedges is None else (self.hyperedges.indptr, self.hyperedges.indices)
        return digest(matrix.shape, *arrays, self._stored_edges, self.y, *self.views.values(), *members)

    def with_features(self, features: Any) -> Graph:
        """This graph with other features, dense or SciPy sparse."""
        return replace(self, edge_index=self._stored_edges, features=_feature_matrix(features))

    def without_empty_classes(self) -> Graph:
        """With its classes numbered 0, 1, 2 and so on, as a user's may not be."""
        classes, numbers = self.y[self.labelled].unique(return_inverse=True)
        y = self.y.index_put((self.labelled,), numbers)
        return replace(self, edge_index=self._stored_edges, y=y, num_classes=len(classes))

    def with_labels_of(self, nodes: Tensor) -> Graph:
        """This graph with every other label hidden, and nothing that tells of splits."""
        y = torch.full_like(self.y, UNLABELLED)
        y[nodes] = self.y[nodes]
        return replace(self, edge_index=self._stored_edges, y=y, public_splits=(), levels=None)


class _Unexpanded(Graph):
    """Whatever reads its edges is refused, and so never takes it for a graph that has none."""

    @property
    def why_no_edges(self) -> str | None:
        return why_not_expanded(self.hyperedges)

    @property
    def _stored_edges(self) -> Tensor:
        return torch.from_numpy(NO_EDGES)

    @property
    def edge_index(self) -> Tensor:
        raise NotApplicableError(self.why_no_edges)

    @edge_index.setter
    def edge_index(self, edges: Tensor) -> None:
        if edges.numel():
            raise NotApplicableError(self.why_no_edges)


def _feature_matrix(features: Any) -> FeatureMatrix:
    """One form for each content, so that equal data have equal fingerprints."""
    if sp.issparse(features):
        matrix = sp.csr_array(features, dtype=np.float32, copy=True)
        matrix.sum_duplicates()
        matrix.eliminate_zeros()
        values = matrix.data
    else:
        matrix = values = np.require(features, np.float32, ["C_CONTIGUOUS", "WRITEABLE", "ENSUREARRAY"])
    if matrix.ndim != 2 or 0 in matrix.shape:
        raise InputError(
            f"Features need one row a node and at least one column; their shape is {matrix.shape}."
        )
    if not np.isfinite(values).all():
        raise InputError("Some features are NaN or infinite.")
    if np.count_nonzero(values) >= SPARSE_BELOW_DENSITY * matrix.shape[0] * matrix.shape[1]:
        return matrix.toarray() if sp.issparse(matrix) else matrix
    matrix = sp.csr_array(matrix)
    matrix.indices, matrix.indptr = sp.safely_cast_index_arrays(matrix, np.int32)
    return matrix
