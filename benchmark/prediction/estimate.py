"""How good the predictions are, by labels that were held out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import stats

DRAWS = 20_000


@dataclass(frozen=True)
class Estimate:
    """
    Attributes:
        balanced_accuracy: mean recall over the classes of two or more labels; NaN if there is none.
        interval: its 95% interval, from each recall's Jeffreys posterior.
        recall: a row a class: its `labels`, and its `recall` between `low` and `high`.
    """

    balanced_accuracy: float
    interval: tuple[float, float]
    recall: pd.DataFrame

    @classmethod
    def of(cls, predicted: NDArray, labels: NDArray, counts: NDArray, classes: Sequence[Any]) -> Self:
        tried, right = (
            np.bincount(each, minlength=len(classes)) for each in (labels, labels[predicted == labels])
        )
        recall = pd.DataFrame(
            {"labels": counts, "recall": np.nan, "low": np.nan, "high": np.nan},
            pd.Index(list(classes), dtype=object, name="label", tupleize_cols=False),
        )
        if not (known := tried > 0).any():
            return cls(np.nan, (np.nan, np.nan), recall)
        shares = right[known] / tried[known]
        posterior = stats.beta(right[known] + 0.5, (tried - right)[known] + 0.5)
        low, high = posterior.interval(0.95)
        recall.loc[known, ["recall", "low", "high"]] = np.column_stack(
            [shares, np.minimum(low, shares), np.maximum(high, shares)]
        )
        # Centred on the estimate: with many small classes the prior would pull their mean far towards 1/2.
        errors = (posterior.rvs((DRAWS, len(shares)), random_state=0) - posterior.mean()).mean(1)
        ends = (shares.mean() + np.quantile(errors, [0.025, 0.975])).clip(0, 1)
        return cls(float(shares.mean()), (float(ends[0]), float(ends[1])), recall)
