"""`predict`: its folds, its statistics, and its file."""

import csv
import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import softmax
from sklearn.metrics import balanced_accuracy_score, recall_score

from benchmark import Predictor
from benchmark.cli import main
from benchmark.prediction.calibration import Calibration
from benchmark.prediction.estimate import Estimate
from benchmark.prediction.folds import halves
from benchmark.prediction.output import write_predictions
from graphimb import Graph, load_graph

QUICK = {"settings": {"epochs": 30, "width": 16}, "jobs": 0}


@given(st.lists(st.integers(1, 12), min_size=2, max_size=5))
def test_each_label_is_measured_once_by_a_search_that_never_saw_it(counts):
    labels = np.repeat([-1, *range(len(counts))], [3, *counts])
    plan = halves(Graph.build(np.ones((len(labels), 1)), [[0], [1]], labels), np.random.default_rng(0))
    measured = [node for half in plan for fold in half.folds for node in fold]
    assert sorted(measured) == [node for node, label in enumerate(labels) if label >= 0 < counts[label] - 1]
    for train, val, folds in plan:
        assert set(labels[train]) == set(range(len(counts))) and len(set(labels[val])) != 1
        assert not set(train) & set(val) and not any({*train, *val} & set(fold) for fold in folds)


def test_the_estimate_is_scikit_learns_and_its_interval_covers_the_truth():
    rng, recalls, counts = np.random.default_rng(0), np.array([0.95, 0.8, 0.6]), np.array([150, 30, 12])
    labels, covered = np.repeat(range(3), counts), 0
    for _ in range(100):
        predicted = np.where(rng.random(len(labels)) < recalls[labels], labels, (labels + 1) % 3)
        estimate = Estimate.of(predicted, labels, counts, "abc")
        covered += estimate.interval[0] <= recalls.mean() <= estimate.interval[1]
    assert estimate.balanced_accuracy == pytest.approx(balanced_accuracy_score(labels, predicted))
    np.testing.assert_allclose(estimate.recall.recall, recall_score(labels, predicted, average=None))
    assert 88 <= covered <= 99


def test_calibration_recovers_the_true_probabilities():
    rng = np.random.default_rng(0)
    balanced = rng.standard_normal((5000, 3))
    truth = softmax(balanced + np.log([8, 3, 1]), axis=1)
    labels = rng.multinomial(1, truth).argmax(1)
    fitted = Calibration.fit(3 * balanced, labels, np.bincount(labels))
    np.testing.assert_allclose(np.exp(fitted.log_probabilities(3 * balanced)), truth, atol=0.05)


def test_the_estimate_and_the_confidence_match_the_hidden_labels():
    graph = load_graph("ba:nodes=2400")
    hidden = np.arange(2400) % 4 > 0
    predictor = Predictor(["mlp", "gcn+balanced-softmax"], trials=0, **QUICK)
    predicted = predictor.fit(graph.with_labels_of(torch.arange(0, 2400, 4))).predict()
    truth = graph.y.numpy()
    assert [name for name, _ in predictor.chosen] == ["gcn+balanced-softmax"] * 2
    true_score = balanced_accuracy_score(truth[hidden], predicted.label[hidden])
    assert predictor.estimate.balanced_accuracy == pytest.approx(true_score, abs=0.05) and true_score > 0.7
    right = predicted.label == truth
    assert predicted.confidence[hidden].mean() == pytest.approx(right[hidden].mean(), abs=0.05)
    assert right[~hidden].all() and (predicted.confidence[~hidden] == 1).all()
    np.testing.assert_allclose(predictor.predict_proba().sum(axis=1), 1)


def test_labels_that_mean_nothing_get_an_estimate_of_chance():
    graph = load_graph("ba:nodes=600")
    noise = replace(graph, y=graph.y[torch.randperm(600, generator=torch.Generator().manual_seed(0))])
    low, high = Predictor("ognn", trials=3, **QUICK).fit(noise).estimate.interval
    assert low < 0.25 < high


@pytest.fixture
def predict(tmp_path, monkeypatch, capsys):
    """On three cliques, whose members are named after them."""
    monkeypatch.chdir(tmp_path)
    edges = [(f"{group}{i}", f"{group}{j}") for group in "abc" for i in range(8) for j in range(i)]
    pd.DataFrame(edges, columns=["source", "target"]).to_csv("edges.csv", index=False)

    def run(labels, *more, status=0):
        pd.DataFrame(labels.items(), columns=["id", "label"]).to_csv("labels.csv", index=False)
        line = (
            "predict --edges edges.csv --labels labels.csv --output p.csv --trials 2 --jobs 0 --set width=16"
        )
        assert main([*line.split(), *more]) == status
        return capsys.readouterr()

    return run


def test_a_class_with_one_label_is_kept_and_predicted(predict):
    printed = predict({**{f"{group}{i}": group.upper() for group in "ab" for i in range(4)}, "c0": "[red]C"})
    rows = pd.read_csv("p.csv")
    assert list(rows) == ["node", "label", "confidence"] and len(rows) == 24
    assert list(rows.label) == [{"a": "A", "b": "B", "c": "[red]C"}[node[0]] for node in rows.node]
    assert "[red]C" in printed.out and "not part of the estimate" in printed.out


def test_with_one_label_a_class_there_are_predictions_and_no_estimate(predict):
    assert json.loads(predict({"a0": "A", "b0": "B", "c0": "C"}, "--json").out)["balanced_accuracy"] is None
    rows = pd.read_csv("p.csv")
    assert list(rows.label) == [node[0].upper() for node in rows.node]


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ("--output=labels.csv", "one of the input files"),
        ("--output=.", "is a folder"),
        ("--output=edges.csv/p.csv", "Cannot write"),
        ("--trials=-1", "trials=-1"),
        ("--method=gnc", "or gcn?"),
    ],
)
def test_bad_options_are_refused_before_any_training(predict, option, words):
    assert words in predict({"a0": "A", "b0": "B"}, option, status=2).err and not Path("p.csv").exists()


def test_names_come_back_as_given_unless_a_spreadsheet_would_run_them(tmp_path):
    plain = ["007", "NA", 'a,"b"', "two\nlines", "a\rb", "-1", "-1.5", "+", "@alice", "é→<b>"]
    formulas = ["=1+1", " =A1", "+1+1", "-2+3", "@SUM(A1)", "\t1", "-cmd|' /C calc'!A0"]
    table = pd.DataFrame({"node": plain + formulas, "label": plain + formulas, "confidence": 0.5})
    assert write_predictions(table, tmp_path / "p.csv") == 2 * len(formulas)
    with (tmp_path / "p.csv").open(encoding="utf-8", newline="") as file:
        assert [row["node"] for row in csv.DictReader(file)] == plain + [f"'{each}" for each in formulas]
    write_predictions(table, tmp_path / "p.parquet")
    pd.testing.assert_frame_equal(pd.read_parquet(tmp_path / "p.parquet"), table)
