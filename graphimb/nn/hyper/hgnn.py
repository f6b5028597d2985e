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
from graphimb.nn.subgraph.features import Input
from graphimb.settings import setting

SMALLEST_WEIGHT = 1e-6  # a node may be in one group only, and its degree is a divisor


class HGNNLayer(nn.Module):
    """From (senders, inputs) to (receivers, outputs), with Z = X Theta + b.

    Spectral: Dv^-1/2 H W De^-1 H^T Dv^-1/2 Z. Spatial: each hyperedge takes the mean of its members, and
    each node the weighted mean of its hyperedges, which is Dv^-1 H W De^-1 H^T Z.
    """

    def __init__(self, inputs: int, outputs: int, spectral: bool) -> None:
        super().__init__()
        self.weight = glorot(inputs, outputs)
        self.bias = zeros(outputs)
        self.spectral = spectral
        self.group_logits: nn.Parameter | None = None

    def group_weights(self) -> Tensor | None:
        """W's entry for each group; None where all are 1."""
        return None if self.group_logits is None else self.group_logits.sigmoid().clamp(min=SMALLEST_WEIGHT)

    def forward(self, x: Input, block: HyperBlock) -> Tensor:
        smoothing = block.derived(Smoothing, self.spectral, self.group_logits is not None)
        return smoothing.affine(x, self.weight, self.bias, self.group_weights())


class HGNN(HyperStack):
    """Spectral convolutions, with all hyperedges weighted equally."""

    def make_layer(self, inputs: int, outputs: int, last: bool) -> nn.Module:
        return HGNNLayer(inputs, outputs, spectral=True)


class HGNNPlus(HyperStack):
    """The hyperedges of group k weigh sigmoid(o_k). All layers share o, which starts at 0."""

    class Settings(GroupSettings):
        convolution: Literal["spatial", "spectral"] = setting(
            "spatial", "Two-stage means, or HGNN's symmetric operator", search=["spatial", "spectral"]
        )
        fusion: Literal["learned", "equal"] = setting("learned", "How the groups are weighted")

    layers: Any

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        if settings.fusion == "learned" and len(self.group_names) > 1:  # a single group's weight cancels
            shared = zeros(len(self.group_names))
            for layer in self.layers:
                layer.group_logits = shared

    def make_layer(self, inputs: int, outputs: int, last: bool) -> nn.Module:
        return HGNNLayer(inputs, outputs, spectral=self.settings.convolution == "spectral")

    def no_weight_decay(self) -> list[nn.Parameter]:
        logits = self.layers[0].group_logits
        return [] if logits is None else [logits]

    def group_shares(self) -> dict[str, float]:
        """Each group's hyperedge weight, scaled to a sum of 1, since only their ratios matter."""
        weights = self.layers[0].group_weights()
        if weights is None:
            return dict.fromkeys(self.group_names, 1 / len(self.group_names))
        return dict(zip(self.group_names, (weights / weights.sum()).tolist(), strict=True))
