"""GPR-GNN: Chien et al., "Adaptive Universal Generalized PageRank Graph Neural Network", 2021."""

from typing import Any

from torch import nn

from graphimb.data.graph import Graph
from graphimb.nn.backbone import Outputs
from graphimb.nn.mlp import MLP
from graphimb.nn.models.appnp import propagated
from graphimb.nn.ops.polynomial import pagerank_weights
from graphimb.nn.scope import Scope
from graphimb.nn.stack import StackSettings
from graphimb.settings import setting


class GPRGNN(MLP):
    """sum_k g_k S^k MLP(X) for k = 0..steps, with S = D^-1/2 (A + I) D^-1/2 and trainable g of either sign.

    g starts as personalised PageRank, so that before training this is APPNP.
    """

    class Settings(StackSettings):
        steps: int = setting(10, "Number of propagation steps", ge=1, le=1000)
        restart: float = setting(
            0.1,
            "Restart probability of the PageRank that gives the initial weights",
            search=[0.1, 0.2, 0.5, 0.9],
            ge=0,
            le=1,
        )

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        self.step_weights = nn.Parameter(pagerank_weights(settings.restart, settings.steps).float())

    def no_weight_decay(self) -> list[nn.Parameter]:
        return [self.step_weights]

    def forward_with_hidden(self, scope: Scope) -> Outputs:
        return propagated(
            super().forward_with_hidden(scope.widened(self.settings.steps)), scope, self.step_weights
        )
