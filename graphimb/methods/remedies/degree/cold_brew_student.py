"""The student of Zheng et al., "Cold Brew: Distilling Graph Node Representations with Incomplete or Missing
Neighborhoods", 2022."""

from collections import deque
from typing import Any, Literal, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, mse_loss

from graphimb.data.graph import Graph
from graphimb.methods.stages import SecondStage, SecondStageSettings, Stages
from graphimb.methods.step import Step, evaluating
from graphimb.nn.backbone import Backbone, zeros
from graphimb.nn.mlp import Affine
from graphimb.nn.ops.dense import dense_product
from graphimb.nn.ops.dropout import relu_dropout
from graphimb.nn.scope import Scope
from graphimb.nn.subgraph.features import Features
from graphimb.nn.subgraph.inputs import Input
from graphimb.nn.subgraph.structure import Structure
from graphimb.settings import Range, setting

SCORES_AT_ONCE = 2**24


class _Inputs(NamedTuple):
    frozen: Step
    nodes: NDArray[np.int64]
    features: Features
    embeddings: Tensor


class ColdBrewStudent(SecondStage):
    """Classifies every node from its features alone, with virtual neighbours among a teacher's embeddings.

    The bank B holds the frozen backbone's embedding and logits of each node. A first MLP learns q = MLP(x)
    against B by squared error, and is then frozen too. t is the `virtual_neighbourhood` of q. A second MLP
    maps [x, a t, b q] to logits. The learned scalars a and b start from 0.
    """

    class Settings(SecondStageSettings):
        weight_decay: float = SecondStageSettings.with_default("weight_decay", 1e-5)
        width: int = setting(256, "Number of hidden units in each of the two MLPs", ge=1, le=8192)
        dropout: float = setting(0.5, "Dropout rate in the two MLPs", search=Range(0.0, 0.8), ge=0, lt=1)
        neighbours: int = setting(3, "Number of virtual neighbours", search=[2, 3, 8], ge=1)
        embedding_epochs: int = setting(100, "Number of epochs in which the first MLP is trained", ge=1)
        distil: Literal["labelled", "all"] = setting(
            "all", "The nodes whose embeddings the first MLP learns", search=["labelled", "all"]
        )
        balanced: bool = setting(True, "Remove the class prior in the student's loss, by Balanced Softmax")

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        self._graph, self._kept = graph, deque[_Inputs](maxlen=2)  # of training and of validation

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_kept": deque(maxlen=2)}

    def attach(self, backbone: Backbone) -> None:
        graph, width, device = self._graph, self.settings.width, next(backbone.parameters()).device
        one_node = Scope(Structure.of(graph, device), Features(graph.features, device), np.arange(1))
        with evaluating(backbone):
            columns = backbone.forward_with_hidden(one_node).hidden().shape[1] + graph.num_classes
        self.embedder = nn.ModuleList([Affine(graph.num_features, width), Affine(width, columns)])
        self.own, self.borrowed = Affine(graph.num_features, width), Affine(2 * columns, width)
        self.scales, self.output = zeros(2, 1), Affine(width, graph.num_classes)

    def earlier_stages(self, stages: Stages) -> None:
        frozen, settings = stages.train_backbone(self.settings.backbone_epochs), self.settings
        nodes = frozen.graph.nodes if settings.distil == "labelled" else frozen.scope.rows
        x, wanted = frozen.graph.features.take(nodes), _bank(frozen)[nodes]
        stages.minimise(
            lambda _: mse_loss(self._embed(x, settings.dropout), wanted), settings.embedding_epochs
        )

    def second_loss(self, frozen: Step) -> Tensor:
        graph = frozen.graph
        margin = graph.class_counts.log() if self.settings.balanced else 0
        return cross_entropy(self.predict(frozen, graph.nodes) + margin, graph.labels)

    def predict(self, frozen: Step, nodes: NDArray[np.int64]) -> Tensor:
        inputs = self._inputs(frozen, nodes)
        hidden = self.own(inputs.features) + self.borrowed((self.scales * inputs.embeddings).flatten(1))
        return self.output(relu_dropout(hidden, self.settings.dropout if self.training else 0))

    def _embed(self, x: Input, dropout: float) -> Tensor:
        return self.embedder[1](relu_dropout(self.embedder[0](x), dropout))

    @torch.no_grad()
    def _inputs(self, frozen: Step, nodes: NDArray[np.int64]) -> _Inputs:
        """x, and t and q as a (nodes, 2, d) tensor. They do not change while the second MLP is trained."""
        for kept in self._kept:
            if kept.frozen is frozen and np.array_equal(kept.nodes, nodes):
                return kept
        queries = self._embed(x := frozen.graph.features.take(nodes), 0)
        found = virtual_neighbourhood(queries, _bank(frozen), self.settings.neighbours)
        self._kept.append(inputs := _Inputs(frozen, nodes, x, torch.stack([found, queries], dim=1)))
        return inputs


def virtual_neighbourhood(queries: Tensor, bank: Tensor, count: int) -> Tensor:
    """For each query q, the mean of the `count` rows b with the largest <q, b>, weighted by their softmax."""
    means = []
    for part in queries.split(max(1, SCORES_AT_ONCE // len(bank))):
        scores, rows = dense_product(part, bank.T).topk(min(count, len(bank)), dim=1)
        means.append((scores.softmax(1)[..., None] * bank[rows]).sum(1))
    return torch.cat(means)


def _bank(frozen: Step) -> Tensor:
    return torch.cat([frozen.hidden, frozen.logits], dim=1)
