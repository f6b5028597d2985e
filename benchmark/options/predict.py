"""The options that only `predict` has."""

import time
from argparse import ArgumentTypeError
from pathlib import Path
from typing import Any


def _deadline(text: str) -> float:
    """The budget starts when the command line is read, which is before the slow imports."""
    if not text.replace(".", "", 1).isdecimal() or not float(text):
        raise ArgumentTypeError(f"{text!r} is not a positive number of seconds")
    return time.monotonic() + float(text)


def predict_options(add: Any) -> None:
    def file(flag: str, about: str, **more: Any) -> None:
        add(flag, type=Path, metavar="FILE", help=about, **more)

    file("--output", "the file of predictions: CSV, or TSV or Parquet by its ending", required=True)
    add("--positive", metavar="CLASS", help="rank the unlabelled nodes by the probability of this class")
    add(
        "--base-rate",
        type=float,
        metavar="SHARE",
        help="the true share of that class, if the labels have another",
    )
    add("--probabilities", action="store_true", help="also write the probability of every class")
    file("--test-labels", "further labels, which are used only to score the predictions")
    file("--report", "write an HTML report with plots, reasons and doubtful labels")
    file("--save-model", "save the model, to score later versions of the graph")
    file("--model", "score the graph with this saved model, without training")
    add(
        "--trials",
        type=int,
        metavar="N",
        help="the budget of auto, or the tuning trials per method in each of two searches (default: 10)",
    )
    add(
        "--time-budget",
        type=_deadline,
        dest="deadline",
        metavar="SECONDS",
        help="aim to end the whole command by then, with the best ensemble found so far",
    )
    add(
        "--ignore-dates",
        action="store_true",
        help="estimate by cross-validation, although the labels have dates",
    )
    add("--json", action="store_true", help="print the estimate as one JSON object, and nothing else")
