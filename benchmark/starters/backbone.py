from typing import Any

from torch import Tensor

from graphimb import Backbone, Graph, Range, SharedSettings, register, setting
from graphimb.nn.mlp import Affine
from graphimb.nn.scope import Scope


@register.backbone("my-backbone")
class LazyWalk(Backbone):
    """A linear model, followed by steps that mix each node with its neighbours."""

    class Settings(SharedSettings):
        unused = frozenset({"width", "dropout"})
        move: float = setting(0.8, "Weight of the neighbours in a step", search=Range(0.1, 1.0), ge=0, le=1)

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        self.linear = Affine(graph.num_features, graph.num_classes)

    def forward(self, scope: Scope) -> Tensor:
        logits = self.linear(self.inputs(scope, hops=self.settings.layers))
        for block in scope.blocks(self.settings.layers):
            logits = logits[: block.num_receivers].lerp(block.mean @ logits, self.settings.move)
        return logits
