"""`graphimb export`: writes the fused graph and the node embeddings of a multiplex method."""

from argparse import Namespace

import torch

from benchmark.boards.spreadsheet import as_text
from benchmark.commands.run import fixed_settings
from benchmark.commands.user_graph import read_from_options
from graphimb.data.dataset import load_graph
from graphimb.data.io.convert import as_named
from graphimb.errors import InputError
from graphimb.methods.multiplex.export import export


def main(options: Namespace) -> int:
    if any((options.edges, options.labels, options.features, options.memberships)) == bool(options.dataset):
        raise InputError("Give either --dataset, or your own graph's --edges and --labels.")
    named = as_named(load_graph(options.dataset)) if options.dataset else read_from_options(options)
    ids = [as_text(node) for node in named.nodes]
    torch.set_num_threads(1)  # as in a run, so that the result equals the graph that was scored
    for path in export(named.graph, options.output, options.method, fixed_settings(options), ids):
        print(f"Wrote {path}")
    return 0
