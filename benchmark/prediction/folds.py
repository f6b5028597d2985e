"""How the given labels are shared between choosing a method and measuring it."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from graphimb.data.graph import Graph
from graphimb.data.splits.rule import Ints

FOLDS_A_HALF = 3
VALIDATION_SHARE = 0.4


class Half(NamedTuple):
    """A search sees `train` and `val` alone. What it chooses is then measured on each of `folds`."""

    train: Ints
    val: Ints
    folds: list[Ints]


def halves(graph: Graph, rng: Generator) -> list[Half]:
    """Each half's folds are the other's labels. A class's only label is always trained on."""
    nodes, labels = graph.labelled.numpy(), graph.y.numpy()
    alone = graph.class_counts.numpy()[labels[nodes]] == 1
    dealt = rng.permutation(nodes[~alone])
    dealt = dealt[np.argsort(labels[dealt], kind="stable")]  # so that every k-th is a stratified sample
    return [
        Half(
            *with_validation(np.concatenate([dealt[side::2], nodes[alone]]), graph, rng),
            [fold for at in range(FOLDS_A_HALF) if len(fold := dealt[1 - side :: 2][at::FOLDS_A_HALF])],
        )
        for side in (0, 1)
    ]


def with_validation(nodes: Ints, graph: Graph, rng: Generator) -> tuple[Ints, Ints]:
    """Each class keeps a training label. Validation on fewer than two classes would mislead: it is empty."""
    labels = graph.y.numpy()[nodes]
    held = [
        rng.permutation(nodes[labels == label])[: round(VALIDATION_SHARE * count)]
        for label, count in zip(*np.unique(labels, return_counts=True), strict=True)
        if count > 1
    ]
    val = np.sort(np.concatenate(held)) if len(held) > 1 else nodes[:0]
    return np.setdiff1d(nodes, val), val
