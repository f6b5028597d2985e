"""The ways to scale the features before a neural method reads them."""

from typing import Literal

import scipy.sparse as sp
from numpy.typing import NDArray

from graphimb.data.graph import FeatureMatrix, to_dense
from graphimb.nn.subgraph.columns import quantiles_of, tabular_columns, with_normal_scores

FeatureNorm = Literal["none", "l1", "l2", "standard", "quantile"]
ColumnStatistics = dict[str, NDArray]


def normalise(
    matrix: FeatureMatrix, norm: FeatureNorm, statistics: ColumnStatistics | None = None
) -> FeatureMatrix:
    """Scale rows to length 1 (`l1`, `l2`), or columns to variance 1 (`standard`; centred if dense).

    `quantile` maps each of the `tabular_columns` to a normal distribution, and keeps the other columns.
    With the `column_statistics` of another matrix, the columns are changed exactly as they were there.
    """
    if norm == "none":
        return matrix
    statistics = statistics or column_statistics(matrix, norm)
    if norm == "quantile":
        return with_normal_scores(matrix, statistics["columns"], statistics["quantiles"])
    from sklearn import preprocessing  # slow to import

    if norm != "standard":
        return preprocessing.normalize(matrix, norm)
    scaler = preprocessing.StandardScaler(with_mean="mean" in statistics)
    scaler.mean_, scaler.scale_ = statistics.get("mean"), statistics["scale"]
    return scaler.transform(to_dense(matrix) if scaler.with_mean else matrix)


def column_statistics(matrix: FeatureMatrix, norm: FeatureNorm) -> ColumnStatistics:
    """What `normalise` learns from the columns. A saved model keeps it."""
    if norm == "quantile":
        return {"columns": (places := tabular_columns(matrix)), "quantiles": quantiles_of(matrix, places)}
    if norm != "standard":
        return {}
    from sklearn.preprocessing import StandardScaler  # slow to import

    scaler = StandardScaler(with_mean=not sp.issparse(matrix)).fit(matrix)
    return {"scale": scaler.scale_} | ({"mean": scaler.mean_} if scaler.with_mean else {})
