import json
import math
import sys
from argparse import Namespace

from rich.console import Console

from benchmark.boards.tables import Entry, Section, Table
from benchmark.commands.run import fixed_settings, resources
from benchmark.commands.user_graph import read_from_options
from benchmark.prediction.output import check_output, write_predictions
from benchmark.prediction.predictor import Predictor
from benchmark.search.fitter import FitError


def main(options: Namespace) -> int:
    budget = {name: value for name in ("trials", "select") if (value := getattr(options, name)) is not None}
    predictor = Predictor(
        options.method, settings=fixed_settings(options), **budget, **vars(resources(options))
    )
    named = read_from_options(options)
    check_output(options.output, [*options.edges, *options.features, options.labels, options.memberships])
    try:
        predictor.fit(named)
    except FitError as error:
        print(f"graphimb: {error}", file=sys.stderr)
        return 1
    escaped = write_predictions(predictor.predict(), options.output)
    if options.json:
        print(json.dumps(_as_json(predictor)))
    else:
        _report(predictor).print(Console())
        print(f"Wrote {named.graph.num_nodes:,} predictions to {options.output}")
    if escaped:
        print(
            f"{escaped:,} ids or labels start with an added apostrophe, so that a spreadsheet does not run "
            "them as formulas. An --output that ends in .parquet has them as given.",
            file=sys.stderr,
        )
    return 0


def _report(predictor: Predictor) -> Section:
    estimate, chosen = predictor.estimate, list(dict.fromkeys(name for name, _ in predictor.chosen))
    compared = [
        [Entry(str(method), method in chosen), *(Entry(_percent(score)) for score in scores)]
        for method, scores in predictor.comparison.iterrows()
    ]
    recalls = [
        [
            Entry(str(label)),
            Entry(f"{count:,.0f}"),
            Entry(_percent(recall)),
            Entry("-" if math.isnan(recall) else f"{_percent(low)} to {_percent(high)}"),
        ]
        for label, (count, recall, low, high) in estimate.recall.iterrows()
    ]
    headline = (
        "No class has two labels, so none could be held out: there is no estimate, and no calibration."
        if math.isnan(estimate.balanced_accuracy)
        else f"Estimated balanced accuracy: {estimate.balanced_accuracy:.1%} (95% interval "
        f"{estimate.interval[0]:.1%} to {estimate.interval[1]:.1%}), from labels that took no part in "
        "choosing the method that they measure."
    )
    tables = [
        Table("Best validation score (%) in each search", ["Method", "First half", "Second half"], compared),
        Table("Recall (%) on held-out labels", ["Class", "Labels", "Recall", "95% interval"], recalls),
    ]
    alone = (estimate.recall["labels"] == 1).any()
    return Section(
        f"Predictions by {' and '.join(chosen)}",
        [headline],
        [table for table in tables if table.rows],
        ["A class with one label is predicted, but is not part of the estimate."] * int(alone),
    )


def _percent(share: float) -> str:
    return "-" if math.isnan(share) else f"{100 * share:.1f}"


def _as_json(predictor: Predictor) -> dict[str, object]:
    estimate = predictor.estimate
    known = not math.isnan(estimate.balanced_accuracy)
    return {
        "balanced_accuracy": estimate.balanced_accuracy if known else None,
        "interval": estimate.interval if known else None,
        "classes": json.loads(estimate.recall.reset_index().to_json(orient="records")),
        "chosen": [{"method": method, "settings": settings} for method, settings in predictor.chosen],
    }
