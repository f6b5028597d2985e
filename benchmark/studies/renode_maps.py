"""ReNode's two observations: Totoro finds class boundaries, and a GCN predicts like label propagation."""

import numpy as np
import torch
from matplotlib.axes import Axes
from numpy.typing import NDArray
from scipy.stats import rankdata
from sklearn.manifold import TSNE
from sklearn.metrics import confusion_matrix

from benchmark.boards.board import Board
from benchmark.boards.statistics import interval, percent
from benchmark.boards.tables import Entry, Table
from benchmark.cell import Cell
from benchmark.studies.plots import panels
from benchmark.studies.study import Study
from benchmark.workers.jobs import cached_graph, draw_task
from graphimb.data.graph import UNLABELLED, Graph, Split
from graphimb.geometry import label_propagation, totoro

MAX_NODES_DRAWN = 3000  # unlabelled nodes in one map
THIRDS = ("Lowest third", "Middle third", "Highest third")


def totoro_map(study: Study) -> None:
    board = study.run("renode-totoro")
    if not (cells := [cell for cell in board.cells if cell.fits]):
        return study.add_board(board)
    figure, axes = panels(len(cells), 2, size=(5.2, 4.4))
    for (by_class, by_conflict), cell in zip(axes, cells, strict=True):
        graph, (trained, draw) = cached_graph(cell.dataset), study.refit(board, cell)
        shown = np.concatenate(
            [draw.train, np.random.default_rng(0).permutation(draw.test)[:MAX_NODES_DRAWN]]
        )
        layout = TSNE(perplexity=min(30, len(shown) / 4), random_state=0)
        points = layout.fit_transform(trained.logits(torch.from_numpy(shown)).softmax(1).sqrt().numpy())
        by_class.scatter(*points.T, c=graph.y[shown] % 10, s=5, cmap="tab10", vmin=0, vmax=10)
        by_conflict.scatter(*points.T, color="lightgray", s=5)
        ranks = 100 * _conflict_ranks(graph, draw.split)
        dots = by_conflict.scatter(
            *points[: len(ranks)].T, c=ranks, s=34, cmap="YlOrRd", edgecolors="dimgray"
        )
        figure.colorbar(dots, label="percentile of Totoro conflict", shrink=0.8)
        by_class.set_title(f"{cell.task}: classes")
        by_conflict.set_title("training nodes by conflict")
        for panel in (by_class, by_conflict):
            panel.set_axis_off()
    study.add_figure(
        "totoro",
        figure,
        "The figure shows the nodes for the first seed. Their positions are a t-SNE of the outputs of the "
        "model.",
    )
    rows = [
        [
            Entry(str(task)),
            *_summarised([_other_class_shares(cached_graph(task.dataset), split) for split in splits]),
        ]
        for task in dict.fromkeys(cell.task for cell in cells)
        for splits in [[each.draw.split for each in draw_task(task, board.suite.seeds).seeds]]
    ]
    title = (
        "Percentage of a training node's neighbours that have another class, by the Totoro conflict of the "
        "node"
    )
    study.add_table(Table(title, ["Task", *THIRDS], rows))
    study.add_text(
        f"The values are means over the training sets of {board.suite.seeds} seeds, with 95% intervals."
    )


def _conflict_ranks(graph: Graph, split: Split) -> NDArray:
    """Return the rank of each training node by conflict, scaled to [0, 1)."""
    conflict = totoro(graph.edge_index, graph.num_nodes, split.train, graph.y[split.train])
    return (rankdata(conflict) - 1) / len(conflict)


def _other_class_shares(graph: Graph, split: Split) -> list[float]:
    """For each third by conflict, return the mean fraction of neighbours that have another class.

    Training nodes that have no neighbour with a known class are left out.
    """
    source, target = graph.edge_index[:, graph.y[graph.edge_index[1]] != UNLABELLED].numpy()
    labels, nodes = graph.y.numpy(), split.train.numpy()
    other_class = np.bincount(source, labels[source] != labels[target], graph.num_nodes)[nodes]
    known = np.bincount(source, minlength=graph.num_nodes)[nodes]
    third = (len(THIRDS) * _conflict_ranks(graph, split)).astype(int)
    shares = other_class / known.clip(min=1)
    return [_share(shares[(third == each) & (known > 0)]) for each in range(len(THIRDS))]


def propagation(study: Study) -> None:
    board = study.run("renode-propagation")
    if not (cells := [cell for cell in board.cells if cell.fits]):
        return study.add_board(board)
    columns = len({cell.split for cell in cells})
    figure, axes = panels(-(-len(cells) // columns), columns, size=(3.6, 3.6))
    rows = []
    for panel, cell in zip(axes.flat, cells, strict=False):
        seeds = [_predictions(study, board, cell, seed) for seed in range(board.suite.seeds)]
        rows.append(
            [Entry(f"{cell.task}, {cell.method}"), *_summarised([_agreement(*each) for each in seeds])]
        )
        _, model, propagated = np.hstack(seeds)
        _draw_confusion(panel, model, propagated, cached_graph(cell.dataset).num_classes)
        panel.set(title=str(cell.task), xlabel="class by label propagation", ylabel=f"class by {cell.method}")
    for panel in axes.flat[len(cells) :]:
        panel.set_axis_off()
    caption = (
        "Each row contains the test nodes that the model assigns to one class. The numbers are the "
        "percentages of these nodes that label propagation assigns to each class."
    )
    study.add_figure("agreement", figure, caption)
    header = [
        "Model is correct",
        "Propagation is correct",
        "They agree",
        "They agree, among the model's errors",
    ]
    study.add_table(
        Table(
            "Percentage of the test nodes that label propagation reaches",
            ["Task and method", *header],
            rows,
        )
    )
    study.add_text(
        f"The values are means over {board.suite.seeds} seeds, with 95% intervals. Label propagation does "
        "not use the features."
    )


def _predictions(study: Study, board: Board, cell: Cell, seed: int) -> NDArray:
    """Return a (3, nodes) array: the true class, the model's class, and label propagation's class."""
    graph, (trained, draw) = cached_graph(cell.dataset), study.refit(board, cell, seed)
    split = draw.split
    shares = label_propagation(graph.edge_index, graph.num_nodes, split.train, graph.y[split.train])
    classes = torch.stack(
        [graph.y[split.test], trained.logits(split.test).argmax(1), shares[split.test].argmax(1)]
    )
    return classes[:, shares[split.test].sum(1) > 0].numpy()


def _agreement(truth: NDArray, model: NDArray, propagated: NDArray) -> list[float]:
    return [
        *map(
            _share,
            (model == truth, propagated == truth, model == propagated, (model == propagated)[model != truth]),
        )
    ]


def _draw_confusion(panel: Axes, model: NDArray, propagated: NDArray, classes: int) -> None:
    shares = confusion_matrix(model, propagated, labels=range(classes), normalize="true")
    panel.imshow(shares, cmap="Blues", vmin=0, vmax=1)
    if classes <= 10:
        panel.set(xticks=range(classes), yticks=range(classes))
        for (row, column), share in np.ndenumerate(shares):
            colour = "white" if share > 0.6 else "black"
            panel.text(column, row, f"{100 * share:.0f}", ha="center", va="center", size=7, color=colour)


def _share(values: NDArray) -> float:
    return float(values.mean()) if len(values) else np.nan


def _summarised(seeds: list[list[float]]) -> list[Entry]:
    """Return the mean and the interval of each column, over the seeds that have a value."""
    columns = (column[~np.isnan(column)].tolist() for column in np.array(seeds).T)
    return [Entry(percent(interval(column)) if column else "-") for column in columns]
