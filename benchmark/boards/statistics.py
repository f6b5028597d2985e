"""Intervals, ranks and paired differences."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy import stats

from benchmark.boards.board import Board
from benchmark.suite import Task
from graphimb.names import parse_part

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


def percent(value: Interval, sign: str = "") -> str:
    return f"{100 * value.mean:{sign}z.1f}" + ("" if value.margin is None else f" ± {100 * value.margin:.1f}")


def _comparable(scores: object) -> NDArray[np.float64]:
    """Round to float32, because published files and stores write scores with different numbers of digits."""
    return np.asarray(scores, np.float32).astype(np.float64)


def tasks_by_graph(board: Board, tasks: Sequence[Task]) -> list[list[Task]]:
    """Group the tasks by graph. Of several tasks with identical splits, only the first is kept.

    All variants of a data set count as one graph: those with other options, and its filtered form.
    """
    groups: dict[str, list[Task]] = {}
    for task in tasks:
        if board.first_identical(task) == task:
            groups.setdefault(parse_part(task.dataset).name.removesuffix("-filtered"), []).append(task)
    return list(groups.values())


def complete_scores(board: Board, metric: str) -> tuple[list[str], NDArray[np.float64]]:
    """Return the methods that have scores on all tasks, and their (graphs, methods, seeds) scores.

    A graph's score is the mean over its tasks. A task on which no method has scores is left out.
    """
    tasks = [task for task in board.tasks if any(board.scores(task, each, metric) for each in board.methods)]
    complete = [
        each for each in board.methods if tasks and all(board.scores(task, each, metric) for task in tasks)
    ]
    by_graph = [
        _comparable([[board.scores(task, each, metric) for each in complete] for task in group]).mean(axis=0)
        for group in tasks_by_graph(board, tasks)
    ]
    return complete, np.array(by_graph)


def ranks_by_graph(scores: NDArray) -> NDArray[np.float64]:
    """The (graphs, methods) ranks of the mean scores over the seeds."""
    return stats.rankdata(-scores.mean(axis=2).round(7), axis=1)  # rounding keeps ties


def mean_ranks(board: Board, metric: str) -> dict[str, float]:
    """A method that lacks scores on some task has no mean rank."""
    methods, scores = complete_scores(board, metric)
    return dict(zip(methods, ranks_by_graph(scores).mean(axis=0).tolist(), strict=True)) if methods else {}


def differences(ours: Sequence[float], theirs: Sequence[float]) -> list[float]:
    """Subtract per seed, because both methods had the same splits. Empty if either method has no scores."""
    return (_comparable(ours) - _comparable(theirs)).tolist() if ours and theirs else []


def paired_difference(board: Board, task: Task, method: str, baseline: str, metric: str) -> Interval | None:
    values = differences(board.scores(task, method, metric), board.scores(task, baseline, metric))
    return interval(values) if values else None


def overall_differences(board: Board, method: str, baseline: str, metric: str) -> list[float]:
    """The independent units of a claim about all tasks: one difference per graph.

    If there is only one graph, the claim is about that graph, and there is one difference per seed. The list
    is empty if a task lacks the scores of either method.
    """
    by_graph = [
        [
            differences(board.scores(task, method, metric), board.scores(task, baseline, metric))
            for task in group
        ]
        for group in tasks_by_graph(board, board.tasks)
    ]
    if not all(all(group) for group in by_graph):
        return []
    by_seed = np.array([np.mean(group, axis=0) for group in by_graph])
    return (by_seed.mean(axis=1) if len(by_seed) > 1 else by_seed[0]).tolist()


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
