"""A remedy without any effect, which shows how large a difference chance alone produces."""

from typing import Any

import torch

from graphimb import settings
from graphimb.data.graph import Graph
from graphimb.methods.remedy import Remedy
from graphimb.settings import Range, setting


class Placebo(Remedy):
    """Like a real remedy, it adds a setting to the search and changes the random numbers of training."""

    class Settings(settings.Settings):
        dose: float = setting(0.5, "A setting that is tuned but never read", search=Range(0.0, 1.0))
        skip: int = setting(
            1, "Number of random numbers that are skipped before the weights are drawn", ge=0, le=10**6
        )

    @classmethod
    def rewrite(cls, graph: Graph, settings: Any) -> Graph:
        torch.rand(settings.skip)
        return graph
