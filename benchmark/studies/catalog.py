"""The built-in studies."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from graphimb.registry import Registry

if TYPE_CHECKING:
    from benchmark.studies.study import Study

_HERE = "benchmark.studies"

STUDIES: "Registry[Callable[[Study], None]]" = Registry(
    "study",
    {
        "hyper-groups": Entry(
            f"{_HERE}.hyper_groups:groups", "HGNN+: each hyperedge group, and equal against learned fusion"
        ),
    },
)
