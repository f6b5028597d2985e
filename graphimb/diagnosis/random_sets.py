"""Compares the given labels with random sets of nodes."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy.optimize import nnls


@dataclass(frozen=True, eq=False)
class Measure:
    """A number for the given labels, and the same number for random sets. Larger means more imbalanced.

    Attributes:
        given: The value for the given labels.
        random: (draws,) The value for each random set.
        confidence: The fraction of the random sets that the given labels must exceed to be unusual.
        threshold: The least value that matters. With many labels, even a slight excess is unusual.

    Example:
        ```python
        import numpy as np
        from graphimb.diagnosis import Measure

        measure = Measure(given=1.5, random=np.linspace(1, 1.2, 100), confidence=0.98, threshold=2)
        assert measure.is_unusual and not measure.is_imbalanced
        ```
    """

    given: float
    random: NDArray = field(repr=False)
    confidence: float
    threshold: float

    @property
    def percentile(self) -> float:
        """The fraction of the random sets that have a lower value. Ties count half."""
        tied = np.isclose(self.random, self.given, rtol=1e-9, atol=1e-15)
        return float(np.where(tied, 0.5, self.random < self.given).mean())

    @property
    def is_unusual(self) -> bool:
        """Whether chance is an unlikely explanation of the value."""
        return self.percentile >= self.confidence

    @property
    def is_imbalanced(self) -> bool:
        """Whether the value is both unusual and large enough to matter."""
        return self.is_unusual and self.given >= self.threshold


def class_weightings(
    classes: NDArray, nodes: NDArray, pool: NDArray, groupings: list[NDArray], shrinkage: float
) -> list[NDArray]:
    """Weights for the labelled `nodes`, one set for each way in which they may have been drawn fairly.

    If the labels were drawn from the whole `pool`, equal weights make them represent it. If a chosen number
    was drawn from each class, each class must be weighted by its true size. The sizes are estimated so that
    the weighted labels fill some groups of nodes as the pool does (Lipton et al., ICML 2018).

    Args:
        groupings: Each gives every node a group, such as its likeliest class. The sizes are estimated from
            the first grouping, and again from all of them.
        shrinkage: How strongly the estimated sizes are drawn towards those among the labels.
    """
    counts = np.bincount(classes)
    tables, shares = [shrinkage * np.eye(len(counts))], [shrinkage * counts / len(classes)]
    for groups in groupings:
        shares.append(np.bincount(groups[pool]) / len(pool))
        tables.append(np.zeros((len(shares[-1]), len(counts))))
        np.add.at(tables[-1], (groups[nodes], classes), 1 / counts[classes])
    estimates = [nnls(np.vstack(tables[:end]), np.concatenate(shares[:end]))[0] for end in (2, None)]
    return [(sizes / sizes.sum() / counts)[classes] for sizes in (counts, *estimates)]


def draws_within_classes(
    true_classes: NDArray, nodes: NDArray, draws: int, rng: Generator
) -> Iterator[NDArray]:
    """Random sets in which the i-th node has the true class of `nodes[i]`."""
    classes = true_classes[nodes]
    members = {label: np.flatnonzero(true_classes == label) for label in np.unique(classes)}
    for _ in range(draws):
        drawn = np.empty_like(nodes)
        for label, candidates in members.items():
            drawn[classes == label] = rng.choice(candidates, (classes == label).sum(), replace=False)
        yield drawn


def random_class_ratios(labels: int, classes: int, draws: int, rng: Generator) -> NDArray:
    """The class ratios if every class has one label, and the other labels get their classes at random."""
    counts = 1 + rng.multinomial(labels - classes, np.full(classes, 1 / classes), draws)
    return counts.max(axis=1) / counts.min(axis=1)
