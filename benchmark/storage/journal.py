"""The journal records every finished fit, so that an interrupted run can resume."""

import json
import sqlite3
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from zipfile import is_zipfile

from benchmark.cell import Fit
from benchmark.suite import Task
from graphimb.atomic import replacing
from graphimb.cache import digest

FILE = "fits.db"
DAMAGED = (
    "{file} is damaged. Delete it, and run the same command again. The finished cells stay in the MLflow "
    "store, so only the fits of unfinished cells are repeated."
)
TABLES = """
CREATE TABLE IF NOT EXISTS fits (key TEXT PRIMARY KEY, fit TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS provenance (key TEXT PRIMARY KEY, provenance TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS outdated (
    dataset TEXT, split TEXT, method TEXT, time INTEGER NOT NULL, PRIMARY KEY (dataset, split, method)
);
"""

Provenance = dict[str, str]


class Journal:
    """The file `fits.db`. It also records which results `--retrain` has declared out of date."""

    def __init__(self, out: Path) -> None:
        # In a notebook the event loop runs in another thread, while the opening thread waits.
        self._database = sqlite3.connect(out / FILE, timeout=600, check_same_thread=False)
        self._database.executescript(TABLES)
        self.outputs = out / "outputs"

    def get(self, key: str) -> tuple[Fit, Provenance] | None:
        query = (
            "SELECT fit, ifnull(provenance, '{}') FROM fits LEFT JOIN provenance USING (key) WHERE key = ?"
        )
        row = self._database.execute(query, (key,)).fetchone()
        return (Fit(**json.loads(row[0])), json.loads(row[1])) if row else None

    def put(self, key: str, fit: Fit, provenance: Provenance) -> None:
        with self._database as database:
            database.execute("REPLACE INTO fits VALUES (?, ?)", (key, json.dumps(fit.as_record())))
            database.execute("REPLACE INTO provenance VALUES (?, ?)", (key, json.dumps(provenance)))

    def mark_outdated(self, cells: Iterable[tuple[Task, str]]) -> None:
        """Stop reusing all results that exist so far for these pairs of a task and a method."""
        now = int(1000 * time.time())
        with self._database as database:
            rows = ((*task, method, now) for task, method in cells)
            database.executemany("REPLACE INTO outdated VALUES (?, ?, ?, ?)", rows)

    def outdated_before(self, task: Task, method: str) -> int:
        """The time of the last `mark_outdated` in milliseconds, as MLflow counts time, or else 0."""
        query = "SELECT ifnull(max(time), 0) FROM outdated WHERE (dataset, split, method) = (?, ?, ?)"
        return self._database.execute(query, (*task, method)).fetchone()[0]

    def close(self) -> None:
        self._database.close()


@dataclass(frozen=True)
class CellJournal:
    """The journal as one cell uses it. Fits that are out of date stay in the file, but are not found.

    Attributes:
        provenance: is recorded with each new fit.
        on_reuse: receives the provenance of each fit that is found.
    """

    journal: Journal
    outdated_before: int
    provenance: Provenance
    on_reuse: Callable[[Provenance], None]

    def get(self, job_key: str) -> Fit | None:
        if not (found := self.journal.get(self._key(job_key))):
            return None
        fit, provenance = found
        self.on_reuse(provenance)
        return fit

    def put(self, job_key: str, fit: Fit) -> None:
        if fit.outputs:
            with replacing(self._outputs(job_key, ".trial")) as unfinished:
                unfinished.write_bytes(fit.outputs)
        self.journal.put(self._key(job_key), fit, self.provenance)

    def keep_outputs(self, job_key: str) -> Path:
        """Protect the outputs of a chosen fit from `discard_outputs`. They may have been discarded before."""
        with suppress(FileNotFoundError):
            self._outputs(job_key, ".trial").replace(self._outputs(job_key))
        if not is_zipfile(kept := self._outputs(job_key)):  # a damaged file counts as discarded
            kept.unlink(missing_ok=True)
        return kept

    def discard_outputs(self, job_key: str) -> None:
        self._outputs(job_key, ".trial").unlink(missing_ok=True)

    def _outputs(self, job_key: str, state: str = "") -> Path:
        return self.journal.outputs / f"{self._key(job_key)}{state}.npz"

    def _key(self, job_key: str) -> str:
        return digest(job_key, self.outdated_before) if self.outdated_before else job_key
