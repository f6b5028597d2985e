"""BWGNN against dense band-pass filters, and the quantile transform against SciPy's ranks."""

import numpy as np
import pytest
import scipy.sparse as sp
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn.preprocessing import StandardScaler

from graphimb.nn.models.bwgnn import beta_wavelets
from graphimb.nn.subgraph.columns import is_tabular, tabular_columns
from graphimb.nn.subgraph.normalisation import column_statistics, normalise
from tests.graphs import assert_same_values_and_gradients, random_graph, scope_of
from tests.nn.dense import build, looped, symmetric


@given(seed=st.integers(0, 99), order=st.integers(1, 4), density=st.sampled_from([0.05, 1.0]))
def test_each_band_is_a_beta_density_of_the_laplacian(seed, order, density):
    graph, rows = random_graph(seed, density=density), [59, 3, 17]
    model = build("bwgnn", graph, layers=order)
    values, vectors = torch.linalg.eigh(torch.eye(60).double() - symmetric(looped(graph)))
    densities = [stats.beta.pdf(values.clamp(0, 2) / 2, i + 1, order - i + 1) for i in range(order + 1)]
    x = model.second(model.first(graph.x).relu()).relu()
    bands = torch.cat([(vectors * torch.tensor(each) @ vectors.T).float() @ x for each in densities], dim=1)
    theirs = model.output((bands @ model.band_weights.flatten(0, 1) + model.band_bias).relu())
    parameters = list(model.parameters())
    assert_same_values_and_gradients(model(scope_of(graph, rows)), theirs[rows], parameters, parameters)


@pytest.mark.parametrize("order", [1, 2, 5])
def test_the_bands_sum_to_a_multiple_of_the_identity(order):
    assert beta_wavelets(order).sum(0).tolist() == pytest.approx([order + 1] + [0] * order, abs=1e-5)


def table(seed=0, rows=200, words=0):
    """A long-tailed column, counts with ties, a binary column, a constant, and then rare words."""
    rng = np.random.default_rng(seed)
    columns = [rng.lognormal(0, 3, rows), 1 + rng.poisson(1, rows), rng.random(rows) < 0.5, np.ones(rows)]
    return np.column_stack([*columns, rng.poisson(0.03, (rows, words))]).astype(np.float32)


@given(seed=st.integers(0, 99), sparse=st.booleans())
def test_numeric_columns_get_the_normal_scores_of_their_ranks_and_the_others_stay(seed, sparse):
    x = table(seed, words=100 * sparse)
    given = sp.csr_array(x) if sparse else x.copy()
    ours = normalise(given, "quantile")
    assert type(ours) is type(given) and ours.dtype == np.float32 and ours.size <= given.size
    ours, given = (each.toarray() if sparse else each for each in (ours, given))
    expected = stats.norm.ppf((stats.rankdata(x[:, :2], axis=0) - 0.5) / len(x))
    np.testing.assert_allclose(ours[:, :2], expected, atol=1e-5)
    assert np.array_equal(ours[:, 2:], x[:, 2:]) and np.array_equal(given, x)


def test_many_rows_are_mapped_by_a_summary_of_their_quantiles():
    x = table(rows=20_000)
    assert tabular_columns(x).tolist() == [0, 1]
    assert stats.kstest(normalise(x, "quantile")[:, 0], "norm").statistic < 1e-3


def test_words_and_binary_columns_are_not_tabular_and_are_not_copied():
    rng = np.random.default_rng(0)
    frequencies = rng.random((300, 100)) * (rng.random((300, 100)) < np.r_[0.6, [0.05] * 99])
    for x in (sp.csr_array(frequencies), rng.random((300, 8)) < 0.5, rng.random((300, 100)) < 0.4):
        assert not is_tabular(x := x.astype(np.float32)) and normalise(x, "quantile") is x


@pytest.mark.parametrize("norm", ["standard", "quantile"])
@pytest.mark.parametrize("form", [np.array, sp.csr_array])
def test_kept_statistics_give_the_old_rows_of_a_grown_matrix_their_old_values(norm, form):
    old = table(words=100)
    statistics, grown = column_statistics(form(old), norm), form(np.vstack([old, 5 * table(1, words=100)]))
    before, after, refitted = (
        normalise(*each) @ np.eye(104)
        for each in ((form(old), norm), (grown, norm, statistics), (grown, norm))
    )
    assert np.array_equal(after[:200], before) and not np.allclose(refitted[:200], before, atol=0.1)
    if norm == "standard":
        theirs = StandardScaler(with_mean=form is np.array).fit_transform(form(old))
        assert np.array_equal(before, theirs @ np.eye(104))
