"""Self-training: pseudo-labels (Lee, 2013; on graphs, Li, Han and Wu, 2018), taken class by class in growing
numbers (Zou et al., 2018), for a student whose input is noised (Xie et al., 2020)."""

from typing import Any, Literal

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import cross_entropy

from graphimb import settings
from graphimb.data.graph import Graph
from graphimb.methods.remedies.loss.balanced_softmax import BalancedSoftmax
from graphimb.methods.remedies.loss.reweight import Reweight
from graphimb.methods.remedy import Remedy, evaluating
from graphimb.methods.step import Reads, Step
from graphimb.nn.backbone import Backbone
from graphimb.settings import Range, setting

FIRST_SHARE = 0.1


class SelfTraining(Remedy):
    """Adds the loss of the model's own surest predictions, in which every class weighs the same.

    A model that favours the large classes would teach itself so. Hence the given labels' loss is that of
    `reweight` and `balanced-softmax` together, but for what another remedy of the method already does.
    """

    class Settings(settings.Settings):
        weight: float = setting(1.0, "Of the pseudo-labels' loss", search=Range(0.2, 3.0, log=True), ge=0)
        share: float = setting(
            0.6, "Of the nodes, that get one in the end", search=[0.15, 0.3, 0.6, 0.9], gt=0, le=1
        )
        noise: float = setting(0.5, "Least dropout on the features", search=[0.0, 0.5], ge=0, lt=1)
        warmup: int = setting(20, "Epochs without pseudo-labels", ge=0)
        ramp: int = setting(100, "Epochs over which their share grows from a tenth", ge=1)
        refresh: int = setting(5, "Epochs between choices of them", ge=1)
        balance: Literal["both", "prior", "none"] = setting(
            "both", "Remove the given labels' class prior, and also weigh them", search=["both", "prior"]
        )

    reads = Reads.ALL

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        self.softmax, self.reweight = BalancedSoftmax(graph, None), Reweight(graph, None)
        self._taught: tuple[NDArray[np.int64], Tensor, Tensor] | None = None

    def attach(self, backbone: Backbone) -> None:
        rate = max(backbone.settings.input_dropout, self.settings.noise)
        backbone.settings = backbone.settings.model_copy(update={"input_dropout": rate})

    def shift(self, logits: Tensor, step: Step) -> Tensor:
        return self.softmax.shift(logits, step) if self._needs(self.softmax, "prior") else logits

    def weigh(self, losses: Tensor, step: Step) -> Tensor:
        return self.reweight.weigh(losses, step) if self._needs(self.reweight) else losses

    def _needs(self, remedy: Remedy, alone_at: str = "both") -> bool:
        wanted = self.settings.balance in ("both", alone_at)
        return wanted and not any(each.roles & remedy.roles for each in self.fellows)

    def extra_loss(self, step: Step) -> Tensor | None:
        if (since := step.epoch - self.settings.warmup) < 0:
            return None
        if self._taught is None or since % self.settings.refresh == 0:
            self._taught = self._teach(step, min(1.0, since / self.settings.ramp))
        nodes, labels, weights = self._taught
        row_of = np.empty_like(step.scope.rows)
        row_of[step.scope.rows] = np.arange(len(row_of))
        losses = cross_entropy(step.logits[row_of[nodes]], labels, reduction="none")
        return self.settings.weight * losses @ weights

    def _teach(self, step: Step, progress: float) -> tuple[NDArray[np.int64], Tensor, Tensor]:
        """Nodes, their pseudo-labels and their weights, from a pass without dropout on the unedited graph."""
        graph, last = step.graph.original, self.settings.share
        scope, given = graph.scope(Reads.ALL), len(graph.nodes)
        with evaluating(step.backbone):
            logits = step.backbone(scope)[given:]
            for each in self.fellows:
                logits = each.correct(logits)
        share = min(last, FIRST_SHARE + progress * (last - FIRST_SHARE))
        rows, labels = surest_by_class(logits, int(share * len(logits) / graph.num_classes))
        weights = 1 / (graph.num_classes * labels.bincount()[labels])
        return scope.rows[given + rows.cpu().numpy()], labels, weights


def surest_by_class(logits: Tensor, count: int) -> tuple[Tensor, Tensor]:
    """Of the rows predicted as each class, the `count` surest, or all if fewer; and their classes."""
    predicted = torch.zeros_like(logits, dtype=torch.bool).scatter_(1, logits.argmax(1, keepdim=True), True)
    # Log-odds, since the probabilities of a sure model all round to 1.
    odds = logits.amax(1, keepdim=True) - logits.masked_fill(predicted, -torch.inf).logsumexp(1, keepdim=True)
    best, rows = odds.where(predicted, -torch.inf).topk(count, dim=0)
    places, labels = (best > -torch.inf).nonzero().T
    return rows[places, labels], labels
