import warnings

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from benchmark.workers.training import train
from graphimb import Graph, Split
from graphimb.methods.method import Method
from graphimb.metrics import clustering_scores, scores


@given(st.integers(0, 999), st.integers(2, 6), st.integers(2, 40), st.booleans(), st.booleans())
def test_scores_equal_scikit_learns_also_when_a_class_is_absent(
    seed, classes, nodes, absent, never_predicted
):
    rng = np.random.default_rng(seed)
    labels = rng.integers(max(2, classes - absent), size=nodes)
    labels[:2] = 0, 1
    logits = torch.from_numpy(rng.normal(size=(nodes, classes)).round(1))
    logits[:, 0] -= 99 * never_predicted
    predicted, probabilities = logits.argmax(1), logits.softmax(1)
    with warnings.catch_warnings(action="ignore"):
        expected = {
            "accuracy": metrics.accuracy_score(labels, predicted),
            "balanced_accuracy": metrics.balanced_accuracy_score(labels, predicted),
            "macro_f1": metrics.f1_score(labels, predicted, average="macro"),
            "weighted_f1": metrics.f1_score(labels, predicted, average="weighted"),
            "auroc": np.mean([metrics.roc_auc_score(labels == c, probabilities[:, c]) for c in set(labels)]),
        }
        rare = int(np.sum(labels == 1) <= np.sum(labels == 0))
        precisions = [metrics.average_precision_score(labels == c, probabilities[:, c]) for c in set(labels)]
        expected["average_precision"] = np.mean(precisions) if classes > 2 else precisions[rare]
    assert scores(logits, torch.from_numpy(labels)) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("rare", [0, 1])
def test_average_precision_is_of_the_data_sets_rare_class_on_a_balanced_validation_set(rare):
    rng = np.random.default_rng(0)
    labels = np.where(np.arange(300) < 60, rare, 1 - rare)
    graph = Graph.build(rng.normal(size=(300, 2)) + labels[:, None], [[0], [1]], labels)
    split = Split.of(np.r_[:20, 60:80], np.r_[20:40, 80:100], np.r_[40:60, 100:120])
    trained = train(graph, split, Method.parse("ridge"), {}, 0, "average_precision")
    probabilities = trained.logits(split.val).double().softmax(1)
    expected = [metrics.average_precision_score(labels[split.val] == c, probabilities[:, c]) for c in (0, 1)]
    assert trained.validation == pytest.approx(expected[rare]) != expected[1 - rare]


def test_nan_logits_get_no_score():
    with pytest.raises(FloatingPointError):
        scores(torch.tensor([[0.0, torch.nan], [1.0, 0.0]]), torch.tensor([0, 1]))


def test_clusters_are_matched_to_classes():
    clusters, labels = torch.arange(30) // 10, (torch.arange(30) // 10 + 1) % 3
    labels[:2] = 0
    found = clustering_scores(torch.eye(3)[clusters], torch.arange(30), labels, 3, seed=0)
    assert found == pytest.approx(
        {
            "nmi": metrics.normalized_mutual_info_score(labels, clusters),
            "ari": metrics.adjusted_rand_score(labels, clusters),
            "cluster_accuracy": 28 / 30,
            "cluster_f1": metrics.f1_score(labels, (clusters + 1) % 3, average="macro"),
        },
        abs=1e-5,
    )
