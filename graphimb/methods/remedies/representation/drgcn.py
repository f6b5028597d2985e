"""DRGCN: Shi et al., "Multi-Class Imbalanced Graph Convolutional Network Learning", 2020."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.func import functional_call
from torch.nn.functional import one_hot, softplus
from torch.nn.parameter import is_lazy

from graphimb import settings
from graphimb.data.graph import Graph
from graphimb.methods.remedy import Remedy
from graphimb.methods.step import Step
from graphimb.methods.training_graph import Reads
from graphimb.settings import setting

NOISE, WIDTH = 20, 100  # of the generator's input, and of the hidden layer of each player
VARIANCE_FLOOR = 0.01  # as a share of the mean variance, because a ReLU unit may be 0 at every label


class DRGCN(Remedy):
    """Regularises the embeddings h by a class-conditional GAN, and by aligning two distributions.

    For a label v of class y, the generator makes g_v = G(noise, y). The backbone and the discriminator
    minimise -log D(h_v, y) - log(1 - D(g_v, y)). The generator minimises -log D(g_v, y) plus the mean
    distance from g_v to the neighbours of v. All classes weigh the same in these losses. The alignment is
    KL(labelled || unlabelled) between diagonal Gaussians that are fitted to h, per dimension.
    """

    class Settings(settings.Settings):
        adversarial: float = setting(1.0, "Weight of the GAN's losses", search=[0.0, 0.1, 1.0], ge=0)
        alignment: float = setting(
            0.1, "Weight of the divergence from labelled to unlabelled nodes", search=[0.0, 0.1, 1.0], ge=0
        )

    reads = Reads.ALL

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        self.generator = nn.Sequential(nn.Linear(NOISE + graph.num_classes, WIDTH), nn.ReLU())
        # Its transposed weight is the generator's last layer, whose width depends on the backbone.
        self.to_embedding = nn.LazyLinear(WIDTH, bias=False)
        self.discriminator = nn.Sequential(nn.LazyLinear(WIDTH), nn.ReLU(), nn.Linear(WIDTH, 1))

    def extra_loss(self, step: Step) -> Tensor:
        labelled, unlabelled = step.hidden.tensor_split([len(step.graph.labels)])
        total = labelled.new_zeros(())
        if self.settings.adversarial:
            total = total + self.settings.adversarial * sum(self.adversarial_losses(step))
        if self.settings.alignment and len(unlabelled):
            total = total + self.settings.alignment * divergence(labelled, unlabelled)
        return total

    def adversarial_losses(self, step: Step) -> tuple[Tensor, Tensor]:
        """The losses of the discriminator and of the generator. Neither trains the other player."""
        graph, block = step.graph, step.graph.neighbourhood
        real, condition = step.hidden[: len(graph.labels)], one_hot(graph.labels, graph.num_classes).float()
        weights = 1 / (graph.num_classes * graph.class_counts[graph.labels])
        if is_lazy(self.to_embedding.weight):
            self.to_embedding(real)
        noise = torch.rand(len(real), NOISE, device=real.device)
        fake = self.generator(torch.cat([noise, condition], 1)) @ self.to_embedding.weight

        both = torch.cat([torch.cat([real, fake.detach()]), condition.repeat(2, 1)], 1)
        of_real, of_fake = self.discriminator(both).view(2, -1)
        fixed = {name: value.detach() for name, value in self.discriminator.named_parameters()}
        fooling = functional_call(self.discriminator, fixed, torch.cat([fake, condition], 1))[:, 0]

        receivers, senders = block.pattern.rows, block.pattern.columns
        distances = (fake.index_select(0, receivers) - step.hidden.detach()[senders]).norm(dim=1)
        to_neighbours = distances @ (block.mean_without_loops.values * weights[receivers])
        return weights @ (softplus(-of_real) + softplus(of_fake)), weights @ softplus(
            -fooling
        ) + to_neighbours


def divergence(first: Tensor, second: Tensor) -> Tensor:
    """KL(first || second) per column, between diagonal Gaussians that are fitted to the rows."""
    (mean, variance), (other_mean, other_variance) = _moments(first), _moments(second)
    floor = VARIANCE_FLOOR * other_variance.detach().mean() + 1e-12
    ratio = (variance + floor) / (other_variance + floor)
    return (ratio - ratio.log() - 1 + (mean - other_mean).square() / (other_variance + floor)).mean() / 2


def _moments(rows: Tensor) -> tuple[Tensor, Tensor]:
    mean = rows.mean(0)
    return mean, (rows - mean).square().mean(0)  # `var` takes several times as long on a CPU
