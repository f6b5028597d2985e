"""GraphPatcher: Ju et al., "Mitigating Degree Bias for Graph Neural Networks via Test-time Augmentation",
2023."""

from math import ceil
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import kl_div

from graphimb.data.graph import Graph
from graphimb.errors import NotApplicableError
from graphimb.methods.remedies.degree.egos import Egos, Ids, Patches
from graphimb.methods.stages import SecondStage, SecondStageSettings, Stages
from graphimb.methods.step import Step, evaluating
from graphimb.nn.backbone import Backbone, glorot
from graphimb.nn.messages import MessageStack
from graphimb.nn.mlp import Affine
from graphimb.nn.models.gcn import GCNLayer
from graphimb.nn.ops.dropout import relu_dropout
from graphimb.nn.scope import Scope
from graphimb.settings import setting

DROPS = (0.9, 0.6, 0.3, 0.0)
GENERATOR_DROPOUT = 0.2
EDGES_AT_ONCE = 2**21
STEPS_PER_PATCH = 5


class GraphPatcher(SecondStage):
    """Learns to add virtual neighbours that restore a frozen backbone's predictions on a thinned graph.

    A random anchor loses 90% of its neighbours. A generator then adds three patches in turn. After each
    patch, the loss is KL(target || patched prediction). The targets are the mean predictions with 40%, with
    70% and with all of the neighbours. In prediction, a node's intact neighbourhood is patched.

    Patches can do harm. So prediction uses none after the first step, and their number then grows up to
    `patches`. The choice of an epoch can thus keep the backbone's own predictions.
    """

    class Settings(SecondStageSettings):
        lr: float = SecondStageSettings.with_default("lr", 1e-3)
        weight_decay: float = SecondStageSettings.with_default("weight_decay", 1e-6)
        width: int = setting(64, "Number of hidden units of the generator", search=[64, 128], ge=1, le=8192)
        patches: int = setting(
            3, "Final number of virtual neighbours in prediction", search=[1, 2, 3, 5], ge=1, le=100
        )
        anchors: int = setting(64, "Number of nodes in each training step", ge=1)
        draws: int = setting(10, "Number of thinned neighbourhoods in each target", ge=1)

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        features, width = graph.num_features, settings.width
        self.convolutions = nn.ModuleList([GCNLayer(features, width), GCNLayer(width, width)])
        self.own, self.around, self.mix = Affine(features, width), Affine(width, width), Affine(width, width)
        self.basis, self.steps = glorot(width, features), nn.Buffer(torch.tensor(0))

    @classmethod
    def objection(cls, backbone: type[Backbone]) -> str | None:
        if issubclass(backbone, MessageStack) and backbone.follows_edits:
            return super().objection(backbone)
        return (
            "it needs a stack of message-passing layers that can follow new edges, such as gcn, gat or sage"
        )

    def earlier_stages(self, stages: Stages) -> None:
        frozen = stages.train_backbone(self.settings.backbone_epochs)
        nodes = self._anchors(frozen)
        with evaluating(frozen.backbone):
            copied = _logits(frozen, Egos(frozen.graph, nodes).scope())
        if not torch.allclose(copied, frozen.logits[nodes], rtol=1e-2, atol=1e-2):
            raise NotApplicableError(
                "graphpatcher works on copies of nodes, which this model does not treat as their originals. "
                "The graph has edge weights, or the model has weights for single nodes or edges."
            )

    def second_loss(self, frozen: Step) -> Tensor:
        self.steps.add_(1)
        anchors, draws = self._anchors(frozen), self.settings.draws
        egos, codes, losses = Egos(frozen.graph, anchors, DROPS[0]), list[Tensor](), []
        for drop in DROPS[1:]:
            target = frozen.logits[anchors].softmax(1)
            if drop:
                thinned = _logits(frozen, Egos(frozen.graph, np.tile(anchors, draws), drop).scope())
                target = thinned.softmax(1).view(draws, *target.shape).mean(0)
            code = self._generate(self._patched(egos, codes))
            patched = _logits(frozen, self._patched(egos, [*codes, code]))
            losses.append(kl_div(patched.log_softmax(1), target, reduction="batchmean"))
            codes.append(code.detach())
        return torch.stack(losses).sum()

    def predict(self, frozen: Step, nodes: Ids) -> Tensor:
        structure, logits = frozen.graph.structure, []
        two_hops = np.r_[0, structure.degree[structure.senders].cumsum()]
        parts = (two_hops[structure.indptr[nodes + 1]] - two_hops[structure.indptr[nodes]] + 64).cumsum()
        for part in np.split(nodes, np.flatnonzero(np.diff(parts // EDGES_AT_ONCE)) + 1):
            egos, codes = Egos(frozen.graph, part), list[Tensor]()
            for _ in range(min(self.settings.patches, ceil((int(self.steps) - 1) / STEPS_PER_PATCH))):
                codes.append(self._generate(self._patched(egos, codes)))
            logits.append(_logits(frozen, self._patched(egos, codes)))
        return torch.cat(logits)

    def _anchors(self, frozen: Step) -> Ids:
        """Random nodes that have neighbours, or any nodes if the graph has no edges."""
        degree = frozen.graph.structure.degree
        nodes = np.flatnonzero(degree >= min(1, degree.max()))
        return nodes[torch.randint(len(nodes), (self.settings.anchors,)).numpy()]

    def _patched(self, egos: Egos, codes: list[Tensor]) -> Scope:
        return egos.scope(Patches(torch.cat(codes), self.basis) if codes else None)

    def _generate(self, scope: Scope) -> Tensor:
        """The (anchors, width) codes of the next patches: a GCN, and an MLP that also reads the features."""
        x: Any = scope.inputs(len(self.convolutions))
        rate = GENERATOR_DROPOUT if self.training else 0
        for layer, block in zip(self.convolutions, scope.blocks(len(self.convolutions)), strict=True):
            x = relu_dropout(layer(x, block), rate)
        x = relu_dropout(self.around(x) + self.own(scope.inputs(0)), rate)
        return relu_dropout(self.mix(x), rate)


def _logits(frozen: Step, scope: Scope) -> Tensor:
    return frozen.correct(frozen.backbone(scope))
