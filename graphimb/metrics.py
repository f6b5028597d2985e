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


def rare_class(labels: Tensor) -> int:
    """Of the classes 0 and 1, the one with fewer of these labels; class 1 if they have equally many."""
    return int((labels == 1).sum() <= (labels == 0).sum())


def average_precision(logits: Tensor, labels: Tensor, rare: int | None = None) -> Tensor:
    """With two classes, the average precision of the rare one. With more, the mean over those that occur.

    A validation set is often balanced, so a caller that knows the data set's `rare` class should give it.
    """
    classes = (
        labels.unique().tolist() if logits.shape[1] > 2 else [rare_class(labels) if rare is None else rare]
    )
    probabilities = logits.double().softmax(1)
    precisions = [
        binary_average_precision(probabilities[:, c], (labels == c).long(), validate_args=False)
        if (labels == c).any()
        else torch.tensor(0.0)
        for c in classes
    ]
    return torch.stack(precisions).mean()


METRICS: dict[str, Callable[[Tensor, Tensor], Tensor]] = {
    "accuracy": partial(_recall, average="micro"),
    "balanced_accuracy": balanced_accuracy,
    "macro_f1": partial(_f1, average="macro"),
    "weighted_f1": partial(_f1, average="weighted"),
    "auroc": auroc,
    "average_precision": average_precision,
}


def score(name: str, logits: Tensor, labels: Tensor, rare: int | None = None) -> float:
    """One metric of (n, classes) logits. Of two classes, the average precision is that of `rare`."""
    metric = partial(average_precision, rare=rare) if name == "average_precision" else METRICS[name]
    return float(metric(logits, labels))


def scores(logits: Tensor, labels: Tensor, rare: int | None = None) -> dict[str, float]:
    """Every metric of (n, classes) logits. Accuracy is also micro F1."""
    if not logits.isfinite().all():
        raise FloatingPointError("Some logits are NaN or infinite.")
    return {name: score(name, logits, labels, rare) for name in METRICS}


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
