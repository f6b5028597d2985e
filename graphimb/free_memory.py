"""The memory that this process can still get, on a GPU or on the host."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil
import torch

OWN_GROUPS, GROUPS = Path("/proc/self/cgroup"), Path("/sys/fs/cgroup")
# For versions 2 and 1 of control groups: the file with the limit, and the use that cannot be reclaimed.
FILES = {"": ("memory.max", "anon"), "memory": ("memory.limit_in_bytes", "total_rss")}


def free_memory(device: str = "cpu") -> int:
    """The free bytes. On the host, the limit of a container or a SLURM job counts too."""
    if torch.device(device).type == "cuda":
        reusable = torch.cuda.memory_reserved(device) - torch.cuda.memory_allocated(device)
        return torch.cuda.mem_get_info(device)[0] + reusable
    return min([psutil.virtual_memory().available, *_free_in_control_groups()])


def _free_in_control_groups() -> Iterator[int]:
    """The limit of each group above this process applies. A container sees its own group as the root."""
    for line in OWN_GROUPS.read_text().splitlines() if OWN_GROUPS.exists() else ():
        _, controller, name = line.split(":", 2)
        if controller in FILES:
            (limit, used), group = FILES[controller], Path(name.lstrip("/"))
            for folder in (GROUPS / controller / each for each in (group, *group.parents)):
                with suppress(OSError, ValueError, KeyError):  # the group is hidden, or its limit is "max"
                    usage = dict(map(str.split, (folder / "memory.stat").read_text().splitlines()))
                    yield max(0, int((folder / limit).read_text()) - int(usage[used]))
