"""Scores, from torchmetrics. They equal scikit-learn's, also where a class is absent."""

from collections.abc import Callable
from functools import partial

import torch
from torch import Tensor
from torchmetrics.functional.classification import binary_auroc, multiclass_f1_score, multiclass_recall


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


METRICS: dict[str, Callable[[Tensor, Tensor], Tensor]] = {
    "accuracy": partial(_recall, average="micro"),
    "balanced_accuracy": balanced_accuracy,
    "macro_f1": partial(_f1, average="macro"),
    "weighted_f1": partial(_f1, average="weighted"),
    "auroc": auroc,
}


def scores(logits: Tensor, labels: Tensor) -> dict[str, float]:
    """Every metric of (n, classes) logits. Accuracy is also micro F1."""
    if not logits.isfinite().all():
        raise FloatingPointError("Some logits are NaN or infinite.")
    return {name: float(metric(logits, labels)) for name, metric in METRICS.items()}
