"""`graphimb predict`, from Python."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Any, Self

import numpy as np
import pandas as pd
from tqdm import tqdm

from benchmark.plan import check_methods
from benchmark.prediction.calibration import Calibration
from benchmark.prediction.estimate import Estimate
from benchmark.prediction.folds import Half, halves
from benchmark.prediction.procedure import NO_NODES, Outcome, Procedure
from benchmark.search.candidate import Unavailable
from benchmark.search.fitter import Fitter, Resources, block_on
from benchmark.suite import OWN_GRAPH, Suite
from benchmark.workers.jobs import cached_graph
from graphimb import register
from graphimb.data.graph import Graph
from graphimb.data.io.convert import as_named
from graphimb.errors import InputError
from graphimb.methods.catalog import AUTO
from graphimb.plugins.loading import load_plugins

TRIALS = 10


class Predictor:
    """Compares and tunes methods on a graph's labels, and predicts the class of every node.

    `resources` are `jobs`, `threads`, `device` and `scheduler`. `fit` sets the attributes.

    Attributes:
        estimate: how good the predictions are, by labels that took no part in choosing their method.
        chosen: the method and the settings from each half of the labels. Their predictions are averaged.
        comparison: each method's best validation score in each half's search.
    """

    def __init__(
        self,
        methods: Sequence[str] | str = AUTO,
        *,
        trials: int = TRIALS,
        select: str = "balanced_accuracy",
        settings: Mapping[str, object] | None = None,
        seed: int = 0,
        **resources: Any,
    ) -> None:
        load_plugins()
        names = [methods] if isinstance(methods, str) else list(methods) or [AUTO]
        self._budget = Suite().changed(trials=trials, select=select)
        self._candidates = check_methods(names, dict(settings or {}))
        for each in self._candidates:
            if isinstance(each, Unavailable):
                raise InputError(each.reason)
        self._resources, self._seed = Resources(**resources).checked(), seed

    def fit(self, graph: Any, **reading: Any) -> Self:
        """`graph` is what `read_graph` gives, a PyG `Data` or a NetworkX graph. See `as_named`."""
        named = as_named(graph, **reading)
        labels, counts = named.graph.y.numpy(), named.graph.class_counts.numpy()
        if np.count_nonzero(counts) < 2:
            raise InputError("The labels have a single class, so there is nothing to tell apart.")
        plan = halves(named.graph, np.random.default_rng(self._seed))
        outcomes = block_on(self._outcomes(named.graph, plan))

        held = labels[np.concatenate([NO_NODES, *(fold for half in plan for fold in half.folds)])]
        scores = np.vstack([each.held_out for each in outcomes])
        self.estimate = Estimate.of(scores.argmax(1), held, counts, named.classes)
        self.chosen = [(each.method, each.settings) for each in outcomes]
        self.comparison = _comparison(outcomes)

        own_labels = np.split(held, [len(outcomes[0].held_out)])
        calibrated = [
            np.exp(Calibration.fit(each.held_out, own, counts).log_probabilities(each.final))
            for each, own in zip(outcomes, own_labels, strict=True)
        ]
        self._named, known = named, labels >= 0
        self._classes = np.where(known, labels, np.mean([each.final for each in outcomes], 0).argmax(1))
        self._probabilities = np.mean(calibrated, 0)
        self._probabilities[known] = labels[known, None] == np.arange(len(counts))
        return self

    def predict(self) -> pd.DataFrame:
        """`node`, `label` and `confidence`. A given label is kept, with confidence 1."""
        names = _index(self._fitted().classes, "label")
        return pd.DataFrame(
            {
                "node": _index(self._named.nodes, "node"),
                "label": names[self._classes],
                "confidence": np.take_along_axis(self._probabilities, self._classes[:, None], 1)[:, 0],
            }
        )

    def predict_proba(self) -> pd.DataFrame:
        """Calibrated probabilities: a row a node, a column a class."""
        nodes, classes = _index(self._fitted().nodes, "node"), _index(self._named.classes, "label")
        return pd.DataFrame(self._probabilities, nodes, classes, copy=True)

    def _fitted(self) -> Any:
        if not hasattr(self, "_named"):
            raise InputError("Call fit first.")
        return self._named

    async def _outcomes(self, graph: Graph, plan: list[Half]) -> list[Outcome]:
        register.dataset(OWN_GRAPH)(graph)
        cached_graph.cache_clear()
        where, budget = self._resources, self._budget
        async with where.pool() as pool:
            with tqdm(unit="fit", disable=None, leave=False) as bar:
                fitter = Fitter(pool, where, budget.select, on_fit=bar.update)
                procedure = Procedure(OWN_GRAPH, graph, self._candidates, budget.trials, fitter, self._seed)
                bar.reset(sum(map(procedure.num_fits, plan)))
                return await asyncio.gather(
                    *(procedure.outcome(half, side) for side, half in enumerate(plan))
                )


def _comparison(outcomes: list[Outcome]) -> pd.DataFrame:
    table = pd.DataFrame({"first half": outcomes[0].validation, "second half": outcomes[1].validation})
    return table.loc[table.mean(axis=1).sort_values(ascending=False).index].rename_axis("method")


def _index(names: Sequence[Any], title: str) -> pd.Index:
    return pd.Index(list(names), name=title, tupleize_cols=False)
