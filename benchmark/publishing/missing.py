"""The cells that are not published yet, and their division among several machines."""

from collections import defaultdict

from benchmark.plan import check_suite, planned_cells
from benchmark.publishing.results import published_cell, published_seconds
from benchmark.suite import Suite, Task

UNKNOWN_SECONDS = 5.0  # per fit, on a task that has no published time

Missing = dict[Task, dict[str, list[str]]]  # the methods, by task and by the name of the suite


def missing_cells(suites: list[Suite], part: int = 1, parts: int = 1) -> Missing:
    """One of `parts` shares that take about the same time. Every machine computes the same shares.

    A task stays in one share, because two machines could draw different splits for it.
    """
    missing: Missing = defaultdict(lambda: defaultdict(list))
    seconds: dict[Task, float] = defaultdict(float)
    for suite, candidates in map(check_suite, suites):
        for task, candidate in planned_cells(suite, candidates):
            if not published_cell(suite, task, candidate):
                missing[task][suite.name].append(candidate.name)
                per_fit = published_seconds(suite, task, candidate.name) or UNKNOWN_SECONDS
                seconds[task] += suite.seeds * candidate.num_fits(suite.trials) * per_fit
    return {task: missing[task] for task in balanced_shares(seconds, parts)[part - 1]}


def balanced_shares(seconds: dict[Task, float], parts: int) -> list[list[Task]]:
    """Give the longest remaining task to the share with the least work, until no task is left."""
    shares: list[list[Task]] = [[] for _ in range(parts)]
    for task in sorted(seconds, key=lambda task: (-seconds[task], task)):
        min(shares, key=lambda share: sum(seconds[each] for each in share)).append(task)
    return shares
