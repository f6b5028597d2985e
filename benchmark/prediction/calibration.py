"""From a model's scores to probabilities that mean what they say."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax

LOWEST_SCORE = -30.0  # a log-probability below this says nothing more


@dataclass(frozen=True)
class Calibration:
    """softmax(scale * z + shift). The shift restores the classes' sizes, which remedies remove."""

    scale: float
    shift: NDArray

    @classmethod
    def fit(cls, scores: NDArray, labels: NDArray, counts: NDArray) -> "Calibration":
        """On held-out (labels, classes) scores. With few, it stays near scale 1 and the classes' `counts`."""
        prior = np.log(np.maximum(counts, 1))

        def of(parameters: NDArray) -> Calibration:
            return cls(float(np.exp(parameters[0])), prior * (1 + parameters[1]) + parameters[2:])

        def loss(parameters: NDArray) -> float:
            logs = of(parameters).log_probabilities(scores)
            return parameters @ parameters - logs[np.arange(len(labels)), labels].sum()

        return of(minimize(loss, np.zeros(2 + len(counts)), method="L-BFGS-B").x)

    def log_probabilities(self, scores: NDArray) -> NDArray:
        return log_softmax(self.scale * np.maximum(scores, LOWEST_SCORE, dtype=float) + self.shift, axis=1)
