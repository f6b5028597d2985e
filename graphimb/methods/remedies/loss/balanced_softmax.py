"""Ren et al., "Balanced Meta-Softmax for Long-Tailed Visual Recognition", 2020."""

from torch import Tensor

from graphimb.methods.remedy import Remedy
from graphimb.methods.step import Step


class BalancedSoftmax(Remedy):
    """Train on z + log n, where n counts each class's labels, and predict from z."""

    roles = frozenset({"remove the class prior"})

    def shift(self, logits: Tensor, step: Step) -> Tensor:
        return logits + step.graph.class_counts.log()
