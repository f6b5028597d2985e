"""What the skew of each task really is, how much it hurts, and how much of the harm each method recovers."""

from statistics import fmean
from typing import Any

from benchmark.boards.board import Board
from benchmark.boards.statistics import Interval, differences, interval, percent
from benchmark.boards.tables import Entry, Table
from benchmark.cell import REFERENCE
from benchmark.suite import Task
from graphimb.data.splits.draw import SplitRule
from graphimb.errors import InputError

FEWEST_TEST_NODES = 20  # with fewer, one node moves the recall of its class by more than five points


def heading(board: Board, task: Task) -> str:
    """The name of the task, with its real skew if that differs from the skew in the name."""
    if not (splits := _splits(board, task)) or not (rule := _rule(task)):
        return str(task)
    real = []
    if rule.misses_ratio(ratio := fmean(each["ratio"] for each in splits)):
        real.append(f"ratio {ratio:.3g}:1")
    for measure in splits[0].keys() & {"share_at_level", "share_in_region"}:
        if (share := fmean(each[measure] for each in splits)) < 0.9 * getattr(rule.placement, "strength", 1):
            real.append(f"{share:.0%} of labels placed")
    return str(task) + f" (really {', '.join(real)})" * bool(real)


def describe_split(board: Board, task: Task) -> str:
    if not (splits := _splits(board, task)):
        return ""
    labels, ratio = fmean(sum(each["train"]) for each in splits), fmean(each["ratio"] for each in splits)
    text = (
        f"{task} has {labels:.0f} training labels. The ratio of the largest class to the smallest is "
        f"{ratio:.3g} : 1."
    )
    if budget := splits[0].get("budget_for_ratio"):
        text += f" The budget {budget} would give the ratio in the name."
    elif "budget_for_ratio" in splits[0]:
        text += " The classes are too small for the ratio in the name, with any per-class budget."
    if (fewest := min(min(each["test"]) for each in splits)) < FEWEST_TEST_NODES:
        text += f" The number of test nodes of one class is only {fewest}, so the scores are unreliable."
    return text


def harm(board: Board, task: Task, metric: str) -> Interval | None:
    """How much the reference method loses against the control of the task, paired by seed."""
    lost = differences(*(board.scores(each, REFERENCE, metric) for each in (task.control, task)))
    return interval(lost) if lost else None


def harm_table(board: Board, metric: str, order: list[str]) -> Table:
    harms = {task: found for task in board.tasks if (found := harm(board, task, metric))}

    def recovered(task: Task, method: str) -> str:
        gains = differences(*(board.scores(task, each, metric) for each in (method, REFERENCE)))
        if not (gains and harms[task].excludes_zero and harms[task].mean > 0):
            return "-"
        return f"{fmean(gains) / harms[task].mean:z.0%}{board.marks(method, task)}"

    controls = [percent(interval(board.scores(task.control, REFERENCE, metric))) for task in harms]
    rows = [
        [f"Score of {REFERENCE} on the control", *controls],
        ["Harm in points", *map(percent, harms.values())],
        *(
            [board.label(each), *(recovered(task, each) for task in harms)]
            for each in order
            if each != REFERENCE
        ),
    ]
    return Table(
        "Harm of each skew, and the share of it that each method recovers (shown if the harm is significant)",
        ["Method", *(heading(board, task) for task in harms)],
        [list(map(Entry, row)) for row in rows] if harms else [],
    )


def _splits(board: Board, task: Task) -> list[dict[str, Any]]:
    return next((cell.imbalance for cell in board.cells if cell.task == task and cell.imbalance), [])


def _rule(task: Task) -> SplitRule | None:
    try:
        return SplitRule.parse(task.split)
    except InputError:  # the rule comes from a plugin that is not loaded
        return None
