import time

import numpy as np
import pytest
import torch
from lightning import Callback
from sklearn.metrics import balanced_accuracy_score, f1_score

from benchmark.workers.training import train
from graphimb.cache import cached_array
from graphimb.data.dataset import load_graph
from graphimb.data.splits.draw import SplitRule
from graphimb.methods.method import Method
from graphimb.metrics import scores
from graphimb.nn.models.gcn import GCN

GRAPH = load_graph("ba:nodes=400")
SPLIT = SplitRule.parse("step:5").draw(GRAPH, 0).split


class History(Callback):
    def __init__(self):
        self.predictions = []

    def on_train_batch_end(self, trainer, model, *_):
        self.predictions.append(model.eval()(SPLIT.val).argmax(1))
        model.train()


@pytest.mark.parametrize(
    ("select", "score"),
    [("balanced_accuracy", balanced_accuracy_score), ("macro_f1", lambda *y: f1_score(*y, average="macro"))],
)
def test_the_best_validation_epoch_is_restored(select, score):
    history, settings = History(), {"epochs": 40, "patience": 0, "lr": 0.2, "norm": "batch"}
    trained = train(GRAPH, SPLIT, Method.parse("gcn"), settings, 0, select, callbacks=(history,))
    by_epoch = [score(GRAPH.y[SPLIT.val], predictions) for predictions in history.predictions]
    assert trained.epochs == len(by_epoch) == 40 and by_epoch[-1] < max(by_epoch)
    assert score(GRAPH.y[SPLIT.val], trained.logits(SPLIT.val).argmax(1)) == max(by_epoch)
    assert trained.validation == pytest.approx(max(by_epoch))


def test_patience_counts_epochs_after_the_best():
    assert train(GRAPH, SPLIT, Method.parse("mlp"), {"lr": 1e-30, "patience": 7}, 0).epochs == 8


def test_every_fit_is_charged_for_its_cached_preprocessing_once(monkeypatch, tmp_path):
    def computing(seconds, inner=lambda: None):
        inner()
        clock[0] += seconds
        return np.zeros(1)

    def rewrite(graph, settings):
        for _ in range(2):
            cached_array("outer", (), lambda: computing(100, lambda: cached_array("inner", (), inner)))
        return graph

    clock, inner = [0.0], lambda: computing(7)
    monkeypatch.setenv("GRAPHIMB_CACHE", str(tmp_path))
    monkeypatch.setattr(time, "process_time", lambda: clock[0])
    monkeypatch.setattr(GCN, "rewrite", rewrite)
    for stale in ("", "", "outer/*.npy", "*/*.seconds"):
        for path in list(tmp_path.glob(stale)) if stale else ():
            path.unlink()
        assert train(GRAPH, SPLIT, Method.parse("gcn"), {"epochs": 1}, 0).cpu_seconds == 107
    assert clock[0] == 107 + 100 + 107


def test_divergence_is_an_error():
    with pytest.raises(FloatingPointError, match="diverged"):
        train(GRAPH, SPLIT, Method.parse("gcn"), {"lr": 1e30}, 0)


def test_a_slurm_job_does_not_start_distributed_training(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name, value in {"SLURM_NTASKS": "4", "SLURM_JOB_NAME": "job", "SLURM_PROCID": "2"}.items():
        monkeypatch.setenv(name, value)
    assert train(GRAPH, SPLIT, Method.parse("gcn"), {"epochs": 2}, 0).model.trainer.world_size == 1
    assert not list(tmp_path.iterdir())


def mean_score(graph, rule, method, metric, seeds):
    results = []
    for seed in range(seeds):
        draw = SplitRule.parse(rule).draw(graph, seed)
        trained, test = train(graph, draw.split, Method.parse(method), {}, seed), torch.from_numpy(draw.test)
        results.append(scores(trained.logits(test), graph.y[test])[metric])
    return np.mean(results)


@pytest.mark.parametrize(
    ("rule", "method", "metric", "low", "high"),
    [
        ("public", "gcn", "accuracy", 0.805, 0.85),
        ("step:10", "gcn", "balanced_accuracy", 0.56, 0.68),
        ("step:10", "gcn+balanced-softmax", "balanced_accuracy", 0.67, 0.78),
        ("random", "gcn+hyperimba", "weighted_f1", 0.80, 0.87),
    ],
)
def test_defaults_reach_the_published_range_on_cora(real_graph, rule, method, metric, low, high):
    assert low <= mean_score(real_graph("cora"), rule, method, metric, seeds=5) <= high


@pytest.mark.parametrize("name", ["hnm", "ba"])
def test_generated_graphs_need_both_features_and_edges(name):
    graph = load_graph(name)
    mlp, gcn = (mean_score(graph, "random", method, "accuracy", seeds=2) for method in ("mlp", "gcn"))
    assert mlp > 1 / graph.num_classes + 0.10 and mlp + 0.05 < gcn < 0.95
