"""The studies of hierarchy imbalance. Those that train are narrowed to a tiny generated graph."""

import networkx as nx
import numpy as np
import pytest
import torch

from benchmark.search.fitter import Resources
from benchmark.studies.catalog import STUDIES
from benchmark.studies.study import Study
from graphimb import geometry, load_graph
from tests.studies import error_bars, intervals, numbers, panel, scores, table

TINY = {
    "tasks": [{"datasets": ["hnm:levels=4"], "splits": ["band:1", "band:5"]}],
    "methods": ["gcn", "gcn+hyperimba"],
    "seeds": 2,
    "trials": 0,
    "settings": {"epochs": 3, "width": 8},
}


@pytest.fixture(scope="module")
def perform(tmp_path_factory):
    resources = Resources(tmp_path_factory.mktemp("out"), jobs=0)

    def perform(name, *figures):
        study = Study(name, "A study", resources, lambda suite: suite.changed(**TINY))
        STUDIES[name](study)
        page = study.write()
        assert {path.stem for path in page.parent.glob("*.png")} == set(figures)
        assert all(cell.status == "ok" for cell in study.cells)
        return study, page.read_text(encoding="utf-8")

    return perform


def test_levels_draws_and_lists_the_scores_of_each_method(perform):
    study, page = perform("hnm-levels", "levels")
    for method in TINY["methods"]:
        expected = intervals(scores(study, method, "weighted_f1"))
        assert error_bars(panel(study, "levels"), method) == pytest.approx(expected)
        assert numbers(table(page, "Weighted F1")[method])[-4:] == pytest.approx(expected, abs=0.051)


@pytest.mark.parametrize("name", ["hyperimba-real", "hyperimba-ablation"])
def test_a_gain_is_the_remedy_minus_its_backbone(perform, name):
    study, _ = perform(name, "gains")
    gains = scores(study, "gcn+hyperimba", "weighted_f1") - scores(study, "gcn", "weighted_f1")
    assert np.abs(gains).max() > 0.1
    assert error_bars(panel(study, "gains"), "hyperimba") == pytest.approx(intervals(gains), abs=1e-4)


def test_the_bands_are_fifths_by_distance_from_the_origin(perform):
    study, _ = perform("photo-bands", "scores", "disk", "tsne")
    expected = intervals(scores(study, "gcn", "weighted_f1"))
    assert error_bars(panel(study, "scores"), "gcn") == pytest.approx(expected)
    dots = panel(study, "disk").collections[-1]
    radii, bands = np.hypot(*dots.get_offsets().T), dots.get_array().astype(int)
    embedding = geometry.poincare_embedding(load_graph("hnm:levels=4").edge_index, 256)
    np.testing.assert_allclose(radii, 2 * torch.atanh(embedding.norm(dim=1)), atol=1e-6)
    assert np.bincount(bands).tolist() == [0, 52, 51, 51, 51, 51]
    assert all(radii[bands == band].max() <= radii[bands == band + 1].min() + 1e-6 for band in range(1, 5))


def test_the_slopes_are_those_of_networkx_curves(perform):
    _, page = perform("hnm-against-ba", "statistics")
    for dataset, slopes in table(page, "Slopes").items():
        network = nx.Graph(load_graph(dataset).edge_index.T.tolist())
        degree, clustering = np.array([(network.degree[v], c) for v, c in nx.clustering(network).items()]).T
        curves = (
            {k: clustering[degree == k].mean() for k in set(degree)},
            nx.average_degree_connectivity(network),
        )
        expected = [np.polyfit(*np.log([(x, y) for x, y in curve.items() if y]).T, 1)[0] for curve in curves]
        assert numbers(slopes)[:2] == pytest.approx(expected, abs=0.0051)


def test_the_radius_of_a_tree_node_grows_with_its_depth(perform):
    study, _ = perform("spaces", "spaces")
    dots = panel(study, "spaces", 1).collections[-1]
    radii, depth = np.hypot(*dots.get_offsets().T), dots.get_array().astype(int)
    assert np.bincount(depth).tolist() == [3**level for level in range(6)]
    assert all(radii[depth == level].max() < radii[depth == level + 1].min() for level in range(5))


def test_the_class_with_higher_labels_gets_more_nodes(perform):
    _, page = perform("boundary-shift", "shift")
    blue = {name: numbers(row[:1]) for name, row in table(page, "Percentage of all nodes").items()}
    (both, _), (high, high_margin), (low, low_margin) = blue.values()
    assert list(blue) == ["both at the top", "blue at the top", "red at the top"]
    assert low + low_margin < both < high - high_margin
    assert both == pytest.approx(50, abs=5)
