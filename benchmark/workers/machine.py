"""Chooses a GPU for a worker, and describes the worker's machine."""

import platform
import warnings
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache
from importlib.metadata import version
from itertools import count
from secrets import token_hex

import numpy as np
import torch
from filelock import BaseFileLock, FileLock, Timeout
from loky import cpu_count

from graphimb.cache import cache_folder, cached_array, writing_cache
from graphimb.errors import InputError

LIBRARIES = (
    "graphimb",
    "torch",
    "lightning",
    "torch-geometric",
    "optuna",
    "numpy",
    "scipy",
    "scikit-learn",
    "lightgbm",
    "torchmetrics",
)


def own_device(device: str) -> str:
    """Replace `cuda` by the GPU that the fewest other workers use."""
    return f"cuda:{_own_gpu()[0]}" if device == "cuda" else device


@cache
def _own_gpu() -> tuple[int, BaseFileLock]:
    return claim([str(torch.cuda.get_device_properties(i).uuid) for i in range(torch.cuda.device_count())])


@writing_cache()
def claim(gpus: Sequence[str]) -> tuple[int, BaseFileLock]:
    """Return the index of the least used GPU, and a lock that reserves it while this process runs."""
    (folder := cache_folder() / "gpus").mkdir(parents=True, exist_ok=True)
    for attempt in count():
        other_users, index = divmod(attempt, len(gpus))
        try:
            (lock := FileLock(folder / f"{gpus[index]}.{other_users}.lock")).acquire(blocking=False)
            break
        except Timeout:
            continue
    return index, lock


def default_jobs(device: str, threads: int) -> int:
    """One worker per GPU that may be used, or else as many workers as the cores allow."""
    kind, _, index = device.lower().partition(":")
    if kind == "cuda":
        return 1 if index else max(1, torch.cuda.device_count())
    return max(1, cpu_count() // threads)


def require_device(device: str) -> None:
    """Check that the device exists. This takes no memory on a GPU, so the main process may call it."""
    kind, _, index = device.partition(":")
    if kind != "cuda":
        return
    with warnings.catch_warnings(record=True, action="always") as problems:  # such as an old driver
        count = torch.cuda.device_count() if torch.cuda.is_available() else 0
    if int(index or 0) >= count:
        reasons = [str(each.message) for each in problems or ()]
        if not torch.backends.cuda.is_built():
            reasons.append("This build of PyTorch has no CUDA support.")
        raise InputError(
            " ".join([f"PyTorch finds {count} CUDA devices, so it cannot use {device}.", *reasons])
        )


def _working_gpu_name(device: str) -> str:
    """A GPU can be visible although the driver or this build of PyTorch cannot run anything on it."""
    try:
        torch.ones(1, device=own_device(device)).item()
    except RuntimeError as error:
        raise InputError(f"PyTorch cannot compute on {device}: {str(error).splitlines()[0]}") from None
    return torch.cuda.get_device_name(own_device(device))


def provenance(device: str, threads: int) -> dict[str, str]:
    """Describe the machine and its libraries. Results get published, so no host, user or path is named."""
    require_device(device)
    processor = torch.backends.cpu.get_cpu_capability() if device == "cpu" else _working_gpu_name(device)
    return {
        "date": datetime.now(UTC).date().isoformat(),
        "system": f"{platform.system()} {platform.machine()}",
        "processor": processor,
        "machine": _machine_id(),
        "device": device,
        "threads": str(threads),
        "python": platform.python_version(),
        **{name: version(name) for name in LIBRARIES},
    }


def _machine_id() -> str:
    """A random name for this machine, kept in the cache. It shows which times can be compared."""
    return cached_array("machine", (platform.node(),), lambda: np.array(token_hex(4))).item()
