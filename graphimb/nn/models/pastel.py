"""PASTEL: Sun et al., "Position-aware Structure Learning for Graph Topology-imbalance by Relieving
Under-reaching and Over-squashing", 2022."""

from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import scipy.sparse as sp
import torch
from torch import Tensor, nn
from torch.nn.functional import pad

from graphimb.data.graph import Graph
from graphimb.errors import NotApplicableError
from graphimb.nn.backbone import DeepBackbone, Outputs, SharedSettings, glorot, layer_widths, zeros
from graphimb.nn.models.pastel_pairs import candidate_pairs, conflict_weights, pair_products, positions
from graphimb.nn.ops.dropout import relu_dropout
from graphimb.nn.ops.sparse import Pattern, SparseMatrix
from graphimb.nn.scope import Scope
from graphimb.nn.subgraph.features import Features
from graphimb.nn.subgraph.inputs import Input, linear
from graphimb.nn.subgraph.normalisation import normalise
from graphimb.settings import Range, setting

HEADS = 4
REFINED_SHARE = 0.1
MOST_NODES = 20_000  # finding the nearest nodes compares all pairs
MOST_PRODUCTS = 250_000_000  # of a feature of one node with the same feature of its partner


class Table(NamedTuple):
    """What weighted cosines need of a table X: X * X, and x_u * x_v for each pair (u, v)."""

    squares: Input
    products: Input

    def cosines(self, heads: Tensor, pairs: Pattern) -> Tensor:
        """For each pair, the mean over the columns a of `heads` of cos(a * x_u, a * x_v)."""
        weights = heads.square()
        scales = linear(self.squares, weights).clamp(min=1e-12).rsqrt().T
        # One head at a time is several times as fast as rows of four numbers.
        first, *others = (
            product * scale.index_select(0, pairs.rows) * scale.index_select(0, pairs.columns)
            for product, scale in zip(linear(self.products, weights).T, scales.contiguous(), strict=True)
        )
        return sum(others, first) / len(scales)


class Pairs(NamedTuple):
    """The pairs that may be linked, with their conflict weights and their features' squared distances."""

    pattern: Pattern
    weights: Tensor
    distances: Tensor
    features: Table
    positions: Table

    @classmethod
    def of(cls, graph: Graph, settings: Any, device: torch.device) -> "Pairs":
        x = normalise(graph.features, settings.feature_norm)
        tables = [x, positions(graph)]
        mask = candidate_pairs(graph, tables, settings.neighbours)
        first, second = mask.tocoo().coords
        if isinstance(x, np.ndarray) and np.count_nonzero(x) < x.size / 2:
            tables[0] = x = sp.csr_array(x)  # far fewer than half of the products are then non-zero
        if (count := mask.nnz * x.size // graph.num_nodes) > MOST_PRODUCTS:
            raise NotApplicableError(
                f"pastel would compare {count:,} features in {mask.nnz:,} pairs of nodes, and its limit is "
                f"{MOST_PRODUCTS:,} features. A smaller value of `neighbours` gives fewer pairs."
            )
        parts = [(table * table, pair_products(table, first, second)) for table in tables]
        squares, products = (part.sum(1) for part in parts[0])
        distances = (squares[first] + squares[second] - 2 * products).clip(min=0)
        return cls(
            Pattern.of(mask.indptr, mask.indices, graph.num_nodes, device),
            torch.from_numpy(conflict_weights(graph, first, second)).to(device),
            torch.from_numpy(distances).to(device),
            *(Table(*(Features(part, device) for part in table)) for table in parts),
        )

    def scaled(self, links: Tensor) -> Tensor:
        """The links of each node, scaled to sum to 1."""
        totals = links.new_zeros(self.pattern.num_rows).index_add(0, self.pattern.rows, links)
        return links / totals.clamp(min=1e-6).index_select(0, self.pattern.rows)


class PASTEL(DeepBackbone):
    """A GCN on (1 - t) D^-1/2 (A + I) D^-1/2 + t S', where t is `learned_share` and S' is S with unit rows.

    S_uv = w_uv ReLU(the mean of two learned cosines: of the features, and of the `positions`), with w the
    `conflict_weights`. S has entries only for the `candidate_pairs`, and none for nodes that a remedy adds.
    """

    tied_to_nodes = True

    class Settings(SharedSettings):
        learned_share: float = setting(
            0.2, "Share of the learned graph in the adjacency matrix", search=Range(0.1, 0.5), ge=0, le=1
        )
        neighbours: int = setting(
            10,
            "Number of links to the nearest nodes, by features and again by position",
            search=[5, 10, 25],
            ge=1,
        )
        smoothness: float = setting(
            0.2, "Weight of the features' distances along the learned links", search=Range(0.0, 0.5), ge=0
        )
        refinements: int = setting(
            0, "Number of further passes, on a graph that is also learned from the embeddings", ge=0, le=10
        )

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        if graph.num_nodes > MOST_NODES:
            raise NotApplicableError(
                f"pastel compares all pairs of nodes, so it is limited to {MOST_NODES:,} nodes. "
                f"This graph has {graph.num_nodes:,}."
            )
        widths = layer_widths(graph, settings)
        self.weights = nn.ParameterList(glorot(*shape) for shape in pairwise(widths))
        self.biases = nn.ParameterList(zeros(width) for width in widths[1:])
        self.feature_heads = _heads(graph.num_features)
        self.position_heads = _heads(int(graph.class_counts.count_nonzero()))
        self.hidden_heads = _heads(widths[max(settings.layers - 1, 1)]) if settings.refinements else None
        self.graph, self._pairs = graph, Pairs.of(graph, settings, torch.device("cpu"))

    @classmethod
    def least_floats(cls, graph: Graph, settings: Any) -> int:
        """Each pair keeps the factors of its cosines, and each layer is computed for all nodes."""
        pairs = min(settings.neighbours, graph.num_nodes)
        return graph.num_nodes * (4 * HEADS * pairs + sum(layer_widths(graph, settings)[1:]))

    @property
    def pairs(self) -> Pairs:
        if self._pairs.weights.device != (device := self.feature_heads.device):
            self._pairs = Pairs.of(self.graph, self.settings, device)
        return self._pairs

    def no_weight_decay(self) -> list[nn.Parameter]:
        """A cosine does not depend on the size of its head, so decay would only drive the heads to 0."""
        heads = self.feature_heads, self.position_heads, self.hidden_heads
        return [each for each in heads if each is not None]

    def links(self, table: Table, heads: Tensor) -> Tensor:
        """S, with one value for each pair."""
        pairs = self.pairs
        by_position = pairs.positions.cosines(self.position_heads, pairs.pattern)
        return pairs.weights * (table.cosines(heads, pairs.pattern) + by_position).relu() / 2

    def forward_with_hidden(self, scope: Scope) -> Outputs:
        pairs = self.pairs
        first = pairs.scaled(self.links(pairs.features, self.feature_heads))
        outputs = self._convolve(scope.whole, first)
        for _ in range(self.settings.refinements):
            assert self.hidden_heads is not None
            x, pattern = outputs.hidden()[: pairs.pattern.num_rows], pairs.pattern
            table = Table(x * x, x.index_select(0, pattern.rows) * x.index_select(0, pattern.columns))
            refined = pairs.scaled(self.links(table, self.hidden_heads))
            outputs = self._convolve(scope.whole, first.lerp(refined, REFINED_SHARE))
        return outputs.take(scope.row_ids)

    def _convolve(self, whole: Scope, links: Tensor) -> Outputs:
        (block,), share, known = whole.blocks(1), self.settings.learned_share, self.graph.num_nodes
        given = SparseMatrix(block.pattern, (1 - share) * block.symmetric.values)
        learned, x = SparseMatrix(self.pairs.pattern, share * links), self.inputs(whole, 0)
        for depth, (weight, bias) in enumerate(zip(self.weights, self.biases, strict=True), 1):
            messages = linear(x, weight)
            out = learned @ messages[:known]
            if added := len(messages) - known:
                out = pad(out, (0, 0, 0, added))
            out = out.add_(given @ messages).add_(bias)
            if depth < len(self.weights):
                x = relu_dropout(out, self.settings.dropout if self.training else 0)
        return Outputs.of(out, x if len(self.weights) > 1 and isinstance(x, Tensor) else out)

    def extra_loss(self, epoch: int, labelled: Scope, labels: Tensor) -> Tensor:
        """The mean over the pairs of S_uv |x_u - x_v|^2 / 2. For all pairs it is tr(X^T L_S X) / n^2."""
        links = self.links(self.pairs.features, self.feature_heads)
        return self.settings.smoothness * (links * self.pairs.distances).mean() / 2


def _heads(columns: int) -> nn.Parameter:
    return nn.Parameter(torch.empty(columns, HEADS).uniform_(0.5, 1.5))
