"""GAT: Velickovic et al., "Graph Attention Networks", 2018."""

from typing import Self

import torch
from pydantic import model_validator
from torch import Tensor, nn

from graphimb.nn.backbone import glorot
from graphimb.nn.messages import MessageLayer, MessageStack
from graphimb.nn.ops.attention import attend, attention_weights
from graphimb.nn.ops.dense import dense_product
from graphimb.nn.stack import StackSettings
from graphimb.nn.subgraph.block import Block
from graphimb.nn.subgraph.inputs import Input, linear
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
        messages = linear(x, self.weight)
        return attend(block.pattern, self.attention(messages, block), messages) + self.bias

    def attention(self, messages: Tensor, block: Block) -> Tensor:
        vectors = torch.stack([self.sender_vector, self.receiver_vector])
        # Block-diagonal, (outputs, 2 * heads), so that one product gives every head's two scores.
        by_head = torch.diag_embed(vectors.mT).permute(2, 1, 0, 3).reshape(len(self.bias), -1)
        of_senders, of_receivers = dense_product(messages, by_head).chunk(2, dim=1)
        return attention_weights(block.pattern, of_senders, of_receivers[: block.num_receivers])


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
