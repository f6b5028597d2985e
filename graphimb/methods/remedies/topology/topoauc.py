"""TOPOAUC: Chen et al., "A Unified Framework against Topology and Class Imbalance", 2022."""

from typing import Any, Literal

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import NDArray
from scipy.special import expit
from torch import Tensor, nn
from torch.nn.functional import pad

from graphimb import settings
from graphimb.data.graph import Graph
from graphimb.errors import NotApplicableError
from graphimb.geometry.adjacency import simple_adjacency
from graphimb.geometry.pagerank import diffuse
from graphimb.methods.remedies.loss.balanced_softmax import BalancedSoftmax
from graphimb.methods.remedies.loss.reweight import Reweight
from graphimb.methods.remedy import ClassBalance, Remedy
from graphimb.settings import setting

MOST_PAIRS = 200_000_000  # of labels with a common neighbour, which then take about 5 GB

# l(a - b) as a sum of products f(a) g(b), so that a sum over b needs no pairs. A difference of probabilities
# is at most 1, so the hinge is never cut off.
SURROGATES = {
    "exp": lambda a, b: [((-a).exp(), b.exp())],
    "hinge": lambda a, b: [(1 - a, torch.ones_like(b)), (1, b)],
    "square": lambda a, b: [((1 - a).square(), torch.ones_like(b)), (2 - 2 * a, b), (1, b.square())],
}


class TOPOAUC(Remedy):
    """Trains on a surrogate l of the multi-class AUC, with a weight for each pair of labels.

    With p = softmax(z), the loss is the sum of w_uv l(p_u[y_u] - p_v[y_u]) / (n_{y_u} n_{y_v}) over the
    labels u and v of different classes. w_uv = 1 - sigmoid((1 + own) / (1 + shared)). `shared` sums the
    labels' PageRank g over the common neighbours of u and v. `own` sums g over the other neighbours of u,
    except v. The weights are scaled so that their mean is 1 for each class of u.
    """

    class Settings(settings.Settings):
        surrogate: Literal["exp", "hinge", "square"] = setting(
            "exp", "The loss of a pair: exp(-t), 1 - t or (1 - t)^2", search=["exp", "hinge", "square"]
        )
        influence: float = setting(
            4.0,
            "Factor of the labels' PageRank in the pair weights; 0 gives all pairs the same weight",
            search=[0.0, 1.0, 4.0],
            ge=0,
            le=1000,
        )
        restart: float = setting(0.15, "Restart probability of PageRank", ge=0.01, lt=1)

    roles = Reweight.roles | BalancedSoftmax.roles  # no class size has an effect on the AUC

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        apart, pairs, extra = pair_weights(graph, settings.influence, settings.restart)
        labels, counts = graph.y[graph.labelled].numpy(), graph.class_counts.numpy()
        rivals, (first, second) = max(1, np.count_nonzero(counts) - 1), labels[pairs]
        totals = np.bincount(labels, apart) + np.bincount(
            first, extra / counts[second] / rivals, labels.max() + 1
        )
        means = totals[labels] / counts[labels]
        self.apart = nn.Buffer(torch.from_numpy(apart / means).float(), persistent=False)
        self.pairs = nn.Buffer(torch.from_numpy(pairs), persistent=False)
        self.extra = nn.Buffer(torch.from_numpy(extra / means[pairs[0]]).float(), persistent=False)

    def balance_classes(self, prior: Tensor, counts: Tensor) -> ClassBalance:
        return ClassBalance(weights=prior.sum() / prior)

    def loss(self, logits: Tensor, labels: Tensor) -> Tensor:
        """For each u, the sum over v. The class weights add the factor 1 / n_{y_u}."""
        terms, probabilities = SURROGATES[self.settings.surrogate], logits.softmax(1)
        own = probabilities.gather(1, labels[:, None])[:, 0]
        shares = 1 / torch.bincount(labels)[labels]
        as_rival = shares[:, None].repeat(1, logits.shape[1]).scatter_(1, labels[:, None], 0)
        losses = sum(f * (g * as_rival).sum(0)[labels] for f, g in terms(own, probabilities))
        losses = losses * pad(self.apart, (0, len(labels) - len(self.apart)), value=1.0)  # for added labels
        u, v = self.pairs
        of_pairs = sum(f * g for f, g in terms(own[u], probabilities[v, labels[u]]))
        return losses.index_add(0, u, self.extra * shares[v] * of_pairs)


def pair_weights(
    graph: Graph, influence: float, restart: float
) -> tuple[NDArray, NDArray[np.int64], NDArray]:
    """The weights w, for the k labels in the order of `graph.labelled`.

    Returns:
        The (k,) weight of u with every v that is more than two edges away, the (2, e) nearer pairs of
        different classes, and the (e,) amounts that are added to the weights of those pairs.
    """
    nodes, labels = graph.labelled.numpy(), graph.y[graph.labelled].numpy()
    if not influence:
        return np.full(len(nodes), _weight(0, 0)), np.empty((2, 0), np.int64), np.empty(0)
    adjacency = simple_adjacency(graph.edge_index, graph.num_nodes)
    rows = adjacency[nodes].astype(np.float64)
    if (paths := int(np.square(rows.sum(0)).sum())) > MOST_PAIRS:
        raise NotApplicableError(
            f"topoauc weighs the pairs of labels with a common neighbour. There are up to {paths:,}, and the "
            f"limit is {MOST_PAIRS:,}. topoauc:influence=0 needs no pairs."
        )
    reach = influence * diffuse(adjacency, (graph.y >= 0).double().numpy(), restart).clip(min=0)
    weighted = rows @ sp.diags_array(reach)
    around, shared, direct = weighted.sum(1), weighted @ rows.T, weighted[:, nodes]
    # One complex matrix aligns the entries of the two.
    near = (shared + 1j * direct).tocoo()
    kept = labels[near.row] != labels[near.col]
    pairs, values = np.stack(near.coords, dtype=np.int64)[:, kept], near.data[kept]
    apart, own = _weight(around, 0), around[pairs[0]] - values.real - values.imag
    return apart, pairs, _weight(own, values.real) - apart[pairs[0]]


def _weight(own: NDArray | float, shared: NDArray | float) -> NDArray:
    return expit(-(1 + own) / (1 + shared)) + 1e-300  # so that no class has the total weight 0
