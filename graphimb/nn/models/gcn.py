"""GCN: Kipf and Welling, "Semi-Supervised Classification with Graph Convolutional Networks", 2017."""

from torch import Tensor, nn

from graphimb.nn.messages import MessageLayer, MessageStack
from graphimb.nn.subgraph.features import Input
from graphimb.nn.subgraph.structure import Block


class GCNLayer(MessageLayer):
    """D^-1/2 (A + I) D^-1/2 X W + b, from (senders, inputs) to (receivers, outputs)."""

    def forward(self, x: Input, block: Block) -> Tensor:
        return self.propagate(x, block, block.symmetric)


class GCN(MessageStack):
    def make_layer(self, inputs: int, outputs: int, last: bool) -> nn.Module:
        return GCNLayer(inputs, outputs)
