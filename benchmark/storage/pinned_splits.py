"""The stored splits of a published task.

Some split rules rank nodes by sums, which machines round differently, so the node ids are stored.
"""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Self

import numpy as np
from pydantic import Field

from benchmark.cell import PROTOCOL, PROTOCOLS
from benchmark.storage.published_files import Document, Record, folder, task_name
from benchmark.suite import Task
from graphimb.data.graph import Graph
from graphimb.data.splits.draw import Draw, SplitRule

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
    """`fingerprint` is the hash of the graph. `key` is the hash of the graph and all its splits.

    Only protocol 1 has `tuning`, the extra splits on which its searches ran.
    """

    fingerprint: str
    key: str
    imbalance: list[dict[str, Any]]
    tuning: list[PinnedDraw] = Field(default_factory=list, exclude=True)
    seeds: list[PinnedDraw]

    @classmethod
    def path(cls, task: Task, protocol: int = PROTOCOL) -> Path:
        return folder(protocol) / "splits" / f"{task_name(task)}.yaml"

    @classmethod
    def of(cls, task: Task, protocol: int = PROTOCOL) -> Self | None:
        pins = cls.read(cls.path(task, protocol))
        return pins if pins and (pins.dataset, pins.split, pins.format) == (*task, protocol) else None

    @classmethod
    def latest(cls, task: Task) -> Self | None:
        """A seed has the same training and validation nodes under every protocol."""
        return next(filter(None, (cls.of(task, protocol) for protocol in reversed(PROTOCOLS))), None)

    def draws(self, graph: Graph, rule: SplitRule) -> list[Draw]:
        """The tuning splits, followed by each seed's split as it was scored. No tuning label was tested."""
        tuning = {pin.group: pin.draw(graph, rule) for pin in self.tuning}
        draws = [replace(draw, test=draw.test[:0]) for draw in tuning.values()]
        for pin in self.seeds:
            draw = pin.draw(graph, rule)
            if used := tuning.get(pin.group):
                draw = replace(draw, test=draw.test[~np.isin(draw.test, [*used.train, *used.val])])
            draws.append(draw)
        return draws
