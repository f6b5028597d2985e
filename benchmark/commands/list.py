import json
from argparse import Namespace

from rich.console import Console

from benchmark.boards.tables import Entry, Table
from benchmark.studies.catalog import STUDIES
from benchmark.suite import Suite, built_in_suites
from graphimb.data.catalog import DATASETS
from graphimb.data.splits.catalog import SPLITS
from graphimb.errors import unknown_name
from graphimb.methods.aliases import ALIASES
from graphimb.methods.catalog import BACKBONES, REMEDIES
from graphimb.methods.estimators.catalog import ESTIMATORS
from graphimb.registry import Registry

REGISTRIES: dict[str, list[Registry]] = {
    "methods": [BACKBONES, ESTIMATORS, REMEDIES, ALIASES],
    "datasets": [DATASETS],
    "splits": [SPLITS],
    "studies": [STUDIES],
}


def main(options: Namespace) -> int:
    if options.kind == "suites":
        groups = {"suite": {name: Suite.load(name).about for name in built_in_suites()}}
    elif options.kind in REGISTRIES:
        groups = {
            registry.kind: {name: entry.summary for name, entry in registry.entries.items()}
            for registry in REGISTRIES[options.kind]
        }
    else:
        raise unknown_name("list", options.kind, [*REGISTRIES, "suites"])
    for kind, summaries in groups.items():
        if options.json:
            for name, summary in summaries.items():
                print(json.dumps({"name": name, "kind": kind, "summary": summary}))
        else:
            rows = [[Entry(name, strong=True), Entry(summary)] for name, summary in summaries.items()]
            Table("", [kind.capitalize(), ""], rows, numeric=False).print(Console())
    return 0
