"""ImGAGN: Qu et al., "Imbalanced Network Embedding via Generative Adversarial Graph Networks", 2021."""

from typing import Any

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, normalize, softplus

from graphimb.data.graph import FeatureMatrix, Graph, to_dense
from graphimb.errors import NotApplicableError
from graphimb.methods.remedies.representation.classes import class_means, mean_inner_product
from graphimb.methods.remedies.synthesis.base import Synthesis, SynthesisSettings
from graphimb.methods.step import Step
from graphimb.methods.training_graph import TrainingGraph
from graphimb.nn.backbone import Backbone
from graphimb.settings import setting

NOISE, WIDTH = 100, 200  # of the generator's input, and of its hidden layers
MOST_ENTRIES = 250_000_000  # of the dense mixtures and features, which then take about 5 GB


class ImGAGN(Synthesis):
    """A generator mixes the m labels of a small class, and the backbone tells the mixtures from real nodes.

    A synthetic node has the shares T = softmax(MLP(noise)), the features T X, and messages from the labels
    with T >= 1 / m. The backbone minimises CE(class) + CE(real or synthetic) + the mean cosine between the
    embeddings of different classes. The generator minimises CE(class) + CE(synthetic is real) + the mean
    squared distance to the features of the class. It takes one step in each round.
    """

    class Settings(SynthesisSettings):
        steps: int = setting(10, "Number of epochs in a round", search=[10, 50, 100], ge=1)
        adversarial: float = setting(
            0.1, "Weight of the backbone's loss for real against synthetic nodes", search=[0.1, 1.0], ge=0
        )
        separation: float = setting(
            0.0, "Weight of the mean cosine between different classes", search=[0.0, 0.1, 1.0], ge=0
        )

    checkpointed = ("rng", "_nodes")

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        self.parents = np.flatnonzero(np.isin(self.labels, self.new_labels))
        if (entries := len(self.new_labels) * (len(self.parents) + graph.num_features)) > MOST_ENTRIES:
            raise NotApplicableError(
                f"imgagn needs every feature and every share of each synthetic node: {entries:,} values, "
                f"where the limit is {MOST_ENTRIES:,}. graphsha and smote keep features sparse."
            )
        same = torch.from_numpy(self.new_labels[:, None] == self.labels[self.parents])
        self.same_class = nn.Buffer(same, persistent=False)
        self.generator = nn.Sequential(
            *(nn.Linear(NOISE, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU()),
            nn.Linear(WIDTH, max(1, len(self.parents))),
        )
        self.discriminator = nn.LazyLinear(1)
        self._nodes: tuple[FeatureMatrix, NDArray[np.int64]] | None = None
        self._shares: Tensor | None = None
        self._last: tuple[TrainingGraph, TrainingGraph] | None = None

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_last": None, "_shares": None}

    def synthesise(self, graph: TrainingGraph, epoch: int, backbone: Backbone) -> TrainingGraph:
        if self._nodes is None or epoch % self.settings.steps == 0:
            noise = torch.randn(len(self.new_labels), NOISE, device=self.same_class.device)
            self._shares = self.generator(noise).where(self.same_class, -torch.inf).softmax(1)
            shares, parents = self._shares.numpy(force=True), graph.original.labelled_features[self.parents]
            least = np.minimum(1 / self.counts[self.new_labels], shares.max(1))  # rounding must leave a link
            new, chosen = np.nonzero(shares >= least[:, None])
            self._nodes = sp.csr_array(shares) @ parents, np.stack([new, graph.nodes[self.parents[chosen]]])
            self._last = None
        if self._last is None or self._last[0] is not graph:  # reusing the graph keeps its caches
            features, links = self._nodes
            self._last = (
                graph,
                graph.with_nodes(features, self.new_labels, links, mutual=False),
            )
        return self._last[1]

    def extra_loss(self, step: Step) -> Tensor | None:
        if not len(self.new_labels):
            return None
        given, graph = len(self.labels), step.graph
        hidden = step.hidden[: given + len(self.new_labels)]
        realness = self.discriminator(hidden)[:, 0]
        total = (
            self.settings.adversarial
            * torch.cat([softplus(-realness[:given]), softplus(realness[given:])]).mean()
        )
        means = class_means(normalize(hidden[:given]), graph.original.labels, graph.num_classes)
        present = means[torch.from_numpy(self.counts > 0)]
        total = total + self.settings.separation * mean_inner_product(present)
        shares, self._shares = self._shares, None
        if shares is None or not shares.requires_grad:
            return total
        # A graph's features carry no gradient. This term is 0, and has the gradient that they would pass on.
        return total + ((shares - shares.detach()) * self.gradient_of_shares(step, shares.detach())).sum()

    def gradient_of_shares(self, step: Step, shares: Tensor) -> Tensor:
        """The gradient of the generator's loss with respect to T."""
        synthetic = slice(len(self.labels), len(self.labels) + len(self.new_labels))
        nodes, labels = step.graph.nodes[synthetic], step.graph.labels[synthetic]
        second = step.second_pass(step.graph.with_feature_gradient(nodes), nodes)
        loss = cross_entropy(second.logits, labels) + softplus(-self.discriminator(second.hidden)).mean()
        _backward_to_features(loss, [*step.backbone.parameters(), *self.discriminator.parameters()])

        parents = torch.from_numpy(to_dense(step.graph.original.labelled_features[self.parents])).to(shares)
        from_mean = (shares - self.same_class / self.same_class.sum(1, keepdim=True)) @ parents
        # The distance is relative to the length of the features, so that their scale does not matter.
        of_distance = 2 * from_mean / (len(shares) * parents.square().sum(1).mean().clamp(min=1e-12))
        assert second.feature_gradient is not None
        return (second.feature_gradient + of_distance) @ parents.T


def _backward_to_features(loss: Tensor, parameters: list[nn.Parameter]) -> None:
    """Fill the feature gradient of the pass, and leave the gradients of `parameters` as they were."""
    earlier = [parameter.grad for parameter in parameters]
    for parameter in parameters:
        parameter.grad = None
    loss.backward()
    for parameter, gradient in zip(parameters, earlier, strict=True):
        parameter.grad = gradient
