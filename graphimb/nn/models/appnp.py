"""APPNP: Gasteiger, Bojchevski and Guennemann, "Predict then Propagate", 2019."""

from torch import Tensor

from graphimb.nn.backbone import Outputs
from graphimb.nn.mlp import MLP
from graphimb.nn.ops.polynomial import pagerank_weights, polynomial
from graphimb.nn.scope import Scope
from graphimb.nn.stack import StackSettings
from graphimb.settings import Range, setting


class APPNP(MLP):
    """H = MLP(X), then `steps` times Z <- (1 - restart) S Z + restart H. Many steps give exact PPNP."""

    class Settings(StackSettings):
        steps: int = setting(10, "Number of propagation steps", search=[2, 5, 10], ge=1, le=1000)
        restart: float = setting(
            0.1, "Restart probability of PageRank", search=Range(0.05, 0.5, log=True), ge=0, le=1
        )

    def forward_with_hidden(self, scope: Scope) -> Outputs:
        steps = self.settings.steps
        own = super().forward_with_hidden(scope.widened(steps))
        return propagated(own, scope, pagerank_weights(self.settings.restart, steps))


def propagated(own: Outputs, scope: Scope, weights: Tensor) -> Outputs:
    """sum_k weights[k] S^k times the logits of `own`, which covers the scope's receptive field."""
    operators = [block.symmetric for block in scope.blocks(len(weights) - 1)]
    return Outputs(polynomial(operators, own.logits, weights), lambda: own.hidden()[: len(scope.rows)])
