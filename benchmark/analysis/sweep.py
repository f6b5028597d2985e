"""The figure of the test score against an option of the split, such as the imbalance ratio."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from benchmark.analysis.stored_cell import StoredCell
from benchmark.boards.board import Board
from benchmark.boards.drawing import label_points
from benchmark.boards.leaderboard import METRIC_NAMES
from benchmark.boards.published_names import published_name
from benchmark.boards.statistics import interval
from benchmark.cell import Cell
from benchmark.studies.plots import panels
from graphimb.data.splits.catalog import SPLITS
from graphimb.errors import InputError, unknown_name
from graphimb.names import parse_parts


def sweep(found: list[StoredCell], metric: str, option: str | None) -> Iterator[tuple[str, Figure]]:
    """One figure for each data set and each combination of the split's other options."""
    board, cells = found[0].board, [each.cell for each in found if each.cell.scores(metric)]
    if not cells:
        raise InputError(f"None of these cells has the metric {metric}.")
    groups = {name: _groups(cells, name) for cell in cells for name in _options(cell)}
    varied = {name: each for name, each in groups.items() if each}
    if not varied:
        raise InputError(
            "A sweep needs splits that differ in one option, such as step:5 and step:10, on one data set."
        )
    if not (chosen := [name for name in varied if option in (None, name, name.partition(".")[2])]):
        raise unknown_name("varied split option", option or "", varied)
    for name in chosen:
        for number, group in enumerate(varied[name], 1):
            yield f"{name}-{group[0].dataset}-{number}", _draw(board, group, metric, name)


def _draw(board: Board, cells: list[Cell], metric: str, option: str) -> Figure:
    figure, ((axes,),) = panels(size=(6.4, 4))
    methods, lines = list(dict.fromkeys(cell.method for cell in cells)), []
    for method in methods:
        own = sorted(
            (cell for cell in cells if cell.method == method), key=lambda cell: _position(cell, option)
        )
        scores = [interval(cell.scores(metric)) for cell in own]
        means, margins = 100 * np.array([(each.mean, each.margin or 0) for each in scores]).T
        x = [_position(cell, option) for cell in own]
        lines.append(axes.errorbar(x, means, margins, fmt="o-", ms=4, elinewidth=0.7, label=method)[0])
    if is_ratio := option.endswith(".ratio"):
        ticks = sorted({_position(cell, option) for cell in cells})
        axes.set_xscale("log")
        axes.set_xticks(ticks, [f"{each:.3g}" for each in ticks])
        axes.minorticks_off()
    low, high = axes.get_ylim()
    axes.get_xlim()  # applies the automatic limits, which the next line needs
    right = axes.transData.inverted().transform(axes.transAxes.transform((1.3, 0)))[0]  # room for the names
    axes.set_xlim(right=right)
    axes.set(
        title=cells[0].dataset,
        xlabel="real imbalance ratio" if is_ratio else option.replace(".", ": "),
        ylabel=f"{METRIC_NAMES[metric]} (%)",
        ylim=(max(low, -3), min(high, 103)),
    )
    last_x, last_y = np.array([line.get_xydata()[-1] for line in lines]).T
    names = [published_name(method) + board.marks(method) for method in methods]
    label_points(figure, axes, last_x, last_y, names, [line.get_color() for line in lines])
    return figure


def _options(cell: Cell) -> dict[str, Any]:
    """All options of the cell's split, with names such as `step.ratio`."""
    options: dict[str, Any] = {}
    for part in parse_parts(cell.split):
        rule = SPLITS[part.name]
        values = rule.parse(part.options(rule.first_option), owner=part.name)
        options |= {f"{part.name}.{name}": value for name, value in values}
    return options


def _groups(cells: list[Cell], option: str) -> list[list[Cell]]:
    """The groups of cells whose tasks differ in this option, and in nothing else."""
    groups = defaultdict(list)
    for cell in cells:
        if (options := _options(cell)).pop(option, None) is not None:
            groups[cell.dataset, str(sorted(options.items()))].append(cell)
    return [group for group in groups.values() if len({_options(cell)[option] for cell in group}) > 1]


def _position(cell: Cell, option: str) -> Any:
    """A split may not reach the ratio in its name, so the real ratio is used."""
    return (
        fmean(each["ratio"] for each in cell.imbalance)
        if option.endswith(".ratio")
        else _options(cell)[option]
    )
