import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from graphimb.data.dataset import load_graph, parse_dataset
from graphimb.errors import InputError


def pairs(edge_index):
    return set(map(tuple, edge_index.T.tolist()))


def mixing(graph, view):
    """The share of each class's edges that end in each class."""
    source, target = graph.y[graph.views[view]]
    counts = torch.bincount(4 * source + target, minlength=16).view(4, 4)
    return counts / counts.sum(1, keepdim=True)


def test_shared_links_are_in_every_view_and_within_a_class():
    graph = load_graph("multiplex:nodes=5000,views=3,shared=0.3")
    common = torch.tensor(sorted(set.intersection(*map(pairs, graph.views.values())))).T
    assert common.shape[1] / 2 == pytest.approx(0.3 * 5000 * 5, rel=0.04)
    assert (graph.y[common[0]] == graph.y[common[1]]).all()
    assert graph.class_counts.tolist() == [1250] * 4


def test_a_view_tells_its_own_classes_apart_and_no_others():
    graph = load_graph("multiplex:nodes=8000,shared=0,unique=1")
    first = [[1, 0, 0, 0], [0, 0.5, 0, 0.5], [0, 0, 1, 0], [0, 0.5, 0, 0.5]]
    np.testing.assert_allclose(mixing(graph, "view 1"), first, atol=0.02)
    np.testing.assert_allclose(mixing(graph, "view 2"), np.roll(first, 1, (0, 1)), atol=0.02)


def test_noise_ends_anywhere():
    graph = load_graph("multiplex:nodes=8000,shared=0,unique=0")
    np.testing.assert_allclose(mixing(graph, "view 1"), 0.25, atol=0.02)


@given(st.integers(8, 60), st.integers(1, 6), st.integers(2, 7), st.integers(0, 99))
def test_any_size_is_repeatable(nodes, views, classes, seed):
    name = f"multiplex:nodes={nodes},views={views},classes={classes},seed={seed}"
    graph = load_graph(name)
    assert (graph.num_nodes, len(graph.views), graph.num_classes) == (nodes, views, classes)
    assert graph.fingerprint == load_graph(name).fingerprint


@pytest.mark.parametrize("base", ["multiplex:nodes=100", "hnm:levels=3"])
def test_no_perturbation_is_the_base(base):
    assert load_graph(f"perturbed:base={base}").fingerprint == load_graph(base).fingerprint


def test_edges_are_added_and_deleted_at_their_rates_in_every_view():
    names = ["", "add=0.5", "delete=0.3", "delete=0.7"]
    graphs = [load_graph(f"perturbed:{name}") for name in names]
    for view in graphs[0].views:
        base, more, fewer, fewest = (pairs(graph.views[view]) for graph in graphs)
        assert fewest < fewer < base < more
        shares = [len(each) / len(base) for each in (more, fewer, fewest)]
        assert shares == pytest.approx([1.5, 0.7, 0.3], abs=0.01)


def test_a_hypergraph_has_no_edges_to_perturb(real_graph):
    with pytest.raises(InputError, match="is a hypergraph"):
        real_graph("perturbed:base=zoo,delete=0.5")


def test_masking_zeroes_whole_columns():
    base, masked = load_graph("multiplex").x, load_graph("perturbed:mask=0.25").x
    shown = masked.any(0)
    assert shown.sum() == 12
    assert torch.equal(masked[:, shown], base[:, shown])


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("multiplex:shared=0.6,unique=0.6", "at most 1"),
        ("multiplex:nodes=50000000,links=9", "limited to"),
        ("multiplex:nodes=8,classes=8", "more nodes"),
        ("perturbed:base=corra", "Did you mean cora"),
    ],
)
def test_bad_options_are_refused(name, cause):
    with pytest.raises(InputError, match=cause):
        parse_dataset(name)
