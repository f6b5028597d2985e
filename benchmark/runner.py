"""Runs a suite's cells: draw the splits, tune, fit each seed, store."""

import asyncio
import traceback
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from loky import cpu_count

from benchmark.cell import HARNESS_VERSION, Cell, Fit
from benchmark.jobs import DrawnTask, FitJob, Labelling, draw_task
from benchmark.journal import Journal
from benchmark.plan import Entrant, check_device, check_suite
from benchmark.pool import Pool, WorkerDiedError
from benchmark.progress import Progress
from benchmark.store import Store
from benchmark.suite import Suite, Task
from benchmark.tuning import tune
from graphimb.cache import digest
from graphimb.errors import InputError, NotApplicableError

TUNING_SEED = 2**31 - 1  # no scored fit has it
TRAINS_ON_VALIDATION = "trains on validation labels"


@dataclass(frozen=True)
class Resources:
    """Where results go, and what does the work."""

    out: Path
    tracking_uri: str | None = None
    jobs: int = field(default_factory=cpu_count)
    threads: int = 1
    device: str = "cpu"


def run_suite(
    suite: Suite, resources: Resources, on_cell: Callable[[Cell], None] | None = None
) -> list[Cell]:
    """Every cell of the suite, task by task. Finished cells and fits are reused."""
    suite, entrants = check_suite(suite)
    resources = replace(resources, device=check_device(resources.device))
    try:
        resources.out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot use {resources.out} for results: {error.strerror}.") from None
    with (
        Pool(resources.jobs, resources.threads) as pool,
        closing(Journal(resources.out)) as journal,
        Progress(len(suite.task_list) * len(entrants)) as progress,
    ):
        return asyncio.run(_Run(suite, resources, pool, journal, progress, on_cell).all_cells(entrants))


@dataclass
class _Run:
    suite: Suite
    resources: Resources
    pool: Pool
    journal: Journal
    progress: Progress
    on_cell: Callable[[Cell], None] | None
    store: Store = field(init=False)

    async def all_cells(self, entrants: list[Entrant]) -> list[Cell]:
        tasks = self.suite.task_list
        # Bad data stop the run before any training, and MLflow starts while the workers do.
        opening = asyncio.to_thread(Store, self.resources.out, self.resources.tracking_uri)
        drawn, self.store = await asyncio.gather(asyncio.gather(*map(self._draw, tasks)), opening)
        # Few cells at a time, so that they finish one by one and workers keep to one graph.
        turn = asyncio.Semaphore(self.resources.jobs + 1)

        async def in_turn(task: Task, splits: DrawnTask | str, entrant: Entrant) -> Cell:
            async with turn:
                cell = await self._cell(task, splits, entrant)
            self.progress.cell_done(cell)
            if self.on_cell:
                self.on_cell(cell)
            return cell

        cells = (
            in_turn(task, splits, each)
            for task, splits in zip(tasks, drawn, strict=True)
            for each in entrants
        )
        return await asyncio.gather(*cells)

    async def _draw(self, task: Task) -> DrawnTask | str:
        """The task's splits, or why they cannot be drawn."""
        try:
            return await self.pool.run(draw_task, task, self.suite.seeds)
        except NotApplicableError as error:
            return str(error)
        except WorkerDiedError as error:
            raise InputError(f"Cannot load {task}. {error}") from None

    async def _cell(self, task: Task, drawn: DrawnTask | str, entrant: Entrant) -> Cell:
        method, suite = entrant.method, self.suite
        task_key = digest(drawn) if isinstance(drawn, str) else drawn.key
        searched = (sorted(entrant.fixed), method.search_space) if suite.trials else None
        recipe = (method.name, method.version, method.settings(entrant.fixed), searched)
        budget = (suite.trials, suite.select, self.resources.device, self.resources.threads)
        key = digest(HARNESS_VERSION, task, task_key, recipe, budget)
        if stored := self.store.reuse(key, suite):
            return stored
        cell = Cell(task.dataset, task.split, method.name, key, task_key, method.version)
        trials: dict[int, list[Fit]] = {}
        if isinstance(drawn, str):
            cell = replace(cell, status="skipped", reason=drawn)
        else:
            try:
                fits = await self._tune_and_fit(key, drawn, entrant, trials)
                marks = [TRAINS_ON_VALIDATION] * method.backbone.trains_on_validation
                cell = replace(cell, fits=fits, imbalance=drawn.imbalance, marks=marks)
            except* NotApplicableError as errors:
                cell = replace(cell, status="skipped", reason=str(errors.exceptions[0]))
            except* _FitError as errors:
                cell = replace(cell, status="failed", reason=str(errors.exceptions[0]))
        self.store.save(cell, trials, suite)
        return cell

    async def _tune_and_fit(
        self, key: str, drawn: DrawnTask, entrant: Entrant, trials: dict[int, list[Fit]]
    ) -> list[Fit]:
        """One fit a seed. Each group's tuning trials are left in `trials`."""
        method = entrant.method
        num_fits = len(drawn.tuning) * self.suite.trials + len(drawn.seeds)

        async def fit(labelling: Labelling, seed: int, settings: dict[str, Any]) -> Fit:
            where = self.resources.device, self.resources.threads
            job = FitJob(labelling, method, settings, seed, self.suite.select, *where)
            if not (result := self.journal.get(job.key)):
                result = await self._fit(job)
                self.progress.fit_done(key, 1 / num_fits)
            return result

        async def trial(labelling: Labelling, settings: dict[str, Any]) -> Fit:
            try:
                return await fit(labelling, TUNING_SEED, settings)
            except (_FitError, NotApplicableError) as error:
                if isinstance(error.__cause__, WorkerDiedError):
                    raise  # chance, not the settings, may have killed it: it must not steer the search
                return Fit(settings)

        async def best_settings(group: int) -> dict[str, Any]:
            if not self.suite.trials:
                return method.settings(entrant.fixed)
            trials[group] = await tune(
                method, entrant.fixed, self.suite.trials, partial(trial, drawn.tuning[group])
            )
            # Where all failed this is trial 0, whose seeds then fail with the reason.
            return max(
                trials[group], key=lambda each: -1 if each.validation is None else each.validation
            ).settings

        async with asyncio.TaskGroup() as running:
            chosen = {group: running.create_task(best_settings(group)) for group in drawn.tuning}

            async def scored(seed: int, labelling: Labelling) -> Fit:
                return await fit(labelling, seed, await chosen[labelling.draw.group])

            fits = [running.create_task(scored(*each)) for each in enumerate(drawn.seeds)]
        return [each.result() for each in fits]

    async def _fit(self, job: FitJob) -> Fit:
        try:
            fit = await self.pool.run(job.run)
        except NotApplicableError:
            raise
        except Exception as error:
            details = "".join(traceback.format_exception(error.__cause__ or error))
            raise _FitError(f"{type(error).__name__}: {error}\n{details}") from error
        self.journal.put(job.key, fit)
        return fit


class _FitError(Exception):
    """A method's own failure, as against the harness's. The message holds the worker's traceback."""
