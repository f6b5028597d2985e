import pytest

from benchmark.boards.board import Board
from benchmark.cell import Cell, Fit
from benchmark.search.fitter import Resources
from benchmark.studies.reproduce import PUBLISHED, comparison, reproduce
from benchmark.studies.study import Study
from benchmark.suite import Suite
from graphimb.methods.method import Method
from tests.studies import intervals, numbers, table


def test_the_suite_runs_every_method_that_has_a_published_score():
    assert [Method.parse(name).name for name in Suite.load("reproduce").methods] == list(PUBLISHED)


def test_validation_chooses_the_depth_and_the_gap_is_to_the_lowest_published_score():
    def board(layers, validation, test):
        fit = Fit({"layers": layers, "epochs": 9}, validation, {"balanced_accuracy": test})
        return Board(Suite(), [Cell("citeseer", "step:10", "gcn", "", "", "1", fits=[fit])])

    (row,) = comparison([board(2, 0.4, 0.9), board(3, 0.5, 0.36)]).rows
    assert [entry.text for entry in row] == ["gcn", "citeseer", "3", "9", "36.0", "37.6 B, 38.7 Y", "-1.6"]


def test_the_study_runs_on_a_task_without_published_scores(tmp_path):
    narrowed = {
        "tasks": [{"datasets": ["hnm"]}],
        "methods": ["gcn+bat"],
        "seeds": 2,
        "settings": {"epochs": 3},
    }
    study = Study(
        "reproduce", "A study", Resources(tmp_path, jobs=0), lambda suite: suite.changed(**narrowed)
    )
    reproduce(study)
    rows = table(study.write().read_text(encoding="utf-8"), "Balanced accuracy (%)")
    dataset, layers, epochs, ours, *published = rows.pop("gcn+bat")
    best = max(study.cells, key=lambda cell: sum(fit.validation for fit in cell.fits))
    assert (dataset, int(layers), epochs) == ("hnm", best.fits[0].settings["layers"], "3")
    expected = intervals([100 * score for score in best.scores("balanced_accuracy")])
    assert numbers([ours]) == pytest.approx(expected, abs=0.051)
    assert published == ["-", "-"] and not rows
