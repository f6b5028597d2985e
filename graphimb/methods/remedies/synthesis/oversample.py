"""Oversampling on a graph, as in Zhao, Zhang and Wang, "GraphSMOTE", 2021."""

from typing import Any

from graphimb.data.graph import FeatureMatrix, Graph
from graphimb.methods.remedies.synthesis.base import Synthesis
from graphimb.methods.remedies.synthesis.sampling import links_of
from graphimb.methods.training_graph import TrainingGraph
from graphimb.nn.backbone import Backbone


class Oversample(Synthesis):
    """Adds copies of the labelled nodes of the small classes. Each copy has the edges of its source."""

    checkpointed = ("rng", "_features")

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        self.sources = self.sources_in_turn()
        self._features: FeatureMatrix | None = None
        self._last: tuple[TrainingGraph, TrainingGraph] | None = None

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_last": None}

    def new_features(self, labelled: FeatureMatrix) -> FeatureMatrix:
        """The synthetic nodes' features, from the labelled nodes'. They are made once."""
        return labelled[self.sources]

    def synthesise(self, graph: TrainingGraph, epoch: int, backbone: Backbone) -> TrainingGraph:
        if self._features is None:
            self._features = self.new_features(graph.original.labelled_features)
        if self._last is None or self._last[0] is not graph:  # reusing the graph keeps its caches
            links = links_of(graph.neighbours[self.sources])
            self._last = graph, graph.with_nodes(self._features, self.new_labels, links, mutual=True)
        return self._last[1]
