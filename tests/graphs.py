"""Small graphs for tests."""

import numpy as np
import scipy.sparse as sp
import torch

from graphimb.data.graph import Graph
from graphimb.nn.scope import Scope
from graphimb.nn.subgraph.features import Features
from graphimb.nn.subgraph.structure import Structure

CPU = torch.device("cpu")
# Options that shorten the earlier stages of a remedy.
BRIEF = {
    "upl": ":rounds=2,round_epochs=10,above_chance=0",
    "unreal": ":rounds=2,round_epochs=10",
    "graphpatcher": ":backbone_epochs=10,anchors=4,draws=1,patches=1",
    "cold-brew-student": ":backbone_epochs=10,embedding_epochs=10",
}


def brief(remedy):
    return remedy + BRIEF.get(remedy, "")


def random_graph(seed=0, nodes=60, edges=90, features=12, classes=3, density=1.0):
    """Its last two nodes are isolated."""
    rng = np.random.default_rng(seed)
    x = sp.random_array((nodes, features), density=density, rng=rng, data_sampler=rng.standard_normal)
    return Graph.build(x, rng.integers(nodes - 2, size=(2, edges)), rng.permutation(nodes) % classes)


def scope_of(graph, rows, device=CPU):
    return Scope(
        Structure.of(graph, device), Features(graph.features, device), np.asarray(rows, dtype=np.int64)
    )


def assert_same_values_and_gradients(ours, theirs, our_inputs, their_inputs, tolerance=2e-4):
    probe = torch.randn(ours.shape, generator=torch.Generator().manual_seed(0))
    results = [
        (out, *torch.autograd.grad(out, inputs, probe.to(out)))
        for out, inputs in ((ours, our_inputs), (theirs, their_inputs))
    ]
    for our, their in zip(*results, strict=True):
        scale = max(1.0, their.abs().max().item()) if their.numel() else 1.0
        torch.testing.assert_close(our.to(their), their, rtol=tolerance, atol=tolerance * scale)
