"""The base classes of the unsupervised stages. A stage receives features and views, but no labels."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import torch
from lightning import Callback, LightningModule
from torch import Tensor

from graphimb.data.graph import FeatureMatrix, to_dense
from graphimb.errors import NotApplicableError
from graphimb.methods.device import fit_device
from graphimb.methods.lightning.trainer import quiet_trainer
from graphimb.methods.multiplex.encoder import Encoder
from graphimb.methods.multiplex.learner import GraphLearner
from graphimb.methods.multiplex.representation import Representation
from graphimb.methods.multiplex.symmetric import Symmetric
from graphimb.nn.subgraph.features import Features
from graphimb.nn.subgraph.normalisation import normalise

MAX_LEARNER_INPUT = 500_000_000


class Pretraining(LightningModule, ABC):
    """An unsupervised stage. It runs on the fit's device, and each step is one epoch on the whole graph."""

    def __init__(self, features: FeatureMatrix, views: Sequence[Tensor], options: Any) -> None:
        super().__init__()
        self.options = options
        self.num_nodes, self.num_features = features.shape
        self.features = Features(normalise(features, options.pretrain_norm), device := fit_device())
        self.views = [Symmetric.of_edges(edge_index, self.num_nodes).to(device) for edge_index in views]

    @classmethod
    def learn(
        cls,
        features: FeatureMatrix,
        views: Sequence[Tensor],
        options: Any,
        callbacks: Sequence[Callback] = (),
    ) -> Representation:
        """Train the stage with `options.seed`, without changing the global random state of PyTorch."""
        device = fit_device()
        gpus = [device.index or 0] if device.type == "cuda" else []
        with torch.random.fork_rng(gpus), quiet_trainer(device, callbacks) as trainer:
            for generator in (torch.default_generator, *(torch.cuda.default_generators[gpu] for gpu in gpus)):
                generator.manual_seed(options.seed)
            stage = cls(features, views, options)
            trainer.fit(stage, range(options.pretrain_epochs))
            with torch.no_grad():
                learned = stage.to(device).eval().representation()  # Lightning has moved it to the CPU
        if not learned.embedding.isfinite().all():
            raise FloatingPointError("The unsupervised stage diverged: some embeddings are NaN or infinite.")
        return learned

    @abstractmethod
    def representation(self) -> Representation: ...

    def configure_optimizers(self) -> Any:
        return torch.optim.Adam(self.parameters(), self.options.pretrain_lr, fused=True)


class GraphLearning(Pretraining):
    """A stage whose result is the graph of its `learner`, together with the embeddings on that graph."""

    learner: GraphLearner

    def __init__(self, features: FeatureMatrix, views: Sequence[Tensor], options: Any) -> None:
        if (size := features.shape[0] * features.shape[1] * (len(views) + 1)) > MAX_LEARNER_INPUT:
            raise NotApplicableError(
                "The graph learners store dense features for each view, so nodes * features * (views + 1) "
                f"is limited to {MAX_LEARNER_INPUT:,}. For this graph it is {size:,}."
            )
        super().__init__(features, views, options)
        self.encoder = Encoder(self.features, options)

    def propagated(self, graph: Symmetric, hops: int) -> Tensor:
        """Return the dense (n, f) matrix graph^hops X."""
        x = torch.from_numpy(to_dense(self.features.matrix)).to(self.features.device)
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
