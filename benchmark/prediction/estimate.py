"""How good the predictions are, judged by labels that were held out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pandas as pd
import scipy.sparse as sp
from numpy.typing import NDArray
from scipy import stats
from sklearn.metrics import average_precision_score, roc_auc_score

DRAWS, RESAMPLES = 10_000, 200
MOST_RESAMPLED = 5000  # labels of the other classes; more of them barely narrow the interval
# The folds share their training labels, so their errors are correlated (Bates, Hastie and Tibshirani, 2023).
FOLD_INFLATION = 1.4
CUT_OFFS = (0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5)


@dataclass(frozen=True, eq=False)
class HeldOut:
    """Predictions for nodes whose labels took no part in making them.

    Attributes:
        labels, predicted: (k,) the true and the predicted classes.
        log_probabilities: (k, classes), calibrated.
        counts: (classes,) the number of labels that were given.
        unlabelled: (classes,) the expected number of unlabelled nodes, or None for a test set.
        weights: (classes,) the weight of a node, which gives each class its true share.
    """

    labels: NDArray
    predicted: NDArray
    log_probabilities: NDArray
    counts: NDArray
    unlabelled: NDArray | None
    weights: NDArray


@dataclass(frozen=True)
class Estimate:
    """The expected quality of the predicted labels.

    Attributes:
        balanced_accuracy: The mean recall of the classes that have held-out labels. It is NaN unless at least
            two classes have some.
        interval: Its 95% interval. It covers the chance in which nodes were labelled and which were not.
        recall: One row per class, with its number of `labels`, and its `recall` between `low` and `high`.
        confusion: The (classes, classes) counts of held-out labels, with one row per true class.

    Example:
        ```python
        import networkx
        from benchmark import Predictor

        estimate = Predictor(trials=0).fit(networkx.karate_club_graph(), label="club").estimate
        assert estimate.interval[0] <= estimate.balanced_accuracy <= estimate.interval[1]
        ```
    """

    balanced_accuracy: float
    interval: tuple[float, float]
    recall: pd.DataFrame
    confusion: pd.DataFrame

    @classmethod
    def of(cls, held_out: HeldOut, classes: Sequence[Any]) -> Self:
        """The estimate from held-out predictions."""
        index = pd.Index(list(classes), dtype=object, name="label", tupleize_cols=False)
        pairs = np.ones(len(held_out.labels), int), (held_out.labels, held_out.predicted)
        confusion = pd.DataFrame(sp.coo_array(pairs, shape=(len(index),) * 2).toarray(), index, index)
        recall = pd.DataFrame(
            {"labels": held_out.counts, "recall": np.nan, "low": np.nan, "high": np.nan}, index
        )
        known = confusion.sum(axis=1).to_numpy() > 0
        if known.sum() < 2:
            return cls(np.nan, (np.nan, np.nan), recall, confusion)
        tried, right = confusion.sum(axis=1).to_numpy()[known], np.diag(confusion)[known]
        shares, posterior = right / tried, stats.beta(right + 0.5, tried - right + 0.5)
        low, high = posterior.interval(0.95)
        ends = np.column_stack([shares, np.minimum(low, shares), np.maximum(high, shares)])
        recall.loc[known, ["recall", "low", "high"]] = ends
        rng = np.random.default_rng(0)
        draws = posterior.rvs((DRAWS, len(shares)), random_state=rng)
        # Centred on the estimate: with many small classes the prior would pull their mean far towards 1/2.
        errors = draws - posterior.mean()
        if held_out.unlabelled is not None:
            errors *= FOLD_INFLATION
        if held_out.unlabelled is not None and held_out.unlabelled.any():
            nodes = np.ceil(held_out.unlabelled[known]).astype(int).clip(min=1)
            errors += rng.binomial(nodes, draws) / nodes - draws
        first, last = (shares.mean() + np.quantile(errors.mean(1), [0.025, 0.975])).clip(0, 1)
        return cls(float(shares.mean()), (float(first), float(last)), recall, confusion)


@dataclass(frozen=True)
class Ranking:
    """The expected quality of the ranking by one class's probability.

    Attributes:
        positive: The name of that class.
        base_rate: Its share of the nodes. A random ranking has this average precision.
        average_precision: NaN if only the positive class has labels.
        auroc: The chance that a node of the class is ranked above another node.
        intervals: The 95% bootstrap interval of `average_precision` and of `auroc`, by those names.
        cut_offs: For several top `share`s of the nodes: the lowest `probability` among them, and their
            `precision` and `recall`.

    Example:
        ```python
        import networkx
        from benchmark import Predictor

        predictor = Predictor(trials=0, positive="Officer").fit(networkx.karate_club_graph(), label="club")
        assert predictor.ranking.auroc > 0.9
        ```
    """

    positive: Any
    base_rate: float
    average_precision: float
    auroc: float
    intervals: dict[str, tuple[float, float]]
    cut_offs: pd.DataFrame

    @classmethod
    def of(cls, held_out: HeldOut, positive: int, name: Any, positives_only: bool = False) -> Self | None:
        """None unless held-out labels are both inside and outside the class.

        With `positives_only`, the labels outside the class are a sample of the unlabelled nodes.
        """
        hits, scores = held_out.labels == positive, log_odds(held_out.log_probabilities, positive)
        if hits.all() or not hits.any():
            return None
        weights, rng = held_out.weights[held_out.labels], np.random.default_rng(0)

        def measures(rows: NDArray, weights: NDArray) -> tuple[float, float]:
            given = {"y_true": hits[rows], "y_score": scores[rows], "sample_weight": weights}
            return np.nan if positives_only else average_precision_score(**given), roc_auc_score(**given)

        def resampled() -> tuple[float, float]:
            groups = [np.flatnonzero(hits), np.flatnonzero(~hits)]
            drawn = [rng.choice(group, min(len(group), MOST_RESAMPLED)) for group in groups]
            scaled = [
                weights[rows] * len(group) / len(rows) for rows, group in zip(drawn, groups, strict=True)
            ]
            return measures(np.concatenate(drawn), np.concatenate(scaled))

        ends = np.quantile([resampled() for _ in range(RESAMPLES)], [0.025, 0.975], axis=0).T.tolist()
        order = np.argsort(-scores, kind="stable")
        everyone = weights * ~hits if positives_only else weights
        above, found = everyone[order].cumsum(), (weights * hits)[order].cumsum()
        at = np.unique(
            np.searchsorted(above / above[-1], [each for each in CUT_OFFS if each * len(hits) >= 1])
        )
        at = np.unique(
            np.searchsorted(-scores[order], -scores[order][at], side="right") - 1
        )  # ties stay together
        cut_offs = pd.DataFrame(
            {
                "share": above[at] / above[-1],
                "probability": np.exp(held_out.log_probabilities[order[at], positive]),
                "precision": np.nan if positives_only else found[at] / above[at],
                "recall": found[at] / found[-1],
            }
        )
        intervals = dict(zip(("average_precision", "auroc"), map(tuple, ends), strict=True))
        base_rate = float(weights @ hits / weights.sum())
        return cls(name, base_rate, *measures(np.arange(len(hits)), weights), intervals, cut_offs)


def log_odds(log_probabilities: NDArray, of_class: int) -> NDArray:
    """They rank nodes like the class's probability does, but they do not round to equal values near 1."""
    others = np.logaddexp.reduce(np.delete(log_probabilities, of_class, axis=1), axis=1)
    return log_probabilities[:, of_class] - others
