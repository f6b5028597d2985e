"""`auto` on a board."""

import benchmark
from benchmark.api import stored_boards
from benchmark.plan import parse_candidate
from benchmark.suite import Task


def test_the_suites_trials_are_its_budget_and_its_fixed_settings_hold(tmp_path):
    suite = tmp_path / "suite.toml"
    suite.write_text(
        'methods = ["auto"]\nseeds = 1\ntrials = 2\nuntuned = true\n[settings]\nwidth = 16\n'
        '[[tasks]]\ndatasets = ["ba:nodes=300"]\nsplits = ["per-class:8,val_labels=25"]\n'
    )
    benchmark.run(suite, out=tmp_path, jobs=0)
    (board,) = stored_boards(tmp_path, None)
    (cell,) = board.cells
    assert [(fit.settings["trials"], fit.settings["width"]) for fit in cell.fits + cell.untuned] == [
        (2, 16),
        (1, 16),
    ]
    assert cell.scores("balanced_accuracy")[0] > 0.55 and cell.fits[0].cpu_seconds > 0 and not cell.marks


def test_boards_mark_the_graphs_of_its_design():
    auto = parse_candidate("auto")
    assert auto.marks(Task("cora", "step:10")) and not auto.marks(Task("computers", "step:10"))
