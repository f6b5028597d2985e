"""The classifiers that follow an unsupervised stage. That stage is trained once, and kept in the cache."""

from __future__ import annotations

from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import Any, ClassVar

import torch
from torch import Tensor

from graphimb.cache import cached_array
from graphimb.data.graph import Graph
from graphimb.geometry.adjacency import to_edge_index
from graphimb.methods.device import fit_device
from graphimb.methods.multiplex import options
from graphimb.methods.multiplex.representation import Representation
from graphimb.nn.backbone import Backbone
from graphimb.nn.mlp import MLP
from graphimb.nn.models.gcn import GCN
from graphimb.nn.stack import StackSettings


@dataclass(frozen=True, eq=False)
class LearnedGraph(Graph):
    """A graph that carries the result of the unsupervised stage from `rewrite` to the classifier."""

    learned: Representation = field(kw_only=True, repr=False)


class Pretrained(Backbone):
    """A backbone that first learns a graph or an embedding without labels.

    Attributes:
        stage: the `Pretraining` module, as `module:class`, so that only training imports Lightning.
        Options: the settings that belong to the unsupervised stage.
    """

    stage: ClassVar[str]
    Options: ClassVar[type[options.Options]]

    def __init__(self, graph: Graph, settings: Any) -> None:
        assert isinstance(graph, LearnedGraph)
        self.learned = graph.learned
        super().__init__(graph, settings)

    @classmethod
    def learn(cls, graph: Graph, settings: Any) -> Representation:
        """The stage's result. It comes from the cache if the stage has run on these features and views."""
        own = cls.Options(**{name: getattr(settings, name) for name in cls.Options.model_fields})
        unlabelled = graph.with_labels_of(torch.arange(0))
        views = list(graph.views.values()) or [graph.edge_index]
        # The device and the number of threads change the order of sums.
        where = torch.get_num_threads() if (kind := fit_device().type) == "cpu" else kind
        records = cached_array(
            f"multiplex-stage-{cls.version}",
            (cls.stage, own, unlabelled.fingerprint, where),
            lambda: resolve_name(cls.stage).learn(graph.features, views, own).to_array(),
        )
        return Representation.from_array(records)

    def embedding(self) -> Tensor:
        return self.learned.embedding


class FusedGCN(Pretrained, GCN):
    """A new GCN on the features and on the fused, weighted graph."""

    @classmethod
    def rewrite(cls, graph: Graph, settings: Any) -> Graph:
        learned = cls.learn(graph, settings)
        fused = graph.features, to_edge_index(learned.adjacency), graph.y, graph.num_classes
        return LearnedGraph(*fused, weighted_adjacency=learned.adjacency, learned=learned)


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
    """HDMI learns no graph, so its classifier reads the embeddings.

    By default it is a logistic regression.
    """

    stage = "graphimb.methods.multiplex.hdmi:HDMI"
    Options = options.HDMIOptions

    class Settings(options.HDMIOptions, StackSettings):
        layers: int = StackSettings.with_default("layers", 1)

    @classmethod
    def rewrite(cls, graph: Graph, settings: Any) -> Graph:
        learned = cls.learn(graph, settings)
        features = learned.embedding.numpy()
        return LearnedGraph(features, graph.edge_index, graph.y, graph.num_classes, learned=learned)
