"""DEMO-Net: Wu, He and Xu, "DEMO-Net: Degree-specific Graph Neural Networks for Node and Graph
Classification", 2019."""

from itertools import pairwise
from typing import Any, Literal, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from graphimb.data.graph import Graph
from graphimb.nn.backbone import glorot, layer_widths, zeros
from graphimb.nn.ops.sparse import SparseMatrix
from graphimb.nn.stack import Stack, StackSettings
from graphimb.nn.subgraph.block import Block
from graphimb.nn.subgraph.inputs import Input, convolve, head, linear
from graphimb.settings import setting


class Grouping(NamedTuple):
    """The first degree of each group is 1, 2, 3, ... (`exact`) or 1, 2, 4, ... (`doubling`)."""

    kind: str
    groups: int

    def of(self, degree: NDArray[np.int64]) -> NDArray[np.int64]:
        """The group of each degree, or -1 for degree 0. The last group has all further degrees."""
        return np.minimum(degree if self.kind == "exact" else np.frexp(degree)[1], self.groups) - 1


class _Means(NamedTuple):
    """The mean over the neighbours: for all receivers, and for those of each group, whose `rows` follow."""

    shared: SparseMatrix
    by_group: dict[int, SparseMatrix]
    rows: Tensor

    @classmethod
    def of(cls, block: Block, grouping: Grouping) -> "_Means":
        mean, groups = block.mean_without_loops, grouping.of(block.degree[: block.num_receivers])
        device, matrix = mean.values.device, mean.to_scipy().copy()
        matrix.data[matrix.indptr[:-1]] = groups < 0  # an isolated node is its own neighbour
        matrix.eliminate_zeros()
        by_group = {
            int(group): SparseMatrix.from_scipy(matrix[groups == group], device)
            for group in np.unique(groups[groups >= 0])
        }
        rows = np.argsort(groups, kind="stable")[(groups < 0).sum() :]
        return cls(SparseMatrix.from_scipy(matrix, device), by_group, torch.from_numpy(rows).to(device))


_MEANS: WeakKeyDictionary[Block, dict[Grouping, _Means]] = WeakKeyDictionary()


class DEMOLayer(nn.Module):
    """x_v W_own + a_v (W + W_g) + b, where a_v is the neighbours' mean and g is the group of v's degree.

    Each W_g starts at 0, so that a group which training never reaches adds no noise.
    """

    def __init__(self, inputs: int, outputs: int, grouping: Grouping) -> None:
        super().__init__()
        self.grouping = grouping
        self.weight, self.own_weight = glorot(inputs, outputs), glorot(inputs, outputs)
        self.group_weights = nn.ParameterList(zeros(inputs, outputs) for _ in range(grouping.groups))
        self.bias = zeros(outputs)

    def forward(self, x: Input, block: Block) -> Tensor:
        if self.grouping not in (known := _MEANS.setdefault(block, {})):
            known[self.grouping] = _Means.of(block, self.grouping)
        shared, by_group, rows = known[self.grouping]
        own = linear(head(x, block.num_receivers), self.own_weight)
        out = convolve(shared, x, self.weight) + own + self.bias
        parts = [convolve(mean, x, self.group_weights[group]) for group, mean in by_group.items()]
        return out.index_add_(0, rows, torch.cat(parts)) if parts else out


class DEMONet(Stack):
    """GraphSAGE with further weights for each group of degrees."""

    class Settings(StackSettings):
        grouping: Literal["exact", "doubling"] = setting(
            "doubling",
            "The groups start at the degrees 1, 2, 3 and so on (exact), or at 1, 2, 4 and so on (doubling)",
            search=["exact", "doubling"],
        )
        groups: int = setting(
            4,
            "Number of groups of degrees; the last has all higher degrees",
            search=[4, 8, 16],
            ge=1,
            le=1024,
        )

    @classmethod
    def least_floats(cls, graph: Graph, settings: Any) -> int:
        """A group that training does not reach has no gradient, so each group's weights count once."""
        return settings.groups * sum(a * b for a, b in pairwise(layer_widths(graph, settings)))

    def make_layer(self, inputs: int, outputs: int, last: bool) -> nn.Module:
        return DEMOLayer(inputs, outputs, Grouping(self.settings.grouping, self.settings.groups))
