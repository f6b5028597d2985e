"""Reading the numbers back from a study's tables and figures, and computing them independently."""

import re

import numpy as np
from scipy import stats


def table(page, title):
    """The rows of the first table whose title starts with `title`, by their first entry."""
    text = re.sub(r"\\|\*\*", "", page.split(f"## {title}", 1)[1].split("\n\n")[1])
    rows = [line[2:-2].split(" | ") for line in text.splitlines()[2:]]
    return {name: entries for name, *entries in rows}


def numbers(entries):
    """The numbers in some entries of a table. `+1.5 ± 0.2` has two."""
    return [float(number) for number in re.findall(r"[-+]?\d+\.?\d*", " ".join(entries))]


def scores(study, method, metric):
    """The (tasks, seeds) scores of a method, in percent."""
    return 100 * np.array([cell.scores(metric) for cell in study.cells if cell.method == method])


def intervals(values):
    """The mean of each row and the half-width of its 95% interval, in one flat list."""
    values = np.atleast_2d(values)
    margins = stats.t.ppf(0.975, values.shape[1] - 1) * values.std(1, ddof=1) / np.sqrt(values.shape[1])
    return np.column_stack([values.mean(1), margins]).ravel().tolist()


def panel(study, figure, index=0):
    return study._figures[f"{figure}.png"].axes[index]


def error_bars(axes, label):
    """The centre and the half-height of each bar of one series, in the same form as `intervals`."""
    (series,) = (each for each in axes.containers if each.get_label() == label)
    return [
        value
        for (_, low), (_, high) in series.lines[2][0].get_segments()
        for value in ((low + high) / 2, (high - low) / 2)
    ]
