"""Each seed is a whole experiment, and its test labels have no part in its choices."""

from dataclasses import replace

import numpy as np
import optuna
import pytest
import torch
from optuna.storages import JournalStorage
from optuna.storages.journal import JournalFileBackend

import benchmark
from benchmark.workers.jobs import FitJob
from graphimb.data.dataset import load_graph
from graphimb.data.splits.draw import SplitRule

GRAPH = load_graph("ba:nodes=300")
SPLITS = tuple(SplitRule.parse("step:5").draw(GRAPH, seed).split for seed in range(2))
TRIALS = 8


def run(out, graph=GRAPH, methods="gcn+tam", **options):
    options = {"seeds": 2, "trials": TRIALS, "settings": {"epochs": 6, "width": 8}} | options
    datasets = {"mine": replace(graph, public_splits=SPLITS)}
    return benchmark.run(datasets=datasets, splits="public", methods=methods, out=out, jobs=0, **options)


def studies(out):
    (path,) = out.glob("optuna/*/*.log")
    storage = JournalStorage(JournalFileBackend(str(path)))
    return [optuna.load_study(study_name=f"seed {seed}", storage=storage) for seed in range(2)]


def trials(study):
    return [(trial.params, trial.value) for trial in study.trials]


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    out, trained, train = tmp_path_factory.mktemp("out"), [], FitJob.train
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(FitJob, "train", lambda job: trained.append(job.seed) or train(job))
        return out, run(out), trained


def test_each_seed_has_its_own_search_whose_best_model_is_scored_without_another_fit(finished):
    out, scores, trained = finished
    assert sorted(trained) == [0] * TRIALS + [1] * TRIALS
    first, second = found = studies(out)
    same = [one.params == other.params for one, other in zip(first.trials, second.trials, strict=True)]
    assert same == [True] + [False] * (TRIALS - 1)
    for study, row in zip(found, scores.itertuples(), strict=True):
        assert study.best_value == row.validation and study.best_params.items() <= row.settings.items()


@pytest.mark.parametrize("seed", [0, 1])
def test_scrambling_the_test_labels_of_a_seed_changes_none_of_its_choices(finished, tmp_path, seed):
    out, before, _ = finished
    labels, test = GRAPH.y.clone(), SPLITS[seed].test
    labels[test] = torch.randint(GRAPH.num_classes, test.shape, generator=torch.Generator().manual_seed(0))
    after = run(tmp_path, replace(GRAPH, y=labels))
    assert trials(studies(tmp_path)[seed]) == trials(studies(out)[seed])
    for column in ("settings", "validation", "epochs"):
        assert after[column][seed] == before[column][seed]
    assert after.accuracy[seed] != before.accuracy[seed]


def test_a_seeds_result_does_not_depend_on_the_number_of_seeds(finished, tmp_path):
    assert run(tmp_path, seeds=1).auroc[0] == finished[1].auroc[0]


def test_a_placebo_changes_only_the_random_numbers(tmp_path):
    scores = run(tmp_path, methods=["gcn", "gcn+placebo:skip=0", "gcn+placebo"], trials=2)
    plain, same, other = np.array(scores.auroc).reshape(3, 2)
    assert (plain == same).all() and (plain != other).all()
