"""The hierarchical network model of Ravasz and Barabasi (2003), as Fu et al. (2023) use it."""

from typing import Self

import numpy as np
import torch
from numpy.typing import NDArray
from pydantic import model_validator

from graphimb.data.graph import UNLABELLED, Graph
from graphimb.data.synthetic.generator import Generator, noise_setting
from graphimb.settings import setting


class HierarchicalNetwork(Generator):
    """A graph of 4^levels nodes. It has an unlabelled root, and three identical communities as classes.

    Write the id of a node in base 4. Its class is the first digit minus one. The number of trailing zeros is
    the number of nested modules whose hub is this node. With two or more trailing zeros the node is at the
    top level, with one it is at the middle level, and with none it is at the bottom level.
    """

    levels: int = setting(5, "Number of levels of nested modules; the graph has 4^levels nodes", ge=2, le=12)
    # Averaging over the cliques removes so much noise that noise=1 would be too easy for a GCN.
    noise: float = noise_setting(1.25)

    @model_validator(mode="after")
    def _check_sizes(self) -> Self:
        self.check_features(4**self.levels, classes=3)
        return self

    def load(self) -> Graph:
        blocks = [np.arange(3, dtype=np.int8).repeat(4**order) for order in range(self.levels)]
        labels = np.concatenate([[UNLABELLED], *blocks])
        roles = torch.full((len(labels),), 2)
        roles[::4], roles[::16] = 1, 0
        features = self.draw_features(labels, np.random.default_rng(self.seed))
        return Graph.build(features, _edges(self.levels), labels, levels=roles)


def _edges(levels: int) -> NDArray[np.int32]:
    """Start from a 4-clique. Each round adds three copies, and joins their peripheral nodes to node 0."""
    edges = np.array(np.triu_indices(4, k=1), dtype=np.int32)
    periphery = np.arange(1, 4, dtype=np.int32)
    for order in range(1, levels):
        shifts = [copy * 4**order for copy in (1, 2, 3)]
        periphery = np.concatenate([periphery + shift for shift in shifts])
        spokes = np.stack([np.zeros_like(periphery), periphery])
        edges = np.hstack([edges, *(edges + shift for shift in shifts), spokes])
    return edges
