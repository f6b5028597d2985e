"""What a method may learn from the validation labels."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from graphimb.errors import InputError
from graphimb.metrics import METRICS

UNDECLARED = (
    "A method may use validation labels only to choose among finished models. A method that trains on them "
    "must set `trains_on_validation = True` on its class. Boards then mark it."
)


class Score(NamedTuple):
    """How good some logits are. Of two scores, the greater one is better.

    Small validation sets often give equal values of a metric. The lower class-balanced loss then wins.
    """

    value: float
    negative_loss: float


class Validation:
    """The validation nodes. It scores a method's logits for them, and keeps their labels hidden.

    Args:
        nodes: (k,) node ids. There may be none, and then `len(validation)` is 0.
        labels: (k,) their classes.
        metric: the name of the metric that chooses among models.
        reveals_labels: whether the method has declared that it trains on validation labels.

    Example:
        ```python
        best = max(models, key=lambda model: validation.score(model.logits(validation.nodes)))
        ```
    """

    def __init__(
        self, nodes: Tensor, labels: Tensor, metric: str = "balanced_accuracy", reveals_labels: bool = False
    ) -> None:
        self.nodes, self.metric, self.reveals_labels = nodes, metric, reveals_labels
        self._labels = labels
        counts = torch.bincount(labels)
        self._weights = 1 / (counts[labels] * counts.count_nonzero())

    def __len__(self) -> int:
        return len(self.nodes)

    @property
    def labels(self) -> Tensor:
        """The (k,) classes. Only a method that sets `trains_on_validation` may read them."""
        if not self.reveals_labels:
            raise InputError(UNDECLARED)
        return self._labels

    def value(self, logits: Tensor, metric: str | None = None) -> float:
        """A metric of the (k, classes) logits of `nodes`. By default it is the metric that chooses models."""
        return float(METRICS[metric or self.metric](logits, self._labels))

    def loss(self, logits: Tensor) -> float:
        """The cross-entropy of (k, classes) logits, in which every class has the same total weight."""
        return float(cross_entropy(logits, self._labels, reduction="none") @ self._weights.to(logits))

    def score(self, logits: Tensor) -> Score:
        """The score of the (k, classes) logits of `nodes`, for comparing finished models."""
        return Score(self.value(logits), -self.loss(logits))
