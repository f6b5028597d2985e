"""Private copies of nodes with their neighbours, which can be thinned and patched one by one."""

from __future__ import annotations

from copy import copy
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from graphimb.methods.training_graph import TrainingGraph
from graphimb.nn.ops.dense import dense_product
from graphimb.nn.ops.sparse import SparseMatrix
from graphimb.nn.scope import Scope
from graphimb.nn.subgraph.features import Features

Ids = NDArray[np.int64]


class Patches(NamedTuple):
    """The features `codes @ basis` of virtual nodes. They are wide and dense, so they are never formed."""

    codes: Tensor
    basis: Tensor


class Egos:
    """Adds to the graph a copy of each anchor, and for each anchor a copy of each of its neighbours.

    A copy receives what its original receives, but from the copies of the same anchor where those exist.
    No original node receives from a copy. So with `drop` at 0, an anchor's copy has the anchor's logits.

    Args:
        anchors: (k,) node ids. They may repeat.
        drop: the probability that a neighbour has no copy, and sends nothing to that anchor's other copies.
    """

    def __init__(self, graph: TrainingGraph, anchors: Ids, drop: float = 0) -> None:
        first, count = graph.num_nodes, len(anchors)
        owners, members = _neighbours(graph, anchors)
        kept = torch.rand(len(members)).numpy() >= drop if drop else np.ones(len(members), bool)
        owners, members = np.r_[:count, owners], np.r_[anchors, members]
        kept = np.r_[np.ones(count, bool), kept]
        copies = np.where(kept, first + kept.cumsum() - 1, -1)

        receivers, senders = _neighbours(graph, members[kept])
        keys, wanted = owners * first + members, owners[kept][receivers] * first + senders
        order = keys.argsort()
        found = order[np.searchsorted(keys[order], wanted).clip(max=len(keys) - 1)]
        senders = np.where(keys[found] == wanted, copies[found], senders)
        edges = np.stack([senders, first + receivers])[:, senders >= 0]

        self._structure = graph.structure.with_edges(edges, int(kept.sum()))
        self._features = _CopiedFeatures(graph.features, np.r_[:first, members[kept]])
        self._rows = first + np.arange(count)

    def scope(self, patches: Patches | None = None) -> Scope:
        """A request for the anchors' copies. Patch i is a node that sends to the copy of anchor i mod k."""
        structure, count = self._structure, len(patches.codes) if patches else 0
        edges = np.stack([structure.num_nodes + np.arange(count), np.resize(self._rows, count)])
        return Scope(structure.with_edges(edges, count), self._features.with_patches(patches), self._rows)


def _neighbours(graph: TrainingGraph, nodes: Ids) -> tuple[Ids, Ids]:
    """For each edge into `nodes`, the position of its receiver in `nodes`, and its sender."""
    structure = graph.structure
    degree = structure.degree[nodes]
    shifts = structure.indptr[nodes] - (degree.cumsum() - degree)
    return np.arange(len(nodes)).repeat(degree), structure.senders[
        shifts.repeat(degree) + np.arange(degree.sum())
    ]


class _CopiedFeatures(Features):
    """The rows `base[originals]` and then the patches. It multiplies each row of `base` only once."""

    def __init__(self, base: Features, originals: Ids) -> None:
        self.device, self._base, self._originals = base.device, base, originals
        self._patches: Patches | None = None
        self._nodes = np.arange(0)
        self._distinct_products: dict[tuple[Tensor, bytes], Tensor] = {}  # shared by all passes of one `Egos`

    def with_patches(self, patches: Patches | None) -> _CopiedFeatures:
        patched = copy(self)
        patched._patches = patches
        return patched

    def take(self, nodes: NDArray) -> _CopiedFeatures:
        taken = copy(self)
        taken._nodes = nodes
        return taken

    def head(self, count: int) -> _CopiedFeatures:
        return self.take(self._nodes[:count])

    def aggregated(self, operator: SparseMatrix) -> None:
        return None

    def __matmul__(self, weight: Tensor) -> Tensor:
        rows = self._nodes - len(self._originals)
        is_copy = rows < 0
        distinct, positions = np.unique(self._originals[self._nodes[is_copy]], return_inverse=True)
        rows += len(distinct)
        rows[is_copy] = positions
        if (key := (weight, distinct.tobytes())) not in self._distinct_products:
            self._distinct_products[key] = self._base.take(distinct) @ weight
        product = self._distinct_products[key]
        if self._patches is not None:
            codes, basis = self._patches
            product = torch.cat([product, dense_product(codes, dense_product(basis, weight))])
        return product.index_select(0, torch.from_numpy(rows).to(self.device))
