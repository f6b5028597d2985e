"""BAT: Liu et al., "Class-Imbalanced Graph Learning without Class Rebalancing", 2024."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import one_hot

from graphimb import settings
from graphimb.data.graph import Graph
from graphimb.methods.remedy import Remedy
from graphimb.methods.step import evaluating
from graphimb.methods.training_graph import Reads, TrainingGraph
from graphimb.nn.backbone import Backbone
from graphimb.nn.scope import Scope
from graphimb.settings import setting


class BAT(Remedy):
    """Adds one virtual node per class, and links it to nodes that are at risk of a wrong prediction.

    A virtual node has the mean features of the nodes that are predicted as its class. A node with the
    predicted class y links to class c with probability r s[c]. Its risk r is its uncertainty above the mean
    of class y, times n_y / max n. s is its own prediction (order 0) or that of its neighbours (order 1),
    without class y.
    """

    class Settings(settings.Settings):
        order: int = setting(
            1,
            "Choose a node's links by its own prediction (0) or by its neighbours' predictions (1)",
            search=[0, 1],
            ge=0,
            le=1,
        )

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        classes, labels, counts = graph.y[graph.labelled].unique(return_inverse=True, return_counts=True)
        self.classes = nn.Buffer(classes, persistent=False)  # a class without labels gets no node
        self.labelled = nn.Buffer(graph.labelled, persistent=False)
        self.labels = nn.Buffer(labels, persistent=False)
        self.dominance = nn.Buffer(counts / counts.max(), persistent=False)

    def augment(self, graph: TrainingGraph, epoch: int, backbone: Backbone) -> TrainingGraph:
        whole = graph.original.scope(Reads.LABELLED).whole
        with evaluating(backbone):
            predicted, probabilities = self.link_probabilities(backbone(whole), whole)
        links = (torch.rand_like(probabilities) < probabilities).T.nonzero().T.cpu().numpy()

        members = one_hot(predicted, len(self.classes)).to(probabilities)
        means = whole.features.transposed_times(members / members.sum(0)).T
        return graph.with_nodes(means.contiguous(), self.classes.cpu().numpy(), links, mutual=True)

    def link_probabilities(self, logits: Tensor, whole: Scope) -> tuple[Tensor, Tensor]:
        """Each node's predicted class, as a position in `classes`, and its probability of each link."""
        probabilities = logits[:, self.classes].softmax(1)
        confidence, predicted = probabilities.max(1)
        predicted[self.labelled] = self.labels
        members = torch.zeros_like(probabilities).scatter_(1, predicted[:, None], 1)
        mean_confidence = confidence @ members / members.sum(0)
        risk = (mean_confidence[predicted] - confidence).clamp(min=0) * self.dominance[predicted]
        candidates = (
            whole.blocks(1)[0].unweighted.mean_without_loops @ members
            if self.settings.order
            else probabilities
        )
        others = candidates * (1 - members)
        return predicted, risk[:, None] * others / others.sum(1, keepdim=True).clamp(min=1e-12)
