"""The built-in estimators."""

from typing import TYPE_CHECKING

from graphimb.registry import Entry, Registry

if TYPE_CHECKING:
    from graphimb.methods.estimator import Estimator

_HERE = "graphimb.methods.estimators"

ESTIMATORS: "Registry[type[Estimator]]" = Registry(
    "estimator",
    {
        "label-propagation": Entry(
            f"{_HERE}.label_propagation:LabelPropagation",
            "Spreads the labels along the edges; uses no features",
        ),
    },
)
