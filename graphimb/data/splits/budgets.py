"""Rules that say how many labels there are."""

from typing import Self

import numpy as np
from pydantic import model_validator

from graphimb.data.graph import Graph, Split
from graphimb.data.splits.rule import Budget, Quota, count_labels
from graphimb.errors import NotApplicableError
from graphimb.settings import setting


class PerClass(Budget):
    first_option = "labels"

    labels: int = setting(20, "Number of training labels per class", ge=1, le=10**9)
    val_labels: int = setting(30, "Number of validation labels per class", ge=1, le=10**9)

    def quota(self, graph: Graph) -> Quota:
        return Quota(np.full(graph.num_classes, self.labels), np.full(graph.num_classes, self.val_labels))


class Random(Budget):
    first_option = "share"

    share: float = setting(0.1, "Fraction of the labelled nodes that are used for training", gt=0)
    val_share: float = setting(0.1, "Fraction of the labelled nodes that are used for validation", gt=0)

    @model_validator(mode="after")
    def half_is_left_for_testing(self) -> Self:
        if self.share + self.val_share > 0.5:
            raise ValueError("share and val_share may add up to at most 0.5")
        return self

    def quota(self, graph: Graph) -> Quota:
        each = len(graph.labelled) / graph.num_classes
        labels, val_labels = (max(1, int(share * each)) for share in (self.share, self.val_share))
        return PerClass(labels=labels, val_labels=val_labels).quota(graph)


class ReNodeStep(Budget):
    """ReNode's protocol: the first floor(C / 2) classes get `ratio` times as many labels as the others."""

    first_option = "ratio"

    ratio: float = setting(
        10.0, "Ratio of the label count of a majority class to that of a minority class", ge=1, le=10**6
    )
    share: float = setting(
        0.05, "Maximum fraction of the labelled nodes that are used for training", gt=0, le=0.5
    )
    val_labels: int = setting(30, "Number of validation labels per class", ge=1, le=10**9)

    def quota(self, graph: Graph) -> Quota:
        parts = np.where(np.arange(graph.num_classes) < graph.num_classes // 2, self.ratio, 1)
        fewest = max(1, int(self.share * len(graph.labelled) / parts.sum()))
        return Quota((fewest * parts).astype(np.int64), np.full(graph.num_classes, self.val_labels))


class Public(Budget):
    def split(self, graph: Graph, index: int) -> Split:
        if not graph.public_splits:
            raise NotApplicableError("This data set has no public split. Try per-class:20 or random.")
        return graph.public_splits[index]

    def quota(self, graph: Graph, index: int = 0) -> Quota:
        split = self.split(graph, index)
        return Quota(count_labels(split.train.numpy(), graph), count_labels(split.val.numpy(), graph))
