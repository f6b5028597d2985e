"""Jobs on a Dask cluster. Each worker hands them to a `Pool` of its own, so they run as they do here."""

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

IDLE_SECONDS = 300  # a run that is killed cannot end its processes on the cluster

T = TypeVar("T")

_pools: dict[tuple[str, str], Pool] = {}  # on a Dask worker, by its address and the run


class RemoteTraceback(Exception):
    """Where a job's error arose."""


@asynccontextmanager
async def connect(address: str, threads: int) -> AsyncIterator[Pool]:
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)  # its errors are raised, and told once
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
    """Dask gives the jobs of a worker that is lost to another, and takes up those that join later."""

    def __init__(self, client: Client, threads: int) -> None:
        super().__init__(0, threads)
        self._client = client
        self._shared = client.submit(bytes, self._plugins)  # sent once, as it may hold a user's graph

    async def run(self, function: Callable[..., T], *arguments: Any, time_limit: float | None = None) -> T:
        job = cloudpickle.dumps(partial(function, *arguments))
        setting = version("graphimb"), self._client.id, self._shared, self._threads
        try:
            answer = await self._client.submit(_on_worker, job, time_limit, *setting, pure=False)
            await self._widen()
        except KilledWorker:
            raise WorkerDiedError(
                "Several Dask workers died at this job, perhaps for lack of memory."
            ) from None
        except (WorkerDiedError, TimeLimitError):
            raise
        except Exception as error:
            raise ClusterError(f"The Dask cluster failed: {str(error).rstrip('.')}.") from None
        result, trace = cloudpickle.loads(answer)
        if trace:
            raise result from RemoteTraceback(trace)
        return result

    async def _widen(self) -> None:
        places = sum((await self._client.nthreads()).values())
        while self._size < places:
            self._size += 1
            self.turns.release()


async def _on_worker(
    job: bytes, time_limit: float | None, wanted: str, run: str, plugins: bytes, threads: int
) -> bytes:
    if (found := version("graphimb")) != wanted:
        raise RuntimeError(f"a worker has graphimb {found}, and this machine {wanted}")
    worker = get_worker()
    if (key := (worker.address, run)) not in _pools:
        multiprocessing.current_process().daemon = False  # as Dask starts it, it may have no children
        _pools[key] = Pool(worker.state.nthreads, threads, plugins, IDLE_SECONDS)
    return await _pools[key].run(_perform, job, time_limit=time_limit)


def _release(run: str, dask_worker: Worker) -> None:
    if pool := _pools.pop((dask_worker.address, run), None):
        pool.close()


def _perform(job: bytes) -> bytes:
    """In bytes, because the Dask worker in between has neither the plugins nor PyTorch loaded."""
    try:
        return cloudpickle.dumps((cloudpickle.loads(job)(), ""))
    except Exception as error:
        return cloudpickle.dumps((error, traceback.format_exc()))
