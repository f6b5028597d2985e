"""SGC: Wu et al., "Simplifying Graph Convolutional Networks", 2019."""

from typing import Any

from torch import Tensor

from graphimb.data.graph import Graph
from graphimb.nn.backbone import Backbone, SharedSettings, glorot, zeros
from graphimb.nn.scope import Scope
from graphimb.nn.subgraph.inputs import linear


class SGC(Backbone):
    """S^layers X W + b, with S = D^-1/2 (A + I) D^-1/2."""

    class Settings(SharedSettings):
        unused = frozenset({"width", "dropout"})

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        self.weight = glorot(graph.num_features, graph.num_classes)
        self.bias = zeros(graph.num_classes)

    def forward(self, scope: Scope) -> Tensor:
        logits = linear(self.inputs(scope, self.settings.layers), self.weight)
        for block in scope.blocks(self.settings.layers):
            logits = block.symmetric @ logits
        return logits + self.bias
