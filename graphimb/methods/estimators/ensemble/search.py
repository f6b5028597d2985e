"""Builds the ensemble: cheap members first, and then more of the kinds that help on this graph."""

import math
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from graphimb.features.relation import Matrix
from graphimb.methods.estimators.ensemble import portfolio
from graphimb.methods.estimators.ensemble.model import Ensemble, Part, in_threads
from graphimb.methods.estimators.ensemble.stacking import Stack, stack
from graphimb.methods.estimators.members.base import (
    NEIGHBOUR_LABELS,
    Member,
    Model,
    Problem,
    offsets,
    stratified_folds,
)
from graphimb.methods.estimators.members.ridge import Ridge
from graphimb.methods.validation import Validation

ENOUGH_VALIDATION = 25  # labels per class; with so many, no training labels are held out
SMALLEST_MERIT = 0.08
# A kind that has had no trial yet is judged by these kinds, which learn in a similar way.
RELATIVES = {"boosting": ("forest", "kernel ridge"), "neural": ("self-training", "correct and smooth")}


@dataclass(frozen=True, eq=False)
class Tried:
    """A member's models, and their (models, nodes, classes) scores for the held-out and validation nodes."""

    name: str
    kind: str
    models: list[Model]
    held_out: Matrix
    on_validation: Matrix


@dataclass(eq=False)
class Search:
    """
    Attributes:
        trials: the budget. The standard members cost one trial, and each further member at least one.
        neural_settings: hyperparameters that are fixed for all neural members.
        workers: the number of threads that fit members. It does not change the result.
        deadline: the `time.monotonic()` by which the members must be fitted. At least one member is fitted.
        on_member: is called with each member's name before its fit.
        tried: the finished members. Give those of an interrupted search to resume it.
        timed_out: whether the deadline has left out a member.
    """

    problem: Problem
    validation: Validation
    trials: int = 0
    neural_settings: Mapping[str, Any] = field(default_factory=dict)
    device: str = "cpu"
    workers: int = 1
    deadline: float = math.inf
    on_member: Callable[[str], object] = lambda name: None
    tried: dict[str, Tried] = field(default_factory=dict)
    timed_out: bool = False

    def __post_init__(self) -> None:
        problem, count, rng = self.problem, len(self.problem.nodes), np.random.default_rng(self.problem.seed)
        self._members, self._longest = list[Member](), 0.0
        self._folds = stratified_folds(problem.labels, 10 if count < 600 else 5 if count < 5000 else 3, rng)
        if len(self.validation) >= ENOUGH_VALIDATION * problem.num_classes:
            self._folds[:] = -1
        self.is_held_out = self._folds >= 0
        self._labels = problem.labels[self.is_held_out]

    @property
    def can_weigh(self) -> bool:
        """Whether labels of two classes are available to weigh the members."""
        return self.validation.num_classes > 1 or len(np.unique(self._labels)) > 1

    def run(self) -> Ensemble:
        if not self.can_weigh:
            self._add(portfolio.without_held_out_labels())
            return self._evenly_weighted()
        self._add((first := portfolio.first(self.problem))[:1])
        self._add(first[1:])
        best = self._best_blocks()
        self._add(portfolio.second(self.problem, best, cross_validates=len(self._labels) > 0))
        self._spend_trials(portfolio.further(self.problem, best, self.neural_settings, self.device))
        stacked, shifts = self._stack()
        return self._ensemble(stacked.weights, stacked.shares, stacked.weights @ shifts)

    def nested_logits(self, keep: Callable[[Tried, Model], bool] = lambda tried, model: True) -> Matrix:
        """The ensemble's logits for the held-out labels, each under weights that were chosen without it.

        The labels that chose the weights would give an optimistic estimate. `keep` selects some models.
        """
        kept = [keep(tried, model) for tried, model in self._models]
        scores, labels = self._scores("held_out")[kept], self._labels
        logits = np.zeros(scores.shape[1:], np.float32)
        folds = stratified_folds(
            labels, 10 if len(labels) < 600 else 5, np.random.default_rng(self.problem.seed + 1)
        )
        for fold in np.unique(folds) if any(kept) else ():
            seen = folds != fold
            shifted = scores + offsets(scores[:, seen], labels[seen])[:, None]
            logits[~seen] = np.tensordot(stack(shifted[:, seen], labels[seen]).weights, shifted[:, ~seen], 1)
        return logits

    def _add(self, members: Sequence[Member]) -> None:
        # A neural member uses the global seeds. It is always added alone, so it runs in this thread.
        list(in_threads(self._fit, members, self.workers))
        self._members += [member for member in members if repr(member) in self.tried]

    def _fit(self, member: Member) -> None:
        if repr(member) in self.tried:
            return
        started, cost = time.monotonic(), self._cost(member)
        if self.tried and started + cost * self._longest > self.deadline:
            self.timed_out = True
            return
        self.on_member(member.name)
        problem, nodes = self.problem, self.validation.nodes.numpy()
        models, held_out = member.cross_fit(problem, self._folds)
        on_validation = (
            np.stack([each.scores(problem, nodes) for each in models]) if len(nodes) else held_out[:, :0]
        )
        if not (np.isfinite(held_out).all() and np.isfinite(on_validation).all()):
            return  # a network has diverged, and the ensemble does without it
        self.tried[repr(member)] = Tried(
            member.name, member.kind, list(models), held_out[:, self.is_held_out], on_validation
        )
        # The first member's time is mostly that of the inputs, so it says little about the next one's.
        self._longest = max(self._longest, (time.monotonic() - started) / cost * (len(self.tried) > 1))

    def _spend_trials(self, waiting: dict[str, list[Member]]) -> None:
        """Each trial goes to the kind that helps most.

        A kind's merit is its share of the ensemble. After a trial, it is mostly the share of its last member.
        """
        left, latest = self.trials - 1, dict[str, Tried]()
        while left > 0 and time.monotonic() < self.deadline:
            shares, merits = self._stack()[0].shares, {}
            for kind, members in waiting.items():
                members[:] = [each for each in members if each not in self._members]
                if not members or self._cost(members[0]) > left:
                    continue
                kinds = (kind,) if kind in latest else (kind, *RELATIVES.get(kind, ()))
                merits[kind] = shares @ [tried.kind in kinds for tried, _ in self._models]
                if kind in latest:
                    merits[kind] = merits[kind] / 5 + shares @ [
                        tried is latest[kind] for tried, _ in self._models
                    ]
            if max(merits.values(), default=-1) < SMALLEST_MERIT:
                return
            kind = max(merits, key=merits.__getitem__)
            self._add([member := waiting[kind].pop(0)])
            left -= self._cost(member)
            if repr(member) in self.tried:
                latest[kind] = self.tried[repr(member)]

    def _cost(self, member: Member) -> int:
        return member.cost(self.problem, cross_validates=len(self._labels) > 0)

    @property
    def _models(self) -> list[tuple[Tried, Model]]:
        finished = (self.tried[repr(member)] for member in self._members)
        return [(tried, model) for tried in finished for model in tried.models]

    def _scores(self, which: str) -> Matrix:
        return np.concatenate([getattr(self.tried[repr(member)], which) for member in self._members])

    def _stack(self) -> tuple[Stack, Matrix]:
        """The offsets come from training labels alone. Validation labels choose only the weights."""
        shifts = offsets(held_out := self._scores("held_out"), self._labels)
        on_validation = self._scores("on_validation") + shifts[:, None]
        return self.validation.stack(on_validation, held_out + shifts[:, None], self._labels), shifts

    def _best_blocks(self) -> list[portfolio.Blocks]:
        members = [member for member in self._members for _ in self.tried[repr(member)].models]
        ranked = (members[place] for place in np.argsort(self._stack()[0].losses, kind="stable"))
        blocks = [
            each.blocks for each in ranked if isinstance(each, Ridge) and NEIGHBOUR_LABELS not in each.blocks
        ]
        return list(dict.fromkeys(blocks))

    def _evenly_weighted(self) -> Ensemble:
        nodes = self.problem.all_nodes
        spreads = np.array([model.scores(self.problem, nodes).std(0).mean() for _, model in self._models])
        shares = np.full(len(spreads), 1 / len(spreads))
        return self._ensemble(shares / spreads.clip(min=1e-6), shares, np.zeros(self.problem.num_classes))

    def _ensemble(self, weights: NDArray, shares: NDArray, offset: NDArray) -> Ensemble:
        parts = [
            Part(tried.name, tried.kind, model, float(weight), float(share))
            for (tried, model), weight, share in zip(self._models, weights, shares, strict=True)
            if share
        ]
        return Ensemble(parts, offset.astype(np.float32))
