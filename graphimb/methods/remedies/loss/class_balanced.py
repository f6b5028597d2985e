"""Cui et al., "Class-Balanced Loss Based on Effective Number of Samples", 2019."""

import math

from torch import Tensor

from graphimb import settings
from graphimb.methods.remedies.loss.reweight import Reweight
from graphimb.methods.remedy import Remedy
from graphimb.methods.step import Step
from graphimb.settings import setting


class ClassBalanced(Remedy):
    """Class c weighs (1 - beta) / (1 - beta^n_c), scaled so that the classes' mean weight is 1."""

    class Settings(settings.Settings):
        beta: float = setting(
            0.9999, "Near 0: no weights; near 1: 1 / n", search=[0.9, 0.99, 0.9999], gt=0, lt=1
        )

    roles = Reweight.roles

    def weigh(self, losses: Tensor, step: Step) -> Tensor:
        weights = -1 / (step.graph.class_counts * math.log(self.settings.beta)).expm1()
        return losses * (weights / weights.mean())[step.graph.labels]
