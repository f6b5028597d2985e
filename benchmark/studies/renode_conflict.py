"""Whether the total Totoro conflict of a training set predicts the score of a model."""

from statistics import fmean

import numpy as np
from scipy import stats

from benchmark.boards.board import Board
from benchmark.boards.leaderboard import METRIC_NAMES
from benchmark.boards.statistics import interval, percent
from benchmark.boards.tables import Entry, Table
from benchmark.studies.plots import add_legend, draw_scores, panels
from benchmark.studies.renode_gains import add_gain_tables
from benchmark.studies.study import Study
from benchmark.suite import Task
from benchmark.workers.jobs import cached_graph, draw_task
from graphimb.data.splits.topology import total_conflict

MIN_POINTS_FOR_CORRELATION = 4  # Fisher's interval does not exist for fewer points.


def conflict(study: Study) -> None:
    _correlations(study, study.run("renode-conflict"))
    levels = study.run("renode-levels")
    _levels(study, levels)
    add_gain_tables(study, levels)
    study.add_board(levels)


def _totals(board: Board, task: Task) -> list[float]:
    """Return the total conflict of the training set of each seed."""
    graph = cached_graph(task.dataset)
    return [total_conflict(each.draw.train, graph) for each in draw_task(task, board.suite.seeds).seeds]


def _correlations(study: Study, board: Board) -> None:
    metric, cells = board.suite.metrics[0], [cell for cell in board.cells if cell.fits]
    if not cells:
        return
    figure, axes = panels(columns=len(cells))
    rows = []
    for panel, cell in zip(axes.flat, cells, strict=True):
        totals, scores = _totals(board, cell.task), 100 * np.array(cell.scores(metric))
        panel.scatter(totals, scores, s=12, alpha=0.7)
        name = f"{cell.task}, {cell.method}"
        panel.set(title=name, xlabel="total conflict", ylabel=f"test {METRIC_NAMES[metric]} (%)")
        if len(scores) >= MIN_POINTS_FOR_CORRELATION and np.ptp(totals) and np.ptp(scores):
            line, pearson = stats.linregress(totals, scores), stats.pearsonr(totals, scores)
            panel.axline((fmean(totals), scores.mean()), slope=line.slope, color="black", linewidth=1)
            values = pearson.statistic, *pearson.confidence_interval()
            rows.append([Entry(name), *(Entry(f"{value:+.2f}") for value in values)])
    caption = (
        f"Each point is the training set of one of {board.suite.seeds} seeds. The line is the least-squares "
        "fit."
    )
    study.add_figure("correlation", figure, caption)
    header = ["Task and method", "Pearson's r", "95% interval from", "to"]
    study.add_table(Table(f"Correlation of total conflict with test {METRIC_NAMES[metric]}", header, rows))


def _levels(study: Study, board: Board) -> None:
    metric, datasets = board.suite.metrics[0], list(dict.fromkeys(task.dataset for task in board.tasks))
    figure, axes = panels(columns=len(datasets))
    rows = []
    for panel, dataset in zip(axes.flat, datasets, strict=True):
        tasks = [task for task in board.tasks if task.dataset == dataset]
        draw_scores(panel, board, {task.split: task for task in tasks}, metric, joined=True)
        panel.set_title(dataset)
        for method in board.methods:
            low, high = (
                board.scores(Task(dataset, f"conflict:{end}"), method, metric) for end in ("low", "high")
            )
            if low and high:
                cost = interval(np.subtract(high, low).tolist())
                rows.append([Entry(f"{dataset}, {method}"), Entry(percent(cost, "+"), cost.excludes_zero)])
    add_legend(figure)
    study.add_figure(
        "levels", figure, "The figure shows the test scores at each level of conflict, with 95% intervals."
    )
    title = f"Change in {METRIC_NAMES[metric]} from low conflict to high conflict, paired by seed"
    study.add_table(Table(title, ["Data set and method", "Difference"], rows))
