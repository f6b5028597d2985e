"""A board's statistics and its files, from made-up scores."""

import re
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from benchmark.boards import figures
from benchmark.boards.board import Board
from benchmark.boards.figures import critical_difference, score_against_time
from benchmark.boards.leaderboard import leaderboard
from benchmark.boards.ranking import elo, measures, rankings
from benchmark.boards.report import write_report
from benchmark.boards.statistics import overall_differences, significant
from benchmark.boards.tables import Entry, Section, Table
from benchmark.cell import Cell, Fit
from benchmark.publishing.check import has_drifted
from benchmark.suite import Suite
from tests.studies import intervals, numbers, table

LEADERBOARDS = Path(__file__).parents[2] / "leaderboards"


def board_of(scores, names):
    """`scores` are (tasks, methods, seeds)."""

    def fits(values):
        return [Fit({}, 0.5, {"balanced_accuracy": each}, cpu_seconds=each, megabytes=9) for each in values]

    cells = [
        Cell(f"graph{task}", "random", name, "key", "data", "1", fits=fits(row), untuned=fits(row - 0.1))
        for task, rows in enumerate(scores)
        for name, row in zip(names, rows, strict=True)
    ]
    return Board(Suite(seeds=scores.shape[2]), cells)


def test_elo_of_two_is_400_points_for_each_tenfold_of_the_odds():
    assert elo(np.array([[0, 104.5], [10, 0]])) == pytest.approx([1200, 800])
    assert elo(np.array([[0, 49.5], [0, 0]])) == pytest.approx([1400, 600])


@given(st.integers(0, 999), st.integers(2, 7))
def test_under_elo_each_method_expects_the_wins_that_it_had(seed, count):
    wins = np.random.default_rng(seed).integers(0, 30, (count, count)) * (1 - np.eye(count))
    ratings, games = elo(wins), wins + wins.T + 1 - np.eye(count)
    chance = 1 / (1 + 10 ** ((ratings - ratings[:, None]) / 400))
    assert (games * chance).sum(1) == pytest.approx(wins.sum(1) + (count - 1) / 2, abs=1e-4)


@given(st.integers(0, 999))
def test_a_win_rate_is_the_rank_within_each_task_and_seed_rescaled(seed):
    scores = np.random.default_rng(seed).integers(0, 4, (3, 5, 6)) / 4
    ranks, win_rates, _ = measures(scores).reshape(3, -1)
    assert win_rates == pytest.approx((stats.rankdata(scores, axis=1).mean(axis=(0, 2)) - 1) / 4)
    assert ranks == pytest.approx(pd.DataFrame(scores.mean(2)).rank(axis=1, ascending=False).mean())


def test_intervals_are_wide_where_tasks_disagree_and_incomplete_rows_have_no_rank():
    means = np.array([[0.9, 0.6, 0.5, 0.3], [0.9, 0.5, 0.6, 0.3]] * 2)
    board = board_of(means[..., None] + np.linspace(0, 0.01, 5), ["best", "a", "b", "partial"])
    ranked = rankings(replace(board, cells=board.cells[:-1]))
    assert list(ranked) == ["best", "a", "b"]
    assert (ranked["best"].rank, ranked["best"].win_rate, ranked["a"].rank) == (
        (1, 1, 1),
        (1, 1, 1),
        (2.5, 2, 3),
    )


def test_a_single_graph_is_not_counted_twice_in_the_bootstrap():
    best = rankings(board_of(np.array([[[0.9, 0.8], [0.5, 0.4]]]), "ab"))["a"].elo
    assert best.low == best.value == best.high


def test_tasks_on_one_graph_are_one_unit_and_identical_splits_count_once():
    rng = np.random.default_rng(0)
    scores = rng.normal(0.6, 0.01, (6, 2, 4))
    scores[:, 1] += np.array([0.2, 0.2, 0.1, 0.3, -0.02, -0.04])[:, None]
    scores[1] = scores[0]
    tasks = [("a", "step:50", "x"), ("a", "step:99", "x"), ("a:h=1", "random", "y")]
    tasks += [("a-filtered", "random", "z"), ("b", "random", "v"), ("c", "random", "w")]
    board = board_of(scores, ["gcn", "gcn+tam"])
    cells = [
        replace(cell, **dict(zip(("dataset", "split", "task_key"), tasks[number // 2], strict=True)))
        for number, cell in enumerate(board.cells)
    ]
    board, gains = replace(board, cells=cells), (scores[:, 1] - scores[:, 0]).mean(1)
    expected = [gains[[0, 2, 3]].mean(), *gains[4:]]
    assert overall_differences(board, "gcn+tam", "gcn", "balanced_accuracy") == pytest.approx(
        expected, abs=1e-6
    )
    assert rankings(board)["gcn"].rank.value == pytest.approx(4 / 3)
    page = leaderboard(board).markdown()
    overall = numbers(table(page, "Paired difference")["gcn+tam"][:1])
    assert overall == pytest.approx(intervals(100 * np.array(expected)), abs=0.051) and "All graphs" in page
    assert "a / step:99 has the same splits as a / step:50" in page


def test_a_mark_follows_its_method_in_every_table_and_systems_have_their_own_table(tmp_path):
    board = board_of(np.random.default_rng(0).random((2, 3, 3)), ["gcn", "gcn+tam", "auto"])
    board = replace(board, cells=[*board.cells[:-1], replace(board.cells[-1], marks=["designed here"])])
    page = write_report(board, tmp_path).read_text("utf-8")
    assert page.count("auto") == page.count("auto†") >= 5
    assert list(table(page, "Paired difference from the backbone")) == ["gcn+tam"]
    assert ["†" in each for each in table(page, "Whole systems")["auto†"]] == [True, False, True]


@given(st.integers(0, 999))
def test_significance_is_holm_sidak_on_paired_t_tests(seed):
    rng = np.random.default_rng(seed)
    family = {place: (rng.normal(size=10) + rng.random() * 2).tolist() for place in range(12)}
    p_values, expected = {place: stats.ttest_1samp(each, 0).pvalue for place, each in family.items()}, set()
    for place in sorted(family, key=p_values.get):
        if p_values[place] > 1 - 0.95 ** (1 / (12 - len(expected))):
            break
        expected.add(place)
    assert significant(family) == expected


def test_ten_seeds_can_pass_among_many_tests_and_equal_scores_cannot():
    family = {place: [0.0] * 10 for place in range(200)} | {"one seed": [0.5]}
    assert significant(family | {"clear": np.linspace(0.02, 0.04, 10), "even": [0.1] * 10}) == {
        "clear",
        "even",
    }


def test_drift_is_a_shift_of_all_seeds_and_noise_is_not():
    rng = np.random.default_rng(0)
    published = rng.normal(0.7, 0.04, 10)
    noisy = published + rng.normal(0, 0.005, (200, 10))
    assert sum(has_drifted(list(published), list(each)) for each in noisy) <= 2
    assert all(has_drifted(list(published), list(each - 0.02)) for each in noisy)
    assert not has_drifted(list(published), list(published + 0.001))


def test_a_report_has_its_tables_figures_and_files_and_names_stay_text(tmp_path):
    scores = np.array([0.5, 0.7, 0.6])[:, None] + np.random.default_rng(0).normal(0, 0.01, (2, 3, 10))
    page = write_report(board_of(scores, ["gcn", "gcn+tam", r"=a$\x_$"]), tmp_path, "the command").read_text(
        "utf-8"
    )
    assert re.search(
        r"\| gcn\+tam \| 1.00 \(1.00 to 1.00\) \| 100 \(100 to 100\) \|.* \| 70.\d \| 60.\d \| 0.70 \| 9 \|",
        page,
    )
    assert re.search(r"the leader, gcn\+tam,.*\| gcn \| \*\*-(19|20).*the command", page, re.S)
    assert all((tmp_path / name).stat().st_size for name in re.findall(r"\]\((.*?)\)", page))
    frame = pd.read_csv(tmp_path / "board.csv")
    assert list(frame.method[::2]) == ["gcn+tam", r"'=a$\x_$", "gcn"]
    assert list(frame["mean"][:2]) == pytest.approx(scores[:, 1].mean(1), abs=1e-4)
    assert r"=a\$\textbackslash{}x\_\$ & 2.00" in (tmp_path / "board.tex").read_text("utf-8")


def test_times_of_different_machines_are_in_different_figures(tmp_path, monkeypatch):
    shown, draw = [], figures.score_against_time
    monkeypatch.setattr(
        figures, "score_against_time", lambda *given: shown.append({*given[1]}) or draw(*given)
    )
    board = board_of(np.random.default_rng(0).random((2, 6, 2)), "abcdef")
    machines = "111222" + "111221"  # f was timed on two machines
    cells = [
        replace(cell, provenance={"machine": each}) for cell, each in zip(board.cells, machines, strict=True)
    ]
    write_report(replace(board, cells=cells), tmp_path)
    assert shown == [{*"abc"}, {*"de"}] and (tmp_path / "score-against-time-2.pdf").exists()


def test_latex_has_published_names_and_distinct_labels(tmp_path):
    names = ["gcn", "gcn:lr=1e+0+balanced-softmax+tam", "hgnn-plus"]
    write_report(board_of(np.random.default_rng(0).random((1, 3, 2)), names), tmp_path)
    latex = (tmp_path / "board.tex").read_text("utf-8")
    assert "\nGCN (lr=1e+0) + Balanced Softmax + TAM & " in latex and "\nHGNN+ & " in latex
    assert len(set(re.findall(r"\\label{(.*)}", latex))) == latex.count("\\caption") > 4


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
def test_the_tables_compile(tmp_path):
    board = board_of(
        np.random.default_rng(0).random((2, 4, 3)), ["gcn", "gcn+tam", r"a_$\x{%#&^~", "[b]*<é>"]
    )
    cells = [replace(cell, marks=[f"mark {number}"]) for number, cell in enumerate(board.cells)]
    write_report(replace(board, cells=cells), tmp_path)
    for folder in (tmp_path, *(path.parent for path in LEADERBOARDS.rglob("document.tex"))):
        options = ["-halt-on-error", "-interaction=nonstopmode", f"-output-directory={tmp_path}"]
        done = subprocess.run(["pdflatex", *options, "document.tex"], cwd=folder, capture_output=True)
        assert done.returncode == 0 and b"Output written" in done.stdout, done.stdout[-999:]


def test_the_figures_show_the_mean_ranks_scores_and_times():
    scores = np.array([0.5, 0.7, 0.6])[:, None] + np.zeros((2, 3, 10))
    scores[0, 0] = 0.65  # a beats c on the first task
    board = board_of(scores, ["a", "b", "c"])
    (axes,) = critical_difference(board)[0].axes
    assert {frozenset(text.get_text().split()) for text in axes.texts} == {
        frozenset(pair) for pair in (("a", "(2.5)"), ("b", "(1.0)"), ("c", "(2.5)"))
    }
    (axes,) = score_against_time(board, {"a": 3, "b": 2, "c": 1})[0].axes
    assert axes.collections[0].get_offsets().round(3).tolist() == [[3, 57.5], [2, 70], [1, 60]]
    assert sorted(text.get_text() for text in axes.texts) == ["a", "b", "c"]
    assert axes.lines[0].get_xydata().round(3).tolist() == [[1, 60], [2, 70], [3, 70]]


@given(st.text("\\{}$&#^_~%<>|[*\n Ma", max_size=12))
def test_users_text_stays_text_in_latex(text):
    def skeleton(word):
        latex = Section(word, [word], [Table(word, [word, "x"], [[Entry(word), Entry(word, True)]])]).latex()
        escaped = r"\\[&%$#_{}]|\\text(backslash|asciitilde|asciicircum|bar|less|greater)\{\}|\{[\[*]\}"
        lines = [re.sub(escaped, "", line) for line in latex.splitlines() if not line.startswith("%")]
        assert "^^" not in latex
        return re.sub("[ Ma]", "", "\n".join(lines))

    assert skeleton(text) == skeleton("")
