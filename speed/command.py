"""The time and memory of one `graphimb` command, with its workers."""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from typing import NamedTuple

import psutil


class Measured(NamedTuple):
    """`gigabytes` is the peak of all processes' resident sets together, sampled every 50 ms."""

    output: bytes
    seconds: float
    cpu_seconds: float
    gigabytes: float


def measure(arguments: list[str]) -> Measured:
    with tempfile.TemporaryFile() as printed:
        started, peak, cpu = time.perf_counter(), 0, dict[int, float]()
        command = [sys.executable, "-m", "benchmark", *arguments]
        run = psutil.Popen(command, stdout=printed, stdin=subprocess.DEVNULL)
        while run.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = [run, *run.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in family))
                cpu |= {each.pid: sum(each.cpu_times()[:2]) for each in family}
            time.sleep(0.05)
        if run.returncode:
            sys.exit(run.returncode)
        printed.seek(0)
        return Measured(printed.read(), time.perf_counter() - started, sum(cpu.values()), peak / 1e9)
