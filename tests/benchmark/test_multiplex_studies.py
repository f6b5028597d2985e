"""InfoMGF's studies and the hyperedge-group study, narrowed to tiny generated graphs."""

import numpy as np
import pytest

from benchmark.boards.board import Board
from benchmark.cell import Cell, Fit
from benchmark.search.fitter import Resources
from benchmark.studies import hyper_groups
from benchmark.studies.catalog import STUDIES
from benchmark.studies.infomgf_maps import mean_correlations, pooling
from benchmark.studies.study import Study
from benchmark.suite import Suite
from graphimb.data.dataset import load_graph
from tests.studies import error_bars, intervals, numbers, panel, scores, table

DATASET = "multiplex:nodes=100"


@pytest.fixture(scope="module")
def page_of(tmp_path_factory):
    resources = Resources(tmp_path_factory.mktemp("out"), jobs=0)

    def page(name, methods, figures):
        quick = {"pretrain_epochs": 2} if "infomgf-ra" in methods else {}
        tiny = {"tasks": [{"datasets": [DATASET], "splits": ["random"]}], "methods": methods, "seeds": 2}
        study = Study(name, name, resources, lambda s: s.changed(**tiny, settings={"epochs": 3} | quick))
        STUDIES[name](study)
        assert {cell.status for cell in study.cells} == {"ok"}
        written = study.write()
        assert {path.stem for path in written.parent.glob("*.png")} == figures
        return study, written.read_text(encoding="utf-8")

    return page


def test_baselines_include_a_method_without_embeddings(page_of):
    study, page = page_of("infomgf-baselines", ["infomgf-ra", "gcn"], {"scores"})
    rows, expected = table(page, "NMI of k-means"), intervals(scores(study, "infomgf-ra", "nmi"))
    assert numbers(rows["infomgf-ra"][-1:]) == pytest.approx(expected, abs=0.051)
    assert rows["gcn"][-1] == "-"
    drawn = panel(study, "scores", Suite.load("infomgf-baselines").metrics.index("nmi"))
    assert error_bars(drawn, "infomgf-ra") == pytest.approx(expected)


def test_an_ablation_is_compared_with_its_full_method(page_of):
    variant = "infomgf-ra:hops=0"
    study, page = page_of("infomgf-ablations", ["infomgf-ra", variant, "gcn"], {"changes"})
    changes = scores(study, variant, "macro_f1") - scores(study, "infomgf-ra", "macro_f1")
    rows = table(page, "Change in macro F1")
    assert list(rows) == [variant] and abs(changes.mean()) > 0.1
    assert numbers(rows[variant]) == pytest.approx(intervals(changes), abs=0.051)


def test_robustness_damages_the_task_that_the_options_chose(page_of):
    study, _ = page_of("infomgf-robustness", ["gcn"], {"robustness"})
    by_dataset = dict(
        zip([cell.dataset for cell in study.cells], scores(study, "gcn", "macro_f1"), strict=True)
    )
    for index, damage in enumerate(("add", "delete", "mask")):
        datasets = [DATASET, *(f"perturbed:base={DATASET},{damage}={rate}" for rate in (0.5, 0.9))]
        expected = intervals([by_dataset[name] for name in datasets])
        assert error_bars(panel(study, "robustness", index), "gcn") == pytest.approx(expected)


def test_heat_maps(page_of):
    (_, page), graph = page_of("infomgf-maps", ["gcn", "infomgf-ra"], {"maps-1"}), load_graph(DATASET)
    assert f"| Union | {graph.edge_index.shape[1] // 2:,} | {graph.homophily:.3f} |" in page


def test_a_pixel_is_the_mean_correlation_of_its_block():
    graph = load_graph("multiplex:nodes=300,classes=3")
    pool, borders = pooling(graph)
    by_class = graph.features[np.argsort(graph.y.numpy(), kind="stable")]
    expected = np.corrcoef(by_class).reshape(150, 2, 150, 2).mean((1, 3))
    np.testing.assert_allclose(mean_correlations(pool, graph.features), expected, atol=1e-5)
    assert borders.tolist() == [50, 100]


def test_hyperedge_groups(page_of):
    methods = [
        f"hgnn-plus:{each}" for each in ("groups=self", "groups=self/hop1", "fusion=equal,groups=self/hop1")
    ]
    study, page = page_of("hyper-groups", methods, {"groups"})
    alone, learned, equal = (scores(study, method, "balanced_accuracy")[0] for method in methods)
    row = table(page, "Gain of learned weights")[f"{DATASET} / random"]
    assert numbers(row) == pytest.approx(intervals(learned - equal), abs=0.051)
    (drawn,) = panel(study, "groups").containers
    assert drawn.lines[0].get_ydata().tolist() == pytest.approx(
        [each.mean() for each in (alone, learned, equal)]
    )
    weights = [bar.get_height() for bar in panel(study, "groups", 2).patches]
    assert len(weights) == 3 and sum(weights) == pytest.approx(1)


def test_the_gain_of_learned_weights_is_learned_minus_equal():
    """Short fits may give both methods the same scores, so this test uses invented scores."""
    made_up = {
        "hgnn-plus:groups=self/hop1": [0.6, 0.8],
        "hgnn-plus:fusion=equal,groups=self/hop1": [0.5, 0.6],
    }
    cells = [
        Cell(
            "data", "split", method, "", "", "", fits=[Fit({}, scores={"balanced_accuracy": x}) for x in row]
        )
        for method, row in made_up.items()
    ]
    row = hyper_groups._gain(Board(Suite(), cells), cells[0].task)
    assert [entry.text for entry in row] == ["data / split", "+15.0", "± 63.5"]  # t = 12.71, standard error 5
