"""SDRF: Topping et al., "Understanding Over-squashing and Bottlenecks on Graphs via Curvature", 2022."""

from dataclasses import replace
from typing import Any

from graphimb import settings
from graphimb.data.graph import Graph
from graphimb.geometry import sdrf
from graphimb.methods.remedy import Remedy
from graphimb.settings import setting


class SDRF(Remedy):
    """Rewires the graph once, without labels.

    It adds edges around bottlenecks, and removes redundant ones.
    """

    # There are few choices, because each combination needs its own rewiring.
    class Settings(settings.Settings):
        loops: int = setting(100, "Number of edges to add", search=[10, 100, 500], ge=0, le=1_000_000)
        temperature: float = setting(
            25.0, "Higher values choose the best edge more often", search=[1.0, 25.0], ge=0
        )
        bound: float = setting(0.5, "Curvature above which an edge may be removed", search=[0.5, 10.0])

    @classmethod
    def rewrite(cls, graph: Graph, settings: Any) -> Graph:
        rewired = sdrf(
            graph.edge_index, graph.num_nodes, settings.loops, settings.temperature, settings.bound
        )
        return replace(graph, edge_index=rewired)
