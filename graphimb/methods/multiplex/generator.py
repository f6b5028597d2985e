"""The two networks of InfoMGF's learned augmentation."""

import torch
from torch import Tensor, nn
from torch.nn.functional import pad

from graphimb.methods.multiplex.symmetric import Symmetric
from graphimb.nn.backbone import glorot
from graphimb.nn.mlp import Affine
from graphimb.nn.ops.dense import dense_product
from graphimb.nn.subgraph.features import Features


class EdgeGenerator(nn.Module):
    """Gumbel weights for a view's edges: sigmoid((logit(u) + score_ij) / t), with u uniform, once an edge.

    The score is a linear map of [g_i || g_j], averaged over both orders, with g = ReLU(X W + b). That is
    s_i + s_j for a scalar s a node, so no edge needs a vector.
    """

    def __init__(self, features: Features, width: int, temperature: float) -> None:
        super().__init__()
        self.features = features
        self.temperature = temperature
        self.score = nn.Sequential(Affine(features.matrix.shape[1], width), nn.ReLU(), Affine(width, 1))

    def forward(self, view: Symmetric) -> Symmetric:
        scores = self.score(self.features).view(-1)
        first, second = (scores.index_select(0, ends) for ends in view.pairs)
        noise = torch.rand(len(first)).logit_(eps=1e-4)
        return view.with_weights(((noise + first + second) / self.temperature).sigmoid())


class Decoder(nn.Module):
    """The error mean_i (1 - cos(z_i W + b, x_i)) of (n, d) embeddings, for (n, f) targets of length 1."""

    def __init__(self, width: int, num_features: int) -> None:
        super().__init__()
        self.weight = glorot(width + 1, num_features)  # the last row is b

    def forward(self, z: Tensor, targets: Tensor) -> Tensor:
        # Both the products and the lengths are taken in d columns, so the (n, f) output is never made.
        z = pad(z, (0, 1), value=1.0)
        products = (z * dense_product(targets, self.weight.T)).sum(1)
        squares = (z * (z @ (self.weight @ self.weight.T))).sum(1)
        return 1 - (products * squares.clamp(min=1e-12).rsqrt()).mean()
