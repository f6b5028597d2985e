"""Reports progress on standard error: as a bar on a terminal, and as one line per cell in a log."""

import sys
import time
from statistics import fmean
from typing import Self

from tqdm import tqdm

from benchmark.cell import TRIALS_FAILED, Cell
from benchmark.workers.machine import LIBRARIES

MANY_FITS, LONG_SECONDS = 300, 300  # a run with more of either is announced
SECONDS_FOR_ESTIMATE = 15


class Progress:
    def __init__(self, cells: int) -> None:
        self._total, self._finished = cells, 0
        self._started: float | None = None
        self._computed = 0.0  # in cells; reused results are left out, because they take no time
        self._unfinished: dict[str, float] = {}
        self._reused_versions: set[tuple[str, str]] = set()
        self._owes_estimate = False
        self._bar = tqdm(
            total=cells, disable=None, leave=False, bar_format="{percentage:3.0f}% {bar:30} {desc}"
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.close()

    def announce(self, work: list[tuple[int, float | None]], workers: int | None) -> None:
        """Describe a long run. Each cell to train has a number of fits and, if known, the seconds per fit."""
        fits, known = sum(count for count, _ in work), [each for _, each in work if each is not None]
        seconds = sum(count * (each or fmean(known)) for count, each in work) if known else 0
        if fits < MANY_FITS and seconds < LONG_SECONDS:
            return
        text = f"This run needs up to {fits:,} fits."
        if seconds and workers:
            time_needed = tqdm.format_interval(seconds / workers)
            self.note(f"{text} By the published times, they take about {time_needed} with --jobs {workers}.")
        else:
            self.note(f"{text} An estimate of the time follows after the first fits.")
            self._owes_estimate = True

    def fit_done(self, cell_key: str, share_of_cell: float) -> None:
        if self._started is None:  # the first fit also waits for the workers to start
            self._started = time.monotonic()
        else:
            self._computed += share_of_cell
        self._unfinished[cell_key] = self._unfinished.get(cell_key, 0) + share_of_cell
        state = self._show()
        if self._owes_estimate and self._computed and time.monotonic() - self._started > SECONDS_FOR_ESTIMATE:
            self._owes_estimate = False
            self.note(state)

    def cell_done(self, cell: Cell | None) -> None:
        """`cell` is None if it was left out."""
        self._finished += 1
        if not cell:
            return
        self._unfinished.pop(cell.key, None)
        state = self._show()
        what = f"{cell.method} on {cell.task}"
        if cell.status != "ok":
            self.note(f"{cell.status.capitalize()}: {what}: {cell.short_reason}")
        elif TRIALS_FAILED in cell.marks:
            self.note(f"{state}: {what}, but {TRIALS_FAILED}")
        elif self._bar.disable and not cell.reused:
            self.note(f"{state}: {what}")

    def result_reused(self, provenance: dict[str, str]) -> None:
        self._reused_versions |= {(name, provenance[name]) for name in LIBRARIES if name in provenance}

    def report_other_libraries(self, current: dict[str, str]) -> None:
        """Tell the user if any reused result was trained with library versions other than `current`."""
        if others := sorted(self._reused_versions - current.items()):
            versions = ", ".join(f"{name} {version} (now {current[name]})" for name, version in others)
            self.note(
                f"Some reused results were trained with other library versions: {versions}. "
                "To train them again, use `graphimb run` with --retrain."
            )

    @staticmethod
    def note(text: str) -> None:
        tqdm.write(text, sys.stderr)

    def _show(self) -> str:
        done = min(self._total, self._finished + sum(self._unfinished.values()))
        state = f"{self._finished}/{self._total} cells"
        if self._started is not None and self._computed:
            seconds = (time.monotonic() - self._started) / self._computed * (self._total - done)
            state += f", {tqdm.format_interval(seconds)} remaining"
        self._bar.n = done
        self._bar.set_description_str(state)
        return state
