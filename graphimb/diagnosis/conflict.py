"""The Totoro conflict of labelled and unlabelled nodes, computed so that the two can be compared.

The true class of an unlabelled node is not known. So every node's conflict is that of its likeliest class,
and no node's own label takes part in it. If the labels were drawn at random, the labelled nodes then have the
same distribution of conflicts as the others, whatever the homophily and the sizes of the classes.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import scipy.sparse as sp
from numpy.random import Generator
from numpy.typing import NDArray
from scipy.stats import rankdata

from graphimb.geometry.pagerank import RESTART, diffuse

FOLDS = 5
FEW_CLASSES = 10


class Conflicts(NamedTuple):
    """One value for each node, from the labels outside that node's fold.

    Attributes:
        rank: The rank of the node's conflict among the target nodes, from 0 to 1. NaN for other nodes.
        likeliest: The class with the most influence on the node, or the number of classes if none has any.
        disagreement: For a labelled node, how far another class's influence exceeds that of its own, from -1
            to 1. NaN for other nodes.
    """

    rank: NDArray
    likeliest: NDArray
    disagreement: NDArray


def held_out_conflicts(
    adjacency: sp.csr_array, nodes: NDArray, classes: NDArray, targets: NDArray, rng: Generator
) -> Conflicts:
    """`nodes` are the labelled nodes, and their `classes` are numbered without gaps."""
    size, count = adjacency.shape[0], int(classes.max()) + 1
    fold = rng.integers(FOLDS, size=size)
    fold[nodes] = np.argsort(np.lexsort((rng.random(len(nodes)), classes))) % FOLDS
    result = Conflicts(np.full(size, np.nan), np.full(size, count), np.full(size, np.nan))
    for number, influence in enumerate(_influences(adjacency, nodes, classes, fold[nodes])):
        is_seed = fold[nodes] != number
        total, greatest = influence.sum(axis=1), influence.max(axis=1)

        compared = np.setdiff1d(targets, nodes[is_seed], assume_unique=True)
        ranks = (rankdata((total - greatest)[compared].astype(np.float32)) - 0.5) / max(len(compared), 1)
        own = compared[fold[compared] == number]
        result.rank[own] = ranks[fold[compared] == number]
        result.likeliest[own] = np.where(total[own] > 0, influence[own].argmax(axis=1), count)

        # Equal influence per class favours small classes, and equal influence per label favours large ones.
        held, sizes = nodes[~is_seed], np.bincount(classes[is_seed], minlength=count)
        margins = [_margin(influence[held] * weights, classes[~is_seed]) for weights in (1, sizes)]
        result.disagreement[held] = np.minimum(*margins)
    return result


def _influences(
    adjacency: sp.csr_array, nodes: NDArray, classes: NDArray, folds: NDArray
) -> Iterator[NDArray]:
    """For each fold, the (n, classes) influence of the other folds. With few classes, one pass does all."""
    count = int(classes.max()) + 1
    for numbers in np.arange(FOLDS).reshape(1 if count <= FEW_CLASSES else FOLDS, -1):
        seeds = np.zeros((adjacency.shape[0], len(numbers), count))
        for place, number in enumerate(numbers):
            seen = classes[folds != number]
            seeds[nodes[folds != number], place, seen] = 1 / np.bincount(seen)[seen]
        spread = diffuse(adjacency, seeds.reshape(len(seeds), -1), RESTART, power=2)
        yield from np.hsplit(spread.clip(min=0), len(numbers))


def _margin(influence: NDArray, classes: NDArray) -> NDArray:
    """How far the greatest share of another class exceeds the share of each row's own class."""
    shares = influence / np.maximum(influence.sum(axis=1, keepdims=True), 1e-300)
    is_own = np.equal.outer(classes, range(influence.shape[1]))
    return shares.max(axis=1, where=~is_own, initial=0) - shares[is_own]
