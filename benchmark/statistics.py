"""Intervals, ranks and paired differences."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import stats

from benchmark.board import Board
from benchmark.suite import Task


class Interval(NamedTuple):
    """A mean, and half the width of its 95% interval, which a single value does not have."""

    mean: float
    margin: float | None

    @property
    def excludes_zero(self) -> bool:
        return self.margin is not None and abs(self.mean) > self.margin


def interval(values: Sequence[float]) -> Interval:
    """Student's t interval."""
    margin = float(stats.sem(values) * stats.t.ppf(0.975, len(values) - 1)) if len(values) > 1 else None
    return Interval(float(np.mean(values)), margin)


def mean_ranks(board: Board, metric: str) -> dict[str, float]:
    """Over the tasks that any method has a score on. A method that lacks one of them is not ranked."""
    tasks = [task for task in board.tasks if any(board.scores(task, each, metric) for each in board.methods)]
    complete = [
        each for each in board.methods if tasks and all(board.scores(task, each, metric) for task in tasks)
    ]
    if not complete:
        return {}
    means = np.array([[np.mean(board.scores(task, each, metric)) for each in complete] for task in tasks])
    ranks = stats.rankdata(-means.round(7), axis=1).mean(axis=0)  # scores are float32, so rounding keeps ties
    return dict(zip(complete, ranks.tolist(), strict=True))


def paired_difference(board: Board, task: Task, method: str, baseline: str, metric: str) -> Interval | None:
    """Seed by seed, since both had the same splits."""
    ours, theirs = board.scores(task, method, metric), board.scores(task, baseline, metric)
    return interval(np.subtract(ours, theirs).tolist()) if ours and theirs else None
