"""Plugins through the command line."""

import asyncio
import json
import shlex
import sys
from pathlib import Path

import pytest
import torch

from benchmark.cell import TRIALS_FAILED, Fit
from benchmark.cli import main
from benchmark.commands.new import STARTERS
from benchmark.search.tuning import tune
from benchmark.storage.store import Store
from graphimb import register
from graphimb.methods.method import Method

MODEL = (STARTERS / "model.py").read_text()


@pytest.mark.parametrize("kind", ["model", "backbone", "remedy", "module", "dataset", "split"])
def test_a_starter_works_by_the_commands_that_it_suggests(kind, short_checks, capsys):
    assert main(["new", "My Idea.py", "--kind", kind]) == 0
    *check, run = (shlex.split(line)[1:] for line in capsys.readouterr().out.splitlines()[1:])
    assert all(main(each) == 0 for each in check) and "FAILED" not in capsys.readouterr().out
    assert main([*run, "--seeds=1", "--trials=2", "--jobs=0", "--set=epochs=30,width=16", "--json"]) == 0
    cells = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert "my-idea" in str(cells) and max(cell["scores"]["balanced_accuracy"][0] for cell in cells) > 0.5
    assert main(["new", "My Idea.py"]) == 2 and "exists" in capsys.readouterr().err


def test_editing_a_plugin_or_what_it_imports_reruns_its_cells_and_no_others(run):
    Path("parts").mkdir()
    Path("parts/widths.py").write_text("EXTRA = 1")
    Path("mine.py").write_text("from parts import widths\n" + MODEL)
    Path("other.py").write_text((STARTERS / "remedy.py").read_text())

    def reused(order="--plugin mine.py --plugin other.py"):
        cells = run(f"{order} --method gcn --method gcn+my-remedy --method my-model+my-remedy")
        return {name for name, cell in cells.items() if cell["reused"]}

    assert reused() == set()
    assert len(reused("--plugin other.py --plugin mine.py")) == 3
    Path("mine.py").write_text("from parts import widths\n" + MODEL.replace("relu", "tanh"))
    assert reused() == {"gcn", "gcn+my-remedy"}
    Path("parts/widths.py").write_text("EXTRA = 2")
    assert reused() == {"gcn", "gcn+my-remedy"}
    assert not list(Path().rglob("__pycache__"))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("def (", "SyntaxError"),
        (MODEL + "\nimport not_installed", "at line 19: ModuleNotFoundError"),
        ("print('hello'); raise SystemExit(0)", "SystemExit"),
        (MODEL + "    def training_step(self): ...", "must subclass lightning.LightningModule"),
        (MODEL.replace("my-model", "gcn"), "gcn is built in"),
        (MODEL.replace("width: int", "size: int"), "needs the argument 'size'"),
        (MODEL.replace('{"hops"', '{"hop"'), "Did you mean hops"),
        (MODEL.replace('{"hops"', '{"width"'), "whose range all methods share"),
        (MODEL.replace("backbone(", "remedy(").replace(', search={"hops": [1, 2, 3]}', ""), "of Remedy"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_broken_plugin_is_reported_and_the_rest_run(run, caplog, text, words):
    Path("mine.py").write_text(text)
    cells = run("--plugin mine.py --method my-model+focal --method gcn --set hops=1", status=1)
    assert (cells["gcn"]["status"], cells["my-model+focal"]["status"]) == ("ok", "failed")
    words = words.replace("19", str(len(text.splitlines())))
    assert words in caplog.text and words in cells["my-model+focal"]["reason"]


def test_a_data_set_that_raises_fails_its_own_cells(capsys):
    Path("mine.py").write_text("import graphimb\ngraphimb.register.dataset('mine')(lambda: 1 / 0)")
    line = "run --plugin mine.py --dataset mine --dataset hnm --method sgc --seeds 1 --jobs 0 --json"
    assert main(line.split()) == 1
    cells = {cell["dataset"]: cell for cell in map(json.loads, capsys.readouterr().out.splitlines())}
    assert "ZeroDivisionError" in cells["mine"]["reason"] and cells["hnm"]["status"] == "ok"


def test_a_suite_names_its_plugins_and_graphs_from_its_own_folder(run):
    (folder := Path("paper")).mkdir()
    (folder / "mine.py").write_text(MODEL)
    (folder / "E.csv").write_text("".join(f"n{i},n{(i + 2) % 60}\n" for i in range(60)))
    (folder / "L.csv").write_text("id,kind\n" + "".join(f"n{i},{'ab'[i % 2]}\n" for i in range(60)))
    (folder / "suite.toml").write_text(
        'plugins = ["mine.py"]\nmethods = ["my-model"]\n[[tasks]]\ndatasets = ["rings"]\n'
        '[graphs.rings]\nedges = "E.csv"\nlabels = "L.csv"\n'
    )
    in_suite = run("paper/suite.toml")["my-model"]
    by_options = run("--edges paper/E.csv --labels paper/L.csv --method my-model --dataset my-graph")
    assert in_suite["dataset"] == "rings" and in_suite["scores"] == by_options["my-model"]["scores"]


def test_plugins_are_listed_and_described(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    Path("mine.py").write_text(MODEL)
    assert main(["list", "methods", "--plugin", "mine.py"]) == 0
    assert main(["describe", "my-model", "--plugin", "mine.py"]) == 0
    printed = " ".join(capsys.readouterr().out.split())
    assert "my-model Two topology-adaptive convolutions." in printed and "hops 2 1, 2, 3" in printed
    assert main(["list", "methods", "--plugin", "absent.py"]) == 2


def test_two_folders_may_each_have_a_file_of_one_name_and_a_plugin_may_import_another(run):
    for folder, activation in (("a", "relu"), ("b", "tanh")):
        Path(folder).mkdir()
        Path(folder, "net.py").write_text(MODEL.replace("relu", activation).replace("my-model", folder))
        Path(folder, "p.py").write_text(
            f"import graphimb, net\ngraphimb.register.backbone('{folder}2')(net.Net)"
        )
    cells = run("--plugin a/net.py --plugin a/p.py --plugin b/p.py --method a --method a2 --method b2")
    assert cells["a"]["scores"] == cells["a2"]["scores"] != cells["b2"]["scores"]


def test_a_model_from_elsewhere_on_the_path_is_watched_and_its_old_cells_leave_the_board(run):
    Path("lab").mkdir()
    sys.path.append(str(Path("lab").resolve()))
    Path("lab/lab_layers.py").write_text("")
    Path("lab/lab_model.py").write_text("import lab_layers\n" + MODEL.replace("@register", "#"))
    Path("mine.py").write_text(
        "import graphimb, lab_model\ngraphimb.register.backbone('mine')(lab_model.Net)"
    )
    run("--plugin mine.py --method mine --method mine+focal --method sgc+focal")
    Path("lab/lab_layers.py").write_text("EDITED = True")
    assert not run("--plugin mine.py --method mine")["mine"]["reused"]
    assert Store(Path("results")).boards()[0].methods == ["mine", "sgc+focal"]


def test_a_models_defaults_are_trial_0_and_change_no_range_or_cap():
    class Net(torch.nn.Linear):
        def __init__(
            self, in_channels, num_classes, out_channels=9, dropout=0, weight_decay=0.0, epochs=999
        ): ...

    async def evaluate(settings):
        return Fit(settings, 0.5)

    register.backbone("mine")(Net)
    first, *rest = (fit.settings for fit in asyncio.run(tune(Method.parse("mine"), {}, 8, evaluate)))
    assert [first[name] for name in ("out_channels", "dropout", "weight_decay", "epochs")] == [9, 0, 0, 200]
    assert all(0 < each["dropout"] < 0.8 and each["weight_decay"] >= 1e-6 for each in rest)


def test_failed_trials_mark_the_cell_and_are_tried_again(run):
    Path("mine.py").write_text(
        MODEL.replace("super().__init__()", "super().__init__(); assert dropout == 0.5")
    )
    for _ in range(2):
        cell = run("--plugin mine.py --method my-model --trials 2")["my-model"]
        assert (cell["status"], cell["reused"], cell["marks"]) == ("ok", False, [TRIALS_FAILED])


def test_a_second_loss_or_a_mean_loss_is_refused(run):
    Path("mine.py").write_text(
        "import graphimb\n@graphimb.register.remedy('mean')\nclass Mean(graphimb.Remedy):\n"
        "    def loss(self, logits, labels): return logits.mean()"
    )
    assert not run("--plugin mine.py --method gcn+focal+mean", status=2)
    assert "one value for each" in run("--plugin mine.py --method gcn+mean", status=1)["gcn+mean"]["reason"]
