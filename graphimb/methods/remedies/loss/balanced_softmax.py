"""Ren et al., "Balanced Meta-Softmax for Long-Tailed Visual Recognition", 2020."""

from torch import Tensor

from graphimb.methods.remedies.loss.reweight import Reweight
from graphimb.methods.remedy import ClassBalance, Remedy
from graphimb.settings import Settings, setting


class WithClassWeights(Settings):
    overcorrection: float = setting(
        0.0,
        "Fraction of the skew that is corrected a second time, after the class weights have removed it",
        search=[0.0, 0.5, 1.0],
        ge=0,
        le=1,
    )


class BalancedSoftmax(Remedy):
    """Trains on z + log n, and predicts from z. n is the total weight of each class in the loss.

    Class weights leave no skew for it to correct. A second correction can still help a model that fits its
    few labels exactly, but at a large skew it makes the model predict only the rare classes. So it is a
    setting, which is 0 by default and which tuning may raise.
    """

    roles = frozenset({"remove the class prior"})

    @classmethod
    def settings_with(cls, roles: frozenset[str]) -> type[Settings]:
        return WithClassWeights if roles & Reweight.roles else cls.Settings

    def balance_classes(self, prior: Tensor, counts: Tensor) -> ClassBalance:
        return ClassBalance(
            margin=prior.log().lerp(counts.log(), getattr(self.settings, "overcorrection", 0.0))
        )
