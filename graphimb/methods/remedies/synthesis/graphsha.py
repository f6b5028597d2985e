"""GraphSHA: Li et al., "Synthesizing Harder Samples for Class-Imbalanced Node Classification", 2023."""

from functools import partial
from typing import Any, Literal

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import NDArray
from sklearn.preprocessing import normalize
from torch import Tensor

from graphimb.data.graph import Graph
from graphimb.geometry import push_pagerank
from graphimb.methods.remedies.synthesis.base import (
    ABOUT_FILL,
    ABOUT_WARMUP,
    EgoMixing,
    Fill,
    SynthesisSettings,
    mix,
)
from graphimb.methods.remedies.synthesis.sampling import draw_in_ranges, links_of
from graphimb.methods.step import Step
from graphimb.methods.training_graph import TrainingGraph
from graphimb.nn.backbone import Backbone
from graphimb.settings import setting

FLOOR = 1e-9  # on probabilities, so that draws are possible even if the model is certain of every label
COLUMNS_AT_ONCE = 2048  # bounds the memory of the pushes


class GraphSHA(EgoMixing):
    """Mixes a hard label s of class c with a label t of the class that s is most confused with.

    With p the last epoch's predictions: s ~ 1 - p_s[c], a class c' ~ p_s[c'], and t ~ p_t[c] within c'.
    Features are lam x_s + (1 - lam) x_t with lam ~ Beta(1, b). Neighbours follow the PageRank of s.
    The warm-up fills every class to the largest, whatever `fill` is.
    """

    class Settings(SynthesisSettings):
        fill: Fill = setting("mean", ABOUT_FILL, search=["max", "mean"])
        b: float = setting(
            100.0, "Larger values take more of the features from the partner", search=[1.0, 10.0, 100.0], gt=0
        )
        temperature: float = setting(2.0, "Temperature of the softmax on the predictions", gt=0)
        restart: float = setting(0.05, "Restart probability of PageRank", ge=0.01, lt=1)
        top: int = setting(128, "Number of entries kept in each row or column of the PageRank matrix", ge=1)
        top_per: Literal["row", "column"] = setting(
            "row", "row needs the PageRank of the labels alone. column also needs that of all nodes near them"
        )
        warmup: int = setting(6, ABOUT_WARMUP, ge=1)

    version = 2
    checkpointed = ("rng", "_predictions")

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        self._anchors = np.flatnonzero(np.isin(self.labels, self.new_labels))
        nodes = graph.labelled[torch.from_numpy(self._anchors)]
        self._diffusion = (
            push_pagerank(graph.edge_index, graph.num_nodes, nodes, settings.restart, top_k=settings.top)
            if settings.top_per == "row" or not len(nodes)
            else rows_of_top_columns(graph, nodes, settings.restart, settings.top)
        )
        self._predictions: NDArray | None = None

    def synthesise(self, graph: TrainingGraph, epoch: int, backbone: Backbone) -> TrainingGraph:
        if epoch < self.settings.warmup or self._predictions is None:
            labels = self.missing_labels("max")
            features, links = self.mixup(graph, labels)
        else:
            labels, (sources, partners) = self.new_labels, self.draw_hard_parents(self._predictions)
            shares = self.rng.beta(1, self.settings.b, len(sources))
            features = mix(graph.original.labelled_features, sources, partners, shares)
            links = self.draw_neighbours(
                graph, sources, self._diffusion[np.searchsorted(self._anchors, sources)]
            )
        return graph.with_nodes(features, labels, links, mutual=False)

    def observe(self, step: Step) -> None:
        logits = step.logits.detach()[: len(self.labels)]
        self._predictions = (logits / self.settings.temperature).softmax(1).cpu().numpy()

    def draw_hard_parents(self, predictions: NDArray) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """Sources and partners, by the labelled nodes' (labels, classes) probabilities."""
        classes, (num_labels, num_classes) = self.new_labels, predictions.shape
        hardness = 1 - predictions[self.by_class, self.labels[self.by_class]] + FLOOR
        sources = self.by_class[draw_in_ranges(hardness, self.starts[classes], self.stops[classes], self.rng)]

        confusion = (
            (predictions[sources] + FLOOR) * (self.counts > 0) * (np.arange(num_classes) != classes[:, None])
        )
        rivals = (confusion / self.rng.standard_exponential(confusion.shape)).argmax(1)

        likeness, offsets = predictions[self.by_class].T.ravel() + FLOOR, classes * num_labels
        drawn = draw_in_ranges(
            likeness, offsets + self.starts[rivals], offsets + self.stops[rivals], self.rng
        )
        return sources, self.by_class[drawn - offsets]


def rows_of_top_columns(graph: Graph, nodes: Tensor, restart: float, top: int) -> sp.csr_array:
    """Some rows of the PageRank matrix, after each column is cut to its `top` entries and scaled to sum 1.

    The matrix is symmetric, so a push from a node gives its column.
    """
    push = partial(push_pagerank, graph.edge_index, graph.num_nodes, restart=restart)
    reached, parts = torch.from_numpy(push(nodes).indices).unique(), []
    for some in reached.split(COLUMNS_AT_ONCE):
        columns = push(some)
        owners = links_of(columns)[0]
        by_size = np.lexsort((-columns.data, owners))
        columns.data[by_size[np.arange(len(owners)) - columns.indptr[owners] >= top]] = 0
        parts.append(normalize(columns, "l1")[:, nodes.numpy()])
    kept = sp.vstack(parts).tocoo()
    rows = sp.csr_array(
        (kept.data, (kept.col, reached.numpy()[kept.row])), shape=(len(nodes), graph.num_nodes)
    )
    rows.eliminate_zeros()
    return rows
