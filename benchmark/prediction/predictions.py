"""The predictions for one graph, as tables."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from benchmark.prediction.estimate import HeldOut, log_odds
from benchmark.prediction.fitted import Fitted, identities
from graphimb.data.io.named import NamedGraph, some
from graphimb.errors import InputError
from graphimb.methods.estimators.members.base import Ids, Problem


@dataclass(frozen=True, eq=False)
class Predictions:
    """`logits` and `given` have one row for each node. `given` is a node's label, or -1."""

    fitted: Fitted
    named: NamedGraph
    problem: Problem
    logits: NDArray
    given: Ids

    @cached_property
    def targets(self) -> Ids:
        return self.named.targets

    @cached_property
    def unlabelled(self) -> Ids:
        return self.targets[self.given[self.targets] < 0]

    @cached_property
    def log_probabilities(self) -> NDArray:
        return self.fitted.calibration.log_probabilities(self.logits)

    @cached_property
    def labels(self) -> Ids:
        return np.where(self.given >= 0, self.given, self.fitted.calibration.labels(self.logits))

    @cached_property
    def probabilities(self) -> NDArray:
        probabilities, known = np.exp(self.log_probabilities), self.given >= 0
        probabilities[known] = self.given[known, None] == np.arange(len(self.fitted.classes))
        return probabilities

    def ranked(self, of_class: int) -> Ids:
        """The unlabelled nodes, with the most probable member of the class first."""
        odds = log_odds(self.log_probabilities[self.unlabelled], of_class)
        return self.unlabelled[np.argsort(-odds, kind="stable")]

    def names(self, nodes: Ids) -> pd.Index:
        return index([self.named.nodes[node] for node in nodes.tolist()], "node")

    def table(self, with_probabilities: bool = False) -> pd.DataFrame:
        nodes, positive, classes = self.targets, self.fitted.positive, self.fitted.classes
        if ranks := self.fitted.is_ranked and positive is not None:
            nodes = np.concatenate([self.ranked(positive), nodes[self.given[nodes] >= 0]])
        labels = self.labels[nodes]
        columns: dict[str, Any] = {"node": self.names(nodes)}
        if len(self.named.target_types) > 1 and self.named.node_types is not None:
            columns["type"] = np.array(self.named.node_types, object)[nodes]
        columns |= {"label": index(classes, "label")[labels], "confidence": self.probabilities[nodes, labels]}
        if ranks:
            rank = pd.Series(np.arange(1, len(nodes) + 1), dtype="Int64").mask(self.given[nodes] >= 0)
            columns |= {"probability": self.probabilities[nodes, positive], "rank": rank}
        if with_probabilities:
            columns |= {
                f"probability_{name}": self.probabilities[nodes, at] for at, name in enumerate(classes)
            }
        return pd.DataFrame(columns)

    def warnings(self) -> list[str]:
        predicted = np.unique(self.labels[self.unlabelled])
        if len(predicted) != 1 or len(self.unlabelled) < 20:
            return []
        return [f"Every unlabelled node got the label {some([self.fitted.classes[predicted[0]]])}."]

    def against(self, truth: NamedGraph) -> HeldOut:
        """The predictions for the nodes that `truth` labels. Nodes whose label was given are left out."""
        labelled, texts = truth.graph.labelled.numpy(), list(map(str, self.fitted.classes))
        nodes = pd.Index(identities(self.named)).get_indexer(identities(truth)[labelled])
        if (nodes < 0).any():
            missing = some(truth.nodes[node] for node in labelled[nodes < 0])
            raise InputError(f"The test labels name nodes that the graph lacks: {missing}.")
        numbers = pd.Index(texts).get_indexer(list(map(str, truth.classes)))
        if self.fitted.corrections is not None:  # every other class is a negative
            numbers[numbers < 0] = 1
        if (numbers < 0).any():
            unknown = some(name for name, number in zip(truth.classes, numbers, strict=True) if number < 0)
            raise InputError(f"The test labels have a class that the model lacks: {unknown}.")
        if not (unseen := self.given[nodes] < 0).any():
            raise InputError("All the test labels are of nodes whose labels the model was given.")
        nodes, labels, ones = (
            nodes[unseen],
            numbers[truth.graph.y.numpy()[labelled[unseen]]],
            np.ones(len(texts)),
        )
        counts = np.bincount(labels, minlength=len(texts))
        return HeldOut(labels, self.labels[nodes], self.log_probabilities[nodes], counts, None, ones)


def index(names: Sequence[Any], title: str) -> pd.Index:
    return pd.Index(list(names), name=title, tupleize_cols=False)
