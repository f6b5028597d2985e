from torch import Tensor

import graphimb
from graphimb import ClassBalance, Range, Remedy, register, setting


@register.remedy("my-remedy")
class SoftReweight(Remedy):
    """Weighs each class by a negative power of its number of labels."""

    class Settings(graphimb.Settings):
        power: float = setting(0.5, "0 changes nothing, and 1 balances the classes", search=Range(0.0, 1.0))

    def balance_classes(self, prior: Tensor, counts: Tensor) -> ClassBalance:
        weights = prior**-self.settings.power
        return ClassBalance(weights=weights * prior.sum() / (weights * prior).sum())
