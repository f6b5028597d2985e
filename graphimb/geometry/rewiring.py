"""Stochastic discrete Ricci flow (Topping et al., ICLR 2022)."""

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import NDArray
from torch import Tensor

from graphimb.cache import cached_array
from graphimb.errors import InputError
from graphimb.geometry.adjacency import simple_adjacency, to_edge_index
from graphimb.geometry.forman import curvature_after_adding, ricci, square_terms, triangles

MAX_CANDIDATES = 2 * 10**8  # the limit on pairs of neighbours around one edge; each pair takes 10 bytes


def sdrf(
    edge_index: Tensor,
    num_nodes: int,
    loops: int = 10,
    temperature: float = 1.0,
    bound: float = 0.5,
    seed: int = 0,
) -> Tensor:
    """Rewire a graph to reduce its bottlenecks, with stochastic discrete Ricci flow (SDRF).

    The method is from Topping et al. (ICLR 2022). Each loop finds the edge (i, j) with the lowest
    `balanced_forman` curvature, and adds an edge between the neighbourhoods of i and j. The new edge is drawn
    from `softmax(temperature * gain)`, where the gain is the increase in the curvature of (i, j). The loop
    then removes the edge with the highest curvature, if that curvature is above `bound`. The result is cached
    on disk.

    Args:
        edge_index: The edges, of shape `(2, m)`. They are treated as undirected.
        num_nodes: The number of nodes.
        loops: The maximum number of loops.
        temperature: A higher value makes the choice of the new edge greedier, as in the paper.
        bound: Only an edge with a curvature above this value is removed.
        seed: The seed of the random choices.

    Returns:
        The new `edge_index`. It is sorted, has both directions of each edge, and has no self-loops.

    Example:
        ```python
        import torch
        from graphimb.geometry import sdrf

        two_stars = torch.tensor([[0, 0, 0, 1, 1], [1, 2, 3, 4, 5]])
        rewired = sdrf(two_stars, 6, loops=1, bound=float("inf"))
        assert rewired.shape == (2, 12)  # one edge was added to the five, and none was removed
        ```
    """
    if loops < 0 or seed < 0 or not 0 <= temperature < np.inf or np.isnan(bound):
        raise InputError(
            "`loops`, `temperature` and `seed` must be finite numbers that are at least 0, and `bound` "
            f"must be a number. They are {loops}, {temperature}, {seed} and {bound}."
        )
    adjacency = simple_adjacency(edge_index, num_nodes)

    def rewire() -> NDArray:
        graph, rng = CurvedGraph(adjacency), np.random.default_rng(seed)
        for _ in range(loops):
            if not graph.adjacency.nnz:
                break
            bottleneck, _curvature = graph.extreme(highest=False)
            if new_edge := _draw_new_edge(graph.adjacency, *bottleneck, temperature, rng):
                graph.toggle(*new_edge)
            edge, curvature = graph.extreme(highest=True)
            if curvature > bound:
                graph.toggle(*edge)
            elif not new_edge:
                break
        return to_edge_index(graph.adjacency).numpy()

    inputs = (adjacency.indptr, adjacency.indices, loops, float(temperature), float(bound), seed)
    return torch.from_numpy(cached_array("sdrf", inputs, rewire)).to(edge_index.device)


class CurvedGraph:
    """A graph that can be edited, and that finds its edges with the lowest and the highest curvature.

    The degrees and the triangles of an edge give bounds on its curvature. The square term is expensive, so it
    is computed only if these bounds show that the edge could be the lowest or the highest. It is then kept
    until a nearby edge changes. A square term that is not known is NaN.
    """

    def __init__(self, adjacency: sp.csr_array) -> None:
        self.adjacency = adjacency
        ends = to_edge_index(adjacency).numpy()
        self.ends = ends[:, ends[0] < ends[1]]
        self.triangles = triangles(adjacency.indptr, adjacency.indices, self.ends)
        self.square_terms = np.full(len(self.triangles), np.nan)

    def extreme(self, *, highest: bool) -> tuple[tuple[int, int], float]:
        """Return the first edge with the lowest or the highest curvature, and that curvature."""
        sign = 1 if highest else -1
        degree_i, degree_j = np.diff(self.adjacency.indptr)[self.ends]
        unknown = np.isnan(self.square_terms)
        at_best = degree_i + degree_j - 2 - 2 * self.triangles if highest else 0
        score = sign * ricci(
            degree_i, degree_j, self.triangles, np.where(unknown, at_best, self.square_terms)
        )
        batch = 16
        while unknown[best := score.argmax()]:
            batch_edges = np.flatnonzero(unknown & (score >= score.max(where=~unknown, initial=-np.inf)))
            batch_edges = batch_edges[np.argsort(-score[batch_edges], kind="stable")[:batch]]
            terms = square_terms(self.adjacency.indptr, self.adjacency.indices, self.ends[:, batch_edges])
            self.square_terms[batch_edges], unknown[batch_edges] = terms, False
            score[batch_edges] = sign * ricci(
                degree_i[batch_edges], degree_j[batch_edges], self.triangles[batch_edges], terms
            )
            batch *= 4
        return (self.ends[0, best], self.ends[1, best]), sign * score[best]

    def toggle(self, u: int, v: int) -> None:
        """Add the edge (u, v), or remove it if it already exists."""
        u, v = sorted((u, v))
        n = self.adjacency.shape[0]
        at = np.searchsorted(self.ends[0] * n + self.ends[1], u * n + v)
        if self.adjacency[u, v]:
            self.ends = np.delete(self.ends, at, axis=1)
            self.triangles, self.square_terms = (
                np.delete(self.triangles, at),
                np.delete(self.square_terms, at),
            )
        else:
            self.ends = np.insert(self.ends, at, (u, v), axis=1)
            self.triangles, self.square_terms = (
                np.insert(self.triangles, at, 0),
                np.insert(self.square_terms, at, 0),
            )
        self.adjacency = self.adjacency != simple_adjacency([[u], [v]], n)

        i, j = self.ends
        touching = (i == u) | (i == v) | (j == u) | (j == v)
        near_u, near_v = self.adjacency[[u, v]].toarray()
        self.triangles[touching] = triangles(
            self.adjacency.indptr, self.adjacency.indices, self.ends[:, touching]
        )
        self.square_terms[touching | near_u[i] & near_v[j] | near_v[i] & near_u[j]] = np.nan


def _draw_new_edge(
    adjacency: sp.csr_array, i: int, j: int, temperature: float, rng: np.random.Generator
) -> tuple[int, int] | None:
    """Draw a new edge near (i, j). Return None if all candidate edges already exist."""
    degree_i, degree_j = np.diff(adjacency.indptr)[[i, j]].tolist()
    if degree_i * degree_j > MAX_CANDIDATES:
        raise InputError(
            f"SDRF would have to compare {degree_i:,} x {degree_j:,} candidate edges around the hubs {i} "
            f"and {j}. The limit is {MAX_CANDIDATES:,}."
        )
    rows, columns, weight = curvature_after_adding(adjacency, i, j)
    if (best := weight.max()) == -np.inf:
        return None
    weight -= best
    weight *= max(temperature, 1e-300)  # 0 times -inf would be NaN.
    np.exp(weight, out=weight)
    row_weight = weight.sum(axis=1)
    row = rng.choice(len(rows), p=row_weight / row_weight.sum())
    return rows[row], rng.choice(columns, p=weight[row] / row_weight[row])
