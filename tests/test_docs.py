"""The manual's code blocks run, in order, in an empty folder."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from benchmark.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("leaderboards/**/*.md"))]


def blocks(page):
    tokens = MarkdownIt().parse(page.read_text(encoding="utf-8"))
    return [(token.info, token.content) for token in tokens if token.type == "fence"]


def run_line(words, site):
    """In this process, which is quick, unless the line asks for workers."""
    if words[:2] == ["pip", "install"]:
        options = ["--quiet", "--no-build-isolation", "--no-index", "--target", str(site)]
        subprocess.run([sys.executable, "-m", *words, *options], check=True)
    elif "--jobs" in words:
        environment = os.environ | {"PYTHONPATH": str(site)}
        subprocess.run([sys.executable, "-m", "benchmark", *words[1:]], env=environment, check=True)
    else:
        assert words[0] == "graphimb"
        assert main(words[1:] + ["--jobs=0"] * (words[1] in ("run", "predict"))) == 0


@pytest.mark.parametrize(
    ("page", "shown"),
    [
        ("README.md", "Wrote 34 predictions"),
        ("docs/running.md", "Two remedies at two ratios"),
        ("docs/paper.md", "sweep/step.ratio-ba"),
        ("docs/plugins.md", "sgc+smoothing"),
        ("docs/remedies.md", "gcn+reweight+confident"),
        ("docs/lightning.md", "Test score after reloading: 0."),
        ("docs/your-graph.md", "'guest', 'staff'"),
        ("docs/fraud-tutorial.md", "Average precision on the new accounts"),
        ("docs/diagnose.md", "True top"),
        ("docs/predict.md", "Officer"),
        ("docs/estimators.md", "rf-graph"),
    ],
)
def test_a_pages_examples_run(page, shown, short_checks, tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    for language, code in blocks(ROOT / page):
        if named := re.match(r"# (\S+\.\w+)\n", code):
            Path(named[1]).parent.mkdir(exist_ok=True)
            Path(named[1]).write_text(code)
        elif language == "python":
            exec(code, {"__name__": "__main__"})
        elif language == "sh" and "venv" not in code:  # the set-up lines have their own test
            for line in code.replace("\\\n", "").splitlines():
                run_line(shlex.split(line), tmp_path / "site")
    assert shown in capfd.readouterr().out


def test_ci_runs_the_readmes_test_command():
    _, (_, command), *_ = blocks(ROOT / "README.md")
    assert command in (ROOT / ".ci" / "run").read_text()


def test_the_quick_suite_ranks_six_methods(tmp_path, capsys):
    assert main(["--out", str(tmp_path), "--jobs=0", "--seeds=2", "--trials=2", "--set=epochs=5"]) == 0
    ranked = re.findall(r"^\| \S+ \| \d\.\d\d \|", (tmp_path / "leaderboard.md").read_text("utf-8"), re.M)
    assert len(ranked) == 6 and "hnm" in capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
