"""What every backbone is, and the settings that all methods share."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

import torch
from torch import Tensor, nn

from graphimb.data.graph import Graph
from graphimb.nn.scope import Scope
from graphimb.nn.subgraph.features import FeatureNorm, Input, input_dropout
from graphimb.settings import Range, Settings, setting


class SharedSettings(Settings):
    width: int = setting(128, "Hidden units a layer", search=[64, 128, 256], ge=1, le=8192)
    layers: int = setting(2, "Layers", search=[1, 2, 3], ge=1, le=128)
    dropout: float = setting(0.5, "Dropout between layers", search=Range(0.0, 0.8), ge=0, lt=1)
    input_dropout: float = setting(0.0, "Dropout on features", search=[0.0, 0.25, 0.5], ge=0, lt=1)
    lr: float = setting(0.01, "Adam's learning rate", search=Range(2e-3, 3e-2, log=True), gt=0)
    weight_decay: float = setting(5e-4, "L2 penalty", search=Range(1e-6, 5e-3, log=True), ge=0)
    feature_norm: FeatureNorm = setting("l2", "Scaling of features", search=["none", "l2", "standard"])
    epochs: int = setting(200, "Most epochs", ge=1, le=1_000_000)
    patience: int = setting(50, "Epochs without a better validation score before stopping; 0: never", ge=0)


class Backbone(nn.Module, ABC):
    """A network from a `Scope` to the logits of its rows.

    Attributes:
        Settings: its settings; a subclass of `SharedSettings`.
        version: raise it when results change, so that stored ones are run again.
        trains_on_validation: set where validation labels are a training signal; boards mark it.
        follows_edits: unset where it ignores the edges and nodes that a remedy changes in each epoch.
        follows_rewiring: unset where, on its graph, it reads something other than `edge_index`.
        module: the LightningModule that trains it: a subclass of `NodeClassifier`, or its `module:class`.
        trains_itself: set where `module` is no `NodeClassifier`, and so takes no remedy.
    """

    Settings: ClassVar[type[SharedSettings]] = SharedSettings
    version: ClassVar[int] = 1
    trains_on_validation: ClassVar[bool] = False
    follows_edits: ClassVar[bool] = True
    follows_rewiring = True
    module: ClassVar[Any] = "graphimb.methods.lightning.classifier:NodeClassifier"
    trains_itself: ClassVar[bool] = False

    def __init__(self, graph: Graph, settings: Any) -> None:
        """`graph` holds training labels only."""
        super().__init__()
        self.settings = settings

    @classmethod
    def rewrite(cls, graph: Graph, settings: Any) -> Graph:
        """Change the graph once, before any remedy does."""
        return graph

    @abstractmethod
    def forward(self, scope: Scope) -> Tensor:
        """(len(scope.rows), classes) logits."""

    def embedding(self) -> Tensor | None:
        """(n, d) rows learned without labels, if it has any. They are also scored by clustering."""
        return None

    def no_weight_decay(self) -> list[nn.Parameter]:
        """The parameters that weight decay spares."""
        return []

    def inputs(self, scope: Scope, hops: int) -> Input:
        """The features within `hops` of the scope's rows, after input dropout."""
        return input_dropout(scope.inputs(hops), self.settings.input_dropout if self.training else 0)


def glorot(*shape: int) -> nn.Parameter:
    return nn.Parameter(nn.init.xavier_uniform_(torch.empty(shape)))


def zeros(*shape: int) -> nn.Parameter:
    return nn.Parameter(torch.zeros(shape))
