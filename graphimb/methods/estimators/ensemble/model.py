"""A finished ensemble."""

from dataclasses import dataclass, replace

import numpy as np

from graphimb.features.relation import Matrix
from graphimb.methods.estimators.members.base import Ids, Model, Problem

NO_LABEL = -100  # the offset of a class without any label


@dataclass(frozen=True, eq=False)
class Part:
    """One model of an ensemble. Its `share` is its weight without the scale of its scores."""

    name: str
    kind: str
    model: Model
    weight: float
    share: float


@dataclass(frozen=True, eq=False)
class Ensemble(Model):
    """The weighted sum of its parts' scores, plus one offset per class."""

    parts: list[Part]
    offset: Matrix

    def scores(self, problem: Problem, nodes: Ids) -> Matrix:
        return self._total(problem, nodes) + self.offset

    def _total(self, problem: Problem, nodes: Ids) -> Matrix:
        total = np.zeros((len(nodes), len(self.offset)), np.float32)
        for part in self.parts:
            total += part.weight * part.model.scores(problem, nodes)
        return total

    def finished(self, problem: Problem, total: Matrix | None = None) -> tuple["Ensemble", Matrix]:
        """The ensemble with its final offsets, and its logits for all nodes.

        Nothing can be held out of a class with one label, and a model that has seen one example predicts that
        class for almost no node. So its offset is raised until enough nodes get it: a share between its share
        of the labels and an equal share. `total` is the weighted sum of the parts, if it is already known.
        """
        counts, total = problem.counts, self._total(problem, problem.all_nodes) if total is None else total
        offset, equal = np.where(counts > 0, self.offset, NO_LABEL), 1 / np.count_nonzero(counts)
        of_targets = total[problem.some_targets(50_000)]
        for lone in np.flatnonzero((counts == 1) & (counts.max() > 1)):
            logits, share = of_targets + offset, (1 / counts.sum()) ** (1 - equal) * equal**equal
            behind = np.delete(logits, lone, axis=1).max(1) - logits[:, lone]
            offset[lone] += max(0, np.quantile(behind, share))
        return replace(self, offset=offset), total + offset
