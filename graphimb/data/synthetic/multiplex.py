"""A multiplex graph whose views share some of their signal, and each hold some of their own."""

from typing import Self

import numpy as np
from numpy.typing import NDArray
from pydantic import model_validator

from graphimb.data.graph import Graph
from graphimb.data.synthetic.generator import Generator
from graphimb.settings import setting

MAX_LINKS = 250_000_000


class Multiplex(Generator):
    """Classes of equal size. Each node makes `links` links in each view, of three kinds.

    - Shared links stay within a class, and are the same in every view.
    - Unique links show a view's own classes (class c belongs to view c mod `views`): they stay within such
      a class, and run at random among the nodes of all the others.
    - The rest are noise, and end anywhere.
    """

    nodes: int = setting(1000, "Number of nodes", ge=8, le=50_000_000)
    views: int = setting(2, "Number of views", ge=1, le=32)
    links: int = setting(5, "Links that a node makes in each view", ge=1, le=100)
    classes: int = setting(4, "Number of classes, of equal size", ge=2, le=100)
    shared: float = setting(0.2, "Share of the links that are in every view, within a class", ge=0, le=1)
    unique: float = setting(0.5, "Share of the links that tell only of their view's classes", ge=0, le=1)

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if self.shared + self.unique > 1:
            raise ValueError("shared + unique must be at most 1")
        if self.nodes <= self.classes:
            raise ValueError("there must be more nodes than classes")
        if self.nodes * self.links * self.views > MAX_LINKS:
            raise ValueError(f"nodes * links * views is limited to {MAX_LINKS:,}")
        self.check_features(self.nodes, self.classes)
        return self

    def load(self) -> Graph:
        rng = np.random.default_rng(self.seed)
        labels = rng.permutation(np.arange(self.nodes) % self.classes)
        near = np.arange(self.nodes, dtype=np.int32).repeat(self.links)
        kind = rng.random(len(near), np.float32)
        in_class = _from_same_group(near, labels, rng)
        views = {}
        for view in range(self.views):
            seen = np.where(labels % self.views == view, labels, self.classes)
            far = np.select(
                [kind < self.shared, kind < self.shared + self.unique],
                [in_class, _from_same_group(near, seen, rng)],
                rng.integers(self.nodes, size=len(near), dtype=np.int32),
            )
            views[f"view {view + 1}"] = np.stack([near, far])
        return Graph.from_views(self.draw_features(labels, rng), views, labels)


def _from_same_group(nodes: NDArray, groups: NDArray, rng: np.random.Generator) -> NDArray[np.int32]:
    """For each of `nodes`, a random node of its group."""
    members, sizes = np.argsort(groups, kind="stable").astype(np.int32), np.bincount(groups)
    own = groups[nodes]
    return members[(sizes.cumsum() - sizes)[own] + rng.integers(sizes[own])]
