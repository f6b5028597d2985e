"""The stored splits of a published task.

Some split rules rank nodes by sums, which machines round differently, so the node ids are stored.
"""

from pathlib import Path
from typing import Annotated, Any, Self

import numpy as np
from pydantic import Field

from benchmark.storage.published_files import Document, Record, folder, task_name
from benchmark.suite import Task
from graphimb.data.graph import Graph
from graphimb.data.splits.draw import Draw, SplitRule, kept_apart

NodeList = Annotated[str, Field(pattern=r"^[\d ]*$")]  # YAML reads one string faster than many numbers


class PinnedDraw(Record):
    group: int = Field(ge=0)
    placement: dict[str, float]
    train: NodeList
    val: NodeList

    @classmethod
    def of(cls, draw: Draw) -> Self:
        train, val = (" ".join(map(str, nodes)) for nodes in (draw.train, draw.val))
        return cls(group=draw.group, placement=draw.placement, train=train, val=val)

    def draw(self, graph: Graph, rule: SplitRule) -> Draw:
        train, val = (np.array(nodes.split(), np.int64) for nodes in (self.train, self.val))
        return rule.completed(graph, train, val, self.group, self.placement)


class PinnedSplits(Document):
    """`fingerprint` is the hash of the graph. `key` is the hash of the graph and all its splits."""

    fingerprint: str
    key: str
    imbalance: list[dict[str, Any]]
    tuning: list[PinnedDraw]
    seeds: list[PinnedDraw]

    @classmethod
    def path(cls, task: Task) -> Path:
        return folder() / "splits" / f"{task_name(task)}.yaml"

    @classmethod
    def of(cls, task: Task) -> Self | None:
        pins = cls.read(cls.path(task))
        return pins if pins and (pins.dataset, pins.split) == task else None

    def draws(self, graph: Graph, rule: SplitRule, seeds: int) -> tuple[dict[int, Draw], list[Draw]]:
        """The result that `SplitRule.draw_for_benchmark` gave on the machine that published the task."""
        draws = [pin.draw(graph, rule) for pin in self.seeds[:seeds]]
        groups = {draw.group for draw in draws}
        return kept_apart(
            {pin.group: pin.draw(graph, rule) for pin in self.tuning if pin.group in groups}, draws
        )
