"""Members that spread labels or predictions along the edges."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from graphimb.features.relation import Matrix, pagerank, reciprocal
from graphimb.methods.estimators.members.base import Ids, Member, Model, Problem


@dataclass(frozen=True)
class SpreadLabels(Member, Model):
    """Label propagation, in which every class spreads the same total. It has nothing to learn."""

    kind = "label propagation"
    most_folds = 5
    restart: float = 0.1
    steps: int = 10
    view: str = ""

    @property
    def name(self) -> str:
        return self.kind + self.view

    def fit(self, problem: Problem) -> Sequence[Model]:
        return [self]

    def scores(self, problem: Problem, nodes: Ids) -> Matrix:
        sources = problem.one_hot() * reciprocal(problem.counts / problem.inputs.num_nodes)
        (spread,) = pagerank(problem.inputs.relation(self.view).smooth, sources, [(self.restart, self.steps)])
        return np.log(spread[nodes] + np.float32(0.05))  # the mean of `spread` is about 1


@dataclass(frozen=True, eq=False)
class Smoothed(Model):
    """Correct and Smooth (Huang et al. 2021), applied to softmax(scale * base)."""

    base: Model
    scale: float
    correction: float
    smoothing: float
    steps: int

    @classmethod
    def of(cls, base: Model, sample: Matrix, correction: float, smoothing: float, steps: int) -> "Smoothed":
        """With a scale that suits a `sample` of the base model's scores."""
        spread = float((sample - sample.mean(1, keepdims=True)).std())
        return cls(base, 2 / max(spread, 1e-6), correction, smoothing, steps)

    def scores(self, problem: Problem, nodes: Ids) -> Matrix:
        smooth, given = problem.inputs.relation().smooth, problem.nodes
        guesses = softmax(self.scale * self.base.scores(problem, problem.all_nodes), axis=1)
        labels = np.eye(problem.num_classes, dtype=np.float32)[problem.labels]
        if self.correction:
            errors = np.zeros_like(guesses)
            errors[given] = (labels - guesses[given]) * (problem.weights * len(given))[:, None]
            (spread,) = pagerank(smooth, errors, [(1 - self.correction, self.steps)])
            factors = abs(errors[given]).sum(1).mean() * reciprocal(abs(spread).sum(1))
            guesses += spread * np.where(factors > 1000, 1, factors)[:, None]
        guesses[given] = labels
        (smoothed,) = pagerank(smooth, guesses, [(1 - self.smoothing, self.steps)])
        return np.log(smoothed[nodes].clip(min=0) + np.float32(0.02 / problem.num_classes))


@dataclass(frozen=True)
class CorrectAndSmooth(Member):
    """Refines the last model of another member."""

    kind = "correct and smooth"
    most_folds = 5
    base: Member
    correction: float = 0.8
    smoothing: float = 0.8
    steps: int = 8

    @property
    def name(self) -> str:
        return f"{self.base.name}, {'corrected and ' if self.correction else ''}smoothed"

    def fit(self, problem: Problem) -> Sequence[Model]:
        base = self.base.fit(problem)[-1]
        scores = base.scores(problem, problem.some_targets(2000))
        return [Smoothed.of(base, scores, self.correction, self.smoothing, self.steps)]
