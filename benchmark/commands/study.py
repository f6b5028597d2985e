"""`graphimb study`: runs a study, and writes its tables and figures."""

from argparse import Namespace
from functools import partial

from benchmark.commands.run import exit_status, resources, with_options
from benchmark.studies.catalog import STUDIES
from benchmark.studies.study import Study
from graphimb.names import normal_name


def main(options: Namespace) -> int:
    name = normal_name(options.name)
    perform = STUDIES[name]
    study = Study(
        name, STUDIES.entries[name].summary, resources(options), partial(with_options, options=options)
    )
    perform(study)
    print(f"Wrote {study.write()}")
    return exit_status(study.cells)
