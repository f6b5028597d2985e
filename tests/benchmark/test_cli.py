"""The command line, from the arguments to the store."""

import errno
import json
import os
import signal
import sqlite3
import subprocess
import sys
from typing import get_args

import numpy as np
import pytest

from benchmark.cli import main
from benchmark.storage.journal import Journal
from benchmark.storage.store import Store
from benchmark.suite import Metric
from benchmark.workers.jobs import FitJob
from graphimb.nn.models.gcn import GCN

TASK = [
    "--dataset",
    "ba:nodes=300",
    "--split",
    "step:5",
    "--seeds",
    "2",
    "--set",
    "epochs=10",
    "--set",
    "width=16",
]
TUNED = ["run", *TASK, "--trials", "8", "--json"]
METHODS = ["--method", "gcn", "--method", "gcn+focal+reweight"]


def by_method(output):
    return {cell["method"]: cell for cell in map(json.loads, output.splitlines())}


def scores(cells):
    return {name: (cell["scores"], cell["settings"]) for name, cell in cells.items()}


@pytest.fixture
def run(capsys, tmp_path):
    def run_here(*arguments, status=0):
        assert main(["run", *TASK, "--json", "--jobs", "0", "--out", str(tmp_path), *arguments]) == status
        return by_method(capsys.readouterr().out)

    return run_here


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    """A tuned run in two workers, started in an empty folder, with an empty home."""
    folder = tmp_path_factory.mktemp("start")
    (folder / "home").mkdir()
    environment = {
        name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "MLFLOW_"))
    }
    command = [
        sys.executable,
        "-m",
        "benchmark",
        *TUNED,
        *METHODS,
        "--jobs",
        "2",
        "--out",
        "my ?results 100%",
    ]
    done = subprocess.run(
        command, cwd=folder, env=environment | {"HOME": str(folder / "home")}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return folder / "my ?results 100%", by_method(done.stdout), done.stderr


def test_a_run_prints_its_cells_and_writes_only_under_out(finished):
    out, cells, log = finished
    assert set(cells) == {"gcn", "gcn+reweight+focal"}
    cell = cells["gcn"]
    assert (cell["dataset"], cell["split"], cell["status"], cell["reused"]) == (
        "ba:nodes=300",
        "step:5",
        "ok",
        False,
    )
    assert list(cell["scores"]) == [*get_args(Metric), "head_accuracy", "tail_accuracy"]
    assert {len(values) for values in (*cell["scores"].values(), cell["epochs"], cell["fit_seconds"])} == {2}
    assert cell["settings"]["width"] == 16 and cell["imbalance"][0]["ratio"] >= 4
    assert [path.name for path in out.parent.rglob("*") if out not in path.parents] in (
        ["home", out.name],
        [out.name, "home"],
    )
    assert [line.split(",")[0] for line in log.splitlines()] == ["1/2 cells", "2/2 cells"]


def test_mlflow_holds_settings_scores_and_trials(finished):
    out, cells, _ = finished
    store = Store(out)
    runs = list(store._search("params.method = 'gcn'"))
    (parent,) = (run for run in runs if "mlflow.parentRunId" not in run.data.tags)
    trials = sorted((run for run in runs if run is not parent), key=lambda run: run.info.run_name)
    best = max(trials[:8], key=lambda run: run.data.metrics["validation"])
    assert len(trials) == 16 and all("accuracy" not in run.data.metrics for run in trials)
    assert parent.data.params["lr"] == best.data.params["lr"] == str(cells["gcn"]["settings"]["lr"])
    assert parent.data.metrics["accuracy"] == pytest.approx(sum(cells["gcn"]["scores"]["accuracy"]) / 2)


def test_the_leaderboard_is_built_from_the_store(finished, capsys):
    out, cells, _ = finished
    assert main(["leaderboard", "--out", str(out)]) == 0
    page = capsys.readouterr().out
    assert page == (out / "leaderboard.md").read_text(encoding="utf-8")
    plain, remedied = (100 * np.array(cells[name]["scores"]["balanced_accuracy"]) for name in sorted(cells))
    for values, sign in ((plain, ""), (remedied, ""), (remedied - plain, "+z")):
        # With two seeds, Student's 95% interval is the mean plus or minus 12.706 times half the range.
        assert f"{values.mean():{sign}.1f} ± {12.7062 * np.ptp(values) / 2:.1f}" in page


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_an_interrupted_run_resumes_to_the_same_scores_whatever_the_jobs_and_order(
    finished, run, tmp_path, stop
):
    later = [f"--method={name}" for name in ("gcn+reweight+focal", "mlp", "sgc", "sage", "gcn")]
    command = [sys.executable, "-m", "benchmark", *TUNED, *later, "--jobs", "1", "--out", str(tmp_path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        process.stdout.readline()
        process.send_signal(stop)
        log = process.communicate()[1]  # returns only once the workers have gone too
    assert process.returncode not in (0, 1, 2) and "Traceback" not in log
    assert scores(run("--trials", "8", *METHODS)) == scores(finished[1])


def test_a_cell_is_reused_until_something_that_it_depends_on_changes(run, monkeypatch):
    first = run("--method", "gcn")["gcn"]
    assert run("--method", "GCN")["gcn"] == first | {"reused": True}
    for change in (["--set", "lr=0.1"], ["--trials", "2"], ["--select", "auroc"], ["--threads", "2"]):
        assert not run("--method", "gcn", *change)["gcn"]["reused"]
    more = run("--method", "gcn", "--seeds", "3")["gcn"]
    assert not more["reused"] and more["fit_seconds"][:2] == first["fit_seconds"]
    monkeypatch.setattr(GCN, "version", 2)
    trained, train = [], FitJob.train
    monkeypatch.setattr(FitJob, "train", lambda job: trained.append(job.seed) or train(job))
    again = run("--method", "gcn")["gcn"]
    assert not again["reused"] and sorted(trained) == [0, 1] and again["scores"] == first["scores"]


def test_a_failure_is_its_own_cells_alone_and_is_never_reused(run, monkeypatch, tmp_path):
    with monkeypatch.context() as patch:
        patch.setattr(GCN, "forward", lambda *_: 1 / 0)
        cells = run("--method", "gcn", "--method", "mlp", "--trials", "2", status=1)
    assert (cells["gcn"]["status"], cells["mlp"]["status"]) == ("failed", "ok")
    assert cells["gcn"]["reason"] == "ZeroDivisionError: division by zero"
    assert "1 / 0" in Store(tmp_path).boards()[0].cells[0].reason
    assert run("--method", "gcn", "--trials", "2")["gcn"]["status"] == "ok"
    assert [cell.status for cell in Store(tmp_path).boards()[0].cells] == ["ok", "ok"]


def test_a_second_method_keeps_the_first_in_the_boards_files(tmp_path):
    for method in ("sgc", "mlp"):
        words = ["run", *TASK, "--split=step:2", "--method=gcn", f"--method={method}", "--jobs=0"]
        assert main([*words, f"--out={tmp_path}"]) == 0
    (folder,) = tmp_path.glob("boards/*")
    for name in ("board.tex", "board.csv", "README.md"):
        assert all(method in (folder / name).read_text("utf-8").lower() for method in ("sgc", "mlp"))


def test_a_split_that_cannot_be_drawn_is_skipped_with_the_reason(capsys, tmp_path):
    assert (
        main(["run", "--dataset=hnm", "--split=public", "--method=gcn", "--jobs=0", f"--out={tmp_path}"]) == 0
    )
    assert "skipped. This data set has no public split" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("rnu", "Did you mean run"),
        ("run quik", "Did you mean quick"),
        ("run missing.toml", "No such file"),
        ("run --method gcn", "--dataset"),
        ("run --dataset coar --method gcn", "Did you mean cora"),
        ("run --dataset ba:nods=99 --method gcn", "Did you mean nodes"),
        ("run quick --set widht=8", "Did you mean width"),
        ("run quick --set width", "name=value"),
        ("run quick --set width=0", "width=0"),
        ("run quick --seeds 0", "seeds=0"),
        ("run quick --jobs two", "whole number"),
        ("run quick --seed-count 3", "--seed-count"),
        ("run quick --device cuda:99", "CUDA devices"),
        ("list method", "Did you mean methods"),
        ("leaderboard", "no results"),
    ],
)
def test_bad_usage_gets_a_short_message(arguments, message, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(arguments.split()) == 2
    printed = capsys.readouterr()
    assert message in printed.err and printed.err.count("\n") == 1 and not printed.out
    assert not list(tmp_path.iterdir())


def test_listing_imports_nothing_heavy():
    script = (
        "import sys; from benchmark.cli import main\n"
        "for kind in ('methods', 'datasets', 'splits', 'suites', 'studies'): main(['list', kind, '--json'])\n"
        "assert not {'torch', 'mlflow', 'numba'} & set(sys.modules)"
    )
    lines = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert {"gcn", "renode", "cora", "step", "quick", "spaces"} < {
        json.loads(line)["name"] for line in lines.splitlines()
    }


def test_describe_shows_defaults_and_ranges(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    assert main(["describe", "gcn+focal"]) == 0
    assert "focal.gamma 2.0 0.5 to 4" in " ".join(capsys.readouterr().out.split())


def test_a_full_disk_stops_the_run_with_a_message_and_steers_no_search(run, monkeypatch, capsys, tmp_path):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def database_full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(GCN, "rewrite", lambda graph, settings: graph if settings.lr == 0.01 else full())
        assert "No space" in run("--method", "gcn", "--trials", "2", status=1)["gcn"]["reason"]
        patch.setattr(Journal, "put", database_full)
        assert main(["run", *TASK, "--method=mlp", "--jobs=0", f"--out={tmp_path}"]) == 2
    assert "disk is full. Run the same command again to resume." in capsys.readouterr().err
    assert run("--method", "gcn", "--trials", "2")["gcn"]["status"] == "ok"
