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


def _comparable(scores: object) -> NDArray[np.float64]:
    """Scores are float32, which a published file and a store spell differently."""
    return np.asarray(scores, np.float32).astype(np.float64)


def complete_scores(board: Board, metric: str) -> tuple[list[str], NDArray[np.float64]]:
    """The methods that have scores on every task that any has, and those, as (tasks, methods, seeds)."""
    tasks = [task for task in board.tasks if any(board.scores(task, each, metric) for each in board.methods)]
    complete = [
        each for each in board.methods if tasks and all(board.scores(task, each, metric) for task in tasks)
    ]
    return complete, _comparable([[board.scores(task, each, metric) for each in complete] for task in tasks])


def ranks_by_task(scores: NDArray) -> NDArray[np.float64]:
    """(tasks, methods), by the mean over the seeds."""
    return stats.rankdata(-scores.mean(axis=2).round(7), axis=1)  # rounding keeps ties


def mean_ranks(board: Board, metric: str) -> dict[str, float]:
    """An incomplete row has none."""
    methods, scores = complete_scores(board, metric)
    return dict(zip(methods, ranks_by_task(scores).mean(axis=0).tolist(), strict=True)) if methods else {}


def differences(ours: Sequence[float], theirs: Sequence[float]) -> list[float]:
    """Seed by seed, since both had the same splits. None unless both have scores."""
    return (_comparable(ours) - _comparable(theirs)).tolist() if ours and theirs else []


def paired_difference(board: Board, task: Task, method: str, baseline: str, metric: str) -> Interval | None:
    values = differences(board.scores(task, method, metric), board.scores(task, baseline, metric))
    return interval(values) if values else None


def significant(family: Mapping[K, Sequence[float]]) -> set[K]:
    """Those whose paired differences are not 0 by Student's t test, with the Holm-Sidak correction.

    A rank test would not do: with ten seeds its least p-value, 0.002, fails among more than 25 tests.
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
