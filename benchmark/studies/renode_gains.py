"""The gain from adding ReNode to each backbone, and to each loss for quantity imbalance."""

import numpy as np

from benchmark.boards.board import Board
from benchmark.boards.leaderboard import METRIC_NAMES
from benchmark.boards.statistics import Interval, interval, percent
from benchmark.boards.tables import Entry, Table
from benchmark.studies.plots import add_legend, draw_intervals, panels
from benchmark.studies.study import Study
from benchmark.suite import Task
from graphimb.names import join_parts, parse_parts

MEAN = "mean of these"


def backbones(study: Study) -> None:
    _gains_and_scores(study, study.run("renode-backbones"))


def quantity(study: Study) -> None:
    _gains_and_scores(study, study.run("renode-quantity"))


def _gains_and_scores(study: Study, board: Board) -> None:
    places = [name.replace(" / ", "\n") for name in _task_names(board)]
    if by_metric := {metric: found for metric in board.suite.metrics if (found := gains(board, metric))}:
        figure, axes = panels(len(by_metric), size=(max(6, 1.8 * len(places)), 3.0))
        for panel, (metric, found) in zip(axes.flat, by_metric.items(), strict=True):
            draw_intervals(panel, places, found)
            panel.axhline(0, color="black", linewidth=0.8)
            panel.set_ylabel(f"gain in {METRIC_NAMES[metric]} (points)")
        add_legend(figure, columns=7)
        study.add_figure(
            "gains",
            figure,
            "The figure shows the score of each method with ReNode minus its score without ReNode, "
            "with paired 95% intervals.",
        )
    add_gain_tables(study, board)
    study.add_board(board)


def gains(board: Board, metric: str) -> dict[str, list[Interval | None]]:
    """Return the paired gain of ReNode on each task, for each method that was run with and without it.

    All methods use the same split for a seed, so the mean over the methods is taken for each seed separately.
    """
    differences = {
        base: [_differences(board, task, method, base, metric) for task in board.tasks]
        for method in board.methods
        if (base := _without_renode(method)) != method and base in board.methods
    }
    if len(differences) > 1:
        differences[MEAN] = [
            np.mean(on_task, axis=0).tolist() if all(on_task) else []
            for on_task in zip(*differences.values(), strict=True)
        ]
    return {name: [interval(each) if each else None for each in row] for name, row in differences.items()}


def add_gain_tables(study: Study, board: Board) -> None:
    for metric in board.suite.metrics:
        rows = [
            [
                Entry(name),
                *(Entry(percent(gain, "+"), gain.excludes_zero) if gain else Entry("-") for gain in row),
            ]
            for name, row in gains(board, metric).items()
        ]
        if rows:
            title = f"ReNode's paired gain in {METRIC_NAMES[metric]} (bold: the interval excludes 0)"
            study.add_table(Table(title, ["Added to", *_task_names(board)], rows))


def _task_names(board: Board) -> list[str]:
    """Name the tasks, and omit the split or the data set if it is the same for all tasks."""
    datasets, splits = zip(*board.tasks, strict=True)
    if len(set(splits)) == 1:
        return list(datasets)
    return list(splits if len(set(datasets)) == 1 else map(str, board.tasks))


def _differences(board: Board, task: Task, method: str, base: str, metric: str) -> list[float]:
    ours, theirs = board.scores(task, method, metric), board.scores(task, base, metric)
    return np.subtract(ours, theirs).tolist() if ours and theirs else []


def _without_renode(method: str) -> str:
    return join_parts(part for part in parse_parts(method) if part.name != "renode")
