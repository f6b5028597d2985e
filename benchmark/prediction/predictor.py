"""`graphimb predict`, from Python."""

import math
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, Self

import pandas as pd

from benchmark.plan import check_methods
from benchmark.prediction.estimate import Estimate, Ranking
from benchmark.prediction.fitted import Fitted
from benchmark.prediction.fitting import Goal, fit_predictions
from benchmark.prediction.learning import Learned, Learner, limited_threads, resumable
from benchmark.prediction.predictions import Predictions, index
from benchmark.prediction.progress import Stages
from benchmark.search.candidate import Unavailable
from benchmark.search.fitter import Resources
from benchmark.suite import Suite
from graphimb.cache import digest
from graphimb.data.io.convert import as_named
from graphimb.data.io.encoding import Encoding
from graphimb.errors import InputError
from graphimb.methods.catalog import AUTO
from graphimb.methods.estimators.auto import TRIALS
from graphimb.plugins.loading import load_plugins


class Predictor:
    """Predicts the class of every node of a graph, and estimates how good the predictions are.

    Args:
        methods: `auto`, or the names of methods to tune and compare.
        trials: The budget. For `auto`, each trial after the first buys a further member of the ensemble. For
            other methods, it is the number of trials per method in each of two searches.
        select: The metric that the labels are chosen for, and that chooses among trials.
        settings: Fixed values of hyperparameters, by name.
        positive: The class to hunt for. `predict` then ranks the unlabelled nodes by its probability.
        base_rate: The true share of that class among the unlabelled nodes, if the labels have another share.
        time_budget: The seconds after which `fit` should have finished. Only `auto` can keep to it.
        by_time: Whether to estimate on the latest labels, if the labels have dates.
        seed: The seed of all random choices.
        **resources: `jobs`, `threads`, `device`, `time_limit` and `scheduler`, as for `benchmark.run`.

    Example:
        ```python
        import networkx
        from benchmark import Predictor

        club = networkx.karate_club_graph()
        for member in range(1, 34, 2):
            del club.nodes[member]["club"]
        predictor = Predictor(positive="Officer").fit(club, label="club")
        print(predictor.estimate.balanced_accuracy, predictor.predict().head())

        predictor.save("club.model")
        club.add_edge("newcomer", 33, weight=1)
        print(Predictor.load("club.model").predict(club, label="club"))
        ```
    """

    def __init__(
        self,
        methods: Sequence[str] | str = AUTO,
        *,
        trials: int = TRIALS,
        select: str = "balanced_accuracy",
        settings: Mapping[str, object] | None = None,
        positive: Any = None,
        base_rate: float | None = None,
        time_budget: float | None = None,
        by_time: bool = True,
        seed: int = 0,
        **resources: Any,
    ) -> None:
        load_plugins()
        names = [methods] if isinstance(methods, str) else list(methods) or [AUTO]
        budget, candidates = (
            Suite().changed(trials=trials, select=select),
            check_methods(names, dict(settings or {})),
        )
        for each in candidates:
            if isinstance(each, Unavailable):
                raise InputError(each.reason)
        self._learner = Learner(candidates, budget.trials, budget.select, Resources(**resources).checked())
        if time_budget is not None and not self._learner.is_auto:
            raise InputError(
                "Only auto can keep to a time budget. For other methods, use --trials or --time-limit."
            )
        self._goal, self._time_budget = Goal(positive, base_rate, by_time, seed), time_budget
        self._fitted: Fitted | None = None
        self._predictions: Predictions | None = None
        self._learned: Learned | None = None

    def fit(self, graph: Any, **reading: Any) -> Self:
        """Learns from the graph's labels. After Ctrl-C, the same call resumes where it stopped.

        Args:
            graph: What `read_graph` returns, a PyG `Data`, a NetworkX graph or a `Graph`.
            **reading: The options of `as_named`, such as `label`.

        Returns:
            The predictor itself.
        """
        deadline = time.monotonic() + (math.inf if self._time_budget is None else self._time_budget)
        named, learner = as_named(graph, **reading), self._learner
        recipes = [each.recipe(tuned=True) for each in learner.candidates]
        where = learner.resources.device, learner.resources.threads
        dates = None if named.label_dates is None else named.label_dates.astype(int)
        key = digest(
            named.graph.fingerprint, named.targets, dates, recipes, learner.select, self._goal.seed, where
        )
        with Stages() as stages, resumable(key) as finished, limited_threads(learner.resources.threads):
            learner = replace(learner, deadline=deadline, on_stage=stages, finished=finished)
            self._predictions, self._learned = fit_predictions(named, learner, self._goal)
        self._fitted = self._predictions.fitted
        return self

    def apply(self, graph: Any, **reading: Any) -> Self:
        """Scores a graph that has grown or changed, without training. Later calls then speak of that graph.

        Nodes are recognised by their ids. In a PyG graph the ids are numbers, so new nodes must come last.

        Args:
            graph: As for `fit`. It needs no labels. Give `read_graph` the predictor's `encoding`.
            **reading: The options of `as_named`.

        Returns:
            The predictor itself.
        """
        named = as_named(graph, encoding=self.encoding, **reading)
        with Stages() as stages, limited_threads(self._learner.resources.threads):
            stages("Scoring all nodes")
            self._predictions = Predictions(self._state, named, *self._state.applied(named))
        self._learned = None
        return self

    def predict(self, graph: Any = None, *, probabilities: bool = False, **reading: Any) -> pd.DataFrame:
        """The predicted label of each node. A given label is kept, with confidence 1.

        Args:
            graph: Another graph, which is first passed to `apply` with the options `reading`.
            probabilities: Whether to add the column `probability_CLASS` for each class.

        Returns:
            The columns `node`, `label` and `confidence`. With `positive`, also that class's `probability` and
            the `rank`; the unlabelled nodes then come first, in the order of their ranks.
        """
        return self._of(graph, reading).table(probabilities)

    def predict_proba(self, graph: Any = None, **reading: Any) -> pd.DataFrame:
        """The calibrated probabilities, with one row per node and one column per class. See `predict`."""
        found = self._of(graph, reading)
        classes = index(self._state.classes, "label")
        return pd.DataFrame(found.probabilities[found.targets], found.names(found.targets), classes)

    def score(self, truth: Any, *, mask: Any = None, **reading: Any) -> tuple[Estimate, Ranking | None]:
        """Measures the predictions against labels that the predictor was not given.

        Args:
            truth: The same graph with those labels, in any form that `fit` accepts.
            mask: For a PyG graph, the nodes to score. By default, all that have a label.
            **reading: The options of `as_named`.
        """
        tested, state = self._of(None, {}).against(as_named(truth, mask=mask, **reading)), self._state
        ranking = (
            None
            if state.positive is None
            else Ranking.of(tested, state.positive, state.classes[state.positive])
        )
        return Estimate.of(tested, state.classes), ranking

    def save(self, path: str | PathLike[str]) -> None:
        """Writes the encoders, the ensemble and the given labels into one file."""
        self._state.save(Path(path))

    @classmethod
    def load(cls, path: str | PathLike[str], **resources: Any) -> Self:
        """Reads a file that `save` wrote. No code from the file is run. Pass a graph to `predict` next."""
        predictor = cls(**resources)
        predictor._fitted = Fitted.load(Path(path))
        return predictor

    def hunting(self, positive: Any = None, base_rate: float | None = None) -> Self:
        """Changes the positive class or the base rate of a fitted predictor, without training.

        Args:
            positive: As for the constructor. None keeps the class.
            base_rate: As for the constructor. None keeps the rate.

        Returns:
            The predictor itself.
        """
        self._fitted = Goal(positive, base_rate).imposed_on(self._state)
        if self._predictions:
            self._predictions = replace(self._predictions, fitted=self._fitted)
        return self

    def write_report(self, path: str | PathLike[str]) -> None:
        """Writes one HTML file with the estimate, plots, reasons, and the labels that may be wrong."""
        from benchmark.prediction.report.page import write_page  # Matplotlib is slow to import

        with Stages() as stages, limited_threads(self._learner.resources.threads):
            stages("Making the report")
            write_page(self, self._of(None, {}), self._learned, Path(path))

    @property
    def estimate(self) -> Estimate:
        """How good the labels are, judged by held-out labels. With labels of one class, it is all NaN."""
        held_out = self._state.held_out
        if self._state.corrections is not None:  # the stand-ins have no true labels
            held_out = replace(held_out, labels=held_out.labels[:0], predicted=held_out.labels[:0])
        return Estimate.of(held_out, self._state.classes)

    @property
    def ranking(self) -> Ranking | None:
        """How good the ranking by the `positive` class is; by default, by the rarer of two classes."""
        state = self._state
        if state.positive is None:
            return None
        return Ranking.of(
            state.held_out, state.positive, state.classes[state.positive], state.corrections is not None
        )

    @property
    def chosen(self) -> list[tuple[str, dict[str, Any]]]:
        """The method and its settings. Named methods give one pair for each half of the labels."""
        return self._state.chosen

    @property
    def comparison(self) -> pd.DataFrame:
        """After `fit`: each member's share of the ensemble, or each named method's validation scores."""
        return self._learned.comparison if self._learned else pd.DataFrame()

    @property
    def notes(self) -> list[str]:
        """What was assumed, and warnings about the result."""
        return self._state.notes + (self._predictions.warnings() if self._predictions else [])

    @property
    def encoding(self) -> Encoding | None:
        """How the reader turned the files into features. `read_graph` needs it for tomorrow's files."""
        return self._state.encoding

    @property
    def _state(self) -> Fitted:
        if self._fitted is None:
            raise InputError("Call fit first.")
        return self._fitted

    def _of(self, graph: Any, reading: dict[str, Any]) -> Predictions:
        if graph is not None:
            self.apply(graph, **reading)
        if self._predictions is None:
            raise InputError(f"Call fit first{', or give a graph to the loaded model' * bool(self._fitted)}.")
        return self._predictions
