"""What remedies see and change in one training step."""

from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from graphimb.nn.backbone import Backbone
from graphimb.nn.features import Features
from graphimb.nn.scope import Scope
from graphimb.nn.structure import Block, Structure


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
    _scopes: dict[Reads, Scope] = field(default_factory=dict, init=False, repr=False)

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
