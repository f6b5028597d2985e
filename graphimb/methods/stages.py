"""Remedies with several stages of training, such as rounds of pseudo-labels or a second model."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

from graphimb import settings
from graphimb.methods.remedy import Remedy
from graphimb.methods.step import Step
from graphimb.nn.backbone import Backbone
from graphimb.settings import Range, setting


class Stages(ABC):
    """What `StagedRemedy.earlier_stages` can train. It uses Adam, with the method's hyperparameters.

    A trained model is given as a `Step`. That is its pass without dropout over all nodes of the original
    graph, with a row for each node id.

    Example:
        ```python
        from graphimb import StagedRemedy, Stages


        class WarmStart(StagedRemedy):
            def earlier_stages(self, stages: Stages):
                stages.train_backbone(epochs=10)
        ```
    """

    @abstractmethod
    def train_copy(self, epochs: int) -> Step:
        """Train a copy of the backbone, with copies of all remedies as they are now, including the caller."""

    @abstractmethod
    def train_backbone(self, epochs: int) -> Step:
        """Train the method's own backbone, with all remedies."""

    @abstractmethod
    def minimise(self, loss: Callable[[int], Tensor], epochs: int) -> None:
        """Train those parameters of the method on which the scalar `loss(epoch)` depends."""


class StagedRemedy(Remedy, ABC):
    """A remedy that trains models before the last stage, which is the ordinary training of the method.

    The earlier stages run at the start of the first training step. They have fixed lengths, and they receive
    no validation scores. Keep their results in parameters, in buffers or in `checkpointed` attributes,
    because resumed training does not repeat them.

    Example:
        ```python
        from graphimb import StagedRemedy


        class TrainTwice(StagedRemedy):
            checkpointed = ("difficulty",)
            difficulty = None

            def earlier_stages(self, stages):
                first = stages.train_copy(epochs=20)
                self.difficulty = 1 - first.logits.softmax(1)[first.graph.nodes, first.graph.labels]

            def weigh(self, losses, step):
                return losses if self.difficulty is None else losses * (1 + self.difficulty)
        ```
    """

    @classmethod
    def objection(cls, backbone: type[Backbone]) -> str | None:
        if backbone.trains_on_validation:
            return "that backbone trains on validation labels, which the earlier stages do not receive"
        return None

    @abstractmethod
    def earlier_stages(self, stages: Stages) -> None:
        """Run the stages that come before the last one."""


class SecondStageSettings(settings.Settings):
    """The hyperparameters of every `SecondStage`. A second stage's `Settings` is a subclass."""

    backbone_epochs: int = setting(
        100, "Number of epochs in which the backbone is trained", search=[25, 50, 100, 200], ge=1
    )
    lr: float = setting(0.01, "Learning rate of the second stage", search=Range(3e-4, 1e-2, log=True), gt=0)
    weight_decay: float = setting(
        5e-4, "L2 penalty on the weights of the second stage", search=Range(1e-6, 5e-3, log=True), ge=0
    )


class SecondStage(StagedRemedy):
    """A second model, which is trained after the backbone and then makes the predictions.

    The backbone is trained with the method's other remedies, and is then frozen. Both hooks receive `frozen`,
    its pass without dropout over all nodes, with a row for each node id. While they run, `frozen.backbone` is
    in evaluation mode, and its weights get no gradients.

    Example:
        ```python
        import torch
        from graphimb import SecondStage
        from torch.nn.functional import cross_entropy


        class BalancedBias(SecondStage):
            def __init__(self, graph, settings):
                super().__init__(graph, settings)
                self.bias = torch.nn.Parameter(torch.zeros(graph.num_classes))

            def second_loss(self, frozen):
                graph = frozen.graph
                return cross_entropy(self.predict(frozen, graph.nodes), graph.labels, 1 / graph.class_counts)

            def predict(self, frozen, nodes):
                return frozen.logits[nodes] + self.bias
        ```
    """

    Settings: ClassVar[type[SecondStageSettings]] = SecondStageSettings
    roles = frozenset({"add a second stage"})

    def earlier_stages(self, stages: Stages) -> None:
        stages.train_backbone(self.settings.backbone_epochs)

    @abstractmethod
    def second_loss(self, frozen: Step) -> Tensor:
        """The scalar loss of one step of the second stage. It replaces the backbone's loss."""

    @abstractmethod
    def predict(self, frozen: Step, nodes: NDArray[np.int64]) -> Tensor:
        """The (len(nodes), classes) logits of distinct node ids, for validation and prediction."""
