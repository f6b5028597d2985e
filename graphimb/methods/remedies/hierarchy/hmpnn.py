"""Curvature-weighted messages: Fu et al., "Hyperbolic Geometric Graph Representation Learning for
Hierarchy-imbalance Node Classification", 2023."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import leaky_relu, pad

from graphimb import settings
from graphimb.data.graph import Graph
from graphimb.geometry import class_aware_ricci
from graphimb.methods.remedy import Remedy
from graphimb.nn.backbone import Backbone
from graphimb.nn.messages import MessageLayer, MessageStack
from graphimb.nn.ops.channel_softmax import channel_softmax_sum
from graphimb.nn.subgraph.block import Block
from graphimb.nn.subgraph.inputs import Input, linear
from graphimb.settings import setting


class CurvatureLayer(nn.Module):
    """A layer whose aggregation is replaced by sum_u tau_uv * m_u, over v and its neighbours u.

    In each channel, tau is the softmax over u of f(kappa_uv), where kappa is the edge's curvature. f is
    Linear(1, w, no bias), LeakyReLU(0.2), Linear(w, w). Its input is a scalar, so it is exactly one slope for
    each sign of kappa. Its last bias is left out, because the softmax cancels it.
    """

    def __init__(self, layer: MessageLayer, curvature: Tensor) -> None:
        super().__init__()
        channels = len(layer.bias)
        self.layer = layer
        self.curvature = nn.Buffer(curvature, persistent=False)
        self.first = nn.Linear(1, channels, bias=False)
        self.second = nn.Linear(channels, channels, bias=False)

    def forward(self, x: Input, block: Block) -> Tensor:
        own, messages = self.layer.root(x, block), linear(x, self.layer.weight)
        attention, hidden = self.layer.attention(messages, block.pattern), self.first.weight.T
        slopes = self.second(torch.cat([-leaky_relu(-hidden, 0.2), leaky_relu(hidden, 0.2)]))
        signal = self.curvature[torch.from_numpy(block.edges)]
        out = channel_softmax_sum(block.pattern, messages, signal, slopes, attention) + self.layer.bias
        return out if own is None else out + own


class HMPNN(Remedy):
    """Weights each message by the class-aware Ollivier-Ricci curvature of its edge.

    The weights replace GCN's normalisation and SAGE's mean, and multiply GAT's attention.
    """

    class Settings(settings.Settings):
        penalty: float = setting(
            2.0,
            "Extra distance between nodes of different classes; 0 gives the ordinary curvature",
            search=[0.0, 1.0, 2.0, 4.0],
            ge=0,
            le=100,
        )

    roles = frozenset({"weigh the messages"})

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        senders_first = graph.edge_index.flip(0)
        curvature = class_aware_ricci(senders_first, graph.num_nodes, graph.y, penalty=settings.penalty)
        self._curvature = pad(curvature.float(), (0, 1))  # self-loops and added edges have id -1, and so 0

    @classmethod
    def objection(cls, backbone: type[Backbone]) -> str | None:
        return None if issubclass(backbone, MessageStack) else "it weighs the messages of gcn, gat and sage"

    def attach(self, backbone: Backbone) -> None:
        assert isinstance(backbone, MessageStack)
        layers: Any = backbone.layers
        backbone.layers = nn.ModuleList(CurvatureLayer(layer, self._curvature) for layer in layers)
