"""ReNode: Chen et al., "Topology-Imbalance Learning for Semi-Supervised Node Classification", 2021."""

from typing import Any

from torch import Tensor, nn
from torch.nn.functional import pad

from graphimb import settings
from graphimb.data.graph import Graph
from graphimb.geometry import cosine_weights, totoro
from graphimb.methods.remedy import Remedy
from graphimb.methods.step import Step
from graphimb.settings import setting


class ReNode(Remedy):
    """Weights fall on a cosine from 1 + spread to 1 - spread with the rank of a node's Totoro conflict."""

    class Settings(settings.Settings):
        spread: float = setting(0.5, "Half the range of the weights", search=[0.25, 0.5, 0.75], ge=0, le=1)
        restart: float = setting(0.15, "PageRank's restart probability", ge=0.01, lt=1)

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        nodes = graph.labelled
        conflict = totoro(graph.edge_index, graph.num_nodes, nodes, graph.y[nodes], settings.restart)
        weights = cosine_weights(conflict, 1 - settings.spread, 1 + settings.spread)
        self.weights = nn.Buffer(weights.float(), persistent=False)

    def weigh(self, losses: Tensor, step: Step) -> Tensor:
        added = len(losses) - len(self.weights)  # by other remedies; they have no conflict score
        return losses * pad(self.weights, (0, added), value=1.0)
