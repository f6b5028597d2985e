"""The pruner stops only hopeless trials, and repeats its decisions."""

import asyncio

import numpy as np
import optuna
from hypothesis import given
from hypothesis import strategies as st
from optuna.storages import JournalStorage
from optuna.storages.journal import JournalFileBackend

import benchmark
from benchmark.cell import Fit
from benchmark.plan import parse_candidate
from benchmark.prediction.procedure import _Journal
from benchmark.search.fitter import Fitter, Resources
from benchmark.suite import Task
from benchmark.workers.jobs import FitJob, draw_task
from benchmark.workers.pruning import Pruner

QUICK = {"epochs": 40, "width": 8, "layers": 1, "lr": 0.1}


def rising(final, start=0, length=10, epochs=100):
    return np.interp(np.arange(epochs), [start, start + length], [0.3, final]).tolist()


def epochs_of(pruner, curve):
    return pruner.applied_to(Fit({}, max(curve), curve=curve, epochs=len(curve))).epochs


def test_a_trial_is_stopped_if_it_is_below_the_median_and_has_stopped_rising():
    pruner = Pruner(tuple(map(rising, (0.6, 0.7, 0.8))))
    assert epochs_of(pruner, rising(0.69, length=5)) == 20
    assert epochs_of(pruner, rising(0.71)) == 100
    assert epochs_of(pruner, rising(0.5, length=59)) == 70
    assert epochs_of(Pruner(pruner.curves[:2]), rising(0.3)) == 100


def test_a_method_that_starts_late_gets_the_time_that_its_best_trial_needed():
    early = tuple(map(rising, (0.5, 0.6)))
    assert epochs_of(Pruner((*early, rising(0.7))), rising(0.9, start=40)) == 20
    assert epochs_of(Pruner((*early, rising(0.7, start=40))), rising(0.9, start=40)) == 100


@given(st.integers(0, 99))
def test_a_pruned_trial_is_never_the_best_one(seed):
    rng, pruner = np.random.default_rng(seed), Pruner()
    for _ in range(6):
        curve = (rng.random() + 0.02 * rng.random(rng.integers(10, 40))).tolist()
        fit = pruner.applied_to(Fit({}, max(curve), curve=curve))
        assert not fit.pruned or fit.validation < max(map(max, pruner.curves))
        pruner = pruner.after(fit)


def test_a_search_is_the_same_whatever_the_journal_holds(monkeypatch):
    candidate = parse_candidate("gcn").fixing(QUICK)
    (labelling,), trained, run = draw_task(Task("ba:nodes=300", "step:5"), 1).seeds, [], FitJob.run
    monkeypatch.setattr(FitJob, "run", lambda job: trained.append(fit := run(job)) or fit)

    async def searches():
        async with (resources := Resources(jobs=0)).pool() as pool:
            fitter = Fitter(pool, resources, "balanced_accuracy", _Journal({}))
            _, first = await fitter.search(candidate, labelling, 9)
            pruned = next(each for each in first if each.pruned)
            whole = await fitter.fit(candidate, labelling, pruned.settings)
            assert pruned.epochs < whole.epochs and whole.scores and not whole.pruned
            return first, (await fitter.search(candidate, labelling, 9))[1]

    first, second = asyncio.run(searches())
    assert [each.epochs for each in first] == [each.epochs for each in trained[:9]] and len(trained) == 10
    for name in ("settings", "validation", "curve", "pruned"):
        assert [getattr(each, name) for each in first] == [getattr(each, name) for each in second]


def test_a_run_stores_its_pruned_trials_for_optunas_dashboard(tmp_path):
    task = {"datasets": "ba:nodes=300", "splits": "step:5", "methods": "gcn"}
    scores = benchmark.run(**task, seeds=1, trials=9, settings=QUICK, out=tmp_path, jobs=0)
    (path,) = tmp_path.glob("optuna/*/*.log")
    study = optuna.load_study(study_name="seed 0", storage=JournalStorage(JournalFileBackend(str(path))))
    pruned = study.get_trials(states=[optuna.trial.TrialState.PRUNED])
    assert pruned and all(trial.last_step >= 20 for trial in pruned)
    assert study.best_value == scores.validation[0]
