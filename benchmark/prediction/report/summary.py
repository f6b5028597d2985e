"""The estimate in words and tables, and as JSON."""

import json
import math
from typing import Any

import pandas as pd

from benchmark.boards.tables import Entry, Section, Table
from benchmark.prediction.estimate import Estimate, Ranking
from benchmark.prediction.predictor import Predictor
from graphimb.data.io.named import some

MEMBERS_SHOWN = 5


def summary(predictor: Predictor) -> Section:
    estimate, ranking, chosen = predictor.estimate, predictor.ranking, list(dict(predictor.chosen))
    paragraphs, tables = quality(estimate, ranking, "Estimated", "held-out labels")
    notes = list(predictor.notes)
    if math.isnan(estimate.balanced_accuracy):
        paragraphs.insert(
            0, "There is no estimate of balanced accuracy: it needs two classes with two labels each."
        )
    elif (estimate.recall["labels"] == 1).any():
        notes.append("A class with one label is predicted, but is not part of the estimate.")
    if estimate.interval[0] <= 1 / max(estimate.recall.recall.count(), 1):
        notes.append("The interval includes chance, so the predicted labels may be no better than guesses.")
    if len(comparison := predictor.comparison):
        tables.insert(0, _comparison(comparison, chosen))
    return Section(f"Predictions by {' and '.join(chosen)}", paragraphs, tables, notes)


def quality(
    estimate: Estimate, ranking: Ranking | None, kind: str, source: str
) -> tuple[list[str], list[Table]]:
    """Sentences that start with the word `kind`, and tables. `source` names the labels that they rest on."""
    paragraphs, tables = [], []
    if not math.isnan(estimate.balanced_accuracy):
        figure = _with_interval(estimate.balanced_accuracy, estimate.interval)
        paragraphs.append(f"{kind} balanced accuracy: {figure}, from {source}.")
        rows = [
            _row(
                label,
                f"{count:,.0f}",
                percent(recall),
                f"{percent(low)} to {percent(high)}" if low >= 0 else "-",
            )
            for label, (count, recall, low, high) in estimate.recall.iterrows()
        ]
        tables.append(Table(f"Recall (%) on {source}", ["Class", "Labels", "Recall", "95% interval"], rows))
    if ranking:
        name, auroc = some([ranking.positive]), _with_interval(ranking.auroc, ranking.intervals["auroc"])
        if math.isnan(ranking.average_precision):
            paragraphs.append(f"{kind} AUROC of {name} against the unlabelled nodes: {auroc}.")
        else:
            precision = _with_interval(ranking.average_precision, ranking.intervals["average_precision"])
            paragraphs.append(
                f"{kind} average precision for {name}: {precision}. "
                f"A random ranking has {ranking.base_rate:.1%}. AUROC: {auroc}."
            )
        rows = [
            _row(f"{share:.1%}", f"{probability:.3g}", percent(precision), percent(recall))
            for share, probability, precision, recall in ranking.cut_offs.to_numpy()
        ]
        header = ["Top nodes", "Lowest probability", "Precision", "Recall"]
        tables += [Table(f"Precision and recall (%) of {name} at several cut-offs", header, rows)] * bool(
            rows
        )
    return paragraphs, tables


def percent(share: float) -> str:
    return "-" if math.isnan(share) else f"{100 * share:.1f}"


def quality_as_json(estimate: Estimate, ranking: Ranking | None) -> dict[str, Any]:
    known = not math.isnan(estimate.balanced_accuracy)
    values = {
        "balanced_accuracy": estimate.balanced_accuracy if known else None,
        "interval": estimate.interval if known else None,
        "classes": records(estimate.recall.reset_index()),
    }
    if ranking is None:
        return values
    has_precision = not math.isnan(ranking.average_precision)
    return values | {
        "positive": ranking.positive,
        "base_rate": ranking.base_rate,
        "average_precision": ranking.average_precision if has_precision else None,
        "average_precision_interval": ranking.intervals["average_precision"] if has_precision else None,
        "auroc": ranking.auroc,
        "auroc_interval": ranking.intervals["auroc"],
        "cut_offs": records(ranking.cut_offs),
    }


def records(table: pd.DataFrame) -> list[dict[str, Any]]:
    return json.loads(table.to_json(orient="records"))


def _comparison(comparison: pd.DataFrame, chosen: list[str]) -> Table:
    if "share" in comparison:
        rows = [_row(name, percent(share)) for name, share in comparison.share[:MEMBERS_SHOWN].items()]
        return Table("The largest members of the ensemble", ["Member", "Share (%)"], rows)
    rows = [
        [Entry(str(method), method in chosen), *(Entry(percent(score)) for score in scores)]
        for method, scores in comparison.iterrows()
    ]
    return Table("Best validation score (%) in each search", ["Method", "First half", "Second half"], rows)


def _with_interval(value: float, interval: tuple[float, float]) -> str:
    return f"{value:.1%} (95% interval {interval[0]:.1%} to {interval[1]:.1%})"


def _row(*cells: object) -> list[Entry]:
    return [Entry(str(cell)) for cell in cells]
