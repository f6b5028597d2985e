"""Reports progress on standard error: as a bar on a terminal, and as one line per cell in a log."""

import sys
import time
from typing import Self

from tqdm import tqdm

from benchmark.cell import TRIALS_FAILED, Cell
from benchmark.workers.machine import LIBRARIES


class Progress:
    def __init__(self, cells: int) -> None:
        self._total, self._finished = cells, 0
        self._started: float | None = None
        self._computed = 0.0  # in cells; reused results are left out, because they take no time
        self._unfinished: dict[str, float] = {}
        self._reused_versions: set[tuple[str, str]] = set()
        self._bar = tqdm(
            total=cells, disable=None, leave=False, bar_format="{percentage:3.0f}% {bar:30} {desc}"
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.close()

    def fit_done(self, cell_key: str, share_of_cell: float) -> None:
        if self._started is None:  # the first fit also waits for the workers to start
            self._started = time.monotonic()
        else:
            self._computed += share_of_cell
        self._unfinished[cell_key] = self._unfinished.get(cell_key, 0) + share_of_cell
        self._show()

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
