"""Sparse rows of personalised PageRank by local pushes (Andersen, Chung and Lang, FOCS 2006)."""

import numpy as np
import scipy.sparse as sp
from numpy.typing import NDArray
from torch import Tensor

from graphimb.errors import InputError
from graphimb.geometry.adjacency import simple_adjacency
from graphimb.geometry.arguments import check_restart, integer_vector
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
    """Approximate some rows of the personalised PageRank matrix by local pushes, as PPRGo does.

    The matrix is `P` of `personalized_pagerank`. The entry (s, x) is underestimated by at most `epsilon
    sqrt(k_s k_x)`, where the degrees k include the self-loop. One row takes `O(k_s + 1 / (restart epsilon))`
    time, whatever the size of the graph.

    Args:
        edge_index: The edges, of shape `(2, m)`. They are treated as undirected.
        num_nodes: The number of nodes, n.
        sources: The ids of the nodes whose rows are computed, of shape `(L,)`.
        restart: The restart probability of the random walk, from 0.0001 to 1.
        epsilon: The tolerance. It must be at least 1e-12.
        top_k: If this is given, each row keeps only the `top_k` nodes that the walk visits most often.

    Returns:
        The rows, as a float64 SciPy CSR array of shape `(L, n)`.

    Example:
        ```python
        import torch
        from graphimb.geometry import push_pagerank

        path = torch.tensor([[0, 1, 2, 3], [1, 2, 3, 4]])
        rows = push_pagerank(path, 5, sources=torch.tensor([0]), top_k=2)
        assert rows.shape == (1, 5) and rows.indices.tolist() == [0, 1]
        ```
    """
    check_restart(restart)
    if not epsilon >= 1e-12 or (top_k is not None and top_k < 1):
        raise InputError(
            f"`epsilon` must be at least 1e-12 and `top_k` at least 1, not {epsilon} and {top_k}."
        )
    ids = integer_vector("sources", sources, 0, num_nodes)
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
    """Return the nodes where a walk from `source` may stop, and the probability of stopping at each.

    `slot` is working memory. All its entries are -1 before and after the call.
    """
    # Each push except the first moves at least restart * epsilon into the result for each neighbour that it
    # visits. This limits the number of visited nodes.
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
