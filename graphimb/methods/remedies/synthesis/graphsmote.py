"""GraphSMOTE: Zhao, Zhang and Wang, "Imbalanced Node Classification on Graphs with Graph Neural Networks",
2021."""

from dataclasses import replace
from functools import partial
from typing import Any, Literal, NamedTuple, cast

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from graphimb.data.graph import Graph
from graphimb.errors import NotApplicableError
from graphimb.methods.remedies.synthesis.base import Synthesis, SynthesisSettings, mix
from graphimb.methods.remedies.synthesis.link_predictor import LinkPredictor, take
from graphimb.methods.remedies.synthesis.sampling import links_of
from graphimb.methods.step import Step, evaluating
from graphimb.methods.training_graph import Reads, TrainingGraph
from graphimb.nn.backbone import Backbone, Outputs
from graphimb.nn.models.gcn import GCNLayer
from graphimb.nn.models.sage import SAGELayer
from graphimb.nn.scope import Scope
from graphimb.nn.stack import Stack
from graphimb.settings import setting

ROWS_AT_ONCE = 1024  # bounds the matrix of distances


class Recipe(NamedTuple):
    """One epoch's synthetic `nodes`. Each lies `places` of the way between its two `parents`, by node id."""

    nodes: NDArray[np.int64]
    parents: NDArray[np.int64]
    places: Tensor


class GraphSMOTE(Synthesis):
    """SMOTE on the last hidden layer: h_v + r (h_u - h_v), with u the nearest label of v's class.

    A new node links to the neighbours of v and u that a `LinkPredictor` accepts (variant t), or to all of
    them under its predictions as weights (variant o). It exists from the last layer on.
    """

    class Settings(SynthesisSettings):
        variant: Literal["t", "o"] = setting(
            "t", "t keeps the links above a threshold. o weighs all links, and needs gcn or sage"
        )
        edge_loss: float = setting(
            1e-6, "Weight of the edge predictor's loss", search=[1e-6, 1e-5, 1e-4], ge=0
        )
        pairs: int = setting(
            128, "Number of sampled edges, and of non-edges, that estimate the edge loss", ge=1, le=1_000_000
        )

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        self.sources = self.sources_in_turn()
        self._make_predictor = partial(LinkPredictor, graph)
        self._recipe: Recipe | None = None
        self._edge_loss: Tensor | None = None

    @classmethod
    def objection(cls, backbone: type[Backbone]) -> str | None:
        return None if issubclass(backbone, Stack) else "it needs the hidden embeddings of a stack of layers"

    @classmethod
    def backbone_settings(cls, given: Any, settings: Any) -> dict[str, Any]:
        if given.layers < 2:
            raise NotApplicableError("graphsmote mixes hidden embeddings, so it needs at least 2 layers.")
        return {}

    def attach(self, backbone: Backbone) -> None:
        self.predictor = self._make_predictor(backbone.settings.width)

    def synthesise(self, graph: TrainingGraph, epoch: int, backbone: Backbone) -> TrainingGraph:
        assert isinstance(backbone, Stack)
        if self.settings.variant == "o" and not _takes_weights(backbone):
            raise NotApplicableError("graphsmote's variant o needs gcn or sage, with their own aggregation.")
        scope = graph.scope(Reads.NEIGHBOURS)
        with evaluating(backbone):
            hidden = backbone.from_inputs(scope, len(backbone.layers) - 1).logits
            parents = np.stack([self.sources, self.nearest_in_class(hidden)])
            places = torch.rand(len(self.sources), 1, device=hidden.device)
            links = links_of(mix(graph.neighbours, parents[0], parents[1], np.full(len(places), 0.5)))
            if self.settings.variant == "t":
                pairs = np.stack([len(hidden) + links[0], _positions(links[1], scope)])
                predicted = self.predictor(torch.cat([hidden, _between(hidden, parents, places)]), pairs)
                links = links[:, (predicted >= 0.5).cpu().numpy()]
        placeholders = graph.original.labelled_features[self.sources]
        grown = graph.with_nodes(placeholders, self.new_labels, links, mutual=True)
        self._recipe = Recipe(grown.nodes[len(graph.nodes) :], graph.nodes[parents], places)
        return grown

    def nearest_in_class(self, hidden: Tensor) -> NDArray[np.int64]:
        """Each source's partner, by the labelled nodes' embeddings.

        A class's only label is its own partner.
        """
        nearest = np.arange(len(self.labels))
        for label in np.unique(self.new_labels):
            members = self.by_class[self.starts[label] : self.stops[label]]
            rows = take(hidden, members)
            for start in range(0, len(rows), ROWS_AT_ONCE):
                distances = torch.cdist(rows[start : start + ROWS_AT_ONCE], rows)
                distances.diagonal(start).fill_(torch.inf)
                nearest[members[start : start + ROWS_AT_ONCE]] = members[distances.argmin(1).cpu().numpy()]
        return nearest[self.sources]

    def training_pass(self, backbone: Backbone, scope: Scope) -> Outputs | None:
        """The hidden layers run without the synthetic nodes, and the last layer with them."""
        if (recipe := self._recipe) is None:
            return None
        stack = cast(Stack, backbone)
        structure, last = scope.structure, len(stack.layers) - 1
        pairs = self.predictor.draw_pairs(self.settings.pairs, self.rng)
        needed = np.full(structure.num_nodes, stack.needs_all_nodes)
        needed[scope.nodes(stack.hops_per_layer)] = needed[pairs] = True
        needed[recipe.nodes] = False
        others = structure.added[:, ~np.isin(structure.added, recipe.nodes).any(0)]
        real = Scope(replace(structure, added=others), scope.features, np.flatnonzero(needed), scope.fanout)

        hidden = stack.from_inputs(real, last).logits
        predicted = self.predictor(hidden, _positions(pairs, real))
        self._edge_loss = self.settings.edge_loss * self.predictor.loss(predicted, pairs)

        hidden = torch.cat([hidden, _between(hidden, _positions(recipe.parents, real), recipe.places)])
        x = take(hidden, _positions(scope.nodes(stack.hops_per_layer), real, recipe.nodes))
        blocks = scope.blocks(stack.hops_per_layer)
        if self.settings.variant == "o":
            blocks = [self.predictor.weighted(block, x, recipe.nodes) for block in blocks]
        return stack.through(range(last, last + 1), x, blocks)

    def extra_loss(self, step: Step) -> Tensor | None:
        return self._edge_loss

    def observe(self, step: Step) -> None:
        self._recipe = self._edge_loss = None


def _takes_weights(stack: Stack) -> bool:
    return isinstance(stack.layers[-1], GCNLayer | SAGELayer)


def _between(hidden: Tensor, parents: NDArray, places: Tensor) -> Tensor:
    return take(hidden, parents[0]).lerp(take(hidden, parents[1]), places)


def _positions(nodes: NDArray, scope: Scope, *further: NDArray) -> NDArray[np.int64]:
    """Where `nodes` stand among the scope's rows and any `further` ones."""
    rows = np.concatenate([scope.rows, *further])
    table = np.empty(scope.structure.num_nodes, np.int64)
    table[rows] = np.arange(len(rows))
    return table[nodes]
