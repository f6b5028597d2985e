"""GraphSAGE: Hamilton, Ying and Leskovec, "Inductive Representation Learning on Large Graphs", 2017."""

import torch
from torch import Tensor, nn

from graphimb.nn.backbone import Outputs, glorot
from graphimb.nn.messages import MessageLayer, MessageStack
from graphimb.nn.ops.activated import Activated
from graphimb.nn.scope import Scope
from graphimb.nn.stack import StackSettings
from graphimb.nn.subgraph.block import Block
from graphimb.nn.subgraph.inputs import Input, convolve, head, linear
from graphimb.settings import setting


class SAGELayer(MessageLayer):
    """mean(x_u over neighbours u) W + x_v W_own + b, from (senders, inputs) to (receivers, outputs)."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__(inputs, outputs)
        self.own_weight = glorot(inputs, outputs)

    def forward(self, x: Input, block: Block) -> Tensor:
        if isinstance(x, Activated):  # one pass over the hidden matrix gives both products
            sent, own = (x @ torch.cat([self.weight, self.own_weight], dim=1)).chunk(2, dim=1)
            return block.mean_without_loops @ sent + self.bias + own[: block.num_receivers]
        own = self.root(x, block)
        return convolve(block.mean_without_loops, x, self.weight).add_(self.bias).add_(own)

    def root(self, x: Input, block: Block) -> Tensor:
        return linear(head(x, block.num_receivers), self.own_weight)


class SAGE(MessageStack):
    """A stack of GraphSAGE layers with mean aggregation, equal to PyG's `SAGEConv`."""

    class Settings(StackSettings):
        fanout: int = setting(
            0, "Number of neighbours sampled per node and layer in training; 0 uses all", ge=0
        )

    def make_layer(self, inputs: int, outputs: int, last: bool) -> nn.Module:
        return SAGELayer(inputs, outputs)

    def forward_with_hidden(self, scope: Scope) -> Outputs:
        if self.training and self.settings.fanout:
            scope = Scope(scope.structure, scope.features, scope.rows, self.settings.fanout)
        return super().forward_with_hidden(scope)
