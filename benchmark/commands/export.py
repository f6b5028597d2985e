from argparse import Namespace

import torch

from graphimb.data.dataset import load_graph
from graphimb.methods.multiplex.export import export
from graphimb.settings import parse_options


def main(options: Namespace) -> int:
    torch.set_num_threads(1)  # as in a run, so that this is the very graph that was scored
    settings = parse_options(",".join(options.set).lower())
    for path in export(load_graph(options.dataset), options.output, options.method, settings):
        print(f"Wrote {path}")
    return 0
