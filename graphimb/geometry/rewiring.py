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

MAX_CANDIDATES = 2 * 10**8  # pairs of neighbours around one edge, at 10 bytes each


def sdrf(
    edge_index: Tensor,
    num_nodes: int,
    loops: int = 10,
    temperature: float = 1.0,
    bound: float = 0.5,
    seed: int = 0,
) -> Tensor:
    """The graph rewired to ease its bottlenecks: both directions of each edge, sorted, without self-loops.

    Each loop takes the edge (i, j) of lowest `balanced_forman` curvature, and adds an edge between the two
    neighbourhoods, drawn from softmax(`temperature` * gain in Ric(i, j)): a higher temperature is greedier,
    as in the paper. Then it removes the edge of highest curvature, if that exceeds `bound`.
    """
    if loops < 0 or seed < 0 or not 0 <= temperature < np.inf or np.isnan(bound):
        raise InputError(
            "`loops`, `temperature` and `seed` must be numbers from 0 up, and `bound` a number, "
            f"not {loops}, {temperature}, {seed} and {bound}."
        )
    adjacency = simple_adjacency(edge_index, num_nodes)

    def rewire() -> NDArray:
        graph, rng = CurvedGraph(adjacency), np.random.default_rng(seed)
        for _ in range(loops):
            if not graph.adjacency.nnz:
                break
            bottleneck, _curvature = graph.extreme(highest=False)
            if support := _draw_support(graph.adjacency, *bottleneck, temperature, rng):
                graph.toggle(*support)
            edge, curvature = graph.extreme(highest=True)
            if curvature > bound:
                graph.toggle(*edge)
            elif not support:
                break
        return to_edge_index(graph.adjacency).numpy()

    inputs = (adjacency.indptr, adjacency.indices, loops, float(temperature), float(bound), seed)
    return torch.from_numpy(cached_array("sdrf", inputs, rewire)).to(edge_index.device)


class CurvedGraph:
    """A graph under edits that can name its edges of lowest and highest curvature.

    Degrees and triangles bound an edge's curvature. Its square term, the costly part, is worked out only when
    those bounds leave it in the running, and is kept (NaN until then) until an edit nearby.
    """

    def __init__(self, adjacency: sp.csr_array) -> None:
        self.adjacency = adjacency
        ends = to_edge_index(adjacency).numpy()
        self.ends = ends[:, ends[0] < ends[1]]
        self.triangles = triangles(adjacency.indptr, adjacency.indices, self.ends)
        self.square_terms = np.full(len(self.triangles), np.nan)

    def extreme(self, *, highest: bool) -> tuple[tuple[int, int], float]:
        """The first edge of the lowest or highest curvature, and that curvature."""
        sign = 1 if highest else -1
        degree_i, degree_j = np.diff(self.adjacency.indptr)[self.ends]
        unknown = np.isnan(self.square_terms)
        at_best = degree_i + degree_j - 2 - 2 * self.triangles if highest else 0
        score = sign * ricci(
            degree_i, degree_j, self.triangles, np.where(unknown, at_best, self.square_terms)
        )
        batch = 16
        while unknown[best := score.argmax()]:
            rivals = np.flatnonzero(unknown & (score >= score.max(where=~unknown, initial=-np.inf)))
            rivals = rivals[np.argsort(-score[rivals], kind="stable")[:batch]]
            terms = square_terms(self.adjacency.indptr, self.adjacency.indices, self.ends[:, rivals])
            self.square_terms[rivals], unknown[rivals] = terms, False
            score[rivals] = sign * ricci(degree_i[rivals], degree_j[rivals], self.triangles[rivals], terms)
            batch *= 4
        return (self.ends[0, best], self.ends[1, best]), sign * score[best]

    def toggle(self, u: int, v: int) -> None:
        """Add the edge (u, v), or remove it if it is there."""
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


def _draw_support(
    adjacency: sp.csr_array, i: int, j: int, temperature: float, rng: np.random.Generator
) -> tuple[int, int] | None:
    """A new edge around (i, j), or None if there is room for none."""
    degree_i, degree_j = np.diff(adjacency.indptr)[[i, j]].tolist()
    if degree_i * degree_j > MAX_CANDIDATES:
        raise InputError(
            f"SDRF would weigh {degree_i:,} x {degree_j:,} new edges around the hubs {i} and {j}, "
            f"past its limit of {MAX_CANDIDATES:,}."
        )
    rows, columns, weight = curvature_after_adding(adjacency, i, j)
    if (best := weight.max()) == -np.inf:
        return None
    weight -= best
    weight *= max(temperature, 1e-300)  # 0 times -inf has no value
    np.exp(weight, out=weight)
    row_weight = weight.sum(axis=1)
    row = rng.choice(len(rows), p=row_weight / row_weight.sum())
    return rows[row], rng.choice(columns, p=weight[row] / row_weight[row])
