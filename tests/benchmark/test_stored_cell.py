"""What a run keeps for a paper, against scikit-learn and the run's own scores."""

import shutil

import numpy as np
import pytest
import torch
from sklearn import metrics

import benchmark
from benchmark.storage.store import Store
from benchmark.workers.jobs import FitJob
from graphimb import InputError, load_graph
from graphimb.nn.models.gcn import GCN

TASK = "ba:nodes=300", "step:5"


def run(out, trials=4):
    methods, settings = ["gcn", "label-propagation"], {"epochs": 12, "width": 8}
    return benchmark.run(
        datasets=TASK[0],
        splits=TASK[1],
        methods=methods,
        seeds=2,
        trials=trials,
        settings=settings,
        out=out,
        jobs=0,
    ).query("method == 'gcn'")


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    """The folder is moved after the run, as users do."""
    scores = run(out := tmp_path_factory.mktemp("out"))
    return shutil.move(out, f"{out} moved"), scores


@pytest.fixture
def cell(finished):
    return benchmark.load("GCN", *TASK, out=finished[0])


def test_stored_predictions_give_the_reported_scores_without_training(finished, cell, monkeypatch):
    monkeypatch.delattr(FitJob, "train")
    degree, by_class = load_graph(TASK[0]).degree.numpy(), cell.class_scores()
    for row in finished[1].itertuples():
        tested = cell.predictions(row.seed).query("role == 'test'")
        correct, head = tested.label == tested.predicted, degree[tested.index] >= np.percentile(degree, 80)
        own = by_class[by_class.seed == row.seed]
        assert (row.head_accuracy, row.tail_accuracy) == pytest.approx(
            (correct[head].mean(), correct[~head].mean())
        )
        assert (own.recall.mean(), own.f1.mean()) == pytest.approx((row.balanced_accuracy, row.macro_f1))
        assert (cell.confusion(row.seed) == metrics.confusion_matrix(tested.label, tested.predicted)).all(
            axis=None
        )
    assert cell.confusion().to_numpy().sum() == by_class.test_nodes.sum()


def test_curves_and_trials_peak_at_the_chosen_model(finished, cell):
    for frame in (cell.curves(), cell.trials()):
        assert list(frame.groupby("seed").validation.max()) == pytest.approx(list(finished[1].validation))
    assert len(cell.trials()) == 8 and cell.curves().training_loss.between(0, 100).all()
    store = Store(cell._store._outputs.folder.parent)
    (parent,) = store._search("params.method = 'gcn' AND tags.status = 'ok'")
    history = store._client.get_metric_history(parent.info.run_id, "curve/validation/seed-1")
    assert [point.value for point in history] == list(cell.curves().query("seed == 1").validation)
    assert benchmark.load("label-propagation", *TASK, out=finished[0]).curves().empty


def test_the_refitted_model_is_the_scored_one_unless_the_method_has_changed(cell, monkeypatch):
    logits = torch.tensor(cell.predictions(1).filter(like="logit_").to_numpy())
    assert torch.equal(cell.model(1)(torch.arange(300)).detach(), logits)
    with pytest.raises(InputError, match="seeds 0 to 1"):
        cell.predictions(2)
    monkeypatch.setattr(GCN, "version", 99)
    with pytest.raises(InputError, match="has changed"):
        cell.model()


def test_only_the_chosen_logits_are_kept_and_a_smaller_budget_gets_its_own(finished, tmp_path):
    out = shutil.copytree(finished[0], tmp_path / "copy")
    assert len(list(out.glob("outputs/*"))) == len(list(out.glob("artifacts/*/artifacts/*"))) == 4
    scores = run(out, trials=0)
    recalls = benchmark.load("gcn", *TASK, out=out).class_scores().groupby("seed").recall.mean()
    assert list(recalls) == pytest.approx(list(scores.balanced_accuracy))


def test_a_missing_cell_is_named(finished):
    with pytest.raises(InputError, match="results for gat, ba"):
        benchmark.load("gat", *TASK, out=finished[0])
