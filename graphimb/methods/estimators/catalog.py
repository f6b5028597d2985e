"""The built-in estimators."""

from typing import TYPE_CHECKING

from graphimb.registry import Entry, Registry

if TYPE_CHECKING:
    from graphimb.methods.estimator import Estimator

_HERE = "graphimb.methods.estimators"

# The harness needs these two facts about `auto` before it imports any method.
AUTO_NEURAL_MEMBERS = {
    "graph": ("appnp+self-training", "sage+balanced-softmax", "gprgnn+self-training"),
    "hypergraph": ("hgnn-plus+self-training", "hgnn-plus+balanced-softmax"),
}
AUTO_DESIGNED_ON = (
    *("cora", "citeseer", "pubmed", "chameleon-filtered", "squirrel-filtered", "actor", "minesweeper"),
    *("tolokers", "amazon-fraud", "reddit-bans"),
    *("chameleon", "squirrel"),  # their filtered forms share nodes with them
)

ESTIMATORS: "Registry[type[Estimator]]" = Registry(
    "estimator",
    {
        "auto": Entry(f"{_HERE}.auto:Auto", "An ensemble of the other estimators and of neural methods"),
        "ridge": Entry(f"{_HERE}.single:RidgeClassifier", "Least squares on propagated features"),
        "self-trained-ridge": Entry(
            f"{_HERE}.single:SelfTrainedRidgeClassifier", "Ridge, refitted on its own confident predictions"
        ),
        "kernel-ridge": Entry(f"{_HERE}.single:KernelRidgeClassifier", "Ridge with a Gaussian kernel"),
        "rf-graph": Entry(f"{_HERE}.single:ForestClassifier", "A random forest on aggregated features"),
        "lightgbm-graph": Entry(f"{_HERE}.single:BoostingClassifier", "LightGBM on aggregated features"),
        "correct-and-smooth": Entry(
            f"{_HERE}.single:CorrectAndSmoothClassifier", "Ridge on the features, refined along the edges"
        ),
        "label-propagation": Entry(
            f"{_HERE}.label_propagation:LabelPropagation",
            "Spreads the labels along the edges; uses no features",
        ),
    },
)
