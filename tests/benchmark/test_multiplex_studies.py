"""InfoMGF's studies and the hyperedge-group study, narrowed to tiny generated graphs."""

import numpy as np
import pytest

from benchmark.search.fitter import Resources
from benchmark.studies.catalog import STUDIES
from benchmark.studies.infomgf_maps import mean_correlations, pooling
from benchmark.studies.study import Study
from graphimb.data.dataset import load_graph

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
        return written.read_text(encoding="utf-8")

    return page


def test_baselines_include_a_method_without_embeddings(page_of):
    assert "NMI of k-means" in page_of("infomgf-baselines", ["infomgf-ra", "gcn"], {"scores"})


def test_ablations(page_of):
    page = page_of("infomgf-ablations", ["infomgf-ra", "infomgf-ra:augment=false", "gcn"], {"changes"})
    assert "Change in macro F1" in page


def test_robustness_damages_the_task_that_the_options_chose(page_of):
    page = page_of("infomgf-robustness", ["gcn"], {"robustness"})
    assert all(f"perturbed:base={DATASET},{damage}=0.9" in page for damage in ("add", "delete", "mask"))


def test_heat_maps(page_of):
    page, graph = page_of("infomgf-maps", ["gcn", "infomgf-ra"], {"maps-1"}), load_graph(DATASET)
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
    assert f"| {DATASET} / random | " in page_of("hyper-groups", methods, {"groups"})
