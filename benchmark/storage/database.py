"""Creates and upgrades MLflow's SQLite file. MLflow refuses an incomplete file or an older schema."""

import shutil
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

import numpy as np

from graphimb.atomic import replacing
from graphimb.cache import cached_array


def create_or_upgrade(path: Path) -> None:
    """Give the file the schema of the installed MLflow, or leave the file unchanged if that fails.

    The old file is kept as a backup, with the revision of its schema as a suffix.
    """
    # Creating the tables takes seconds, so an empty store is kept in the cache.
    content = cached_array("empty-mlflow-store", (version("mlflow"),), _upgraded_copy)
    if path.exists():
        with closing(sqlite3.connect(path)) as existing:
            if (revision := _schema_revision(existing)) == _revision_of_content(content):
                return
            if revision:
                content = _upgraded_copy(existing)
        shutil.copy(path, f"{path}.{revision}")
    with replacing(path) as unfinished:
        content.tofile(unfinished)


def is_damage(error: BaseException) -> bool:
    """Whether SQLite has found a damaged file. MLflow passes on only the text of SQLite's errors."""
    return any(text in str(error) for text in ("disk image is malformed", "file is not a database"))


def _revision_of_content(content: np.ndarray) -> str | None:
    with TemporaryDirectory() as scratch:
        content.tofile(path := Path(scratch, "copy.db"))
        with closing(sqlite3.connect(path)) as database:
            return _schema_revision(database)


def _schema_revision(database: sqlite3.Connection) -> str | None:
    if not database.execute("PRAGMA table_info(alembic_version)").fetchall():
        return None
    return database.execute("SELECT max(version_num) FROM alembic_version").fetchone()[0]


def _upgraded_copy(source: sqlite3.Connection | None = None) -> np.ndarray:
    """Run `mlflow db upgrade` on a copy of `source` in memory, and return the bytes of the result."""
    from mlflow.db import upgrade

    address = f"file:{uuid4().hex}?mode=memory&cache=shared"
    with closing(sqlite3.connect(address, uri=True)) as copy, TemporaryDirectory() as scratch:
        if source:
            source.backup(copy)
        upgrade.main([f"sqlite:///{address}&uri=true"], standalone_mode=False)
        # Some builds of Python lack `Connection.serialize`.
        with closing(sqlite3.connect(path := Path(scratch, "copy.db"))) as file:
            copy.backup(file)
        return np.fromfile(path, np.uint8)
