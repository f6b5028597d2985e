import json
import sys

import pytest

from benchmark.cli import main


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))


@pytest.fixture
def run(capsys):
    """The cells of a tiny run, by method."""

    def run_here(arguments, status=0):
        budget = "--seeds 1 --set epochs=3,width=8 --json"
        where = "" if "--jobs" in arguments else "--jobs 0"
        task = "" if "--dataset" in arguments or ".toml" in arguments else "--dataset ba:nodes=300"
        assert main(f"run {arguments} {budget} {where} {task}".split()) == status
        return {cell["method"]: cell for cell in map(json.loads, capsys.readouterr().out.splitlines())}

    return run_here
