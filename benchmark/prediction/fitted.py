"""Everything that is needed to predict on a changed graph, and its file."""

import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
import pandas as pd
import torch
from numpy.typing import NDArray

from benchmark.prediction.calibration import Calibration
from benchmark.prediction.estimate import HeldOut
from benchmark.prediction.output import writing
from graphimb.cache import digest
from graphimb.data.graph import Graph
from graphimb.data.io.encoding import Encoding
from graphimb.data.io.named import NamedGraph, some
from graphimb.errors import InputError
from graphimb.features.inputs import Inputs
from graphimb.features.statistics import Statistics
from graphimb.methods.estimators.ensemble.archive import OtherFormatError, read_archive, write_archive
from graphimb.methods.estimators.members.base import Ids, Model, Problem

FORMAT = 1  # raise it when a stored array or a block of the inputs changes its meaning
DAMAGE = BadZipFile, EOFError, LookupError, ValueError, TypeError, AttributeError, RecursionError, MemoryError


@dataclass(frozen=True, eq=False)
class Fitted:
    """
    Attributes:
        model: None if the method cannot be applied to another graph.
        statistics: those of the label-free inputs.
        identities: (n,) a hash of the type and id of each node of the graph of the fit.
        nodes, labels: the labels that the model was fitted on.
        corrections: with labels of one class only, the held-out logits of `nodes` minus their logits.
        form: the number of features, the names of the views, and whether the graph is a hypergraph.
        positive: the class whose ranking is estimated, if any.
        is_ranked: whether the user has asked for a ranking by that class.
    """

    model: Model | None
    statistics: dict[str, NDArray]
    encoding: Encoding | None
    identities: NDArray[np.uint64]
    nodes: Ids
    labels: Ids
    corrections: NDArray | None
    form: list[Any]
    classes: list[Any]
    positive: int | None
    is_ranked: bool
    calibration: Calibration
    held_out: HeldOut
    chosen: list[tuple[str, dict[str, Any]]]
    notes: list[str]

    def save(self, path: Path) -> None:
        if self.model is None:
            raise InputError(
                f"{' and '.join(dict(self.chosen))} works only on its own graph, so it cannot be saved. "
                "auto, the built-in estimators and most built-in backbones can."
            )
        if odd := [name for name in self.classes if not isinstance(name, str | int | float | np.number)]:
            raise InputError(
                f"A model can be saved only if its classes are texts or numbers, unlike {some(odd)}."
            )
        with writing(path) as target, target.open("wb") as file:
            write_archive(file, self, FORMAT)

    @staticmethod
    def load(path: Path) -> "Fitted":
        try:
            fitted = read_archive(path, FORMAT, [Fitted, Calibration, HeldOut, Encoding])
            if not isinstance(fitted, Fitted):
                raise TypeError("it holds something else")
        except OSError as error:
            raise InputError(f"Cannot read {path}: {error.strerror}.") from None
        except OtherFormatError as error:
            raise InputError(
                f"{path} is a model of format {error}, but this version of graphimb reads format {FORMAT}. "
                "Use the version that saved it, or fit the model again."
            ) from None
        except DAMAGE as error:
            raise InputError(f"{path} is damaged, or is not a model that graphimb saved ({error}).") from None
        return fitted

    def applied(self, named: NamedGraph) -> tuple[Problem, NDArray, Ids]:
        """For another graph: its problem, its logits, and each node's given label or -1.

        The labels of the fit stay with their nodes. Labels in `named` are added, and replace them.
        """
        if self.model is None:
            raise InputError(f"{' and '.join(dict(self.chosen))} cannot be applied to another graph.")
        self._check(named)
        own, graph = identities(named), named.graph
        same = np.array_equal(own, self.identities)
        origin = np.arange(len(own)) if same else pd.Index(self.identities).get_indexer(own)
        # The place of each node among the labels of the fit. The last entries stand for nodes without one.
        places = np.full(len(self.identities) + 1, -1)
        places[self.nodes] = np.arange(len(self.nodes))
        places, is_given = places[origin], graph.y.numpy() >= 0
        y = np.where(is_given, graph.y.numpy(), np.append(self.labels, -1)[places])
        nodes = np.flatnonzero(y >= 0)
        statistics, blocks = Statistics(dict(self.statistics)), getattr(self.model, "blocks", None)
        inputs = Inputs(with_num_classes(graph, len(self.classes)), statistics, origin, blocks)
        problem = Problem(inputs, nodes, y[nodes], len(self.classes), targets=named.targets)
        logits = self.model.scores(problem, problem.all_nodes)
        if self.corrections is not None:
            logits[places >= 0] += self.corrections[places[places >= 0]]
            y = np.where(y == 0, 0, -1)
        return problem, logits, y

    def _check(self, named: NamedGraph) -> None:
        if _digest(named.encoding) != _digest(self.encoding):
            raise InputError(
                "This graph's features were encoded differently. Give the model's encoding to "
                "the reader, as in read_graph(..., encoding=predictor.encoding)."
                if self.encoding
                else "The model was fitted on a Graph, so it needs a Graph with the same feature columns."
            )
        for what, fitted, given in zip(
            ("features", "views", "hyperedges"), self.form, form(named), strict=True
        ):
            if fitted != given:
                raise InputError(f"This graph differs in its {what}: {given}, where the model has {fitted}.")
        if int(named.graph.y.max()) >= len(self.classes):
            raise InputError(
                f"This graph has a class that the model lacks. The model has {some(self.classes, 10)}."
            )


def with_num_classes(graph: Graph, count: int) -> Graph:
    """A copy without labels."""
    blank = graph.with_labels_of(torch.arange(0))
    return replace(blank, edge_index=blank._stored_edges, num_classes=count)


def form(named: NamedGraph) -> list[Any]:
    return [named.graph.num_features, sorted(named.graph.views), named.graph.hyperedges is not None]


def identities(named: NamedGraph) -> NDArray[np.uint64]:
    """Ids count by their text, since a file may hold the same id as a number or as text."""
    hashes = pd.util.hash_array(np.array(list(map(str, named.nodes)), object), categorize=False)
    if named.node_types is not None:
        hashes += 31 * pd.util.hash_array(np.array(named.node_types, object))
    # Distinct ids of a NetworkX graph can have the same text, as 1 and "1" do.
    return hashes + pd.Series(hashes).groupby(hashes, sort=False).cumcount().to_numpy(np.uint64)


def _digest(encoding: Encoding | None) -> str | None:
    if encoding is None:
        return None
    return digest(
        json.dumps(encoding.values, sort_keys=True), *(a for _, a in sorted(encoding.arrays.items()))
    )
