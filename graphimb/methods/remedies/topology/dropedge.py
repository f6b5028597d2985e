"""DropEdge: Rong et al., "Towards Deep Graph Convolutional Networks on Node Classification", 2020."""

from typing import Any

import numpy as np
import torch

from graphimb import settings
from graphimb.data.graph import Graph
from graphimb.methods.remedy import Remedy
from graphimb.methods.training_graph import TrainingGraph
from graphimb.nn.backbone import Backbone
from graphimb.settings import Range, setting


class DropEdge(Remedy):
    """In each epoch, removes random edges and may add others. The adjacency is normalised again."""

    class Settings(settings.Settings):
        drop: float = setting(0.1, "Probability that an edge is removed", search=Range(0.05, 0.6), ge=0, le=1)
        add: float = setting(
            0.0, "Number of random edges added, as a fraction of the graph's edges", ge=0, le=10
        )

    checkpointed = ("_rng",)

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        low, high = np.sort(graph.edge_index.numpy(), axis=0)
        self._num_nodes = graph.num_nodes
        self._pairs, self._pair_of_column = np.unique(low * graph.num_nodes + high, return_inverse=True)
        self._rng = np.random.default_rng(int(torch.randint(2**62, ())))

    def augment(self, graph: TrainingGraph, epoch: int, backbone: Backbone) -> TrainingGraph:
        kept = self._rng.random(len(self._pairs), np.float32) >= self.settings.drop
        graph = graph.with_edge_mask(kept[self._pair_of_column])
        return graph.with_edges(self._new_edges()) if self.settings.add else graph

    def _new_edges(self) -> np.ndarray:
        """Both directions of random pairs of nodes, except self-loops, repeated pairs and existing edges."""
        count = round(self.settings.add * len(self._pairs))
        low, high = np.sort(self._rng.integers(self._num_nodes, size=(2, count)), axis=0)
        pairs = np.setdiff1d((low * self._num_nodes + high)[low < high], self._pairs)
        ends = np.stack(np.divmod(pairs, self._num_nodes))
        return np.hstack([ends, ends[::-1]])
