"""The hierarchy-aware margin: Fu et al., "Hyperbolic Geometric Graph Representation Learning for
Hierarchy-imbalance Node Classification", 2023."""

from typing import Any, Literal

from torch import Tensor, nn
from torch.nn.functional import pad

from graphimb import settings
from graphimb.data.graph import Graph
from graphimb.geometry import poincare_embedding, poincare_norm
from graphimb.methods.remedy import Remedy
from graphimb.methods.step import Step
from graphimb.settings import setting


class HAM(Remedy):
    """Trains on z_v + scale * softmax(MLP(r_v)), where r_v is v's Poincare norm, and predicts from z_v.

    The level of a labelled node may predict its class. The margin learns that, so the backbone need not.
    """

    class Settings(settings.Settings):
        scale: float = setting(1.0, "Size of the margin", search=[0.1, 0.5, 1.0, 2.0], ge=0)
        source: Literal["poincare", "degree"] = setting(
            "poincare", "The measure of a node's level in the hierarchy"
        )

    roles = frozenset({"add the hierarchy margin"})

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        if settings.source == "degree":
            depth = -graph.degree.log1p()
        else:
            depth = poincare_norm(poincare_embedding(graph.edge_index, graph.num_nodes)).float()
        standard = (depth - depth.mean()) / depth.std(correction=0).clamp(min=1e-6)
        self.depth = nn.Buffer(standard[graph.labelled, None], persistent=False)
        classes = graph.num_classes
        self.margin = nn.Sequential(
            nn.Linear(1, classes), nn.LeakyReLU(0.2), nn.Linear(classes, classes), nn.Softmax(1)
        )

    def shift(self, logits: Tensor, step: Step) -> Tensor:
        added = len(logits) - len(self.depth)  # synthetic nodes have no level
        return logits + self.settings.scale * pad(self.margin(self.depth), (0, 0, 0, added))
