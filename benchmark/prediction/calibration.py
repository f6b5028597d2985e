"""From logits to probabilities that mean what they say, and from those probabilities to labels."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax
from sklearn.metrics import f1_score

LOWEST_SCORE = -30.0  # a log-probability below this says nothing more
SMALLEST_SCALE = 0.02  # logits that seem to be noise still rank the nodes, so no class is lost


@dataclass(frozen=True, eq=False)
class Calibration:
    """The probabilities are softmax(scale * logits + shift + log shares).

    Attributes:
        shares: (classes,) how common each class is.
        emphasis: the label is the class with the largest probability / share ** emphasis. 1 gives the best
            expected balanced accuracy, and 0 gives the best expected accuracy.
    """

    scale: float
    shift: NDArray
    shares: NDArray
    emphasis: float = 1.0

    @classmethod
    def fit(cls, logits: NDArray, labels: NDArray, counts: NDArray, trust: float = 1.0) -> "Calibration":
        """On the (labels, classes) logits of held-out labels. `trust` keeps it close to no change."""
        shares, shift = np.maximum(counts, 0.5) / np.maximum(counts, 0.5).sum(), np.zeros(len(counts))
        classes, labels = np.unique(labels, return_inverse=True)
        if len(classes) < 2:
            return cls(1.0, shift, shares)
        # A class without a held-out label would only seem rarer than it is, so it takes no part.
        scores, prior, rows = _bounded(logits)[:, classes], np.log(shares[classes]), np.arange(len(labels))
        prior -= prior.mean()

        def loss(parameters: NDArray) -> tuple[float, NDArray]:
            """The parameters are the log of the scale, a further weight of the prior, and the shifts."""
            scaled = np.exp(parameters[0]) * scores
            logs = log_softmax(scaled + prior * (1 + parameters[1]) + parameters[2:], axis=1)
            errors = np.exp(logs)
            errors[rows, labels] -= 1
            gradient = np.r_[(errors * scaled).sum(), errors.sum(0) @ prior, errors.sum(0)]
            penalties = trust * np.r_[1, 0.3, np.full(len(classes), 2)] * parameters
            return penalties @ parameters - logs[rows, labels].sum(), 2 * penalties + gradient

        bounds = [(np.log(SMALLEST_SCALE), 5), *[(None, None)] * (1 + len(classes))]
        best = minimize(loss, np.zeros(len(bounds)), jac=True, method="L-BFGS-B", bounds=bounds).x
        shift[classes] = prior * best[1] + best[2:]
        return cls(float(np.exp(best[0])), shift, shares)

    def for_metric(self, metric: str, logits: NDArray, labels: NDArray) -> "Calibration":
        """With the emphasis that suits a metric. For macro F1, the held-out labels choose it."""
        if metric == "macro_f1" and len(labels):
            options = (replace(self, emphasis=each) for each in (0.5, 0.25, 0.75, 0.0, 1.0))
            return max(options, key=lambda each: f1_score(labels, each.labels(logits), average="macro"))
        return replace(self, emphasis=float(metric not in ("accuracy", "weighted_f1")))

    def with_share(self, of_class: int, share: float) -> "Calibration":
        """For nodes of which that share has the class. The other classes keep their proportions."""
        shares = self.shares * (1 - share) / (1 - self.shares[of_class])
        shares[of_class] = share
        return replace(self, shares=shares)

    def balanced(self, logits: NDArray) -> NDArray:
        """The (n, classes) calibrated logits, as they would be if all classes were equally common."""
        return self.scale * _bounded(logits) + self.shift

    def log_probabilities(self, logits: NDArray) -> NDArray:
        return log_softmax(self.balanced(logits) + np.log(self.shares), axis=1)

    def labels(self, logits: NDArray) -> NDArray[np.int64]:
        return (self.log_probabilities(logits) - self.emphasis * np.log(self.shares)).argmax(1)


def _bounded(logits: NDArray) -> NDArray:
    """Gaps beyond `LOWEST_SCORE` count by their logarithm, which keeps the order of the nodes."""
    behind = logits.max(1, keepdims=True).astype(float) - logits
    return -np.minimum(behind, -LOWEST_SCORE) - np.log1p((behind + LOWEST_SCORE).clip(min=0))
