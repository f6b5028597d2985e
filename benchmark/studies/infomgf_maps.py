"""Heat maps of the views of a multiplex graph, its fused graph, and the correlations of its embeddings."""

import numpy as np
import scipy.sparse as sp
import torch
from matplotlib.axes import Axes
from matplotlib.colors import Normalize, PowerNorm
from numpy.typing import NDArray

from benchmark.boards.board import Board
from benchmark.boards.tables import Entry, Table
from benchmark.cell import Cell
from benchmark.studies.plots import panels
from benchmark.studies.study import Study
from benchmark.workers.jobs import cached_graph
from graphimb.data.graph import Graph
from graphimb.geometry.adjacency import simple_adjacency
from graphimb.methods.multiplex.backbones import FusedGCN

PIXELS = 150


def heat_maps(study: Study) -> None:
    board = study.run("infomgf-maps")
    for number, cell in enumerate((cell for cell in board.cells if cell.scores("nmi")), 1):
        _add_maps(study, board, cell, f"maps-{number}")
    study.add_board(board)


def _add_maps(study: Study, board: Board, cell: Cell, name: str) -> None:
    backbone = study.refit(board, cell)[0].model.backbone
    if not isinstance(backbone, FusedGCN):
        return
    graph = cached_graph(cell.dataset)
    edges = {f"View {view}": each for view, each in graph.views.items()} | {"Union": graph.edge_index}
    matrices = {title: simple_adjacency(each, graph.num_nodes) for title, each in edges.items()}
    matrices["Fused graph"] = backbone.learned.adjacency
    pool, borders = pooling(graph)
    figure, axes = panels(1, len(matrices) + 1, size=(3.0, 3.4))
    for panel, (title, matrix) in zip(axes.flat, matrices.items(), strict=False):
        _draw(panel, title, (pool @ matrix @ pool.T).toarray(), borders, "Blues", PowerNorm(0.5, vmin=0))
    correlations = mean_correlations(pool, backbone.embedding().numpy())
    _draw(axes[0, -1], "Correlation of embeddings", correlations, borders, "RdBu_r", Normalize(-1, 1))
    study.add_figure(
        name,
        figure,
        f"The maps show {cell.method} on {cell.dataset}. The nodes are sorted by class, and lines separate "
        "the classes. Each pixel is the mean over a block of node pairs. The labels are used only to sort "
        "the nodes, and not to fuse the views.",
    )
    rows = [_summary(graph, title, matrix) for title, matrix in matrices.items()]
    study.add_table(Table(f"{cell.method} on {cell.dataset}", ["Graph", "Edges", "Edge homophily"], rows))


def pooling(graph: Graph) -> tuple[sp.csr_array, NDArray]:
    """Return a (pixels, n) averaging matrix, and the pixel positions of the borders between classes.

    Each row of the matrix averages consecutive labelled nodes, after the nodes are sorted by class.
    """
    nodes = graph.labelled[graph.y[graph.labelled].argsort(stable=True)].numpy()
    pixels = min(PIXELS, len(nodes))
    rows = np.arange(len(nodes)) * pixels // len(nodes)
    pool = sp.csr_array((1 / np.bincount(rows)[rows], (rows, nodes)), shape=(pixels, graph.num_nodes))
    return pool, graph.class_counts.cumsum(0)[:-1].numpy() * pixels / len(nodes)


def mean_correlations(pool: sp.csr_array, embedding: NDArray) -> NDArray:
    """Average the correlations within each pixel.

    Pearson's correlation is a dot product of standardised rows, so the rows can be averaged first.
    """
    centred = torch.from_numpy(embedding - embedding.mean(1, keepdims=True))
    pooled = pool @ torch.nn.functional.normalize(centred).numpy()
    return pooled @ pooled.T


def _draw(axes: Axes, title: str, image: NDArray, borders: NDArray, colours: str, norm: Normalize) -> None:
    drawn = axes.imshow(image, cmap=colours, norm=norm, extent=(0, len(image), len(image), 0))
    for draw_lines in (axes.hlines, axes.vlines):
        draw_lines(borders, 0, len(image), colors="black", linewidths=0.5)
    axes.set(title=title, xticks=[], yticks=[])
    axes.spines[:].set_visible(True)
    axes.figure.colorbar(drawn, location="bottom", shrink=0.85).ax.locator_params(nbins=3)


def _summary(graph: Graph, title: str, matrix: sp.csr_array) -> list[Entry]:
    joined = Graph.build(graph.features, matrix.nonzero(), graph.y)
    return [*map(Entry, (title, f"{joined.edge_index.shape[1] // 2:,}", f"{joined.homophily:.3f}"))]
