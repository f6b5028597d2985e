"""What a method may learn from the validation labels."""

from copy import copy
from typing import TYPE_CHECKING, NamedTuple, Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import cross_entropy

from graphimb.errors import InputError
from graphimb.metrics import score

if TYPE_CHECKING:
    from graphimb.methods.estimators.ensemble.stacking import Stack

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
        rare: with two classes, the one whose average precision counts. By default, the rarer one in `labels`.

    Example:
        ```python
        import torch
        from graphimb import Validation

        validation = Validation(nodes=torch.tensor([4, 7]), labels=torch.tensor([0, 1]))
        candidates = [torch.eye(2), 1 - torch.eye(2)]
        assert max(candidates, key=validation.score) is candidates[0]
        ```
    """

    def __init__(
        self, nodes: Tensor, labels: Tensor, metric: str = "balanced_accuracy", rare: int | None = None
    ) -> None:
        self.rare = rare
        self.nodes, self.metric, self._reveals_labels = nodes, metric, False
        self._labels = labels
        counts = torch.bincount(labels)
        self._weights = 1 / (counts[labels] * counts.count_nonzero())

    def __len__(self) -> int:
        return len(self.nodes)

    @property
    def num_classes(self) -> int:
        """The number of classes that occur among the validation nodes."""
        return len(self._labels.unique())

    def for_method(self, trains_on_validation: bool) -> Self:
        """The copy that a method receives. It reveals the labels only if the method trains on them."""
        given = copy(self)
        given._reveals_labels = trains_on_validation
        return given

    @property
    def labels(self) -> Tensor:
        """The (k,) classes. Only a method that sets `trains_on_validation` may read them."""
        if not self._reveals_labels:
            raise InputError(UNDECLARED)
        return self._labels

    def value(self, logits: Tensor, metric: str | None = None) -> float:
        """A metric of the (k, classes) logits of `nodes`. By default it is the metric that chooses models."""
        return score(metric or self.metric, logits, self._labels, self.rare)

    def loss(self, logits: Tensor) -> float:
        """The cross-entropy of (k, classes) logits, in which every class has the same total weight."""
        return float(cross_entropy(logits, self._labels, reduction="none") @ self._weights.to(logits))

    def score(self, logits: Tensor) -> Score:
        """The score of the (k, classes) logits of `nodes`, for comparing finished models."""
        return Score(self.value(logits), -self.loss(logits))

    def stack(self, scores: NDArray, held_out: NDArray, held_out_labels: NDArray) -> "Stack":
        """Choose the weights of an ensemble of finished models.

        Args:
            scores: the (models, k, classes) scores of `nodes`.
            held_out: the (models, j, classes) scores of held-out training nodes, which also count.
            held_out_labels: the (j,) classes of those training nodes.

        Returns:
            The (models,) `weights` of the scores, each model's share of the ensemble, and each model's loss.
        """
        from graphimb.methods.estimators.ensemble.stacking import stack  # only ensembles need its imports

        labels = np.concatenate([self._labels.numpy(), held_out_labels])
        return stack(np.concatenate([scores, held_out], axis=1), labels)
