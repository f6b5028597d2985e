"""Optuna's search for a method's settings, by validation score alone."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import optuna
from optuna.distributions import BaseDistribution, CategoricalDistribution, FloatDistribution, IntDistribution
from optuna.trial import TrialState

from benchmark.cell import Fit
from graphimb.methods.method import Method
from graphimb.settings import Range, Search

RANDOM_TRIALS = 6  # TPE's default of 10 would use up most of a usual budget


async def tune(
    method: Method,
    fixed: Mapping[str, object],
    trials: int,
    evaluate: Callable[[dict[str, Any]], Awaitable[Fit]],
) -> list[Fit]:
    """The trials, in order. Trial 0 has the default settings. Equal scores always lead to the same trials."""
    defaults, searches = method.settings(fixed), method.search_space_with(fixed)
    space = {
        name: distribution(search, defaults[name])
        for name, search in searches.items()
        if name not in fixed and name not in method.pinned
    }
    study = new_study()
    study.enqueue_trial({name: _nearest(defaults[name], searches[name]) for name in space})
    fits = []
    for number in range(trials):
        # With one seed per trial, a backbone's random trials are the same with and without a remedy.
        study.sampler = seeded_sampler(number)
        trial = study.ask(space)
        fits.append(await evaluate(defaults | trial.params if number else defaults))
        tell(study, trial, fits[-1])
    return fits


def new_study() -> optuna.Study:
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    return optuna.create_study(direction="maximize")


def seeded_sampler(seed: int) -> optuna.samplers.BaseSampler:
    return optuna.samplers.TPESampler(n_startup_trials=RANDOM_TRIALS, seed=seed)


def tell(study: optuna.Study, trial: optuna.Trial, fit: Fit) -> None:
    study.tell(trial, fit.validation, TrialState.FAIL if fit.validation is None else TrialState.COMPLETE)


def distribution(search: Search, default: Any) -> BaseDistribution:
    """`default` only gives the type: a method's own defaults must not widen a range that all share."""
    if isinstance(search, Range):
        kind: Any = IntDistribution if isinstance(default, int) else FloatDistribution
        return kind(search.low, search.high, log=search.log)
    return CategoricalDistribution(search)


def _nearest(value: Any, search: Search) -> Any:
    """The value that TPE is told for a default that lies outside the search space."""
    if isinstance(search, Range):
        return min(max(value, search.low), search.high)
    if value in search or not all(isinstance(each, int | float) for each in (value, *search)):
        return value if value in search else search[0]
    return min(search, key=lambda choice: abs(choice - value))
