"""The base classes of the remedies that fill small classes with synthetic nodes."""

from typing import Any, ClassVar, Literal

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import NDArray

from graphimb import settings
from graphimb.data.graph import FeatureMatrix, Graph
from graphimb.methods.remedies.synthesis.sampling import draw_links, links_of
from graphimb.methods.remedy import Remedy
from graphimb.methods.training_graph import TrainingGraph
from graphimb.nn.backbone import Backbone
from graphimb.settings import setting

Fill = Literal["max", "mean"]
ABOUT_FILL = "Fill the smaller classes to the largest class size, or to the mean class size"
ABOUT_WARMUP = "Number of initial epochs with ordinary mixup"


class SynthesisSettings(settings.Settings):
    fill: Fill = setting("max", ABOUT_FILL, search=["max", "mean"])


class Synthesis(Remedy):
    """Each synthetic node has a source in its own class, and a partner. Both are positions among the labels.

    Attributes:
        by_class: the positions, sorted by class. Class c has `starts[c]:stops[c]` of them.
        new_labels: the synthetic nodes' classes. A class without labels gets none.
    """

    Settings = SynthesisSettings
    roles = frozenset({"fill the small classes"})
    checkpointed: ClassVar[tuple[str, ...]] = ("rng",)

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        self.labels, self.counts = graph.y[graph.labelled].numpy(), graph.class_counts.numpy()
        self.by_class = np.argsort(self.labels, kind="stable")
        self.stops = np.cumsum(self.counts)
        self.starts = self.stops - self.counts
        self.new_labels = self.missing_labels(settings.fill)
        self.rng = np.random.default_rng(int(torch.randint(2**62, ())))

    def missing_labels(self, fill: Fill) -> NDArray[np.int64]:
        """The sorted classes of the nodes that would fill each class to that size."""
        present = np.flatnonzero(self.counts)
        size = self.counts.max() if fill == "max" else int(self.counts[present].mean())
        return np.repeat(present, (size - self.counts[present]).clip(min=0))

    def augment(self, graph: TrainingGraph, epoch: int, backbone: Backbone) -> TrainingGraph:
        return self.synthesise(graph, epoch, backbone) if len(self.new_labels) else graph

    def synthesise(self, graph: TrainingGraph, epoch: int, backbone: Backbone) -> TrainingGraph:
        """`graph` with a node for each of `new_labels`."""
        raise NotImplementedError

    def sources_in_turn(self) -> NDArray[np.int64]:
        """The source of each synthetic node. The labels of a class are used in turn."""
        classes = self.new_labels
        return self.by_class[self.starts[classes] + np.arange(len(classes)) % self.counts[classes]]


class EgoMixing(Synthesis):
    """The synthetic nodes are drawn again in each epoch. They receive messages, but send none."""

    def draw_parents(self, classes: NDArray) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """Draw sources uniformly from these classes, and any partner with weight log(n_y) / n_y."""
        sources = self.by_class[self.rng.integers(self.starts[classes], self.stops[classes])]
        sizes = self.counts[self.labels]
        weights = np.log(sizes) / sizes
        return sources, self.rng.choice(len(weights), len(sources), p=weights / weights.sum())

    def mixup(self, graph: TrainingGraph, classes: NDArray) -> tuple[FeatureMatrix, NDArray[np.int64]]:
        """Features and links for the warm-up: a Beta(2, 2) mixture, with the source's neighbours."""
        sources, partners = self.draw_parents(classes)
        features = mix(graph.original.labelled_features, sources, partners, self.rng.beta(2, 2, len(sources)))
        return features, links_of(graph.neighbours[sources])

    def draw_neighbours(
        self, graph: TrainingGraph, sources: NDArray, weights: sp.csr_array
    ) -> NDArray[np.int64]:
        """Draw from each row of `weights` as many neighbours as a random node has, at most the source's."""
        degrees = self.rng.choice(graph.original.structure.degree, len(sources))
        return draw_links(weights, np.minimum(degrees, np.diff(graph.neighbours.indptr)[sources]), self.rng)


def mix(rows: FeatureMatrix, sources: NDArray, partners: NDArray, shares: NDArray) -> FeatureMatrix:
    """share * rows[source] + (1 - share) * rows[partner], for each triple."""
    weights, parents = np.column_stack([shares, 1 - shares]), np.column_stack([sources, partners])
    parts = (weights.ravel().astype(np.float32), parents.ravel(), 2 * np.arange(len(sources) + 1))
    return sp.csr_array(parts, shape=(len(sources), rows.shape[0])) @ rows
