"""Linear members that also learn from the unlabelled nodes."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax

from graphimb.features.relation import Matrix
from graphimb.methods.estimators.members.base import Ids, Member, Problem, balanced_weights
from graphimb.methods.estimators.members.ridge import (
    Linear,
    centred_targets,
    safe_power,
    solve_ridge,
    training_rows,
)
from graphimb.methods.estimators.members.spreading import Smoothed

POOL = 4000  # the most unlabelled nodes that a member learns from
ITERATIONS = 13  # of each stage of information maximisation


@dataclass(frozen=True)
class SelfTrainedRidge(Member):
    """A ridge classifier that is refitted on a growing share of its own most confident predictions.

    It gives the models after half of the rounds and after all of them. If `smoothed` is set, the predictions
    are smoothed over the graph before the most confident ones are chosen.
    """

    kind = "self-training"
    most_folds = 5
    blocks: tuple[str, ...]
    penalty: float = 0.01
    rounds: int = 8
    final_share: float = 0.9
    pseudo_weight: float = 0.6
    smoothed: bool = False

    @property
    def name(self) -> str:
        return f"{self.kind} on {', '.join(self.blocks)}" + ", with smoothed pseudo-labels" * self.smoothed

    def fit(self, problem: Problem) -> Sequence[Linear]:
        (given, labels), nodes = training_rows(problem, self.blocks, POOL), problem.some_targets(POOL)
        pool, classes = problem.rows(self.blocks, nodes), problem.num_classes
        penalty, weights = [self.penalty * _mean_power(pool)], balanced_weights(labels)

        def fitted(rows: Matrix, labels: Ids, weights: Matrix) -> Linear:
            (solution,) = solve_ridge(rows, centred_targets(labels, classes), weights, penalty)
            return Linear(self.blocks, solution, np.zeros(classes, np.float32))

        history = [fitted(given, labels, weights)]
        for share in np.linspace(0.1, self.final_share, self.rounds):
            scores = history[-1].of_rows(pool)
            if self.smoothed:
                scores = Smoothed.of(history[-1], scores, 0, 0.7, 4).scores(problem, nodes)
            chosen, guesses = _most_confident(scores, share)
            shares = weights * (1 - self.pseudo_weight), balanced_weights(guesses) * self.pseudo_weight
            history.append(fitted(np.vstack([given, pool[chosen]]), np.r_[labels, guesses], np.r_[shares]))
        return [history[self.rounds // 2], history[-1]]


@dataclass(frozen=True)
class InformationMaximisation(Member):
    """Logistic regression that prefers confident predictions and classes of equal size.

    The loss is the class-balanced cross-entropy of the labels, plus the mean entropy of the predictions,
    minus `evenness` times the entropy of the mean prediction (Boudiaf et al., 2020). The second term is
    added in stages, so that the labels decide first where the classes lie.
    """

    kind = "self-training"
    most_folds = 5
    blocks: tuple[str, ...]
    penalty: float = 0.002
    evenness: float = 1.0

    @property
    def name(self) -> str:
        return f"information maximisation on {', '.join(self.blocks)}"

    def fit(self, problem: Problem) -> Sequence[Linear]:
        given, labels = training_rows(problem, self.blocks, POOL)
        pool, classes = problem.rows(self.blocks, problem.some_targets(POOL)), problem.num_classes
        scale, solution = _mean_power(pool) ** -0.5, np.zeros(pool.shape[1] * classes)
        for confidence in (0, 0.5, 1):
            arguments = given * scale, labels, pool * scale, confidence
            options = {"maxiter": ITERATIONS}
            solution = minimize(self.loss, solution, arguments, "L-BFGS-B", jac=True, options=options).x
        weights = (scale * solution).reshape(-1, classes).astype(np.float32)
        return [Linear(self.blocks, weights, np.zeros(classes, np.float32))]

    def loss(
        self, flat: NDArray, given: Matrix, labels: Ids, pool: Matrix, confidence: float
    ) -> tuple[float, NDArray]:
        """The loss of the flattened (columns, classes) weights, and its gradient."""
        weights, shares = flat.reshape(pool.shape[1], -1).astype(pool.dtype), balanced_weights(labels)
        of_given, logs = log_softmax(given @ weights, axis=1), log_softmax(pool @ weights, axis=1)
        errors, probabilities, truth = np.exp(of_given), np.exp(logs), (np.arange(len(labels)), labels)
        errors[truth] -= 1
        # The two entropies together are the mean of these costs under each node's prediction.
        costs = self.evenness * np.log(probabilities.mean(0) + 1e-9) - confidence * logs
        expected = (probabilities * costs).sum(1, keepdims=True)
        gradient = given.T @ (errors * shares[:, None]) + pool.T @ (probabilities * (costs - expected)) / len(
            pool
        )
        loss = expected.mean(dtype=float) - shares @ of_given[truth] + self.penalty * flat @ flat / 2
        return loss, gradient.ravel() + self.penalty * flat


def _mean_power(rows: Matrix) -> float:
    return safe_power(np.einsum("ij,ij->", rows, rows) / len(rows))


def _most_confident(scores: Matrix, share: float) -> tuple[Ids, Ids]:
    """In each predicted class, the nodes with the largest margins, and their classes.

    A class's quota is `share` of the mean of its predicted size and an equal size.
    """
    guesses, top = scores.argmax(1), np.sort(scores, axis=1)[:, -2:]
    order = np.lexsort((top[:, 0] - top[:, -1], guesses))
    sizes = np.bincount(guesses, minlength=scores.shape[1])
    rank_in_class = np.arange(len(order)) - (sizes.cumsum() - sizes)[guesses[order]]
    chosen = order[rank_in_class < (share * (sizes + sizes.mean()) / 2)[guesses[order]]]
    return chosen, guesses[chosen]
