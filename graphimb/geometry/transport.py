"""Exact Wasserstein distances between measures on the neighbourhoods of adjacent nodes.

Mass that both measures hold at a node stays there, and the rest travels 1, 2 or 3 hops. Edges are grouped by
their end of higher degree, the hub, whose neighbours are the columns of all of the group's problems.
"""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import NDArray
from ot.lp.emd_wrap import emd_c

from graphimb.errors import InputError
from graphimb.geometry.flow import EMPTY, bit, transport_cost
from graphimb.jit import kernel

SIMPLEX_PAIRS = 64  # POT's network simplex solves problems up to this size, and `flow` the larger ones
BATCH = 8192
MAX_WORK = 2e12  # word operations, about half an hour of one core
MAX_BYTES = 2 * 2**30


def wasserstein(looped: sp.csr_array, mass: NDArray, ends: NDArray) -> NDArray:
    """W1 in hops between the measures at the two `ends` (2, m) of each edge.

    `looped` is a sorted adjacency with self-loops. `mass` has a value for each entry: row u is u's measure.
    """
    degree = np.diff(looped.indptr)
    hub, other = np.where(degree[ends[0]] >= degree[ends[1]], ends, ends[::-1]).astype(np.int64)
    _check_size(looped, hub, other)
    indptr, indices = looped.indptr.astype(np.int64), looped.indices.astype(np.int32)
    distance = np.empty(len(hub))

    def solve(batch: NDArray) -> None:
        starts = np.flatnonzero(np.diff(hub[batch], prepend=-1, append=-1))
        solved, shapes, supplies, demands, costs = _pose(
            indptr, indices, mass, hub[batch], other[batch], starts, SIMPLEX_PAIRS
        )
        for edge, (rows, columns) in enumerate(shapes.tolist()):
            if rows:
                cost = costs[edge, : rows * columns].reshape(rows, columns)
                solved[edge] = emd_c(supplies[edge, :rows], demands[edge, :columns], cost, 100_000, 1)[1]
        distance[batch] = solved

    order = hub.argsort(kind="stable")
    with ThreadPoolExecutor(torch.get_num_threads()) as pool:
        list(pool.map(solve, np.split(order, range(BATCH, len(order), BATCH))))
    return distance


def _check_size(looped: sp.csr_array, hub: NDArray, other: NDArray) -> None:
    degree = np.diff(looped.indptr).astype(float)
    words, two_hops = np.ceil(degree / 64), looped @ degree
    scanned = np.bincount(hub, two_hops[other], len(degree)).clip(max=looped.nnz)
    work = words @ scanned + 50 * (degree[hub] + degree[other] * words[hub]).sum()
    memory = 16 * (words * two_hops.clip(max=len(degree))).max(initial=0)
    if work > MAX_WORK or memory > MAX_BYTES:
        raise InputError(
            f"Exact curvature of this graph, whose largest degree is {degree.max() - 1:,.0f}, would take "
            f"{work:.1e} operations and {memory / 2**30:.1f} GB. The limits are {MAX_WORK:.0e} and "
            f"{MAX_BYTES / 2**30:.0f} GB: remove its largest hubs, or use a method without curvature."
        )


@kernel()
def _pose(
    indptr: NDArray,
    indices: NDArray,
    mass: NDArray,
    hubs: NDArray,
    others: NDArray,
    starts: NDArray,
    simplex_pairs: int,
) -> tuple[NDArray, NDArray, NDArray, NDArray, NDArray]:
    """Solves the large problems, and writes out the small ones: their shape, masses and flattened costs."""
    solved, shapes = np.zeros(len(hubs)), np.zeros((len(hubs), 2), np.int64)
    supplies, demands, costs = np.empty((3, len(hubs), simplex_pairs))
    slot = np.full(len(indptr) - 1, -1, np.int32)
    for group in range(len(starts) - 1):
        hub = hubs[starts[group]]
        at_hub = slice(indptr[hub], indptr[hub + 1])
        nearby, within_1 = _one_hop(indptr, indices, indices[at_hub], slot)
        within_2, is_known = np.empty_like(within_1), np.zeros(len(nearby), np.bool_)
        for edge in range(starts[group], starts[group + 1]):
            at_other = slice(indptr[others[edge]], indptr[others[edge] + 1])
            sources, supply, demand = _cancel(
                indices[at_other], mass[at_other], indices[at_hub], mass[at_hub]
            )
            rows, columns = slot[sources], np.flatnonzero(demand > EMPTY)
            for row in rows:
                if not is_known[row]:
                    is_known[row], node = True, nearby[row]
                    _unite(within_1, slot, indices[indptr[node] : indptr[node + 1]], within_2[row])
            near, far = _take(within_1, rows), _take(within_2, rows)
            if len(rows) * len(columns) > simplex_pairs:
                solved[edge] = transport_cost(supply, demand, near, far)
            elif len(rows) and len(columns):
                shapes[edge, 0], shapes[edge, 1] = len(rows), len(columns)
                for row in range(len(rows)):  # slice assignment would add seconds of compilation
                    supplies[edge, row] = supply[row]
                for position, column in enumerate(columns):
                    demands[edge, position] = demand[column]
                _write_costs(near, far, columns, costs[edge])
        slot[nearby] = -1
    return solved, shapes, supplies, demands, costs


@kernel()
def _one_hop(indptr: NDArray, indices: NDArray, columns: NDArray, slot: NDArray) -> tuple[NDArray, NDArray]:
    """The nodes within a hop of any of `columns`, and for each a bit set of those. `slot` numbers them."""
    nearby = np.empty(min(len(slot), (indptr[columns + 1] - indptr[columns]).sum()), np.int32)
    within_1 = np.zeros((len(nearby), (len(columns) + 63) >> 6), np.int64)
    count = 0
    for column, centre in enumerate(columns):
        for node in indices[indptr[centre] : indptr[centre + 1]]:
            if slot[node] < 0:
                slot[node], nearby[count] = count, node
                count += 1
            within_1[slot[node], column >> 6] |= bit(column)
    return nearby[:count], within_1[:count]


@kernel()
def _unite(bit_sets: NDArray, slot: NDArray, nodes: NDArray, union: NDArray) -> None:
    union[:] = 0
    for node in nodes:
        row = slot[node]
        if row >= 0:
            for word in range(len(union)):
                union[word] |= bit_sets[row, word]


@kernel()
def _take(bit_sets: NDArray, rows: NDArray) -> NDArray:
    """`bit_sets[rows]`, several times faster than Numba's indexing."""
    taken = np.empty((len(rows), bit_sets.shape[1]), np.int64)
    for position, row in enumerate(rows):
        for word in range(bit_sets.shape[1]):
            taken[position, word] = bit_sets[row, word]
    return taken


@kernel()
def _cancel(
    nodes: NDArray, mass: NDArray, hub_nodes: NDArray, hub_mass: NDArray
) -> tuple[NDArray, NDArray, NDArray]:
    """Takes away shared mass: the nodes that still have some, how much, and what the hub's nodes lack."""
    sources, supply, demand = np.empty_like(nodes), np.empty_like(mass), hub_mass.copy()
    count = column = 0
    for position, node in enumerate(nodes):
        while column < len(hub_nodes) - 1 and hub_nodes[column] < node:
            column += 1
        shared = min(mass[position], demand[column]) if hub_nodes[column] == node else 0.0
        demand[column] -= shared
        sources[count], supply[count] = node, mass[position] - shared
        count += supply[count] > EMPTY
    return sources[:count], supply[:count], demand


@kernel()
def _write_costs(within_1: NDArray, within_2: NDArray, columns: NDArray, costs: NDArray) -> None:
    for row in range(len(within_1)):
        for position, column in enumerate(columns):
            word, mask = column >> 6, bit(column)
            hops = 1 if within_1[row, word] & mask else 2 if within_2[row, word] & mask else 3
            costs[row * len(columns) + position] = hops
