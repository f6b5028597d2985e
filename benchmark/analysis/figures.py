"""The figures of one task or one cell. Each function yields file names with their figures."""

from collections.abc import Iterator

import numpy as np
import torch
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from numpy.typing import NDArray
from pandas.api.types import is_float_dtype
from sklearn.manifold import TSNE
from sklearn.metrics import ConfusionMatrixDisplay

from benchmark.analysis.stored_cell import StoredCell
from benchmark.boards.drawing import label_points
from benchmark.boards.leaderboard import METRIC_NAMES
from benchmark.boards.published_names import published_name
from benchmark.boards.skew import heading
from benchmark.boards.statistics import interval
from benchmark.studies.plots import add_legend, draw_intervals, panels

MOST_POINTS = 2000  # in a t-SNE
MOST_NUMBERED_CLASSES = 15  # a larger confusion matrix shows only colours

Figures = Iterator[tuple[str, Figure]]


def classes(found: list[StoredCell]) -> Figures:
    """The recall and F1 of each class, with 95% intervals over the seeds."""
    for task in dict.fromkeys(each.cell.task for each in found):
        own = {_name(each): each.class_scores().groupby("class") for each in found if each.cell.task == task}
        labels = next(iter(own.values())).training_labels.mean()
        figure, axes = panels(2, size=(max(6.4, 0.15 * len(labels) * (len(own) + 2)), 2.6))
        for (panel,), score in zip(axes, ("recall", "f1"), strict=True):
            series = {
                name: [
                    interval(list(values.dropna())) if values.count() else None for _, values in groups[score]
                ]
                for name, groups in own.items()
            }
            draw_intervals(panel, [f"{label}\n({count:.3g})" for label, count in labels.items()], series)
            panel.set(ylabel=f"{'F1' if score == 'f1' else score} (%)", ylim=(-3, 103))
        axes[0, 0].set_title(heading(found[0].board, task))
        axes[1, 0].set_xlabel("class (training labels)")
        add_legend(figure, columns=3)
        yield f"{task.dataset}@{task.split}", figure


def confusion(found: list[StoredCell]) -> Figures:
    """The percentage of each class's test nodes that get each prediction, over all seeds."""
    for each in found:
        counts = each.confusion().to_numpy()
        figure, ((axes,),) = panels(size=(5.2, 4.4))
        ConfusionMatrixDisplay(100 * counts / counts.sum(1, keepdims=True).clip(min=1)).plot(
            ax=axes,
            cmap="Blues",
            values_format=".0f",
            include_values=len(counts) <= MOST_NUMBERED_CLASSES,
            im_kw={"vmin": 0, "vmax": 100},
        )
        axes.set(xlabel="predicted class (% of the true class)", ylabel="true class")
        yield _titled(each, figure)


def curves(found: list[StoredCell]) -> Figures:
    """One line per seed. A dot marks the chosen epoch."""
    for each in found:
        if (frame := each.curves()).empty:
            continue
        figure, ((loss, validation),) = panels(1, 2)
        for fit, (_, curve) in zip(each.cell.fits, frame.groupby("seed"), strict=True):
            style = {"color": "C0", "alpha": 0.6, "lw": 1, "marker": "o", "markevery": [fit.best_epoch - 1]}
            loss.plot(curve.epoch, curve.training_loss, **style)
            validation.plot(curve.epoch, 100 * curve.validation, **style)
        loss.set(xlabel="epoch", ylabel="training loss")
        validation.set(xlabel="epoch", ylabel=_validation(each))
        for axes in (loss, validation):
            axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        yield _titled(each, figure)


def sensitivity(found: list[StoredCell]) -> Figures:
    """The validation score of every trial against each tuned hyperparameter."""
    for each in found:
        if (trials := each.trials()).empty:
            continue
        settings = trials.drop(columns=["seed", "trial", "validation"])
        if not (names := [name for name in settings if settings[name].astype(str).nunique() > 1]):
            continue
        columns = min(3, len(names))
        figure, axes = panels(-(-len(names) // columns), columns, size=(3, 2.5))
        for panel, name in zip(axes.flat, names, strict=False):
            values = settings[name] if is_float_dtype(settings[name]) else settings[name].astype(str)
            order = settings[name].argsort()
            panel.scatter(values[order], 100 * trials.validation.astype(float)[order], s=14, alpha=0.6)
            if is_float_dtype(values) and values.max() > 20 * values.min() > 0:
                panel.set_xscale("log")
            panel.set_xlabel(name)
        for panel in axes.flat[len(names) :]:
            panel.set_axis_off()
        figure.supylabel(_validation(each), fontsize="medium")
        yield _titled(each, figure)


def tsne(found: list[StoredCell], seed: int) -> Figures:
    """A t-SNE of the test nodes' embeddings, coloured by true class. Each class is named at its median."""
    for each in found:
        tested = each.predictions(seed).query("role == 'test'")
        tested = tested.sample(min(len(tested), MOST_POINTS), random_state=0)
        embedding = _embedding(each, seed, torch.tensor(tested.index.to_numpy()))
        points = TSNE(perplexity=min(30, len(tested) / 4), random_state=0).fit_transform(embedding)
        figure, ((axes,),) = panels(size=(5, 4.8))
        labels = np.unique(tested.label)
        axes.scatter(*points.T, c=[f"C{label}" for label in tested.label], s=6, linewidths=0)
        axes.set_axis_off()
        name, figure = _titled(each, figure)
        x, y = np.array([np.median(points[tested.label == label], axis=0) for label in labels]).T
        label_points(figure, axes, x, y, [f"class {label}" for label in labels])
        yield f"{name}-seed-{seed}", figure


def _embedding(stored: StoredCell, seed: int, nodes: torch.Tensor) -> NDArray:
    """The input of a backbone's last layer. For other methods, their own embedding or else their logits."""
    from graphimb.methods.lightning.classifier import NodeClassifier  # Lightning is slow to import

    trained = stored.refitted(seed)
    with torch.no_grad():
        if isinstance(trained.model, NodeClassifier):
            scope, rows = trained.model.network.scope_of(nodes)
            return trained.model.backbone.forward_with_hidden(scope).hidden()[rows].numpy()
        own = trained.estimator.embedding()
        return (trained.logits(nodes) if own is None else own[nodes]).numpy(force=True)


def _name(stored: StoredCell) -> str:
    return published_name(stored.cell.method) + stored.board.marks(stored.cell.method, stored.cell.task)


def _validation(stored: StoredCell) -> str:
    return f"validation {METRIC_NAMES[stored.board.suite.select]} (%)"


def _titled(stored: StoredCell, figure: Figure) -> tuple[str, Figure]:
    cell = stored.cell
    figure.suptitle(f"{_name(stored)} on {heading(stored.board, cell.task)}", fontsize="medium")
    return f"{cell.method}-{cell.dataset}@{cell.split}", figure
