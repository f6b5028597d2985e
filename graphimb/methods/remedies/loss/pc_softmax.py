"""Hong et al., "Disentangling Label Distribution for Long-Tailed Visual Recognition", 2021."""

from torch import Tensor

from graphimb.methods.remedies.loss.balanced_softmax import BalancedSoftmax
from graphimb.methods.remedy import ClassBalance, Remedy


class PCSoftmax(Remedy):
    """Trains on z, and predicts from z - log n. n is the total weight of each class in the loss."""

    version = 2
    roles = BalancedSoftmax.roles

    def balance_classes(self, prior: Tensor, counts: Tensor) -> ClassBalance:
        return ClassBalance(offset=prior.log())
