"""The classifiers that follow an unsupervised stage, which is trained once and kept in the cache."""

from __future__ import annotations

from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import Any, ClassVar

import torch
from torch import Tensor, nn

from graphimb.cache import cached_array
from graphimb.data.graph import Graph
from graphimb.geometry.adjacency import to_edge_index
from graphimb.methods.multiplex import options
from graphimb.methods.multiplex.representation import Representation
from graphimb.methods.multiplex.weighted import EdgeWeights, WeightedLayer
from graphimb.nn.backbone import Backbone
from graphimb.nn.messages import MessageStack
from graphimb.nn.mlp import MLP
from graphimb.nn.stack import StackSettings


@dataclass(frozen=True, eq=False)
class LearnedGraph(Graph):
    """Carries a stage's result from `rewrite`, past any remedy's, to the classifier."""

    learned: Representation = field(kw_only=True, repr=False)


class Pretrained(Backbone):
    """
    Attributes:
        stage: the `Pretraining` module, as `module:class`, so that only training imports Lightning.
        Options: those of the settings that belong to the stage.
    """

    stage: ClassVar[str]
    Options: ClassVar[type[options.Options]]

    def __init__(self, graph: Graph, settings: Any) -> None:
        assert isinstance(graph, LearnedGraph)
        self.learned = graph.learned
        super().__init__(graph, settings)

    @classmethod
    def learn(cls, graph: Graph, settings: Any) -> Representation:
        """The stage's result, from the cache if it has run on these features and views."""
        own = cls.Options(**{name: getattr(settings, name) for name in cls.Options.model_fields})
        unlabelled = graph.with_labels_of(torch.arange(0))
        views = list(graph.views.values()) or [graph.edge_index]
        records = cached_array(
            f"multiplex-{cls.version}",
            (cls.stage, own, unlabelled.fingerprint, torch.get_num_threads()),  # threads change sums
            lambda: resolve_name(cls.stage).learn(graph.features, views, own).to_array(),
        )
        return Representation.from_array(records)

    def embedding(self) -> Tensor:
        return self.learned.embedding


class FusedGCN(Pretrained, MessageStack):
    """A new GCN on the features and the fused, weighted graph."""

    def __init__(self, graph: Graph, settings: Any) -> None:
        assert isinstance(graph, LearnedGraph)
        self.edge_weights = EdgeWeights(graph.learned.adjacency, graph.edge_index)
        super().__init__(graph, settings)

    @classmethod
    def rewrite(cls, graph: Graph, settings: Any) -> Graph:
        learned = cls.learn(graph, settings)
        edge_index = to_edge_index(learned.adjacency)
        return LearnedGraph(graph.features, edge_index, graph.y, graph.num_classes, learned=learned)

    def make_layer(self, inputs: int, outputs: int, last: bool) -> nn.Module:
        return WeightedLayer(inputs, outputs, self.edge_weights)


class InfoMGFRandom(FusedGCN):
    stage = "graphimb.methods.multiplex.infomgf:RandomAugmentation"
    Options = options.RandomOptions

    class Settings(options.RandomOptions, StackSettings):
        pass


class InfoMGFLearned(FusedGCN):
    stage = "graphimb.methods.multiplex.infomgf:LearnedAugmentation"
    Options = options.LearnedOptions

    class Settings(options.LearnedOptions, StackSettings):
        pass


class Sublime(FusedGCN):
    stage = "graphimb.methods.multiplex.sublime:Sublime"
    Options = options.SublimeOptions

    class Settings(options.SublimeOptions, StackSettings):
        pass


class HDMI(Pretrained, MLP):
    """It learns no graph, so its classifier reads the embeddings: by default, a logistic regression."""

    stage = "graphimb.methods.multiplex.hdmi:HDMI"
    Options = options.HDMIOptions

    class Settings(options.HDMIOptions, StackSettings):
        layers: int = StackSettings.with_default("layers", 1)

    @classmethod
    def rewrite(cls, graph: Graph, settings: Any) -> Graph:
        learned = cls.learn(graph, settings)
        features = learned.embedding.numpy()
        return LearnedGraph(features, graph.edge_index, graph.y, graph.num_classes, learned=learned)
