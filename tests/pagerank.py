"""PageRank and Totoro scores by their definitions, with a dense inverse."""

from functools import lru_cache

import numpy as np


def dense_symmetric(graph):
    looped = np.eye(graph.num_nodes)
    looped[tuple(graph.edge_index.numpy())] = 1
    return looped / np.sqrt(np.outer(looped.sum(0), looped.sum(0)))


@lru_cache(maxsize=1)
def dense_pagerank(graph, restart):
    return restart * np.linalg.inv(np.eye(graph.num_nodes) - (1 - restart) * dense_symmetric(graph))


def dense_totoro(graph, nodes, restart=0.15):
    rows, labels = dense_pagerank(graph, restart)[nodes], graph.y.numpy()[nodes]
    influence = np.stack([rows[labels == label].mean(0) for label in range(graph.num_classes)])
    return np.array(
        [row @ np.delete(influence, own, 0).sum(0) for row, own in zip(rows, labels, strict=True)]
    )
