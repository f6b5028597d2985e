"""Runs jobs on a Dask cluster. Each Dask worker has its own `Pool`, so jobs run as they do locally."""

import logging
import multiprocessing
import sys
import traceback
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from importlib.metadata import version
from typing import Any, TypeVar

import cloudpickle
from distributed import Client, KilledWorker, Worker, get_worker

from benchmark.workers.pool import ClusterError, Pool, TimeLimitError, WorkerDiedError

IDLE_SECONDS = 300  # idle processes end themselves, because a killed run cannot end them

T = TypeVar("T")

_pools: dict[tuple[str, str], Pool] = {}  # the pools on a Dask worker, by its address and the run's id


class RemoteTraceback(Exception):
    """The traceback of an error that was raised on a worker."""


@asynccontextmanager
async def connect(address: str, threads: int) -> AsyncIterator[Pool]:
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)  # the raised errors suffice
    try:
        client = await Client(address, asynchronous=True, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ClusterError(f"Cannot reach a Dask scheduler at {address}: {error}.") from None
    async with client:
        if not await client.nthreads():
            print(f"Waiting for a worker to join {address}", file=sys.stderr)
        try:
            yield ClusterPool(client, threads)
        finally:
            if client.status == "running":
                with suppress(OSError):
                    await client.run(_release, client.id, on_error="ignore")


class ClusterPool(Pool):
    """Dask moves the jobs of a lost worker to another worker, and also uses workers that join later."""

    def __init__(self, client: Client, threads: int) -> None:
        super().__init__(0, threads)
        self._client = client
        self._shared = client.submit(bytes, self._plugins)  # sent once, because it may hold a large graph

    async def run(self, function: Callable[..., T], *arguments: Any, time_limit: float | None = None) -> T:
        job = cloudpickle.dumps(partial(function, *arguments))
        context = version("graphimb"), self._client.id, self._shared, self._threads
        try:
            answer = await self._client.submit(_on_worker, job, time_limit, *context, pure=False)
            await self._add_slots_for_new_workers()
        except KilledWorker:
            raise WorkerDiedError(
                "Several Dask workers died while they ran this job. Memory may have run out."
            ) from None
        except (WorkerDiedError, TimeLimitError):
            raise
        except Exception as error:
            raise ClusterError(f"The Dask cluster failed: {str(error).rstrip('.')}.") from None
        result, trace = cloudpickle.loads(answer)
        if trace:
            raise result from RemoteTraceback(trace)
        return result

    async def _add_slots_for_new_workers(self) -> None:
        threads = sum((await self._client.nthreads()).values())
        while self._size < threads:
            self._size += 1
            self.slots.release()


async def _on_worker(
    job: bytes, time_limit: float | None, wanted: str, run: str, plugins: bytes, threads: int
) -> bytes:
    if (found := version("graphimb")) != wanted:
        raise RuntimeError(f"a worker has graphimb {found}, but this machine has {wanted}")
    worker = get_worker()
    if (key := (worker.address, run)) not in _pools:
        multiprocessing.current_process().daemon = False  # a daemon process cannot start child processes
        _pools[key] = Pool(worker.state.nthreads, threads, plugins, IDLE_SECONDS)
    return await _pools[key].run(_perform, job, time_limit=time_limit)


def _release(run: str, dask_worker: Worker) -> None:
    if pool := _pools.pop((dask_worker.address, run), None):
        pool.close()


def _perform(job: bytes) -> bytes:
    """Jobs and results are bytes, because the Dask worker that forwards them has not loaded the plugins."""
    try:
        return cloudpickle.dumps((cloudpickle.loads(job)(), ""))
    except Exception as error:
        return cloudpickle.dumps((error, traceback.format_exc()))
