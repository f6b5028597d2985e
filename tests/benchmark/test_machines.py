"""GPUs (as mocks), damaged stores, absent servers, plugins that misbehave, and fonts."""

import asyncio
import json
import os
import runpy
import socket
import sqlite3
import subprocess
import sys
import warnings
from types import SimpleNamespace

import psutil
import pytest
import torch
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from matplotlib import font_manager, rc_context
from matplotlib.figure import Figure

from benchmark import runner
from benchmark.boards import drawing
from benchmark.cli import main
from benchmark.storage import database
from benchmark.storage.store import Store
from benchmark.workers import machine
from benchmark.workers.jobs import FitJob
from benchmark.workers.pool import Pool, TimeLimitError
from graphimb import InputError, register

RUN = ["run", "--dataset=ba:nodes=300", "--method=mlp", "--seeds=1", "--set=epochs=1", "--jobs=0", "--json"]


@pytest.fixture
def three_gpus(monkeypatch):
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 3)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.backends.cuda, "is_built", lambda: True)


def test_there_is_one_worker_per_gpu_in_use(three_gpus, monkeypatch):
    monkeypatch.setattr(machine, "cpu_count", lambda: 64)
    assert [machine.default_jobs(device, 2) for device in ("cpu", "CUDA", "cuda:1")] == [32, 3, 1]


def test_an_old_driver_is_named(three_gpus, monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: warnings.warn("Too old.", stacklevel=1))
    assert main([*RUN, "--device=cuda", f"--out={tmp_path}"]) == 2
    assert capsys.readouterr().err.endswith("cannot use cuda. Too old.\n")


def test_a_gpu_that_this_build_cannot_use_is_named(three_gpus, monkeypatch):
    def fail(*_, **__):
        raise RuntimeError("CUDA error: no kernel image is available\nFor debugging, consider...")

    monkeypatch.setattr(torch, "ones", fail)
    with pytest.raises(InputError, match=r"cannot compute on cuda:1: .* is available$"):
        machine.provenance("cuda:1", 1)


def test_a_worker_with_a_broken_gpu_is_replaced():
    def break_gpu():
        def synchronize(_):
            raise RuntimeError("device-side assert triggered")

        answers = dict.fromkeys(("is_initialized", "device_count", "memory_reserved"), lambda *_: 1)
        sys.modules["torch"] = SimpleNamespace(cuda=SimpleNamespace(synchronize=synchronize, **answers))
        synchronize(0)

    async def work(pool):
        first = await pool.run(os.getpid)
        with pytest.raises(RuntimeError, match="device-side"):
            await pool.run(break_gpu)
        assert await pool.run(os.getpid) != first

    with Pool(1, threads=1) as pool:
        asyncio.run(work(pool))


def test_a_plugin_that_hangs_fails_its_own_task_after_the_others_have_run(tmp_path, monkeypatch, capsys):
    run, other_done = Pool.run, asyncio.Event()

    async def hanging(pool, function, *arguments, time_limit=None):
        if function is runner.draw_task and arguments[0].dataset == "stuck":
            assert time_limit == 7
            await asyncio.wait_for(other_done.wait(), 60)
            raise TimeLimitError
        return await run(pool, function, *arguments)

    register.dataset("stuck")(lambda: None)
    monkeypatch.setattr(Pool, "run", hanging)
    monkeypatch.setattr(runner, "PLUGIN_PATIENCE", 0)
    monkeypatch.setattr(runner.Progress, "cell_done", lambda *_: other_done.set())
    assert main(["run", "--dataset=stuck", *RUN[1:], "--time-limit=7", f"--out={tmp_path}"]) == 1
    printed = capsys.readouterr()
    healthy, stuck = map(json.loads, printed.out.splitlines())
    assert healthy["status"] == "ok" and "--time-limit of 7 seconds" in stuck["reason"]
    assert "Waiting for a plugin to load stuck" in printed.err


def test_the_child_process_of_a_plugin_cannot_write_into_json(tmp_path):
    (plugin := tmp_path / "noisy.py").write_text("import os\nos.system('echo building')")
    words = [sys.executable, "-m", "benchmark", "list", "suites", "--json", f"--plugin={plugin}"]
    done = subprocess.run(words, capture_output=True, text=True, check=True)
    assert [json.loads(line) for line in done.stdout.splitlines()] and "building" in done.stderr


def test_a_damaged_store_is_named_and_deleting_it_needs_no_training(tmp_path, monkeypatch, capsys):
    words = [*RUN, f"--out={tmp_path}"]
    assert main(words) == 0
    scores = json.loads(capsys.readouterr().out)["scores"]
    monkeypatch.delattr(FitJob, "train")
    for path, size in ((tmp_path / "mlflow.db", 100_000), (tmp_path / "fits.db", 6000)):
        Store(tmp_path).close()
        os.truncate(path, size)
        assert main(words) == 2 and f"{path} is damaged. Delete it" in capsys.readouterr().err
        path.unlink()
        assert main(words) == 0 and json.loads(capsys.readouterr().out)["scores"] == scores


def test_truncated_logits_are_computed_again(tmp_path):
    assert main([*RUN, f"--out={tmp_path}"]) == 0
    Store(tmp_path).close()
    (tmp_path / "mlflow.db").unlink()
    (path,) = tmp_path.glob("outputs/*.npz")
    size = path.stat().st_size
    os.truncate(path, 100)
    assert main([*RUN, f"--out={tmp_path}"]) == 0 and path.stat().st_size == size


def test_a_cache_that_cannot_be_written_is_not_blamed_on_out(tmp_path, monkeypatch, capsys):
    (cache := tmp_path / "file").touch()
    monkeypatch.setenv("GRAPHIMB_CACHE", str(cache))
    assert main([*RUN, f"--out={tmp_path / 'out'}"]) == 2
    assert capsys.readouterr().err.startswith(f"graphimb: Cannot write to the cache {cache}")


def test_a_store_needs_no_serialize_and_can_be_closed(tmp_path, monkeypatch):
    class Plain(sqlite3.Connection):
        serialize = deserialize = None

    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *given, **named: connect(*given, **named, factory=Plain))
    (out := tmp_path / "with spaces").mkdir()
    Store(out).close()
    (store := Store(out)).boards()
    store.close()
    assert not [each for each in psutil.Process().open_files() if each.path.startswith(str(out))]
    monkeypatch.setattr("mlflow.db.upgrade.main", lambda *_, **__: None)  # it takes seconds
    content = database._upgraded_copy(source := sqlite3.connect(out / "mlflow.db"))
    assert database._revision_of_content(content) == database._schema_revision(source) is not None


def test_an_unreachable_tracking_server_is_tried_only_twice(tmp_path, monkeypatch):
    attempts, connect = [], socket.socket.connect
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(socket.socket, "connect", lambda *given: attempts.append(1) or connect(*given))
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(InputError, match=r"Cannot reach the store of --tracking-uri.*127\.0\.0\.1"):
            Store(tmp_path, f"http://127.0.0.1:{deaf.getsockname()[1]}")
    assert len(attempts) == 2 and "MLFLOW_HTTP_REQUEST_MAX_RETRIES" not in os.environ


def test_figures_take_missing_characters_from_an_installed_font(tmp_path, monkeypatch):
    font = FontBuilder(1000)
    font.setupGlyphOrder(glyphs := [".notdef", "cat"])
    font.setupCharacterMap({ord("猫"): "cat"})
    font.setupGlyf({name: TTGlyphPen().glyph() for name in glyphs})
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Yu Gothic", "styleName": "Regular", "psName": "Test"})
    font.setupOS2()
    font.setupPost()
    font.save(path := tmp_path / "font.ttf")
    monkeypatch.setattr(font_manager.fontManager, "ttflist", list(font_manager.fontManager.ttflist))
    font_manager.fontManager.addfont(path)
    with rc_context(runpy.run_path(drawing.__file__)["PLAIN_TEXT"]), warnings.catch_warnings():
        warnings.filterwarnings("error", "Glyph")
        (figure := Figure((1, 1))).text(0, 0, "猫 cat")
        drawing.save_figure(figure, tmp_path, "classes")
    assert (tmp_path / "classes.pdf").exists()
