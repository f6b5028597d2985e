"""The two figures of a board. Each function returns a figure and its caption."""

import numpy as np
import pandas as pd
import scikit_posthocs
from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator

from benchmark.boards.board import Board
from benchmark.boards.drawing import PLAIN_TEXT, label_points
from benchmark.boards.leaderboard import METRIC_NAMES
from benchmark.boards.statistics import ALPHA, complete_scores


@rc_context(PLAIN_TEXT)
def critical_difference(board: Board) -> tuple[Figure, str]:
    methods, scores = complete_scores(board, board.suite.metrics[0])
    methods = list(map(board.label, methods))
    blocks = pd.DataFrame(scores.mean(axis=2).round(7), columns=methods)
    figure = Figure(figsize=(10, 1.2 + 0.22 * len(methods)), layout="constrained")
    scikit_posthocs.critical_difference_diagram(
        blocks.rank(axis=1, ascending=False).mean(),
        scikit_posthocs.posthoc_nemenyi_friedman(blocks),
        alpha=ALPHA,
        ax=figure.subplots(),
        label_fmt_left="{label} ({rank:.1f}) ",
        label_fmt_right=" ({rank:.1f}) {label}",
        color_palette=dict.fromkeys(methods, "tab:blue"),
    )
    return figure, (
        f"Mean ranks over the {len(blocks)} graphs. Rank 1 is the best. A bar joins methods whose ranks "
        "differ by less than Nemenyi's critical difference at the 5% level. With few graphs, that difference "
        "is large."
    )


@rc_context(PLAIN_TEXT)
def score_against_time(board: Board, seconds: dict[str, float]) -> tuple[Figure, str]:
    """Only the methods in `seconds` are shown."""
    methods, scores = complete_scores(board, metric := board.suite.metrics[0])
    means = dict(zip(methods, 100 * scores.mean(axis=(0, 2)), strict=True))
    points = pd.DataFrame({"score": {each: means[each] for each in seconds}, "seconds": seconds})
    figure = Figure(figsize=(9, max(4, 0.3 * len(points))), layout="constrained")
    axes = figure.subplots()
    by_time = points.sort_values("seconds")
    axes.step(
        by_time.seconds, np.maximum.accumulate(by_time.score), where="post", color="lightgray", zorder=0
    )
    axes.scatter(points.seconds, points.score, s=20)
    axes.margins(0.12)
    axes.set(xscale="log", xlabel="seconds per fit", ylabel=f"{METRIC_NAMES[metric]} (%)")
    axes.xaxis.set_major_formatter("{x:g}")
    axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 3, 5, 7)))
    axes.minorticks_off()
    axes.spines[["top", "right"]].set_visible(False)
    label_points(figure, axes, list(points.seconds), list(points.score), list(map(board.label, seconds)))
    return figure, (
        "Each point is the mean of one method over the graphs. All these methods were timed on one machine. "
        "The line shows the best score that any method reaches within a given time."
    )
