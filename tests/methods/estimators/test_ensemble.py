"""The ensemble's weights, its search and its budget."""

import time

import numpy as np
import pytest
import torch
from scipy.special import softmax

import graphimb
from graphimb import Validation, load_graph
from graphimb.features.inputs import Inputs
from graphimb.methods.estimators.auto import Auto, search_with
from graphimb.methods.estimators.catalog import ESTIMATORS
from graphimb.methods.estimators.ensemble import search as searching
from graphimb.methods.estimators.ensemble.archive import read_archive, write_archive
from graphimb.methods.estimators.ensemble.stacking import stack
from graphimb.methods.estimators.members.base import Problem

NO_VALIDATION = Validation(torch.arange(0), torch.arange(0))


@pytest.fixture(scope="module")
def graph():
    return load_graph("ba:nodes=400")


def search_on(graph, trials=1, validation=NO_VALIDATION, **options):
    problem = Problem.of(graph.with_labels_of(torch.arange(0, 400, 10)), Inputs(graph))
    return search_with(Auto.Settings(trials=trials, epochs=5), problem, validation, **options)


def test_stacking_adds_independent_evidence_and_ignores_noise():
    rng = np.random.default_rng(0)
    first, second, noise = rng.normal(size=(3, 6000, 3)).astype(np.float32)
    labels = rng.multinomial(1, softmax(2.0 * first.astype(float) + second, axis=1)).argmax(1)
    found = stack(np.stack([10 * first, second / 10, noise, -first]), labels)
    np.testing.assert_allclose(found.weights, [0.2, 10, 0, 0], rtol=0.25, atol=0.03)
    assert found.shares.sum() == pytest.approx(1) and found.losses.argmin() == 0


def test_models_that_are_all_wrong_still_get_weights():
    labels = np.arange(200) % 2
    assert stack(-np.eye(2, dtype=np.float32)[labels][None], labels).weights[0] > 0


@pytest.mark.parametrize("name", sorted(set(ESTIMATORS) - {"label-propagation"}))
def test_each_estimator_learns_alone(name):
    data = graphimb.GraphDataModule.from_dataset("ba:nodes=400", split="per-class:15,val_labels=10")
    fitted = graphimb.fit(name, data, **{"trials": 1} if name == "auto" else {})
    assert (
        fitted.logits(data.test.ids).argmax(1) == data.test.labels
    ).float().mean() > 0.55  # chance is 0.25


def test_threads_and_an_interruption_do_not_change_the_ensemble(graph):
    def interrupt(name):
        if len(tried) == 9:
            raise KeyboardInterrupt

    whole, tried, started = search_on(graph, 3, workers=3), {}, []
    expected = whole.run().finished(whole.problem)[1]
    with pytest.raises(KeyboardInterrupt):
        search_on(graph, 3, tried=tried, on_member=interrupt).run()
    resumed = search_on(graph, 3, tried=tried, on_member=started.append)
    np.testing.assert_array_equal(resumed.run().finished(resumed.problem)[1], expected)
    assert len(started) == len(whole.tried) - 9


def test_after_the_deadline_there_is_still_one_member(graph):
    search = search_on(graph, 10, deadline=time.monotonic())
    assert search.run().parts and search.timed_out and len(search.tried) == 1


def test_a_large_budget_buys_neural_members_which_can_be_stored(graph, tmp_path, monkeypatch):
    monkeypatch.setattr(searching, "SMALLEST_MERIT", 0)
    nodes = torch.arange(400)[torch.arange(400) % 10 > 5]
    small, large = (search_on(graph, trials, Validation(nodes, graph.y[nodes])) for trials in (3, 40))
    small.run(), large.run()
    assert "neural" in {each.kind for each in large.tried.values()} and len(small.tried) < len(large.tried)
    with (tmp_path / "members").open("wb") as file:
        write_archive(file, [each.models for each in large.tried.values()], 1)
    for tried, models in zip(large.tried.values(), read_archive(tmp_path / "members", 1), strict=True):
        np.testing.assert_array_equal(models[0].scores(large.problem, nodes.numpy()), tried.on_validation[0])
