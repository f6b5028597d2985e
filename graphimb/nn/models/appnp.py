"""APPNP: Gasteiger, Bojchevski and Guennemann, "Predict then Propagate", 2019."""

from torch import Tensor

from graphimb.nn.mlp import MLP
from graphimb.nn.ops.polynomial import pagerank_weights, polynomial
from graphimb.nn.scope import Scope
from graphimb.nn.stack import StackSettings
from graphimb.settings import Range, setting


class APPNP(MLP):
    """H = MLP(X), then `steps` times Z <- (1 - restart) S Z + restart H. Many steps give exact PPNP."""

    class Settings(StackSettings):
        steps: int = setting(10, "Propagation steps", search=[2, 5, 10], ge=1, le=1000)
        restart: float = setting(
            0.1, "PageRank's restart probability", search=Range(0.05, 0.5, log=True), ge=0, le=1
        )

    def forward(self, scope: Scope) -> Tensor:
        steps = self.settings.steps
        own = super().forward(scope.widened(steps))
        operators = [block.symmetric for block in scope.blocks(steps)]
        return polynomial(operators, own, pagerank_weights(self.settings.restart, steps))
