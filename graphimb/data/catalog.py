"""The built-in data sets."""

from typing import TYPE_CHECKING

from graphimb.registry import Registry

if TYPE_CHECKING:
    from graphimb.data.dataset import Dataset

DATASETS: "Registry[type[Dataset]]" = Registry("data set", {})
