"""Every finished fit, by its key, so that an interrupted run repeats none."""

import json
import sqlite3
from dataclasses import asdict
from pathlib import Path

from benchmark.cell import Fit


class Journal:
    def __init__(self, out: Path) -> None:
        self._database = sqlite3.connect(out / "fits.db", timeout=600, isolation_level=None)
        self._database.execute("CREATE TABLE IF NOT EXISTS fits (key TEXT PRIMARY KEY, fit TEXT NOT NULL)")

    def get(self, key: str) -> Fit | None:
        row = self._database.execute("SELECT fit FROM fits WHERE key = ?", (key,)).fetchone()
        return Fit(**json.loads(row[0])) if row else None

    def put(self, key: str, fit: Fit) -> None:
        self._database.execute("INSERT OR REPLACE INTO fits VALUES (?, ?)", (key, json.dumps(asdict(fit))))

    def close(self) -> None:
        self._database.close()
