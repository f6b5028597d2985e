"""HGNN: Feng et al., "Hypergraph Neural Networks", 2019. HGNN+: Gao et al., "HGNN+: General Hypergraph
Neural Networks", 2023."""

from typing import Any, Literal

from torch import Tensor, nn

from graphimb.data.graph import Graph
from graphimb.nn.backbone import glorot, zeros
from graphimb.nn.hyper.groups import GroupSettings
from graphimb.nn.hyper.incidence import HyperBlock
from graphimb.nn.hyper.smoothing import Smoothing
from graphimb.nn.hyper.stack import HyperStack
from graphimb.nn.subgraph.inputs import Input
from graphimb.settings import setting

MIN_WEIGHT = 1e-6  # A node may belong to only one group, and its weighted degree must not become 0.


class HGNNLayer(nn.Module):
    """Maps (senders, inputs) to (receivers, outputs). Let Z = X Theta + b.

    The spectral layer computes Dv^-1/2 H W De^-1 H^T Dv^-1/2 Z. The spatial layer computes Dv^-1 H W De^-1
    H^T Z: each hyperedge takes the mean of its members, and then each node takes the weighted mean of its
    hyperedges.
    """

    def __init__(self, inputs: int, outputs: int, spectral: bool) -> None:
        super().__init__()
        self.weight = glorot(inputs, outputs)
        self.bias = zeros(outputs)
        self.spectral = spectral
        self.group_logits: nn.Parameter | None = None

    def group_weights(self) -> Tensor | None:
        """Return the weight in W of each group, or None if all weights are 1."""
        return None if self.group_logits is None else self.group_logits.sigmoid().clamp(min=MIN_WEIGHT)

    def forward(self, x: Input, block: HyperBlock) -> Tensor:
        smoothing = block.derived(Smoothing, self.spectral, self.group_logits is not None)
        return smoothing.affine(x, self.weight, self.bias, self.group_weights())


class HGNN(HyperStack):
    """Spectral convolutions, in which all hyperedges have the same weight."""

    def make_layer(self, inputs: int, outputs: int, last: bool) -> nn.Module:
        return HGNNLayer(inputs, outputs, spectral=True)


class HGNNPlus(HyperStack):
    """The hyperedges of group k have the weight sigmoid(o_k). All layers share o, which starts at 0."""

    class Settings(GroupSettings):
        convolution: Literal["spatial", "spectral"] = setting(
            "spatial",
            "Whether a layer takes two successive means (spatial) or uses HGNN's symmetric operator",
            search=["spatial", "spectral"],
        )
        fusion: Literal["learned", "equal"] = setting(
            "learned", "Whether the weights of the groups are learned or equal"
        )

    layers: Any

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        # With only one group, the weight would cancel out.
        if settings.fusion == "learned" and len(self.group_names) > 1:
            shared = zeros(len(self.group_names))
            for layer in self.layers:
                layer.group_logits = shared

    def make_layer(self, inputs: int, outputs: int, last: bool) -> nn.Module:
        return HGNNLayer(inputs, outputs, spectral=self.settings.convolution == "spectral")

    def no_weight_decay(self) -> list[nn.Parameter]:
        logits = self.layers[0].group_logits
        return [] if logits is None else [logits]

    def group_shares(self) -> dict[str, float]:
        """Return the weight of each group. The weights are scaled to sum to 1, as only ratios matter."""
        weights = self.layers[0].group_weights()
        if weights is None:
            return dict.fromkeys(self.group_names, 1 / len(self.group_names))
        return dict(zip(self.group_names, (weights / weights.sum()).tolist(), strict=True))
