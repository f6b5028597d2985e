"""Nearest neighbours, against all of scikit-learn's pairwise distances."""

from unittest.mock import patch

import numpy as np
import pytest
import scipy.sparse as sp
import torch
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import pairwise_distances

from graphimb.errors import InputError
from graphimb.geometry import neighbours
from graphimb.geometry.neighbours import nearest_neighbours


@pytest.mark.parametrize("metric", ["euclidean", "cosine"])
@pytest.mark.parametrize("form", [np.asarray, torch.from_numpy, sp.csr_array])
@given(
    seed=st.integers(0, 99), count=st.integers(1, 40), k=st.integers(1, 50), block=st.sampled_from([1, 200])
)
def test_they_are_the_nearest_with_ties_duplicates_and_zero_rows(metric, form, seed, count, k, block):
    points = np.random.default_rng(seed).integers(-1, 2, size=(count, 3)).astype(np.float32)
    with patch.object(neighbours, "BLOCK_ENTRIES", block):
        ids, values = (each.numpy() for each in nearest_neighbours(form(points), k, metric))
    distances = pairwise_distances(points, metric=metric)
    found = np.take_along_axis(distances, ids, 1)
    assert ids[:, 0].tolist() == list(range(count))
    assert {len(set(row)) for row in ids} == {min(k, count)}
    np.testing.assert_allclose(found, np.sort(distances)[:, :k], atol=1e-5)
    np.testing.assert_allclose((1 - values if metric == "cosine" else values)[:, 1:], found[:, 1:], atol=2e-3)


@pytest.mark.parametrize("metric", ["euclidean", "cosine"])
@pytest.mark.parametrize(("form", "distinct"), [(np.asarray, 1000), (sp.csr_array, 1000), (np.asarray, 5)])
def test_the_approximate_search_is_repeatable_and_finds_nearly_all(metric, form, distinct, monkeypatch):
    monkeypatch.setattr(neighbours, "MOST_FOR_EXACT", 100)
    points = np.resize(np.random.default_rng(0).normal(size=(distinct, 12)), (1000, 12)).astype(np.float32)
    points[0] = 0
    assert neighbours.approximation_pays(form(points))
    ids, values = (each.numpy() for each in nearest_neighbours(form(points), 10, metric, exact=False))
    assert np.array_equal(ids, nearest_neighbours(form(points), 10, metric, exact=False).ids)
    assert ids[:, 0].tolist() == list(range(1000)) and {len(set(row)) for row in ids} == {10}
    distances = pairwise_distances(points, metric=metric)
    found = np.take_along_axis(distances, ids, 1)
    assert (found <= np.sort(distances)[:, 9:10] + 1e-5).mean() > 0.99
    np.testing.assert_allclose((1 - values if metric == "cosine" else values)[:, 1:], found[:, 1:], atol=5e-3)


def test_a_large_common_offset_changes_nothing():
    points = torch.tensor([[0.0], [1], [3], [7], [15]])
    assert nearest_neighbours(points + 1e6, 2).ids[:, 1].tolist() == [1, 0, 1, 2, 3]


@pytest.mark.parametrize("arguments", [(0,), (2, "manhattan")])
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(InputError, match="k >= 1"):
        nearest_neighbours(torch.eye(3), *arguments)
