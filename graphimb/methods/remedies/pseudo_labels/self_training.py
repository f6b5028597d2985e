"""Self-training with pseudo-labels (Lee, 2013; on graphs, Li, Han and Wu, 2018).

Each class gets a growing number of them (Zou et al., 2018), and the student's input has noise (Xie et al.,
2020).
"""

from typing import Any, Literal

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import cross_entropy

from graphimb import settings
from graphimb.methods.remedy import ClassBalance, Remedy
from graphimb.methods.step import Step
from graphimb.methods.training_graph import Reads
from graphimb.settings import Range, setting

FIRST_SHARE = 0.1


class SelfTraining(Remedy):
    """Adds a loss on the model's most confident predictions, in which every class has the same weight.

    A model that favours the large classes would reinforce that preference. So the loss of the given labels
    removes the class prior, as `balanced-softmax` does, unless another remedy has already removed it.
    """

    class Settings(settings.Settings):
        weight: float = setting(
            1.0, "Weight of the loss on the pseudo-labels", search=Range(0.2, 3.0, log=True), ge=0
        )
        share: float = setting(
            0.6,
            "Final fraction of unlabelled nodes that get a pseudo-label",
            search=[0.15, 0.3, 0.6, 0.9],
            gt=0,
            le=1,
        )
        noise: float = setting(0.5, "Minimum value of input_dropout", search=[0.0, 0.5], ge=0, lt=1)
        warmup: int = setting(20, "Number of epochs before the first pseudo-labels", ge=0)
        ramp: int = setting(
            100, "Number of epochs in which the fraction grows from 0.1 to its final value", ge=1
        )
        refresh: int = setting(5, "Number of epochs between two choices of pseudo-labels", ge=1)
        balance: Literal["both", "prior", "none"] = setting(
            "prior",
            "prior removes the class prior once. both corrects it twice, with class weights as well",
            search=["both", "prior"],
        )

    version = 2
    reads = Reads.ALL
    checkpointed = ("_pseudo_labels",)
    _pseudo_labels: tuple[NDArray[np.int64], Tensor, Tensor] | None = None

    @classmethod
    def backbone_settings(cls, given: Any, settings: Any) -> dict[str, Any]:
        return {"input_dropout": max(given.input_dropout, settings.noise)}

    def balance_classes(self, prior: Tensor, counts: Tensor) -> ClassBalance | None:
        if self.settings.balance == "both":
            return ClassBalance(weights=prior.mean() / prior, margin=counts.log())
        return ClassBalance(margin=prior.log()) if self.settings.balance == "prior" else None

    def extra_loss(self, step: Step) -> Tensor | None:
        if (since := step.epoch - self.settings.warmup) < 0:
            return None
        if self._pseudo_labels is None or since % self.settings.refresh == 0:
            self._pseudo_labels = self._choose(step, min(1.0, since / self.settings.ramp))
        nodes, labels, weights = self._pseudo_labels
        losses = cross_entropy(step.correct(step.logits[step.rows_of(nodes)]), labels, reduction="none")
        return self.settings.weight * losses @ weights

    def _choose(self, step: Step, progress: float) -> tuple[NDArray[np.int64], Tensor, Tensor]:
        """Nodes, their pseudo-labels and their weights, from a pass without dropout on the original graph."""
        graph, last = step.graph.original, self.settings.share
        teacher, given = step.second_pass(graph, Reads.ALL, training=False), len(graph.nodes)
        share = min(last, FIRST_SHARE + progress * (last - FIRST_SHARE))
        count = int(share * (graph.num_nodes - given) / graph.num_classes)
        rows, labels = most_confident_by_class(teacher.logits[given:], count)
        weights = 1 / (graph.num_classes * labels.bincount()[labels])
        return teacher.scope.rows[given + rows.cpu().numpy()], labels, weights


def most_confident_by_class(logits: Tensor, count: int) -> tuple[Tensor, Tensor]:
    """For each class, up to `count` of the most confident rows that predict it.

    Gives the rows and classes.
    """
    predicted = torch.zeros_like(logits, dtype=torch.bool).scatter_(1, logits.argmax(1, keepdim=True), True)
    # Log-odds, because the probabilities of a confident model all round to 1.
    odds = logits.amax(1, keepdim=True) - logits.masked_fill(predicted, -torch.inf).logsumexp(1, keepdim=True)
    best, rows = odds.where(predicted, -torch.inf).topk(count, dim=0)
    places, labels = (best > -torch.inf).nonzero().T
    return rows[places, labels], labels
