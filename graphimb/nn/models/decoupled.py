"""The backbone of Li et al., "IceBerg: Debiased Self-Training for Class-Imbalanced Node Classification",
2025."""

from typing import Any
from weakref import WeakKeyDictionary

import torch
from torch import Tensor, nn

from graphimb.data.graph import Graph, to_dense
from graphimb.nn.backbone import DeepBackbone, Outputs, SharedSettings, glorot, zeros
from graphimb.nn.mlp import Affine
from graphimb.nn.ops.dropout import relu_dropout
from graphimb.nn.ops.polynomial import pagerank_weights, polynomial
from graphimb.nn.scope import Scope
from graphimb.nn.subgraph.features import SPARSE_COST, Features
from graphimb.nn.subgraph.inputs import linear
from graphimb.settings import Range, setting

MOST_PROPAGATED_VALUES = 2**28  # of the dense matrix Z
# Z, and the rows of it that a scope needs. They are kept for as long as their features and their scope exist.
_STORED: WeakKeyDictionary[Features | Scope, dict[tuple[int, float], Features]] = WeakKeyDictionary()


class Decoupled(DeepBackbone):
    """MLP(Z), where Z is the result of `steps` times Z <- (1 - restart) S Z + restart X, from Z = X.

    S is D^-1/2 (A + I) D^-1/2. Z is computed once if that is faster. Otherwise X W is propagated in each
    pass, which gives the same Z W. Only the first layer has weight decay.
    """

    class Settings(SharedSettings):
        steps: int = setting(20, "Number of propagation steps", search=[2, 5, 10, 20], ge=1, le=1000)
        restart: float = setting(
            0.1, "Restart probability of PageRank", search=Range(0.05, 0.5, log=True), ge=0, le=1
        )

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        first, *later = [settings.width] * (settings.layers - 1) + [graph.num_classes]
        self.weight, self.bias = glorot(graph.num_features, first), zeros(first)
        self.layers = nn.ModuleList(Affine(settings.width, outputs) for outputs in later)

    def no_weight_decay(self) -> list[nn.Parameter]:
        return list(self.layers.parameters())

    def forward_with_hidden(self, scope: Scope) -> Outputs:
        if self._uses_stored_rows(scope):
            out = self._stored_rows(scope) @ self.weight
        else:
            out = self._propagate(linear(self.inputs(scope, self.settings.steps), self.weight), scope)
        hidden = out = out + self.bias
        for layer in self.layers:
            out = layer(hidden := relu_dropout(out, self.settings.dropout if self.training else 0))
        return Outputs.of(out, hidden)

    def _propagate(self, x: Tensor, scope: Scope) -> Tensor:
        steps = self.settings.steps
        operators = [block.symmetric for block in scope.blocks(steps)]
        return polynomial(operators, x, pagerank_weights(self.settings.restart, steps))

    def _uses_stored_rows(self, scope: Scope) -> bool:
        structure, features, columns = scope.structure, scope.features, len(self.weight)
        edited = len(structure.kept) or structure.added.size or type(features) is not Features
        if edited or features.gradient or (self.training and self.settings.input_dropout):
            return False
        propagation = SPARSE_COST * self.settings.steps * (len(structure.senders) + structure.num_nodes)
        is_faster = len(scope.rows) * columns <= features.cost + propagation
        return is_faster and structure.num_nodes * columns <= MOST_PROPAGATED_VALUES

    def _stored_rows(self, scope: Scope) -> Features:
        features, key = scope.features, (self.settings.steps, self.settings.restart)
        whole, rows = (_STORED.setdefault(owner, {}) for owner in (features, scope))
        if key not in whole:
            x = torch.from_numpy(to_dense(features.matrix)).to(features.device)
            whole[key] = Features(self._propagate(x, scope.whole).cpu().numpy(), features.device)
        if key not in rows:
            rows[key] = whole[key].take(scope.rows)
        return rows[key]
