"""The teacher of Cold Brew: Zheng et al., "Cold Brew: Distilling Graph Node Representations with Incomplete
or Missing Neighborhoods", 2022."""

from typing import Any, Literal

import torch
from torch import Tensor, nn

from graphimb.data.graph import Graph
from graphimb.nn.backbone import FLOATS_PER_WEIGHT, glorot, layer_widths, zeros
from graphimb.nn.scope import Scope
from graphimb.nn.stack import Stack, StackSettings
from graphimb.nn.subgraph.block import Block
from graphimb.nn.subgraph.inputs import Input, convolve
from graphimb.settings import Range, setting


class ColdBrewLayer(nn.Module):
    """k_v^-1/2 sum_u (k_u^-1/2 x_u W + E_u) + b, over v and its neighbours u. The degrees k count the loop.

    E is the layer's structural `embedding`, if it has one. A node that a remedy adds has E_u = 0.
    """

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.weight, self.bias = glorot(inputs, outputs), zeros(outputs)
        self.embedding: nn.Parameter | None = None

    def forward(self, x: Input, block: Block) -> Tensor:
        out = convolve(block.symmetric, x, self.weight) + self.bias
        if self.embedding is None:
            return out
        nodes, known = torch.from_numpy(block.nodes).to(out.device), len(self.embedding)
        scale = (block.weighted_degree + 1).sqrt() * (nodes < known)
        rows = self.embedding.index_select(0, nodes.clamp(max=known - 1))
        return out + block.symmetric @ (scale.unsqueeze(1) * rows)


class ColdBrew(Stack):
    """A GCN with a trainable (nodes, outputs) embedding E in its layers. Each adds `penalty` ||E||_F."""

    tied_to_nodes = True

    class Settings(StackSettings):
        embeddings: Literal["first", "all"] = setting(
            "first", "The layers that have an embedding for each node", search=["first", "all"]
        )
        penalty: float = setting(
            0.5, "Weight of the embeddings' norms in the loss", search=Range(0.01, 32.0, log=True), ge=0
        )
        initial_scale: float = setting(0.0, "Standard deviation of the embeddings before training", ge=0)

    layers: Any

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        for layer in self.layers[: 1 if settings.embeddings == "first" else None]:
            start = settings.initial_scale * torch.randn(graph.num_nodes, len(layer.bias))
            layer.embedding = nn.Parameter(start)

    @classmethod
    def least_floats(cls, graph: Graph, settings: Any) -> int:
        widths = layer_widths(graph, settings)[1 : 2 if settings.embeddings == "first" else None]
        return FLOATS_PER_WEIGHT * graph.num_nodes * sum(widths)

    def make_layer(self, inputs: int, outputs: int, last: bool) -> nn.Module:
        return ColdBrewLayer(inputs, outputs)

    def extra_loss(self, epoch: int, labelled: Scope, labels: Tensor) -> Tensor:
        norms = [layer.embedding.norm() for layer in self.layers if layer.embedding is not None]
        return self.settings.penalty * sum(norms)
