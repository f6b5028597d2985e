"""Measures the time and memory of one `graphimb` command, including its workers."""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from typing import NamedTuple

import psutil


class Measured(NamedTuple):
    """The measurements of one command. They work only on Linux.

    Memory is the peak of the sum over all processes, sampled every 50 ms. `gigabytes` counts the pages of
    shared libraries once. `resident_gigabytes` counts them once per process.
    """

    output: bytes
    seconds: float
    cpu_seconds: float
    gigabytes: float
    resident_gigabytes: float

    @property
    def memory(self) -> str:
        return f"{self.gigabytes:.2f} GB ({self.resident_gigabytes:.2f} resident)"


def measure(arguments: list[str]) -> Measured:
    with tempfile.TemporaryFile() as printed:
        started, peak, resident, cpu = time.perf_counter(), 0, 0, dict[int, float]()
        command = [sys.executable, "-m", "benchmark", *arguments]
        run = psutil.Popen(command, stdout=printed, stdin=subprocess.DEVNULL)
        while run.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = [run, *run.children(recursive=True)]
                sizes = [each.memory_info() for each in family]
                resident = max(resident, total := sum(size.rss for size in sizes))
                peak = max(peak, total - sum(sorted(size.shared for size in sizes)[:-1]))
                cpu |= {each.pid: sum(each.cpu_times()[:2]) for each in family}
            time.sleep(0.05)
        if run.returncode:
            sys.exit(run.returncode)
        printed.seek(0)
        return Measured(
            printed.read(), time.perf_counter() - started, sum(cpu.values()), peak / 1e9, resident / 1e9
        )
