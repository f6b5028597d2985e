"""The weights of an ensemble, from its models' scores for labels that they were not trained on."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax, softmax

from graphimb.features.relation import Matrix
from graphimb.methods.estimators.members.base import Ids, balanced_weights, capped

MOST_ENTRIES = 100_000  # labels times classes
# The penalties count against the loss summed over the effective number of labels.
PULL_TO_PRIOR = 40.0
SPARSITY = 1.0
PRIOR_SHARPNESS = 0.1
SMALLEST_SHARE = 0.01
SMALLEST_SCALE = 0.05  # a model that is no better than chance keeps its ranking, so no class is lost


class Stack(NamedTuple):
    """
    Attributes:
        weights: the ensemble's logits are the sum of the models' scores with these weights.
        shares: each model's part of the ensemble. They sum to 1.
        losses: each model's class-balanced log loss at its best temperature.
    """

    weights: NDArray[np.float64]
    shares: NDArray[np.float64]
    losses: NDArray[np.float64]


def stack(scores: Matrix, labels: Ids) -> Stack:
    """Non-negative weights for (models, labels, classes) scores, by the class-balanced log loss.

    Each model first gets its own temperature. With few labels the best weights would mostly fit noise,
    so they are pulled towards a prior that spreads its weight over all good models. At least two classes must
    occur.
    """
    classes, labels = np.unique(labels, return_inverse=True)
    kept = capped(labels, MOST_ENTRIES // len(classes), np.random.default_rng(0))
    labels = labels[kept]
    weights, places = balanced_weights(labels), np.arange(len(labels))
    effective = 1 / float(weights @ weights)
    logits = np.ascontiguousarray(scores[:, kept][:, :, classes].transpose(0, 2, 1))  # labels last, for speed
    logits -= logits.mean(1, keepdims=True)
    spread = np.sqrt(np.square(logits).mean(1) @ weights).clip(min=1e-6)
    logits /= spread[:, None, None]
    scales = _scales(logits, logits[:, labels, places] @ weights, weights, effective)
    logits *= scales[:, None, None]
    losses = -log_softmax(logits, axis=1)[:, labels, places] @ weights
    prior = softmax(-PRIOR_SHARPNESS * effective * losses.astype(float))
    flat, of_truth = logits.reshape(len(logits), -1), logits[:, labels, places] @ weights

    def objective(mixture: NDArray) -> tuple[float, NDArray]:
        logs = log_softmax((mixture.astype(np.float32) @ flat).reshape(len(classes), -1), axis=0)
        away = mixture - prior
        penalty = PULL_TO_PRIOR * away @ away + SPARSITY * mixture.sum()
        gradient = flat @ (np.exp(logs) * weights).ravel() - of_truth
        loss = -logs[labels, places].astype(float) @ weights
        return effective * loss + penalty, effective * gradient + 2 * PULL_TO_PRIOR * away + SPARSITY

    bounds = [(0, None)] * len(prior)
    mixture = minimize(
        objective, prior, jac=True, method="L-BFGS-B", bounds=bounds, options={"maxiter": 40}
    ).x
    mixture = mixture if mixture.sum() > 0.1 else prior
    shares = np.where(mixture >= min(SMALLEST_SHARE * mixture.sum(), mixture.max()), mixture, 0)
    shares /= shares.sum()
    return Stack(shares * mixture.sum() * scales / spread, shares, losses)


def _scales(logits: Matrix, of_truth: Matrix, weights: Matrix, effective: float) -> Matrix:
    """The inverse temperature of each model, by Newton's method. A small penalty keeps it finite."""
    scales, penalty = np.ones(len(logits), np.float32), 0.1 / effective
    for _ in range(7):
        weighted = softmax(logits * scales[:, None, None], axis=1) * logits
        mean = weighted.sum(1)
        gradient = mean @ weights - of_truth + penalty * scales
        curvature = ((weighted * logits).sum(1) - mean**2).clip(min=0) @ weights + penalty
        scales = np.clip(scales - gradient / curvature, scales / 3, 2 * scales).clip(min=SMALLEST_SCALE)
    return scales
