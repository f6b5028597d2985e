"""InfoMGF: Shen, Wang and Kang, "Beyond Redundancy: Information-aware Unsupervised Multiplex Graph Structure
Learning", 2024."""

from abc import abstractmethod
from collections.abc import Sequence
from itertools import combinations
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from graphimb.data.graph import FeatureMatrix
from graphimb.methods.multiplex.bounds import lower_bound, random_batches, upper_bound
from graphimb.methods.multiplex.encoder import projection_head
from graphimb.methods.multiplex.generator import Decoder, EdgeGenerator
from graphimb.methods.multiplex.learner import GraphLearner
from graphimb.methods.multiplex.pretraining import GraphLearning
from graphimb.methods.multiplex.symmetric import Symmetric


class InfoMGF(GraphLearning):
    """Refines each view, and fuses them, by L = L_s + L_u + L_f.

    One GCN gives (n, d) embeddings Z_v under each refined view, Z'_v under each augmented view, and Z under
    the fused graph. With I the lower bound on mutual information, taken after projection heads:
    L_s = -mean_v<w I(Z_v, Z_w), L_u = -mean_v I(Z_v, Z'_v), and L_f = -mean_v I(Z, Z_v).
    A single view has no L_s.
    """

    def __init__(self, features: FeatureMatrix, views: Sequence[Tensor], options: Any) -> None:
        super().__init__(features, views, options)
        self.view_features = [self.propagated(view.normalised(), options.hops) for view in self.views]
        if options.unit_views:
            self.view_features = [normalize(x) for x in self.view_features]
        self.view_learners = nn.ModuleList(GraphLearner(x, options.neighbours) for x in self.view_features)
        together = torch.cat([*self.view_features, self.propagated(self.views[0], hops=0)], 1)
        self.learner = GraphLearner(together, options.neighbours)
        self.refined_heads, self.augmented_heads, self.fused_heads = (
            nn.ModuleList(projection_head(options.embedding_width) for _ in views) for _ in range(3)
        )

    @abstractmethod
    def augmented(self, view: Symmetric) -> Symmetric:
        """A random variant of the view's adjacency matrix."""

    def embed_refined(self) -> list[Tensor]:
        """Each Z_v, projected."""
        pairs = zip(self.refined_heads, self.view_learners, strict=True)
        return [head(self.encoder(learner())) for head, learner in pairs]

    def embed_augmented(self, view: Symmetric) -> Tensor:
        """Z'_v, not yet projected."""
        if not self.options.augment:
            return self.encoder(view.normalised())
        return self.encoder(self.augmented(view).normalised(), self.options.mask_rate)

    def loss(self) -> Tensor:
        refined, fused = self.embed_refined(), self.encoder(self.learner())
        terms = [[(head(fused), z) for head, z in zip(self.fused_heads, refined, strict=True)]]
        if self.options.shared_loss:
            terms.append(list(combinations(refined, 2)))
        if self.options.unique_loss:
            parts = zip(refined, self.augmented_heads, self.views, strict=True)
            terms.append([(z, head(self.embed_augmented(view))) for z, head, view in parts])
        batches = random_batches(self.num_nodes, self.options.contrast_batch)
        return -torch.stack([lower_bound(a, b, batches) / len(term) for term in terms for a, b in term]).sum()


class RandomAugmentation(InfoMGF):
    """InfoMGF-RA: an augmented view has lost random edges and feature columns."""

    def augmented(self, view: Symmetric) -> Symmetric:
        return view.thinned(self.options.drop_rate)

    def training_step(self, batch: int) -> Tensor:
        return self.loss()


class LearnedAugmentation(InfoMGF):
    """InfoMGF-LA: a generator weighs each view's edges, and takes a step of its own after each step on L.

    L_gen = sum_v [mean_i (1 - cos(Dec(Z'_v)_i, X_v,i)) + lambda I_ub(Z'_v, Z_v)]: an augmented view keeps
    what tells of the view's propagated features X_v, and else as little as it can of the refined view.
    """

    def __init__(self, features: FeatureMatrix, views: Sequence[Tensor], options: Any) -> None:
        super().__init__(features, views, options)
        self.automatic_optimization = False
        self._main_parameters = list(self.parameters())
        self.generator = EdgeGenerator(self.features, options.encoder_width, options.gumbel_temperature)
        self.decoder = Decoder(options.embedding_width, self.num_features)
        self.view_features = [normalize(x) for x in self.view_features]

    def augmented(self, view: Symmetric) -> Symmetric:
        return self.generator(view)

    def generator_loss(self) -> Tensor:
        terms = []
        parts = zip(self.views, self.view_features, self.augmented_heads, self.embed_refined(), strict=True)
        for view, x, head, refined in parts:
            z = self.embed_augmented(view)
            terms.append(self.options.upper_bound_weight * upper_bound(head(z), refined))
            if self.options.reconstruct:
                terms.append(self.decoder(z, x))
        return torch.stack(terms).sum()

    def training_step(self, batch: int) -> None:
        optimisers: Any = self.optimizers()
        steps = [self.loss, self.generator_loss][: 1 + (self.options.unique_loss and self.options.augment)]
        for optimiser, loss in zip(optimisers, steps, strict=False):
            self.encoder.train(optimiser is optimisers[0])
            with self.toggled_optimizer(optimiser):
                optimiser.zero_grad()
                self.manual_backward(loss())
                optimiser.step()

    def configure_optimizers(self) -> list[torch.optim.Optimizer]:
        generating = [*self.generator.parameters(), *self.decoder.parameters()]
        return [
            torch.optim.Adam(self._main_parameters, self.options.pretrain_lr, fused=True),
            torch.optim.Adam(generating, self.options.generator_lr, fused=True),
        ]
