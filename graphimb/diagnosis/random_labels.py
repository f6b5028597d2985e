"""Random label sets like the given one, in a graph whose other labels are unknown.

Shuffled labels will not do: they ignore the graph, so they conflict far more than any real ones. Nor will
propagated labels as they are: they follow it too closely. So a share of the propagated labels is shuffled,
just enough that random sets predict each other as well as the given labels do.
"""

import numpy as np
import scipy.sparse as sp
from numpy.random import Generator
from numpy.typing import NDArray

from graphimb.geometry.pagerank import RESTART, diffuse

FOLDS = 4
CALIBRATION_LABELS = 2000  # sets are drawn until they hold about this many
MOST_CALIBRATIONS = 4
LEAST_NOISE = 0.25  # less is what badly placed labels cause by themselves, and must not excuse them


class RandomLabels:
    """Draws nodes for the given `classes`, which are numbered without gaps.

    Attributes:
        guessed: (n,) each node's given class, or else its propagated one.
        noise: the share of `guessed` that each draw shuffles.
    """

    def __init__(self, adjacency: sp.csr_array, nodes: NDArray, classes: NDArray, rng: Generator) -> None:
        self._adjacency, self._classes, self._rng = adjacency, classes, rng
        self._counts = np.bincount(classes)
        scores = self._spread(nodes, classes)
        unreached = rng.choice(classes, len(scores))
        self.guessed = np.where(scores.any(axis=1), scores.argmax(axis=1), unreached)
        self.guessed[nodes] = classes
        self.noise = 0.0
        repeats = min(MOST_CALIBRATIONS, 1 + CALIBRATION_LABELS // len(nodes))
        given = np.mean([self._agreement(nodes) for _ in range(repeats)])
        smooth = np.mean([self._agreement(self.draw()) for _ in range(repeats)])
        # Noise spoils both the label that predicts and the one that is predicted: hence the root.
        noise = 1 - float(np.sqrt(np.clip(given / smooth, 0, 1))) if smooth > 0 else 1.0
        self.noise = noise if noise >= LEAST_NOISE else 0.0

    def draw(self) -> NDArray:
        """Distinct nodes, of which the i-th is taken to have the class `classes[i]`."""
        world = self.guessed.copy()
        shuffled = self._rng.random(len(world)) < self.noise
        world[shuffled] = self._rng.permutation(world[shuffled])
        nodes = np.empty(len(self._classes), np.int64)
        for label, count in enumerate(self._counts):
            members = np.flatnonzero(world == label)
            nodes[self._classes == label] = self._rng.choice(members, count, replace=False)
        return nodes

    def _spread(self, nodes: NDArray, classes: NDArray) -> NDArray:
        """(n, C) PageRank from each class's nodes, with the same mass for every class."""
        seeds = np.zeros((self._adjacency.shape[0], len(self._counts)), np.float32)
        seeds[nodes, classes] = 1 / np.bincount(classes)[classes]
        return diffuse(self._adjacency, seeds, RESTART).clip(min=0)

    def _agreement(self, nodes: NDArray) -> float:
        """How much more than by chance the other folds' labels give a label its own class."""
        by_class = np.lexsort((self._rng.random(len(nodes)), self._classes))
        fold = np.argsort(by_class) % FOLDS
        excess = np.zeros(len(nodes))
        for held_out in (fold == number for number in range(FOLDS)):
            scores = self._spread(nodes[~held_out], self._classes[~held_out])[nodes[held_out]]
            own, total = scores[np.arange(len(scores)), self._classes[held_out]], scores.sum(axis=1)
            excess[held_out] = (own - total / len(self._counts)) / np.maximum(total, 1e-30)
        return float(np.mean(np.bincount(self._classes, excess) / self._counts))
