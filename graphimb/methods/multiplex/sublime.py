"""SUBLIME: Liu et al., "Towards Unsupervised Deep Graph Structure Learning", 2022."""

from collections.abc import Sequence
from functools import reduce
from operator import add
from typing import Any

from torch import Tensor

from graphimb.data.graph import FeatureMatrix
from graphimb.methods.multiplex.bounds import lower_bound, random_batches
from graphimb.methods.multiplex.encoder import projection_head
from graphimb.methods.multiplex.learner import GraphLearner
from graphimb.methods.multiplex.pretraining import GraphLearning
from graphimb.methods.multiplex.symmetric import Symmetric


class Sublime(GraphLearning):
    """Contrasts the (n, d) embeddings on a learned graph with the embeddings on an anchor graph.

    The anchor starts as the mean of the views. Its update per epoch is anchor <- t anchor + (1 - t) learned.
    The updates of all epochs between two neighbour searches are applied together, as a single update.
    """

    def __init__(self, features: FeatureMatrix, views: Sequence[Tensor], options: Any) -> None:
        super().__init__(features, views, options)
        self.anchor = (reduce(add, self.views) * (1 / len(views))).normalised()
        self.learner = GraphLearner(self.propagated(self.anchor, options.hops), options.neighbours)
        self.head = projection_head(options.embedding_width)

    def training_step(self, batch: int, epoch: int) -> Tensor:
        options, learned = self.options, self.learner()
        batches = random_batches(self.num_nodes, options.contrast_batch)
        loss = -lower_bound(self._embed(self.anchor), self._embed(learned), batches, with_positive=False)
        if (epoch + 1) % options.search_every == 0:
            keep = options.anchor_keep**options.search_every
            self.anchor = self.anchor * keep + learned * (1 - keep)
        return loss

    def _embed(self, graph: Symmetric) -> Tensor:
        rate = self.options.drop_rate
        return self.head(self.encoder(graph.thinned(rate) * (1 / (1 - rate)), self.options.mask_rate))
