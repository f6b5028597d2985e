import numpy as np
import pytest
import scipy.sparse as sp
import torch
from hypothesis import given
from hypothesis import strategies as st

from graphimb.nn.ops.channel_softmax import channel_softmax_sum
from graphimb.nn.ops.compiled import softmax_exp
from graphimb.nn.ops.dropout import dropout, relu_dropout
from graphimb.nn.ops.sparse import SparseMatrix
from graphimb.nn.subgraph.features import Features
from graphimb.nn.subgraph.inputs import head, input_dropout, linear
from graphimb.nn.subgraph.normalisation import normalise
from tests.graphs import assert_same_values_and_gradients, random_graph, scope_of


def block_of(seed):
    return scope_of(random_graph(seed), range(59, 0, -2)).blocks(1)[0]


def dense(pattern, values):
    return values.new_zeros(pattern.num_rows, pattern.num_columns, *values.shape[1:]).index_put(
        (pattern.rows, pattern.columns), values
    )


@given(st.integers(0, 99))
def test_sparse_product_equals_dense_in_both_gradients(seed):
    pattern = block_of(seed).pattern
    torch.manual_seed(seed)
    inputs = [
        torch.randn(len(pattern.columns)).requires_grad_(),
        torch.randn(pattern.num_columns, 5).requires_grad_(),
    ]
    ours, theirs = SparseMatrix(pattern, inputs[0]) @ inputs[1], dense(pattern, inputs[0]) @ inputs[1]
    assert_same_values_and_gradients(ours, theirs, inputs, inputs)


@given(
    st.integers(0, 99),
    st.sampled_from([0, 1, 4]),
    st.sampled_from([1, 30]),
    st.sampled_from([torch.float32, torch.float64]),
)
def test_channel_softmax_equals_a_dense_softmax(seed, heads, steepness, dtype):
    block = block_of(seed)
    pattern = block.pattern
    torch.manual_seed(seed)
    signal = torch.randn(len(block.edges), dtype=dtype) * torch.from_numpy(block.edges >= 0)
    x, slopes = torch.randn(pattern.num_columns, 8, dtype=dtype), steepness * torch.randn(2, 8, dtype=dtype)
    prior = 0.1 + torch.rand(len(signal), max(heads, 1), dtype=dtype)
    inputs = [each.requires_grad_() for each in (x, slopes, prior)[: 3 if heads else 2]]
    logits = signal.clamp(max=0)[:, None] * slopes[0] + signal.clamp(min=0)[:, None] * slopes[1]
    if heads:
        logits = logits + prior.log().repeat_interleave(8 // heads, dim=1)
    absent = dense(pattern, torch.ones_like(logits)) == 0
    theirs = (dense(pattern, logits).masked_fill(absent, -torch.inf).softmax(1) * x).sum(1)
    ours = channel_softmax_sum(pattern, x, signal, slopes, prior if heads else None)
    assert_same_values_and_gradients(ours, theirs, inputs, inputs)


def test_exp_has_float32_precision():
    points = np.linspace(-59, 0, 2000, dtype=np.float32)
    np.testing.assert_allclose(
        [softmax_exp(point) for point in points], np.exp(points.astype(float)), rtol=5e-7
    )


@pytest.mark.parametrize("rate", [0.1, 0.5, 0.8])
def test_dropout_masks_are_fair_and_independent(rate):
    torch.manual_seed(0)
    first, second = (dropout(torch.ones(1000, 256), rate) for _ in range(2))
    assert first.unique().tolist() == pytest.approx([0, 1 / (1 - rate)])
    kept = (first > 0).float()
    assert kept.mean() == pytest.approx(1 - rate, abs=0.004)
    assert kept.mean(0).std() == pytest.approx((rate * (1 - rate) / 1000) ** 0.5, rel=0.15)
    for other in (second, first.roll(1, 0), first.roll(1, 1), first.roll(2, 1)):
        assert torch.stack([first.flatten(), other.flatten()]).corrcoef()[0, 1].abs() < 0.008
    torch.manual_seed(0)
    assert torch.equal(dropout(torch.ones(1000, 256), rate), first)


def test_relu_dropout_equals_its_two_steps_and_keeps_nan():
    x = torch.randn(50, 20, requires_grad=True)
    torch.manual_seed(0)
    ours = relu_dropout(x, 0.3)
    torch.manual_seed(0)
    assert_same_values_and_gradients(ours, x.relu() * dropout(torch.ones(50, 20), 0.3), [x], [x])
    assert relu_dropout(torch.full((100,), torch.nan), 0.3).isnan().any()


def test_dropouts_gradient_has_its_mask_whatever_the_layout():
    x = (torch.rand(20, 50) + 1).requires_grad_()
    ours = dropout(x.T, 0.3)
    assert_same_values_and_gradients(ours, x.T * (ours != 0) / 0.7, [x], [x])


def test_input_dropout_thins_a_sparse_matrix():
    graph = random_graph(features=400, density=0.05)
    thinned = input_dropout(scope_of(graph, range(60)).inputs(0), 0.5) @ torch.eye(400)
    kept = thinned != 0
    torch.testing.assert_close(thinned[kept], 2 * graph.x[kept])
    assert kept.sum() / graph.features.nnz == pytest.approx(0.5, abs=0.05)


@pytest.mark.parametrize(("density", "dense"), [(0.05, False), (0.4, False), (0.4, True), (1.0, True)])
def test_input_dropout_has_the_gradient_of_what_it_keeps(density, dense):
    matrix = sp.random_array((60, 40), density=density, format="csr", dtype=np.float32, rng=0)
    x = Features(matrix.toarray() if dense else matrix, torch.device("cpu"))
    weight = torch.randn(40, 9, requires_grad=True)
    for rows in (60, 60, 25):  # dense rows turn sparse when they are used again
        thinned = head(input_dropout(x, 0.5), rows)
        kept = linear(thinned, torch.eye(40))
        torch.testing.assert_close(kept[kept != 0], 2 * torch.tensor(matrix.toarray())[:rows][kept != 0])
        assert_same_values_and_gradients(linear(thinned, weight), kept @ weight, [weight], [weight])


@pytest.mark.parametrize("density", [0.03, 1.0])
def test_normalisation_leaves_empty_rows_and_its_input_alone(density):
    graph = random_graph(density=density)
    before = graph.x.clone()
    for norm, order in (("l1", 1), ("l2", 2)):
        scaled = torch.from_numpy(normalise(graph.features, norm) @ np.eye(12, dtype=np.float32))
        torch.testing.assert_close(scaled, torch.nn.functional.normalize(before, order))
    spread = (normalise(graph.features, "standard") @ np.eye(12)).std(axis=0)
    np.testing.assert_allclose(spread, before.std(0) > 0, atol=1e-5)
    assert torch.equal(graph.x, before)
