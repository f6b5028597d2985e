import json
from argparse import Namespace

from loky import cpu_count
from rich.console import Console

from benchmark.board import Board
from benchmark.cell import Cell
from benchmark.commands.leaderboard import write_leaderboard
from benchmark.leaderboard import leaderboard
from benchmark.runner import Resources, run_suite
from benchmark.suite import Suite
from graphimb.methods.method import Method
from graphimb.settings import parse_options


def main(options: Namespace) -> int:
    suite = with_options(Suite.load(options.suite) if options.suite else Suite(), options)
    cells = run_suite(suite, resources(options), _print_json if options.json else None)
    path, _ = write_leaderboard(options.out, options.tracking_uri)
    if not options.json:
        leaderboard(Board(suite, cells)).print(Console())
        print(f"\nAll boards so far are in {path}")
    return exit_status(cells)


def with_options(suite: Suite, options: Namespace) -> Suite:
    budget = {
        name: value for name in ("seeds", "trials", "select") if (value := getattr(options, name)) is not None
    }
    fixed = {name: value for text in options.set for name, value in parse_options(text.lower()).items()}
    suite = suite.changed(**budget, settings=suite.settings | fixed)
    suite = suite.with_methods(options.method, canonical=lambda text: Method.parse(text).name)
    return suite.with_tasks(options.dataset, options.split)


def resources(options: Namespace) -> Resources:
    jobs = max(1, cpu_count() // options.threads) if options.jobs is None else options.jobs
    return Resources(options.out, options.tracking_uri, jobs, options.threads, options.device)


def exit_status(cells: list[Cell]) -> int:
    return int(any(cell.status == "failed" for cell in cells))


def _print_json(cell: Cell) -> None:
    print(json.dumps(cell.as_json()), flush=True)
