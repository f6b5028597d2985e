"""Writes the full report of a board, as Markdown, LaTeX, CSV and figures."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import fmean, median

import pandas as pd

from benchmark.boards.board import Board
from benchmark.boards.leaderboard import METRIC_NAMES, difference_table, leaderboard, ranked_order
from benchmark.boards.published_names import published_name
from benchmark.boards.ranking import RESAMPLES, Estimate, rankings
from benchmark.boards.skew import heading
from benchmark.boards.spreadsheet import as_text
from benchmark.boards.statistics import complete_scores, interval, tasks_by_graph
from benchmark.boards.tables import Entry, Section, Table, escape
from benchmark.cell import Cell
from graphimb.atomic import write_text

RANKING = (
    "Each graph counts once, with the mean score of its tasks. Two methods are compared on each graph and "
    "seed. A method's win rate is the percentage of its comparisons that it wins. Elo ratings are fitted to "
    f"the same comparisons, and their mean is 1000. The 95% intervals come from {RESAMPLES} bootstrap "
    "samples of the graphs and seeds. Time and the increase in memory are measured per fit, on one core. "
    "The ranking shows their median over the seeds, averaged over the graphs. The times {preprocessing}."
)
PREPROCESSING = {1: "leave out cached preprocessing", 2: "include preprocessing, even if it was cached"}
SHOWN_PROVENANCE = ("graphimb", "torch", "system", "processor")
MACHINE = ("system", "processor", "machine", "device", "threads")  # times are comparable if these are equal
DOCUMENT = r"""\documentclass{article}
\usepackage[margin=2cm]{geometry}
\usepackage{booktabs,adjustbox}
\begin{document}
\input{board.tex}
\end{document}
"""


def write_report(board: Board, folder: Path, command: str = "") -> Path:
    """Write the report, and return the path of its page. `command` is shown as the way to reproduce it."""
    section, order = leaderboard(board), ranked_order(board, board.suite.metrics[0])
    tables = [
        ranking_table(board),
        *section.tables,
        _from_leader(board),
        _defaults(board, order),
        _costs(board, order),
    ]
    section = replace(
        section,
        paragraphs=[
            *section.paragraphs,
            *[RANKING.format(preprocessing=PREPROCESSING[board.protocol])] * bool(rankings(board)),
        ],
        tables=[table for table in tables if table.rows],
        notes=[*section.notes, *_machines(board)],
    )
    parts = [
        section.markdown(),
        *_figures(board, folder),
        "The tables are also available as [LaTeX](board.tex) and [CSV](board.csv).\n",
    ]
    parts += [f"To reproduce this board, run:\n\n```sh\n{command}\n```\n"] * bool(command)
    write_text(folder / "board.tex", _for_a_paper(board, section).latex())
    write_text(folder / "document.tex", DOCUMENT)
    write_text(
        folder / "board.csv",
        _frame(board, order).to_csv(index=False, float_format="%.6g", lineterminator="\n"),
    )
    write_text(page := folder / "README.md", "\n".join(parts))
    return page


def _for_a_paper(board: Board, section: Section) -> Section:
    """Give each table a label, the methods' published names, and a caption that explains its symbols."""
    names = {board.label(each): published_name(each) + board.marks(each) for each in board.methods}
    seeds = f" Intervals on single tasks are 95% intervals over {board.suite.seeds} seeds."
    tables = []
    for table in section.tables:
        rows = [
            [first._replace(text=names.get(first.text, first.text)), *others] for first, *others in table.rows
        ]
        text = " ".join(entry.text for row in rows for entry in row)
        marks = "".join(f" {symbol} {mark}." for mark, symbol in board.symbols.items() if symbol in text)
        words = re.findall("[a-z0-9]+", f"{board.title} {table.title.partition(' (')[0]}".lower())
        caption = f"{table.title}.{seeds * ('±' in text)}{marks}"
        tables.append(replace(table, title=caption, rows=rows, label=f"tab:{'-'.join(words)}"))
    return replace(section, tables=tables)


def ranking_table(board: Board) -> Table:
    metric = board.suite.metrics[0]
    columns: dict[str, tuple[Callable[[Cell], float | None], str]] = {
        "Mean score": (lambda cell: 100 * fmean(cell.scores(metric)), ".1f"),
        "With defaults": (
            lambda cell: 100 * fmean(cell.untuned_scores(metric)) if cell.untuned else None,
            ".1f",
        ),
        "Seconds": (_seconds, ".2f"),
        "MB": (_megabytes, ".0f"),
    }
    if not any(cell.untuned for cell in board.cells):
        del columns["With defaults"]
    rows = [
        [
            board.label(method),
            _with_interval(ranking.rank, 1, ".2f"),
            _with_interval(ranking.win_rate, 100, ".0f"),
            _with_interval(ranking.elo, 1, ".0f"),
            *(_number(_over_graphs(board, method, measure), style) for measure, style in columns.values()),
        ]
        for method, ranking in rankings(board).items()
    ]
    header = ["Method", "Mean rank", "Win rate", "Elo", *columns]
    return Table(f"Ranking by {METRIC_NAMES[metric]}", header, [list(map(Entry, row)) for row in rows])


def _from_leader(board: Board) -> Table:
    leader, *others = rankings(board) or [""]
    return difference_table(
        board, board.suite.metrics[0], dict.fromkeys(others, leader), f"the leader, {board.label(leader)},"
    )


def _defaults(board: Board, order: list[str]) -> Table:
    def both(cell: Cell) -> str:
        untuned, tuned = cell.untuned_scores(metric := board.suite.metrics[0]), cell.scores(metric)
        return f"{100 * fmean(untuned):.1f} to {100 * fmean(tuned):.1f}" if untuned else "-"

    shown = order if any(cell.untuned for cell in board.cells) else []
    return _by_task(board, "Score with default settings and after tuning", shown, both)


def _costs(board: Board, order: list[str]) -> Table:
    def cost(cell: Cell) -> str:
        return f"{_seconds(cell):.2f} / {_number(_megabytes(cell), '.0f')}"

    return _by_task(board, "Seconds / MB per fit", order, cost)


def _by_task(board: Board, title: str, methods: list[str], text: Callable[[Cell], str]) -> Table:
    cells = {method: [board.cell(task, method) for task in board.tasks] for method in methods}
    rows = [
        [board.label(method), *(text(cell) if cell and cell.fits else "-" for cell in row)]
        for method, row in cells.items()
    ]
    return Table(
        title,
        ["Method", *(heading(board, task) for task in board.tasks)],
        [list(map(Entry, row)) for row in rows],
    )


def _machines(board: Board) -> list[str]:
    found = {
        ", ".join(f"{name} {cell.provenance.get(name, 'unknown')}" for name in SHOWN_PROVENANCE)
        for cell in board.cells
        if cell.provenance
    }
    return [f"Trained with {machine}" for machine in sorted(found)]


def _figures(board: Board, folder: Path) -> list[str]:
    if not (ranked := rankings(board)):
        return []
    from benchmark.boards.drawing import save_figure  # these are slow to import
    from benchmark.boards.figures import critical_difference, score_against_time

    by_machine: dict[frozenset[object], dict[str, float]] = defaultdict(dict)
    for method in ranked:
        cells = (cell for cell in board.cells if cell.method == method and cell.fits)
        machines = frozenset(tuple(map(cell.provenance.get, MACHINE)) for cell in cells)
        by_machine[machines][method] = _over_graphs(board, method, _seconds) or 0
    groups = [seconds for machines, seconds in by_machine.items() if len(machines) == 1 and len(seconds) > 1]
    parts, figures = [], {}
    for number, seconds in enumerate(sorted(groups, key=len, reverse=True), 1):
        figures["score-against-time" + f"-{number}" * (number > 1)] = score_against_time(board, seconds)
    if len(complete_scores(board, board.suite.metrics[0])[1]) > 1:  # the test needs several graphs
        figures = {"critical-difference": critical_difference(board), **figures}
    for name, (figure, caption) in figures.items():
        save_figure(figure, folder, name)
        parts.append(f"![{name}]({name}.png)\n\n{escape(caption)} ([PDF]({name}.pdf))\n")
    return parts


def _frame(board: Board, order: list[str]) -> pd.DataFrame:
    """One row per cell and metric."""
    ranked, rows = rankings(board), []
    for cell in sorted(board.cells, key=lambda cell: order.index(cell.method)):
        about = {name: as_text(getattr(cell, name)) for name in ("method", "dataset", "split", "status")}
        ranking = (
            {name: each.value for name, each in ranked[cell.method]._asdict().items()}
            if cell.method in ranked
            else {}
        )
        ranking = {name: round(value, 0 if name == "elo" else 3) for name, value in ranking.items()}
        for metric in board.suite.metrics:
            measured = {}
            if scores := cell.scores(metric):
                untuned = fmean(cell.untuned_scores(metric)) if cell.untuned else None
                measured = {
                    **interval(scores)._asdict(),
                    "untuned": untuned,
                    "seconds": _seconds(cell),
                    "megabytes": _megabytes(cell),
                }
            rows.append(
                {
                    **about,
                    "metric": metric,
                    **measured,
                    **ranking,
                    "protocol": board.protocol,
                    "marks": as_text("; ".join(cell.marks)),
                }
            )
    return pd.DataFrame(rows).round(4)


def _seconds(cell: Cell) -> float:
    return median(fit.seconds for fit in cell.fits)


def _megabytes(cell: Cell) -> float | None:
    known = [fit.megabytes for fit in cell.fits if fit.megabytes is not None]
    return median(known) if known else None


def _over_graphs(board: Board, method: str, measure: Callable[[Cell], float | None]) -> float | None:
    cells = {cell.task: cell for cell in board.cells if cell.method == method and cell.fits}
    groups = tasks_by_graph(board, [task for task in board.tasks if task in cells])
    values = [[measure(cells[task]) for task in group] for group in groups]
    if any(None in group for group in values):
        return None
    return fmean(fmean(value or 0 for value in group) for group in values)


def _number(value: float | None, style: str) -> str:
    return "-" if value is None else format(value, style)


def _with_interval(estimate: Estimate, scale: int, style: str) -> str:
    return "{} ({} to {})".format(*(format(scale * each, style) for each in estimate))
