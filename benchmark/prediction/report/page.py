"""The report as one HTML file."""

import base64
import io
from pathlib import Path

import numpy as np
from jinja2 import Environment, PackageLoader, StrictUndefined
from matplotlib.figure import Figure
from sklearn.metrics import precision_recall_curve

from benchmark.prediction.estimate import HeldOut, log_odds
from benchmark.prediction.learning import Learned
from benchmark.prediction.output import writing
from benchmark.prediction.predictions import Predictions
from benchmark.prediction.predictor import Predictor
from benchmark.prediction.report import findings
from benchmark.prediction.report.summary import summary

BINS = 10
MOST_CONFUSED_CLASSES = 50


def write_page(predictor: Predictor, predictions: Predictions, learned: Learned | None, path: Path) -> None:
    """`learned` is None for a saved model, whose held-out members are gone."""
    fitted, estimate = predictions.fitted, predictor.estimate
    tables = [findings.top_nodes(predictions), findings.worth_labelling(predictions)]
    if learned:
        tables += [
            findings.doubtful_labels(predictions, learned),
            *findings.contributions(predictions, learned),
        ]
    has_estimate = not np.isnan(estimate.balanced_accuracy)
    templates = Environment(
        loader=PackageLoader("benchmark.prediction.report", "."), autoescape=True, undefined=StrictUndefined
    )
    page = templates.get_template("page.html").render(
        summary=summary(predictor),
        plots=_plots(fitted.held_out, fitted.positive) if has_estimate else None,
        confusion=estimate.confusion
        if has_estimate and len(fitted.classes) <= MOST_CONFUSED_CLASSES
        else None,
        tables=tables,
    )
    with writing(path) as target:
        target.write_text(page, encoding="utf-8", errors="backslashreplace")


def _plots(held_out: HeldOut, positive: int | None) -> str:
    """The precision-recall curve and the calibration plot, as the address of an image."""
    figure = Figure((9, 4), layout="constrained")
    curves, calibration = figure.subplots(1, 2)
    labels, weights, logs = held_out.labels, held_out.weights[held_out.labels], held_out.log_probabilities
    for each in (
        np.unique(labels).tolist() if positive is None else [positive] * bool((labels == positive).any())
    ):
        precision, recall, _ = precision_recall_curve(
            labels == each, log_odds(logs, each), sample_weight=weights
        )
        curves.step(recall, precision, where="post", color="tab:blue", alpha=0.5 if positive is None else 1)
    title = "One curve per class" if positive is None else "The positive class"
    curves.set(title=title, xlabel="Recall", ylabel="Precision", xlim=(0, 1), ylim=(0, 1.02))

    shown = held_out.predicted if positive is None else np.full(len(labels), positive)
    stated, hits = np.exp(logs[np.arange(len(labels)), shown]), labels == shown
    # Bins of equal width would leave a rare class with nearly all of its nodes in the first one.
    bins = np.minimum(np.sqrt(stated) * BINS, BINS - 1).astype(int)
    mass, expected, found = (np.bincount(bins, weights * each) for each in (1, stated, hits))
    used, sizes = mass > 0, 10 + 150 * np.sqrt(mass / mass.sum())
    calibration.plot([0, 1], [0, 1], color="grey", linestyle=":")
    calibration.scatter(expected[used] / mass[used], found[used] / mass[used], sizes[used])
    calibration.set(title="Calibration", xlabel="Stated probability", ylabel="Observed frequency")
    image = io.BytesIO()
    figure.savefig(image, format="png", dpi=130, metadata={"Software": None})
    return "data:image/png;base64," + base64.b64encode(image.getvalue()).decode()
