"""The generator that made syn-cora: Zhu et al., "Beyond Homophily in Graph Neural Networks", 2020."""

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
    """Preferential attachment in which the probability of a link also depends on the two classes.

    A new node of class c chooses `links` distinct earlier nodes. A node u has the weight max(degree_u, 1)
    B[c, y_u]. B[c, c] is h. The other classes share 1 - h in proportion to decay^-d, where d is their
    distance from c when the classes are arranged on a ring.
    """

    h: float = setting(
        0.5, "Preference of a node for its own class, which is approximately the edge homophily", ge=0, le=1
    )
    nodes: int = setting(1490, "Number of nodes", ge=2, le=50_000_000)
    links: int = setting(2, "Number of links that a new node makes", ge=1, le=100)
    classes: int = setting(5, "Number of classes, which have equal sizes", ge=2, le=100)
    decay: float = setting(
        1.0, "Factor by which links become rarer with each step along the ring of classes", ge=1, le=1000
    )
    source: str = setting("", "A data set whose real features are used instead of Gaussian features")

    @model_validator(mode="after")
    def _check_sizes(self) -> Self:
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
        num_initial = self.links * self.classes
        labels = np.resize(np.arange(self.classes, dtype=np.uint8), self.nodes)
        for_edges.shuffle(labels[:num_initial])
        for_edges.shuffle(labels[num_initial:])
        features = (self._real_features if self.source else self.draw_features)(labels, for_features)
        preference = self.preference()
        acceptance = preference / preference.max(axis=1, keepdims=True)
        return Graph.build(features, _grow(labels, acceptance, self.links, 0 < self.h < 1, for_edges), labels)

    def preference(self) -> NDArray[np.float64]:
        """Return the matrix B, of shape (classes, classes). Its rows sum to 1."""
        steps = np.arange(1, self.classes)
        others = self.decay ** -np.minimum(steps, self.classes - steps)
        first_row = np.concatenate([[self.h], (1 - self.h) * others / others.sum()])
        return np.stack([np.roll(first_row, c) for c in range(self.classes)])

    def _real_features(self, labels: NDArray[np.uint8], rng: np.random.Generator) -> FeatureMatrix:
        """Give the nodes of class c distinct feature rows from the c-th largest class of the source."""
        source = load_graph(self.source)
        sizes = source.class_counts.numpy()
        largest, needed = np.argsort(-sizes, kind="stable")[: self.classes], np.bincount(labels)
        if len(largest) < self.classes or (sizes[largest] < needed).any():
            raise InputError(
                f"{self.classes} classes of up to {needed[0]:,} nodes need one row of features per node, "
                f"but the largest classes of {self.source} have {sizes[largest].tolist()} nodes."
            )
        rows = np.empty(self.nodes, np.int64)
        for c, real in enumerate(largest):
            rows[labels == c] = rng.choice(np.flatnonzero(source.y.numpy() == real), needed[c], replace=False)
        return source.features[rows]


@kernel()
def _grow(
    labels: NDArray[np.uint8], acceptance: NDArray, links: int, chain: bool, rng: np.random.Generator
) -> NDArray[np.int32]:
    """Generate the (2, m) edges.

    The graph starts with `links` nodes per class. They form a chain if `chain` is true, and otherwise each of
    them makes one link. `urn` contains each node max(degree, 1) times. A node drawn from the urn is accepted
    with the probability that `acceptance` gives for the two classes. The expected number of draws is at most
    about the number of classes.
    """
    nodes, num_initial = len(labels), links * len(acceptance)
    edges, urn = np.empty((2, nodes * links), np.int32), np.empty(2 * nodes * links, np.int32)
    last_picked_by, unlinked = np.zeros(nodes, np.int32), np.zeros(num_initial, np.bool_)
    count = size = 0
    for node in range(nodes):
        accepts, earlier, wanted = acceptance[labels[node]], size, links
        if node < num_initial:
            # If h is 0 or 1, there may be no earlier node that this node can link to.
            wanted = int(accepts[labels[:node]].any())
            unlinked[node] = wanted == 0
        for _ in range(wanted):
            other = node - 1
            while node >= num_initial or not chain:
                other = urn[int(rng.random() * earlier)]
                if last_picked_by[other] != node and rng.random() < accepts[labels[other]]:
                    break
            edges[0, count], edges[1, count], last_picked_by[other] = node, other, node
            count += 1
            if other < num_initial and unlinked[other]:  # This node is already in the urn once.
                unlinked[other] = False
            else:
                urn[size] = other
                size += 1
        urn[size : size + max(wanted, 1)] = node
        size += max(wanted, 1)
    return edges[:, :count]
