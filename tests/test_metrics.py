import warnings

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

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
    assert scores(logits, torch.from_numpy(labels)) == pytest.approx(expected, abs=1e-6)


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
