"""BAT: Liu et al., "Class-Imbalanced Graph Learning without Class Rebalancing", 2024."""

from typing import Any

import numpy as np
import scipy.sparse as sp
import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from graphimb import settings
from graphimb.data.graph import Graph
from graphimb.methods.remedy import Remedy, evaluating
from graphimb.methods.step import Reads, TrainingGraph
from graphimb.nn.backbone import Backbone
from graphimb.nn.scope import Scope
from graphimb.settings import setting


class BAT(Remedy):
    """One virtual node a class, with the mean features of the nodes predicted as it, linked to nodes at risk.

    A node links to class c with probability r s[c]. Its risk r is its uncertainty above the mean of its
    predicted class y, times n_y / max n. s is its prediction (order 0) or its neighbours' (order 1), less y.
    """

    class Settings(settings.Settings):
        order: int = setting(
            1, "Candidates from 0: the node, or 1: its neighbours", search=[0, 1], ge=0, le=1
        )

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        classes, labels, counts = graph.y[graph.labelled].unique(return_inverse=True, return_counts=True)
        self.classes = nn.Buffer(classes, persistent=False)  # one without labels gets no virtual node
        self.labelled = nn.Buffer(graph.labelled, persistent=False)
        self.labels = nn.Buffer(labels, persistent=False)
        self.dominance = nn.Buffer(counts / counts.max(), persistent=False)

    def augment(self, graph: TrainingGraph, epoch: int, backbone: Backbone) -> TrainingGraph:
        whole = graph.original.scope(Reads.LABELLED).whole
        with evaluating(backbone):
            predicted, chances = self.link_chances(backbone(whole), whole)
        links = (torch.rand_like(chances) < chances).T.nonzero().T.cpu().numpy()

        classes = predicted.cpu().numpy()
        shares = (1 / np.bincount(classes)).astype(np.float32)[classes]
        means = sp.csc_array((shares, classes, np.arange(len(classes) + 1))).tocsr() @ whole.features.matrix
        return graph.with_nodes(means, self.classes.cpu().numpy(), links, mutual=True)

    def link_chances(self, logits: Tensor, whole: Scope) -> tuple[Tensor, Tensor]:
        """Each node's predicted class, as a position in `classes`, and its chance of a link to each."""
        probabilities = logits[:, self.classes].softmax(1)
        confidence, predicted = probabilities.max(1)
        predicted[self.labelled] = self.labels
        members = torch.zeros_like(probabilities).scatter_(1, predicted[:, None], 1)
        usual = confidence @ members / members.sum(0)
        risk = (usual[predicted] - confidence).clamp(min=0) * self.dominance[predicted]
        candidates = whole.blocks(1)[0].mean_without_loops @ members if self.settings.order else probabilities
        return predicted, risk[:, None] * normalize(candidates * (1 - members), p=1)
