"""Backbones whose weighting of messages a remedy can take over."""

from collections.abc import Callable

from torch import Tensor, nn

from graphimb.nn.backbone import glorot, zeros
from graphimb.nn.ops.sparse import SparseMatrix
from graphimb.nn.stack import Stack
from graphimb.nn.subgraph.features import Input, convolve, linear
from graphimb.nn.subgraph.structure import Block


class MessageLayer(nn.Module):
    """A layer that sends X W along the edges.

    Attributes:
        aggregate: a remedy's module. It is called with the (senders, outputs) messages, the block, and
            the (entries, heads) attention if the layer has any, and gives (receivers, outputs).
    """

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.weight = glorot(inputs, outputs)
        self.bias = zeros(outputs)
        self.aggregate: nn.Module | None = None

    def propagate(self, x: Input, block: Block, operator: SparseMatrix) -> Tensor:
        """`operator` X W + b, unless a remedy aggregates."""
        if self.aggregate is not None:
            return self.aggregate(linear(x, self.weight), block) + self.bias
        return convolve(operator, x, self.weight) + self.bias


class MessageStack(Stack):
    """A stack of `MessageLayer`s."""

    def aggregate_with(self, make: Callable[[int], nn.Module]) -> None:
        """Give each layer its own `make(outputs)`."""
        for layer in self.layers:
            assert isinstance(layer, MessageLayer)
            layer.aggregate = make(len(layer.bias))
