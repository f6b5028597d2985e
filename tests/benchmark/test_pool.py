import asyncio
import os
import time

import pytest
from loky.process_executor import _ExecutorManagerThread

from benchmark.workers.pool import Pool, TimeLimitError, WorkerDiedError


def test_a_worker_lives_on_between_jobs_and_a_death_or_a_hang_costs_one_job(tmp_path):
    def dies_once():
        if not (mark := tmp_path / "died").exists():
            mark.touch()
            os._exit(1)
        return "done"

    async def work(pool):
        first = await pool.run(os.getpid)
        with pytest.raises(ValueError, match="invalid literal"):
            await pool.run(int, "x")
        assert await pool.run(os.getpid) == first != os.getpid()
        jobs = pool.run(os._exit, 1), pool.run(dies_once), pool.run(time.sleep, 600, time_limit=0.1)
        return await asyncio.gather(*jobs, pool.run(abs, -1), return_exceptions=True)

    with Pool(2, threads=1) as pool:
        died, revived, hung, last = asyncio.run(work(pool))
    assert (type(died), revived, type(hung), last) == (WorkerDiedError, "done", TimeLimitError, 1)


def test_a_job_that_is_interrupted_as_it_is_handed_over_ends_quietly(caplog, monkeypatch):
    wait = _ExecutorManagerThread.wait_result_broken_or_wakeup

    def slowly(thread):
        woken = wait(thread)
        time.sleep(0.2)
        return woken

    monkeypatch.setattr(_ExecutorManagerThread, "wait_result_broken_or_wakeup", slowly)

    async def interrupted(pool):
        await pool.run(abs, -1)
        await asyncio.sleep(0.5)  # loky's thread is waiting again
        job = asyncio.create_task(pool.run(abs, -1, time_limit=600))
        await asyncio.sleep(0)
        job.cancel()
        await asyncio.wait([job])

    with Pool(1, threads=1) as pool:
        asyncio.run(interrupted(pool))
    assert not caplog.text
