"""Drawing functions that several studies share."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from numpy.typing import ArrayLike, NDArray

from benchmark.boards.board import Board
from benchmark.boards.leaderboard import METRIC_NAMES
from benchmark.boards.statistics import Interval, interval
from benchmark.suite import Task


def panels(rows: int = 1, columns: int = 1, size: tuple[float, float] = (4.2, 3.4)) -> tuple[Figure, NDArray]:
    """Create a figure and its (rows, columns) axes. Each panel measures `size` inches."""
    figure = Figure(figsize=(size[0] * columns, size[1] * rows), layout="constrained")
    axes = figure.subplots(rows, columns, squeeze=False)
    for each in axes.flat:
        each.spines[["top", "right"]].set_visible(False)
    return figure, axes


def draw_intervals(
    axes: Axes, ticks: Sequence[str], series: Mapping[str, Sequence[Interval | None]], joined: bool = False
) -> None:
    """Draw the means and 95% intervals of each series in percent, side by side at each tick."""
    for number, (name, values) in enumerate(series.items()):
        offset = (number - (len(series) - 1) / 2) * (0.2 if joined else 0.7) / len(series)
        means = [100 * value.mean if value else np.nan for value in values]
        margins = [100 * (value.margin or 0) if value else 0 for value in values]
        axes.errorbar(
            np.arange(len(ticks)) + offset, means, margins, fmt="o-" if joined else "o", ms=4, label=name
        )
    axes.set_xticks(range(len(ticks)), ticks)
    axes.grid(axis="y", alpha=0.3)


def draw_scores(
    axes: Axes, board: Board, tasks: Mapping[str, Task], metric: str, joined: bool = False
) -> None:
    """Draw the scores of every method on `tasks`. The keys of `tasks` are the labels on the x axis."""
    series = {
        method: [
            interval(scores) if (scores := board.scores(task, method, metric)) else None
            for task in tasks.values()
        ]
        for method in board.methods
    }
    draw_intervals(axes, list(tasks), series, joined)
    axes.set_ylabel(f"{METRIC_NAMES[metric]} (%)")


def add_legend(figure: Figure, columns: int = 4) -> None:
    """Add one legend below all panels."""
    handles = {
        name: handle
        for axes in figure.axes
        for handle, name in zip(*axes.get_legend_handles_labels(), strict=True)
    }
    figure.legend(handles.values(), handles, loc="outside lower center", ncols=columns, frameon=False)


def draw_edges(axes: Axes, points: ArrayLike, edge_index: ArrayLike, alpha: float = 0.25) -> None:
    """Draw the edges of a graph as straight lines between (n, 2) points, and hide the axes."""
    source, target = np.asarray(edge_index)
    ends = np.stack([source, target], axis=1)[source < target]
    axes.add_collection(
        LineCollection(list(np.asarray(points)[ends]), colors="gray", linewidths=0.4, alpha=alpha, zorder=0)
    )
    axes.set_aspect("equal")
    axes.set_axis_off()
