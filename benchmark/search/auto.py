"""`auto`: one search over backbones, remedies and their settings, under the budget that any method gets."""

import math
import random
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from itertools import count as counting
from typing import Any, Self

from optuna import Study, Trial
from optuna.distributions import BaseDistribution, CategoricalDistribution
from optuna.trial import TrialState

from benchmark.cell import Fit
from benchmark.search import portfolio
from benchmark.search.candidate import Candidate, Evaluate, typed_settings
from benchmark.search.tuning import distribution, new_study, seeded_sampler, tell
from benchmark.suite import Task
from benchmark.workers.jobs import Labelling
from benchmark.workers.pool import Pool
from graphimb.cache import digest
from graphimb.methods.catalog import AUTO
from graphimb.methods.method import Method
from graphimb.nn.backbone import SharedSettings

VERSION = 1
SHAPED_BY = "auto was designed with this data set's validation scores"
CHANGED_A_TRIAL = 3
MOST_DRAWS = 20  # for a trial that has not been made; with most settings fixed there may be none

Space = dict[str, BaseDistribution]


@dataclass(frozen=True)
class Auto(Candidate):
    """First the portfolio; then each trial keeps the best so far but for a few choices, which TPE makes.

    A trial's settings name its method, as `method`.
    """

    @property
    def name(self) -> str:
        return AUTO

    @property
    def version(self) -> str:
        return (
            f"{VERSION}-{digest([each.version for each in _methods()], portfolio.CONTENTS, _ranges())[:12]}"
        )

    @property
    def setting_names(self) -> Collection[str]:
        return {name: None for method in _methods() for name in method.fields}

    def fixing(self, settings: Mapping[str, object]) -> Self:
        typed = (typed_settings(method, settings) for method in _methods())
        return replace(self, fixed=dict(sorted(pair for each in typed for pair in each.items())))

    def recipe(self, tuned: bool) -> tuple[object, ...]:
        return AUTO, self.version, self.fixed

    def marks(self, task: Task) -> list[str]:
        return [SHAPED_BY] * (task.dataset.partition(":")[0] in portfolio.DESIGNED_ON)

    def method_for(self, settings: dict[str, Any]) -> tuple[Method, dict[str, Any]]:
        return Method.parse(settings["method"]), {name: v for name, v in settings.items() if name != "method"}

    async def trials(self, count: int, evaluate: Evaluate, labelling: Labelling, pool: Pool) -> list[Fit]:
        starts = (await pool.run(portfolio.ordered_for, labelling))[: math.ceil(count * portfolio.SHARE)]
        space, study = _space(), new_study()
        fits: list[Fit] = []
        points: list[dict[str, Any]] = []
        for number in range(count):
            if number < len(starts):
                trial = _ask(study, space, _point(starts[number]), number * MOST_DRAWS)
            else:
                best = max(zip(fits, points, strict=True), key=lambda pair: pair[0].validation_or_worst)[1]
                trial = self._near(best, study, space, fits)
            fits.append(fit := await evaluate(self._settings(trial.params)))
            points.append(trial.params)
            tell(study, trial, fit)
        return fits

    def _near(self, best: dict[str, Any], study: Study, space: Space, made: list[Fit]) -> Trial:
        """A trial that differs from `best` in a few choices, and from all that were `made`."""
        rng, free = random.Random(len(made)), self._free(best)
        for draw in counting():
            changed = rng.sample(free, min(CHANGED_A_TRIAL, len(free)))
            kept = {name: best[name] for name in best.keys() - changed}
            trial = _ask(study, space, kept, len(made) * MOST_DRAWS + draw)
            if draw == MOST_DRAWS or self._settings(trial.params) not in (fit.settings for fit in made):
                break
            study.tell(trial, state=TrialState.FAIL)
        return trial

    def _free(self, point: dict[str, Any]) -> list[str]:
        """The choices that bear on this point's method."""
        method = _method(point)
        return [
            "backbone",
            "remedies",
            *(_key(method, n) for n in method.search_space if n not in self.fixed),
        ]

    def _settings(self, point: dict[str, Any]) -> dict[str, Any]:
        method = _method(point)
        chosen = {name: point[_key(method, name)] for name in method.search_space}
        return {"method": method.name, **method.settings(chosen | typed_settings(method, self.fixed))}


def _ask(study: Study, space: Space, given: dict[str, Any], seed: int) -> Trial:
    study.sampler = seeded_sampler(seed)
    study.enqueue_trial(given)
    return study.ask(space)


def _method(point: Mapping[str, Any]) -> Method:
    return Method.parse("+".join(filter(None, (point["backbone"], point["remedies"]))))


def _methods() -> list[Method]:
    """Between them, every part."""
    first = {"backbone": portfolio.BACKBONES[0], "remedies": ""}
    return [
        *(_method(first | {"backbone": name}) for name in portfolio.BACKBONES),
        *(_method(first | {"remedies": names}) for names in portfolio.REMEDIES),
    ]


def _key(method: Method, name: str) -> str:
    """A setting's name in the search, where two backbones' own settings must not meet."""
    return name if "." in name or name in SharedSettings.model_fields else f"{method.backbone_name}.{name}"


def _space() -> Space:
    space: Space = {
        "backbone": CategoricalDistribution(portfolio.BACKBONES),
        "remedies": CategoricalDistribution(portfolio.REMEDIES),
    }
    for method in _methods():
        defaults = method.settings({})
        for name, search in method.search_space.items():
            space.setdefault(_key(method, name), distribution(search, defaults[name]))
    return space


def _ranges() -> list[object]:
    return [(each.name, each.settings({}), each.search_space) for each in _methods()]


def _point(start: str) -> dict[str, Any]:
    """A portfolio entry, with every other part at its defaults."""
    method = Method.parse(start)
    point = {"backbone": method.backbone_name, "remedies": "+".join(method.remedy_names)}
    for each in (*reversed(_methods()), method):
        values = each.settings({})
        point |= {_key(each, name): values[name] for name in each.search_space}
    return point
