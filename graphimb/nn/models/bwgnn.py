"""BWGNN: Tang et al., "Rethinking Graph Neural Networks for Anomaly Detection", 2022."""

from math import comb
from typing import Any

import numpy as np
import torch
from numpy.polynomial import Polynomial
from torch import Tensor, nn

from graphimb.data.graph import Graph
from graphimb.nn.backbone import DeepBackbone, Outputs, SharedSettings, zeros
from graphimb.nn.mlp import Affine
from graphimb.nn.ops.dense import dense_product
from graphimb.nn.ops.dropout import relu_dropout
from graphimb.nn.scope import Scope
from graphimb.nn.subgraph.normalisation import FeatureNorm


def beta_wavelets(order: int) -> Tensor:
    """Row i holds the coefficients of S^0 ... S^d in W_i = (d + 1) C(d, i) (L/2)^i (I - L/2)^(d-i)."""
    high, low = Polynomial([0.5, -0.5]), Polynomial([0.5, 0.5])
    bands = [(order + 1) * comb(order, i) * high**i * low ** (order - i) for i in range(order + 1)]
    return torch.tensor(np.stack([band.coef for band in bands]), dtype=torch.float32)


class BWGNN(DeepBackbone):
    """MLP([W_0 H || ... || W_d H]) with H = MLP(X), where each MLP has two layers and d is `layers`.

    W_i are the `beta_wavelets` of L = I - S, with S = D^-1/2 (A + I) D^-1/2. Their coefficients are applied
    to the weights that follow, so that d sparse products serve all bands.
    """

    class Settings(SharedSettings):
        feature_norm: FeatureNorm = SharedSettings.with_default("feature_norm", "quantile")

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        width, bands = settings.width, settings.layers + 1
        self.first, self.second = Affine(graph.num_features, width), Affine(width, width)
        self.wavelets = nn.Buffer(beta_wavelets(settings.layers), persistent=False)
        self.band_weights = nn.Parameter(torch.empty(bands, width, width))
        nn.init.xavier_uniform_(self.band_weights.view(-1, width))
        self.band_bias = zeros(width)
        self.output = Affine(width, graph.num_classes)

    def forward_with_hidden(self, scope: Scope) -> Outputs:
        order, rows = self.settings.layers, len(scope.rows)
        rate = self.settings.dropout if self.training else 0
        x = self.second(relu_dropout(self.first(self.inputs(scope, order)), rate)).relu()
        powers = [x[:rows]]
        for block in scope.blocks(order):
            x = block.symmetric @ x
            powers.append(x[:rows])
        weight = (self.wavelets.T @ self.band_weights.flatten(1)).view(-1, self.settings.width)
        hidden = relu_dropout(dense_product(torch.cat(powers, dim=1), weight) + self.band_bias, rate)
        return Outputs.of(self.output(hidden), hidden)
