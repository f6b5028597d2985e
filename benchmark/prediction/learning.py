"""Fits `auto`, or compares named methods, and returns logits together with honest held-out logits."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import torch
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from benchmark.cell import Fit
from benchmark.search.auto import Auto
from benchmark.search.candidate import Candidate
from benchmark.search.fitter import Resources
from graphimb.atomic import replacing
from graphimb.cache import cache_folder
from graphimb.errors import InputError
from graphimb.methods.estimators.auto import search_with
from graphimb.methods.estimators.ensemble.archive import read_archive, write_archive
from graphimb.methods.estimators.ensemble.search import Search, Tried
from graphimb.methods.estimators.members.base import Ids, Model, Problem
from graphimb.methods.validation import Validation

FITTING_SHARE = 0.7  # of a time budget; the rest is for scoring all nodes, the estimate and the output
RESUME_FORMAT = 1


@dataclass(frozen=True, eq=False)
class Learned:
    """
    Attributes:
        model: None if the method cannot be applied to another graph.
        logits: (n, classes), under equal class priors.
        is_held_out: which of the problem's labels have `held_out` logits.
        held_out: their logits, from models and choices that never saw them.
        search: the search of `auto`.
    """

    model: Model | None
    logits: NDArray
    is_held_out: NDArray[np.bool_]
    held_out: NDArray
    chosen: list[tuple[str, dict[str, Any]]]
    comparison: pd.DataFrame
    search: Search | None = None


@dataclass(frozen=True)
class Learner:
    """What to fit, and with which budget."""

    candidates: list[Candidate]
    trials: int
    select: str
    resources: Resources
    deadline: float = math.inf
    on_stage: Callable[[str], object] = lambda text: None
    finished: dict[str, Any] = field(default_factory=dict)

    @property
    def is_auto(self) -> bool:
        return len(self.candidates) == 1 and isinstance(self.candidates[0], Auto)

    def learn(self, problem: Problem, share_of_time: float = 1) -> Learned:
        """Work that `finished` holds for these labels is not repeated."""
        finished = self.finished.setdefault(str(len(problem.nodes)), {})
        if not self.is_auto:
            from benchmark.prediction.procedure import compare

            return compare(self, problem, finished)
        (auto,), now = self.candidates, time.monotonic()
        method, settings = auto.method_for({"trials": self.trials, **auto.fixed})
        settings = method.settings(settings)
        seconds = min(share_of_time * (self.deadline - now), self.resources.time_limit or math.inf)
        search = search_with(
            method.backbone.Settings(**settings),
            problem,
            Validation(torch.arange(0), torch.arange(0)),
            device=self.resources.device,
            workers=self.resources.jobs,
            deadline=now + FITTING_SHARE * seconds,
            on_member=lambda name: self.on_stage(f"Fitting member {len(finished) + 1}: {name}"),
            tried=finished,
        )
        ensemble = search.run()
        self.on_stage("Scoring all nodes")
        ensemble, logits = ensemble.finished(
            problem, ensemble.total(problem, problem.all_nodes, search.workers)
        )
        self.on_stage("Estimating the quality")
        is_held_out = search.is_held_out & search.can_weigh
        held_out = search.nested_logits() if search.can_weigh else logits[:0]
        parts = pd.DataFrame(
            [(p.name, p.kind, p.share) for p in ensemble.parts], columns=["method", "kind", "share"]
        )
        members = (
            parts.groupby(["method", "kind"]).sum().reset_index("kind").sort_values("share", ascending=False)
        )
        return Learned(ensemble, logits, is_held_out, held_out, [(auto.name, settings)], members, search)


@contextmanager
def limited_threads(threads: int) -> Iterator[None]:
    """The number of threads of a matrix product changes its rounding, so it must not follow the machine."""
    before = torch.get_num_threads()
    torch.set_num_threads(threads)
    try:
        with threadpool_limits(threads, "blas"):
            yield
    finally:
        torch.set_num_threads(before)


@contextmanager
def resumable(key: str) -> Iterator[dict[str, Any]]:
    """A dictionary for finished work. It is stored on Ctrl-C, and is given back to the same call later."""
    path: Path = cache_folder() / "interrupted" / f"{key}.npz"
    finished: dict[str, Any] = {}
    with suppress(
        Exception
    ):  # usually there is no file, and a damaged one only means that the work is repeated
        finished = read_archive(path, RESUME_FORMAT, [Tried, Fit])
    try:
        yield finished
    except KeyboardInterrupt:
        try:
            with replacing(path) as unfinished, unfinished.open("wb") as file:
                write_archive(file, {key: dict(each) for key, each in finished.items()}, RESUME_FORMAT)
        except InputError as error:
            raise KeyboardInterrupt(f"The work so far is lost. {error}") from None
        raise
    with suppress(OSError):
        path.unlink()


def earlier_labels(problem: Problem, dates: NDArray[np.datetime64]) -> tuple[Problem, Ids] | None:
    """The problem without the latest quarter of its labels, and the places of those labels.

    It is None unless both parts have two classes. Labels of the same date stay together, and a label
    without a date counts as an early one.
    """
    own = dates[problem.nodes]
    days, counts = np.unique(own[~np.isnat(own)], return_counts=True)
    if len(days) < 2:
        return None
    is_late = own > days[abs(counts.cumsum()[:-1] - 0.75 * counts.sum()).argmin()]
    if min(len(np.unique(problem.labels[part])) for part in (is_late, ~is_late)) < 2:
        return None
    return problem.without(is_late), np.flatnonzero(is_late)
