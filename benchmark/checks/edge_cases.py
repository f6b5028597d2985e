"""Small graphs with properties that often break a method."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from graphimb.data.graph import Graph, Split

NODES = 90


class Case(NamedTuple):
    graph: Graph
    split: Split


def ordinary() -> Case:
    return _case(_ring(NODES))


def edge_cases() -> dict[str, Case]:
    ring, rng = _ring(NODES), np.random.default_rng(1)
    loops, hub = np.tile(np.arange(NODES), (2, 1)), np.stack([np.zeros(999, int), np.arange(1, 1000)])
    words = (rng.random((NODES, 40)) < 0.03).astype(np.float32)  # some rows and columns are empty
    return {
        "isolated nodes": _case(ring[:, (ring % 10 > 0).all(0)]),
        "self-loops, duplicate and one-way edges": _case(np.hstack([ring, ring[:, :40], loops])),
        "several components": _case(np.hstack([_ring(15) + start for start in range(0, NODES, 15)])),
        "no edges": _case(ring[:, :0]),
        "a huge hub": _case(hub, nodes=1000),
        "two classes": _case(ring, counts=(6, 4)),
        "one label in a class": _case(ring, counts=(6, 6, 1)),
        "400 labels to 1": _case(_ring(900), nodes=900, counts=(400, 1)),
        "sparse features with empty rows": _case(ring, features=words),
    }


def _ring(nodes: int) -> Any:
    """Each node is joined to the next, and to the sixth from it, which has its class."""
    ids = np.arange(nodes)
    return np.hstack([np.stack([ids, (ids + step) % nodes]) for step in (1, 6)])


def _case(edges: Any, nodes: int = NODES, counts: Sequence[int] = (8, 5, 3), features: Any = None) -> Case:
    """`counts` are the training labels of each class. Each also has four for validation."""
    labels, rank = np.arange(nodes) % len(counts), np.arange(nodes) // len(counts)
    if features is None:
        features = np.random.default_rng(0).standard_normal((nodes, 12)) + np.eye(12)[labels]
    past_training = rank - np.array(counts)[labels]
    split = Split.of(past_training < 0, (past_training >= 0) & (past_training < 4), past_training >= 4)
    return Case(Graph.build(features, edges, labels), split)
