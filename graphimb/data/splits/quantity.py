"""Rules that give some classes fewer labels than others."""

from typing import Literal

import numpy as np
from numpy.random import Generator

from graphimb.data.graph import Graph
from graphimb.data.splits.budgets import PerClass, Public, Random
from graphimb.data.splits.rule import Budget, Ints, Skew
from graphimb.errors import NotApplicableError
from graphimb.settings import setting


class Step(Skew):
    """The protocol of GraphENS, TAM and BAT: floor(C / 2) classes get `ratio` times fewer labels."""

    first_option = "ratio"

    ratio: float = setting(
        10.0, "Ratio of the label count of a majority class to that of a minority class", ge=1
    )
    minority: Literal["last", "first", "random"] = setting(
        "last", "Whether the minority classes are the last ones, are the first ones, or are drawn at random"
    )
    minority_classes: int | None = setting(
        None, "Number of minority classes; by default half of the classes, rounded down", ge=1
    )

    def default_budget(self, graph: Graph) -> Budget:
        like_planetoid = len(graph.public_splits) == 1 and (Public().quota(graph).train == 20).all()
        return Public() if like_planetoid else PerClass()

    def skew(self, counts: Ints, graph: Graph, rng: Generator) -> Ints:
        order = rng.permutation(len(counts)) if self.minority == "random" else np.arange(len(counts))
        if (small := self.minority_classes or len(counts) // 2) >= len(counts):
            raise NotApplicableError(
                f"minority_classes={small} leaves no majority class among the {len(counts)} classes."
            )
        majority, minority = np.split(order[::-1] if self.minority == "first" else order, [-small])
        cut = counts.copy()
        cut[minority] = counts[minority].clip(max=max(1, int(counts[majority].max() / self.ratio)))
        return cut


class LongTail(Skew):
    """IGL-Bench's protocol: the i-th largest class gets labels in proportion to ratio^(-i / (C - 1))."""

    first_option = "ratio"

    ratio: float = setting(
        100.0, "Ratio of the label count of the largest class to that of the smallest class", ge=1, le=10**6
    )
    keep: Literal["budget", "ratio"] = setting(
        "budget", "Whether rounding the counts keeps the total number of labels, or keeps the ratio"
    )

    def default_budget(self, graph: Graph) -> Budget:
        return Random()

    def skew(self, counts: Ints, graph: Graph, rng: Generator) -> Ints:
        shares = np.empty(len(counts))
        shares[np.argsort(-graph.class_counts.numpy(), kind="stable")] = np.geomspace(
            self.ratio, 1, len(counts)
        )
        fewest = counts.sum() / shares.sum()
        if self.keep == "ratio":
            fewest = max(1, round(fewest))
        return np.rint(fewest * shares).clip(min=1).astype(np.int64)


class Natural(Skew):
    """Give each class one label, and draw the rest of the budget uniformly from all other nodes."""

    def skew(self, counts: Ints, graph: Graph, rng: Generator) -> Ints:
        others = (graph.class_counts.numpy() - 1).clip(min=0)
        return 1 + rng.multivariate_hypergeometric(
            others, np.clip(counts.sum() - len(counts), 0, others.sum())
        )
