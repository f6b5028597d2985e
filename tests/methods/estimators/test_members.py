"""The members of the ensemble, against scikit-learn, LightGBM and PyG."""

from dataclasses import replace

import lightgbm
import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import softmax
from sklearn import kernel_ridge, linear_model, tree
from sklearn.metrics import roc_auc_score
from torch_geometric.nn.models import CorrectAndSmooth as PygCorrectAndSmooth

from graphimb import Graph, load_graph
from graphimb.features.inputs import Inputs
from graphimb.methods.estimators.members.base import (
    NEIGHBOUR_LABELS,
    Problem,
    capped,
    offsets,
    stratified_folds,
)
from graphimb.methods.estimators.members.ridge import KernelRidge, Ridge
from graphimb.methods.estimators.members.spreading import CorrectAndSmooth, SpreadLabels
from graphimb.methods.estimators.members.transductive import InformationMaximisation, SelfTrainedRidge
from graphimb.methods.estimators.members.trees import Boosting, Forest, Trees
from graphimb.methods.estimators.members.words import WordRidge

OWN = ("own",)


def problem_of(labelled=60, classes=3, features=5, words=False):
    rng = np.random.default_rng(0)
    labels = rng.choice(classes, 200, p=(shares := np.arange(1, classes + 1)) / shares.sum())
    values = rng.normal(size=(200, features)) + 0.7 * rng.normal(size=(classes, features))[labels]
    graph = Graph.build(values > 1.5 if words else values, rng.integers(200, size=(2, 600)), labels)
    return Problem.of(graph.with_labels_of(torch.arange(labelled)), Inputs(graph))


@pytest.mark.parametrize(("labelled", "features"), [(60, 5), (20, 40)])
def test_ridge_is_scikit_learns(labelled, features):
    problem = problem_of(labelled, features=features)
    rows, weights = problem.inputs["own"], problem.weights
    power = weights @ np.square(rows[:labelled] - weights @ rows[:labelled]).sum(1)
    expected = linear_model.Ridge(0.05 * power).fit(
        rows[:labelled], np.eye(3)[problem.labels] - 1 / 3, weights
    )
    (model,) = Ridge(OWN, (0.05,)).fit(problem)
    np.testing.assert_allclose(model.scores(problem, problem.all_nodes), expected.predict(rows), atol=1e-4)


def test_kernel_ridge_is_scikit_learns_around_its_intercept():
    problem = problem_of()
    (model,), rows = KernelRidge(OWN, (0.01,)).fit(problem), problem.inputs["own"]
    expected = kernel_ridge.KernelRidge(0.01, kernel="rbf", gamma=model.sharpness)
    expected.fit(rows[:60], np.eye(3)[problem.labels] - 1 / 3 - model.bias, problem.weights)
    np.testing.assert_allclose(model.of_rows(rows) - model.bias, expected.predict(rows), atol=1e-4)
    np.testing.assert_allclose(model.weights.sum(0), 0, atol=1e-4)  # the condition for a free intercept


def test_ridge_on_words_is_scikit_learns_on_the_spread_words():
    problem = problem_of(features=100, words=True)
    words = problem.inputs["tfidf"].toarray()
    rows = 0.8 * problem.inputs.relation().smooth(words) + 0.2 * words
    expected = linear_model.Ridge(0.01).fit(rows[:60], np.eye(3)[problem.labels], problem.weights)
    (model,) = WordRidge(0.2, 1, 0.01).fit(problem)
    np.testing.assert_allclose(model.scores(problem, problem.all_nodes), expected.predict(rows), atol=1e-3)


@pytest.mark.parametrize("classes", [2, 3])
def test_boosted_trees_predict_what_lightgbm_does(monkeypatch, classes):
    boosters, train, problem = [], lightgbm.train, problem_of(classes=classes)
    monkeypatch.setattr(lightgbm, "train", lambda *a, **k: boosters.append(train(*a, **k)) or boosters[0])
    (model,), rows = Boosting(OWN, rounds=10).fit(problem), problem.inputs["own"]
    expected = boosters[0].predict(rows).reshape(200, -1)
    assert expected.std(0).min() > 0.01
    np.testing.assert_allclose(
        softmax(model.of_rows(rows), axis=1)[:, int(classes == 2) :], expected, atol=1e-5
    )


def test_a_forest_predicts_what_its_scikit_learn_trees_do(monkeypatch):
    grown, fit, problem = [], tree.DecisionTreeClassifier.fit, problem_of()
    monkeypatch.setattr(
        tree.DecisionTreeClassifier, "fit", lambda *a, **k: grown.append(a[0]) or fit(*a, **k)
    )
    (model,), rows = Forest(OWN, trees=10, leaf=2).fit(problem), problem.inputs["own"]
    expected = np.mean([each.predict_proba(rows) for each in grown], axis=0)
    np.testing.assert_allclose(np.exp(model.of_rows(rows) - model.bias) - 0.1 / 3, expected, atol=1e-5)


def test_arrays_that_are_no_trees_are_refused():
    (model,) = Forest(OWN, trees=2).fit(problem_of())
    for change in (
        {"children": 0 * model.children},
        {"children": model.children + 99},
        {"roots": model.roots - 1},
    ):
        with pytest.raises(ValueError, match="no trees"):
            Trees(**vars(model) | change)
    with pytest.raises(ValueError, match="more columns"):
        replace(model, columns=model.columns + 5).of_rows(np.zeros((1, 5), np.float32))


def test_correct_and_smooth_is_pygs():
    problem = problem_of()
    places = np.concatenate([np.flatnonzero(problem.labels == each)[:5] for each in range(3)])
    problem = problem.without(~np.isin(np.arange(60), places))  # PyG does not weigh the classes' errors
    (model,) = CorrectAndSmooth(Ridge(OWN), 0.6, 0.7, steps=10).fit(problem)
    guesses = torch.from_numpy(softmax(model.scale * model.base.scores(problem, problem.all_nodes), axis=1))
    loops = torch.arange(200).expand(2, -1)
    given = (
        torch.from_numpy(problem.labels),
        torch.from_numpy(problem.nodes),
        torch.cat([problem.graph().edge_index, loops], 1),
    )
    reference = PygCorrectAndSmooth(10, 0.6, 10, 0.7)
    expected = reference.smooth(reference.correct(guesses, *given), *given)
    found = np.exp(model.scores(problem, problem.all_nodes)) - 0.02 / 3
    assert abs(found - expected.numpy()).mean() < 0.005  # PyG also clips after every step


def test_information_maximisation_has_the_loss_and_gradient_of_its_formula():
    rng, labels = np.random.default_rng(0), np.array([0, 0, 0, 1, 2])
    given, pool, flat = rng.normal(size=(5, 4)), rng.normal(size=(30, 4)), rng.normal(size=12)
    loss, gradient = InformationMaximisation(OWN, 0.1, evenness=2).loss(flat, given, labels, pool, 0.5)
    weights = torch.tensor(flat.reshape(4, 3), requires_grad=True)
    predicted = (torch.tensor(pool) @ weights).softmax(1)
    expected = (
        torch.nn.functional.cross_entropy(
            torch.tensor(given) @ weights, torch.tensor(labels), torch.tensor([1 / 3, 1, 1]).double()
        )
        + 0.5 * torch.special.entr(predicted).sum(1).mean()
        - 2 * torch.special.entr(predicted.mean(0)).sum()
        + 0.05 * weights.square().sum()
    )
    expected.backward()
    assert loss == pytest.approx(expected.item(), abs=1e-6)
    np.testing.assert_allclose(gradient, weights.grad.flatten(), atol=1e-6)


@pytest.mark.parametrize(
    "learner", [SelfTrainedRidge(OWN), SelfTrainedRidge(OWN, smoothed=True), InformationMaximisation(OWN)]
)
def test_self_training_gains_from_the_unlabelled_nodes(learner):
    rng, labels = np.random.default_rng(0), np.arange(1000) % 2
    graph = Graph.build(rng.normal(size=(1000, 40)) + 0.55 * labels[:, None], [[0], [1]], labels)
    problem = Problem.of(graph.with_labels_of(torch.arange(6)), Inputs(graph))
    plain, taught = (
        np.mean(member.fit(problem)[-1].scores(problem, problem.all_nodes).argmax(1) == labels)
        for member in (Ridge(OWN), learner)
    )
    assert taught > max(0.92, plain + 0.04)


@pytest.mark.parametrize(
    "member",
    [
        Ridge((NEIGHBOUR_LABELS,)),
        KernelRidge(("middle",)),
        SelfTrainedRidge(("middle",)),
        SelfTrainedRidge(("middle",), smoothed=True),
        SpreadLabels(),
        CorrectAndSmooth(Ridge(OWN)),
        Forest(("main", "main1"), trees=40),
        Boosting(("main", NEIGHBOUR_LABELS), rounds=10),
    ],
    ids=lambda member: member.name,
)
def test_held_out_scores_know_nothing_of_labels_that_are_noise(member):
    graph, rng = load_graph("ba:nodes=600"), np.random.default_rng(0)
    problem = Problem(Inputs(graph), np.arange(600), (rng.random(600) < 0.3).astype(int), 2)
    held_out = member.cross_fit(problem, stratified_folds(problem.labels, 5, rng))[1][0]
    assert roc_auc_score(problem.labels, held_out[:, 1] - held_out[:, 0]) == pytest.approx(0.5, abs=0.08)


@given(st.lists(st.integers(1, 30), min_size=2, max_size=5), st.integers(5, 60))
def test_folds_and_caps_keep_the_small_classes(counts, most):
    labels, rng = np.repeat(range(len(counts)), counts), np.random.default_rng(0)
    folds, kept = stratified_folds(labels, 5, rng), np.bincount(labels[capped(labels, most, rng)])
    assert kept.sum() == min(most, len(labels)) and ((kept == counts) | (kept >= kept.max() - 1)).all()
    for each, count in enumerate(counts):
        own = folds[labels == each]
        assert (own == -1).all() if count == 1 else np.ptp(np.bincount(own, minlength=5)) <= 1


def test_offsets_remove_a_preference_for_the_large_class():
    rng, labels = np.random.default_rng(0), np.repeat([0, 1], [2000, 200])
    scores = np.eye(2)[labels] + 0.5 * rng.normal(size=(2200, 2))
    np.testing.assert_allclose(
        offsets(np.stack([scores, scores + np.array([2, 0])]), labels), [[0, 0], [-1, 1]], atol=0.05
    )
