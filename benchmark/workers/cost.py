"""What a fit costs in processor time and in memory."""

import ctypes
import platform
import re
import time
from pathlib import Path

import torch

MB = 10**6


class Meter:
    """From its making until it is read. Unlike wall time, neither measure grows on a busy machine."""

    def __init__(self, device: str) -> None:
        self._device = torch.device(device)
        self._held = self._restart_peak()
        self._started = time.process_time()

    @property
    def cpu_seconds(self) -> float:
        return time.process_time() - self._started

    @property
    def megabytes(self) -> float | None:
        """How far memory rose at most: the GPU's, or else the process's, which only Linux tells."""
        return None if self._held is None else round((self._peak() - self._held) / MB, 1)

    def _restart_peak(self) -> int | None:
        if self._device.type == "cuda":
            torch.cuda.init()
            torch.cuda.reset_peak_memory_stats(self._device)
        elif platform.libc_ver()[0] == "glibc":
            ctypes.CDLL(None).malloc_trim(0)  # or this fit would live unseen in what the last one freed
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
