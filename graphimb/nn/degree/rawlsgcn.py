"""RawlsGCN: Kang et al., "RawlsGCN: Towards Rawlsian Difference Principle on Graph Convolutional Network",
2022."""

from typing import Literal
from weakref import WeakKeyDictionary

import numpy as np
import torch
from torch import Tensor, nn

from graphimb.errors import NotApplicableError
from graphimb.nn.backbone import Outputs, glorot, zeros
from graphimb.nn.ops.activated import Activated
from graphimb.nn.ops.sparse import SparseMatrix
from graphimb.nn.scope import Scope
from graphimb.nn.stack import Stack, StackSettings
from graphimb.nn.subgraph.block import Block
from graphimb.nn.subgraph.inputs import Input, RecordedInput, convolve
from graphimb.nn.subgraph.structure import Structure
from graphimb.settings import setting

TOLERANCE = 1e-5  # of a row's sum
MOST_ROUNDS = 1000

_SCALES: WeakKeyDictionary[Structure, Tensor] = WeakKeyDictionary()
_OPERATORS: WeakKeyDictionary[Block, SparseMatrix] = WeakKeyDictionary()


def doubly_stochastic(block: Block, structure: Structure) -> SparseMatrix:
    """The block's rows of P = diag(s) (A + I) diag(s), where s makes each row and column of P sum to 1.

    If a remedy has added edges in one direction only, then only the rows sum to 1.
    """
    if structure not in _SCALES:
        _SCALES[structure] = _scales(structure)
    scales, pattern = _SCALES[structure][torch.from_numpy(block.nodes)], block.pattern
    values = _entries(block) * scales.index_select(0, pattern.rows) * scales.index_select(0, pattern.columns)
    return SparseMatrix(pattern, values)


def _scales(structure: Structure) -> Tensor:
    """The symmetric form of Sinkhorn's iteration, s <- sqrt(s / ((A + I) s))."""
    whole = structure.block(np.arange(structure.num_nodes))
    looped = whole.pattern.to_scipy(_entries(whole).double().cpu().numpy())
    scales = looped.sum(1) ** -0.5
    for _ in range(MOST_ROUNDS):
        sums = scales * (looped @ scales)
        if np.abs(sums - 1).max() < TOLERANCE:
            break
        scales /= np.sqrt(sums)
    return torch.as_tensor(scales, dtype=torch.float32, device=structure.device)


def _entries(block: Block) -> Tensor:
    if block.weights is not None:
        return block.weights.entries
    return torch.ones_like(block.pattern.columns, dtype=torch.float32)


class RawlsLayer(nn.Module):
    """The variant `graph` is P X W + b.

    The variant `gradient` is GCN's S X W + b, but the gradient of W is X^T P U in place of X^T S U, where U
    is the gradient of the output.
    """

    def __init__(self, inputs: int, outputs: int, variant: str) -> None:
        super().__init__()
        self.weight, self.bias, self.variant = glorot(inputs, outputs), zeros(outputs), variant

    def forward(self, x: Input, block: Block) -> Tensor:
        if block not in _OPERATORS:
            raise NotApplicableError(
                "rawlsgcn scales the edges of the whole graph, so a remedy cannot run its layers separately."
            )
        if self.variant == "graph":
            return convolve(_OPERATORS[block], x, self.weight) + self.bias
        # A recorded input gets its gradient only from a product that has one.
        fixed = self.weight.detach().requires_grad_(isinstance(x, RecordedInput))
        out = convolve(block.symmetric, x, fixed) + self.bias
        if not torch.is_grad_enabled():
            return out
        x = x.x if isinstance(x, RecordedInput) else x
        fair = convolve(
            _OPERATORS[block], x.detach() if isinstance(x, Tensor | Activated) else x, self.weight
        )
        return out + (fair - fair.detach())


class RawlsGCN(Stack):
    """A GCN in which each node has the same influence on the weights' gradients, whatever its degree."""

    class Settings(StackSettings):
        variant: Literal["graph", "gradient"] = setting(
            "graph",
            "Whether the doubly stochastic matrix propagates the features, or only the weights' gradients",
            search=["graph", "gradient"],
        )

    def make_layer(self, inputs: int, outputs: int, last: bool) -> nn.Module:
        return RawlsLayer(inputs, outputs, self.settings.variant)

    def from_inputs(self, scope: Scope, layers: int) -> Outputs:
        for block in scope.blocks(layers):
            if block not in _OPERATORS:
                _OPERATORS[block] = doubly_stochastic(block, scope.structure)
        return super().from_inputs(scope, layers)
