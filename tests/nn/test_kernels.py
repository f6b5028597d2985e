"""The fused and tiled kernels against plain PyTorch."""

import numpy as np
import pytest
import scipy.sparse as sp
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from torch.testing import assert_close

from graphimb.nn.ops import dense
from graphimb.nn.ops.activated import Activated
from graphimb.nn.ops.attention import attend, head_scores
from graphimb.nn.ops.dropout import Mask
from graphimb.nn.ops.panels import Panels, pays
from graphimb.nn.ops.sparse import SparseMatrix
from graphimb.nn.subgraph.features import Extended, Features, MostRows
from graphimb.nn.subgraph.inputs import head, input_dropout, linear

CPU = torch.device("cpu")


def random_csr(rows, columns, density, seed=0):
    return sp.random_array((rows, columns), density=density, format="csr", dtype=np.float32, rng=seed)


def assert_same(ours, theirs, inputs):
    """Equal values, and equal gradients of a random linear function of them."""
    assert_close(ours, theirs, atol=1e-4, rtol=1e-4)
    direction = torch.randn_like(ours)
    gradients = (torch.autograd.grad(each, inputs, direction, retain_graph=True) for each in (ours, theirs))
    assert_close(*gradients, atol=1e-3, rtol=1e-4)


@settings(max_examples=15)
@given(st.integers(1, 400), st.integers(20, 3000), st.sampled_from([0.05, 0.5]), st.booleans())
def test_panels_equal_the_dense_product(rows, columns, density, transpose):
    matrix = SparseMatrix.from_scipy(scipy := random_csr(rows, columns, density), CPU)
    panels = Panels.of(matrix.pattern.indptr, matrix.pattern.columns, matrix.values, columns, transpose)
    left = torch.from_numpy((scipy.T if transpose else scipy).toarray())
    right = torch.randn(left.shape[1], 128)
    assert_close(panels @ right, left @ right, atol=1e-3, rtol=1e-4)


def test_the_number_of_threads_changes_no_bit():
    matrix, x = SparseMatrix.from_scipy(random_csr(301, 300, 0.3), CPU), torch.randn(300, 64)
    weight, results, before = torch.randn(64, 5, requires_grad=True), [], torch.get_num_threads()
    assert pays(301, matrix.values, x)
    for threads in (1, 2):
        torch.set_num_threads(threads)
        out = Activated(matrix @ x, Mask(2**31, 2.0, 1, 2)) @ weight
        results.append((out, *torch.autograd.grad(out.square().sum(), weight)))
    torch.set_num_threads(before)
    assert_close(*results, atol=0, rtol=0)


def test_no_kernel_reads_past_its_arrays():
    matrix, x = SparseMatrix.from_scipy(random_csr(300, 300, 0.3), CPU), torch.randn(2000, 64)
    assert_close(matrix @ x, matrix @ x[:300], atol=1e-4, rtol=1e-4)
    for product in (matrix.__matmul__, matrix.transposed_times):
        with pytest.raises(ValueError, match="needs 300 rows"):
            product(x[:200])
    with pytest.raises(RuntimeError, match="cannot be multiplied"):
        Activated(x, Mask()) @ torch.ones(4, 3)


def test_the_fused_last_layer_has_second_derivatives():
    x, weight, mask = (
        torch.randn(9, 8, requires_grad=True),
        torch.randn(8, 3, requires_grad=True),
        Mask.draw(0.3),
    )
    ours, theirs = (
        torch.autograd.grad((hidden @ weight).square().sum(), x, create_graph=True)[0]
        for hidden in (Activated(x, mask), x.relu() * mask.applied_to(torch.ones_like(x)))
    )
    assert_same(ours, theirs, (x, weight))


@given(st.integers(1, 40), st.integers(1, 70), st.sampled_from([1, 7, 40]), st.sampled_from([0, 0.4]))
def test_the_fused_last_layer_equals_its_three_steps(rows, width, outputs, rate):
    x, weight = (torch.randn(shape, requires_grad=True) for shape in ((rows + 3, width), (width, outputs)))
    mask = Mask.draw(rate)
    hidden = x.relu() * mask.applied_to(torch.ones_like(x))
    assert_same(Activated(x, mask).head(rows) @ weight, hidden[:rows] @ weight, (x, weight))
    assert_same(Activated(x, mask).dense, hidden, x)


def test_the_fused_last_layer_keeps_nan():
    assert (Activated(torch.full((2, 64), torch.nan), Mask.draw(0.3)) @ torch.ones(64, 2)).isnan().all()


@pytest.mark.parametrize(("heads", "channels"), [(1, 64), (8, 8), (4, 24), (3, 5), (2, 128)])
def test_attention_sums_and_scores_equal_dense_ones(heads, channels):
    pattern = SparseMatrix.from_scipy(random_csr(20, 30, 0.2), CPU).pattern
    shapes = (len(pattern.columns), heads), (30, heads * channels), (2, heads, channels)
    weights, x, vectors = (torch.randn(shape, requires_grad=True) for shape in shapes)
    by_head = x.unflatten(1, (heads, channels))
    messages = (weights[:, :, None] * by_head[pattern.columns]).flatten(1)
    assert_same(
        attend(pattern, weights, x),
        torch.zeros(20, x.shape[1]).index_add(0, pattern.rows, messages),
        (weights, x),
    )
    assert_same(head_scores(x, vectors), (vectors[:, None] * by_head).sum(3), (x, vectors))


@pytest.mark.parametrize("form", ["sparse", "thin", "full"])
@pytest.mark.parametrize("added", [0, 3])
def test_shared_products_follow_every_change_of_the_weights(form, added):
    matrix, nodes = random_csr(300 + added, 250, 1 if form == "full" else 0.3), np.r_[20 : 300 + added][::-1]
    rows, matrix = (
        torch.from_numpy(matrix.toarray())[nodes.copy()],
        matrix if form == "sparse" else matrix.toarray(),
    )
    base, weight = Features(matrix[:300], CPU), torch.nn.Parameter(torch.randn(250, 64))
    x = (Extended(base, matrix[300:]) if added else base).take(nodes.copy())
    assert isinstance(x, MostRows)
    for _ in range(2):
        with torch.no_grad():
            assert base.shared_product(weight) is base.shared_product(weight)
        assert_same(x @ weight, rows @ weight, weight)
        assert_same(linear(head(x, 50), weight), rows[:50] @ weight, weight)
        weight.data[7, 3] += 1  # PyTorch's version counter does not see this


@pytest.mark.parametrize("count", [20, 90])
def test_input_dropout_draws_the_same_mask_whether_or_not_the_rows_were_used_before(count):
    x, results = Features(random_csr(100, 64, 0.3).toarray(), CPU).take(np.arange(count)), []
    for _ in range(2):
        torch.manual_seed(0)
        results.append(linear(input_dropout(x, 0.5), torch.eye(64)))
    assert results[0].equal(results[1])


def test_input_dropout_reaches_the_added_nodes():
    matrix, nodes = np.ones((103, 200), np.float32), np.r_[100:103, :90]
    x = input_dropout(Extended(Features(matrix[:100], CPU), 3 * matrix[100:]).take(nodes), 0.5)
    rows = linear(head(x, 5), torch.eye(200))
    assert [set(row.tolist()) for row in rows] == [{0, 6}] * 3 + [{0, 2}] * 2


def test_dense_products_work_without_the_private_operation(monkeypatch):
    monkeypatch.setattr(torch.ops, "mkldnn", object())
    monkeypatch.setattr(dense, "has_onednn", dense.has_onednn.__wrapped__)
    left, right = torch.randn(200, 100), torch.randn(100, 64)
    assert not dense.has_onednn() and dense.dense_product(left, right).equal(left @ right)
