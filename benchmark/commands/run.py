"""`graphimb run`: tunes, fits and ranks methods, and prints the board."""

import json
from argparse import Namespace
from dataclasses import fields
from typing import Any

from rich.console import Console

from benchmark.boards.board import Board
from benchmark.boards.leaderboard import leaderboard
from benchmark.boards.report import ranking_table
from benchmark.cell import Cell
from benchmark.commands.leaderboard import stored_boards, write_full_report, write_leaderboard
from benchmark.plan import adjusted, check_suite, load_parts
from benchmark.publishing.results import optional_cells
from benchmark.runner import run_suite
from benchmark.search.fitter import Resources
from benchmark.suite import OWN_GRAPH, Suite
from graphimb import register
from graphimb.names import parse_options


def main(options: Namespace) -> int:
    suite = load_parts(Suite.load(options.suite) if options.suite else Suite())
    if options.edges or options.features or options.labels or options.memberships:
        from benchmark.commands.user_graph import read_from_options

        options.all_labels = True  # the split rule, and not a train_mask, chooses the training labels
        register.dataset(OWN_GRAPH)(read_from_options(options))
        options.dataset = [*options.dataset, OWN_GRAPH]
    original, suite = suite, with_options(suite, options)
    optional = optional_cells(original, suite, options.method)
    cells = run_suite(suite, resources(options), _print_json if options.json else None, optional)
    path, _ = write_leaderboard(options.out, stored := stored_boards(options.out, options.tracking_uri))
    if not options.json:
        leaderboard(board := Board(check_suite(suite)[0], cells)).print(console := Console())
        if len(board.tasks) > 1 and (ranking := ranking_table(board)).rows:
            console.print()
            ranking.print(console)
            report = write_full_report(options.out, _with_stored_methods(board, stored))
            print(f"\nThe full report, with LaTeX, CSV and figures, is in {report}", end="")
        print(f"\nAll stored boards are in {path}")
    return exit_status(cells)


def _with_stored_methods(board: Board, stored: list[Board]) -> Board:
    """Add the cells that earlier runs put on this board, so that the board's files keep them."""
    earlier = [cell for each in stored if each.continues(board.suite) for cell in each.cells]
    return Board(
        board.suite, board.cells + [each for each in earlier if not board.cell(each.task, each.method)]
    )


def with_options(suite: Suite, options: Namespace) -> Suite:
    budget = {name: getattr(options, name) for name in ("seeds", "trials", "select")}
    return adjusted(suite, options.dataset, options.split, options.method, fixed_settings(options), budget)


def fixed_settings(options: Namespace) -> dict[str, str]:
    return {name: value for text in options.set for name, value in parse_options(text.lower()).items()}


def resources(options: Namespace) -> Resources:
    given: dict[str, Any] = {each.name: getattr(options, each.name, None) for each in fields(Resources)}
    return Resources(**{name: value for name, value in given.items() if value is not None})


def exit_status(cells: list[Cell]) -> int:
    return int(any(cell.status == "failed" for cell in cells))


def _print_json(cell: Cell) -> None:
    print(json.dumps(cell.as_json()), flush=True)
