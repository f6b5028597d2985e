"""Optuna's search for a method's settings, by validation score alone."""

from collections.abc import Awaitable, Callable, Mapping
from pathlib import Path
from typing import Any, cast

import optuna
from optuna.distributions import BaseDistribution, CategoricalDistribution, FloatDistribution, IntDistribution
from optuna.storages import JournalStorage
from optuna.storages.journal import JournalFileBackend, JournalFileOpenLock
from optuna.trial import TrialState, create_trial

from benchmark.cell import Fit
from benchmark.workers.pruning import INTERVAL
from graphimb.atomic import replacing
from graphimb.methods.method import Method
from graphimb.settings import Range, Search

SEARCH_VERSION = (
    1  # raise it after a change to the sampler or the pruner; tuned cells are then searched again
)
RANDOM_TRIALS = 6  # TPE's default of 10 would use up most of a usual budget
MOST_TRIALS = 10_000  # so that no two pairs of a seed and a trial share a sampler seed

Space = dict[str, BaseDistribution]


async def tune(
    method: Method,
    fixed: Mapping[str, object],
    trials: int,
    evaluate: Callable[[dict[str, Any]], Awaitable[Fit]],
    seed: int = 0,
    is_tabular: bool = False,
) -> list[Fit]:
    """The trials, in order. Trial 0 has the default settings. Equal scores always lead to the same trials."""
    defaults, space, study = method.settings(fixed), search_space(method, fixed, is_tabular), new_study()
    study.enqueue_trial(point_of(defaults, space))
    fits = []
    for number in range(trials):
        # With one seed per trial, a backbone's random trials are the same with and without a remedy.
        study.sampler = seeded_sampler(seed * MOST_TRIALS + number)
        trial = study.ask(space)
        fits.append(await evaluate(defaults | trial.params if number else defaults))
        tell(study, trial, fits[-1])
    return fits


def search_space(method: Method, fixed: Mapping[str, object], is_tabular: bool = False) -> Space:
    """The quantile transform changes only tabular features, so no trial is spent on it elsewhere."""
    defaults, searched = method.settings(fixed), method.search_space_with(fixed)
    if is_tabular and method.is_neural and isinstance(norms := searched.get("feature_norm"), list):
        searched["feature_norm"] = list(dict.fromkeys([*norms, "quantile"]))
    return {
        name: distribution(search, defaults[name])
        for name, search in searched.items()
        if name not in fixed and name not in method.pinned
    }


def point_of(settings: Mapping[str, Any], space: Space) -> dict[str, Any]:
    return {name: _nearest(settings[name], values) for name, values in space.items()}


def write_studies(path: Path, space: Space, trials: Mapping[int, list[Fit]]) -> None:
    """Write one study per seed into a journal file, which Optuna and its dashboard can open."""
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    with replacing(path) as unfinished:
        storage = JournalStorage(JournalFileBackend(str(unfinished), JournalFileOpenLock(str(unfinished))))
        for seed, fits in sorted(trials.items()):
            study = optuna.create_study(storage=storage, study_name=f"seed {seed}", direction="maximize")
            study.add_trials(
                create_trial(
                    state=TrialState.PRUNED if fit.pruned else _state(fit),
                    value=fit.validation,
                    params=point_of(fit.settings, space),
                    distributions=space,
                    intermediate_values={
                        1 + at: fit.curve[at] for at in range(INTERVAL - 1, len(fit.curve), INTERVAL)
                    },
                )
                for fit in fits
            )


def new_study() -> optuna.Study:
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    return optuna.create_study(direction="maximize")


def seeded_sampler(seed: int) -> optuna.samplers.BaseSampler:
    return optuna.samplers.TPESampler(n_startup_trials=RANDOM_TRIALS, seed=seed)


def tell(study: optuna.Study, trial: optuna.Trial, fit: Fit) -> None:
    study.tell(trial, fit.validation, _state(fit))


def _state(fit: Fit) -> TrialState:
    return TrialState.FAIL if fit.validation is None else TrialState.COMPLETE


def distribution(search: Search, default: Any) -> BaseDistribution:
    """`default` only gives the type: a method's own defaults must not widen a range that all share."""
    if isinstance(search, Range):
        kind: Any = IntDistribution if isinstance(default, int) else FloatDistribution
        return kind(search.low, search.high, log=search.log)
    return CategoricalDistribution(search)


def _nearest(value: Any, values: BaseDistribution) -> Any:
    """The value that TPE is told for a default that lies outside the search space."""
    if isinstance(values, FloatDistribution | IntDistribution):
        return min(max(value, values.low), values.high)
    choices: Any = cast(CategoricalDistribution, values).choices
    if value in choices or not all(isinstance(each, int | float) for each in (value, *choices)):
        return value if value in choices else choices[0]
    return min(choices, key=lambda choice: abs(choice - value))
