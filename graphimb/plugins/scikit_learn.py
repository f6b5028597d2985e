"""A scikit-learn classifier as an estimator."""

from collections.abc import Mapping
from functools import reduce
from operator import or_
from typing import Any, ClassVar

import numpy as np
import scipy.sparse as sp
import torch
from pydantic import create_model
from sklearn.base import clone
from torch import Tensor

from graphimb import settings
from graphimb.data.graph import Graph, to_dense
from graphimb.errors import InputError, unknown_name
from graphimb.methods.estimator import Estimator
from graphimb.methods.validation import Validation
from graphimb.nn.subgraph.normalisation import FeatureNorm, normalise
from graphimb.nn.subgraph.structure import Structure
from graphimb.plugins.constructor import PLAIN_TYPES
from graphimb.plugins.pickling import make_picklable
from graphimb.settings import Range, Search, setting

LOWEST_PROBABILITY = 1e-9  # a forest can give exactly 0, and logits must be finite
ROWS_AT_ONCE = 4096  # bounds the dense rows in prediction


class InputSettings(settings.Settings):
    hops: int = setting(
        2, "Number of rounds of neighbour means that are added to the features", search=[0, 1, 2], ge=0, le=8
    )
    feature_norm: FeatureNorm = setting(
        "l2",
        "Scaling of the features: l1 and l2 scale rows, and standard scales columns",
        search=["none", "l2", "standard"],
    )


class ScikitLearnEstimator(Estimator):
    """Fits a copy of `template` on the rows of [X, M X, M^2 X, ...], where M takes the neighbours' mean.

    Attributes:
        parameters: for each setting, the name of the classifier's parameter.
    """

    template: ClassVar[Any]
    parameters: ClassVar[dict[str, str]]

    def fit(self, graph: Graph, validation: Validation) -> None:
        self._x = normalise(graph.features, self.settings.feature_norm)
        self._num_classes = graph.num_classes
        if self.settings.hops:
            edges = Structure.of(graph, torch.device("cpu")).block(np.arange(graph.num_nodes))
            self._mean = edges.mean_without_loops.to_scipy()
        values = {parameter: getattr(self.settings, name) for name, parameter in self.parameters.items()}
        self.classifier = clone(self.template).set_params(**values)
        self.classifier.fit(self._table(graph.labelled), graph.y[graph.labelled].numpy())

    def logits(self, nodes: Tensor) -> Tensor:
        if not len(nodes):
            return torch.empty(0, self._num_classes)
        scores = torch.cat([self._scores(self._table(part)) for part in nodes.split(ROWS_AT_ONCE)])
        # A class without training labels is unknown to the classifier, and is never predicted.
        logits = (scores.amin(1, keepdim=True) + np.log(LOWEST_PROBABILITY)).repeat(1, self._num_classes)
        logits[:, self.classifier.classes_] = scores
        return logits

    def _table(self, nodes: Tensor) -> np.ndarray:
        """Only the receptive field of `nodes` is computed, so that the whole table is never in memory."""
        parts, rows, means = [self._x[nodes.numpy()]], nodes.numpy(), list[sp.csr_array]()
        for _ in range(self.settings.hops):
            rows = np.unique((outer := self._mean[rows]).indices)
            means.insert(0, outer[:, rows])
            parts.append(reduce(lambda x, mean: mean @ x, means, self._x[rows]))
        return np.hstack([to_dense(part) for part in parts])

    def _scores(self, table: np.ndarray) -> Tensor:
        classifier = self.classifier
        if hasattr(classifier, "predict_proba"):
            scores = np.log(classifier.predict_proba(table).clip(min=LOWEST_PROBABILITY))
        elif hasattr(classifier, "decision_function"):
            scores = classifier.decision_function(table)
            scores = np.column_stack([0 * scores, scores]) if scores.ndim == 1 else scores
        else:
            scores = classifier.predict(table)[:, None] == classifier.classes_
        return torch.tensor(scores, dtype=torch.float32)


def scikit_learn_estimator(classifier: Any, search: Mapping[str, Search]) -> type[Estimator]:
    """Each of the classifier's parameters that is searched, or that has a plain value, becomes a setting."""
    owner, given = type(classifier).__name__, classifier.get_params()
    for name in search.keys() - given.keys():
        raise unknown_name(f"parameter of {owner}", name, given)
    fields = {
        name: _field(owner, name, default, search.get(name))
        for name, default in given.items()
        if (name in search or isinstance(default, PLAIN_TYPES)) and name not in InputSettings.model_fields
    }

    class Adapted(ScikitLearnEstimator):
        Settings = create_model(
            "Settings", __base__=InputSettings, **{n.lower(): f for n, f in fields.items()}
        )  # type: ignore[call-overload]
        template = classifier
        parameters: ClassVar = {name.lower(): name for name in fields}  # the command line has lower case only

    make_picklable(Adapted, scikit_learn_estimator, classifier, search)
    return Adapted


def _field(owner: str, name: str, default: Any, search: Search | None) -> tuple[Any, Any]:
    values = [search.low, search.high] if isinstance(search, Range) else list(search or ())
    if not all(each is None or isinstance(each, PLAIN_TYPES) for each in (default, *values)):
        raise InputError(
            f"The values of {name} must be numbers, text, booleans or None, so that they can be stored."
        )
    if isinstance(search, Range):
        if not isinstance(default, int | float):
            raise InputError(
                f"{name} is searched in a Range, so give {owner} a number for it, not {default!r}."
            )
        default = float(default) if any(isinstance(each, float) for each in values) else default
    kind = reduce(or_, map(type, (default, *values)))
    return kind, setting(default, f"The parameter {name} of {owner}", search=search)
