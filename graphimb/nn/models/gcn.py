"""GCN: Kipf and Welling, "Semi-Supervised Classification with Graph Convolutional Networks", 2017."""

from typing import ClassVar, Literal

from torch import Tensor, nn

from graphimb.nn.messages import MessageLayer, MessageStack
from graphimb.nn.stack import StackSettings
from graphimb.nn.subgraph.block import Block
from graphimb.nn.subgraph.inputs import Input, convolve
from graphimb.settings import setting

Aggregation = Literal["symmetric", "mean"]


class GCNSettings(StackSettings):
    aggregation: Aggregation = setting(
        "symmetric",
        "symmetric divides a message by the square roots of both degrees, and mean by the receiver's degree",
        search=["symmetric", "mean"],
    )


class GCNLayer(MessageLayer):
    """D^-1/2 (A + I) D^-1/2 X W + b, or D^-1 (A + I) X W + b for the mean.

    It maps (senders, inputs) to (receivers, outputs).
    """

    aggregation: Aggregation = "symmetric"

    def forward(self, x: Input, block: Block) -> Tensor:
        return convolve(getattr(block, self.aggregation), x, self.weight) + self.bias


class GCN(MessageStack):
    """A stack of graph convolutions. By default they equal PyG's `GCNConv`.

    A subclass whose `Settings` are not `GCNSettings` aggregates symmetrically.
    """

    Settings: ClassVar[type[StackSettings]] = GCNSettings

    def make_layer(self, inputs: int, outputs: int, last: bool) -> nn.Module:
        layer = GCNLayer(inputs, outputs)
        layer.aggregation = getattr(self.settings, "aggregation", layer.aggregation)
        return layer
