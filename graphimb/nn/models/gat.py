"""GAT: Velickovic et al., "Graph Attention Networks", 2018."""

from typing import Self

import torch
from pydantic import model_validator
from torch import Tensor, nn

from graphimb.nn.backbone import glorot
from graphimb.nn.messages import MessageLayer, MessageStack
from graphimb.nn.ops.attention import attend, attention_weights, head_scores
from graphimb.nn.ops.sparse import Pattern
from graphimb.nn.stack import StackSettings
from graphimb.nn.subgraph.block import Block
from graphimb.nn.subgraph.inputs import Input, senders_product
from graphimb.settings import setting


class GATLayer(MessageLayer):
    """sum_u a_uv W x_u + b for each head, side by side, from (senders, inputs) to (receivers, outputs).

    a_uv is the softmax, over v and its neighbours u, of LeakyReLU(<p, W x_u> + <q, W x_v>).
    """

    def __init__(self, inputs: int, outputs: int, heads: int) -> None:
        super().__init__(inputs, outputs)
        self.sender_vector = glorot(heads, outputs // heads)
        self.receiver_vector = glorot(heads, outputs // heads)

    def forward(self, x: Input, block: Block) -> Tensor:
        messages, pattern = senders_product(x, self.weight, block.pattern)
        return attend(pattern, self.attention(messages, pattern), messages).add_(self.bias)

    def attention(self, messages: Tensor, pattern: Pattern) -> Tensor:
        scores = head_scores(messages, torch.stack([self.sender_vector, self.receiver_vector]))
        own = pattern.columns.index_select(0, pattern.indptr[:-1])  # each row starts with its self-loop
        return attention_weights(pattern, scores[0], scores[1].index_select(0, own))


class GAT(MessageStack):
    """A stack of attention layers, equal to PyG's `GATConv`. The last layer has one head."""

    class Settings(StackSettings):
        heads: int = setting(
            8, "Number of attention heads, which share the width of a hidden layer", search=[1, 4, 8], ge=1
        )

        @model_validator(mode="after")
        def heads_divide_width(self) -> Self:
            if self.width % self.heads:
                raise ValueError(f"width ({self.width}) must be a multiple of heads ({self.heads})")
            return self

    def make_layer(self, inputs: int, outputs: int, last: bool) -> nn.Module:
        return GATLayer(inputs, outputs, 1 if last else self.settings.heads)
