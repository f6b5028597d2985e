"""OGNN's studies, narrowed to tiny generated graphs."""

import pytest

from benchmark.boards.board import Board
from benchmark.runner import run_suite
from benchmark.search.fitter import Resources
from benchmark.studies import ognn
from benchmark.studies.study import Study
from benchmark.suite import Suite

TASKS = [{"datasets": ["syn:h=1,nodes=100", "syn:h=0,nodes=100"], "splits": ["random"]}]
NARROWED = {"tasks": TASKS, "seeds": 2, "trials": 0, "settings": {"epochs": 3}}


@pytest.fixture(scope="module")
def page_of(tmp_path_factory):
    """One run holds the cells of every test."""
    resources = Resources(tmp_path_factory.mktemp("out"), jobs=0)
    cells = run_suite(Suite(methods=["ognn", "ognn:ego=false", "mlp"], **NARROWED), resources)
    assert {cell.status for cell in cells} == {"ok"}

    def page(perform, methods):
        study = Study(perform.__name__, "A study", resources, adjust=None)
        chosen = [cell for cell in cells if cell.method in methods]
        study.run = lambda name: Board(Suite.load(name).changed(**NARROWED), chosen)
        perform(study)
        return study.write()

    return page


def test_homophily(page_of):
    page = page_of(ognn.homophily, ["ognn", "mlp"])
    rows = [line.split(" | ") for line in page.read_text().splitlines() if line.startswith("| syn:")]
    assert [row[1:3] for row in rows] == [["0.000", "mlp"], ["1.000", "mlp"]]
    assert sum(int(weight.strip(" |")) for weight in rows[0][4:]) == pytest.approx(100, abs=1)
    assert page.with_name("homophily.png").exists()


def test_ablations(page_of):
    page = page_of(ognn.ablations, ["ognn", "ognn:ego=false"])
    assert "Paired difference from ognn" in page.read_text()
    assert page.with_name("changes.png").exists()


@pytest.mark.parametrize("perform", [ognn.homophily, ognn.baselines, ognn.ablations])
def test_without_ognn(page_of, perform):
    assert "| mlp |" in page_of(perform, ["mlp"]).read_text()
