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
    """Gives each edge of a view the Gumbel weight sigmoid((logit(u) + score_ij) / t).

    One uniform number u is drawn per edge. The score is a linear map of [g_i || g_j], averaged over both
    orders, where g = ReLU(X W + b). This equals s_i + s_j for one scalar s per node, so no vector is stored
    per edge.
    """

    def __init__(self, features: Features, width: int, temperature: float) -> None:
        super().__init__()
        self.features = features
        self.temperature = temperature
        self.score = nn.Sequential(Affine(features.matrix.shape[1], width), nn.ReLU(), Affine(width, 1))

    def forward(self, view: Symmetric) -> Symmetric:
        scores = self.score(self.features).view(-1)
        first, second = (scores.index_select(0, ends) for ends in view.pairs)
        noise = torch.rand_like(first).logit_(eps=1e-4)
        return view.with_weights(((noise + first + second) / self.temperature).sigmoid())


class Decoder(nn.Module):
    """Computes the reconstruction error mean_i (1 - cos(z_i W + b, x_i)).

    The embeddings z have the shape (n, d). The targets x have the shape (n, f), and their rows have length 1.
    """

    def __init__(self, width: int, num_features: int) -> None:
        super().__init__()
        self.weight = glorot(width + 1, num_features)  # the last row is b

    def forward(self, z: Tensor, targets: Tensor) -> Tensor:
        # The dot products and the lengths are both computed in d dimensions, so the (n, f) reconstruction is
        # never built.
        z = pad(z, (0, 1), value=1.0)
        products = (z * dense_product(targets, self.weight.T)).sum(1)
        squares = (z * (z @ (self.weight @ self.weight.T))).sum(1)
        return 1 - (products * squares.clamp(min=1e-12).rsqrt()).mean()
