"""Worker processes that stay alive between jobs."""

import asyncio
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from functools import partial
from typing import Any, Self, TypeVar

import cloudpickle
import psutil
from loky import BrokenProcessPool, ProcessPoolExecutor, cpu_count
from loky.backend.context import LokyContext

from graphimb.errors import InputError
from graphimb.plugins.loading import replay

T = TypeVar("T")


class WorkerDiedError(RuntimeError):
    pass


class TimeLimitError(RuntimeError):
    pass


class ClusterError(InputError):
    """The cluster itself failed, and not a single job, so the whole run stops."""


class Pool:
    """Runs jobs in worker processes. Each worker has its own executor, so a crash affects only one job.

    A pool of size 0 runs the jobs in this process, where a debugger can be used.

    Attributes:
        slots: limits how many cells run at once. There are just enough slots to keep all workers busy.
    """

    def __init__(
        self, size: int, threads: int, plugins: bytes = b"", idle_seconds: float | None = None
    ) -> None:
        self.slots = asyncio.Semaphore(size + 1)
        self._size, self._threads, self._idle_seconds = size, threads, idle_seconds
        self._plugins = plugins or cloudpickle.dumps(replay())
        self._free = asyncio.Semaphore(size)
        self._idle: list[ProcessPoolExecutor] = []
        self._all: list[ProcessPoolExecutor] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for worker in self._all:
            worker.shutdown(kill_workers=True)

    async def run(self, function: Callable[..., T], *arguments: Any, time_limit: float | None = None) -> T:
        """Run a job, and try once more if its worker dies. A pool of size 0 ignores the time limit."""
        if not self._size:
            await asyncio.sleep(0)  # lets the event loop handle Ctrl-C
            with redirect_stdout(sys.stderr):
                return function(*arguments)
        async with self._free:
            for _ in range(2):
                with suppress(BrokenProcessPool):
                    return await self._attempt(partial(function, *arguments), time_limit)
        raise WorkerDiedError("Two worker processes died while they ran this job. Memory may have run out.")

    async def _attempt(self, job: Callable[[], T], time_limit: float | None) -> T:
        worker = self._idle.pop() if self._idle else self._start()
        if time_limit:  # imports do not count against the time limit
            await _submit(worker, _warm_up)
        running = _submit(worker, job)
        try:
            await asyncio.wait([running], timeout=time_limit)
        finally:
            if timed_out := running.cancel():
                worker.shutdown(kill_workers=True)
        if timed_out:
            raise TimeLimitError(f"The fit was stopped at the --time-limit of {time_limit:g} seconds.")
        if isinstance(running.exception(), BrokenProcessPool) or await _submit(worker, _gpu_is_broken):
            worker.shutdown(kill_workers=True)
        else:
            self._idle.append(worker)
        return running.result()

    def _start(self) -> ProcessPoolExecutor:
        worker = ProcessPoolExecutor(
            1,
            timeout=self._idle_seconds,
            initializer=_set_up,
            initargs=(os.getpid(), self._plugins),
            env=self._environment(),
            context=LokyContext(),
        )
        self._all.append(worker)
        return worker

    def _environment(self) -> dict[str, str]:
        libraries = ("OMP", "MKL", "OPENBLAS", "NUMBA")
        environment = {f"{library}_NUM_THREADS": str(self._threads) for library in libraries} | {
            # By default glibc returns freed tensors to the system, which causes page faults in every epoch.
            "MALLOC_MMAP_THRESHOLD_": str(2**28),
            "MALLOC_TRIM_THRESHOLD_": str(2**29),
            "LOKY_MAX_MEMORY_LEAK_SIZE": str(2**60),  # a loaded graph is not a leak
        }
        if self._size * self._threads > cpu_count():
            environment["OMP_WAIT_POLICY"] = "passive"  # waiting threads must not use up processor time
        return environment


def _submit(worker: ProcessPoolExecutor, job: Callable[[], T]) -> asyncio.Future[T]:
    future = worker.submit(job)
    # A job is stopped by ending its worker. loky's shutdown raises an error if a future was cancelled.
    future.cancel = lambda: False
    return asyncio.wrap_future(future)


def _warm_up() -> None:
    from benchmark.workers.jobs import warm_up

    warm_up()


def _gpu_is_broken() -> bool:
    """After some CUDA errors, such as a failed assertion, every later call in the same process fails."""
    torch = sys.modules.get("torch")
    try:
        if torch and torch.cuda.is_initialized():
            for index in range(torch.cuda.device_count()):
                if torch.cuda.memory_reserved(index):  # asking an unused GPU would take memory on it
                    torch.cuda.synchronize(index)
    except RuntimeError:
        return True
    return False


def _set_up(parent: int, plugins: bytes) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent process handles Ctrl-C
    os.dup2(2, 1)  # text that a method prints must not appear in --json

    def exit_with_parent() -> None:
        while os.getppid() == parent and psutil.pid_exists(parent):  # Windows keeps a dead parent's id
            time.sleep(1)
        os._exit(1)

    threading.Thread(target=exit_with_parent, daemon=True).start()
    cloudpickle.loads(plugins)()
