"""ChebNet: Defferrard, Bresson and Vandergheynst, "Convolutional Neural Networks on Graphs", 2016."""

from typing import Any

from torch import Tensor, nn

from graphimb.data.graph import Graph
from graphimb.nn.backbone import glorot, zeros
from graphimb.nn.stack import Stack, StackSettings
from graphimb.nn.subgraph.block import Block
from graphimb.nn.subgraph.inputs import Input, head, linear
from graphimb.settings import setting


class ChebLayer(nn.Module):
    """sum_k T_k(L) X W_k + b, with L = -D^-1/2 A D^-1/2 and T_k the Chebyshev polynomials.

    Clenshaw's recurrence, c_k = X W_k + 2 L c_(k+1) - c_(k+2), never propagates the wide input itself.
    """

    def __init__(self, inputs: int, outputs: int, terms: int) -> None:
        super().__init__()
        self.weights = nn.ParameterList(glorot(inputs, outputs) for _ in range(terms))
        self.bias = zeros(outputs)

    def forward(self, x: Input, *blocks: Block) -> Tensor:
        sums = [linear(x, self.weights[-1])]
        for term, block in zip(reversed(range(len(blocks))), blocks, strict=True):
            spread, count = block.symmetric_without_loops @ sums[-1], block.num_receivers
            out = linear(head(x, count), self.weights[term]) - (2 * spread if term else spread)
            sums.append(out - sums[-2][:count] if len(sums) > 1 else out)
        return sums[-1] + self.bias


class Cheb(Stack):
    """A stack of Chebyshev filters, equal to PyG's `ChebConv`."""

    class Settings(StackSettings):
        terms: int = setting(2, "Number of Chebyshev terms per layer", search=[2, 3], ge=2, le=32)

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        self.hops_per_layer = settings.terms - 1

    def make_layer(self, inputs: int, outputs: int, last: bool) -> nn.Module:
        return ChebLayer(inputs, outputs, self.settings.terms)
