"""A multilayer perceptron, which ignores the edges."""

from torch import Tensor, nn

from graphimb.nn.backbone import glorot, zeros
from graphimb.nn.stack import Stack
from graphimb.nn.subgraph.inputs import Input, linear


class Affine(nn.Module):
    """X W + b, from (rows, inputs) to (rows, outputs). X is a tensor, or what `Backbone.inputs` gives."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.weight = glorot(inputs, outputs)
        self.bias = zeros(outputs)

    def forward(self, x: Input) -> Tensor:
        return linear(x, self.weight) + self.bias


class MLP(Stack):
    """A stack of linear layers."""

    hops_per_layer = 0

    def make_layer(self, inputs: int, outputs: int, last: bool) -> nn.Module:
        return Affine(inputs, outputs)
