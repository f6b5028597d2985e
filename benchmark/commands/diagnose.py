import os
import sys
from argparse import Namespace

from rich.console import Console
from torch import Tensor

from benchmark.commands.user_graph import read_from_options
from graphimb.cache import cache_folder
from graphimb.data.dataset import load_graph
from graphimb.data.io.convert import as_named
from graphimb.data.io.named import NamedGraph
from graphimb.data.splits.draw import SplitRule
from graphimb.diagnosis.measures import diagnose
from graphimb.errors import InputError

DEFAULT_SPLIT = "per-class:20"


def main(options: Namespace) -> int:
    os.environ.setdefault("MPLCONFIGDIR", str(cache_folder() / "matplotlib"))  # read on import
    from benchmark.diagnosis.report import Report

    subject, named, true_classes = _labels_to_examine(options)
    diagnosis = diagnose(named.graph, targets=named.targets, true_classes=true_classes, progress=_show)
    report = Report(subject, named, diagnosis)
    report.print(Console())
    page, table, html = options.out / "diagnosis.html", options.out / "diagnosis-nodes.csv", report.html()
    try:
        options.out.mkdir(parents=True, exist_ok=True)
        page.write_text(html, encoding="utf-8", errors="replace")
        report.nodes().to_csv(table, index=False, errors="replace")
    except OSError as error:
        raise InputError(
            f"Cannot write {error.filename or page}: {error.strerror}. Choose another --out."
        ) from error
    print(f"Wrote {page}, and the measures of every node to {table}")
    return 0


def _show(step: str) -> None:
    print(f"{step}...", file=sys.stderr, flush=True)


def _labels_to_examine(options: Namespace) -> tuple[str, NamedGraph, Tensor | None]:
    """A title, the graph with the labels to examine, and the classes of all nodes if they are known."""
    has_files = any((options.edges, options.labels, options.features, options.memberships))
    if has_files == bool(options.dataset):
        raise InputError("Give either --dataset, or your own graph's --edges and --labels.")
    if has_files:
        if options.split:
            raise InputError(
                "--split goes with --dataset. For your own graph, all given labels are examined."
            )
        named = read_from_options(options)
        return options.labels.name, named, None
    split = options.split or DEFAULT_SPLIT
    rule, graph = SplitRule.parse(split), load_graph(options.dataset)
    training = rule.draw(graph, seed=0).split.train
    return f"{options.dataset} / {split}", as_named(graph.with_labels_of(training)), graph.y
