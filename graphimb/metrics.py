"""Scores, from torchmetrics. They equal scikit-learn's, also where a class is absent."""

from collections.abc import Callable
from functools import partial

import torch
from scipy.optimize import linear_sum_assignment
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_rand_score, normalized_mutual_info_score
from torch import Tensor
from torchmetrics.functional.classification import (
    binary_auroc,
    binary_average_precision,
    multiclass_confusion_matrix,
    multiclass_f1_score,
    multiclass_recall,
)


def _recall(logits: Tensor, labels: Tensor, average: str | None) -> Tensor:
    return multiclass_recall(logits.argmax(1), labels, logits.shape[1], average, validate_args=False)  # type: ignore[arg-type]


def _f1(logits: Tensor, labels: Tensor, average: str) -> Tensor:
    return multiclass_f1_score(logits.argmax(1), labels, logits.shape[1], average, validate_args=False)  # type: ignore[arg-type]


def balanced_accuracy(logits: Tensor, labels: Tensor) -> Tensor:
    """Mean recall over the classes that occur among the labels."""
    return _recall(logits, labels, None)[torch.bincount(labels, minlength=logits.shape[1]) > 0].mean()


def auroc(logits: Tensor, labels: Tensor) -> Tensor:
    """Mean one-against-the-rest area over the classes that occur; chance where only one does."""
    present = labels.unique()
    if len(present) < 2:
        return torch.tensor(0.5)
    probabilities = logits.double().softmax(1)
    areas = [binary_auroc(probabilities[:, c], (labels == c).long(), validate_args=False) for c in present]
    return torch.stack(areas).mean()


def average_precision(logits: Tensor, labels: Tensor) -> Tensor:
    """Average precision of each class against the rest, in the mean over the classes that occur.

    With two classes it is that of class 1 alone, which is the rare class in the built-in data sets.
    """
    classes = [1] if logits.shape[1] == 2 else labels.unique().tolist()
    probabilities = logits.double().softmax(1)
    precisions = [
        binary_average_precision(probabilities[:, c], (labels == c).long(), validate_args=False)
        for c in classes
    ]
    return torch.stack(precisions).nan_to_num().mean()


METRICS: dict[str, Callable[[Tensor, Tensor], Tensor]] = {
    "accuracy": partial(_recall, average="micro"),
    "balanced_accuracy": balanced_accuracy,
    "macro_f1": partial(_f1, average="macro"),
    "weighted_f1": partial(_f1, average="weighted"),
    "auroc": auroc,
    "average_precision": average_precision,
}


def scores(logits: Tensor, labels: Tensor) -> dict[str, float]:
    """Every metric of (n, classes) logits. Accuracy is also micro F1."""
    if not logits.isfinite().all():
        raise FloatingPointError("Some logits are NaN or infinite.")
    return {name: float(metric(logits, labels)) for name, metric in METRICS.items()}


def clustering_scores(
    embedding: Tensor, nodes: Tensor, labels: Tensor, num_classes: int, seed: int
) -> dict[str, float]:
    """How well k-means on all of the (n, d) embedding finds the classes of `nodes`."""
    means = KMeans(num_classes, n_init=10, random_state=seed)
    clusters = torch.from_numpy(means.fit_predict(embedding.numpy(force=True))).long()[nodes]
    together = multiclass_confusion_matrix(labels, clusters, num_classes)
    class_of_cluster = torch.from_numpy(linear_sum_assignment(together, maximize=True)[1])
    matched = torch.eye(num_classes)[class_of_cluster[clusters]]
    return {
        "nmi": float(normalized_mutual_info_score(clusters, labels)),
        "ari": float(adjusted_rand_score(clusters, labels)),
        "cluster_accuracy": float(METRICS["accuracy"](matched, labels)),
        "cluster_f1": float(METRICS["macro_f1"](matched, labels)),
    }
