"""A ridge classifier on all words, for a vocabulary whose rare words the topics would lose."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from graphimb.features.relation import Matrix, pagerank, reciprocal
from graphimb.methods.estimators.members.base import Ids, Member, Model, Problem

ITERATIONS = 12


@dataclass(frozen=True, eq=False)
class SpreadWords(Model):
    """Weighs each node's words, and then spreads the scores. That is far cheaper than to spread the words."""

    restart: float
    steps: int
    weights: Matrix
    bias: Matrix

    def scores(self, problem: Problem, nodes: Ids) -> Matrix:
        own = problem.inputs["tfidf"] @ self.weights
        return _spread(problem, own, self.restart, self.steps)[nodes] + self.bias


@dataclass(frozen=True)
class WordRidge(Member):
    """Ridge regression on the words after personalised PageRank, solved by conjugate gradients."""

    kind = "ridge"
    most_folds = 5
    restart: float = 0.2
    steps: int = 2
    penalty: float = 0.002

    @property
    def name(self) -> str:
        return "ridge on all words" + ", diffused" * bool(self.steps)

    def fit(self, problem: Problem) -> Sequence[SpreadWords]:
        words, nodes, weights = problem.inputs["tfidf"], problem.nodes, problem.weights
        targets = np.eye(problem.num_classes, dtype=np.float32)[problem.labels]

        def forward(coefficients: Matrix) -> Matrix:
            return _spread(problem, words @ coefficients, self.restart, self.steps)[nodes]

        def backward(residuals: Matrix) -> Matrix:
            at_nodes = np.zeros((problem.inputs.num_nodes, problem.num_classes), np.float32)
            at_nodes[nodes] = weights[:, None] * (
                residuals - weights @ residuals
            )  # centred for the intercept
            return words.T @ _spread(problem, at_nodes, self.restart, self.steps)

        residual = backward(targets)
        solution, direction, size = np.zeros_like(residual), residual.copy(), np.square(residual).sum(0)
        for _ in range(ITERATIONS):
            image = backward(forward(direction)) + self.penalty * direction
            length = size * _inverse((direction * image).sum(0))
            solution += length * direction
            residual -= length * image
            size, before = np.square(residual).sum(0), size
            direction = residual + size * _inverse(before) * direction
        return [SpreadWords(self.restart, self.steps, solution, weights @ (targets - forward(solution)))]


def _inverse(values: Matrix) -> Matrix:
    """0 for a class whose solution has converged."""
    return reciprocal(values * (values > 1e-18))


def _spread(problem: Problem, values: Matrix, restart: float, steps: int) -> Matrix:
    return pagerank(problem.inputs.relation().smooth, values, [(restart, steps)])[0] if steps else values
