"""GCN: Kipf and Welling, "Semi-Supervised Classification with Graph Convolutional Networks", 2017."""

from torch import Tensor, nn

from graphimb.nn.messages import MessageLayer, MessageStack
from graphimb.nn.subgraph.block import Block
from graphimb.nn.subgraph.inputs import Input, convolve


class GCNLayer(MessageLayer):
    """D^-1/2 (A + I) D^-1/2 X W + b, from (senders, inputs) to (receivers, outputs)."""

    def forward(self, x: Input, block: Block) -> Tensor:
        return convolve(block.symmetric, x, self.weight) + self.bias


class GCN(MessageStack):
    """A stack of graph convolutions, equal to PyG's `GCNConv`."""

    def make_layer(self, inputs: int, outputs: int, last: bool) -> nn.Module:
        return GCNLayer(inputs, outputs)
