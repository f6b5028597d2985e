"""The GCN that embeds the nodes on each graph of a method, and the projection heads for its output."""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from graphimb.methods.multiplex.options import ContrastOptions
from graphimb.methods.multiplex.symmetric import Symmetric
from graphimb.nn.mlp import Affine
from graphimb.nn.ops.dropout import relu_dropout
from graphimb.nn.subgraph.features import Features
from graphimb.nn.subgraph.inputs import input_dropout, linear


class Encoder(nn.Module):
    """Maps the features to (n, d) embeddings of length 1.

    Each layer computes G (dropout(H) W + b), and there is a ReLU between the layers.
    """

    def __init__(self, features: Features, options: ContrastOptions) -> None:
        super().__init__()
        self.features = features
        self.dropout = options.encoder_dropout
        hidden = [options.encoder_width] * (options.encoder_layers - 1)
        widths = [features.matrix.shape[1], *hidden, options.embedding_width]
        self.first, *rest = (Affine(*shape) for shape in pairwise(widths))
        self.rest = nn.ModuleList(rest)

    def forward(self, graph: Symmetric, mask_rate: float = 0.0) -> Tensor:
        """Embed the nodes on `graph`. Each feature column is masked with probability `mask_rate`."""
        rate = self.dropout if self.training else 0
        shown = torch.rand(len(self.first.weight), 1, device=self.first.weight.device) >= mask_rate
        h = graph @ (linear(input_dropout(self.features, rate), self.first.weight * shown) + self.first.bias)
        for layer in self.rest:
            h = graph @ layer(relu_dropout(h, rate))
        return normalize(h)


def projection_head(width: int) -> nn.Module:
    return nn.Sequential(Affine(width, width), nn.ReLU(), Affine(width, width))
