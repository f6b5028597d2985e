"""A store outlives the MLflow that made it."""

import sqlite3
from contextlib import closing

import pytest
from alembic import command
from mlflow.store.db import utils
from sqlalchemy import create_engine

from benchmark.cell import Cell, Fit
from benchmark.storage.store import Store
from benchmark.suite import Suite
from graphimb import InputError

CELL = Cell("hnm", "step:10", "gcn", "key", "task", "1", fits=[Fit({}, 0.5, {"auroc": 0.75})], imbalance=[{}])


def test_an_older_schema_is_upgraded_with_its_results_and_a_newer_one_is_left_alone(tmp_path):
    for name in ("now", "old", "newer"):
        (tmp_path / name).mkdir()
    Store(tmp_path / "now").save(CELL, {}, Suite())
    uri = f"sqlite:///{tmp_path}/old/mlflow.db"
    utils.InitialBase.metadata.create_all(create_engine(uri))
    command.upgrade(utils._get_alembic_config(uri), "head-3")
    with closing(sqlite3.connect(tmp_path / "old" / "mlflow.db", isolation_level=None)) as old:
        old.execute("ATTACH ? AS now", [str(tmp_path / "now" / "mlflow.db")])
        for table in ("experiments", "runs", "tags"):
            columns = ", ".join(row[1] for row in old.execute(f"PRAGMA main.table_info({table})"))
            old.execute(f"INSERT INTO main.{table} SELECT {columns} FROM now.{table}")
    assert Store(tmp_path / "old").boards()[0].cells == [CELL]
    assert len(list(tmp_path.glob("old/mlflow.db.*"))) == 1

    with closing(sqlite3.connect(newer := tmp_path / "newer" / "mlflow.db", isolation_level=None)) as store:
        store.execute("CREATE TABLE alembic_version AS SELECT 'future' AS version_num")
    before = newer.read_bytes()
    with pytest.raises(InputError, match="future"):
        Store(tmp_path / "newer")
    assert newer.read_bytes() == before
