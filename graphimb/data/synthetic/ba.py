"""Preferential attachment (Barabasi and Albert 1999) and its extended form (2000), with homophily."""

from typing import Self

import numpy as np
from numpy.typing import NDArray
from pydantic import model_validator

from graphimb.data.graph import Graph
from graphimb.data.synthetic.generator import Generator
from graphimb.jit import kernel
from graphimb.settings import setting

MAX_LINKS = 250_000_000
REDRAWS = 8


class BarabasiAlbert(Generator):
    """A scale-free graph that grows from one node per class.

    With probability `add`, a step adds `links` links from random nodes. With probability `rewire`, it gives
    new targets to `links` random links. Otherwise it adds a new node with `links` links.

    A link first chooses the class of its target, which is the class of its source with probability
    `homophily`. It then chooses a node of that class in proportion to the degree k (k + 1 in the extended
    model). A new target has the same class as the old target, so rewiring keeps the homophily.
    """

    nodes: int = setting(1024, "Number of nodes", ge=8, le=50_000_000)
    links: int = setting(3, "Number of links that a new node makes", ge=1, le=100)
    classes: int = setting(4, "Number of classes", ge=2, le=100)
    tail: float = setting(
        1.0,
        "Ratio of the size of the first class to that of the last; sizes decrease geometrically",
        ge=1,
        le=1000,
    )
    homophily: float = setting(0.8, "Fraction of the edges that join two nodes of the same class", ge=0, le=1)
    add: float = setting(0.0, "Probability that a step adds links between existing nodes", ge=0, lt=1)
    rewire: float = setting(0.0, "Probability that a step gives new targets to existing links", ge=0, lt=1)

    @model_validator(mode="after")
    def _check_sizes(self) -> Self:
        growth = 1 - self.add - self.rewire
        if growth <= 0:
            raise ValueError("add + rewire must be less than 1")
        if self.nodes <= self.classes:
            raise ValueError("there must be more nodes than classes")
        if self.nodes * self.links / growth > MAX_LINKS:
            raise ValueError(f"nodes * links / (1 - add - rewire) is limited to {MAX_LINKS:,}")
        self.check_features(self.nodes, self.classes)
        return self

    def load(self) -> Graph:
        rng = np.random.default_rng(self.seed)
        labels = np.resize(np.arange(self.classes, dtype=np.uint8), self.nodes)
        if self.tail > 1:
            ends = np.rint((self.nodes - self.classes) * self._shares.cumsum()).astype(np.int64)
            labels[self.classes :] = np.arange(self.classes, dtype=np.uint8).repeat(np.diff(ends, prepend=0))
        rng.shuffle(labels[self.classes :])
        edges = self._edges(labels, rng)
        return Graph.build(self.draw_features(labels, rng), edges, labels)

    @property
    def _shares(self) -> NDArray[np.float64]:
        sizes = np.geomspace(self.tail, 1, self.classes)
        return sizes / sizes.sum()

    def _class_shifts(self, own: NDArray[np.uint8], rng: np.random.Generator) -> NDArray[np.uint8]:
        """Draw the offset from each link's class to another class.

        The other class is chosen in proportion to its size, so that nodes of small classes do not become
        hubs.
        """
        shifts = rng.integers(1, self.classes, own.shape, dtype=np.uint8)
        for label in range(self.classes) if self.tail > 1 else ():
            others, links = np.roll(self._shares, -label)[1:], own == label
            shifts[links] = 1 + rng.choice(len(others), links.sum(), p=others / others.sum())
        return shifts

    def _edges(self, labels: NDArray[np.uint8], rng: np.random.Generator) -> NDArray[np.int32]:
        """Draw the edges. NumPy draws all that does not depend on degrees, and the kernel draws the rest."""
        # Each new node is followed by zero or more steps that only add links.
        steps = rng.geometric(1 - self.add / (1 - self.rewire), self.nodes - self.classes)
        newest = np.arange(self.classes, self.nodes, dtype=np.int32).repeat(steps)
        arrives = np.diff(newest, prepend=np.int32(0)) > 0
        sources = newest.repeat(self.links).reshape(-1, self.links)
        sources[~arrives] = rng.integers(sources[~arrives], endpoint=True, dtype=np.int32)

        source_class = labels[sources]
        class_shift = self._class_shifts(source_class, rng)
        class_shift *= rng.random(sources.shape, dtype=np.float32) >= self.homophily
        target_class = (source_class + class_shift) % self.classes

        bonus = arrives & (self.add + self.rewire > 0)
        entries = (source_class, target_class, source_class[bonus, 0])
        sizes = 1 + np.sum([np.bincount(part.ravel(), minlength=self.classes) for part in entries], axis=0)
        urn, starts = np.empty(sizes.sum(), np.int32), sizes.cumsum() - sizes
        urn[starts] = np.arange(self.classes)
        slots = np.empty_like(sources)
        _attach(sources, source_class, target_class, bonus, self.rewire, urn, starts, starts + 1, slots, rng)
        return np.stack([sources.ravel(), urn[slots.ravel()]])


@kernel()
def _attach(
    sources: NDArray[np.int32],
    source_class: NDArray[np.uint8],
    target_class: NDArray[np.uint8],
    bonus: NDArray[np.bool_],
    rewire: float,
    urn: NDArray[np.int32],
    starts: NDArray[np.int64],
    ends: NDArray[np.int64],
    slots: NDArray[np.int32],
    rng: np.random.Generator,
) -> None:
    """Choose the target of each of the (steps, links) links. The targets are left in `urn[slots]`.

    `urn[starts[c]:ends[c]]` contains each node of class c once per link. So a uniform draw from that slice
    chooses a node in proportion to its degree.
    """
    steps, links = sources.shape
    for step in range(steps):
        for link in range(links):
            c = target_class[step, link]
            for _ in range(REDRAWS):  # Early on, a class may have too few nodes to avoid a repeated link.
                node = urn[starts[c] + int(rng.random() * (ends[c] - starts[c]))]
                repeated = False
                for earlier in range(link):
                    repeated |= urn[slots[step, earlier]] == node
                if not repeated:
                    break
            urn[ends[c]], slots[step, link] = node, ends[c]
            ends[c] += 1
        # The bonus adds a new node to the urn one more time, which makes its weight k + 1.
        for entry in range(links + bonus[step]):
            c = source_class[step, entry % links]
            urn[ends[c]] = sources[step, entry % links]
            ends[c] += 1
        while rng.random() < rewire:
            for link in range(links):
                old = int(rng.random() * (step + 1))
                c = target_class[old, link]
                urn[slots[old, link]] = urn[starts[c] + int(rng.random() * (ends[c] - starts[c]))]
