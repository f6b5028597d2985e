"""Cost-sensitive learning: Japkowicz and Stephen, "The Class Imbalance Problem", 2002."""

from torch import Tensor

from graphimb.methods.remedy import Remedy
from graphimb.methods.step import Step


class Reweight(Remedy):
    """A node of class c weighs mean(n) / n_c, so every class weighs the same and the mean weight is 1."""

    roles = frozenset({"weigh the classes"})

    def weigh(self, losses: Tensor, step: Step) -> Tensor:
        counts = step.graph.class_counts
        return losses * (counts.mean() / counts)[step.graph.labels]
