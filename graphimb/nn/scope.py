"""The receptive field of some nodes: the part of a graph that their outputs depend on."""

from __future__ import annotations

from functools import cached_property

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from graphimb.nn.subgraph.block import Block
from graphimb.nn.subgraph.features import Features
from graphimb.nn.subgraph.inputs import Input, RecordedInput
from graphimb.nn.subgraph.structure import Structure


class Scope:
    """A request for the outputs of some nodes, with their receptive field at any depth.

    A backbone that reads only `blocks` and `inputs` gives the same values as on the whole graph, and
    computes no row that the requested nodes do not need.

    Attributes:
        rows: the (k,) distinct ids of the requested nodes, as a NumPy array.
        fanout: if it is not 0, each layer receives at most that many random neighbours of each node.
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
        """The messages of `hops` successive layers. The block of the input layer comes first."""
        while len(self._blocks) < hops:
            last = self._blocks[-1] if self._blocks else None
            if last and len(last.nodes) == last.num_receivers and not self.fanout:
                self._blocks.append(last)  # it already spans whole components
            else:
                self._blocks.append(self.structure.block(self.nodes(len(self._blocks)), self.fanout))
        return self._blocks[:hops][::-1]

    def nodes(self, hops: int) -> NDArray[np.int64]:
        """The ids of the nodes within `hops` edges of the rows.

        The rows come first, and the farthest last.
        """
        return self.blocks(hops)[0].nodes if hops else self.rows

    def inputs(self, hops: int) -> Input:
        """The features of `nodes(hops)`."""
        if hops not in self._inputs:
            nodes, wanted = self.nodes(hops), self.features.gradient
            taken = self.features.take(nodes)
            self._inputs[hops] = RecordedInput.of(taken, nodes, wanted) if wanted else taken
        return self._inputs[hops]

    def widened(self, hops: int) -> Scope:
        """A request for `nodes(hops)` on the same graph."""
        if hops not in self._widened:
            self._widened[hops] = Scope(self.structure, self.features, self.nodes(hops), self.fanout)
        return self._widened[hops]

    @cached_property
    def whole(self) -> Scope:
        """A request for every node of the same graph, in the order of the ids."""
        return Scope(self.structure, self.features, np.arange(self.structure.num_nodes), self.fanout)

    @cached_property
    def row_ids(self) -> Tensor:
        """`rows` as a tensor on the device."""
        return torch.from_numpy(self.rows).to(self.structure.device)
