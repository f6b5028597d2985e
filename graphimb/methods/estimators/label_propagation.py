"""Label propagation: Zhou et al., "Learning with Local and Global Consistency", 2004."""

import torch
from torch import Tensor

from graphimb import settings
from graphimb.data.graph import Graph
from graphimb.methods.estimator import Estimator
from graphimb.methods.validation import Validation
from graphimb.nn.ops.polynomial import pagerank_weights, polynomial
from graphimb.nn.subgraph.structure import Structure
from graphimb.settings import Range, setting

FLOOR = 1e-30  # a node that no label reaches has equal logits for all classes


class LabelPropagation(Estimator):
    """Repeats F <- (1 - restart) S F + restart Y from F = Y, and gives log F as the logits.

    S = D^-1/2 A D^-1/2, and Y is the (n, classes) one-hot matrix of the training labels.
    """

    class Settings(settings.Settings):
        restart: float = setting(
            0.1, "Weight of the given labels in each step", search=Range(0.01, 0.5, log=True), gt=0, le=1
        )
        steps: int = setting(30, "Number of propagation steps", search=[3, 10, 30], ge=1, le=1000)
        balanced: bool = setting(True, "Divide each label by the number of labels in its class")

    def fit(self, graph: Graph, validation: Validation) -> None:
        labels = graph.y[graph.labelled]
        sources = torch.zeros(graph.num_nodes, graph.num_classes)
        sources[graph.labelled, labels] = 1 / graph.class_counts[labels] if self.settings.balanced else 1.0
        edges = Structure.of(graph, sources.device).block(torch.arange(graph.num_nodes).numpy())
        weights = pagerank_weights(self.settings.restart, self.settings.steps)
        spread = polynomial([edges.symmetric_without_loops] * self.settings.steps, sources, weights)
        self._logits = spread.clamp(min=FLOOR).log()

    def logits(self, nodes: Tensor) -> Tensor:
        return self._logits[nodes]
