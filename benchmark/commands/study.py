import os
from argparse import Namespace
from functools import partial

from benchmark.commands.run import exit_status, resources, with_options
from benchmark.studies.catalog import STUDIES
from graphimb.cache import cache_folder
from graphimb.registry import normal_name


def main(options: Namespace) -> int:
    os.environ.setdefault("MPLCONFIGDIR", str(cache_folder() / "matplotlib"))  # read on import
    from benchmark.studies.study import Study

    name = normal_name(options.name)
    perform = STUDIES[name]
    study = Study(
        name, STUDIES.entries[name].summary, resources(options), partial(with_options, options=options)
    )
    perform(study)
    print(f"Wrote {study.write()}")
    return exit_status(study.cells)
