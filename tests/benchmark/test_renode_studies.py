"""ReNode's studies, narrowed to tiny generated graphs."""

from argparse import Namespace
from functools import partial

import numpy as np
import pytest
from scipy.stats import pearsonr, ttest_rel

from benchmark.boards.board import Board
from benchmark.cell import Cell, Fit
from benchmark.commands.run import with_options
from benchmark.plan import check_suite
from benchmark.search.fitter import Resources
from benchmark.studies import large_graphs, renode_conflict, renode_gains, renode_maps
from benchmark.studies.study import Study
from benchmark.suite import Suite, built_in_suites
from benchmark.workers.jobs import cached_graph, draw_task
from tests.pagerank import dense_totoro
from tests.studies import error_bars, intervals, numbers, panel, scores, table

TINY = "ba:nodes=200,noise=0.5"


@pytest.fixture(scope="module")
def study_with(tmp_path_factory):
    return partial(Study, "study", "A study", Resources(tmp_path_factory.mktemp("out"), jobs=0))


def narrowed(suite):
    tasks = [{"datasets": [TINY], "splits": suite.tasks[0].splits}]
    return suite.changed(tasks=tasks, methods=suite.methods[:2], seeds=4, settings={"epochs": 10})


def page_of(study, perform, *figures):
    perform(study)
    page = study.write()
    assert {cell.status for cell in study.cells} == {"ok"}
    assert all(page.with_name(f"{name}.png").exists() for name in figures)
    return page.read_text(encoding="utf-8")


def gains_of(study, metric):
    """The study has one method without ReNode, and the same method with it."""
    base, remedied = sorted({cell.method for cell in study.cells}, key=len)
    return base, intervals(scores(study, remedied, metric) - scores(study, base, metric))


def check_gains(study, page):
    base, gains = gains_of(study, "macro_f1")
    assert numbers(table(page, "ReNode's paired gain in macro F1")[base]) == pytest.approx(gains, abs=0.051)


@pytest.mark.parametrize("name", [name for name in built_in_suites() if name.startswith(("renode", "large"))])
def test_suites_name_what_exists(name):
    suite, candidates = check_suite(Suite.load(name))
    assert len(candidates) == len(suite.methods)


def test_gains_pair_each_method_with_itself_less_renode():
    methods = ["gcn", "gcn+renode:spread=1", "gcn+focal", "gcn+renode+focal", "sage+renode"]
    scores = np.random.default_rng(0).random((len(methods), 6))
    cells = [
        Cell("data", "split", method, "", "", "", fits=[Fit({}, scores={"accuracy": each}) for each in row])
        for method, row in zip(methods, scores, strict=True)
    ]
    gains = renode_gains.gains(Board(Suite(), cells), "accuracy")
    assert list(gains) == ["gcn", "gcn+focal", renode_gains.MEAN]
    for (gain,), without in zip(gains.values(), ([0], [2], [0, 2]), strict=True):
        expected = ttest_rel(
            scores[np.add(without, 1)].mean(0), scores[without].mean(0)
        ).confidence_interval()
        assert (gain.mean - gain.margin, gain.mean + gain.margin) == pytest.approx(expected)


@pytest.mark.parametrize("perform", [renode_gains.backbones, renode_gains.quantity])
def test_gain_studies(study_with, perform):
    study = study_with(narrowed)
    page = page_of(study, perform, "gains")
    check_gains(study, page)
    base, gains = gains_of(study, "weighted_f1")
    assert error_bars(panel(study, "gains"), base) == pytest.approx(gains, abs=1e-4)


def test_conflict_reports_the_correlation_with_dense_totals(study_with):
    study = study_with(narrowed)
    page, cell = page_of(study, renode_conflict.conflict, "correlation", "levels"), study.cells[0]
    totals = [
        dense_totoro(cached_graph(TINY), each.draw.train).sum() for each in draw_task(cell.task, 4).seeds
    ]
    assert f"gcn | {pearsonr(totals, cell.scores('weighted_f1')).statistic:+.2f} |" in page.replace("\\", "")
    low, _, high = scores(study, "gcn", "weighted_f1")[-3:]
    row = table(page, "Change in weighted F1 from low conflict")[f"{TINY}, gcn"]
    assert numbers(row) == pytest.approx(intervals(high - low), abs=0.051)


def test_totoro_map(study_with):
    study, graph = study_with(narrowed), cached_graph(TINY)
    (row,) = table(page_of(study, renode_maps.totoro_map, "totoro"), "Percentage of a training").values()
    source, target = graph.edge_index
    other_class = np.array([(graph.y[target[source == v]] != graph.y[v]).double().mean() for v in range(200)])
    by_seed = []
    for each in draw_task(study.cells[0].task, 4).seeds:
        by_conflict = each.draw.train[np.argsort(np.asarray(dense_totoro(graph, each.draw.train)))]
        by_seed.append([100 * other_class[third].mean() for third in np.array_split(by_conflict, 3)])
    assert numbers(row) == pytest.approx(intervals(np.transpose(by_seed)), abs=0.051)


def test_propagation_scores_the_models_that_the_board_has(study_with):
    study = study_with(narrowed)
    page = page_of(study, renode_maps.propagation, "agreement")
    shown = numbers(table(page, "Percentage")[f"{TINY} / per-class:20, gcn"])[0]
    assert shown == pytest.approx(100 * np.mean(study.cells[0].scores("accuracy")), abs=0.051)


def test_a_named_data_set_replaces_the_large_graph(study_with):
    options = Namespace(
        dataset=[TINY], split=[], method=[], set=["epochs=3"], seeds=2, trials=None, select=None
    )
    study = study_with(partial(with_options, options=options))
    check_gains(study, page_of(study, large_graphs.large_graphs, "scores"))
    assert [cell.dataset for cell in study.cells] == [TINY] * 8
