"""ReNode's two observations: Totoro finds class boundaries, and a GCN decides much as label propagation."""

import numpy as np
import torch
from matplotlib.axes import Axes
from numpy.typing import NDArray
from scipy.stats import rankdata
from sklearn.manifold import TSNE
from sklearn.metrics import confusion_matrix

from benchmark.boards.board import Board
from benchmark.boards.leaderboard import percent
from benchmark.boards.statistics import interval
from benchmark.boards.tables import Entry, Table
from benchmark.cell import Cell
from benchmark.studies.plots import panels
from benchmark.studies.study import Study
from benchmark.workers.jobs import cached_graph, draw_task
from graphimb.data.graph import UNLABELLED, Graph, Split
from graphimb.geometry import label_propagation, totoro

MOST_DRAWN = 3000  # unlabelled nodes in one map
THIRDS = ("Lowest third", "Middle third", "Highest third")


def totoro_map(study: Study) -> None:
    board = study.run("renode-totoro")
    if not (cells := [cell for cell in board.cells if cell.fits]):
        return study.add_board(board)
    figure, axes = panels(len(cells), 2, size=(5.2, 4.4))
    for (by_class, by_conflict), cell in zip(axes, cells, strict=True):
        graph, (trained, draw) = cached_graph(cell.dataset), study.refit(board, cell)
        shown = np.concatenate([draw.train, np.random.default_rng(0).permutation(draw.test)[:MOST_DRAWN]])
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
    study.add_figure("totoro", figure, "The first seed's nodes, laid out by t-SNE of the model's outputs.")
    rows = [
        [
            Entry(str(task)),
            *_summarised([_foreign_shares(cached_graph(task.dataset), split) for split in splits]),
        ]
        for task in dict.fromkeys(cell.task for cell in cells)
        for splits in [[each.draw.split for each in draw_task(task, board.suite.seeds).seeds]]
    ]
    title = "Share of a training node's neighbours that are of another class (%), by its Totoro conflict"
    study.add_table(Table(title, ["Task", *THIRDS], rows))
    study.add_text(f"Means of {board.suite.seeds} seeds' training sets, with 95% intervals.")


def _conflict_ranks(graph: Graph, split: Split) -> NDArray:
    """Of the training nodes, from 0 to just under 1."""
    conflict = totoro(graph.edge_index, graph.num_nodes, split.train, graph.y[split.train])
    return (rankdata(conflict) - 1) / len(conflict)


def _foreign_shares(graph: Graph, split: Split) -> list[float]:
    """The mean over each third's training nodes that have a neighbour of known class."""
    source, target = graph.edge_index[:, graph.y[graph.edge_index[1]] != UNLABELLED].numpy()
    labels, nodes = graph.y.numpy(), split.train.numpy()
    foreign = np.bincount(source, labels[source] != labels[target], graph.num_nodes)[nodes]
    known = np.bincount(source, minlength=graph.num_nodes)[nodes]
    third = (len(THIRDS) * _conflict_ranks(graph, split)).astype(int)
    shares = foreign / known.clip(min=1)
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
        _, model, spread = np.hstack(seeds)
        _draw_confusion(panel, model, spread, cached_graph(cell.dataset).num_classes)
        panel.set(title=str(cell.task), xlabel="class by label propagation", ylabel=f"class by {cell.method}")
    for panel in axes.flat[len(cells) :]:
        panel.set_axis_off()
    caption = "Of the test nodes that the model gives each class, the share in each class of propagation's."
    study.add_figure("agreement", figure, caption)
    header = ["Model right", "Propagation right", "They agree", "Model's errors that propagation repeats"]
    study.add_table(Table("Test nodes that some label reaches (%)", ["Task and method", *header], rows))
    study.add_text(f"Means of {board.suite.seeds} seeds, with 95% intervals. Propagation reads no features.")


def _predictions(study: Study, board: Board, cell: Cell, seed: int) -> NDArray:
    """(3, nodes): the true class, the model's and label propagation's."""
    graph, (trained, draw) = cached_graph(cell.dataset), study.refit(board, cell, seed)
    split = draw.split
    shares = label_propagation(graph.edge_index, graph.num_nodes, split.train, graph.y[split.train])
    classes = torch.stack(
        [graph.y[split.test], trained.logits(split.test).argmax(1), shares[split.test].argmax(1)]
    )
    return classes[:, shares[split.test].sum(1) > 0].numpy()


def _agreement(truth: NDArray, model: NDArray, spread: NDArray) -> list[float]:
    return [
        *map(_share, (model == truth, spread == truth, model == spread, (model == spread)[model != truth]))
    ]


def _draw_confusion(panel: Axes, model: NDArray, spread: NDArray, classes: int) -> None:
    shares = confusion_matrix(model, spread, labels=range(classes), normalize="true")
    panel.imshow(shares, cmap="Blues", vmin=0, vmax=1)
    if classes <= 10:
        panel.set(xticks=range(classes), yticks=range(classes))
        for (row, column), share in np.ndenumerate(shares):
            colour = "white" if share > 0.6 else "black"
            panel.text(column, row, f"{100 * share:.0f}", ha="center", va="center", size=7, color=colour)


def _share(values: NDArray) -> float:
    return float(values.mean()) if len(values) else np.nan


def _summarised(seeds: list[list[float]]) -> list[Entry]:
    """Each column's mean and interval, over the seeds that have a value."""
    columns = (column[~np.isnan(column)].tolist() for column in np.array(seeds).T)
    return [Entry(percent(interval(column)) if column else "-") for column in columns]
