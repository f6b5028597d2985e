from numpy.random import Generator
from numpy.typing import NDArray

from graphimb import Graph, Placement, pick, register


@register.split("my-split")
class Leaves(Placement):
    """Each class's labels lie on its nodes of lowest degree."""

    def place(self, counts: NDArray, graph: Graph, rng: Generator) -> tuple[NDArray, dict[str, float]]:
        degree = graph.degree.numpy()
        nodes = pick(graph.labelled.numpy(), counts, graph, rng, priority=degree)
        return nodes, {"mean_degree": float(degree[nodes].mean())}
