import pytest

from benchmark.boards.board import Board
from benchmark.cell import Cell, Fit
from benchmark.search.fitter import Resources
from benchmark.studies.reproduce.remedies import STEP, SUITES, comparison, published_name, section
from benchmark.studies.study import Study
from benchmark.suite import Suite
from graphimb.methods.method import Method
from tests.studies import intervals, numbers, table


@pytest.mark.parametrize(
    "name", ["reproduce", "reproduce-dpgnn", "reproduce-topoauc", "reproduce-topoauc-splits"]
)
def test_a_suite_runs_every_method_that_has_a_published_score(name):
    assert {published_name(Method.parse(method).name) for method in Suite.load(name).methods} >= set(
        SUITES[name][1]
    )


def test_the_tasks_of_a_data_set_are_pooled_and_the_gap_is_to_the_lowest_published_score():
    def cell(split, *scores):
        fits = [Fit({}, score + 0.1, {"balanced_accuracy": score}) for score in scores]
        return Cell("citeseer", split, "gcn:layers=3", "", "", "1", fits=fits)

    (row,) = comparison("", Board(Suite(), [cell("a", 0.3, 0.4), cell("b", 0.37, 0.37)]), STEP).rows
    expected = ["gcn:layers=3", "citeseer", "46.0", "36.0 ± 12.7", "37.6 B, 38.7 Y", "-1.6"]
    assert [entry.text for entry in row] == expected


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
    section(study)
    page = study.write().read_text(encoding="utf-8")
    for (title, _), name, cell in zip(SUITES.values(), SUITES, study.cells, strict=True):
        rows = table(page, title)
        dataset, _, ours, *published = rows.pop("gcn+bat")
        expected = intervals([100 * score for score in cell.scores(Suite.load(name).metrics[0])])
        assert numbers([ours]) == pytest.approx(expected, abs=0.051)
        assert (dataset, published, rows) == ("hnm", ["-", "-"], {})
