"""Exact optimal transport when every cost is 1, 2 or 3, computed as two maximum flows on bit sets.

This is the primal-dual method, which needs one maximum flow for each cost except the highest. One machine
word holds 64 pairs of nodes. So the method is fast even for an edge between two hubs, whose problem can have
a million pairs.
"""

from typing import Any, NamedTuple

import numpy as np
from numba.cpython.unsafe import numbers
from numpy.typing import NDArray

from graphimb.jit import kernel

EMPTY = 1e-15  # A smaller mass is a rounding error, and counts as zero.
ROW, OLDER = 0, 1
trailing_zeros: Any = numbers.trailing_zeros


class Flow(NamedTuple):
    """The remaining supply of each row, the remaining demand of each column, and the shipments so far.

    The shipments to each column form a linked list.
    """

    supply: NDArray
    demand: NDArray
    newest: NDArray  # the index of the last shipment to each column, or -1
    links: NDArray  # for each shipment, its source ROW and the next OLDER shipment to the same column
    amount: NDArray


@kernel(inline="always")
def bit(column: int) -> int:
    """Return the bit mask of a column. The mask applies to word `column >> 6` of a bit set."""
    return 1 << (column & 63)


@kernel()
def transport_cost(supply: NDArray, demand: NDArray, within_1: NDArray, within_2: NDArray) -> float:
    """Return the lowest cost of moving `supply` to `demand`. Both arrays are overwritten.

    `within_1` and `within_2` have the shape (rows, words). For each row, they hold the bit set of the columns
    that cost at most 1 and at most 2.
    """
    rows, words = within_1.shape
    newest = np.full(len(demand), -1, np.int32)
    links = np.empty((2 * (rows + len(demand)), 2), np.int32)
    amount = np.empty(len(links))
    flow, shipments = Flow(supply, demand, newest, links, amount), 0
    level = np.empty(rows, np.int32)
    layers = np.empty((rows, words), np.int64)
    wanted = np.zeros(words, np.int64)
    for column in range(len(demand)):
        if demand[column] > EMPTY:
            wanted[column >> 6] |= bit(column)

    allowed = within_1
    cost = supply.sum()  # All mass costs at least 1. The mass that remains after each flow costs 1 more.
    for is_first in (True, False):
        unreached = wanted.copy()
        while _search(allowed, flow, level, layers, unreached):
            if shipments + rows > len(links):
                links, amount = np.concatenate((links, links)), np.concatenate((amount, amount))
                flow = Flow(supply, demand, newest, links, amount)
            shipments = _blocking_flow(allowed, flow, level, layers, shipments)
            unreached = wanted.copy()
        cost += supply.sum()
        if is_first:
            # The last search found a minimum cut. After the dual variables are raised along the cut, these
            # are the pairs whose constraints are tight.
            allowed = np.empty_like(within_1)
            for row in range(rows):
                for word in range(words):
                    near, far = within_1[row, word], within_2[row, word]
                    tight = near | far & unreached[word] if level[row] >= 0 else near & unreached[word]
                    allowed[row, word] = tight
    return cost


@kernel()
def _search(allowed: NDArray, flow: Flow, level: NDArray, layers: NDArray, unreached: NDArray) -> bool:
    """Search breadth-first from the rows with remaining supply, and return whether demand was reached.

    This sets the `level` of each row (-1 if the row was not reached), and stores the bit set of the columns
    of each level in `layers`.
    """
    supply, demand, newest, links, amount = flow
    queue = np.empty(len(supply), np.int32)
    queued = 0
    for row in range(len(supply)):
        level[row] = -1
        if supply[row] > EMPTY:
            level[row], queue[queued] = 0, row
            queued += 1
    found, depth, done = False, 0, 0
    while done < queued and not found:
        layer = layers[depth]
        layer[:] = 0
        for row in queue[done:queued]:
            for word in range(len(layer)):
                layer[word] |= allowed[row, word]
        done = queued
        depth += 1
        for word in range(len(layer)):
            layer[word] &= unreached[word]
            unreached[word] ^= layer[word]
            bits = layer[word]
            while bits:
                column = 64 * word + trailing_zeros(bits)
                bits &= bits - 1
                found |= demand[column] > EMPTY
                shipment = newest[column]
                while shipment >= 0:
                    row = links[shipment, ROW]
                    if level[row] < 0 and amount[shipment] > EMPTY:
                        level[row], queue[queued] = depth, row
                        queued += 1
                    shipment = links[shipment, OLDER]
    for row in queue[done:queued]:  # These rows lie beyond the shortest paths.
        level[row] = -1
    return found


@kernel()
def _blocking_flow(allowed: NDArray, flow: Flow, level: NDArray, layers: NDArray, shipments: int) -> int:
    """Add Dinic's blocking flow through the levels, and return the new number of shipments.

    The function stops early if `links` is full.
    """
    supply, demand, newest, links, amount = flow
    rows, words = allowed.shape
    next_word = np.zeros(rows, np.int32)
    next_shipment = newest.copy()
    path_row, path_column, undone = np.empty((3, rows), np.int32)
    for root in range(rows):
        depth, path_row[0] = 0, root
        while depth >= 0 and supply[root] > EMPTY:
            row = path_row[depth]
            word = next_word[row]
            while word < words and not allowed[row, word] & layers[depth, word]:
                word += 1
            next_word[row] = word
            if word == words:
                level[row] = -1
                depth -= 1
                continue
            column = 64 * word + trailing_zeros(allowed[row, word] & layers[depth, word])
            path_column[depth] = column

            if demand[column] > EMPTY:
                if shipments + depth >= len(links):
                    return shipments
                moved = min(supply[root], demand[column])
                for step in range(depth):
                    moved = min(moved, amount[undone[step]])
                supply[root] -= moved
                demand[column] -= moved
                for step in range(depth + 1):
                    if step < depth:
                        amount[undone[step]] -= moved
                    links[shipments, ROW], links[shipments, OLDER] = path_row[step], newest[path_column[step]]
                    amount[shipments], newest[path_column[step]] = moved, shipments
                    shipments += 1
                depth = 0
                continue

            # The column has no demand left. Take over a shipment from a row of the next level, or remove the
            # column from this level if there is no such shipment.
            shipment = next_shipment[column]
            while shipment >= 0 and (amount[shipment] <= EMPTY or level[links[shipment, ROW]] != depth + 1):
                shipment = links[shipment, OLDER]
            next_shipment[column] = shipment
            if shipment < 0:
                layers[depth, word] ^= bit(column)
            else:
                undone[depth] = shipment
                depth += 1
                path_row[depth] = links[shipment, ROW]
    return shipments
