"""Runs that are killed, doubled or sent to servers on this machine end with the scores of a plain one."""

import json
import os
import random
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import psutil
import pytest

import benchmark
from benchmark.cli import main
from benchmark.workers.machine import claim

TASK = ["--dataset=ba:nodes=300", "--split=step:5", "--seeds=3", "--trials=8", "--set=epochs=10,width=16"]
METHODS = ["--method=gcn", "--method=gcn+tam"]
PLUGIN = """
from graphimb import register
from graphimb.nn.mlp import MLP
from beside import FACTOR

@register.backbone("scaled")
class Scaled(MLP):
    def forward(self, scope):
        return FACTOR * super().forward(scope)

@register.backbone("raises")
class Raises(MLP):
    def forward(self, scope):
        raise OwnError("on purpose")

class OwnError(Exception): pass
"""


@contextmanager
def started(*words, **options):
    """A Python module as a process, which is gone afterwards, with all its children."""
    with psutil.Popen([sys.executable, "-m", *map(str, words)], text=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(psutil.NoSuchProcess):
                for each in [process, *process.children(recursive=True)]:
                    with suppress(psutil.NoSuchProcess):
                        each.kill()


def command(out, *words):
    return started("benchmark", "run", "--json", f"--out={out}", *words, stdout=subprocess.PIPE)


def outcome(printed):
    cells = map(json.loads, printed.splitlines())
    return {cell["method"]: (cell["scores"], cell["settings"], cell.get("reason")) for cell in cells}


def plainly(capsys, out, *words):
    main(["run", "--json", "--jobs=0", f"--out={out}", *words])
    return outcome(capsys.readouterr().out)


def wait_for(condition):
    for _ in range(6000):
        with suppress(OSError, psutil.Error):
            if condition():
                return
        time.sleep(0.03)
    raise TimeoutError


def finished_fits(out):
    with (
        suppress(sqlite3.Error),
        closing(sqlite3.connect(f"file:{out}/fits.db?mode=ro", uri=True)) as journal,
    ):
        return dict(journal.execute("SELECT key, fit FROM fits"))
    return {}


def wait_for_fits(out, least):
    wait_for(lambda: len(finished_fits(out)) >= least)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def is_open(port):
    with socket.create_connection(("127.0.0.1", port)):
        return True


def test_two_runs_share_one_out_and_one_loses_a_worker(tmp_path, capsys):
    out = tmp_path / "out"
    with (
        command(out, *TASK, *METHODS, "--jobs=1") as first,
        command(out, *TASK, *METHODS[::-1], "--jobs=0") as second,
    ):
        wait_for_fits(out, 3)
        max(first.children(), key=lambda child: child.memory_info().rss).kill()
        printed = [each.communicate()[0] for each in (first, second)]
    assert (first.returncode, second.returncode) == (0, 0)
    assert outcome(printed[0]) == outcome(printed[1]) == plainly(capsys, tmp_path / "plain", *TASK, *METHODS)
    assert len(benchmark.results(out)) == 6


def test_a_dask_cluster_that_loses_a_worker_and_lacks_the_plugins_files(tmp_path, capsys):
    (plugin := tmp_path / "mine" / "plugin.py").parent.mkdir()
    plugin.write_text(PLUGIN)
    plugin.with_name("beside.py").write_text("FACTOR = 2")
    words = [*TASK, *METHODS, f"--plugin={plugin}", "--method=scaled", "--method=raises"]
    expected, port, out = plainly(capsys, tmp_path / "plain", *words), free_port(), tmp_path / "out"
    address = f"tcp://127.0.0.1:{port}"
    loopback = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
    with ExitStack() as running:
        running.enter_context(started("dask", "scheduler", f"--port={port}", *loopback, cwd=tmp_path))
        run = running.enter_context(command(out, *words, f"--scheduler={address}"))
        wait_for((out / "mlflow.db").exists)  # it has read the plugins, and waits for workers
        plugin.parent.rename(tmp_path / "gone")
        survivor, doomed = (
            running.enter_context(
                started("dask", "worker", address, "--nthreads=1", nanny, *loopback, cwd=tmp_path)
            )
            for nanny in ("--nanny", "--no-nanny")
        )
        wait_for_fits(out, 6)
        doomed.kill()
        printed = run.communicate()[0]
        wait_for(
            lambda: not any("popen_loky" in " ".join(each.cmdline()) for each in survivor.children(True))
        )
    assert outcome(printed) == expected and run.returncode == 1
    assert expected["raises"][2] == "OwnError: on purpose" and expected["scaled"][2] is None


def test_a_scheduler_that_is_not_there_gets_a_short_message(tmp_path, capsys):
    import dask

    with dask.config.set({"distributed.comm.timeouts.connect": "0.2s"}):
        assert (
            main(["run", *TASK, *METHODS, f"--out={tmp_path}", f"--scheduler=127.0.0.1:{free_port()}"]) == 2
        )
    assert "Cannot reach a Dask scheduler" in capsys.readouterr().err


def test_workers_take_the_gpus_in_turn_and_free_them(tmp_path, monkeypatch):
    monkeypatch.setenv("GRAPHIMB_CACHE", str(tmp_path))
    held = [claim(["a", "b", "c"]) for _ in range(4)]
    assert [index for index, _ in held] == [0, 1, 2, 0]
    held[2][1].release()
    assert claim(["b", "c"])[0] == 1  # it sees only some, and numbers them otherwise


def test_an_mlflow_server_takes_the_place_of_the_file(tmp_path, capsys):
    port, out = free_port(), tmp_path / "out"
    quiet = os.environ | {"MLFLOW_DISABLE_TELEMETRY": "true", "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"}
    options = ["--host=127.0.0.1", f"--port={port}", "--workers=1", "--backend-store-uri=sqlite:///server.db"]
    with started("mlflow", "server", *options, cwd=tmp_path, env=quiet):
        expected = plainly(capsys, tmp_path / "plain", *TASK, "--method=gcn")
        wait_for(lambda: is_open(port))
        words = [*TASK, "--method=gcn", f"--tracking-uri=http://127.0.0.1:{port}"]
        assert plainly(capsys, out, *words) == expected
        assert plainly(capsys, tmp_path / "colleague", *words) == expected
        where = {"out": tmp_path / "plain"}, {"out": out, "tracking_uri": f"http://127.0.0.1:{port}"}
        local, remote = (benchmark.load("gcn", "ba:nodes=300", "step:5", **each) for each in where)
        assert remote._store.outputs(remote.cell, 2) and remote.predictions(2).equals(local.predictions(2))
    assert not finished_fits(tmp_path / "colleague") and not (out / "mlflow.db").exists()
    assert (out / "leaderboard.md").read_bytes() == Path(tmp_path, "plain", "leaderboard.md").read_bytes()


@pytest.mark.slow
def test_twenty_kills_at_random_moments(tmp_path, capsys):
    words = [
        *TASK,
        *METHODS,
        "--method=auto",
        "--method=sage",
        "--method=gcn+graphens",
        "--trials=16",
        "--seeds=8",
    ]
    rng, out, kept = random.Random(0), tmp_path / "out", {}
    for kill in range(20):
        with command(out, *words, "--jobs=2") as run:
            if kill % 4:
                wait_for_fits(out, len(kept) + rng.randint(1, 6))
            time.sleep(rng.random() * (0.1 if kill % 4 else 6))  # every fourth falls within the start
            assert run.poll() is None
            run.send_signal(rng.choice([9, 9, 15, 2]))
            assert run.wait() != 0
        before, kept = kept, finished_fits(out)
        assert before.items() <= kept.items()  # times and all, so none was done again
    assert plainly(capsys, out, *words) == plainly(capsys, tmp_path / "plain", *words)
