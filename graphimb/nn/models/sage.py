"""GraphSAGE: Hamilton, Ying and Leskovec, "Inductive Representation Learning on Large Graphs", 2017."""

from torch import Tensor, nn

from graphimb.nn.backbone import glorot
from graphimb.nn.messages import MessageLayer, MessageStack
from graphimb.nn.scope import Scope
from graphimb.nn.stack import StackSettings
from graphimb.nn.subgraph.features import Input, head, linear
from graphimb.nn.subgraph.structure import Block
from graphimb.settings import setting


class SAGELayer(MessageLayer):
    """mean(x_u over neighbours u) W + x_v W_own + b, from (senders, inputs) to (receivers, outputs)."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__(inputs, outputs)
        self.own_weight = glorot(inputs, outputs)

    def forward(self, x: Input, block: Block) -> Tensor:
        own = linear(head(x, block.num_receivers), self.own_weight)
        return self.propagate(x, block, block.mean_without_loops) + own


class SAGE(MessageStack):
    class Settings(StackSettings):
        fanout: int = setting(0, "Neighbours sampled for each node and layer in training; 0: all", ge=0)

    def make_layer(self, inputs: int, outputs: int, last: bool) -> nn.Module:
        return SAGELayer(inputs, outputs)

    def forward(self, scope: Scope) -> Tensor:
        if self.training and self.settings.fanout:
            scope = Scope(scope.structure, scope.features, scope.rows, self.settings.fanout)
        return super().forward(scope)
