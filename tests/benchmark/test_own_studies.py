"""The study of `auto`, on made-up scores whose ranks are known."""

from benchmark.boards.board import Board
from benchmark.cell import Cell, Fit
from benchmark.search.fitter import Resources
from benchmark.studies import own_methods
from benchmark.studies.study import Study
from benchmark.suite import Suite

ORDER = ["tam", "renode", "hyperimba", "gcn", "mlp"]


def made_up(name):
    """auto is first, but last on Wisconsin. The others score 60, 55, ... in their order."""

    def score(task, method):
        if method == "auto":
            return 0.3 if task.dataset == "wisconsin" else 0.7
        return 0.6 - 0.05 * next(place for place, part in enumerate([*ORDER, ""]) if part in method)

    suite = Suite.load(name)
    cells = [
        Cell(*task, method, "", "", "", fits=[Fit({}, scores={"balanced_accuracy": value})])
        for task in suite.task_list
        for method in suite.methods
        for value in [score(task, method)]
    ]
    return Board(suite.changed(metrics=["balanced_accuracy"]), cells)


def test_auto_is_ranked_among_the_same_rivals_on_every_board(tmp_path):
    study = Study("auto", "A study", Resources(tmp_path), adjust=None)
    study.run = made_up
    own_methods.auto(study)
    page = study.write().read_text()
    # The four tasks are those on Wisconsin, hnm, ba and Photo.
    assert "| Not used in its design (4) | 2.25 | 1.75 | 2.75 | 3.75 | 4.75 | 5.75 |" in page
    assert "| quantity: wisconsin / step:10 | 30.0 | -15.0 | -30.0 |" in page
    assert "| quantity: cora / step:10 | 70.0 | +25.0 | +10.0 |" in page
