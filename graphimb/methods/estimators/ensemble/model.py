"""A finished ensemble."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar, cast

import numpy as np

from graphimb.features.relation import Matrix
from graphimb.methods.estimators.members.base import Ids, Model, Problem
from graphimb.methods.estimators.members.ridge import Kernel, Linear

NO_LABEL = -100  # the offset of a class without any label
KERNEL_ROWS = 256

T = TypeVar("T")
R = TypeVar("R")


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
        return self.total(problem, nodes) + self.offset

    def total(self, problem: Problem, nodes: Ids, workers: int = 1) -> Matrix:
        """The weighted sum without the offsets. The number of threads, `workers`, does not change it."""
        total = np.zeros((len(nodes), len(self.offset)), np.float32)
        for scores in in_threads(lambda part: _weighted_scores(part, problem, nodes), self._merged, workers):
            total += scores
        return total

    @property
    def blocks(self) -> set[str]:
        """The blocks of the inputs that the parts name."""
        models = (getattr(part.model, "base", part.model) for part in self.parts)
        return {name for model in models for name in getattr(model, "blocks", ())}

    @cached_property
    def _merged(self) -> list[Part]:
        """Ridge classifiers that differ only in their weights add up to one, which is scored once."""
        merged: list[Part] = []
        for part in self.parts:
            twin = next((each for each in merged if _can_add(each.model, part.model)), None)
            if twin is None:
                merged.append(part)
            else:
                merged[merged.index(twin)] = _added(twin, part)
        return merged

    def finished(self, problem: Problem, total: Matrix | None = None) -> tuple["Ensemble", Matrix]:
        """The ensemble with its final offsets, and its logits for all nodes.

        Nothing can be held out of a class with one label, and a model that has seen one example predicts that
        class for almost no node. So its offset is raised until enough nodes get it: a share between its share
        of the labels and an equal share. `total` is the weighted sum of the parts, if it is already known.
        """
        counts, total = problem.counts, self.total(problem, problem.all_nodes) if total is None else total
        offset, equal = np.where(counts > 0, self.offset, NO_LABEL), 1 / np.count_nonzero(counts)
        of_targets = total[problem.some_targets(50_000)]
        for lone in np.flatnonzero((counts == 1) & (counts.max() > 1)):
            logits, share = of_targets + offset, (1 / counts.sum()) ** (1 - equal) * equal**equal
            behind = np.delete(logits, lone, axis=1).max(1) - logits[:, lone]
            offset[lone] += max(0, np.quantile(behind, share))
        return replace(self, offset=offset), total + offset


def _weighted_scores(part: Part, problem: Problem, nodes: Ids) -> Matrix:
    """A kernel is evaluated on so few rows at once that its matrix stays in the processor's cache."""
    chunks = (
        np.array_split(nodes, 1 + len(nodes) // KERNEL_ROWS) if isinstance(part.model, Kernel) else [nodes]
    )
    return part.weight * np.vstack([part.model.scores(problem, chunk) for chunk in chunks])


def _can_add(first: Model, second: Model) -> bool:
    if isinstance(first, Kernel) and isinstance(second, Kernel):
        is_alike = (first.blocks, first.sharpness) == (second.blocks, second.sharpness)
        return is_alike and np.array_equal(first.centres, second.centres)
    return isinstance(first, Linear) and isinstance(second, Linear) and first.blocks == second.blocks


def _added(first: Part, second: Part) -> Part:
    sums = {
        name: first.weight * getattr(first.model, name) + second.weight * getattr(second.model, name)
        for name in ("weights", "bias")
    }
    return replace(first, model=replace(cast(Linear | Kernel, first.model), **sums), weight=1.0)


def in_threads(function: Callable[[T], R], items: Sequence[T], workers: int) -> Iterator[R]:
    """Like `map`. After an error or Ctrl-C, no further item is started."""
    if min(workers, len(items)) < 2:
        yield from map(function, items)
        return
    with ThreadPoolExecutor(workers) as threads:
        yield from threads.map(function, items)
