"""The search tries quantile-transformed features where they differ, and a saved model keeps the transform."""

from dataclasses import replace

import numpy as np
import optuna
import pytest
from optuna.storages import JournalStorage
from optuna.storages.journal import JournalFileBackend

import benchmark
from graphimb.data.dataset import load_graph
from graphimb.data.graph import Graph
from graphimb.errors import InputError

GRAPH = load_graph("ba:nodes=150")
QUICK = {"epochs": 2, "width": 8}


@pytest.mark.parametrize("is_tabular", [False, True])
def test_the_search_offers_quantiles_only_for_tabular_features(tmp_path, is_tabular):
    datasets = {"mine": GRAPH if is_tabular else GRAPH.with_features(GRAPH.features > 0)}
    benchmark.run(datasets=datasets, methods="mlp", seeds=1, trials=2, settings=QUICK, out=tmp_path, jobs=0)
    (path,) = tmp_path.glob("optuna/*/*.log")
    study = optuna.load_study(study_name="seed 0", storage=JournalStorage(JournalFileBackend(str(path))))
    choices = study.trials[1].distributions["feature_norm"].choices
    assert choices == ("none", "l2", "standard", *["quantile"] * is_tabular)


def fitted(method):
    graph = replace(GRAPH, y=GRAPH.y.where(GRAPH.degree % 2 == 0, -1))
    return graph, benchmark.Predictor(method, trials=0, settings=QUICK, jobs=0).fit(graph)


@pytest.mark.parametrize("method", ["bwgnn", "rawlsgcn:feature_norm=standard", "demo-net", "tail-gnn"])
def test_new_nodes_without_edges_do_not_change_what_a_saved_model_says_about_the_old_ones(tmp_path, method):
    graph, predictor = fitted(method)
    predictor.save(tmp_path / "model")
    features, labels = np.vstack([graph.features, 9 + graph.features]), np.r_[graph.y, [-1] * 150]
    loaded = benchmark.Predictor.load(tmp_path / "model")
    grown = loaded.predict_proba(Graph.build(features, graph.edge_index, labels))
    np.testing.assert_allclose(grown[:150], predictor.predict_proba(), atol=1e-5)


@pytest.mark.parametrize("method", ["cold-brew", "pastel"])
def test_a_model_that_is_tied_to_its_nodes_is_not_saved(tmp_path, method):
    with pytest.raises(InputError, match="works only on its own graph"):
        fitted(method)[1].save(tmp_path / "model")
