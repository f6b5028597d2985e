"""From a store to the published files."""

from pathlib import Path

from benchmark.board import Board
from benchmark.cell import Cell
from benchmark.entrant import Entrant
from benchmark.jobs import DrawnTask, draw_task
from benchmark.plan import check_suite
from benchmark.publishing.pins import Pin, Pins
from benchmark.publishing.results import Fits, Result
from benchmark.suite import Suite, Task
from graphimb.errors import InputError

COPIED = ("dataset", "split", "method", "method_version", "marks", "provenance")


def publish(suite: Suite, stored: list[Board]) -> list[Path]:
    """Write the cells that were trained here under the suite as it is now, and pin their splits."""
    suite, entrants = check_suite(suite)
    board = next((each for each in stored if each.suite.identity == suite.identity), Board(suite, []))
    written = []
    for task in (task for task in suite.task_list if task in board.tasks):
        drawn = draw_task(task, suite.seeds)
        for entrant in entrants:
            if (cell := board.cell(task, entrant.name)) and _is_own(suite, drawn, entrant, cell):
                _pin(task, drawn)
                Result(
                    **{name: getattr(cell, name) for name in COPIED},
                    key=entrant.cell_key(suite, task, drawn.key),
                    tuned=Fits.of(cell.fits),
                    untuned=Fits.of(cell.untuned) if cell.untuned else None,
                ).write(path := Result.path(suite, task, cell.method))
                written.append(path)
    return written


def _is_own(suite: Suite, drawn: DrawnTask, entrant: Entrant, cell: Cell) -> bool:
    where = cell.provenance.get("device", ""), int(cell.provenance.get("threads", 0))
    return cell.status == "ok" and cell.key == entrant.cell_key(suite, cell.task, drawn.key, *where)


def _pin(task: Task, drawn: DrawnTask) -> None:
    if (pinned := Pins.of(task)) is None:
        Pins(
            dataset=task.dataset,
            split=task.split,
            fingerprint=drawn.seeds[0].fingerprint,
            key=drawn.key,
            imbalance=drawn.imbalance,
            tuning=[Pin.of(each.draw) for each in drawn.tuning.values()],
            seeds=[Pin.of(each.draw) for each in drawn.seeds],
        ).write(Pins.path(task))
    elif pinned.key != drawn.key:
        raise InputError(f"{task} is published with another graph or number of seeds, in {Pins.path(task)}.")
