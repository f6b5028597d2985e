"""The user's own graph, for the commands that take one."""

import sys
from argparse import Namespace
from dataclasses import fields

from graphimb.data.io.encoding import Encoding
from graphimb.data.io.named import NamedGraph
from graphimb.data.io.options import Options
from graphimb.data.io.read import read_graph
from graphimb.errors import InputError


def read_from_options(
    options: Namespace, encoding: Encoding | None = None, quiet: bool = False
) -> NamedGraph:
    """Reads the files that the options name, and prints the reader's notes to standard error.

    With the `encoding` of a saved model, the labels are optional.
    """
    if (options.labels is None and encoding is None) or not (options.edges or options.memberships):
        raise InputError(
            f"Your own graph needs {'--labels, and ' * (encoding is None)}--edges or --memberships."
        )
    names = ["edges", "labels", "features", "memberships", *(each.name for each in fields(Options))]
    arguments = {name: getattr(options, name) for name in names if name != "mask"}
    named = read_graph(**arguments, mask=None if options.all_labels else "train_mask", encoding=encoding)
    for note in [] if quiet else named.notes:
        print(f"Note: {note}", file=sys.stderr)
    return named
