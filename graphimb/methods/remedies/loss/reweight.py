"""Cost-sensitive learning: Japkowicz and Stephen, "The Class Imbalance Problem", 2002."""

from torch import Tensor

from graphimb.methods.remedy import ClassBalance, Remedy


class Reweight(Remedy):
    """A node of class c has the weight mean(n) / n_c, so that all classes have the same total weight."""

    roles = frozenset({"weigh the classes"})

    def balance_classes(self, prior: Tensor, counts: Tensor) -> ClassBalance:
        return ClassBalance(weights=prior.mean() / prior)
