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
    """A scale-free graph, grown from one node a class.

    Each step adds `links` links from random nodes (with probability `add`), moves the far ends of `links`
    random links (`rewire`), or else brings a new node with `links` links. A link first picks its far end's
    class, its own with probability `homophily`, and then a node of that class in proportion to its
    degree k (k + 1 in the extended form). A moved end stays in its class, so the homophily holds.
    """

    nodes: int = setting(1024, "Number of nodes", ge=8, le=50_000_000)
    links: int = setting(3, "Links that a new node makes", ge=1, le=100)
    classes: int = setting(4, "Number of classes", ge=2, le=100)
    tail: float = setting(1.0, "Size of the first class over the last, falling geometrically", ge=1, le=1000)
    homophily: float = setting(0.8, "Share of the edges that join nodes of one class", ge=0, le=1)
    add: float = setting(0.0, "Probability that a step adds links between old nodes", ge=0, lt=1)
    rewire: float = setting(0.0, "Probability that a step moves old links", ge=0, lt=1)

    @model_validator(mode="after")
    def _fits(self) -> Self:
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
        """From each link's class to another, chosen by size so that small classes do not turn into hubs."""
        shifts = rng.integers(1, self.classes, own.shape, dtype=np.uint8)
        for label in range(self.classes) if self.tail > 1 else ():
            others, links = np.roll(self._shares, -label)[1:], own == label
            shifts[links] = 1 + rng.choice(len(others), links.sum(), p=others / others.sum())
        return shifts

    def _edges(self, labels: NDArray[np.uint8], rng: np.random.Generator) -> NDArray[np.int32]:
        """Draw all that does not depend on degrees in bulk, and leave the rest to the kernel."""
        # Each node's arrival is followed by the steps that add links, until the next node arrives.
        steps = rng.geometric(1 - self.add / (1 - self.rewire), self.nodes - self.classes)
        newest = np.arange(self.classes, self.nodes, dtype=np.int32).repeat(steps)
        arrives = np.diff(newest, prepend=np.int32(0)) > 0
        near = newest.repeat(self.links).reshape(-1, self.links)
        near[~arrives] = rng.integers(near[~arrives], endpoint=True, dtype=np.int32)

        near_class = labels[near]
        class_shift = self._class_shifts(near_class, rng)
        class_shift *= rng.random(near.shape, dtype=np.float32) >= self.homophily
        far_class = (near_class + class_shift) % self.classes

        bonus = arrives & (self.add + self.rewire > 0)
        entries = (near_class, far_class, near_class[bonus, 0])
        sizes = 1 + np.sum([np.bincount(part.ravel(), minlength=self.classes) for part in entries], axis=0)
        urn, starts = np.empty(sizes.sum(), np.int32), sizes.cumsum() - sizes
        urn[starts] = np.arange(self.classes)
        slots = np.empty_like(near)
        _attach(near, near_class, far_class, bonus, self.rewire, urn, starts, starts + 1, slots, rng)
        return np.stack([near.ravel(), urn[slots.ravel()]])


@kernel()
def _attach(
    near: NDArray[np.int32],
    near_class: NDArray[np.uint8],
    far_class: NDArray[np.uint8],
    bonus: NDArray[np.bool_],
    rewire: float,
    urn: NDArray[np.int32],
    starts: NDArray[np.int64],
    ends: NDArray[np.int64],
    slots: NDArray[np.int32],
    rng: np.random.Generator,
) -> None:
    """Choose the far end of each of the (steps, links) links, and leave it at `urn[slots]`.

    `urn[starts[c]:ends[c]]` holds each node of class c once a link, so a uniform draw prefers high degrees.
    """
    steps, links = near.shape
    for step in range(steps):
        for link in range(links):
            c = far_class[step, link]
            for _ in range(REDRAWS):  # a young class may have too few nodes to avoid a repeat
                node = urn[starts[c] + int(rng.random() * (ends[c] - starts[c]))]
                repeated = False
                for earlier in range(link):
                    repeated |= urn[slots[step, earlier]] == node
                if not repeated:
                    break
            urn[ends[c]], slots[step, link] = node, ends[c]
            ends[c] += 1
        for entry in range(links + bonus[step]):  # the bonus enters a new node once more: the 1 of k + 1
            c = near_class[step, entry % links]
            urn[ends[c]] = near[step, entry % links]
            ends[c] += 1
        while rng.random() < rewire:
            for link in range(links):
                old = int(rng.random() * (step + 1))
                c = far_class[old, link]
                urn[slots[old, link]] = urn[starts[c] + int(rng.random() * (ends[c] - starts[c]))]
