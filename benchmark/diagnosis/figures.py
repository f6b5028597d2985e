"""The figures of a diagnosis. They hold no class names, because only the browser has fonts for all text."""

import numpy as np
from matplotlib import colormaps
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from benchmark.studies.plots import add_legend, panels
from graphimb.data.graph import Graph
from graphimb.diagnosis.homophily import Homophily
from graphimb.diagnosis.measures import LEVELS, Diagnosis
from graphimb.diagnosis.random_sets import Measure

GIVEN, RANDOM, OTHER_CLASSES = "#1f3a93", "#b8bec9", "#444444"
MAX_DOTS = 5000
WIDE = (8.4, 2.6)


def class_colours(graph: Graph) -> list[str]:
    """Each of the largest classes has its own colour, and the others share one."""
    palette = [to_hex(colormaps["tab10"](number)) for number in (0, 1, 2, 3, 4, 5, 6, 8, 9)]
    ranks = np.argsort(np.argsort(-graph.class_counts.numpy(), kind="stable"))
    return [palette[rank] if rank < len(palette) else OTHER_CLASSES for rank in ranks]


def against_random(measure: Measure, name: str) -> Figure:
    figure, [[axes]] = panels(size=WIDE)
    low, high = min(measure.random.min(), measure.given), max(measure.random.max(), measure.given)
    margin = 0.03 * (high - low) + 1e-3 * high + 1e-12
    axes.hist(measure.random, 60, (low - margin, high + margin), color=RANDOM, label="Random labels")
    axes.axvline(measure.given, color=GIVEN, linewidth=2.5, label="The given labels")
    axes.set(xlabel=name, ylabel="Random sets")
    axes.yaxis.set_major_locator(MaxNLocator(4, integer=True))
    add_legend(figure)
    return figure


def hierarchy(diagnosis: Diagnosis, graph: Graph) -> Figure:
    figure, [[disk, bars]] = panels(columns=2, size=(4.2, 4.2))
    # Nearly all points lie at the disk's rim, so the radius shows a rank, which spreads them evenly.
    angle = np.arctan2(*diagnosis.points.T)
    places = np.sqrt(diagnosis.depth) * np.stack([np.cos(angle), np.sin(angle)])
    rng, labelled = np.random.default_rng(0), graph.labelled.numpy()
    background, labelled = rng.permutation(graph.num_nodes)[:MAX_DOTS], rng.permutation(labelled)[:MAX_DOTS]
    disk.scatter(*places[:, background], s=3, color=RANDOM, alpha=0.5, linewidths=0)
    colours = np.array(class_colours(graph))[graph.y.numpy()[labelled]]
    disk.scatter(*places[:, labelled], s=np.clip(8000 / len(labelled), 4, 20), c=colours, linewidths=0)
    turn = np.linspace(0, 2 * np.pi, 200)
    for radius in np.sqrt(np.arange(1, len(LEVELS) + 1) / len(LEVELS)):
        disk.plot(radius * np.cos(turn), radius * np.sin(turn), color="gray", linewidth=0.7)
    disk.set_aspect("equal")
    disk.set_axis_off()
    disk.set_title("Labels by class; the top is in the centre", fontsize=10)

    low, middle, high = np.quantile(diagnosis.level_shares[1:], [0.05, 0.5, 0.95], axis=0)
    at = np.arange(len(LEVELS))
    bars.bar(at - 0.2, diagnosis.level_shares[0], 0.4, color=GIVEN, label="The given labels")
    bars.bar(at + 0.2, middle, 0.4, yerr=[middle - low, high - middle], color=RANDOM, label="Random labels")
    bars.set_xticks(at, [level.capitalize() for level in LEVELS])
    bars.set_ylabel("Share of the labels")
    bars.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    add_legend(figure)
    return figure


def homophily(estimate: Homophily) -> Figure:
    figure, [[axes]] = panels(size=(WIDE[0], 1.3))
    axes.axvline(estimate.chance, color=RANDOM, linewidth=2.5, label="Chance")
    axes.hlines(0, estimate.low, estimate.high, color=GIVEN)
    axes.plot(estimate.value, 0, "o", color=GIVEN, clip_on=False, label="The estimate, with its 95% interval")
    axes.set(xlim=(0, 1), yticks=[], xlabel="Edges within a class")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.spines["left"].set_visible(False)
    add_legend(figure)
    return figure
