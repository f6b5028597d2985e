"""Suites, tuning, statistics and the leaderboard, without any training."""

import asyncio
from dataclasses import replace

import pytest
from markdown_it import MarkdownIt
from scipy import stats

from benchmark.boards.board import Board
from benchmark.boards.leaderboard import leaderboard
from benchmark.boards.skew import FEWEST_TEST_NODES
from benchmark.boards.statistics import interval, mean_ranks, paired_difference
from benchmark.boards.tables import Entry, Section, Table
from benchmark.cell import Cell, Fit
from benchmark.plan import check_suite, planned_cells
from benchmark.search.tuning import tune
from benchmark.storage.published_files import BOARDS
from benchmark.suite import Suite, Task, built_in_suites
from benchmark.workers.jobs import draw_task
from graphimb.errors import InputError
from graphimb.methods.method import Method
from tests.studies import table

METRIC = "balanced_accuracy"


def cell(dataset, method, *scores, **fields):
    fits = [Fit({}, 0.5, {METRIC: score}) for score in scores]
    return replace(Cell(dataset, "random", method, "key", "data", "1", fits=fits), **fields)


BOARD = Board(
    Suite(seeds=3),
    [
        cell("a", "gcn", 0.5, 0.6, 0.7),
        cell("a", "gcn+focal", 0.52, 0.61, 0.715),
        cell("a", "mlp", 0.9, 0.9, 0.9),
        cell("a", "gat", status="failed", reason="ValueError: no\ntraceback"),
        cell("b", "gcn", 0.4, 0.4, 0.4),
        cell("b", "gcn+focal", 0.3, 0.4, 0.5),
        cell("b", "gat", 0.9, 0.9, 0.9),
        cell("c", "gcn", status="skipped", reason="Too small."),
    ],
)


def test_intervals_equal_scipys_t_tests():
    ours, theirs = BOARD.scores(Task("a", "random"), "gcn+focal", METRIC), [0.5, 0.6, 0.7]
    mean, margin = interval(ours)
    assert (mean - margin, mean + margin) == pytest.approx(stats.ttest_1samp(ours, 0).confidence_interval())
    mean, margin = paired_difference(BOARD, Task("a", "random"), "gcn+focal", "gcn", METRIC)
    assert (mean - margin, mean + margin) == pytest.approx(
        stats.ttest_rel(ours, theirs).confidence_interval(), abs=1e-6
    )
    assert interval([0.5]) == (0.5, None)


def test_ties_share_a_rank_and_incomplete_rows_have_none():
    assert mean_ranks(BOARD, METRIC) == {"gcn": 1.75, "gcn+focal": 1.25}


def test_failed_skipped_and_not_run_look_different():
    page = leaderboard(BOARD).markdown()
    assert "| gcn | 1.75 | 60.0 ± 24.8 | 40.0 ± 0.0 | skipped |" in page
    assert "| gat | - | failed | **90.0 ± 0.0** | not run |" in page
    assert "| gcn+focal | - | +1.5 ± 1.2 | +0.0 ± 24.8 | - |" in page.replace("-0.0", "+0.0")
    assert "| gcn+focal | **+1.5 ± 1.2** |" in leaderboard(BOARD, corrected=False).markdown()
    assert "gat failed. ValueError: no\n" in page and "gcn skipped. Too small." in page


def test_a_board_shows_the_harm_of_a_skew_and_the_share_that_a_method_recovers():
    cells = [
        cell("a", "gcn", 0.5, 0.6, 0.7),
        cell("a", "gcn+tam", 0.55, 0.65, 0.75),
        cell("b", "gcn", 0.5, 0.6, 0.7),
        cell("b", "gcn+tam", 0.9, 0.9, 0.9),
        cell("a", "gcn", 0.69, 0.8, 0.91, split="random+control"),
        cell("b", "gcn", 0.6, 0.5, 0.73, split="random+control"),
    ]
    board = Board(Suite(seeds=3, controls=True), cells)
    assert mean_ranks(board, METRIC) == {"gcn": 2, "gcn+tam": 1}
    rows = table(leaderboard(board).markdown(), "Harm")
    assert rows["Harm in points"][0] == "20.0 ± 2.5" and rows["gcn+tam"] == ["25%", "-"]


def test_only_the_reference_runs_on_controls_and_only_skewed_tasks_have_one():
    tasks = [{"datasets": ["ba"], "splits": ["step:10", "local", "per-class:20"]}]
    planned = planned_cells(*check_suite(Suite(methods=["mlp", "gcn"], tasks=tasks, controls=True)))
    assert [(task.split, each.name) for task, each in planned[6:]] == [
        ("step:10+control", "gcn"),
        ("local+control", "gcn"),
    ]


@pytest.mark.parametrize(
    ("dataset", "split", "shown", "advice"),
    [
        ("hnm", "step:10", "| hnm / step:10 |", "10 : 1.\n"),
        ("hnm", "step:50", "step:50 (really ratio 20:1)", "The budget per-class:50 would give"),
        ("ba:nodes=150", "step:100", "step:100 (really ratio", "too small for the ratio in the name"),
    ],
)
def test_a_missed_ratio_is_shown_with_a_budget_that_reaches_it(dataset, split, shown, advice):
    splits = draw_task(Task(dataset, split), 1).imbalance
    page = leaderboard(Board(Suite(), [cell(dataset, "gcn", 0.5, split=split, imbalance=splits)])).markdown()
    assert shown in page and advice in page and ("unreliable" in page) == (dataset != "hnm")
    if budget := splits[0].get("budget_for_ratio"):
        assert draw_task(Task(dataset, f"{budget}+{split}"), 1).imbalance[0]["ratio"] == 50


@pytest.mark.parametrize("name", BOARDS)
def test_every_class_of_a_built_in_board_has_enough_test_nodes(name, real_graph):
    for task in Suite.load(name).task_list:
        assert min(draw_task(task, 1).imbalance[0]["test"]) >= FEWEST_TEST_NODES


def test_cells_of_older_data_or_versions_leave_the_board():
    history = [cell("a", "gcn", 0.1), cell("b", "gcn", 0.2), cell("a", "mlp", 0.3), cell("b", "mlp", 0.4)]
    history += [cell("a", "gat", 0.5, task_key="new data"), cell("c", "mlp", 0.6, method_version="2")]
    assert [each.scores(METRIC)[0] for each in Board.of_history(Suite(), history).cells] == [0.5, 0.2, 0.6]


@pytest.mark.parametrize(
    "text", ["<b>a|b</b>", "*a* `b` [c](d) _e_ ~~f~~", "1. x", "- y", "# z &amp; \\", "---", "a_b"]
)
def test_users_text_stays_text_in_markdown(text):
    page = Section(text, [text], [Table(text, [text, "x"], [[Entry(text), Entry(text)]])], [text]).markdown()
    inline = [
        token for token in MarkdownIt("js-default", {"html": True}).parse(page) if token.type == "inline"
    ]
    assert [[(child.type, child.content) for child in token.children] for token in inline] == [
        [("text", each)] for each in (text, text, text, text, "x", text, text, text)
    ]


def tuned(name, trials, fixed=None):
    async def evaluate(settings):
        return Fit(settings, None if settings["lr"] > 0.012 else -abs(settings["dropout"] - 0.2))

    return asyncio.run(tune(Method.parse(name), fixed or {}, trials, evaluate))


def test_tuning_starts_at_the_defaults_survives_failures_and_repeats():
    trials = tuned("gcn:norm=layer", 20, {"width": 24})
    assert trials[0].settings == Method.parse("gcn:norm=layer").settings({"width": 24})
    assert {(each.settings["width"], each.settings["norm"]) for each in trials} == {(24, "layer")}
    assert None in [each.validation for each in trials]
    assert max(each.validation or -1 for each in trials) > -0.05
    assert tuned("gcn:norm=layer", 12, {"width": 24}) == trials[:12]


def test_a_remedys_random_trials_have_its_backbones_settings():
    for plain, remedied in zip(tuned("gcn", 6), tuned("gcn+focal", 6), strict=True):
        assert plain.settings.items() < remedied.settings.items()


@pytest.mark.parametrize("name", built_in_suites())
def test_built_in_suites_are_valid(name):
    suite, candidates = check_suite(Suite.load(name))
    assert suite.about and len(candidates) == len(suite.methods)


def test_options_narrow_a_suite_or_add_to_it():
    quick = Suite.load("QUICK")
    assert quick.with_methods(["gcn", "gat"], str).methods == ["gcn", "gat"]
    assert quick.with_methods(["gat"], str).methods == [*quick.methods, "gat"]
    assert quick.with_tasks([], []).task_list == quick.task_list
    assert quick.with_tasks(["BA"], []).task_list == [("ba", "step:10")]
    assert quick.with_tasks(["cora"], []).task_list == [
        *quick.task_list,
        ("cora", "level:top"),
        ("cora", "step:10"),
    ]


def test_a_suite_saved_on_windows_reads_the_same(tmp_path):
    text = 'methods = ["gcn+focal"]\n\n[settings]\nfocal.gamma = 1\n[[tasks]]\ndatasets = ["HNM"]\n'
    (tmp_path / "mine.TOML").write_text(text, encoding="utf-8-sig", newline="\r\n")
    suite, (candidate,) = check_suite(Suite.load(str(tmp_path / "mine.TOML")))
    assert (suite.name, suite.task_list, candidate.fixed) == (
        "mine",
        [("hnm", "per-class:20")],
        {"focal.gamma": 1.0},
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("seed = 3", "Did you mean seeds"),
        ("seeds = ", "line 1"),
        ("seeds = 0", "seeds=0"),
        ("[[tasks]]\ndataset = 'ba'", "Did you mean datasets"),
    ],
)
def test_a_bad_suite_says_what_is_wrong(tmp_path, text, message):
    (tmp_path / "bad.toml").write_text(text + "\n")
    with pytest.raises(InputError, match=message):
        Suite.load(str(tmp_path / "bad.toml"))
