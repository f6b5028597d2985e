"""ReNode: Chen et al., "Topology-Imbalance Learning for Semi-Supervised Node Classification", 2021."""

from typing import Any

from torch import Tensor, nn
from torch.nn.functional import pad

from graphimb import settings
from graphimb.data.graph import Graph
from graphimb.geometry import cosine_weights, totoro, totoro_from_rows
from graphimb.methods.remedy import Remedy
from graphimb.methods.step import Step
from graphimb.nn.backbone import Backbone
from graphimb.nn.models.pprgo import PPRGo
from graphimb.settings import setting


class ReNode(Remedy):
    """Weighs each label by the rank of its Totoro conflict, on a cosine from 1 + spread to 1 - spread.

    On `pprgo`, the conflict comes from the backbone's PageRank rows, so no step reads the whole graph.
    """

    class Settings(settings.Settings):
        spread: float = setting(
            0.5, "The weights lie between 1 - spread and 1 + spread", search=[0.25, 0.5, 0.75], ge=0, le=1
        )
        restart: float = setting(
            0.15, "Restart probability of PageRank; pprgo uses its own setting", ge=0.01, lt=1
        )

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        self.graph = graph

    def attach(self, backbone: Backbone) -> None:
        graph, nodes = self.graph, self.graph.labelled
        bounds = 1 - self.settings.spread, 1 + self.settings.spread
        if isinstance(backbone, PPRGo):
            conflict = totoro_from_rows(backbone.pushed_rows(nodes.numpy()), graph.y[nodes])
            weights = cosine_weights(conflict, *bounds)
            # On a large graph many labels have no conflict at all. Their ids must not decide their weights.
            weights[conflict == 0] = weights[conflict == 0].mean()
        else:
            conflict = totoro(graph.edge_index, graph.num_nodes, nodes, graph.y[nodes], self.settings.restart)
            weights = cosine_weights(conflict, *bounds)
        self.weights = nn.Buffer(weights.float(), persistent=False)

    def weigh(self, losses: Tensor, step: Step) -> Tensor:
        added = len(losses) - len(self.weights)  # synthetic nodes have no conflict score
        return losses * pad(self.weights, (0, added), value=1.0)
