"""Ridge classifiers: linear, and with a Gaussian kernel."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.linalg import cho_factor, cho_solve

from graphimb.features.relation import Matrix
from graphimb.methods.estimators.members.base import Ids, Member, Problem, RowModel, balanced_weights, capped

MOST_LABELS = 20_000  # more labels than this barely change a linear model
MOST_KERNEL_LABELS = 1000  # a fit is cubic in them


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
        rows, labels = training_rows(problem, self.blocks, MOST_LABELS)
        weights, targets = balanced_weights(labels), centred_targets(labels, problem.num_classes)
        rows = rows - (mean := weights @ rows)
        power = safe_power(weights @ np.einsum("ij,ij->i", rows, rows))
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
        rows, labels = training_rows(problem, self.blocks, MOST_KERNEL_LABELS)
        weights, targets = balanced_weights(labels), centred_targets(labels, problem.num_classes)
        distances = squared_distances(rows, rows)
        sharpness = self.sharpness / safe_power(distances.mean())
        kernel = np.exp(-sharpness * distances)
        models = []
        for penalty in self.penalties:
            solved = _solve(kernel, penalty / weights, np.column_stack([targets, np.ones_like(weights)]))
            bias = solved[:, :-1].sum(0) / solved[:, -1].sum()  # the intercept, which has no penalty
            models.append(Kernel(self.blocks, rows, sharpness, solved[:, :-1] - solved[:, -1:] * bias, bias))
        return models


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


def training_rows(problem: Problem, blocks: Sequence[str], most: int) -> tuple[Matrix, Ids]:
    nodes, labels = problem.nodes, problem.labels
    if len(nodes) > most:
        kept = capped(labels, most, np.random.default_rng(problem.seed))
        nodes, labels = nodes[kept], labels[kept]
    return problem.rows(blocks, nodes), labels


def centred_targets(labels: Ids, num_classes: int) -> Matrix:
    return np.eye(num_classes, dtype=np.float32)[labels] - np.float32(1 / num_classes)


def safe_power(value: float) -> float:
    """A mean square that is safe to divide by, and to scale a penalty with."""
    return max(float(value), 1e-4)
