"""Mean rank, win rate and Elo, with bootstrap intervals over graphs and seeds."""

import math
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import stats

from benchmark.boards.board import Board
from benchmark.boards.statistics import complete_scores, ranks_by_graph

RESAMPLES = 400
MEAN_ELO, ELO_PER_LOGIT = 1000, 400 / math.log(10)


class Estimate(NamedTuple):
    """A value and its 95% interval."""

    value: float
    low: float
    high: float


class Ranking(NamedTuple):
    """How one method compares with the other methods of its board."""

    rank: Estimate
    win_rate: Estimate
    elo: Estimate


@lru_cache(maxsize=8)
def rankings(board: Board) -> dict[str, Ranking]:
    """Rank the methods that have scores on all tasks by the first metric, best first."""
    methods, scores = complete_scores(board, board.suite.metrics[0])
    if len(methods) < 2:
        return {}

    def resampled(graphs: NDArray, *seeds: NDArray) -> NDArray:
        num_graphs, _, num_seeds = scores.shape
        drawn = [scores[graph][:, seeds[graph][:num_seeds]] for graph in graphs[:num_graphs]]
        return measures(np.stack(drawn))

    # All methods get the same draws and stay paired. SciPy needs at least two values per sample.
    graphs, seeds = (np.resize(np.arange(count), max(count, 2)) for count in scores.shape[::2])
    samples = (graphs, *[seeds] * len(scores))
    low, high = stats.bootstrap(
        samples, resampled, n_resamples=RESAMPLES, vectorized=False, method="percentile", rng=0
    ).confidence_interval
    table = np.stack([measures(scores), low, high]).reshape(3, 3, -1).T.round(6).tolist()
    found = {
        method: Ranking(*(Estimate(*each) for each in row))
        for method, row in zip(methods, table, strict=True)
    }
    return dict(sorted(found.items(), key=lambda pair: (pair[1].rank.value, pair[0])))


def measures(scores: NDArray) -> NDArray:
    """Concatenate the mean ranks, win rates and Elo ratings of (graphs, methods, seeds) scores."""
    wins = (np.sign(scores[:, :, None] - scores[:, None]) + 1).sum(axis=(0, 3)) / 2  # a tie is half a win
    np.fill_diagonal(wins, 0)
    return np.concatenate([ranks_by_graph(scores).mean(0), wins.sum(1) / (wins + wins.T).sum(1), elo(wins)])


def elo(wins: NDArray) -> NDArray:
    """Fit a Bradley-Terry model, where `wins[i, j]` counts how often method i beat method j.

    One tie is added to each pair, so that a method that never lost has a finite rating.
    """
    from sklearn.linear_model import LogisticRegression  # slow to import

    first, second = np.array(list(permutations(range(len(wins)), 2))).T
    games = np.eye(len(wins))[first] - np.eye(len(wins))[second]
    model = LogisticRegression(C=np.inf, fit_intercept=False, solver="newton-cholesky", tol=1e-9)
    weights = np.tile(wins[first, second] + 0.5, 2)
    model.fit(np.vstack([games, -games])[:, 1:], np.repeat([1, 0], len(games)), weights)
    strength = np.append(0, model.coef_)
    return MEAN_ELO + ELO_PER_LOGIT * (strength - strength.mean())
