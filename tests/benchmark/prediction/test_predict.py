"""`predict`: its folds, its statistics, and its file."""

import csv
import json
import os
from dataclasses import replace
from pathlib import Path
from threading import Thread

import numpy as np
import pandas as pd
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import log_softmax, softmax
from sklearn.metrics import average_precision_score, balanced_accuracy_score, recall_score, roc_auc_score

from benchmark import Predictor
from benchmark.cli import main
from benchmark.prediction.calibration import Calibration
from benchmark.prediction.estimate import Estimate, HeldOut, Ranking
from benchmark.prediction.folds import halves
from benchmark.prediction.output import write_predictions
from benchmark.prediction.progress import Stages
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
        estimate = Estimate.of(HeldOut(labels, predicted, None, counts, None, None), "abc")
        covered += estimate.interval[0] <= recalls.mean() <= estimate.interval[1]
    assert estimate.balanced_accuracy == pytest.approx(balanced_accuracy_score(labels, predicted))
    np.testing.assert_allclose(estimate.recall.recall, recall_score(labels, predicted, average=None))
    assert 88 <= covered <= 99


def test_few_unlabelled_nodes_widen_the_interval():
    labels, counts = np.arange(400) % 2, np.array([200, 200])
    predicted = np.where(np.arange(400) < 100, 1 - labels, labels)
    many, few = (
        np.ptp(Estimate.of(HeldOut(labels, predicted, None, counts, np.full(2, each), None), "ab").interval)
        for each in (10**6, 10)
    )
    assert few > 3 * many


def test_the_ranking_is_scikit_learns_under_the_true_base_rate():
    rng, labels, weights = np.random.default_rng(0), np.arange(400) % 2, np.array([9.0, 1.0])
    logs = log_softmax(np.eye(2)[labels] + rng.normal(size=(400, 2)), axis=1)
    ranking = Ranking.of(HeldOut(labels, None, logs, None, None, weights), 1, "b")
    repeated = np.repeat(np.arange(400), np.where(labels, 1, 9))
    hits, scores = labels[repeated], logs[repeated, 1]
    assert ranking.base_rate == pytest.approx(0.1) and ranking.auroc == pytest.approx(
        roc_auc_score(hits, scores)
    )
    assert ranking.average_precision == pytest.approx(average_precision_score(hits, scores))
    for share, probability, precision, recall in ranking.cut_offs.to_numpy():
        top = np.exp(scores) >= probability
        assert (share, precision, recall) == pytest.approx(
            (top.mean(), hits[top].mean(), top[hits == 1].mean())
        )


def test_calibration_copes_with_hundreds_of_classes():
    rng, labels = np.random.default_rng(0), np.arange(1500) % 300
    logits = 3 * np.eye(300)[labels] + rng.normal(size=(1500, 300))
    assert Calibration.fit(logits, labels, np.bincount(labels)).scale == pytest.approx(3, rel=0.15)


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
    low, high = (
        Predictor(trials=1, jobs=0).fit(noise.with_labels_of(torch.arange(0, 600, 2))).estimate.interval
    )
    assert low < 0.25 < high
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
        ("--output=p.xlsx", "Use .csv, .tsv or .parquet"),
        ("--output=p.json.gz", "Use .csv, .tsv or .parquet"),
        ("--report=p.csv", "name the same file"),
        ("--save-model=edges.csv", "one of the input files"),
        ("--positive=Z", "The classes are 'A', 'B'"),
        ("--base-rate=2", "between 0 and 1"),
        ("--time-budget=0", "not a positive number"),
        ("--model=labels.csv", "not a model"),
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


TWO_EACH = {"a0": "A", "a1": "A", "b0": "B", "b1": "B"}


@pytest.mark.skipif(os.name == "nt", reason="needs pipes, links and modes")
def test_output_goes_into_pipes_follows_links_and_keeps_the_mode(tmp_path):
    table, received = pd.DataFrame({"node": ["a"], "label": ["A"], "confidence": 1e-7}), []
    real, link, pipe = (tmp_path / name for name in ("real.csv", "link.csv", "pipe"))
    real.touch(0o600), link.symlink_to(real), os.mkfifo(pipe)
    (reader := Thread(target=lambda: received.append(pipe.read_text()), daemon=True)).start()
    write_predictions(table, pipe), write_predictions(table, link), reader.join(10)
    assert received == [real.read_text()] == ["node,label,confidence\na,A,1e-07\n"]
    assert pipe.is_fifo() and link.is_symlink() and real.stat().st_mode & 0o777 == 0o600


def test_a_plugin_is_an_input(predict):
    Path("mine.txt").symlink_to("mine.py"), Path("mine.py").write_text("# nothing\n")
    assert "input files" in predict(TWO_EACH, "--plugin=mine.py", "--output=mine.txt", status=2).err


def test_with_one_label_of_the_rare_class_there_is_no_estimate(predict):
    printed = predict({"a0": "A", "a1": "A", "a2": "A", "b0": "B"}, "--method=gcn", "--trials=0").out
    assert "There is no estimate" in printed and "100.0" not in printed


def test_a_time_limit_is_named_in_one_line(predict):
    assert "time limit ended the search" in predict(TWO_EACH, "--time-limit=0.001").out
    labels = {f"{group}{i}": group for group in "ab" for i in range(6)}
    error = predict(
        labels,
        "--method=gcn",
        "--set=epochs=99999",
        "--set=patience=0",
        "--time-limit=0.05",
        "--jobs=1",
        status=1,
    ).err
    assert (
        error.splitlines()[-1].endswith("--time-limit 0.05. Raise that limit.") and "Traceback" not in error
    )


@pytest.mark.parametrize("method", ["auto", "ridge"])
def test_the_same_command_resumes_after_an_interruption(predict, monkeypatch, method):
    def run(stop_at, status):
        def stage(_, text):
            fits.extend([text] * text.startswith("Fi"))
            if len(fits) == stop_at:
                raise KeyboardInterrupt

        fits = []
        monkeypatch.setattr(Stages, "__call__", stage)
        monkeypatch.setenv("GRAPHIMB_CACHE", "cache")
        labels = {f"{group}{i}": group for group in "ab" for i in range(6)}
        pd.DataFrame(labels.items(), columns=["id", "label"]).to_csv("labels.csv", index=False)
        line = "predict --edges edges.csv --labels labels.csv --output p.csv --trials 2 --jobs 0"
        assert main([*line.split(), "--method", method]) == status
        return len(fits)

    whole, expected = run(-1, 0), Path("p.csv").read_text()
    run(7, 130)
    assert (
        run(-1, 0) <= whole - 5
        and Path("p.csv").read_text() == expected
        and not list(Path("cache").rglob("*.npz"))
    )
