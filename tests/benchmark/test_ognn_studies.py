"""OGNN's studies, narrowed to tiny generated graphs."""

import numpy as np
import pytest

from benchmark.boards.board import Board
from benchmark.runner import run_suite
from benchmark.search.fitter import Resources
from benchmark.studies import ognn
from benchmark.studies.study import Study
from benchmark.suite import Suite
from tests.studies import error_bars, intervals, numbers, panel, scores, table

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
        study.cells = [cell for cell in cells if cell.method in methods]
        study.run = lambda name: Board(Suite.load(name).changed(**NARROWED), study.cells)
        perform(study)
        return study, study.write().read_text(encoding="utf-8")

    return page


def test_homophily(page_of):
    study, page = page_of(ognn.homophily, ["ognn", "mlp"])
    rows = list(table(page, "Gain in accuracy of ognn").values())
    ours, theirs = (scores(study, method, "accuracy")[::-1] for method in ("ognn", "mlp"))
    assert [row[:2] for row in rows] == [["0.000", "mlp"], ["1.000", "mlp"]]
    assert numbers([row[2] for row in rows]) == pytest.approx(intervals(ours - theirs), abs=0.051)
    assert [sum(numbers(row[3:])) for row in rows] == pytest.approx([100, 100], abs=1)
    (curve,) = (line for line in panel(study, "homophily").lines if line.get_label() == "ognn")
    np.testing.assert_allclose(curve.get_data(), [[0, 1], ours.mean(1)])


def test_ablations(page_of):
    variant = "ognn:ego=false"
    study, page = page_of(ognn.ablations, ["ognn", variant])
    expected = intervals(scores(study, variant, "accuracy") - scores(study, "ognn", "accuracy"))
    assert numbers(table(page, "Paired difference from ognn")[variant]) == pytest.approx(expected, abs=0.051)
    assert error_bars(panel(study, "changes"), variant) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("perform", [ognn.homophily, ognn.baselines, ognn.ablations])
def test_without_ognn(page_of, perform):
    study, page = page_of(perform, ["mlp"])
    expected = intervals(scores(study, "mlp", "accuracy"))
    assert numbers(table(page, "Accuracy")["mlp"])[-4:] == pytest.approx(expected, abs=0.051)
