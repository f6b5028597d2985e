"""H2GCN: Zhu et al., "Beyond Homophily in Graph Neural Networks", 2020."""

from typing import Any, NamedTuple, Self
from weakref import WeakKeyDictionary

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import NDArray
from pydantic import model_validator

from graphimb.data.graph import Graph
from graphimb.errors import NotApplicableError
from graphimb.nn.backbone import DeepBackbone, Outputs, SharedSettings, glorot
from graphimb.nn.mlp import Affine
from graphimb.nn.ops.dropout import dropout
from graphimb.nn.ops.sparse import SparseMatrix
from graphimb.nn.scope import Scope
from graphimb.nn.subgraph.inputs import linear
from graphimb.nn.subgraph.structure import Structure

MAX_TWO_HOP_PAIRS = 100_000_000
MAX_ROUNDS = 5


class _Plan(NamedTuple):
    """The receptive field of a scope, and the rows of `_rings` that each round needs."""

    inputs: Scope
    rounds: list[SparseMatrix]


class H2GCN(DeepBackbone):
    """R_0 = ReLU(X W), R_k = [A_1 R_(k-1) || A_2 R_(k-1)], and logits = Linear(dropout([R_0 || ... || R_K])).

    A_i joins the nodes at distance exactly i, normalised symmetrically. K is `layers`, and R_k has
    2^k `width` columns.
    """

    class Settings(SharedSettings):
        @model_validator(mode="after")
        def few_rounds(self) -> Self:
            if self.layers > MAX_ROUNDS:
                raise ValueError(f"layers is limited to {MAX_ROUNDS}, because each layer doubles the width")
            return self

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        self.weight = glorot(graph.num_features, settings.width)
        self.output = Affine((2 ** (settings.layers + 1) - 1) * settings.width, graph.num_classes)

    def forward_with_hidden(self, scope: Scope) -> Outputs:
        plans, rounds = _PLANS.setdefault(scope, {}), self.settings.layers
        if rounds not in plans:
            plans[rounds] = _plan(scope, rounds)
        x = linear(self.inputs(plans[rounds].inputs, 0), self.weight).relu()
        parts = [x[: len(scope.rows)]]
        for operator in plans[rounds].rounds:
            x = (operator @ x).view(-1, 2 * x.shape[1])
            parts.append(x[: len(scope.rows)])
        hidden = dropout(torch.cat(parts, dim=1), self.settings.dropout if self.training else 0)
        return Outputs.of(self.output(hidden), hidden)


_PLANS: WeakKeyDictionary[Scope, dict[int, _Plan]] = WeakKeyDictionary()
_RINGS: WeakKeyDictionary[Structure, sp.csr_array] = WeakKeyDictionary()


def _plan(scope: Scope, rounds: int) -> _Plan:
    structure, nodes = scope.structure, scope.rows
    if structure not in _RINGS:
        _RINGS[structure] = _rings(structure)
    operators: list[SparseMatrix] = []
    while len(operators) < rounds:
        if operators and operators[-1].pattern.num_rows == 2 * len(nodes):
            operators.append(operators[-1])  # it already spans whole components
            continue
        # A node's two rows are adjacent, so the product only needs another shape to be the concatenation.
        rows = _RINGS[structure][np.add.outer(nodes, [0, structure.num_nodes]).ravel()]
        nodes = _followed_by_new(nodes, rows.indices, structure.num_nodes)
        operators.append(SparseMatrix.from_scipy(rows[:, nodes], structure.device))
    return _Plan(Scope(structure, scope.features, nodes), operators[::-1])


def _followed_by_new(nodes: NDArray, senders: NDArray, num_nodes: int) -> NDArray:
    new = np.zeros(num_nodes, bool)
    new[senders], new[nodes] = True, False
    return np.concatenate([nodes, np.flatnonzero(new)])


def _rings(structure: Structure) -> sp.csr_array:
    """The (2n, n) matrix that has A_1 above A_2."""
    n = structure.num_nodes
    pattern = structure.block(np.arange(n)).pattern
    within_one = pattern.to_scipy(np.ones(len(pattern.columns), bool))
    pairs = int(np.minimum(within_one @ structure.degree, n).sum())
    if pairs > MAX_TWO_HOP_PAIRS:
        raise NotApplicableError(
            f"h2gcn links the nodes that are two hops apart. This graph may have {pairs:,} such links "
            f"(a hub has {structure.degree.max():,} neighbours); the limit is {MAX_TWO_HOP_PAIRS:,}."
        )
    within_one.sum_duplicates()
    rings = within_one > sp.eye_array(n, dtype=bool, format="csr"), within_one @ within_one > within_one
    return sp.vstack([_normalised(ring) for ring in rings], format="csr")


def _normalised(ring: sp.csr_array) -> sp.csr_array:
    degree = np.diff(ring.indptr)
    scale = degree.clip(min=1).astype(np.float32) ** -0.5
    return sp.csr_array((scale.repeat(degree) * scale[ring.indices], ring.indices, ring.indptr), ring.shape)
