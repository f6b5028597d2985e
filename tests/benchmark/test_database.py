"""A store stays usable after an upgrade of MLflow or of graphimb."""

import json
import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from mlflow import MlflowClient
from mlflow.store.tracking.dbmodels.initial_models import Base
from sqlalchemy import create_engine

import benchmark
from benchmark.boards.board import Board
from benchmark.cell import Cell, Fit
from benchmark.cli import main
from benchmark.storage.store import Store
from benchmark.suite import Suite
from graphimb import InputError

CELL = Cell("hnm", "step:10", "gcn", "key", "task", "1", fits=[Fit({}, 0.5, {"auroc": 0.75})], imbalance=[{}])

# Version 0.1.0 ran this command. The file has the tags of its cells' runs, its journal and its output.
RELEASED_STORE = Path(__file__).with_name("store-0.1.0.jsonl")
RELEASED_COMMAND = (
    "run --dataset ba:nodes=300 --split step:5 --split public --method gcn --method gcn+reweight "
    "--seeds 2 --trials 2 --set epochs=5,width=8 --jobs 0 --json"
)


def sqlite(path):
    return closing(sqlite3.connect(path, isolation_level=None))


def test_an_older_schema_is_upgraded_with_its_results_and_a_backup(tmp_path):
    (now := tmp_path / "now").mkdir()
    Store(now).save(CELL, {}, Suite())
    uri, migrations = f"sqlite:///{tmp_path}/mlflow.db", files("mlflow.store.db_migrations")
    Base.metadata.create_all(create_engine(uri))
    config = Config(str(migrations / "alembic.ini"))
    config.set_main_option("script_location", str(migrations))
    config.set_main_option("sqlalchemy.url", uri)
    command.upgrade(config, "head-3")
    with sqlite(tmp_path / "mlflow.db") as old:
        old.execute("ATTACH ? AS now", [str(now / "mlflow.db")])
        for table in ("experiments", "runs", "tags"):
            columns = ", ".join(row[1] for row in old.execute(f"PRAGMA main.table_info({table})"))
            old.execute(f"INSERT INTO main.{table} SELECT {columns} FROM now.{table}")
    before = (tmp_path / "mlflow.db").read_bytes()
    for _ in range(2):
        assert Store(tmp_path).boards()[0].cells == [CELL]
    assert [backup.read_bytes() for backup in tmp_path.glob("mlflow.db.*")] == [before]


def test_a_newer_schema_or_a_damaged_file_is_refused_and_left_alone(tmp_path):
    with sqlite(path := tmp_path / "mlflow.db") as store:
        store.execute("CREATE TABLE alembic_version AS SELECT 'future' AS version_num")
        store.execute("CREATE TABLE runs (run_uuid)")
    for content, message in ((path.read_bytes(), "future"), (b"damaged" * 100, "mlflow.db is damaged")):
        path.write_bytes(content)
        with pytest.raises(InputError, match=message):
            Store(tmp_path)
        assert path.read_bytes() == content


def released(kind):
    return [row[kind] for row in map(json.loads, RELEASED_STORE.read_text().splitlines()) if kind in row]


def test_a_store_of_the_first_release_opens_whole_and_is_never_ranked_with_new_results(tmp_path, capsys):
    with sqlite(tmp_path / "fits.db") as journal:
        journal.execute("CREATE TABLE fits (key TEXT PRIMARY KEY, fit TEXT NOT NULL)")
        journal.executemany("INSERT INTO fits VALUES (?, ?)", released("fit"))
    expected = [cell for cell in released("printed") if cell["status"] == "ok"]
    Store(tmp_path)
    client = MlflowClient(f"sqlite:///{tmp_path}/mlflow.db")
    for run in released("run"):
        created = client.create_run(client.get_experiment_by_name("graphimb").experiment_id, 1, run["tags"])
        client.set_terminated(created.info.run_id, run["status"])
    before = benchmark.results(tmp_path)
    assert list(before.status) == ["skipped"] * 2 + ["ok"] * 4 and set(before.protocol) == {1}
    assert list(before.auroc[2:]) == [score for cell in expected for score in cell["scores"]["auroc"]]

    assert main([*RELEASED_COMMAND.split(), f"--out={tmp_path}"]) == 0
    cells = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert {(cell["reused"], cell["protocol"]) for cell in cells} == {(False, 2)}
    new, old = Store(tmp_path).boards()
    assert (new.protocol, len(new.cells), old.protocol, len(old.cells)) == (2, 4, 1, 4)
    after = benchmark.results(tmp_path).query("protocol == 1")
    assert list(after.auroc[2:]) == list(before.auroc[2:])
    assert main(["leaderboard", f"--out={tmp_path}"]) == 0
    titles = [line for line in capsys.readouterr().out.splitlines() if line.startswith("# ")]
    assert titles == ["# custom", "# custom (protocol 1)"] and len(list(tmp_path.glob("boards/*"))) == 2
    with pytest.raises(ValueError, match="different protocols"):
        Board(new.suite, new.cells + old.cells)
