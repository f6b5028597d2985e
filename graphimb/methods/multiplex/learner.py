"""The attentive graph learner of SUBLIME and InfoMGF."""

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from graphimb.geometry.neighbours import nearest_neighbours
from graphimb.methods.multiplex.symmetric import Symmetric, neighbour_pairs, pair_products
from graphimb.nn.ops.dense import dense_product

MOST_FOR_ONE_PRODUCT = 5000  # nodes; one product of all pairs is the fastest search, but needs n² numbers


class GraphLearner(nn.Module):
    """Joins each node to its `k` nearest nodes, by the cosine between rows of E = ReLU(X * w1) * w2.

    If X is split into its positive and negative parts, then E_i . E_j = sum_f a_f X_if X_jf, where a depends
    only on the weights. So a training step reads only the joined pairs, and it never builds or differentiates
    an (n, f) matrix. No cosine is negative, so we omit the ReLU that the papers apply to the graph.
    """

    def __init__(self, x: Tensor, k: int) -> None:
        super().__init__()
        self.inner = nn.Parameter(torch.ones(x.shape[1]))
        self.outer = nn.Parameter(torch.ones(x.shape[1]))
        self.k = k
        self._signed = (x < 0).any(0).nonzero().view(-1)
        self._parts = torch.cat([x, -x[:, self._signed]], 1).relu_()
        self.neighbours: Tensor | None = None

    def _scale(self) -> Tensor:
        """Return the factor for each column of the parts that gives the columns of E, up to their signs."""
        of_negative = ((-self.inner).relu() * self.outer)[self._signed]
        return torch.cat([self.inner.relu() * self.outer, of_negative])

    @torch.no_grad()
    def search(self) -> None:
        """Search for the nearest neighbours again. Between searches, only their similarities are learned."""
        points = self._parts * self._scale()
        if len(points) > MOST_FOR_ONE_PRODUCT:
            self.neighbours = nearest_neighbours(points, self.k + 1, "cosine", exact=False).ids[:, 1:]
        else:
            cosines = dense_product(normalize(points, out=points), points.T).fill_diagonal_(-torch.inf)
            self.neighbours = cosines.topk(min(self.k, len(points) - 1), sorted=False).indices

    def similarities(self) -> Tensor:
        """Return the (n, k) cosines between each node and its neighbours. They are 0 for a row of zeros."""
        assert self.neighbours is not None
        nodes = torch.arange(len(self._parts), device=self._parts.device)
        with_self = torch.cat([nodes[:, None], self.neighbours], 1)
        products = pair_products(neighbour_pairs(with_self), self._parts, self._parts, self._scale().square())
        products = products.view(with_self.shape)
        inverse_length = products[:, 0].clamp(min=1e-16).rsqrt()
        return products[:, 1:] * inverse_length[:, None] * inverse_length[self.neighbours]

    def forward(self) -> Symmetric:
        """Return the normalised adjacency matrix of the learned graph, with self-loops."""
        assert self.neighbours is not None
        return Symmetric.of_neighbours(self.neighbours, self.similarities()).normalised()
