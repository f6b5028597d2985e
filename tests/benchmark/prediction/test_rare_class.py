"""`predict` for someone who hunts a rare class, and the model that they keep for tomorrow."""

import json
import pickle
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from sklearn.metrics import average_precision_score, balanced_accuracy_score

from benchmark import Predictor
from benchmark.cli import main
from graphimb import Graph, read_graph
from graphimb.errors import InputError

QUICK = {"trials": 0, "jobs": 0}
FRAUD = "<b>fraud"


def rare_graph(nodes, positives, seed=0):
    """Features, edges and labels. The positives come first, are shifted, and link to each other."""
    rng = np.random.default_rng(seed)
    truth = (np.arange(nodes) < positives).astype(int)
    edges = np.hstack(
        [rng.integers(nodes, size=(2, 2 * nodes)), rng.integers(positives, size=(2, positives))]
    )
    return rng.normal(size=(nodes, 4)) + truth[:, None] * [2.5, 1, 0, 0], edges, truth


def with_labels(features, edges, truth, positives, negatives):
    given = np.r_[:positives, len(truth) - negatives : len(truth)]
    return Graph.build(features, edges, np.where(np.isin(np.arange(len(truth)), given), truth, -1))


@pytest.mark.parametrize(("positives", "negatives"), [(1, 1), (1, 1000), (2, 400), (8, 392), (30, 30)])
def test_no_skew_collapses_and_labels_follow_the_probabilities(positives, negatives):
    features, edges, truth = rare_graph(1600, 80)
    predicted = Predictor(**QUICK).fit(graph := with_labels(features, edges, truth, positives, negatives))
    hidden, labels = graph.y.numpy() < 0, predicted.predict().label.to_numpy()
    probability = predicted.predict_proba()[1].to_numpy()
    assert balanced_accuracy_score(truth[hidden], labels[hidden]) > 0.6
    assert probability[hidden & (labels == 1)].min() >= probability[hidden & (labels == 0)].max()
    assert np.isnan(predicted.estimate.balanced_accuracy) == (positives == 1)


def test_the_base_rate_corrects_labels_that_were_drawn_by_class():
    features, edges, truth = rare_graph(2000, 80)
    predictor = Predictor(**QUICK).fit(graph := with_labels(features, edges, truth, 40, 40))
    hidden, before = graph.y.numpy() < 0, (predictor.predict().label, predictor.ranking)
    expected_before = predictor.predict_proba()[1][hidden].sum()
    predictor.hunting(base_rate=40 / 1920)
    assert expected_before > 150 and 20 < predictor.predict_proba()[1][hidden].sum() < 70
    assert predictor.predict().label.equals(before[0]) and predictor.ranking.auroc == pytest.approx(
        before[1].auroc
    )
    assert predictor.ranking.base_rate == pytest.approx(40 / 1920)


@pytest.fixture
def files(tmp_path, monkeypatch, capsys):
    """A table of 600 accounts, of which every second one has a label. It returns a runner of `predict`."""
    monkeypatch.chdir(tmp_path)
    features, edges, truth = rare_graph(600, 60)
    names = np.array([f"n{node}" for node in range(600)])
    pd.DataFrame(features, pd.Index(names, name="id"), ["velocity", "age", "c", "d"]).to_csv("features.csv")
    pd.DataFrame(names[edges.T], columns=["source", "target"]).to_csv("edges.csv", index=False)
    labels = pd.DataFrame({"id": names, "label": np.where(truth, FRAUD, "fine")})
    labels[::2].to_csv("labels.csv", index=False), labels.to_csv("truth.csv", index=False)

    def run(*options, status=0):
        line = "predict --edges edges.csv --features features.csv --output p.csv --jobs 0 --json"
        assert main([*line.split(), *options]) == status
        printed = capsys.readouterr()
        return printed.err if status else (json.loads(printed.out), pd.read_csv("p.csv"))

    return run


def test_the_ranking_the_test_labels_and_the_report(files):
    labels = pd.read_csv("labels.csv")
    mistake = pd.read_csv("features.csv")[::2].nsmallest(1, "velocity").id.item()
    labels.loc[labels.id == mistake, "label"] = FRAUD
    labels.to_csv("labels.csv", index=False)
    options = f"--labels labels.csv --trials 0 --positive {FRAUD} --probabilities --test-labels truth.csv"
    values, rows = files(*options.split(), "--report=report.html")
    ranked, hits = rows[:300], rows.node[:300].str[1:].astype(int) < 60
    assert ranked["rank"].tolist() == list(range(1, 301)) and rows["rank"][300:].isna().all()
    assert ranked.probability.is_monotonic_decreasing and ranked.probability.equals(
        ranked[f"probability_{FRAUD}"]
    )
    assert values["test"]["average_precision"] == pytest.approx(
        average_precision_score(hits, -ranked["rank"])
    )
    assert values["average_precision"] == pytest.approx(values["test"]["average_precision"], abs=0.15)

    page = BeautifulSoup(Path("report.html").read_text("utf-8"), "html.parser")
    tables = {title.text: title.find_next("table") for title in page.find_all("h2")}
    assert not page.find("b") and page.img["src"].startswith("data:image/png")
    assert tables["Given labels that are most likely wrong"].td.text == mistake
    assert tables[f"The top-ranked nodes for '{FRAUD}'"].text.count("velocity") >= 15
    chance, own, _, both = (
        float(td.text) for td in tables["What the features and the graph contribute"]("td")[1::2]
    )
    assert chance == 50 and 70 < own < both + 3


def test_positives_alone_rank_the_hidden_ones_and_the_model_repeats_that(files):
    pd.read_csv("labels.csv").query("label != 'fine'").to_csv("labels.csv", index=False)
    values, rows = files("--labels=labels.csv", "--trials=0", "--save-model=model", "--test-labels=truth.csv")
    assert (
        values["balanced_accuracy"] is values["average_precision"] is None and "assumes" in values["notes"][0]
    )
    assert values["test"]["average_precision"] > 0.6 and rows["rank"].count() == 570
    pd.testing.assert_frame_equal(files("--model=model")[1], rows)


def test_labels_with_dates_are_estimated_on_the_latest_ones(files):
    labels = pd.read_csv("labels.csv").sample(frac=1, random_state=0, ignore_index=True)
    labels["date"] = pd.date_range("2025-01-01", periods=300)
    labels.loc[225:, "label"] = np.where(
        labels.label[225:] == FRAUD, "fine", FRAUD
    )  # the pattern has changed
    labels.to_csv("labels.csv", index=False)
    options = "--labels=labels.csv", "--label-column=label", "--trials=0"
    values = files(*options)[0]
    assert values["balanced_accuracy"] < 0.3 and "latest 75 labels" in values["notes"][0]
    assert files(*options, "--ignore-dates")[0]["balanced_accuracy"] > 0.45


@pytest.mark.parametrize("method", ["auto", "rf-graph", "gcn:epochs=40+balanced-softmax"])
def test_a_saved_model_repeats_itself_and_scores_nodes_that_arrive_later(files, method):
    whole = {name: pd.read_csv(f"{name}.csv") for name in ("edges", "features")}
    late = {f"n{node}" for node in range(1, 600, 4)}
    for name, table in whole.items():
        table[~table.isin(late).any(axis=1)].to_csv(f"{name}.csv", index=False)
    values, rows = files("--labels=labels.csv", f"--method={method}", "--trials=0", "--save-model=model")
    again, repeated = files("--model=model")
    pd.testing.assert_frame_equal(repeated, rows, check_exact=True)
    assert again["interval"] == values["interval"]

    for name, table in whole.items():
        table.sample(frac=1, random_state=0).to_csv(f"{name}.csv", index=False)
    rows = files("--model=model")[1].query("node in @late")
    assert (
        len(rows) == 150
        and balanced_accuracy_score(rows.node.str[1:].astype(int) < 60, rows.label == FRAUD) > 0.8
    )
    whole["features"].drop(columns="age").to_csv("features.csv", index=False)
    assert "age" in files("--model=model", status=2)


class Planted:
    def __reduce__(self):
        return Path.touch, (Path("ran"),)


def test_loading_runs_no_code_and_refuses_other_files_and_other_encodings(files):
    today = read_graph(edges="edges.csv", features="features.csv", labels="labels.csv")
    Predictor("ridge", **QUICK).fit(today).save("model")
    arrays, whole = dict(np.load("model")), Path("model").read_bytes()
    other_class = arrays["content"].tobytes().replace(b'"Linear"', b'"Popen"')
    changes = {
        "format 2": {"format": np.array(2)},
        "Popen": {"content": np.frombuffer(other_class, np.uint8)},
        "damaged": {"0": np.array([Planted()], object)},
    }
    for words, change in changes.items():
        np.savez("changed.npz", **arrays | change)
        with pytest.raises(InputError, match=words):
            Predictor.load("changed.npz")
    for content in (pickle.dumps(Planted()), whole[: len(whole) // 2], b""):
        Path("changed").write_bytes(content)
        with pytest.raises(InputError, match="not a model"):
            Predictor.load("changed")
    assert not Path("ran").exists()
    pd.read_csv("features.csv")[:-9].to_csv("features.csv", index=False)
    with pytest.raises(InputError, match="encoded differently"):
        Predictor.load("model").predict(
            read_graph(edges="edges.csv", features="features.csv", labels="labels.csv")
        )


def test_only_nodes_of_the_labelled_type_are_predicted():
    rng = np.random.default_rng(0)
    customers = rng.integers(100, size=600)
    orders = pd.DataFrame(
        {"customer_id": customers, "vendor_id": customers % 2 + 2 * rng.integers(5, size=600)}
    )
    churn = pd.DataFrame({"customer_id": range(20), "churn": ["no", "yes"] * 10})
    rows = Predictor(**QUICK).fit(read_graph(edges=orders, labels=churn)).predict()
    assert len(rows) == 100 and rows.label.tolist() == [("no", "yes")[node % 2] for node in rows.node]
