"""What the unsupervised stages share. They are handed features and views, and never a label."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from lightning import Callback, LightningModule
from torch import Tensor

from graphimb.data.graph import FeatureMatrix
from graphimb.errors import NotApplicableError
from graphimb.methods.lightning.trainer import quiet_trainer
from graphimb.methods.multiplex.encoder import Encoder
from graphimb.methods.multiplex.learner import GraphLearner
from graphimb.methods.multiplex.representation import Representation
from graphimb.methods.multiplex.symmetric import Symmetric
from graphimb.nn.subgraph.features import Features, normalise

MAX_LEARNER_INPUT = 500_000_000


class Pretraining(LightningModule, ABC):
    """One training step is one epoch over the whole graph, on the CPU."""

    def __init__(self, features: FeatureMatrix, views: Sequence[Tensor], options: Any) -> None:
        super().__init__()
        self.options = options
        self.num_nodes, self.num_features = features.shape
        self.features = Features(normalise(features, options.pretrain_norm), torch.device("cpu"))
        self.views = [Symmetric.of_edges(edge_index, self.num_nodes) for edge_index in views]

    @classmethod
    def learn(
        cls,
        features: FeatureMatrix,
        views: Sequence[Tensor],
        options: Any,
        callbacks: Sequence[Callback] = (),
    ) -> Representation:
        """Train from `options.seed`, and leave PyTorch's random state as it was."""
        with torch.random.fork_rng(devices=[]), quiet_trainer("cpu", callbacks) as trainer:
            torch.default_generator.manual_seed(options.seed)
            stage = cls(features, views, options)
            trainer.fit(stage, range(options.pretrain_epochs))
            with torch.no_grad():
                learned = stage.eval().representation()
        if not learned.embedding.isfinite().all():
            raise FloatingPointError("The unsupervised stage diverged: embeddings are NaN or infinite.")
        return learned

    @abstractmethod
    def representation(self) -> Representation: ...

    def configure_optimizers(self) -> Any:
        return torch.optim.Adam(self.parameters(), self.options.pretrain_lr, fused=True)


class GraphLearning(Pretraining):
    """A stage whose result is the graph of its `learner`, and the embeddings under that graph."""

    learner: GraphLearner

    def __init__(self, features: FeatureMatrix, views: Sequence[Tensor], options: Any) -> None:
        if (size := features.shape[0] * features.shape[1] * (len(views) + 1)) > MAX_LEARNER_INPUT:
            raise NotApplicableError(
                f"Graph learners keep dense features for each view, so nodes * features * (views + 1) is "
                f"limited to {MAX_LEARNER_INPUT:,}, but it is {size:,}."
            )
        super().__init__(features, views, options)
        self.encoder = Encoder(self.features, options)

    def propagated(self, graph: Symmetric, hops: int) -> Tensor:
        """The dense (n, f) matrix graph^hops X."""
        matrix = self.features.matrix
        x = torch.from_numpy(matrix if isinstance(matrix, np.ndarray) else matrix.toarray())
        for _ in range(hops):
            x = graph @ x
        return x

    def on_train_batch_start(self, batch: int, epoch: int) -> None:
        if epoch % self.options.search_every == 0:
            for module in self.modules():
                if isinstance(module, GraphLearner):
                    module.search()

    def representation(self) -> Representation:
        self.learner.search()
        assert self.learner.neighbours is not None
        embedding = self.encoder(self.learner())
        return Representation(embedding, self.learner.neighbours, self.learner.similarities())
