"""UPL: Teimuri et al., "Uncertainty-aware Pseudo-labeling for Imbalanced Transductive Node Classification",
2026."""

from typing import Any

import torch
from torch import Tensor
from torch.special import entr

from graphimb import settings
from graphimb.data.graph import UNLABELLED, Graph
from graphimb.methods.remedies.pseudo_labels.rounds import PseudoLabelRounds
from graphimb.methods.remedies.topology.dropedge import DropEdge
from graphimb.methods.remedy import ClassBalance
from graphimb.methods.step import Step
from graphimb.nn.backbone import Backbone
from graphimb.settings import Range, setting


class UPL(PseudoLabelRounds):
    """Gives pseudo-labels to nodes whose prediction is a small class, is fairly confident, and is stable.

    A small class has no more labels than the mean. The largest probability must lie between eta and eta +
    `band`, with eta = 1 / classes + `above_chance`. The node's `stability` under the removal of random edges
    must reach the `quantile` of all nodes with the same prediction. Each round chooses anew. The loss removes
    the class prior that is left after the pseudo-labels and other remedies, as Balanced Softmax does.
    """

    class Settings(settings.Settings):
        rounds: int = setting(
            10,
            "Number of models that choose pseudo-labels, before the last model",
            search=[1, 2, 5, 10],
            ge=1,
        )
        round_epochs: int = setting(50, "Number of epochs in each round", search=[25, 50, 100], ge=1)
        above_chance: float = setting(
            0.15, "Least confidence of a pseudo-label, minus 1 / classes", search=Range(0.0, 0.4), ge=0, lt=1
        )
        band: float = setting(0.5, "Width of the range of accepted confidences", gt=0, le=1)
        quantile: float = setting(
            0.9, "Fraction of a class's nodes that are too unstable", search=[0.5, 0.7, 0.9], ge=0, le=1
        )
        views: int = setting(10, "Number of thinned graphs on which stability is measured", ge=1)
        drop: float = setting(0.1, "Probability that an edge is missing from such a graph", ge=0, le=1)

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        self._thinning = DropEdge(graph, DropEdge.Settings(drop=settings.drop))

    @classmethod
    def objection(cls, backbone: type[Backbone]) -> str | None:
        if not backbone.follows_edits:
            return "it removes edges to measure stability, which that backbone cannot follow"
        return super().objection(backbone)

    def balance_classes(self, prior: Tensor, counts: Tensor) -> ClassBalance:
        return ClassBalance(margin=prior.log())

    def choose(self, model: Step) -> Tensor:
        graph, settings = model.graph, self.settings
        views = (self._thinning.augment(graph, 0, model.backbone) for _ in range(settings.views))
        stable = stability(torch.stack([model.second_pass(view, training=False).logits for view in views]))
        confidence, predicted = model.logits.softmax(1).max(1)
        least = torch.full_like(graph.class_counts, torch.inf, dtype=stable.dtype)
        for label in predicted.unique():
            if graph.class_counts[label] <= graph.class_counts.mean():
                least[label] = stable[predicted == label].quantile(settings.quantile)
        excess = confidence - (1 / graph.num_classes + settings.above_chance)
        in_band = (excess >= 0) & (excess <= settings.band)
        return predicted.where(in_band & (stable >= least[predicted]) & (graph.y == UNLABELLED), UNLABELLED)


def stability(logits: Tensor) -> Tensor:
    """From (views, n, classes) logits, each node's least entropy of a class's probabilities over the views.

    The probabilities are scaled to sum to 1, so the entropy is log(views) if they are all equal.
    """
    return entr(logits.double().log_softmax(2).softmax(0)).sum(0).amin(1)
