"""What the members of the ensemble have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, TypeAlias

import numpy as np
import torch
from numpy.typing import NDArray

from graphimb.data.graph import Graph
from graphimb.features.inputs import Inputs
from graphimb.features.relation import Matrix, reciprocal

Ids: TypeAlias = NDArray[np.int64]

CHUNK = 8192  # rows that are scored at once
NEIGHBOUR_LABELS = "neighbour labels"


@dataclass(frozen=True, eq=False)
class Problem:
    """The inputs of a graph, and the `labels` of the `nodes` that may be learned from.

    `targets` are the nodes that have a class, if some have none, such as the shops in a graph of customers.
    """

    inputs: Inputs
    nodes: Ids
    labels: Ids
    num_classes: int
    seed: int = 0
    targets: Ids | None = None

    @classmethod
    def of(cls, graph: Graph, inputs: Inputs, seed: int = 0) -> "Problem":
        nodes = graph.labelled.numpy()
        return cls(inputs, nodes, graph.y.numpy()[nodes], graph.num_classes, seed)

    @cached_property
    def counts(self) -> Ids:
        return np.bincount(self.labels, minlength=self.num_classes)

    @cached_property
    def weights(self) -> Matrix:
        return balanced_weights(self.labels)

    @property
    def all_nodes(self) -> Ids:
        return np.arange(self.inputs.num_nodes)

    def some_targets(self, most: int) -> Ids:
        """A random sample of the nodes that have a class, which is always the same one."""
        targets = self.all_nodes if self.targets is None else self.targets
        return np.random.default_rng(self.seed).choice(targets, min(most, len(targets)), replace=False)

    def one_hot(self) -> Matrix:
        """The (n, classes) matrix of the labels, with zero rows for all other nodes."""
        matrix = np.zeros((self.inputs.num_nodes, self.num_classes), np.float32)
        matrix[self.nodes, self.labels] = 1
        return matrix

    def graph(self) -> Graph:
        """The graph with these labels and no others."""
        graph = self.inputs.graph.with_labels_of(torch.arange(0))
        graph.y[self.nodes] = torch.from_numpy(self.labels)
        return graph

    def without(self, hidden: NDArray[np.bool_]) -> "Problem":
        return replace(self, nodes=self.nodes[~hidden], labels=self.labels[~hidden])

    def rows(self, blocks: Sequence[str], nodes: Ids) -> Matrix:
        """Like `Inputs.rows`, with one more block: the shares of the classes among nearby labels."""
        if blocks[-1] != NEIGHBOUR_LABELS:
            return self.inputs.rows(blocks, nodes)
        others = [self.inputs.rows(blocks[:-1], nodes)] if blocks[:-1] else []
        return np.hstack([*others, self._neighbour_labels[nodes]])

    @cached_property
    def _neighbour_labels(self) -> Matrix:
        """For one and two steps in each view. A node's own label never counts."""
        labels, parts = self.one_hot(), []
        shares = (self.counts / self.counts.sum()).astype(np.float32)
        for view in self.inputs.views or [""]:
            relation = self.inputs.relation(view)
            for seen in relation.walks_to_others(labels):
                # One more label, with the classes' overall shares, keeps a single neighbour from deciding.
                seen = seen * relation.degree[:, None]
                local = (seen + shares) / (seen.sum(1, keepdims=True) + 1)
                parts.append((local - shares) * reciprocal(np.sqrt(shares)))
        return np.hstack(parts)


class Model(ABC):
    """A finished model. Subclasses are dataclasses of arrays, plain values and other models."""

    @abstractmethod
    def scores(self, problem: Problem, nodes: Ids) -> Matrix:
        """The (len(nodes), classes) scores, which are proportional to logits under equal class priors."""


class RowModel(Model):
    """A model whose scores for a node depend on that node's row in `blocks` alone."""

    blocks: tuple[str, ...]

    @abstractmethod
    def of_rows(self, rows: Matrix) -> Matrix: ...

    def scores(self, problem: Problem, nodes: Ids) -> Matrix:
        chunks = np.array_split(nodes, 1 + len(nodes) // CHUNK)
        return np.vstack([self.of_rows(problem.rows(self.blocks, chunk)) for chunk in chunks])


class Member(ABC):
    """A recipe. One fit can give several models, such as one for each penalty."""

    kind: ClassVar[str]
    most_folds: ClassVar[int] = 10

    @property
    @abstractmethod
    def name(self) -> str: ...

    @abstractmethod
    def fit(self, problem: Problem) -> Sequence[Model]: ...

    def cost(self, problem: Problem, cross_validates: bool) -> int:
        """The number of trials that it counts as. It follows sizes and not times, so that results repeat."""
        return 1

    def cross_fit(self, problem: Problem, folds: Ids) -> tuple[Sequence[Model], Matrix]:
        """The models of all labels, and their (models, labels, classes) scores from fits without each fold.

        `folds` has the fold of each label, or -1 for a label that is never held out.
        """
        models = self.fit(problem)
        held_out = np.zeros((len(models), len(folds), problem.num_classes), np.float32)
        for hidden in self.hidden_in_turn(folds):
            rest = problem.without(hidden)
            held_out[:, hidden] = [model.scores(rest, problem.nodes[hidden]) for model in self.fit(rest)]
        return models, held_out

    def hidden_in_turn(self, folds: Ids) -> list[NDArray[np.bool_]]:
        """One mask for each fold, after the folds are merged into at most `most_folds`."""
        folds = np.where(folds < 0, -1, folds % self.most_folds)
        return [folds == fold for fold in np.unique(folds[folds >= 0])]


def balanced_weights(labels: Ids) -> Matrix:
    """Weights that sum to 1, and give every class that occurs the same total."""
    counts = np.bincount(labels)
    return (1 / (counts[labels] * np.count_nonzero(counts))).astype(np.float32)


def stratified_folds(labels: Ids, count: int, rng: np.random.Generator) -> Ids:
    """The fold of each label. The only label of a class gets -1, because it cannot be held out."""
    order = rng.permutation(len(labels))
    folds = np.empty_like(labels)
    folds[order[np.argsort(labels[order], kind="stable")]] = np.arange(len(labels)) % count
    return np.where(np.bincount(labels)[labels] > 1, folds, -1)


def capped(labels: Ids, most: int, rng: np.random.Generator) -> Ids:
    """The sorted places of at most `most` labels. Only the largest classes lose labels."""
    order = rng.permutation(len(labels))
    order = order[np.argsort(labels[order], kind="stable")]
    rank_in_class = np.arange(len(labels)) - np.searchsorted(labels[order], labels[order])
    return np.sort(order[np.argsort(rank_in_class, kind="stable")[:most]])


def offsets(scores: Matrix, labels: Ids) -> Matrix:
    """For each model, the (classes,) shift that removes its preference for some classes.

    A model that treats all classes alike has equal mean scores when every class has the same weight. The part
    of a difference that noise could explain is left alone (James and Stein, 1961).
    """
    classes, labels = np.unique(labels, return_inverse=True)
    shifts = np.zeros((len(scores), scores.shape[2]), np.float32)
    if len(classes) > 1:
        scores = scores[:, :, classes] - scores[:, :, classes].mean(2, keepdims=True)
        weights = balanced_weights(labels)
        of_class = np.stack([scores[:, labels == each].mean(1) for each in range(len(classes))], axis=1)
        mean, noise = of_class.mean(1), np.square(scores - of_class[:, labels]).mean(2) @ weights**2
        shifts[:, classes] = -mean * (1 - noise / (np.square(mean).mean(1) + 1e-12)).clip(0, 1)[:, None]
    return shifts
