"""Sparse rows of personalised PageRank by local pushes (Andersen, Chung and Lang, FOCS 2006)."""

import numpy as np
import scipy.sparse as sp
from numpy.typing import NDArray
from torch import Tensor

from graphimb.errors import InputError
from graphimb.geometry.adjacency import simple_adjacency
from graphimb.geometry.arguments import check_restart, whole_numbers
from graphimb.geometry.pagerank import RESTART, with_self_loops
from graphimb.jit import kernel


def push_pagerank(
    edge_index: Tensor,
    num_nodes: int,
    sources: Tensor,
    restart: float = RESTART,
    epsilon: float = 1e-4,
    top_k: int | None = None,
) -> sp.csr_array:
    """The (len(sources), n) rows of `personalized_pagerank`'s P, as PPRGo approximates them.

    Entry (s, x) falls short by at most `epsilon` sqrt(k_s k_x), where degrees k count the self-loop. A row
    takes O(k_s + 1 / (`restart` `epsilon`)) time, whatever n. `top_k` keeps the nodes most visited from s.
    """
    check_restart(restart)
    if not epsilon >= 1e-12 or (top_k is not None and top_k < 1):
        raise InputError(
            f"`epsilon` must be at least 1e-12 and `top_k` at least 1, not {epsilon} and {top_k}."
        )
    ids = whole_numbers("sources", sources, 0, num_nodes)
    looped = with_self_loops(simple_adjacency(edge_index, num_nodes))
    degree, slot = np.diff(looped.indptr), np.full(num_nodes, -1, np.int32)
    columns, values = [np.empty(0, np.int32)], [np.empty(0)]
    for source in ids:
        nodes, visits = _push(looped.indptr, looped.indices, source, float(restart), float(epsilon), slot)
        kept = np.argsort(-visits, kind="stable")[:top_k]
        columns.append(nodes[kept])
        values.append(visits[kept] * np.sqrt(degree[source] / degree[nodes[kept]]))
    indptr = np.cumsum([len(row) for row in columns])
    rows = sp.csr_array(
        (np.concatenate(values), np.concatenate(columns), indptr), shape=(len(ids), num_nodes)
    )
    rows.sort_indices()
    return rows


@kernel()
def _push(
    indptr: NDArray, indices: NDArray, source: int, restart: float, epsilon: float, slot: NDArray
) -> tuple[NDArray, NDArray]:
    """The nodes where a walk from `source` may stop, and the chances. `slot` is all -1 before and after."""
    # Every push but the first settles at least restart * epsilon for each neighbour that it touches.
    capacity = int(min(len(slot), indptr[source + 1] - indptr[source] + 1 / (restart * epsilon))) + 1
    nodes, queue = np.empty((2, capacity), np.int32)
    settled, residual, threshold = np.empty((3, capacity))
    nodes[0], slot[source], queue[0] = source, 0, 0
    settled[0], residual[0] = 0.0, restart
    threshold[0] = restart * epsilon * (indptr[source + 1] - indptr[source])
    touched, head, tail = 1, 0, 1
    while head < tail:
        current = queue[head % capacity]
        head += 1
        neighbours = indices[indptr[nodes[current]] : indptr[nodes[current] + 1]]
        share = (1 - restart) * residual[current] / len(neighbours)
        settled[current] += residual[current]
        residual[current] = 0
        for node in neighbours:
            if slot[node] < 0:
                nodes[touched], slot[node] = node, touched
                settled[touched] = residual[touched] = 0
                threshold[touched] = restart * epsilon * (indptr[node + 1] - indptr[node])
                touched += 1
            at = slot[node]
            if residual[at] < threshold[at] <= residual[at] + share:
                queue[tail % capacity] = at
                tail += 1
            residual[at] += share
    slot[nodes[:touched]] = -1
    reached = np.flatnonzero(settled[:touched])
    return nodes[reached], settled[reached]
