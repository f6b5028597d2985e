"""The SQLite file behind MLflow, which refuses one that is half made or has an older schema."""

import shutil
from pathlib import Path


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
    engine = create_engine(f"{uri}.new", poolclass=NullPool)
    if path.exists():
        shutil.copy(path, f"{path}.{revision}")
        shutil.copy(path, copy)
    (utils._upgrade_db if revision else utils._initialize_tables)(engine)
    copy.replace(path)
