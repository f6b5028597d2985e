"""Named methods: choose on each half of the labels, measure on the other half, and refit on all."""

import asyncio
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any, cast

import numpy as np
import pandas as pd
import torch
from numpy.typing import NDArray

from benchmark.cell import Fit
from benchmark.prediction.calibration import Calibration
from benchmark.prediction.folds import Half, halves, with_validation
from benchmark.prediction.learning import Learned, Learner
from benchmark.search.fitter import FitError, Fitter, block_on
from benchmark.suite import OWN_GRAPH
from benchmark.workers.jobs import FitJob, Labelling, cached_graph
from graphimb import register
from graphimb.data.graph import Graph
from graphimb.data.splits.draw import Draw
from graphimb.errors import NotApplicableError
from graphimb.methods.estimators.ensemble.model import Ensemble, Part
from graphimb.methods.estimators.members.base import Ids, Model, Problem
from graphimb.nn.subgraph.columns import is_tabular

NO_NODES = np.empty(0, np.int64)


@dataclass(frozen=True)
class Outcome:
    """What one half's search chose, and that method's logits.

    Attributes:
        validation: the best score of each method that the search tried.
        held_out: for the nodes of the half's folds, in order, each from a fit without its fold.
        final: for every node, from a fit on all labels.
        model: that fit, if it can be applied to another graph.
    """

    method: str
    settings: dict[str, Any]
    validation: dict[str, float]
    held_out: NDArray
    final: NDArray
    model: Model | None


def compare(learner: Learner, problem: Problem, finished: dict[str, Any]) -> Learned:
    """The mean of the two halves' choices, after each has been calibrated to equal class priors."""
    graph = problem.graph()
    plan = halves(graph, np.random.default_rng(problem.seed))
    outcomes = block_on(_outcomes(learner, graph, plan, problem.seed, finished))
    held_out, is_held_out = (
        np.zeros((len(problem.nodes), graph.num_classes)),
        np.zeros(len(problem.nodes), bool),
    )
    parts, logits, offset = [], np.zeros((graph.num_nodes, graph.num_classes), np.float32), 0 * held_out[0]
    for half, outcome in zip(plan, outcomes, strict=True):
        places = np.searchsorted(problem.nodes, np.concatenate([NO_NODES, *half.folds]))
        fitted = Calibration.fit(outcome.held_out, problem.labels[places], problem.counts)
        held_out[places], is_held_out[places] = fitted.scale * outcome.held_out + fitted.shift, True
        logits, offset = logits + fitted.scale / 2 * outcome.final, offset + fitted.shift / 2
        if outcome.model:
            parts.append(Part(outcome.method, "named method", outcome.model, fitted.scale / 2, 0.5))
    ensemble, logits = Ensemble(parts, offset.astype(np.float32)).finished(problem, logits)
    table = pd.DataFrame({"first half": outcomes[0].validation, "second half": outcomes[1].validation})
    table = table.loc[table.mean(axis=1).sort_values(ascending=False).index].rename_axis("method")
    chosen = [(each.method, each.settings) for each in outcomes]
    return Learned(
        ensemble if len(parts) == 2 else None, logits, is_held_out, held_out[is_held_out], chosen, table
    )


async def _outcomes(
    learner: Learner, graph: Graph, plan: list[Half], seed: int, finished: dict[str, Any]
) -> list[Outcome]:
    register.dataset(OWN_GRAPH)(graph)
    cached_graph.cache_clear()
    journal, fits = cast(Any, _Journal(finished)), count(1)
    async with learner.resources.pool() as pool:
        fitter = Fitter(
            pool,
            learner.resources,
            learner.select,
            journal,
            lambda: learner.on_stage(f"Finished fit {next(fits)}"),
        )
        procedure = _Procedure(graph, learner, fitter, seed, finished)
        return await asyncio.gather(*(procedure.outcome(half, side) for side, half in enumerate(plan)))


@dataclass(frozen=True)
class _Journal:
    finished: dict[str, Any]

    def get(self, key: str) -> Fit | None:
        return self.finished.get(key)

    def put(self, key: str, fit: Fit) -> None:
        self.finished[key] = fit


@dataclass(frozen=True)
class _Procedure:
    graph: Graph
    learner: Learner
    fitter: Fitter
    seed: int
    finished: dict[str, Any]

    async def outcome(self, half: Half, side: int) -> Outcome:
        labelling, candidates = self._labelling(half.train, half.val), self.learner.candidates
        # Even default settings need one fit, to choose the epoch and the method.
        trials = max(1, self.learner.trials) if len(half.val) else 0
        searches = await asyncio.gather(*(self.fitter.search(each, labelling, trials) for each in candidates))
        pairs = [(each, best) for each, (best, _) in zip(candidates, searches, strict=True)]
        validation = {each.name: best.validation for each, best in pairs if best.validation is not None}
        candidate, best = max(pairs, key=lambda pair: pair[1].validation_or_worst)
        method = candidate.method_for(best.settings)[0]
        # A refit has no labels to stop by, so it runs for as long as the search found best.
        settings = best.settings | ({"epochs": best.best_epoch} if best.best_epoch else {})

        async def without(fold: Ids) -> tuple[NDArray, Model | None]:
            train, val = np.setdiff1d(self.graph.labelled.numpy(), fold), NO_NODES
            if method.backbone.trains_on_validation:
                train, val = with_validation(train, self.graph, np.random.default_rng([self.seed, side]))
            chosen = best.settings if len(val) else settings
            job = self.fitter.job(candidate, self._labelling(train, val), chosen, 2 * self.seed + side)
            if (key := f"refit {job.key}") not in self.finished:
                try:
                    self.finished[key] = await self.fitter.perform(partial(_refit, job, fold))
                except (FitError, NotApplicableError) as error:
                    raise type(error)(f"{method.name} could not be fitted. {error}") from error.__cause__
            return self.finished[key]

        (final, model), *by_fold = await asyncio.gather(*map(without, (NO_NODES, *half.folds)))
        held_out = np.vstack([final[:0], *(logits for logits, _ in by_fold)])
        return Outcome(method.name, candidate.method_for(settings)[1], validation, held_out, final, model)

    def _labelling(self, train: Ids, val: Ids) -> Labelling:
        draw = Draw(train, val, NO_NODES, 0, {})
        return Labelling(OWN_GRAPH, self.graph.fingerprint, draw, is_tabular=is_tabular(self.graph.features))


def _refit(job: FitJob, fold: Ids) -> tuple[NDArray, Model | None]:
    """In a worker: the logits of a fold or, without a fold, those of all nodes and the model."""
    from benchmark.workers.training import checked_logits  # only workers need Lightning
    from graphimb.methods.estimators.array_estimator import ArrayEstimator
    from graphimb.methods.estimators.members.neural import Networks

    graph, estimator = job.labelling.graph, job.train().estimator
    nodes = torch.from_numpy(fold) if len(fold) else torch.arange(graph.num_nodes)
    logits = checked_logits(estimator, nodes, graph).float().numpy()
    if len(fold) or job.method.has_plugin:
        return logits, None
    return logits, estimator.model if isinstance(estimator, ArrayEstimator) else Networks.of(estimator)
