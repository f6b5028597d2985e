"""Self-training in rounds, each of which trains a new model."""

from abc import abstractmethod
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from torch import Tensor

from graphimb.data.graph import UNLABELLED, Graph
from graphimb.methods.stages import StagedRemedy, Stages
from graphimb.methods.step import Step
from graphimb.methods.training_graph import TrainingGraph
from graphimb.nn.backbone import Backbone


class PseudoLabelRounds(StagedRemedy):
    """`rounds` times, a new model is trained for `round_epochs`, and chooses the next pseudo-labels.

    Other remedies see a pseudo-label as they see the label of a synthetic node.

    Attributes:
        chosen: the (n,) classes, with -1 at every node that has no pseudo-label.
    """

    roles = frozenset({"add pseudo-labels in rounds"})
    checkpointed = ("chosen",)

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        self.chosen = torch.full_like(graph.y, UNLABELLED)
        self._last: tuple[TrainingGraph, Tensor, TrainingGraph] | None = None

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_last": None}

    @abstractmethod
    def choose(self, model: Step) -> Tensor:
        """The next value of `chosen`, from the model of a finished round."""

    def earlier_stages(self, stages: Stages) -> None:
        for _ in range(self.settings.rounds):
            self.chosen = self.choose(stages.train_copy(self.settings.round_epochs))

    def augment(self, graph: TrainingGraph, epoch: int, backbone: Backbone) -> TrainingGraph:
        # The view is kept, so that its receptive fields are found only once.
        if self._last is None or self._last[0] is not graph or self._last[1] is not self.chosen:
            nodes = np.flatnonzero(self.chosen.cpu() != UNLABELLED)
            labels = torch.cat([graph.labels, self.chosen[nodes].to(graph.labels)])
            view = replace(graph, nodes=np.concatenate([graph.nodes, nodes]), labels=labels)
            self._last = graph, self.chosen, view
        return self._last[2]
