"""Runs a suite's cells: draw the splits, tune, fit each seed, store."""

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial

from benchmark.cell import TRIALS_FAILED, Cell, Fit, Status
from benchmark.plan import check_suite, why_unavailable
from benchmark.progress import Progress
from benchmark.publishing.results import published_cell
from benchmark.search.candidate import Candidate, Unavailable
from benchmark.search.fitter import FitError, Fitter, Resources, block_on, describe
from benchmark.storage.journal import Journal
from benchmark.storage.store import Store
from benchmark.suite import Suite, Task
from benchmark.workers.jobs import DrawnTask, Labelling, cached_graph, draw_task
from benchmark.workers.machine import provenance
from benchmark.workers.pool import ClusterError, WorkerDiedError
from graphimb.cache import digest
from graphimb.data.catalog import DATASETS
from graphimb.errors import InputError, NotApplicableError


def run_suite(
    suite: Suite, resources: Resources, on_cell: Callable[[Cell], None] | None = None
) -> list[Cell]:
    """Every cell of the suite, task by task. Finished cells and fits are reused."""
    suite, candidates = check_suite(suite)
    resources = resources.checked()
    try:
        resources.out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot use {resources.out} for results: {error.strerror}.") from None
    cached_graph.cache_clear()  # a name may have been given to another graph

    async def run() -> list[Cell]:
        async with resources.pool() as pool:
            with (
                closing(Journal(resources.out)) as journal,
                Progress(len(suite.task_list) * len(candidates)) as progress,
            ):
                fitter = Fitter(pool, resources, suite.select, journal)
                return await _Run(suite, fitter, progress, on_cell).all_cells(candidates)

    try:
        return block_on(run())
    except* (OSError, sqlite3.Error, ClusterError) as errors:
        cause: BaseException = errors
        while isinstance(cause, BaseExceptionGroup):
            cause = cause.exceptions[0]
        reason = str(cause).partition("\n")[0]
        if not isinstance(cause, ClusterError):
            reason = f"Cannot store results in {resources.out}: {reason}."
        raise InputError(f"{reason} The same command goes on from here.") from None


@dataclass(frozen=True)
class _Undrawn:
    """Why a task has no splits."""

    status: Status
    reason: str

    @property
    def key(self) -> str:
        return digest(self.reason)


@dataclass
class _Run:
    suite: Suite
    fitter: Fitter
    progress: Progress
    on_cell: Callable[[Cell], None] | None
    store: Store = field(init=False)
    machine: dict[str, str] = field(init=False)

    async def all_cells(self, candidates: list[Candidate]) -> list[Cell]:
        tasks, resources = self.suite.task_list, self.fitter.resources
        # Bad data stop the run before any training, and MLflow starts while the workers do.
        opening = asyncio.to_thread(Store, resources.out, resources.tracking_uri)
        drawn, self.store = await asyncio.gather(asyncio.gather(*map(self._draw, tasks)), opening)
        self.machine = await self.fitter.pool.run(provenance, resources.device, resources.threads)

        async def in_turn(task: Task, splits: DrawnTask | _Undrawn, candidate: Candidate) -> Cell:
            # Few cells at a time, so that they finish one by one and workers keep to one graph.
            async with self.fitter.pool.turns:
                cell = await self._cell(task, splits, candidate)
            self.progress.cell_done(cell)
            if self.on_cell:
                self.on_cell(cell)
            return cell

        cells = (
            in_turn(task, splits, each)
            for task, splits in zip(tasks, drawn, strict=True)
            for each in candidates
        )
        return await asyncio.gather(*cells)

    async def _draw(self, task: Task) -> DrawnTask | _Undrawn:
        if reason := why_unavailable(task):
            return _Undrawn("failed", reason)
        try:
            return await self.fitter.pool.run(draw_task, task, self.suite.seeds)
        except NotApplicableError as error:
            return _Undrawn("skipped", str(error))
        except ClusterError:
            raise
        except WorkerDiedError as error:
            raise InputError(f"Cannot load {task}. {error}") from None
        except Exception as error:
            if isinstance(error, InputError) and task.dataset.partition(":")[0] not in DATASETS.added:
                raise
            return _Undrawn("failed", describe(error))

    async def _cell(self, task: Task, drawn: DrawnTask | _Undrawn, candidate: Candidate) -> Cell:
        suite, resources = self.suite, self.fitter.resources
        key = candidate.cell_key(suite, task, drawn.key, resources.device, resources.threads)
        if stored := self.store.reuse(key, suite):
            return stored
        if not resources.retrain and (published := published_cell(suite, task, drawn.key, candidate)):
            return self.store.take_over(published, suite)
        cell = Cell(
            task.dataset,
            task.split,
            candidate.name,
            key,
            drawn.key,
            candidate.version,
            provenance=self.machine,
        )
        trials: dict[int, list[Fit]] = {}
        if isinstance(drawn, _Undrawn):
            cell = replace(cell, status=drawn.status, reason=drawn.reason)
        elif isinstance(candidate, Unavailable):
            cell = replace(cell, status="failed", reason=candidate.reason)
        else:
            try:
                fits, untuned = await self._tune_and_fit(key, drawn, candidate, trials)
                failed = any(trial.failure for group in trials.values() for trial in group)
                marks = candidate.marks(task) + [TRIALS_FAILED] * failed
                cell = replace(cell, fits=fits, untuned=untuned, imbalance=drawn.imbalance, marks=marks)
            except* NotApplicableError as errors:
                cell = replace(cell, status="skipped", reason=str(errors.exceptions[0]))
            except* (FitError, WorkerDiedError) as errors:
                cell = replace(cell, status="failed", reason=str(errors.exceptions[0]))
        await asyncio.to_thread(self.store.save, cell, trials, suite)  # the workers are fed meanwhile
        return cell

    async def _tune_and_fit(
        self, key: str, drawn: DrawnTask, candidate: Candidate, trials: dict[int, list[Fit]]
    ) -> tuple[list[Fit], list[Fit]]:
        """One fit a seed, tuned and untuned. Each group's tuning trials are left in `trials`."""
        compared = self.suite.untuned and self.suite.trials > 0
        num_fits = len(drawn.tuning) * self.suite.trials + len(drawn.seeds) * (1 + compared)
        fitter = replace(self.fitter, on_fit=partial(self.progress.fit_done, key, 1 / num_fits))

        async def best(group: int) -> Fit:
            chosen, trials[group] = await fitter.search(candidate, drawn.tuning[group], self.suite.trials)
            return chosen

        async with asyncio.TaskGroup() as running:
            chosen = {group: running.create_task(best(group)) for group in drawn.tuning}

            async def scored(seed: int, labelling: Labelling) -> list[Fit]:
                group = labelling.draw.group
                wanted = [await chosen[group], *trials[group][:compared]]
                return [await fitter.fit(candidate, labelling, each.settings, seed) for each in wanted]

            seeds = [running.create_task(scored(*each)) for each in enumerate(drawn.seeds)]
        return [each.result()[0] for each in seeds], [fit for each in seeds for fit in each.result()[1:]]
