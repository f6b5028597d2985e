"""DPGNN: Wang, Aggarwal and Derr, "Distance-wise Prototypical Graph Neural Network in Node Imbalance
Classification", 2021."""

from typing import Any, cast

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import normalize

from graphimb import settings
from graphimb.data.graph import Graph
from graphimb.geometry.adjacency import simple_adjacency
from graphimb.methods.remedies.pseudo_labels.rounds import PseudoLabelRounds
from graphimb.methods.remedies.representation.classes import class_means, mean_inner_product
from graphimb.methods.remedy import ClassBalance, Remedy
from graphimb.methods.step import Step
from graphimb.methods.training_graph import Reads, TrainingGraph
from graphimb.nn.backbone import Backbone, Outputs, glorot
from graphimb.nn.mlp import MLP
from graphimb.nn.models.gat import GAT
from graphimb.nn.models.gcn import GCN
from graphimb.nn.models.sage import SAGE
from graphimb.nn.scope import Scope
from graphimb.nn.stack import Stack
from graphimb.settings import setting

PROPAGATION_STEPS = 20


class DPGNN(Remedy):
    """Classifies by a learned comparison with class prototypes, and trains on one query from each class.

    The members of a class are its labels and the nodes that label propagation gives to it. With h the
    backbone's output, the prototype p_c is the mean h of the members of class c, apart from the query.
    g(h) = b + sum_c W_c (h - p_c), and the logit of class c is <g(h), g(p_c)>. Two further losses are the
    mean cosine between prototypes, and the mean over the edges of
    (g(h_u) / sqrt(k_u + 1) - g(h_v) / sqrt(k_v + 1))^2, where k is the degree.
    """

    class Settings(settings.Settings):
        threshold: float = setting(
            0.5,
            "Confidence that label propagation must exceed to give a pseudo-label; 1 gives none",
            search=[0.3, 0.5, 0.7, 0.9, 1.0],
            ge=0,
            le=1,
        )
        separation: float = setting(
            20.0, "Weight of the mean cosine between prototypes", search=[2.0, 20.0], ge=0
        )
        smoothness: float = setting(
            10.0, "Weight of the differences between neighbours", search=[0.0, 1.0, 10.0], ge=0
        )
        dimensions: int = setting(
            64,
            "Number of outputs of gcn, gat, sage and mlp; other backbones keep one per class",
            ge=1,
            le=8192,
        )

    reads = Reads.ALL
    roles = PseudoLabelRounds.roles  # both would give a label to the same node

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        self.guessed = propagated_labels(graph, settings.threshold)
        members = np.concatenate([graph.labelled.numpy(), self.guessed[0]])
        labels = torch.cat([graph.y[graph.labelled], torch.from_numpy(self.guessed[1])])
        by_class, classes = labels.argsort(stable=True), graph.num_classes
        self.members = nn.Buffer(torch.from_numpy(members)[by_class], persistent=False)
        self.labels = nn.Buffer(labels[by_class], persistent=False)
        self.sizes = nn.Buffer(torch.bincount(labels, minlength=classes), persistent=False)
        self.edges = nn.Buffer(
            graph.edge_index[:, graph.edge_index[0] < graph.edge_index[1]], persistent=False
        )
        self.scale = nn.Buffer((graph.degree[:, None] + 1.0).rsqrt(), persistent=False)
        self._episode: tuple[Tensor, Tensor] | None = None

    def attach(self, backbone: Backbone) -> None:
        classes = outputs = len(self.sizes)
        if type(backbone) in (GCN, GAT, SAGE, MLP):
            outputs = self.settings.dimensions
            _set_outputs(cast(Stack, backbone), outputs)
        self.compare = nn.Linear(classes * outputs, classes)
        # Prediction uses the prototypes of the last step, as batch norm uses its stored statistics.
        self.prototypes = nn.Buffer(torch.zeros(classes, outputs))

    def count_as_labelled(self, graph: TrainingGraph, epoch: int) -> tuple[NDArray, NDArray]:
        return self.guessed

    def apply_head(self, outputs: Tensor) -> Tensor:
        return self.distances(outputs, self.prototypes) @ self.distances(self.prototypes, self.prototypes).T

    def distances(self, outputs: Tensor, prototypes: Tensor) -> Tensor:
        """g of each row, as (sum_c W_c) h + b - sum_c W_c p_c. That needs no (rows, classes, d) tensor."""
        summed = self.compare.weight.unflatten(1, prototypes.shape).sum(1)
        return outputs @ summed.T + self.compare(-prototypes.flatten())

    def training_pass(self, backbone: Backbone, scope: Scope) -> Outputs:
        outputs, hidden = backbone.forward_with_hidden(scope)
        row_of = torch.empty_like(scope.row_ids)
        row_of[scope.row_ids] = torch.arange(len(row_of), device=row_of.device)
        rows, sizes, present = row_of[self.members], self.sizes, self.sizes > 0
        places = (torch.rand(len(sizes), device=sizes.device) * sizes).long().minimum(sizes - 1)
        queries = rows[sizes.cumsum(0) - sizes + places]

        means = class_means(outputs.index_select(0, rows), self.labels, len(sizes))
        self.prototypes.copy_(means.detach())
        others = (sizes[:, None] * means - outputs[queries]) / (sizes[:, None] - 1).clamp(min=1)
        prototypes = others.where(sizes[:, None] > 1, means)
        distances = self.distances(outputs, prototypes)

        # A query stands for all members of its class, so each member has the weight 1 on average.
        weights = outputs.new_ones(len(outputs)).index_fill_(0, rows, 0)
        weights[queries[present]] = sizes[present].to(weights)
        extra = self.settings.separation * mean_inner_product(normalize(prototypes[present]))
        if self.settings.smoothness and self.edges.numel():
            scaled = distances.index_select(0, row_of[: len(self.scale)]) * self.scale
            differences = scaled.index_select(0, self.edges[0]) - scaled.index_select(0, self.edges[1])
            extra = extra + self.settings.smoothness * differences.square().mean()
        self._episode = weights, extra
        return Outputs(distances @ self.distances(prototypes, prototypes).T, hidden)

    def balance_classes(self, prior: Tensor, counts: Tensor) -> ClassBalance:
        return ClassBalance(weights=prior.mean() / prior)

    def weigh(self, losses: Tensor, step: Step) -> Tensor:
        assert self._episode is not None
        return losses * self._episode[0][: len(losses)]

    def extra_loss(self, step: Step) -> Tensor:
        assert self._episode is not None
        (_, extra), self._episode = self._episode, None
        return extra


def _set_outputs(stack: Stack, outputs: int) -> None:
    inputs = len(cast(Tensor, stack.layers[-1].weight))
    stack.layers[-1] = stack.make_layer(inputs, outputs, last=True)
    if stack.settings.residual:
        stack.residuals[-1] = glorot(inputs, outputs)


def propagated_labels(graph: Graph, threshold: float) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The unlabelled nodes whose confidence exceeds `threshold`, and their classes.

    Every class starts with the same mass, and in each step a node divides its mass among its neighbours.
    With m the largest share of a class at a node, the confidence is (C m - 1) / (C - 1).
    """
    nodes, labels, classes = graph.labelled.numpy(), graph.y[graph.labelled].numpy(), graph.num_classes
    adjacency = simple_adjacency(graph.edge_index, graph.num_nodes).astype(np.float64)
    degree, mass = graph.degree.numpy().clip(min=1)[:, None], np.zeros((graph.num_nodes, classes))
    mass[nodes, labels] = 1 / graph.class_counts.numpy()[labels]
    for _ in range(PROPAGATION_STEPS):
        mass = adjacency @ (mass / degree)
    mass[nodes] = 0
    confident = np.flatnonzero(mass.max(1) > mass.sum(1) * ((threshold * (classes - 1) + 1) / classes))
    return confident, mass[confident].argmax(1)
