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
from graphimb.data import pyg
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
    """The training, validation and test nodes, each as a sorted (k,) tensor of ids.

    Example:
        ```python
        from graphimb import Split

        split = Split.of(train=[0, 3], val=[1], test=[2, 4])
        ```
    """

    train: Tensor
    val: Tensor
    test: Tensor

    @classmethod
    def of(cls, train: ArrayLike, val: ArrayLike, test: ArrayLike) -> Split:
        """Make a split from node ids in any order, or from (n,) boolean masks."""
        parts = (np.asarray(part) for part in (train, val, test))
        ids = (np.flatnonzero(part) if part.dtype == bool else np.sort(part) for part in parts)
        return cls(*(torch.from_numpy(part.astype(np.int64)) for part in ids))


@dataclass(frozen=True, eq=False)
class Graph:
    """A simple undirected graph with node features and labels, on the CPU.

    Make one with `build`, `from_views`, `from_hyperedges` or `from_pyg`. Below, n counts the nodes, f the
    features and m the edges.

    Attributes:
        features: (n, f) float32. It is a SciPy CSR matrix if most entries are zero, and else a NumPy array.
        edge_index: (2, 2m). It has both directions of each edge, is sorted, and has no self-loops.
        y: (n,) class ids, with -1 where a label is unknown or hidden.
        num_classes: the number of classes, including those whose labels are all hidden.
        public_splits: the splits that the data set's authors published.
        levels: (n,) levels in the hierarchy, if a generator knows them: 0 top, 1 middle, 2 bottom.
        views: the relations of a multiplex graph, as an `edge_index` for each name. The graph's own
            `edge_index` is their union.
        hyperedges: the boolean (hyperedges, n) incidence matrix of a hypergraph. The graph's `edge_index`
            is its clique expansion.
        weighted_adjacency: the symmetric (n, n) matrix of edge weights, or None. See `edge_weight`.

    Example:
        ```python
        import numpy as np
        from graphimb import Graph

        graph = Graph.build(np.eye(4), edges=[[0, 1, 2], [1, 2, 3]], labels=[0, -1, -1, 1])
        assert graph.labelled.tolist() == [0, 3] and graph.degree.tolist() == [1, 2, 2, 1]
        ```
    """

    features: FeatureMatrix = field(repr=False)
    edge_index: Tensor = field(repr=False)
    y: Tensor = field(repr=False)
    num_classes: int
    public_splits: tuple[Split, ...] = field(default=(), repr=False)
    levels: Tensor | None = field(default=None, repr=False)
    views: Mapping[str, Tensor] = field(default_factory=dict, repr=False)
    hyperedges: sp.csr_array | None = field(default=None, repr=False)
    weighted_adjacency: sp.csr_array | None = field(default=None, repr=False)

    @classmethod
    def build(
        cls,
        features: Any,
        edges: ArrayLike,
        labels: ArrayLike,
        weights: ArrayLike | None = None,
        **extras: Any,
    ) -> Graph:
        """Make a graph. Directions, duplicate edges and self-loops are removed, and every node is kept.

        Args:
            features: an (n, f) array, dense or SciPy sparse.
            edges: (2, m) node ids.
            labels: (n,) class ids. A negative label is unknown.
            weights: (m,) positive edge weights. The weights of all edges between two nodes are added up.
                Propagation gives a node's own value the weight 1, so they should be of about that size.
            **extras: further attributes, such as `public_splits`.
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
        if weights is not None:
            extras["weighted_adjacency"] = _weighted_adjacency(edges, weights, len(y))
        return cls(matrix, edge_index, y, int(y.max()) + 1, **extras)

    @classmethod
    def from_views(
        cls, features: Any, views: Mapping[str, ArrayLike], labels: ArrayLike, **extras: Any
    ) -> Graph:
        """Make a multiplex graph from the (2, m) edges of each relation. Otherwise it is like `build`."""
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
        """Make a hypergraph from (2, k) pairs of a node id and the id of a hyperedge that contains the node.

        The clique expansion is not built if it would be too large. See `why_no_edges`.
        """
        nodes = cls.build(features, NO_EDGES, labels)
        hyperedges = incidence_matrix(memberships, nodes.num_nodes)
        if why_not_expanded(hyperedges):
            return _Unexpanded.build(nodes.features, NO_EDGES, nodes.y, hyperedges=hyperedges, **extras)
        return replace(nodes, edge_index=clique_expansion(hyperedges), hyperedges=hyperedges, **extras)

    @classmethod
    def from_pyg(cls, data: Data) -> Graph:
        """Make a graph from a PyG `Data` with `x`, `edge_index` and `y`.

        Its three masks, if it has them, become the public splits. A positive `edge_weight` is kept.
        """
        if (features := pyg.features_of(data)) is None:
            raise InputError("The PyG graph has no x.")
        labels, (edges, weights) = pyg.labels_of(data), pyg.edges_of(data)
        splits = tuple(Split.of(*(masks & (labels >= 0))) for masks in pyg.splits_of(data, len(labels)))
        levels = data.hierarchy_levels.cpu() if "hierarchy_levels" in data else None
        return cls.build(features, edges, labels, weights, public_splits=splits, levels=levels)

    def to_pyg(self) -> Data:
        """A PyG `Data` with dense `x`, `edge_index`, `y`, and `edge_weight` if the edges have weights.

        It has no masks; `with_split` adds them. It keeps what the split rules need, as the node attributes
        `public_splits` and `hierarchy_levels`.
        """
        from torch_geometric.data import Data  # slow to import

        data = Data(
            self.x, self.edge_index, y=self.y, edge_weight=self.edge_weight, hierarchy_levels=self.levels
        )
        if self.public_splits:
            parts = [nodes for split in self.public_splits for nodes in (split.train, split.val, split.test)]
            empty = torch.zeros(self.num_nodes, dtype=torch.bool)
            data.public_splits = torch.stack([empty.index_fill(0, nodes, True) for nodes in parts], dim=1)
        return data

    @property
    def num_nodes(self) -> int:
        """The number of nodes, n."""
        return len(self.y)

    @property
    def num_features(self) -> int:
        """The number of features, f."""
        return self.features.shape[1]

    @property
    def why_no_edges(self) -> str | None:
        """For a hypergraph that is too large to expand, why reading `edge_index` raises an error."""
        return None

    @property
    def _stored_edges(self) -> Tensor:
        return self.edge_index

    @property
    def x(self) -> Tensor:
        """The features as a dense (n, f) tensor."""
        return torch.from_numpy(to_dense(self.features))

    @cached_property
    def edge_weight(self) -> Tensor | None:
        """The (2m,) weights of the columns of `edge_index`, or None if the graph has no weights.

        An edge that a remedy has added by rewiring gets the mean weight.
        """
        if (adjacency := self.weighted_adjacency) is None or not adjacency.nnz or not self.edge_index.numel():
            return None
        known = adjacency[*self.edge_index.numpy()]
        return torch.from_numpy(np.where(known > 0, known, adjacency.data.mean()))

    @cached_property
    def labelled(self) -> Tensor:
        """The sorted ids of the nodes that have a label."""
        return (self.y != UNLABELLED).nonzero().squeeze(1)

    @cached_property
    def class_counts(self) -> Tensor:
        """The (classes,) number of labels in each class."""
        return torch.bincount(self.y[self.labelled], minlength=self.num_classes)

    @cached_property
    def degree(self) -> Tensor:
        """The (n,) number of neighbours of each node."""
        return torch.bincount(self.edge_index[0], minlength=self.num_nodes)

    @cached_property
    def homophily(self) -> float:
        """Of the edges between two labelled nodes, the fraction within one class. NaN if there are none."""
        first, second = self.y.numpy()[self.edge_index.numpy()]
        known = (first != UNLABELLED) & (second != UNLABELLED)
        return float(torch.from_numpy(first == second)[known].double().mean())

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the features, edges, weights, labels, views and hyperedges."""
        matrix = self.features
        arrays = (matrix,) if isinstance(matrix, np.ndarray) else (matrix.indptr, matrix.indices, matrix.data)
        members = () if self.hyperedges is None else (self.hyperedges.indptr, self.hyperedges.indices)
        weights = () if self.edge_weight is None else (self.edge_weight,)
        return digest(
            matrix.shape, *arrays, self._stored_edges, self.y, *self.views.values(), *members, *weights
        )

    def with_features(self, features: Any) -> Graph:
        """This graph with other features, dense or SciPy sparse."""
        return replace(self, edge_index=self._stored_edges, features=_feature_matrix(features))

    def without_empty_classes(self) -> Graph:
        """This graph with its classes numbered 0, 1, 2 and so on, without gaps."""
        classes, numbers = self.y[self.labelled].unique(return_inverse=True)
        y = self.y.index_put((self.labelled,), numbers)
        return replace(self, edge_index=self._stored_edges, y=y, num_classes=len(classes))

    def with_labels_of(self, nodes: Tensor) -> Graph:
        """This graph with only the labels of `nodes`, and without its public splits and levels."""
        y = torch.full_like(self.y, UNLABELLED)
        y[nodes] = self.y[nodes]
        return replace(self, edge_index=self._stored_edges, y=y, public_splits=(), levels=None)


class _Unexpanded(Graph):
    """A hypergraph without a clique expansion. Reading its edges raises an error, so it never seems empty."""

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


def to_dense(matrix: FeatureMatrix, copy: bool = False) -> NDArray[np.float32]:
    """The features as a NumPy array. A dense `matrix` is returned itself, unless `copy` is set."""
    return np.array(matrix, copy=copy) if isinstance(matrix, np.ndarray) else matrix.toarray()


def _weighted_adjacency(edges: ArrayLike, weights: ArrayLike, num_nodes: int) -> sp.csr_array:
    (source, target), values = np.asarray(edges, np.int32), np.asarray(weights, np.float32)
    if values.shape != source.shape or not (np.isfinite(values) & (values > 0)).all():
        raise InputError(
            f"The edge weights must be {len(source):,} positive, finite numbers, one for each edge."
        )
    directed = sp.csr_array((values * (source != target), (source, target)), shape=(num_nodes, num_nodes))
    return directed + directed.T


def _feature_matrix(features: Any) -> FeatureMatrix:
    """Equal features always get the same storage, so that they have equal fingerprints."""
    if sp.issparse(features):
        matrix = sp.csr_array(features, dtype=np.float32, copy=True)
        matrix.sum_duplicates()
        matrix.eliminate_zeros()
        values = matrix.data
    else:
        matrix = values = np.require(features, np.float32, ["C_CONTIGUOUS", "WRITEABLE", "ENSUREARRAY"])
    if matrix.ndim != 2 or 0 in matrix.shape:
        raise InputError(
            f"Features need one row per node and at least one column; their shape is {matrix.shape}."
        )
    if not np.isfinite(values).all():
        raise InputError("Some features are NaN or infinite.")
    if np.count_nonzero(values) >= SPARSE_BELOW_DENSITY * matrix.shape[0] * matrix.shape[1]:
        return matrix.toarray() if sp.issparse(matrix) else matrix
    matrix = sp.csr_array(matrix)
    matrix.indices, matrix.indptr = sp.safely_cast_index_arrays(matrix, np.int32)
    return matrix
