"""MixHop: Abu-El-Haija et al., "Higher-Order Graph Convolutional Architectures via Sparsified
Neighborhood Mixing", 2019."""

from typing import Self

import torch
from pydantic import model_validator
from torch import Tensor, nn

from graphimb.nn.backbone import glorot, zeros
from graphimb.nn.mlp import Affine
from graphimb.nn.stack import Stack, StackSettings
from graphimb.nn.subgraph.block import Block
from graphimb.nn.subgraph.inputs import Input, convolve, head, linear

POWERS = 3


class MixHopLayer(nn.Module):
    """[X W_0 || S X W_1 || S^2 X W_2] + b, from (nodes within two hops, inputs) to (receivers, outputs).

    S = D^-1/2 (A + I) D^-1/2, and the powers share the outputs evenly. `then` maps the result further.
    """

    def __init__(self, inputs: int, outputs: int, then: nn.Module) -> None:
        super().__init__()
        self.weights = nn.ParameterList(
            glorot(inputs, len(range(power, outputs, POWERS))) for power in range(POWERS)
        )
        self.bias = zeros(outputs)
        self.then = then

    def forward(self, x: Input, far: Block, near: Block) -> Tensor:
        powers = (
            linear(head(x, near.num_receivers), self.weights[0]),
            convolve(near.symmetric, head(x, far.num_receivers), self.weights[1]),
            near.symmetric @ convolve(far.symmetric, x, self.weights[2]),
        )
        return self.then(torch.cat(powers, dim=1) + self.bias)


class MixHop(Stack):
    """The last layer has one output per class and power. A linear map turns those into the logits."""

    hops_per_layer = POWERS - 1

    class Settings(StackSettings):
        @model_validator(mode="after")
        def each_power_has_a_unit(self) -> Self:
            if self.width < POWERS:
                raise ValueError(f"width must be at least {POWERS}, one unit for each power")
            return self

    def make_layer(self, inputs: int, outputs: int, last: bool) -> nn.Module:
        if last:
            return MixHopLayer(inputs, POWERS * outputs, Affine(POWERS * outputs, outputs))
        return MixHopLayer(inputs, outputs, nn.Identity())
