"""Cui et al., "Class-Balanced Loss Based on Effective Number of Samples", 2019."""

import math

from torch import Tensor

from graphimb import settings
from graphimb.methods.remedies.loss.reweight import Reweight
from graphimb.methods.remedy import ClassBalance, Remedy
from graphimb.settings import setting


class ClassBalanced(Remedy):
    """Class c has the weight (1 - beta) / (1 - beta^n_c), scaled so that the mean over the classes is 1."""

    class Settings(settings.Settings):
        beta: float = setting(
            0.9999,
            "Near 0 gives equal weights, and near 1 gives weights of 1 / n",
            search=[0.9, 0.99, 0.9999],
            gt=0,
            lt=1,
        )

    roles = Reweight.roles

    def balance_classes(self, prior: Tensor, counts: Tensor) -> ClassBalance:
        weights = -1 / (prior * math.log(self.settings.beta)).expm1()
        return ClassBalance(weights=weights / weights.mean())
