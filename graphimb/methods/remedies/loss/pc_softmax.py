"""Hong et al., "Disentangling Label Distribution for Long-Tailed Visual Recognition", 2021."""

from typing import Any

from torch import Tensor, nn

from graphimb.data.graph import Graph
from graphimb.methods.remedies.loss.balanced_softmax import BalancedSoftmax
from graphimb.methods.remedy import Remedy


class PCSoftmax(Remedy):
    """Train on z, and predict from z - log n, where n counts each class's labels."""

    roles = BalancedSoftmax.roles

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        self.log_counts = nn.Buffer(graph.class_counts.clamp(min=1).log(), persistent=False)

    def correct(self, logits: Tensor) -> Tensor:
        return logits - self.log_counts
