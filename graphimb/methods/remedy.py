"""The points at which a remedy can act on a backbone's training."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

import torch
from torch import Tensor, nn

from graphimb import settings
from graphimb.data.graph import Graph
from graphimb.methods.step import Reads, Step, TrainingGraph
from graphimb.nn.backbone import Backbone


class Remedy(nn.Module):
    """One idea against imbalance, for any backbone. Override the hooks that it needs.

    Its parameters train with the backbone's, and are restored with them from the best epoch.

    Attributes:
        Settings: its settings, which users name as `remedy.setting`.
        version: raise it when results change, so that stored ones are run again.
        reads: whose logits its hooks find in `Step.logits`.
        roles: what it does that a method can have done only once, such as "weigh the classes".
        fellows: the method's other remedies, from `attach` on.
    """

    Settings: ClassVar[type[settings.Settings]] = settings.Settings
    version: ClassVar[int] = 1
    reads: ClassVar[Reads] = Reads.LABELLED
    roles: ClassVar[frozenset[str]] = frozenset()
    fellows: tuple["Remedy", ...] = ()

    def __init__(self, graph: Graph, settings: Any) -> None:
        """`graph` holds training labels only."""
        super().__init__()
        self.settings = settings

    @classmethod
    def objection(cls, backbone: type[Backbone]) -> str | None:
        """Why it cannot work with this backbone, if so."""
        return None

    @classmethod
    def rewrite(cls, graph: Graph, settings: Any) -> Graph:
        """Change the graph once, before anything is built on it."""
        return graph

    def attach(self, backbone: Backbone) -> None:
        """Change the backbone once, before training."""

    def augment(self, graph: TrainingGraph, epoch: int, backbone: Backbone) -> TrainingGraph:
        """The graph to train on in this epoch."""
        return graph

    def shift(self, logits: Tensor, step: Step) -> Tensor:
        """Change the labelled nodes' (nodes, classes) logits inside the training loss."""
        return logits

    def loss(self, logits: Tensor, labels: Tensor) -> Tensor | None:
        """Each labelled node's loss, in place of cross-entropy."""
        return None

    def weigh(self, losses: Tensor, step: Step) -> Tensor:
        """Scale each labelled node's loss."""
        return losses

    def extra_loss(self, step: Step) -> Tensor | None:
        """A term to add to the mean loss."""
        return None

    def observe(self, step: Step) -> None:
        """See a step after its backward pass."""

    def correct(self, logits: Tensor) -> Tensor:
        """Change logits in validation and prediction."""
        return logits


@contextmanager
def evaluating(backbone: Backbone) -> Iterator[None]:
    """For a pass without dropout or gradients in the middle of training."""
    was_training = backbone.training
    backbone.eval()
    try:
        with torch.no_grad():
            yield
    finally:
        backbone.train(was_training)
