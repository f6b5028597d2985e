"""The SQLite file behind MLflow, which refuses one that is half made or has an older schema."""

import shutil
from importlib.metadata import version
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from graphimb.cache import cached_array


def bring_up_to_date(path: Path, uri: str) -> None:
    """Create or migrate a copy, and only then put it in place. An old file stays, named after its schema."""
    from mlflow.store.db import utils
    from sqlalchemy import NullPool, create_engine

    revision = utils._get_schema_version(create_engine(uri, poolclass=NullPool)) if path.exists() else None
    if revision == utils._get_latest_schema_revision():
        return
    copy = Path(f"{path}.new")
    for leftover in (copy, Path(f"{copy}-journal")):
        leftover.unlink(missing_ok=True)
    if path.exists():
        shutil.copy(path, f"{path}.{revision}")
    if revision:
        shutil.copy(path, copy)
        utils._upgrade_db(create_engine(f"{uri}.new", poolclass=NullPool))
    else:
        # Making the tables takes seconds, so it is done once.
        cached_array("empty-mlflow-store", (version("mlflow"),), _empty_store).tofile(copy)
    copy.replace(path)


def _empty_store() -> NDArray[np.uint8]:
    from mlflow.store.db import utils
    from sqlalchemy import StaticPool, create_engine

    utils._initialize_tables(engine := create_engine("sqlite://", poolclass=StaticPool))
    return np.frombuffer(engine.raw_connection().serialize(), np.uint8)
