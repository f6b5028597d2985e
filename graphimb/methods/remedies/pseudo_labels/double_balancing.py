"""Double Balancing: Li et al., "IceBerg: Debiased Self-Training for Class-Imbalanced Node Classification",
2025."""

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from graphimb import settings
from graphimb.methods.remedy import ClassBalance, Remedy
from graphimb.methods.step import Step
from graphimb.methods.training_graph import Reads
from graphimb.settings import Range, setting


class DoubleBalancing(Remedy):
    """Balanced Softmax twice: on the given labels, and on pseudo-labels that are chosen in every epoch.

    A pass without dropout gives a pseudo-label to each unlabelled node whose largest probability is at least
    the mean of those nodes. With m[c] such nodes in class c, the added loss is their mean cross-entropy of
    z + log m. The loss of the given labels removes as much of the class prior as other remedies have left.
    """

    class Settings(settings.Settings):
        weight: float = setting(
            1.0, "Weight of the loss on the pseudo-labels", search=Range(0.2, 3.0, log=True), ge=0
        )
        warmup: int = setting(0, "Number of epochs before the first pseudo-labels", ge=0)

    reads = Reads.ALL

    def balance_classes(self, prior: Tensor, counts: Tensor) -> ClassBalance:
        return ClassBalance(margin=prior.log())

    def extra_loss(self, step: Step) -> Tensor | None:
        graph = step.graph.original
        given = len(graph.nodes)
        if step.epoch < self.settings.warmup or given == graph.num_nodes:
            return None
        teacher = step.second_pass(graph, Reads.ALL, training=False)
        confidence, labels = teacher.logits[given:].softmax(1).max(1)
        # Rounding can lift the mean of equal numbers above all of them.
        chosen = confidence >= torch.minimum(confidence.mean(), confidence.max())
        nodes, labels = teacher.scope.rows[given:][chosen.cpu().numpy()], labels[chosen]
        margin = labels.bincount(minlength=graph.num_classes).log()
        logits = step.correct(step.logits[step.rows_of(nodes)])
        return self.settings.weight * cross_entropy(logits + margin, labels)
