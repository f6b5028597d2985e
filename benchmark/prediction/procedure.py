"""Choose on each half of the labels, measure on the other half, and refit on all."""

import asyncio
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from benchmark.prediction.folds import Half, with_validation
from benchmark.search.candidate import Candidate
from benchmark.search.fitter import FitError, Fitter
from benchmark.workers.jobs import Labelling
from graphimb.data.graph import Graph
from graphimb.data.splits.draw import Draw
from graphimb.data.splits.rule import Ints
from graphimb.errors import NotApplicableError

NO_NODES = np.empty(0, np.int64)


@dataclass(frozen=True)
class Outcome:
    """What one half's search chose, and that method's log-probabilities.

    Attributes:
        validation: the best score of each method that the search tried.
        held_out: for the nodes of the half's folds, in order, each from a fit without its fold.
        final: for every node, from a fit on all labels.
    """

    method: str
    settings: dict[str, Any]
    validation: dict[str, float]
    held_out: NDArray
    final: NDArray


@dataclass(frozen=True)
class Procedure:
    dataset: str
    graph: Graph
    candidates: list[Candidate]
    trials: int
    fitter: Fitter
    seed: int

    def num_fits(self, half: Half) -> int:
        return len(self.candidates) * self._trials(half) + len(half.folds) + 1

    async def outcome(self, half: Half, side: int) -> Outcome:
        labelling = self._labelling(half.train, half.val)
        searches = await asyncio.gather(
            *(self.fitter.search(each, labelling, self._trials(half)) for each in self.candidates)
        )
        validation: dict[str, float] = {}
        for each, (_, trials) in zip(self.candidates, searches, strict=True):
            for trial in sorted(trials, key=lambda trial: trial.validation_or_worst):
                if trial.validation is not None:
                    validation[each.method_for(trial.settings)[0].name] = trial.validation
        candidate, (best, _) = max(
            zip(self.candidates, searches, strict=True), key=lambda p: p[1][0].validation_or_worst
        )
        method = candidate.method_for(best.settings)[0]
        # A refit has no labels to stop by, so it runs for as long as the search found best.
        settings = best.settings | ({"epochs": best.best_epoch} if best.best_epoch else {})

        async def without(fold: Ints) -> NDArray:
            train, val = np.setdiff1d(self.graph.labelled.numpy(), fold), NO_NODES
            if method.backbone.trains_on_validation:
                train, val = with_validation(train, self.graph, np.random.default_rng([self.seed, side]))
            chosen = best.settings if len(val) else settings
            job = self.fitter.job(candidate, self._labelling(train, val), chosen, 2 * self.seed + side)
            try:
                return await self.fitter.perform(job.log_probabilities)
            except (FitError, NotApplicableError) as error:
                raise type(error)(f"{method.name} could not be fitted. {error}") from None

        final, *by_fold = await asyncio.gather(*map(without, (NO_NODES, *half.folds)))
        held_out = [scores[fold] for scores, fold in zip(by_fold, half.folds, strict=True)]
        return Outcome(
            method.name,
            candidate.method_for(settings)[1],
            validation,
            np.vstack([final[:0], *held_out]),
            final,
        )

    def _trials(self, half: Half) -> int:
        """Even default settings need one fit, to choose the epoch and the method."""
        return max(1, self.trials) if len(half.val) else 0

    def _labelling(self, train: Ints, val: Ints) -> Labelling:
        return Labelling(self.dataset, self.graph.fingerprint, Draw(train, val, NO_NODES, 0, {}))
