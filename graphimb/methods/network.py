"""A backbone with its remedies, on one graph."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from graphimb.data.graph import Graph
from graphimb.methods.heads import through_heads, with_heads
from graphimb.methods.remedy import ClassBalance, Remedy
from graphimb.methods.step import Step
from graphimb.methods.training_graph import Reads, TrainingGraph
from graphimb.nn.backbone import Backbone
from graphimb.nn.scope import Scope
from graphimb.nn.subgraph.features import Features
from graphimb.nn.subgraph.normalisation import ColumnStatistics, normalise
from graphimb.nn.subgraph.structure import Structure


class Network(nn.Module):
    """`network(nodes)` gives the logits of those nodes, and `network.loss(epoch)` gives a training loss.

    It does not depend on Lightning. When the module is moved to a device, its graph is moved too.
    """

    def __init__(self, graph: Graph, backbone: Backbone, remedies: Sequence[Remedy]) -> None:
        super().__init__()
        self.graph = graph
        self.backbone = backbone
        self.remedies: Any = nn.ModuleList(remedies)
        self.reads = max((remedy.reads for remedy in remedies), default=Reads.LABELLED)
        for remedy in remedies:
            remedy.attach(backbone)
        # Synthetic nodes can change the offset, so it is saved with the weights.
        offset = class_balance(remedies, graph.class_counts.clamp(min=1).float()).offset
        self.offset = nn.Buffer(torch.zeros(graph.num_classes) if offset is None else offset)
        self._features = normalise(graph.features, backbone.settings.feature_norm)
        self._training_graph: TrainingGraph | None = None
        self._last_request: tuple[Tensor, Scope, Tensor] | None = None
        self._step: Step | None = None

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | dict.fromkeys(("_training_graph", "_last_request", "_step"))

    def normalise_with(self, statistics: ColumnStatistics) -> None:
        """Scale the features as those of another graph were scaled, such as the graph of a saved model."""
        self._features = normalise(self.graph.features, self.backbone.settings.feature_norm, statistics)
        self._training_graph = None

    @property
    def training_graph(self) -> TrainingGraph:
        """The graph before any augmentation, on this module's device."""
        graph, device = self.graph, self.offset.device
        if self._training_graph is None or self._training_graph.structure.device != device:
            self._last_request = None
            self._training_graph = TrainingGraph(
                Structure.of(graph, device),
                Features(self._features, device),
                graph.labelled.numpy(),
                graph.y[graph.labelled].to(device),
                graph.num_classes,
            )
        return self._training_graph

    def forward(self, nodes: Tensor) -> Tensor:
        """The (len(nodes), classes) logits for validation or prediction."""
        scope, positions = self.scope_of(nodes)
        if not len(nodes):
            return self.offset.new_empty(0, self.graph.num_classes)
        return self.correct(self.backbone(scope)[positions])

    def correct(self, logits: Tensor) -> Tensor:
        """Turn the backbone's outputs into the logits of validation and prediction."""
        return self._without_skew(through_heads(self.remedies, logits))

    def _without_skew(self, logits: Tensor) -> Tensor:
        logits = logits - self.offset
        for remedy in self.remedies:
            logits = remedy.correct(logits)
        return logits

    def scope_of(self, nodes: Tensor) -> tuple[Scope, Tensor]:
        """A request for `nodes`, and the row of each node in it. Validation repeats it, so it is kept."""
        graph, nodes = self.training_graph, nodes.cpu()
        if self._last_request is None or not torch.equal(self._last_request[0], nodes):
            rows, positions = torch.arange(graph.num_nodes)[nodes].unique(return_inverse=True)
            scope = Scope(graph.structure, graph.features, rows.numpy())
            self._last_request = nodes.clone(), scope, positions.to(self.offset.device)
        return self._last_request[1:]

    def loss(self, epoch: int, batch: Tensor | None = None) -> Tensor:
        """Make one training pass. Call `observe` after its backward pass.

        `batch` restricts the loss to some of the labelled nodes, by their positions in `graph.labelled`.
        """
        graph, model = self.training_graph, with_heads(self.graph, self.backbone, self.remedies)
        for remedy in self.remedies:
            if not isinstance(graph := remedy.augment(graph, epoch, model), TrainingGraph):
                raise TypeError(f"`augment` of {type(remedy).__name__} must return the graph to train on.")
        for remedy in self.remedies:
            if (guessed := remedy.count_as_labelled(graph, epoch)) is not None:
                graph = graph.with_labels(*guessed)
        scope = graph.scope(self.reads)
        supplied = (remedy.training_pass(self.backbone, scope) for remedy in self.remedies)
        outputs = next(filter(None, supplied), None) or model.forward_with_hidden(scope)
        self._step = Step(epoch, model, graph, scope, outputs, self._without_skew)
        return self.objective(self._step, batch)

    def objective(self, step: Step, batch: Tensor | None = None) -> Tensor:
        """Shift the labelled nodes' logits, take their losses, weigh them, and add any further terms."""
        labels = step.graph.labels
        logits = step.logits[: len(labels)]
        balance = class_balance(self.remedies, step.graph.class_counts)
        if balance.offset is not None:
            self.offset.copy_(balance.offset.detach())
        if balance.margin is not None:
            logits = logits + balance.margin
        for remedy in self.remedies:
            logits = remedy.shift(logits, step)
        supplied = (remedy.loss(logits, labels) for remedy in self.remedies)
        losses = next((each for each in supplied if each is not None), None)
        losses = cross_entropy(logits, labels, reduction="none") if losses is None else _each(losses, labels)
        for remedy in self.remedies:
            losses = _each(remedy.weigh(losses, step), labels)
        if balance.weights is not None:
            losses = losses * balance.weights[labels]
        own = self.backbone.extra_loss(step.epoch, step.graph.scope(Reads.LABELLED), labels)
        extras = (own, *(remedy.extra_loss(step) for remedy in self.remedies))
        return sum((_scalar(each) for each in extras if each is not None), start=self._mean(losses, batch))

    def _mean(self, losses: Tensor, batch: Tensor | None) -> Tensor:
        if batch is None:
            return losses.mean()
        # Every batch takes its share of the added labels, so an epoch's batches count each node once.
        given = len(self.graph.labelled)
        share = len(batch) / given
        return (losses[batch].sum() + share * losses[given:].sum()) / (share * len(losses))

    def observe(self) -> None:
        """Show the last training pass to the remedies, once, after its backward pass."""
        step, self._step = self._step, None
        for remedy in self.remedies if step else ():
            remedy.observe(step)


def class_balance(remedies: Sequence[Remedy], counts: Tensor) -> ClassBalance:
    """All corrections for the class sizes together. Each remedy sees only the skew that is still left."""
    prior, total = counts, ClassBalance()
    for remedy in remedies:
        if (own := remedy.balance_classes(prior, counts)) is None:
            continue
        if not (
            isinstance(own, ClassBalance) and all(part is None or part.shape == counts.shape for part in own)
        ):
            raise TypeError(
                "`balance_classes` must return a ClassBalance whose parts have one value per class."
            )
        total = ClassBalance(*map(_joined, (torch.mul, torch.add, torch.add), total, own))
        prior = prior if own.weights is None else prior * own.weights
        for shift in (own.margin, own.offset):
            prior = prior if shift is None else (prior.log() - shift).exp()
    return total


def _joined(join: Any, first: Tensor | None, second: Tensor | None) -> Tensor | None:
    return second if first is None else first if second is None else join(first, second)


def _scalar(extra: Any) -> Tensor:
    if not (extra.numel() == 1 if isinstance(extra, Tensor) else extra == 0):
        raise TypeError(
            "`extra_loss` must return a tensor with one value, or None. A plain number has no gradient."
        )
    return extra


def _each(losses: Tensor, labels: Tensor) -> Tensor:
    if losses.shape != labels.shape:  # a mean would silently cancel the weights
        raise TypeError("A remedy's `loss` and `weigh` must give one value for each labelled node.")
    return losses
