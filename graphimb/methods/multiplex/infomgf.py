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
    """Refines each view and fuses the views, by minimising L = L_s + L_u + L_f.

    One GCN computes all (n, d) embeddings: Z_v on each refined view, Z'_v on each augmented view, and Z on
    the fused graph. Let I be the lower bound on mutual information, computed after the projection heads. Then
    L_s = -mean_v<w I(Z_v, Z_w), L_u = -mean_v I(Z_v, Z'_v), and L_f = -mean_v I(Z, Z_v). If there is only one
    view, the loss has no L_s.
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
        """Return a random variant of the adjacency matrix of a view."""

    def embed_refined(self) -> list[Tensor]:
        """Return each Z_v after its projection head."""
        pairs = zip(self.refined_heads, self.view_learners, strict=True)
        return [head(self.encoder(learner())) for head, learner in pairs]

    def embed_augmented(self, view: Symmetric) -> Tensor:
        """Return Z'_v before its projection head."""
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
    """InfoMGF-RA, which augments a view by dropping random edges and masking random feature columns."""

    def augmented(self, view: Symmetric) -> Symmetric:
        return view.thinned(self.options.drop_rate)

    def training_step(self, batch: int) -> Tensor:
        return self.loss()


class LearnedAugmentation(InfoMGF):
    """InfoMGF-LA, in which a generator weights the edges of each view.

    After each step on L, the generator takes one step on
        L_gen = sum_v [mean_i (1 - cos(Dec(Z'_v)_i, X_v,i)) + lambda I_ub(Z'_v, Z_v)].
    So an augmented view keeps the information that reconstructs the propagated features X_v of the view.
    Apart from that, it shares as little information as possible with the refined view.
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
