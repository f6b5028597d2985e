"""OGNN at each level of homophily, and the contribution of each of its parts."""

import numpy as np
from matplotlib.axes import Axes

from benchmark.boards.board import Board
from benchmark.boards.leaderboard import METRIC_NAMES
from benchmark.boards.statistics import Interval, interval, paired_difference, percent
from benchmark.boards.tables import Entry, Table
from benchmark.studies.plots import add_legend, draw_intervals, draw_scores, panels
from benchmark.studies.study import Study
from benchmark.suite import Task
from benchmark.workers.jobs import cached_graph
from graphimb.nn.models.ognn import EXTRACTORS

FULL = "ognn"
BASELINES = ("gcn", "mlp")
REFITTED_SEEDS = 3  # Results do not store model weights, so each of these seeds is trained again.


def homophily(study: Study) -> None:
    board = study.run("ognn-homophily")
    metric, tasks = board.suite.metrics[0], sorted(board.tasks, key=_homophily)
    figure, axes = panels(1, 2, size=(5.6, 4.0))
    for method in board.methods:
        _draw_curve(axes[0, 0], method, {task: board.scores(task, method, metric) for task in tasks})
    weights = {task: _fusion_weights(study, board, task) for task in tasks}
    for number, name in enumerate(EXTRACTORS, len(board.methods)):
        values = {task: [each.get(name, 0) for each in weights[task]] for task in tasks}
        _draw_curve(axes[0, 1], f"{name} features", values, color=f"C{number}")
    axes[0, 0].set_ylabel(f"{METRIC_NAMES[metric]} (%)")
    axes[0, 1].set_ylabel(f"fusion weight of {FULL} (%)")
    add_legend(figure, columns=6)
    study.add_figure(
        "homophily",
        figure,
        "The lines are means, and the dots are single seeds. The fusion weights come from the selected "
        f"epoch, for up to {REFITTED_SEEDS} seeds. The features have different scales, so a weight does not "
        "measure their importance.",
    )
    header = [
        "Task",
        "Edge homophily",
        "Better baseline",
        "Difference",
        *(f"Weight: {x}" for x in EXTRACTORS),
    ]
    rows = [_summary(board, task, weights[task]) for task in tasks]
    title = (
        f"Gain in {METRIC_NAMES[metric]} of {FULL} over the better of {' and '.join(BASELINES)}, "
        "and the fusion weights (%)"
    )
    study.add_table(Table(title, header, rows))
    study.add_board(board)


def baselines(study: Study) -> None:
    board = study.run("ognn-baselines")
    figure, axes = panels(size=(8, 4))
    draw_scores(
        axes[0, 0], board, dict(zip(_task_names(board), board.tasks, strict=True)), board.suite.metrics[0]
    )
    add_legend(figure, columns=7)
    study.add_figure("scores", figure, "The figure shows the means over the seeds, with 95% intervals.")
    study.add_board(board)


def ablations(study: Study) -> None:
    board = study.run("ognn-ablations")
    metric = board.suite.metrics[0]
    changes = {
        method: [paired_difference(board, task, method, FULL, metric) for task in board.tasks]
        for method in board.methods
        if method != FULL and FULL in board.methods
    }
    if changes:
        figure, axes = panels(size=(9, 4.6))
        draw_intervals(axes[0, 0], _task_names(board), changes)
        axes[0, 0].axhline(0, color="black", linewidth=0.8)
        axes[0, 0].set_ylabel(f"change in {METRIC_NAMES[metric]} (points)")
        add_legend(figure, columns=3)
        study.add_figure(
            "changes",
            figure,
            f"The figure shows the score of each variant minus the score of {FULL}, with paired 95% "
            "intervals.",
        )
        rows = [[Entry(method), *map(_difference, row)] for method, row in changes.items()]
        title = f"Paired difference from {FULL} (bold: the interval excludes 0)"
        study.add_table(Table(title, ["Variant", *_task_names(board)], rows))
    study.add_board(board)


def _homophily(task: Task) -> float:
    return cached_graph(task.dataset).homophily


def _task_names(board: Board) -> list[str]:
    """Name the tasks by their data sets alone, if no two tasks have the same data set."""
    datasets = [task.dataset for task in board.tasks]
    return datasets if len(set(datasets)) == len(datasets) else [*map(str, board.tasks)]


def _fusion_weights(study: Study, board: Board, task: Task) -> list[dict[str, float]]:
    if not (cell := board.cell(task, FULL)):
        return []
    models = (study.refit(board, cell, seed)[0].model for seed in range(len(cell.fits[:REFITTED_SEEDS])))
    return [model.backbone.fusion_weights for model in models]


def _draw_curve(axes: Axes, name: str, values: dict[Task, list[float]], color: str | None = None) -> None:
    points = [(_homophily(task), 100 * np.array(seeds)) for task, seeds in values.items() if seeds]
    (line,) = axes.plot([h for h, _ in points], [y.mean() for _, y in points], label=name, color=color)
    for h, y in points:
        axes.plot(np.full_like(y, h), y, ".", color=line.get_color(), alpha=0.5, ms=4)
    axes.set_xlabel("edge homophily")
    axes.grid(True, axis="y", alpha=0.3)


def _summary(board: Board, task: Task, weights: list[dict[str, float]]) -> list[Entry]:
    metric = board.suite.metrics[0]
    means = {
        baseline: interval(scores).mean
        for baseline in BASELINES
        if (scores := board.scores(task, baseline, metric))
    }
    baseline = max(means, key=means.__getitem__, default="-")
    return [
        *map(Entry, (str(task), f"{_homophily(task):.3f}", baseline)),
        _difference(paired_difference(board, task, FULL, baseline, metric)),
        *(
            Entry(f"{100 * np.mean([each.get(name, 0) for each in weights]):.0f}" if weights else "-")
            for name in EXTRACTORS
        ),
    ]


def _difference(value: Interval | None) -> Entry:
    return Entry(percent(value, "+"), value.excludes_zero) if value else Entry("-")
