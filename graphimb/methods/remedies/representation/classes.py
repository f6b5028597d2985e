"""Summaries of the embeddings of each class."""

import torch
from torch import Tensor


def class_means(rows: Tensor, labels: Tensor, num_classes: int) -> Tensor:
    """The (classes, d) means of (k, d) rows. The mean of a class without rows is 0."""
    sums = rows.new_zeros(num_classes, rows.shape[1]).index_add(0, labels, rows)
    return sums / torch.bincount(labels, minlength=num_classes).clamp(min=1)[:, None]


def mean_inner_product(rows: Tensor) -> Tensor:
    """The mean of <a, b> over all pairs of different rows. It is 0 if there is no pair."""
    return (rows.sum(0).square().sum() - rows.square().sum()) / max(1, len(rows) * (len(rows) - 1))
