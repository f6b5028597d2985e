"""Measures the processor time and the memory of a fit."""

import ctypes
import platform
import re
import time
from pathlib import Path

import torch

MB = 10**6


class Meter:
    """Measures from the moment when it is created. Unlike wall time, the measures ignore other processes."""

    def __init__(self, device: str) -> None:
        self._device = torch.device(device)
        self._initial_bytes = self._reset_peak()
        self._started = time.process_time()

    @property
    def cpu_seconds(self) -> float:
        return time.process_time() - self._started

    @property
    def megabytes(self) -> float | None:
        """The largest increase in the memory of the GPU, or of the process. Only Linux reports the latter."""
        return None if self._initial_bytes is None else round((self._peak() - self._initial_bytes) / MB, 1)

    def _reset_peak(self) -> int | None:
        if self._device.type == "cuda":
            torch.cuda.init()
            torch.cuda.reset_peak_memory_stats(self._device)
        elif platform.libc_ver()[0] == "glibc":
            ctypes.CDLL(None).malloc_trim(0)  # memory that the last fit freed would hide this fit's use
            try:
                Path("/proc/self/clear_refs").write_text("5")
            except OSError:  # some containers forbid it
                return None
        else:
            return None
        return self._peak()

    def _peak(self) -> int:
        if self._device.type == "cuda":
            return torch.cuda.max_memory_allocated(self._device)
        return 1024 * int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0])
