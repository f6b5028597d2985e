import pytest

from benchmark.boards.board import Board
from benchmark.cell import Cell, Fit
from benchmark.plan import check_suite
from benchmark.studies.reproduce.backbones import RUNS, comparison, register_variants


@pytest.mark.parametrize("run", RUNS, ids=lambda run: run.name)
def test_each_published_figure_has_a_cell_in_a_valid_suite(run):
    register_variants()
    suite, candidates = check_suite(run.suite)
    cells = {(task.dataset, each.method.backbone_name) for task in suite.task_list for each in candidates}
    assert all((data, model) in cells and metric in suite.metrics for data, model, metric in run.published)


def test_the_gap_is_ours_minus_the_published_figure():
    fits = [Fit({}, 0.5, {"average_precision": 0.4, "auroc": 0.7})]
    cells = [Cell(name, "public", "bwgnn+reweight", "", "", "1", fits=fits) for name in ("tolokers", "hnm")]
    rows = comparison(RUNS[0], Board(RUNS[0].suite, cells))
    assert [[entry.text for entry in row[-3:]] for row in rows] == [
        ["40.0", "35.3", "+4.7"],
        ["40.0", "-", "-"],
    ]
