"""`auto`: the ensemble as an ordinary method."""

from typing import Any

import numpy as np
from pydantic import create_model

from graphimb.methods.estimators.array_estimator import ArrayEstimator
from graphimb.methods.estimators.ensemble.model import Ensemble
from graphimb.methods.estimators.ensemble.portfolio import NEURAL_DEFAULTS
from graphimb.methods.estimators.ensemble.search import Search
from graphimb.methods.estimators.members.base import Problem
from graphimb.methods.validation import Validation
from graphimb.nn.backbone import SharedSettings
from graphimb.nn.stack import StackSettings
from graphimb.settings import Settings, setting

TRIALS = 10


def _for_neural_members() -> dict[str, Any]:
    """The neural methods' shared settings, so that a suite's fixed values also hold inside the ensemble."""
    fields = {}
    for name in [*SharedSettings.model_fields, "norm"]:
        declared = StackSettings.model_fields[name]
        field = StackSettings.with_default(name, NEURAL_DEFAULTS.get(name, declared.default))
        field.description = f"For the neural members: {declared.description}"
        fields[name] = declared.annotation, field
    return fields


class _Budget(Settings):
    unused = frozenset(StackSettings.model_fields)  # nothing is tuned from outside
    trials: int = setting(
        TRIALS, "Budget: 1 for the standard members, and more for further ones", ge=0, le=10_000
    )


class Auto(ArrayEstimator):
    """A weighted ensemble of ridge classifiers, forests, boosted trees, label propagation and neural methods.

    The weights come from the validation labels. If those are few, they also come from cross-validation on the
    training labels. A suite sets `trials` to its own number of trials.
    """

    Settings = create_model("Settings", __base__=_Budget, **_for_neural_members())
    version = 3
    model: Ensemble

    def learn(self, problem: Problem, validation: Validation) -> Ensemble:
        return search_with(self.settings, problem, validation).run()

    def scores(self, problem: Problem) -> np.ndarray:
        self.model, logits = self.model.finished(problem)
        return logits


def search_with(settings: Any, problem: Problem, validation: Validation, **options: Any) -> Search:
    """The search that the settings of `Auto` describe."""
    return Search(problem, validation, settings.trials, settings.model_dump(exclude={"trials"}), **options)
