"""HDMI: Jing, Park and Tong, "High-order Deep Multiplex Infomax", 2021."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import softplus

from graphimb.data.graph import FeatureMatrix
from graphimb.methods.multiplex.pretraining import Pretraining
from graphimb.methods.multiplex.representation import Representation
from graphimb.nn.backbone import glorot
from graphimb.nn.mlp import Affine
from graphimb.nn.ops.dense import dense_product
from graphimb.nn.subgraph.features import Features

# The weights of the extrinsic, intrinsic and joint losses.
VIEW_WEIGHTS = torch.tensor([1.0, 2.0, 0.001])
FUSED_WEIGHTS = torch.tensor([0.01, 0.1, 0.001])


class Discriminators(nn.Module):
    """Three bilinear critics of (n, d) embeddings h, whose summary is s = sigmoid(mean_i h_i).

    The extrinsic critic scores (s, h_i), and the intrinsic critic scores (x_i, h_i). Their negative examples
    use the h_i of shuffled features. The joint critic scores (MLP(s, x_i), h_i), and its negative examples
    use a shuffled x_i.
    """

    def __init__(self, num_features: int, width: int) -> None:
        super().__init__()
        self.extrinsic, self.joint = glorot(width, width), glorot(width, width)
        self.intrinsic = glorot(num_features, width)
        self.of_summary, self.of_features = Affine(width, width), Affine(num_features, width)
        self.mix_summary, self.mix_features = glorot(width, width), Affine(width, width)

    def forward(self, x: Features, h: Tensor, corrupted: Tensor, shuffle: Tensor) -> Tensor:
        """Return the binary cross-entropy of each of the three critics."""
        summary = h.mean(0, keepdim=True).sigmoid()
        extrinsic, intrinsic = (summary @ self.extrinsic).view(-1), x @ self.intrinsic
        mixed = self.of_summary(summary).relu() @ self.mix_summary
        joint = dense_product(mixed + self.mix_features(self.of_features(x).relu()), self.joint)
        dot = torch.linalg.vecdot
        true = torch.stack([h @ extrinsic, dot(h, intrinsic), dot(h, joint)])
        false = torch.stack(
            [corrupted @ extrinsic, dot(corrupted, intrinsic), dot(h, joint.index_select(0, shuffle))]
        )
        return (softplus(-true) + softplus(false)).mean(1) / 2


class HDMI(Pretraining):
    """Embeds each view as H_v = ReLU(S_v X W_v), and fuses the views by attention.

    The fused embedding is h_i = sum_v softmax_v(tanh(y_v . h_iv)) h_iv. Each H_v and the fused H have the
    shape (n, d), and each has its own discriminators.
    """

    def __init__(self, features: FeatureMatrix, views: Sequence[Tensor], options: Any) -> None:
        super().__init__(features, views, options)
        width = options.embedding_width
        self.graphs = [view.normalised(options.self_loop) for view in self.views]
        self.weights = nn.ParameterList(glorot(self.num_features, width) for _ in views)
        self.attention = glorot(len(views), width)
        self.critics = nn.ModuleList(Discriminators(self.num_features, width) for _ in range(len(views) + 1))

    def embed(self, *orders: Tensor) -> list[tuple[Tensor, ...]]:
        """Return the embeddings of each view and then the fused ones, for each order of the feature rows."""
        by_view = []
        for graph, weight in zip(self.graphs, self.weights, strict=True):
            projected = self.features @ weight
            by_view.append(tuple((graph @ projected.index_select(0, order)).relu() for order in orders))
        return [*by_view, tuple(self._fuse(torch.stack(each)) for each in zip(*by_view, strict=True))]

    def _fuse(self, h: Tensor) -> Tensor:
        return ((h @ self.attention[:, :, None]).tanh().softmax(0) * h).sum(0)

    def training_step(self, batch: int) -> Tensor:
        shuffle = torch.randperm(self.num_nodes, device=self.device)
        pairs = zip(
            self.critics, self.embed(torch.arange(self.num_nodes, device=self.device), shuffle), strict=True
        )
        losses = torch.stack([critic(self.features, *embeddings, shuffle) for critic, embeddings in pairs])
        return losses[:-1].mean(0) @ VIEW_WEIGHTS.to(self.device) + losses[-1] @ FUSED_WEIGHTS.to(self.device)

    def representation(self) -> Representation:
        (fused,) = self.embed(torch.arange(self.num_nodes, device=self.device))[-1]
        no_graph = torch.empty(self.num_nodes, 0)
        return Representation(fused, no_graph.long(), no_graph)
