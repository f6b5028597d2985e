"""Writes the cells of a store as published files."""

from functools import lru_cache
from pathlib import Path

from benchmark.boards.board import Board
from benchmark.cell import Cell
from benchmark.plan import check_suite, planned_cells
from benchmark.publishing.results import Fits, Result
from benchmark.search.candidate import Candidate
from benchmark.storage.pinned_splits import PinnedDraw, PinnedSplits
from benchmark.suite import Suite, Task
from benchmark.workers.jobs import DrawnTask, draw_task
from graphimb.errors import InputError
from graphimb.source_edits import ignoring_edits

COPIED = ("dataset", "split", "method", "marks", "provenance")


def publish(suite: Suite, stored: list[Board]) -> list[Path]:
    """Write the cells that were trained here with the current suite and code, and pin their splits."""
    suite, candidates = check_suite(suite)
    board = next((each for each in stored if each.continues(suite)), Board(suite, []))
    written, drawn_task = [], lru_cache(maxsize=1)(draw_task)
    for task, candidate in planned_cells(suite, candidates):
        if not (cell := board.cell(task, candidate.name)) or cell.status != "ok":
            continue
        if _was_trained_here(suite, drawn := drawn_task(task, suite.seeds), candidate, cell):
            _pin(task, drawn)
            with ignoring_edits():  # the file is for those who will get the edits together with it
                version, key = candidate.version, candidate.cell_key(suite, task, drawn.key)
                untuned_key = candidate.cell_key(suite.changed(trials=0), task, drawn.key)
            Result(
                **{name: getattr(cell, name) for name in COPIED},
                format=2,
                method_version=version,
                key=key,
                untuned_key=untuned_key,
                tuned=Fits.of(cell.fits),
                untuned=Fits.of(cell.untuned) if cell.untuned else None,
            ).write(path := Result.path(suite, task, cell.method))
            written.append(path)
    return written


def _was_trained_here(suite: Suite, drawn: DrawnTask, candidate: Candidate, cell: Cell) -> bool:
    where = cell.provenance.get("device", ""), int(cell.provenance.get("threads", 0))
    return cell.key == candidate.cell_key(suite, cell.task, drawn.key, *where)


def _pin(task: Task, drawn: DrawnTask) -> None:
    if (pinned := PinnedSplits.of(task)) is None:
        PinnedSplits(
            format=2,
            dataset=task.dataset,
            split=task.split,
            fingerprint=drawn.seeds[0].fingerprint,
            key=drawn.key,
            imbalance=drawn.imbalance,
            seeds=[PinnedDraw.of(each.draw) for each in drawn.seeds],
        ).write(PinnedSplits.path(task))
    elif pinned.key != drawn.key:
        raise InputError(
            f"{PinnedSplits.path(task)} already publishes {task} with another graph or number of seeds."
        )
