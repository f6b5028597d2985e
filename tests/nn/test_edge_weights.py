"""Edge weights in propagation, against dense matrices and PyG."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch.nn.functional import normalize
from torch.testing import assert_close
from torch_geometric.nn import GCN

from graphimb import Graph, InputError, Remedied, with_split
from graphimb.nn.subgraph.structure import Structure
from tests.graphs import CPU


def weighted(seed, nodes=30):
    rng = np.random.default_rng(seed)
    edges, weights = rng.integers(nodes - 1, size=(2, 90)), rng.uniform(0.1, 3, 90)
    dense = np.zeros((nodes, nodes), np.float32)
    np.add.at(dense, tuple(edges), weights * (edges[0] != edges[1]))
    return Graph.build(rng.normal(size=(nodes, 4)), edges, np.arange(nodes) % 2, weights), torch.tensor(
        dense + dense.T
    )


@given(st.integers(0, 999), st.lists(st.integers(0, 29), min_size=1, unique=True))
def test_every_operator_equals_the_dense_one(seed, rows):
    graph, plain = weighted(seed)
    block, looped = Structure.of(graph, CPU).block(np.array(rows)), plain + torch.eye(30)
    expected = {
        "symmetric": looped / looped.sum(1).outer(looped.sum(1)).sqrt(),
        "symmetric_without_loops": (plain / plain.sum(1).outer(plain.sum(1)).sqrt()).nan_to_num(),
        "mean": normalize(looped, p=1),
        "mean_without_loops": normalize(plain, p=1),
    }
    for name, matrix in expected.items():
        assert_close(getattr(block, name) @ torch.eye(30)[block.nodes], matrix[rows])


def test_weights_survive_pyg_and_reach_a_pyg_model():
    graph, _ = weighted(0)
    data, model = with_split(graph, "per-class:2,val_labels=2"), GCN(4, 8, 2, 2)
    assert (
        Graph.from_pyg(data).fingerprint
        == graph.fingerprint
        != replace(graph, weighted_adjacency=None).fingerprint
    )
    assert_close(Remedied(model, data, "")(), model(data.x, data.edge_index, data.edge_weight))


@pytest.mark.parametrize("weights", [[1], [1, 0], [1, -2], [1, np.nan]])
def test_bad_weights_are_refused(weights):
    with pytest.raises(InputError, match="2 positive, finite numbers"):
        Graph.build(np.eye(3), [[0, 1], [1, 2]], [0, 1, 0], weights)
