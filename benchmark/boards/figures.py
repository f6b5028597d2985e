"""The two figures of a board. Each function returns a figure and its caption."""

from typing import Any

import numpy as np
import pandas as pd
import scikit_posthocs
from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator

from benchmark.boards.board import Board
from benchmark.boards.leaderboard import METRIC_NAMES
from benchmark.boards.statistics import ALPHA, complete_scores

PLAIN_TEXT: dict[Any, bool] = {"text.parse_math": False}  # a `$` in a name must not start a formula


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
    methods, scores = complete_scores(board, metric := board.suite.metrics[0])
    points = pd.DataFrame(
        {"score": 100 * scores.mean(axis=(0, 2)), "seconds": [seconds[each] for each in methods]}, methods
    )
    figure = Figure(figsize=(9, max(4, 0.25 * len(methods))), layout="constrained")
    axes = figure.subplots()
    by_time = points.sort_values("seconds")
    axes.step(
        by_time.seconds, np.maximum.accumulate(by_time.score), where="post", color="lightgray", zorder=0
    )
    for place, (method, point) in enumerate(points.sort_values("score", ascending=False).iterrows()):
        shape, colour = divmod(place, 10)
        axes.scatter(
            point.seconds,
            point.score,
            label=board.label(str(method)),
            color=f"C{colour}",
            marker="os^Dv"[shape % 5],
        )
    axes.set(xscale="log", xlabel="seconds per fit", ylabel=f"{METRIC_NAMES[metric]} (%)")
    axes.xaxis.set_major_formatter("{x:g}")
    axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 3, 5, 7)))
    axes.minorticks_off()
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside right upper", frameon=False)
    return figure, (
        "Each point is the mean of one method over the graphs. "
        "The line shows the best score that any method reaches within a given time."
    )
