"""Stored results that are out of date: `--retrain`, other library versions, and a lack of memory."""

import json

import pytest
import torch

import benchmark
from benchmark.cli import main
from benchmark.storage.store import Store
from benchmark.workers import machine
from benchmark.workers.jobs import FitJob
from graphimb.methods import memory
from graphimb.nn.models.gcn import GCN

TASK = ["--dataset=ba:nodes=300", "--split=step:5", "--seeds=2", "--trials=2", "--set=epochs=3"]


@pytest.fixture
def run(capsys, tmp_path):
    """Returns the printed cells by method, and standard error under the key `log`."""

    def run_here(*arguments, status=0):
        assert (
            main(["run", *TASK, "--method=gcn", "--json", "--jobs=0", f"--out={tmp_path}", *arguments])
            == status
        )
        printed = capsys.readouterr()
        return {cell["method"]: cell for cell in map(json.loads, printed.out.splitlines())} | {
            "log": printed.err
        }

    return run_here


@pytest.fixture
def fits(monkeypatch):
    """Lists the method of each fit that is really trained."""
    trained, run = [], FitJob.run
    monkeypatch.setattr(FitJob, "run", lambda job: (run(job), trained.append(job.method.name))[0])
    return trained


def predict_one_class(patch):
    """A change that no hash can see, like an edit to a plugin's data file."""
    forward = GCN.forward
    patch.setattr(GCN, "forward", lambda *arguments: 0 * forward(*arguments))


def test_retraining_replaces_the_cell_on_all_boards_and_no_old_fit_comes_back(
    run, fits, monkeypatch, tmp_path
):
    (other := tmp_path / "other.toml").write_text("")
    before = run("--method=mlp", "--seeds=3")
    assert not run()["gcn"]["reused"] and run(str(other))["gcn"]["reused"]
    predict_one_class(monkeypatch)
    chance = pytest.approx(1 / len(before["gcn"]["imbalance"][0]["train"]))
    for _ in range(2):
        fits.clear()
        cell = run("--retrain")["gcn"]
        assert not cell["reused"] and cell["scores"]["balanced_accuracy"] == [chance] * 2 and len(fits) == 4
    assert run()["gcn"] == cell | {"reused": True}
    boards = {board.suite.name: board for board in Store(tmp_path).boards() if board.suite.seeds == 2}
    assert [boards[name].cells[0].scores("balanced_accuracy") for name in ("custom", "other")] == [
        [chance] * 2
    ] * 2
    assert len(list(Store(tmp_path)._search("params.seeds = '2'"))) == 1

    after = run("--method=mlp", "--seeds=3")
    assert (
        after["gcn"]["scores"]["balanced_accuracy"]
        == [chance] * 3
        != before["gcn"]["scores"]["balanced_accuracy"]
    )
    assert after["mlp"]["reused"] and len(fits) == 6


def test_an_interrupted_retraining_resumes_without_the_option(run, fits, monkeypatch):
    run("--method=mlp")
    fits.clear()
    counted = FitJob.run

    def interrupted(job):
        if len(fits) == 3:
            raise KeyboardInterrupt
        return counted(job)

    with monkeypatch.context() as patch:
        patch.setattr(FitJob, "run", interrupted)
        assert "without --retrain to resume" in run("--method=mlp", "--retrain", status=130)["log"]
    cells = run("--method=mlp")
    assert not cells["gcn"]["reused"] and not cells["mlp"]["reused"]
    assert sorted(fits) == ["gcn"] * 4 + ["mlp"] * 4


def test_a_failed_retraining_keeps_the_earlier_result_and_is_tried_again(run, monkeypatch, tmp_path):
    run()
    before = benchmark.results(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(GCN, "forward", lambda *_: 1 / 0)
        for arguments in (["--retrain"], []):
            outcome = run(*arguments, status=1)
            assert outcome["gcn"]["status"] == "failed" and "stays in the store" in outcome["log"]
            assert benchmark.results(tmp_path).equals(before)
    assert len(list(Store(tmp_path)._search("metrics.validation >= 0"))) == 5  # the cell and its trials
    assert not run()["gcn"]["reused"]


def test_reused_cells_and_fits_of_other_library_versions_are_reported(run, monkeypatch):
    run()
    assert "library" not in run()["log"]
    installed = machine.version
    monkeypatch.setattr(machine, "version", lambda name: "99.0" if name == "torch" else installed(name))
    for arguments in ([], ["--seeds=3"]):
        assert f"other library versions: torch {installed('torch')} (now 99.0). " in run(*arguments)["log"]
    assert "library" not in run("--retrain")["log"] + run()["log"]


@pytest.mark.parametrize("cause", ["free memory", "fixed limit", "allocation"])
def test_a_lack_of_memory_in_one_trial_does_not_change_the_search(run, monkeypatch, tmp_path, cause):
    expected, train = run(f"--out={tmp_path / 'plenty'}", "--trials=3")["gcn"], FitJob.train

    def short_of_memory(job):
        with monkeypatch.context() as patch:
            if job.settings["lr"] != 0.01:  # every trial except the defaults
                if cause == "allocation":
                    torch.empty(2**60, dtype=torch.uint8)
                elif cause == "fixed limit":
                    patch.setenv(memory.LIMIT_VARIABLE, "1e-9")
                else:
                    patch.setattr(memory, "memory_limit", lambda _: 1)
            return train(job)

    with monkeypatch.context() as patch:
        patch.setattr(FitJob, "train", short_of_memory)
        cell = run("--trials=3", status=int(cause == "allocation"))["gcn"]
    assert cell["status"] == ("failed" if cause == "allocation" else "skipped") and "memory" in cell["reason"]
    again = run("--trials=3")["gcn"]
    assert (again["scores"], again["settings"]) == (expected["scores"], expected["settings"])
