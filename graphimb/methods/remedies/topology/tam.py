"""TAM: Song, Park and Yang, "Topology-Aware Margin Loss for Class-Imbalanced Node Classification", 2022."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import one_hot
from torch.special import entr

from graphimb import settings
from graphimb.data.graph import Graph
from graphimb.methods.remedy import Remedy
from graphimb.methods.step import Step
from graphimb.methods.training_graph import Reads
from graphimb.settings import setting

FLOOR = 1e-6
IMBALANCE_SHARE = 0.4  # how much of a class's scale depends on its share of the labels
ROWS_AT_ONCE = 4096  # bounds the (rows, classes, classes) mixtures


class TAM(Remedy):
    """Trains on z + alpha ACM + beta ADM. The margins are lower for a node with untypical neighbours.

    Unlabelled neighbours count with softmax(s z), where s_c = phi (1 - 0.4 (max n - n_c) / sum n).
    """

    class Settings(settings.Settings):
        alpha: float = setting(
            2.5, "Weight of the connectivity margin", search=[0.5, 1.5, 2.5], ge=0, le=1000
        )
        beta: float = setting(0.5, "Weight of the distribution margin", search=[0.25, 0.5], ge=0, le=1000)
        phi: float = setting(
            1.2, "Inverse temperature of the predictions for unlabelled neighbours", search=[0.8, 1.2], gt=0
        )
        warmup: int = setting(5, "Number of epochs before the margins are applied", ge=0)

    reads = Reads.NEIGHBOURS
    roles = frozenset({"add the topology margin"})

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        shares = graph.class_counts / graph.class_counts.sum()
        self.scale = nn.Buffer(
            settings.phi * (1 - IMBALANCE_SHARE * (shares.max() - shares)), persistent=False
        )

    def shift(self, logits: Tensor, step: Step) -> Tensor:
        if step.epoch < self.settings.warmup:
            return logits
        labels, block = step.graph.labels, step.graph.neighbourhood
        guessed = (self.scale * step.logits.detach()[len(labels) : len(block.nodes)]).softmax(1)
        around = block.mean @ torch.cat([one_hot(labels, step.graph.num_classes), guessed])
        connectivity, distribution = margins(around.double(), labels)
        return logits + (self.settings.alpha * connectivity + self.settings.beta * distribution).to(logits)


def margins(around: Tensor, labels: Tensor) -> tuple[Tensor, Tensor]:
    """ACM and ADM, from each labelled node's neighbour label distribution D. All three are (nodes, classes).

    With K_c the mean of D over class c, and y the node's class:
    ACM[t] = min(0, log(D[y] K_y[t] / (K_y[y] D[t]))), and
    ADM[t] = -(a^2 + b^2 - e^2) / (2 b^2), with a = JS(D, K_y), b = JS(K_y, K_t) and e = JS(D, K_t).
    """
    own = labels[:, None]
    members = torch.zeros_like(around).scatter_(1, own, 1)
    counts = members.sum(0)
    typical = (members.T @ around / counts.clamp(min=1)[:, None]).clamp(min=FLOOR)
    around = around.clamp(min=FLOOR)

    excess = (around / typical[labels]).log()
    connectivity = (excess.gather(1, own) - excess).clamp(max=0)

    to_classes = torch.cat([jensen_shannon(part, typical) for part in around.split(ROWS_AT_ONCE)]).square()
    between = jensen_shannon(typical, typical).clamp(min=FLOOR).square()[labels]
    distribution = (to_classes - to_classes.gather(1, own) - between) / (2 * between)
    return connectivity, distribution * (1 - members) * (counts > 0)  # a class without labels has no K


def jensen_shannon(first: Tensor, second: Tensor) -> Tensor:
    """The (m, k) divergences, in nats, between the rows of (m, classes) and of (k, classes)."""
    mixed = entr((first[:, None] + second) / 2).sum(2)
    return mixed - (entr(first).sum(1, keepdim=True) + entr(second).sum(1)) / 2
