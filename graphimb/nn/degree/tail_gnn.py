"""Tail-GNN: Liu, Nguyen and Fang, "Tail-GNN: Tail-Node Graph Neural Networks", 2021."""

from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.func import functional_call
from torch.nn.functional import elu, leaky_relu, logsigmoid

from graphimb.data.graph import Graph
from graphimb.nn.backbone import (
    FLOATS_PER_WEIGHT,
    DeepBackbone,
    Outputs,
    SharedSettings,
    glorot,
    layer_widths,
    zeros,
)
from graphimb.nn.ops.dropout import dropout
from graphimb.nn.scope import Scope
from graphimb.nn.subgraph.block import Block
from graphimb.nn.subgraph.inputs import Input, linear
from graphimb.settings import Range, setting


class Neighbourhood(NamedTuple):
    """Each node's own state h_v, and the mean a_v of its neighbours' states."""

    own: Tensor
    mean: Tensor


class TailLayer(nn.Module):
    """s_v W / (k_v + 1) + b in head mode, and (s_v + m_v) W / (k_v + 2) + b in tail mode.

    s_v is the sum over v and its k_v neighbours, and m_v is the `missing` information. With `weight_first`,
    the states are multiplied by W before all this, so that m_v has `outputs` entries and not `inputs`.
    """

    def __init__(self, inputs: int, outputs: int, weight_first: bool) -> None:
        super().__init__()
        size = outputs if weight_first else inputs
        self.weight, self.bias, self.weight_first = glorot(inputs, outputs), zeros(outputs), weight_first
        self.translation = glorot(1, size)
        self.localiser = glorot(2 * size, 2 * size)

    def missing(self, states: Neighbourhood) -> Tensor:
        """m_v = h_v + (1 + g_v) r + c_v - a_v, where [g_v || c_v] = LeakyReLU([h_v || a_v] G)."""
        scale, shift = leaky_relu(linear(torch.cat(states, dim=1), self.localiser), 0.2).chunk(2, dim=1)
        return states.own + (1 + scale) * self.translation + shift - states.mean

    def forward(self, x: Input, block: Block, as_tail: bool) -> tuple[Tensor, Neighbourhood]:
        if self.weight_first:
            x = linear(x, self.weight)
        elif not isinstance(x, Tensor):
            x = linear(x, torch.eye(len(self.weight)).to(self.weight))
        states = Neighbourhood(x[: block.num_receivers], block.mean_without_loops @ x)
        degree = block.weighted_degree[: block.num_receivers, None].to(x)
        total = states.own.addcmul(degree, states.mean)
        out = (total + self.missing(states)) / (degree + 2) if as_tail else total / (degree + 1)
        return (out if self.weight_first else linear(out, self.weight)) + self.bias, states


class _Pass(NamedTuple):
    logits: Tensor
    hidden: Tensor
    states: list[Neighbourhood]


class TailGNN(DeepBackbone):
    """Learns from labelled nodes with many neighbours what a node with few neighbours is missing.

    Training makes a pass in head mode, and one in tail mode on a graph where the labelled nodes have lost
    edges. A coin decides for each node which pass gives its logits. The expected loss is then the paper's
    mean of two losses, and remedies correct both. Prediction uses tail mode on the real graph.
    """

    checkpointed = ("kept",)

    class Settings(SharedSettings):
        tail_degree: int = setting(
            5, "The most neighbours that a labelled node keeps as a forged tail node", search=[2, 5, 10], ge=1
        )
        adversarial: float = setting(
            0.1, "Weight of the adversarial loss", search=[0.0, 0.01, 0.1, 1.0], ge=0
        )
        penalty: float = setting(
            1e-3, "Weight of the head nodes' missing information", search=Range(1e-4, 1e-2, log=True), ge=0
        )
        weight_first: bool = setting(
            True, "Predict the first layer's missing information after its weights, and not for each feature"
        )

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        classes, shapes = graph.num_classes, pairwise(layer_widths(graph, settings))
        self.layers: Any = nn.ModuleList(
            TailLayer(*shape, weight_first=settings.weight_first and not depth)
            for depth, shape in enumerate(shapes)
        )
        self.discriminator = nn.Sequential(
            nn.ELU(),
            nn.Dropout(settings.dropout),
            nn.Linear(classes, classes),
            nn.ELU(),
            nn.Linear(classes, 1),
        )
        self.kept = forged_edges(graph, settings.tail_degree)
        self._forged: tuple[Scope, Scope] | None = None
        self._passes: tuple[Scope, _Pass, _Pass] | None = None

    @classmethod
    def least_floats(cls, graph: Graph, settings: Any) -> int:
        widths = layer_widths(graph, settings)
        sizes = [widths[settings.weight_first], *widths[1:-1]]
        return FLOATS_PER_WEIGHT * sum((2 * size) ** 2 for size in sizes)

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | dict.fromkeys(("_forged", "_passes"))

    def forward_with_hidden(self, scope: Scope) -> Outputs:
        if not self.training:
            return Outputs.of(*self.run(scope, as_tail=True)[:2])
        _, head, tail = self._passes = self._both(scope)
        coin = torch.rand(len(scope.rows), 1, device=head.logits.device) < 0.5
        return Outputs(head.logits.where(coin, tail.logits), lambda: head.hidden.where(coin, tail.hidden))

    def run(self, scope: Scope, as_tail: bool) -> _Pass:
        blocks, states = scope.blocks(len(self.layers)), []
        x: Any = self.inputs(scope, len(blocks))
        for layer, block in zip(self.layers, blocks, strict=True):
            out, neighbourhood = layer(x, block, as_tail)
            states.append(neighbourhood)
            if layer is not self.layers[-1]:
                x = dropout(elu(out), self.settings.dropout if self.training else 0)
        return _Pass(out, x[: len(out)] if len(blocks) > 1 else out, states)

    def _both(self, scope: Scope) -> tuple[Scope, _Pass, _Pass]:
        if self._forged is None or self._forged[0] is not scope:
            edges = scope.structure
            edges = replace(edges, kept=self.kept & edges.kept if len(edges.kept) else self.kept)
            self._forged = scope, Scope(edges, scope.features, scope.rows)
        return scope, self.run(scope, as_tail=False), self.run(self._forged[1], as_tail=True)

    def extra_loss(self, epoch: int, labelled: Scope, labels: Tensor) -> Tensor:
        """The adversarial losses, and the mean norm of the head nodes' missing information in each layer."""
        passes, self._passes, count = self._passes, None, len(labels)
        if passes is None or not np.array_equal(passes[0].rows[:count], labelled.rows):
            passes = self._both(labelled)
        _, head, tail = passes
        loss = self.adversarial_loss(head.logits[:count], tail.logits[:count])
        heads = np.flatnonzero(labelled.structure.degree[labelled.rows] > self.settings.tail_degree)
        for layer, states in zip(self.layers, head.states, strict=True) if len(heads) else ():
            missing = layer.missing(Neighbourhood(*(part[heads] for part in states)))
            loss = loss + self.settings.penalty * missing.norm(dim=1).mean()
        return loss

    def adversarial_loss(self, head: Tensor, tail: Tensor) -> Tensor:
        """The discriminator learns to detect forged tails, and the layers learn to deceive it.

        Each of the two terms has a gradient for one side only, so a single step trains both sides.
        """
        real, forged = self.discriminator(torch.stack([head, tail]).detach())
        fixed = {name: value.detach() for name, value in self.discriminator.named_parameters()}
        detected = logsigmoid(-functional_call(self.discriminator, fixed, (tail,)))
        return (self.settings.adversarial * detected - (logsigmoid(real) + logsigmoid(-forged)) / 2).mean()


def forged_edges(graph: Graph, most: int) -> NDArray[np.bool_]:
    """A mask of the edges by receiver, in which each labelled node keeps from 1 to `most` at random."""
    receivers = graph.edge_index[0]
    own = (graph.y[receivers] >= 0).nonzero().squeeze(1)
    shuffled = own[torch.randperm(len(own))]
    shuffled = shuffled[receivers[shuffled].argsort(stable=True)]
    ranks = own - (graph.degree.cumsum(0) - graph.degree)[receivers[own]]
    kept = torch.ones(len(receivers), dtype=torch.bool)
    kept[shuffled] = ranks <= torch.randint(most, (graph.num_nodes,))[receivers[own]]
    return kept.numpy()
