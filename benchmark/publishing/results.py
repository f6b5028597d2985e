"""The file of a published cell, and the conditions under which the cell is reused."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Self

import numpy as np
from pydantic import Field, NonNegativeFloat, NonNegativeInt, model_validator

from benchmark.cell import Cell, Fit
from benchmark.plan import check_suite
from benchmark.search.candidate import Candidate
from benchmark.storage.pinned_splits import PinnedSplits
from benchmark.storage.published_files import Document, Record, file_name, folder, task_name
from benchmark.suite import Suite, Task

Score = Annotated[float, Field(ge=-1, le=1)]
TIMES = ("fit_seconds", "prepare_seconds")


class Fits(Record):
    """Each list has one entry per seed, except that `settings` has a single entry if all seeds share it."""

    settings: list[dict[str, Any]]
    scores: dict[str, list[Score]]
    validation: list[Score]
    epochs: list[NonNegativeInt]
    best_epoch: list[NonNegativeInt]
    fit_seconds: list[NonNegativeFloat]
    prepare_seconds: list[NonNegativeFloat]
    cpu_seconds: list[NonNegativeFloat]
    megabytes: list[float | None]

    @model_validator(mode="after")
    def _has_one_entry_per_seed(self) -> Self:
        lengths = {len(column) for column in (*self._columns.values(), *self.scores.values())}
        if len(lengths) > 1 or len(self.settings) not in (1, *lengths):
            raise ValueError("its lists differ in length")
        return self

    @property
    def _columns(self) -> dict[str, list[Any]]:
        return self.model_dump(exclude={"settings", "scores"})

    @classmethod
    def of(cls, fits: list[Fit]) -> Self:
        settings = [fit.settings for fit in fits]
        return cls(
            settings=settings[:1] if all(each == settings[0] for each in settings) else settings,
            scores={name: [_shortest_decimal(fit.scores[name]) for fit in fits] for name in fits[0].scores},
            validation=[_shortest_decimal(fit.validation_or_worst) for fit in fits],
            **{name: [getattr(fit, name) for fit in fits] for name in ("epochs", "best_epoch", "megabytes")},
            **{name: [round(getattr(fit, name), 3) for fit in fits] for name in TIMES},
            cpu_seconds=[round(fit.seconds, 3) for fit in fits],
        )

    def fits(self) -> list[Fit]:
        return [
            Fit(
                self.settings[seed % len(self.settings)],
                scores={name: column[seed] for name, column in self.scores.items()},
                **{name: column[seed] for name, column in self._columns.items()},
            )
            for seed in range(len(self.epochs))
        ]


class Result(Document):
    """A published cell. `key` is a hash of the splits, the budget, and the method's version and ranges."""

    method: str
    method_version: str
    key: str
    marks: list[str]
    provenance: dict[str, str] = Field(min_length=1)
    tuned: Fits
    untuned: Fits | None

    @classmethod
    def path(cls, suite: Suite, task: Task, method: str) -> Path:
        return folder() / file_name(suite.name) / task_name(task) / f"{file_name(method)}.yaml"

    def cell(self, pins: PinnedSplits) -> Cell:
        about = self.model_dump(exclude={"format", "tuned", "untuned"})
        untuned = self.untuned.fits() if self.untuned else []
        return Cell(
            **about, task_key=pins.key, imbalance=pins.imbalance, fits=self.tuned.fits(), untuned=untuned
        )


def _shortest_decimal(score: float) -> float:
    """Scores are float32, so the shorter form loses no precision."""
    return float(str(np.float32(score)))


def published_cell(suite: Suite, task: Task, task_key: str, candidate: Candidate) -> Cell | None:
    """Return the published cell, or None if anything that it depends on is different here."""
    result = Result.read(Result.path(suite, task, candidate.name))
    if result and result.key == candidate.cell_key(suite, task, task_key) and (pins := PinnedSplits.of(task)):
        return result.cell(pins)
    return None


def published_cells(suite: Suite) -> Iterator[tuple[Candidate, Cell]]:
    """Yield the published cells that are up to date, in the suite's order. No graph is loaded."""
    suite, candidates = check_suite(suite)
    for task in suite.task_list:
        pins = PinnedSplits.of(task)
        for candidate in candidates:
            if pins and (cell := published_cell(suite, task, pins.key, candidate)):
                yield candidate, cell
