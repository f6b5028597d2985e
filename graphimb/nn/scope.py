"""The part of a graph that some nodes' outputs depend on."""

from __future__ import annotations

from functools import cached_property

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from graphimb.nn.subgraph.features import Features, Input
from graphimb.nn.subgraph.structure import Block, Structure


class Scope:
    """A request for the outputs of the distinct nodes `rows`. Computing no others changes no value.

    With a `fanout`, each layer hears at most that many neighbours of a node, drawn at random.
    """

    def __init__(
        self, structure: Structure, features: Features, rows: NDArray[np.int64], fanout: int = 0
    ) -> None:
        self.structure = structure
        self.features = features
        self.rows = rows
        self.fanout = fanout
        self._blocks: list[Block] = []  # from the output inwards
        self._inputs: dict[int, Input] = {}
        self._widened: dict[int, Scope] = {}

    def blocks(self, hops: int) -> list[Block]:
        """The messages of `hops` successive layers, the input's first."""
        while len(self._blocks) < hops:
            last = self._blocks[-1] if self._blocks else None
            if last and len(last.nodes) == last.num_receivers and not self.fanout:
                self._blocks.append(last)  # it already spans whole components
            else:
                self._blocks.append(self.structure.block(self.nodes(len(self._blocks)), self.fanout))
        return self._blocks[:hops][::-1]

    def nodes(self, hops: int) -> NDArray[np.int64]:
        """The nodes within `hops` of the rows, nearest first."""
        return self.blocks(hops)[0].nodes if hops else self.rows

    def inputs(self, hops: int) -> Input:
        """The features of `nodes(hops)`."""
        if hops not in self._inputs:
            nodes, probe = self.nodes(hops), self.features.probe
            taken = self.features.take(nodes)
            self._inputs[hops] = probe.on(taken, nodes) if probe else taken
        return self._inputs[hops]

    def widened(self, hops: int) -> Scope:
        """The same graph with `nodes(hops)` as rows."""
        if hops not in self._widened:
            self._widened[hops] = Scope(self.structure, self.features, self.nodes(hops), self.fanout)
        return self._widened[hops]

    @cached_property
    def whole(self) -> Scope:
        """The same graph with every node as a row, in order."""
        return Scope(self.structure, self.features, np.arange(self.structure.num_nodes), self.fanout)

    @cached_property
    def row_ids(self) -> Tensor:
        """`rows` on the device."""
        return torch.from_numpy(self.rows).to(self.structure.device)
