"""HyperGCN: Yadati et al., "A New Method of Training Graph Convolutional Networks on Hypergraphs", 2019."""

from typing import Any

import numpy as np
import scipy.sparse as sp
from numpy.typing import NDArray
from torch import Tensor, nn

from graphimb.data.graph import FeatureMatrix, Graph
from graphimb.nn.backbone import glorot, zeros
from graphimb.nn.hyper.groups import GroupSettings
from graphimb.nn.hyper.incidence import HyperBlock
from graphimb.nn.hyper.stack import HyperStack
from graphimb.nn.ops.sparse import SparseMatrix
from graphimb.nn.subgraph.inputs import Input, convolve, linear
from graphimb.nn.subgraph.normalisation import normalise
from graphimb.settings import setting


def graph_of_hyperedges(members: sp.csr_array, signal: NDArray, mediators: bool) -> sp.csr_array:
    """Replace the hyperedges by a weighted graph A, and return D^-1/2 (A + I) D^-1/2.

    For each hyperedge e, A joins the members with the lowest and the highest value in the (n,) `signal`. This
    edge has the weight 1 / |e|. With mediators, these two members are also joined to all other members, and
    each edge has the weight 1 / (2 |e| - 3).
    """
    members = members[np.diff(members.indptr) > 1]
    sizes, by_signal = np.diff(members.indptr), np.argsort(signal, kind="stable")
    # The ranks are distinct, so the lowest and the highest member are different nodes.
    ranks = np.argsort(by_signal)[members.indices]
    low, high = (by_signal[end.reduceat(ranks, members.indptr[:-1])] for end in (np.minimum, np.maximum))
    first, second, weights = low, high, 1 / sizes
    if mediators:
        low, high, weight = (np.repeat(each, sizes) for each in (low, high, 1 / (2 * sizes - 3)))
        to_low = members.indices != low
        to_high = to_low & (members.indices != high)
        first = np.concatenate([low[to_low], high[to_high]])
        second, weights = (
            np.concatenate([each[to_low], each[to_high]]) for each in (members.indices, weight)
        )
    one_way = sp.csr_array((weights, (first, second)), shape=(len(signal), len(signal)))
    looped = one_way + one_way.T + sp.eye_array(len(signal))
    scale = sp.diags_array(looped.sum(axis=1) ** -0.5)
    return (scale @ looped @ scale).tocsr()


class HyperGCNLayer(nn.Module):
    """Computes S X W + b, from (senders, inputs) to (receivers, outputs).

    S is the matrix `fixed` if that is set. Otherwise S is built from X W in each call.
    """

    def __init__(self, inputs: int, outputs: int, mediators: bool) -> None:
        super().__init__()
        self.weight = glorot(inputs, outputs)
        self.bias = zeros(outputs)
        self.mediators = mediators
        self.fixed: sp.csr_array | None = None

    def forward(self, x: Input, block: HyperBlock) -> Tensor:
        if self.fixed is not None:
            return convolve(block.derived(_rows_of, self.fixed), x, self.weight) + self.bias
        messages = linear(x, self.weight)
        operator = graph_of_hyperedges(block.members, _projected(messages.numpy(force=True)), self.mediators)
        return SparseMatrix.from_scipy(operator, block.device) @ messages + self.bias


class HyperGCN(HyperStack):
    """A GCN on a graph that joins the members of each hyperedge whose signals are furthest apart."""

    class Settings(GroupSettings):
        mediators: bool = setting(
            True,
            "Also join the two extreme members of a hyperedge to all other members",
            search=[False, True],
        )
        fast: bool = setting(
            True, "Choose the edges once from the features, instead of in each layer and epoch"
        )

    layers: Any

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        if settings.fast:
            signal = _projected(normalise(graph.features, settings.feature_norm))
            fixed = graph_of_hyperedges(self.incidence.members, signal, settings.mediators)
            for layer in self.layers:
                layer.fixed = fixed

    def make_layer(self, inputs: int, outputs: int, last: bool) -> nn.Module:
        return HyperGCNLayer(inputs, outputs, self.settings.mediators)

    @property
    def needs_all_nodes(self) -> bool:
        """If the graph is rebuilt in each layer, its degrees depend on nodes outside the receptive field."""
        return not self.settings.fast or super().needs_all_nodes


def _projected(signals: FeatureMatrix) -> NDArray:
    """Project on a random direction. It is the same in every run, so saved weights restore a model."""
    return signals @ np.random.default_rng(0).random(signals.shape[1], np.float32)


def _rows_of(block: HyperBlock, operator: sp.csr_array) -> SparseMatrix:
    return SparseMatrix.from_scipy(operator[block.nodes[: block.num_receivers]][:, block.nodes], block.device)
