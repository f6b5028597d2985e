"""Training labels in five bands of the Poincare disk: the scores, the disk, and the learned outputs."""

import numpy as np
import torch
from sklearn.manifold import TSNE

from benchmark.boards.board import Board
from benchmark.studies.disk import draw_disk
from benchmark.studies.plots import add_legend, draw_scores, panels
from benchmark.studies.study import Study
from benchmark.workers.jobs import cached_graph
from graphimb.data.splits.hierarchy import NUM_BANDS, radial_bands

MAX_POINTS = 1000  # test nodes in a t-SNE panel


def photo_bands(study: Study) -> None:
    board = study.run("photo-bands")
    figure, axes = panels(size=(7, 3.6))
    draw_scores(
        axes[0, 0], board, {str(task): task for task in board.tasks}, board.suite.metrics[0], joined=True
    )
    add_legend(figure)
    study.add_figure(
        "scores",
        figure,
        "The figure shows the test scores for each band of the training labels. Band 1 is nearest to "
        "the origin.",
    )

    graph = cached_graph(board.tasks[0].dataset)
    figure, axes = panels(columns=2, size=(4.6, 4.6))
    bands = np.ma.masked_less(radial_bands(graph, NUM_BANDS) + 1, 1)
    dots = draw_disk(axes[0, 0], graph, bands, "viridis", "band")
    figure.colorbar(dots, ticks=range(1, NUM_BANDS + 1), shrink=0.6)
    draw_disk(axes[0, 1], graph, graph.y, "tab10", "class")
    study.add_figure(
        "disk", figure, "The figure shows the embedding, with the Poincare norm of each node as its radius."
    )

    _add_tsne(study, board)
    study.add_board(board)


def _add_tsne(study: Study, board: Board) -> None:
    figure, axes = panels(len(board.methods), len(board.tasks), size=(2.4, 2.5))
    for row, method in zip(axes, board.methods, strict=True):
        for panel, task in zip(row, board.tasks, strict=True):
            panel.set_axis_off()
            cell = board.cell(task, method)
            if cell is None or cell.status != "ok":
                continue
            trained, draw = study.refit(board, cell)
            nodes = torch.from_numpy(np.random.default_rng(0).permutation(draw.test)[:MAX_POINTS])
            tsne = TSNE(perplexity=min(30, len(nodes) / 4), max_iter=500, random_state=0)
            points = tsne.fit_transform(trained.logits(nodes).numpy())
            panel.scatter(*points.T, c=cached_graph(task.dataset).y[nodes], cmap="tab10", s=4, linewidths=0)
            panel.set_title(f"{method}, {task.split}", fontsize=9)
    study.add_figure(
        "tsne",
        figure,
        "The figure shows a t-SNE of the logits of the test nodes, for the first seed. The colours are "
        "the true classes.",
    )
