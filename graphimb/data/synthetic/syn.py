"""The generator behind syn-cora: Zhu et al., "Beyond Homophily in Graph Neural Networks", 2020."""

from typing import Self

import numpy as np
from numpy.typing import NDArray
from pydantic import model_validator

from graphimb.data.dataset import load_graph, parse_dataset
from graphimb.data.graph import FeatureMatrix, Graph
from graphimb.data.synthetic.ba import MAX_LINKS
from graphimb.data.synthetic.generator import Generator
from graphimb.errors import InputError
from graphimb.jit import kernel
from graphimb.settings import setting


class Syn(Generator):
    """Preferential attachment with a preference between classes.

    A new node of class c picks `links` distinct earlier nodes, u with weight max(degree_u, 1) B[c, y_u].
    B[c, c] = h, and the other classes share 1 - h in proportion to decay^-(their distance on a ring).
    """

    h: float = setting(0.5, "Preference for one's own class, and so about the edge homophily", ge=0, le=1)
    nodes: int = setting(1490, "Number of nodes", ge=2, le=50_000_000)
    links: int = setting(2, "Links that a new node makes", ge=1, le=100)
    classes: int = setting(5, "Number of classes, of equal size", ge=2, le=100)
    decay: float = setting(1.0, "How much rarer links get with each step round the ring", ge=1, le=1000)
    source: str = setting("", "A data set to take real features from, in place of Gaussian ones")

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if not self.links * self.classes <= self.nodes <= MAX_LINKS / self.links:
            raise ValueError(
                f"nodes must be at least links * classes, and nodes * links at most {MAX_LINKS:,}"
            )
        if self.source:
            parse_dataset(self.source)
        else:
            self.check_features(self.nodes, self.classes)
        return self

    def load(self) -> Graph:
        for_edges, for_features = np.random.default_rng(self.seed).spawn(2)
        founders = self.links * self.classes
        labels = np.resize(np.arange(self.classes, dtype=np.uint8), self.nodes)
        for_edges.shuffle(labels[:founders])
        for_edges.shuffle(labels[founders:])
        features = (self._real_features if self.source else self.draw_features)(labels, for_features)
        preference = self.preference()
        acceptance = preference / preference.max(axis=1, keepdims=True)
        return Graph.build(features, _grow(labels, acceptance, self.links, 0 < self.h < 1, for_edges), labels)

    def preference(self) -> NDArray[np.float64]:
        """B, of shape (classes, classes). Its rows sum to 1."""
        steps = np.arange(1, self.classes)
        others = self.decay ** -np.minimum(steps, self.classes - steps)
        first_row = np.concatenate([[self.h], (1 - self.h) * others / others.sum()])
        return np.stack([np.roll(first_row, c) for c in range(self.classes)])

    def _real_features(self, labels: NDArray[np.uint8], rng: np.random.Generator) -> FeatureMatrix:
        """Class c takes distinct rows of the source's c-th largest class."""
        source = load_graph(self.source)
        sizes = source.class_counts.numpy()
        largest, needed = np.argsort(-sizes, kind="stable")[: self.classes], np.bincount(labels)
        if len(largest) < self.classes or (sizes[largest] < needed).any():
            raise InputError(
                f"{self.classes} classes of up to {needed[0]:,} nodes need as many rows of features, but "
                f"the largest classes of {self.source} have {sizes[largest].tolist()}."
            )
        rows = np.empty(self.nodes, np.int64)
        for c, real in enumerate(largest):
            rows[labels == c] = rng.choice(np.flatnonzero(source.y.numpy() == real), needed[c], replace=False)
        return source.features[rows]


@kernel()
def _grow(
    labels: NDArray[np.uint8], acceptance: NDArray, links: int, chain: bool, rng: np.random.Generator
) -> NDArray[np.int32]:
    """The (2, m) edges. The first nodes, `links` of each class, form a `chain` or make one link each.

    `urn` holds each node max(degree, 1) times. A draw from it is kept with the `acceptance` of the two
    classes, which takes about as many tries as there are classes, at most.
    """
    nodes, founders = len(labels), links * len(acceptance)
    edges, urn = np.empty((2, nodes * links), np.int32), np.empty(2 * nodes * links, np.int32)
    last_picked_by, unlinked = np.zeros(nodes, np.int32), np.zeros(founders, np.bool_)
    count = size = 0
    for node in range(nodes):
        accepts, earlier, wanted = acceptance[labels[node]], size, links
        if node < founders:
            wanted = int(accepts[labels[:node]].any())  # at h = 0 or 1 there may be none to pick
            unlinked[node] = wanted == 0
        for _ in range(wanted):
            other = node - 1
            while node >= founders or not chain:
                other = urn[int(rng.random() * earlier)]
                if last_picked_by[other] != node and rng.random() < accepts[labels[other]]:
                    break
            edges[0, count], edges[1, count], last_picked_by[other] = node, other, node
            count += 1
            if other < founders and unlinked[other]:  # it is in the urn once already
                unlinked[other] = False
            else:
                urn[size] = other
                size += 1
        urn[size : size + max(wanted, 1)] = node
        size += max(wanted, 1)
    return edges[:, :count]
