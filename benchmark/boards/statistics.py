"""Intervals, ranks and paired differences."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy import stats

from benchmark.boards.board import Board
from benchmark.suite import Task

ALPHA = 0.05

K = TypeVar("K")


class Interval(NamedTuple):
    """A mean, and half the width of its 95% interval. The margin of a single value is None."""

    mean: float
    margin: float | None

    @property
    def excludes_zero(self) -> bool:
        return self.margin is not None and abs(self.mean) > self.margin


def interval(values: Sequence[float]) -> Interval:
    """Student's t interval."""
    margin = float(stats.sem(values) * stats.t.ppf(0.975, len(values) - 1)) if len(values) > 1 else None
    return Interval(float(np.mean(values)), margin)


def _comparable(scores: object) -> NDArray[np.float64]:
    """Round to float32, because published files and stores write scores with different numbers of digits."""
    return np.asarray(scores, np.float32).astype(np.float64)


def complete_scores(board: Board, metric: str) -> tuple[list[str], NDArray[np.float64]]:
    """Return the methods that have scores on all tasks, and their (tasks, methods, seeds) scores.

    A task on which no method has scores is left out.
    """
    tasks = [task for task in board.tasks if any(board.scores(task, each, metric) for each in board.methods)]
    complete = [
        each for each in board.methods if tasks and all(board.scores(task, each, metric) for task in tasks)
    ]
    return complete, _comparable([[board.scores(task, each, metric) for each in complete] for task in tasks])


def ranks_by_task(scores: NDArray) -> NDArray[np.float64]:
    """The (tasks, methods) ranks of the mean scores over the seeds."""
    return stats.rankdata(-scores.mean(axis=2).round(7), axis=1)  # rounding keeps ties


def mean_ranks(board: Board, metric: str) -> dict[str, float]:
    """A method that lacks scores on some task has no mean rank."""
    methods, scores = complete_scores(board, metric)
    return dict(zip(methods, ranks_by_task(scores).mean(axis=0).tolist(), strict=True)) if methods else {}


def differences(ours: Sequence[float], theirs: Sequence[float]) -> list[float]:
    """Subtract per seed, because both methods had the same splits. Empty if either method has no scores."""
    return (_comparable(ours) - _comparable(theirs)).tolist() if ours and theirs else []


def paired_difference(board: Board, task: Task, method: str, baseline: str, metric: str) -> Interval | None:
    values = differences(board.scores(task, method, metric), board.scores(task, baseline, metric))
    return interval(values) if values else None


def significant(family: Mapping[K, Sequence[float]]) -> set[K]:
    """The keys whose paired differences are significant by a t test with the Holm-Sidak correction.

    A rank test is too weak. With ten seeds its smallest p-value is 0.002, which is never significant after
    a correction for more than 25 tests.
    """
    from statsmodels.stats.multitest import multipletests  # slow to import

    tested = {name: values for name, values in family.items() if len(values) > 1}
    p_values = [
        stats.ttest_1samp(values, 0).pvalue if np.ptp(values) > 1e-7 else float(abs(values[0]) <= 1e-7)
        for values in tested.values()
    ]
    with np.errstate(divide="ignore"):  # equal scores have p = 1
        rejected = multipletests(p_values, ALPHA, "holm-sidak")[0] if tested else []
    return {name for name, is_rejected in zip(tested, rejected, strict=True) if is_rejected}
