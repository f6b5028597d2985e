"""A multiplex graph in which some information is shared by all views, and some is unique to one view."""

from typing import Self

import numpy as np
from numpy.typing import NDArray
from pydantic import model_validator

from graphimb.data.graph import Graph
from graphimb.data.synthetic.generator import Generator
from graphimb.settings import setting

MAX_LINKS = 250_000_000


class Multiplex(Generator):
    """The classes have equal sizes. Each node makes `links` links in each view, which are of three kinds.

    - A shared link joins two nodes of the same class, and is present in every view.
    - A unique link is informative only about the classes of its view. Class c belongs to view c mod `views`.
      A link from such a class stays in the class. Other links go to a random node of the remaining classes.
    - All other links are noise, and go to any node.
    """

    nodes: int = setting(1000, "Number of nodes", ge=8, le=50_000_000)
    views: int = setting(2, "Number of views", ge=1, le=32)
    links: int = setting(5, "Number of links that a node makes in each view", ge=1, le=100)
    classes: int = setting(4, "Number of classes, which have equal sizes", ge=2, le=100)
    shared: float = setting(
        0.2, "Fraction of the links that stay in a class and are present in every view", ge=0, le=1
    )
    unique: float = setting(
        0.5, "Fraction of the links that are informative only about the classes of their view", ge=0, le=1
    )

    @model_validator(mode="after")
    def _check_sizes(self) -> Self:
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
        sources = np.arange(self.nodes, dtype=np.int32).repeat(self.links)
        kind = rng.random(len(sources), np.float32)
        in_class = _from_same_group(sources, labels, rng)
        views = {}
        for view in range(self.views):
            seen = np.where(labels % self.views == view, labels, self.classes)
            targets = np.select(
                [kind < self.shared, kind < self.shared + self.unique],
                [in_class, _from_same_group(sources, seen, rng)],
                rng.integers(self.nodes, size=len(sources), dtype=np.int32),
            )
            views[f"view {view + 1}"] = np.stack([sources, targets])
        return Graph.from_views(self.draw_features(labels, rng), views, labels)


def _from_same_group(nodes: NDArray, groups: NDArray, rng: np.random.Generator) -> NDArray[np.int32]:
    """For each of `nodes`, draw a random node from the same group."""
    members, sizes = np.argsort(groups, kind="stable").astype(np.int32), np.bincount(groups)
    own = groups[nodes]
    return members[(sizes.cumsum() - sizes)[own] + rng.integers(sizes[own])]
