"""What remedies see and change in one training step."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import NDArray
from torch import Tensor

from graphimb.data.graph import FeatureMatrix
from graphimb.nn.backbone import Backbone
from graphimb.nn.scope import Scope
from graphimb.nn.subgraph.features import Extended, Features, Probe
from graphimb.nn.subgraph.structure import Block, Structure


class Reads(IntEnum):
    """Whose training logits a remedy needs. The fewer, the faster the step."""

    LABELLED = 0
    NEIGHBOURS = 1
    ALL = 2


@dataclass(frozen=True, eq=False)
class TrainingGraph:
    """The graph of one epoch, and its labelled `nodes`. Any that a remedy has added come last."""

    structure: Structure
    features: Features
    nodes: NDArray[np.int64]
    labels: Tensor
    num_classes: int
    _lineage: list[TrainingGraph] = field(default_factory=list, repr=False)  # `replace` hands it on
    _scopes: dict[Reads, Scope] = field(default_factory=dict, init=False, repr=False)

    def __post_init__(self) -> None:
        if not self._lineage:
            self._lineage.append(self)

    @property
    def original(self) -> TrainingGraph:
        """This graph before any remedy changed it. It is the same object in every epoch."""
        return self._lineage[0]

    def with_nodes(
        self,
        features: FeatureMatrix,
        labels: NDArray,
        links: NDArray,
        mutual: bool,
        probe: Probe | None = None,
    ) -> TrainingGraph:
        """Add labelled nodes. `links` is (2, k): new nodes, counted from 0, and the nodes that they hear.

        `mutual` links carry messages both ways.
        """
        first = self.structure.num_nodes
        edges = np.stack([links[1], links[0] + first], dtype=np.int64)
        return replace(
            self,
            structure=self.structure.with_edges(
                np.hstack([edges, edges[::-1]]) if mutual else edges, len(labels)
            ),
            features=Extended(self.features, features, probe),
            nodes=np.concatenate([self.nodes, first + np.arange(len(labels))]),
            labels=torch.cat([self.labels, torch.from_numpy(labels).to(self.labels)]),
        )

    @cached_property
    def labelled_features(self) -> FeatureMatrix:
        return self.features.rows(self.nodes)

    @cached_property
    def neighbours(self) -> sp.csr_array:
        """(labelled nodes, all nodes): each row is uniform over a node's neighbours, or empty."""
        block = self.neighbourhood
        local = block.mean_without_loops.to_scipy()
        parts = (local.data, block.nodes[local.indices], local.indptr)
        rows = sp.csr_array(parts, shape=(len(self.nodes), self.structure.num_nodes), copy=True)
        rows.eliminate_zeros()
        return rows

    @cached_property
    def class_counts(self) -> Tensor:
        """Labels a class, as floats. A class without any counts as having one."""
        return torch.bincount(self.labels, minlength=self.num_classes).clamp(min=1).float()

    @cached_property
    def neighbourhood(self) -> Block:
        """The messages into the labelled nodes."""
        return self.structure.block(self.nodes)

    def scope(self, reads: Reads) -> Scope:
        """Its rows are the labelled nodes, then the rest of `neighbourhood.nodes`, then all others."""
        if reads not in self._scopes:
            rows = self.nodes if reads == Reads.LABELLED else self.neighbourhood.nodes
            if reads == Reads.ALL:
                rows = np.concatenate([rows, np.delete(np.arange(self.structure.num_nodes), rows)])
            self._scopes[reads] = Scope(self.structure, self.features, rows)
        return self._scopes[reads]


@dataclass(frozen=True)
class Step:
    """One training pass: `logits` has a row for each of `scope.rows`, the labelled nodes first."""

    epoch: int
    backbone: Backbone
    graph: TrainingGraph
    scope: Scope
    logits: Tensor
