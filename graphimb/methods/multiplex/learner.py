"""The attentive graph learner of SUBLIME and InfoMGF."""

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from graphimb.methods.multiplex.search import find_neighbours
from graphimb.methods.multiplex.symmetric import Symmetric, neighbour_pairs, pair_products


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
        self._signed = (x < 0).any(0)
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
        self.neighbours = find_neighbours(normalize(points, out=points), self.k, self.neighbours)

    def similarities(self) -> Tensor:
        """Return the (n, k) cosines between each node and its neighbours. They are 0 for a row of zeros."""
        assert self.neighbours is not None
        with_self = torch.cat([torch.arange(len(self._parts))[:, None], self.neighbours], 1)
        products = pair_products(neighbour_pairs(with_self), self._parts, self._parts, self._scale().square())
        products = products.view(with_self.shape)
        inverse_length = products[:, 0].clamp(min=1e-16).rsqrt()
        return products[:, 1:] * inverse_length[:, None] * inverse_length[self.neighbours]

    def forward(self) -> Symmetric:
        """Return the normalised adjacency matrix of the learned graph, with self-loops."""
        assert self.neighbours is not None
        return Symmetric.of_neighbours(self.neighbours, self.similarities()).normalised()
