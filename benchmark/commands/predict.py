import json
import sys
import time
from argparse import Namespace
from collections.abc import Callable
from functools import partial

from rich.console import Console

from benchmark.boards.tables import Section
from benchmark.commands.run import fixed_settings, resources
from benchmark.commands.user_graph import read_from_options
from benchmark.prediction.output import check_outputs, check_table_name, write_predictions
from benchmark.prediction.predictor import Predictor
from benchmark.prediction.progress import Stages
from benchmark.prediction.report.summary import quality, quality_as_json, records, summary
from benchmark.search.fitter import FitError
from benchmark.workers.pool import TimeLimitError
from graphimb.errors import InputError

ONLY_FOR_TRAINING = "method", "trials", "select", "set", "save_model"


def main(options: Namespace) -> int:
    _check_files(options)
    saved = _saved(options) if options.model else None
    new = _new(options)
    new()  # bad options are refused before the graph is read
    with Stages() as stages:
        stages("Reading the graph")
        named = read_from_options(options, saved.encoding if saved else None)
        truth = None
        if options.test_labels:
            tested = Namespace(**vars(options) | {"labels": options.test_labels, "all_labels": True})
            truth = read_from_options(tested, saved.encoding if saved else None, quiet=True)
    try:
        predictor = saved.apply(named) if saved else new().fit(named)
    except FitError as error:
        is_limit = isinstance(error.__cause__, TimeLimitError)
        advice = f"A fit took longer than --time-limit {resources(options).time_limit:g}. Raise that limit."
        print(f"graphimb: {advice if is_limit else error}", file=sys.stderr)
        return 1
    with Stages() as stages:
        stages("Writing the predictions")
        table = predictor.predict(probabilities=options.probabilities)
        escaped = write_predictions(table, options.output)
    if options.save_model:
        predictor.save(options.save_model)
    if options.report:
        predictor.write_report(options.report)
    scores = predictor.score(truth) if truth else None
    if options.json:
        values = quality_as_json(predictor.estimate, predictor.ranking) | {
            "chosen": [{"method": method, "settings": settings} for method, settings in predictor.chosen],
            "comparison": records(predictor.comparison.reset_index()),
            "notes": predictor.notes,
        }
        print(json.dumps(values | ({"test": quality_as_json(*scores)} if scores else {}), default=str))
    else:
        summary(predictor).print(console := Console())
        if scores:
            Section("Scores on your test labels", *quality(*scores, "Measured", "your test labels")).print(
                console
            )
        print(f"Wrote {len(table):,} predictions to {options.output}")
    if escaped:
        print(
            f"{escaped:,} ids or labels start with an added apostrophe, so that a spreadsheet does not run "
            "them as formulas. An --output that ends in .parquet has them as given.",
            file=sys.stderr,
        )
    return 0


def _check_files(options: Namespace) -> None:
    check_table_name(options.output)
    outputs = {"--output": options.output, "--report": options.report, "--save-model": options.save_model}
    inputs = [*options.edges, *options.features, *options.plugin]
    inputs += [options.labels, options.memberships, options.test_labels, options.model]
    check_outputs({option: path for option, path in outputs.items() if path}, filter(None, inputs))


def _saved(options: Namespace) -> Predictor:
    predictor = Predictor.load(options.model, **vars(resources(options)))
    for name in ONLY_FOR_TRAINING:
        if getattr(options, name) not in (None, []):
            raise InputError(
                f"--model does no training, so --{name.replace('_', '-')} has no meaning with it."
            )
    return predictor.hunting(positive=options.positive, base_rate=options.base_rate)


def _new(options: Namespace) -> Callable[[], Predictor]:
    """Makes the predictor when it is called, with the part of the time budget that is left by then."""
    budget = {name: value for name in ("trials", "select") if (value := getattr(options, name)) is not None}
    make = partial(
        Predictor,
        options.method,
        settings=fixed_settings(options),
        positive=options.positive,
        base_rate=options.base_rate,
        by_time=not options.ignore_dates,
        **budget,
        **vars(resources(options)),
    )
    return lambda: make(time_budget=options.deadline and options.deadline - time.monotonic())
