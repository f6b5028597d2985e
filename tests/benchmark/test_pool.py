import asyncio
import os

import pytest

from benchmark.pool import Pool, WorkerDiedError


def test_a_worker_lives_on_between_jobs_and_its_death_costs_one_job():
    async def work(pool):
        first = await pool.run(os.getpid)
        with pytest.raises(ValueError, match="invalid literal"):
            await pool.run(int, "x")
        assert await pool.run(os.getpid) == first != os.getpid()
        return await asyncio.gather(
            pool.run(os._exit, 1), pool.run(abs, -1), pool.run(abs, -2), return_exceptions=True
        )

    with Pool(2, threads=1) as pool:
        died, *others = asyncio.run(work(pool))
    assert isinstance(died, WorkerDiedError) and others == [1, 2]
