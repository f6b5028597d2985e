"""Hyper-Atten: Bai, Zhang and Torr, "Hypergraph Convolution and Hypergraph Attention", 2021."""

import torch
from torch import Tensor, nn

from graphimb.nn.backbone import glorot, zeros
from graphimb.nn.hyper.exchange import exchange
from graphimb.nn.hyper.groups import GroupSettings
from graphimb.nn.hyper.incidence import HyperBlock, stages
from graphimb.nn.hyper.stack import HyperStack
from graphimb.nn.models.gat import GAT
from graphimb.nn.ops.attention import attention_weights
from graphimb.nn.ops.sparse import SparseMatrix
from graphimb.nn.subgraph.inputs import Input, head, linear


class HyperAttentionLayer(nn.Module):
    """Computes H De^-1 H^T X W + b for each head, and concatenates the heads.

    The input has the shape (senders, inputs), and the output has the shape (receivers, outputs). H[v, e] is
    the softmax of LeakyReLU(<p, W x_v> + <q, W x_e>) over the hyperedges e of node v, where x_e is the mean
    of the members of e. So Dv = I. The softmax of a sender needs nodes that are one hop further away, which
    the `outer` block provides.
    """

    def __init__(self, inputs: int, outputs: int, heads: int) -> None:
        super().__init__()
        self.weight = glorot(inputs, outputs)
        self.bias = zeros(outputs)
        self.node_vector = glorot(heads, outputs // heads)
        self.hyperedge_vector = glorot(heads, outputs // heads)

    def forward(self, x: Input, outer: HyperBlock, inner: HyperBlock) -> Tensor:
        mean, memberships = outer.derived(_stages)
        vectors = torch.stack([self.node_vector, self.hyperedge_vector])
        to_scores = torch.einsum("ihc,shc->ish", self.weight.unflatten(1, self.node_vector.shape), vectors)
        node_scores, member_scores = linear(x, to_scores.flatten(1)).chunk(2, dim=1)
        attention = attention_weights(
            memberships.pattern, mean @ member_scores, node_scores[: outer.num_receivers]
        )
        projected = linear(head(x, outer.num_receivers), self.weight)
        return exchange(memberships.pattern, attention, projected, inner.num_receivers) + self.bias


def _stages(block: HyperBlock) -> list[SparseMatrix]:
    return [
        SparseMatrix.from_scipy(stage, block.device) for stage in stages(block.members, block.num_receivers)
    ]


class HyperAttention(HyperStack):
    class Settings(GroupSettings, GAT.Settings):
        pass

    hops_per_layer = 2

    def make_layer(self, inputs: int, outputs: int, last: bool) -> nn.Module:
        return HyperAttentionLayer(inputs, outputs, 1 if last else self.settings.heads)
