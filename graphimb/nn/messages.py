"""Layers that send X W along the edges, and stacks of such layers."""

from torch import Tensor, nn

from graphimb.nn.backbone import glorot, zeros
from graphimb.nn.ops.sparse import Pattern
from graphimb.nn.stack import Stack
from graphimb.nn.subgraph.block import Block
from graphimb.nn.subgraph.inputs import Input


class MessageLayer(nn.Module):
    """Gives aggregate(X W) + b + root(X), from (senders, inputs) to (receivers, outputs)."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.weight = glorot(inputs, outputs)
        self.bias = zeros(outputs)

    def attention(self, messages: Tensor, pattern: Pattern) -> Tensor | None:
        """The (entries, heads) attention weights of the (senders, outputs) messages, if it has attention."""
        return None

    def root(self, x: Input, block: Block) -> Tensor | None:
        """The (receivers, outputs) term for each receiver's own input, if it has a separate one."""
        return None


class MessageStack(Stack):
    """A stack of `MessageLayer`s."""
