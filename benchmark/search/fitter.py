"""Fits and searches on a pool of workers."""

import asyncio
import re
import traceback
from collections.abc import AsyncIterator, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

import torch
from loky import cpu_count

from benchmark.cell import Fit
from benchmark.search.candidate import Candidate
from benchmark.storage.journal import Journal
from benchmark.workers.jobs import FitJob, Labelling
from benchmark.workers.machine import require_device
from benchmark.workers.pool import ClusterError, Pool, TimeLimitError, WorkerDiedError
from graphimb.errors import InputError, NotApplicableError, unknown_name

TUNING_SEED = 2**31 - 1  # no scored fit has it
TIME_LIMIT = 7200  # seconds a fit; 0: none
# Chance, not the settings, may have caused these, so they must not steer a search.
CHANCE_FAILURES = WorkerDiedError, TimeLimitError, OSError, MemoryError, torch.OutOfMemoryError

T = TypeVar("T")


@dataclass(frozen=True)
class Resources:
    """Where results go, and what does the work. With `retrain`, published results are not taken over."""

    out: Path = Path("results")
    tracking_uri: str | None = None
    jobs: int = field(default_factory=cpu_count)
    threads: int = 1
    device: str = "cpu"
    time_limit: float = TIME_LIMIT
    scheduler: str | None = None
    retrain: bool = False

    def __post_init__(self) -> None:
        if self.jobs < 0 or self.threads < 1 or self.time_limit < 0:
            raise InputError("jobs and time_limit must be at least 0, and threads at least 1.")

    def checked(self) -> "Resources":
        if not re.fullmatch(r"cpu|cuda(:\d+)?", device := self.device.lower()):
            raise unknown_name("device", self.device, ["cpu", "cuda", "cuda:0"])
        if not self.scheduler:
            require_device(device)
        elif not find_spec("distributed"):
            raise InputError("--scheduler needs Dask: pip install 'graphimb[dask]'.")
        return replace(self, device=device)

    @asynccontextmanager
    async def pool(self) -> AsyncIterator[Pool]:
        if self.scheduler:
            from benchmark.workers.cluster import connect

            async with connect(self.scheduler, self.threads) as cluster:
                yield cluster
        else:
            with Pool(self.jobs, self.threads) as pool:
                yield pool


class FitError(Exception):
    """A method's own failure, as against the harness's. The message holds the worker's traceback."""


@dataclass(frozen=True)
class Fitter:
    pool: Pool
    resources: Resources
    select: str
    journal: Journal | None = None
    on_fit: Callable[[], object] = lambda: None

    def job(self, candidate: Candidate, labelling: Labelling, settings: dict[str, Any], seed: int) -> FitJob:
        where = self.resources.device, self.resources.threads
        return FitJob(labelling, *candidate.method_for(settings), seed, self.select, *where)

    async def fit(
        self, candidate: Candidate, labelling: Labelling, settings: dict[str, Any], seed: int
    ) -> Fit:
        job = self.job(candidate, labelling, settings, seed)
        if not (self.journal and (fit := self.journal.get(job.key))):
            fit = await self.perform(job.run)
            if self.journal:
                self.journal.put(job.key, fit)
        return replace(fit, settings=settings)

    async def perform(self, work: Callable[[], T]) -> T:
        try:
            result = await self.pool.run(work, time_limit=self.resources.time_limit or None)
        except (NotApplicableError, ClusterError):
            raise
        except Exception as error:
            raise FitError(describe(error)) from error
        self.on_fit()
        return result

    async def search(self, candidate: Candidate, labelling: Labelling, count: int) -> tuple[Fit, list[Fit]]:
        """The best trial, and all `count` of them. With none, the best holds the default settings alone."""

        async def trial(settings: dict[str, Any]) -> Fit:
            try:
                return await self.fit(candidate, labelling, settings, TUNING_SEED) if count else Fit(settings)
            except (FitError, NotApplicableError) as error:
                if isinstance(error.__cause__, CHANCE_FAILURES):
                    raise
                return Fit(settings, failure=str(error))

        trials = await candidate.trials(max(count, 1), trial, labelling, self.pool)
        # Where all failed this is trial 0, whose seeds then fail with the reason.
        return max(trials, key=lambda each: each.validation_or_worst), trials[:count]


def describe(error: BaseException) -> str:
    """One line, and then the traceback."""
    details = "".join(traceback.format_exception(error.__cause__ or error))
    return f"{type(error).__name__}: {error}\n{details}"


def block_on(work: Coroutine[Any, Any, T]) -> T:
    """`asyncio.run`, also in a notebook, whose own loop is already running."""
    if asyncio._get_running_loop() is None:
        return asyncio.run(work)
    loop = asyncio.new_event_loop()
    task = loop.create_task(work)
    try:
        with ThreadPoolExecutor(1) as thread:
            try:
                return thread.submit(loop.run_until_complete, task).result()
            finally:
                loop.call_soon_threadsafe(task.cancel)
    finally:
        loop.close()
