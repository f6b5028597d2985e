"""Exact Wasserstein distances between measures on the neighbourhoods of adjacent nodes.

The mass that both measures have on a node does not move. The remaining mass moves 1, 2 or 3 hops. The node of
an edge that has the higher degree is called its hub. Edges are grouped by their hub, because the neighbours
of the hub are the columns of every transport problem in the group.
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

SIMPLEX_PAIRS = 64  # POT's network simplex solves problems up to this size, and `flow` solves larger ones.
BATCH = 8192
MAX_WORK = 2e12  # operations on 64-bit words; about half an hour on one core
MAX_BYTES = 2 * 2**30


def wasserstein(looped: sp.csr_array, mass: NDArray, ends: NDArray) -> NDArray:
    """Return the distance W1, in hops, between the measures of the two nodes of each of (2, m) edges.

    `looped` is an adjacency matrix with self-loops and sorted indices. `mass` has one value per entry of that
    matrix, so that row u holds the measure of node u.
    """
    degree = np.diff(looped.indptr)
    hub, other = np.where(degree[ends[0]] >= degree[ends[1]], ends, ends[::-1]).astype(np.int64)
    _check_size(looped, hub, other)
    indptr, indices = looped.indptr.astype(np.int64), looped.indices.astype(np.int32)
    distance = np.empty(len(hub))

    def solve(batch: NDArray) -> None:
        starts = np.flatnonzero(np.diff(hub[batch], prepend=-1, append=-1))
        solved, shapes, supplies, demands, costs = _solve_or_prepare(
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
            f"The exact curvature of this graph, whose largest degree is {degree.max() - 1:,.0f}, would "
            f"need {work:.1e} operations and {memory / 2**30:.1f} GB. The limits are {MAX_WORK:.0e} "
            f"operations and {MAX_BYTES / 2**30:.0f} GB. Remove the largest hubs, or use a method that does "
            "not need curvature."
        )


@kernel()
def _solve_or_prepare(
    indptr: NDArray,
    indices: NDArray,
    mass: NDArray,
    hubs: NDArray,
    others: NDArray,
    starts: NDArray,
    simplex_pairs: int,
) -> tuple[NDArray, NDArray, NDArray, NDArray, NDArray]:
    """Solve the large problems, and return the shapes, masses and flattened costs of the small ones."""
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
            sources, supply, demand = _remove_shared_mass(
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
                for row in range(len(rows)):  # Slice assignment would take seconds longer to compile.
                    supplies[edge, row] = supply[row]
                for position, column in enumerate(columns):
                    demands[edge, position] = demand[column]
                _write_costs(near, far, columns, costs[edge])
        slot[nearby] = -1
    return solved, shapes, supplies, demands, costs


@kernel()
def _one_hop(indptr: NDArray, indices: NDArray, columns: NDArray, slot: NDArray) -> tuple[NDArray, NDArray]:
    """Return the nodes within one hop of any of `columns`, and for each node the bit set of these columns.

    The position of each returned node is written to `slot`.
    """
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
    """Return `bit_sets[rows]`. This loop is several times faster than Numba's indexing."""
    taken = np.empty((len(rows), bit_sets.shape[1]), np.int64)
    for position, row in enumerate(rows):
        for word in range(bit_sets.shape[1]):
            taken[position, word] = bit_sets[row, word]
    return taken


@kernel()
def _remove_shared_mass(
    nodes: NDArray, mass: NDArray, hub_nodes: NDArray, hub_mass: NDArray
) -> tuple[NDArray, NDArray, NDArray]:
    """Remove the shared mass. Return the nodes with remaining supply, that supply, and the hub's demand."""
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
