"""GCN: Kipf and Welling, "Semi-Supervised Classification with Graph Convolutional Networks", 2017."""

from torch import Tensor, nn

from graphimb.nn.backbone import glorot, zeros
from graphimb.nn.features import Input, convolve
from graphimb.nn.stack import Stack
from graphimb.nn.structure import Block


class GCNLayer(nn.Module):
    """D^-1/2 (A + I) D^-1/2 X W + b, from (senders, inputs) to (receivers, outputs)."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.weight = glorot(inputs, outputs)
        self.bias = zeros(outputs)

    def forward(self, x: Input, block: Block) -> Tensor:
        return convolve(block.symmetric, x, self.weight) + self.bias


class GCN(Stack):
    def make_layer(self, inputs: int, outputs: int, last: bool) -> nn.Module:
        return GCNLayer(inputs, outputs)
