"""Self-training in rounds, each of which trains a new model."""

from abc import abstractmethod
from typing import Any

import torch
from torch import Tensor

from graphimb.data.graph import UNLABELLED, Graph
from graphimb.methods.stages import StagedRemedy, Stages
from graphimb.methods.step import Step
from graphimb.methods.training_graph import TrainingGraph


class PseudoLabelRounds(StagedRemedy):
    """`rounds` times, a new model is trained for `round_epochs`, and chooses the next pseudo-labels.

    Other remedies see a pseudo-label as they see the label of a synthetic node.

    Attributes:
        chosen: the (n,) classes, with -1 at every node that has no pseudo-label.
    """

    roles = frozenset({"count pseudo-labels as labels"})
    checkpointed = ("chosen",)

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        self.chosen = torch.full_like(graph.y, UNLABELLED)

    @abstractmethod
    def choose(self, model: Step) -> Tensor:
        """The next value of `chosen`, from the model of a finished round."""

    def earlier_stages(self, stages: Stages) -> None:
        for _ in range(self.settings.rounds):
            self.chosen = self.choose(stages.train_copy(self.settings.round_epochs))

    def count_as_labelled(self, graph: TrainingGraph, epoch: int) -> tuple[Tensor, Tensor]:
        nodes = (self.chosen != UNLABELLED).nonzero().ravel()
        return nodes, self.chosen[nodes]
