"""The LightningModule that trains a backbone under any remedies."""

from collections.abc import Sequence
from typing import Any

import torch
from lightning import LightningModule
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from graphimb.data.datamodule import Nodes
from graphimb.data.graph import Graph
from graphimb.methods.remedy import Remedy
from graphimb.methods.step import Reads, Step, TrainingGraph
from graphimb.nn.backbone import Backbone
from graphimb.nn.scope import Scope
from graphimb.nn.subgraph.features import Features, normalise
from graphimb.nn.subgraph.structure import Structure


class NodeClassifier(LightningModule):
    """`model(nodes)` gives those nodes' logits. One training step is one epoch over the whole graph."""

    def __init__(
        self, graph: Graph, backbone: Backbone, remedies: Sequence[Remedy], validation: Nodes | None = None
    ) -> None:
        super().__init__()
        self.graph = graph
        self.validation = validation
        self.backbone = backbone
        self.remedies: Any = nn.ModuleList(remedies)
        self.reads = max((remedy.reads for remedy in remedies), default=Reads.LABELLED)
        for remedy in remedies:
            remedy.fellows = tuple(each for each in remedies if each is not remedy)
            remedy.attach(backbone)
        self._features = normalise(graph.features, backbone.settings.feature_norm)
        self._training_graph: TrainingGraph | None = None
        self._last_request: tuple[Tensor, Scope, Tensor] | None = None

    @property
    def training_graph(self) -> TrainingGraph:
        """The graph before any augmentation, on this module's device."""
        if self._training_graph is None or self._training_graph.structure.device != self.device:
            graph, device = self.graph, self.device
            with torch.inference_mode(False):  # training reuses what a validation pass made
                self._training_graph = TrainingGraph(
                    Structure.of(graph, device),
                    Features(self._features, device),
                    graph.labelled.numpy(),
                    graph.y[graph.labelled].to(device),
                    graph.num_classes,
                )
            self._last_request = None
        return self._training_graph

    def forward(self, nodes: Tensor) -> Tensor:
        scope, positions = self._scope_of(nodes)
        logits = self.backbone(scope)[positions]
        for remedy in self.remedies:
            logits = remedy.correct(logits)
        return logits

    def _scope_of(self, nodes: Tensor) -> tuple[Scope, Tensor]:
        """Validation asks for the same nodes every epoch, so the last scope is kept."""
        graph, nodes = self.training_graph, nodes.cpu()
        if self._last_request is None or not torch.equal(self._last_request[0], nodes):
            rows, positions = torch.arange(self.graph.num_nodes)[nodes].unique(return_inverse=True)
            scope = Scope(graph.structure, graph.features, rows.numpy())
            self._last_request = nodes.clone(), scope, positions.to(self.device)
        return self._last_request[1:]

    def training_step(self, batch: Nodes, batch_idx: int) -> Tensor:
        return self.loss(batch_idx + self.current_epoch * int(self.trainer.num_training_batches))

    def loss(self, epoch: int) -> Tensor:
        """One training pass. `on_after_backward` must follow its backward pass."""
        graph = self.training_graph
        for remedy in self.remedies:
            graph = remedy.augment(graph, epoch, self.backbone)
        scope = graph.scope(self.reads)
        self._step = Step(epoch, self.backbone, graph, scope, self.backbone(scope))
        return self.objective(self._step)

    def objective(self, step: Step) -> Tensor:
        """Shift the labelled nodes' logits, take their losses, weigh them, and add any further terms."""
        labels = step.graph.labels
        logits = step.logits[: len(labels)]
        for remedy in self.remedies:
            logits = remedy.shift(logits, step)
        supplied = (remedy.loss(logits, labels) for remedy in self.remedies)
        losses = next((each for each in supplied if each is not None), None)
        if losses is None:
            losses = cross_entropy(logits, labels, reduction="none")
        for remedy in self.remedies:
            if losses.shape != labels.shape:  # a mean would silently cancel the weights
                raise TypeError("A remedy's `loss` and `weigh` must give one value for each labelled node.")
            losses = remedy.weigh(losses, step)
        extras = (remedy.extra_loss(step) for remedy in self.remedies)
        return sum((each for each in extras if each is not None), start=losses.mean())

    def on_after_backward(self) -> None:
        for remedy in self.remedies:
            remedy.observe(self._step)
        del self._step

    def predict_step(self, batch: Nodes) -> Tensor:
        return self(batch.ids)

    def configure_optimizers(self) -> torch.optim.Optimizer:
        settings, spared = self.backbone.settings, self.backbone.no_weight_decay()
        decayed = [each for each in self.parameters() if all(each is not other for other in spared)]
        groups = [{"params": decayed, "weight_decay": settings.weight_decay}, {"params": spared}]
        return torch.optim.Adam([group for group in groups if group["params"]], settings.lr, fused=True)
