"""The user's own graph, for the commands that take one."""

import sys
from argparse import Namespace

from graphimb.data.io.named import NamedGraph
from graphimb.data.io.read import read_graph
from graphimb.errors import InputError


def read_from_options(options: Namespace) -> NamedGraph:
    """Reads the files that the options name, and prints the reader's notes to standard error."""
    if options.labels is None or not (options.edges or options.memberships):
        raise InputError("Your own graph needs --labels, and --edges or --memberships.")
    named = read_graph(
        edges=options.edges,
        labels=options.labels,
        features=options.features,
        memberships=options.memberships,
        id_column=options.id_column,
        label_column=options.label_column,
    )
    for note in named.notes:
        print(f"Note: {note}", file=sys.stderr)
    return named
