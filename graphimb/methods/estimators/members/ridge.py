"""Ridge classifiers: linear, with a Gaussian kernel, and with self-training."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.linalg import cho_factor, cho_solve

from graphimb.features.relation import Matrix
from graphimb.methods.estimators.members.base import Ids, Member, Problem, RowModel, balanced_weights, capped

MOST_LABELS = 20_000  # more labels than this barely change a linear model
MOST_KERNEL_LABELS = 1000  # a fit is cubic in them
POOL = 4000  # nodes that can get a pseudo-label


@dataclass(frozen=True, eq=False)
class Linear(RowModel):
    blocks: tuple[str, ...]
    weights: Matrix
    bias: Matrix

    def of_rows(self, rows: Matrix) -> Matrix:
        return rows @ self.weights + self.bias


@dataclass(frozen=True, eq=False)
class Kernel(RowModel):
    blocks: tuple[str, ...]
    centres: Matrix
    sharpness: float
    weights: Matrix
    bias: Matrix

    def of_rows(self, rows: Matrix) -> Matrix:
        return np.exp(-self.sharpness * squared_distances(rows, self.centres)) @ self.weights + self.bias


@dataclass(frozen=True)
class Ridge(Member):
    """Least squares on one-hot labels, with equal weight for each class.

    A penalty is relative to the mean squared length of a row.
    """

    kind = "ridge"
    blocks: tuple[str, ...]
    penalties: tuple[float, ...] = (0.002, 0.02, 0.2)

    @property
    def name(self) -> str:
        return f"{self.kind} on {', '.join(self.blocks)}"

    def fit(self, problem: Problem) -> Sequence[Linear]:
        rows, labels = _training_rows(problem, self.blocks, MOST_LABELS)
        weights, targets = balanced_weights(labels), _targets(labels, problem.num_classes)
        rows = rows - (mean := weights @ rows)
        power = _power(weights @ np.einsum("ij,ij->i", rows, rows))
        solutions = solve_ridge(rows, targets, weights, [power * each for each in self.penalties])
        return [Linear(self.blocks, each, weights @ targets - mean @ each) for each in solutions]


@dataclass(frozen=True)
class KernelRidge(Member):
    """The same with the kernel exp(-sharpness |x - y|² / d), where d is the mean squared distance."""

    kind = "kernel ridge"
    most_folds = 5
    blocks: tuple[str, ...]
    penalties: tuple[float, ...] = (0.002, 0.02)
    sharpness: float = 1.0

    @property
    def name(self) -> str:
        return f"{self.kind} on {', '.join(self.blocks)}"

    def fit(self, problem: Problem) -> Sequence[Kernel]:
        rows, labels = _training_rows(problem, self.blocks, MOST_KERNEL_LABELS)
        weights, targets = balanced_weights(labels), _targets(labels, problem.num_classes)
        distances = squared_distances(rows, rows)
        sharpness = self.sharpness / _power(distances.mean())
        kernel = np.exp(-sharpness * distances)
        models = []
        for penalty in self.penalties:
            solved = _solve(kernel, penalty / weights, np.column_stack([targets, np.ones_like(weights)]))
            bias = solved[:, :-1].sum(0) / solved[:, -1].sum()  # the intercept, which has no penalty
            models.append(Kernel(self.blocks, rows, sharpness, solved[:, :-1] - solved[:, -1:] * bias, bias))
        return models


@dataclass(frozen=True)
class SelfTrainedRidge(Member):
    """A ridge classifier that is refitted on a growing share of its own most confident predictions.

    It gives the models after half of the rounds and after all of them.
    """

    kind = "self-training"
    most_folds = 5
    blocks: tuple[str, ...]
    penalty: float = 0.01
    rounds: int = 8
    final_share: float = 0.9
    pseudo_weight: float = 0.6

    @property
    def name(self) -> str:
        return f"{self.kind} on {', '.join(self.blocks)}"

    def fit(self, problem: Problem) -> Sequence[Linear]:
        given, labels = _training_rows(problem, self.blocks, POOL)
        pool, classes = problem.rows(self.blocks, problem.some_targets(POOL)), problem.num_classes
        penalty = [self.penalty * _power(np.einsum("ij,ij->", pool, pool) / len(pool))]
        weights = balanced_weights(labels)
        history = solve_ridge(given, _targets(labels, classes), weights, penalty)
        for share in np.linspace(0.1, self.final_share, self.rounds):
            chosen, guesses = _most_confident(pool @ history[-1], share)
            history += solve_ridge(
                np.vstack([given, pool[chosen]]),
                _targets(np.concatenate([labels, guesses]), classes),
                np.concatenate(
                    [weights * (1 - self.pseudo_weight), balanced_weights(guesses) * self.pseudo_weight]
                ),
                penalty,
            )
        return [
            Linear(self.blocks, history[at], np.zeros(classes, np.float32)) for at in (self.rounds // 2, -1)
        ]


def solve_ridge(rows: Matrix, targets: Matrix, weights: Matrix, penalties: Sequence[float]) -> list[Matrix]:
    """For each penalty, the W that minimises sum_i weights[i] |rows[i] W - targets[i]|² + penalty |W|²."""
    roots = np.sqrt(weights)[:, None]
    rows, targets = rows * roots, targets * roots
    if len(rows) < rows.shape[1]:
        gram = rows @ rows.T
        return [rows.T @ _solve(gram, penalty, targets) for penalty in penalties]
    gram, moments = rows.T @ rows, rows.T @ targets
    return [_solve(gram, penalty, moments) for penalty in penalties]


def squared_distances(first: Matrix, second: Matrix) -> Matrix:
    distances = first @ (-2 * second.T)
    distances += np.einsum("ij,ij->i", first, first)[:, None]
    distances += np.einsum("ij,ij->i", second, second)
    return distances.clip(min=0, out=distances)


def _solve(gram: Matrix, diagonal: float | Matrix, right: Matrix) -> Matrix:
    shifted = gram.copy()
    shifted.flat[:: len(gram) + 1] += diagonal
    return cho_solve(cho_factor(shifted.T, overwrite_a=True, check_finite=False), right, check_finite=False)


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


def _training_rows(problem: Problem, blocks: Sequence[str], most: int) -> tuple[Matrix, Ids]:
    nodes, labels = problem.nodes, problem.labels
    if len(nodes) > most:
        kept = capped(labels, most, np.random.default_rng(problem.seed))
        nodes, labels = nodes[kept], labels[kept]
    return problem.rows(blocks, nodes), labels


def _targets(labels: Ids, num_classes: int) -> Matrix:
    return np.eye(num_classes, dtype=np.float32)[labels] - np.float32(1 / num_classes)


def _power(value: float) -> float:
    """A mean square that is safe to divide by, and to scale a penalty with."""
    return max(float(value), 1e-4)
