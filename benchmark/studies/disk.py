"""Drawing the Poincare embedding of a graph."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.patches import Circle
from numpy.typing import ArrayLike

from benchmark.studies.plots import draw_edges
from graphimb.data.graph import Graph
from graphimb.geometry import poincare_embedding, poincare_norm

MAX_EDGES_DRAWN = 10_000


def draw_disk(axes: Axes, graph: Graph, colours: ArrayLike, palette: str, title: str) -> PathCollection:
    """Draw each node with its Poincare norm as the radius.

    In the ordinary coordinates of the disk, most nodes would lie too close to the boundary to be seen.
    """
    embedding = poincare_embedding(graph.edge_index, graph.num_nodes)
    norms, (x, y) = poincare_norm(embedding).numpy(), embedding.numpy().T
    angles = np.arctan2(y, x)
    points = norms[:, None] * np.column_stack([np.cos(angles), np.sin(angles)])
    few = graph.edge_index.shape[1] <= 2 * MAX_EDGES_DRAWN
    draw_edges(axes, points, graph.edge_index if few else graph.edge_index[:, :0])
    axes.add_patch(Circle((0, 0), 1.04 * norms.max(), fill=False, linewidth=0.6))
    axes.set_title(title)
    size = np.clip(8000 / graph.num_nodes, 3, 18)
    return axes.scatter(points[:, 0], points[:, 1], size, np.asarray(colours), cmap=palette, linewidths=0)
