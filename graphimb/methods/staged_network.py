"""Runs the stages of a method that has a `StagedRemedy`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

import torch
from torch import Tensor, nn

from graphimb.data.graph import Graph
from graphimb.methods.heads import with_heads
from graphimb.methods.network import Network
from graphimb.methods.remedy import Remedy
from graphimb.methods.stages import SecondStage, StagedRemedy, Stages
from graphimb.methods.step import Step
from graphimb.methods.training_graph import Reads
from graphimb.nn.backbone import Backbone, Outputs


class StagedNetwork(Network, Stages):
    """A network whose first `loss` runs the earlier stages, so that every training loop can train it."""

    checkpointed = ("in_last_stage",)

    def __init__(self, graph: Graph, backbone: Backbone, remedies: Sequence[Remedy]) -> None:
        super().__init__(graph, backbone, remedies)
        self.in_last_stage = False
        self._frozen: Step | None = None

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_frozen": None}

    def _load_from_state_dict(self, *arguments: Any, **options: Any) -> None:
        self._frozen = None
        super()._load_from_state_dict(*arguments, **options)

    def loss(self, epoch: int, batch: Tensor | None = None) -> Tensor:
        if not self.in_last_stage:
            for remedy in sorted(self.remedies, key=lambda each: isinstance(each, SecondStage)):
                if isinstance(remedy, StagedRemedy):
                    remedy.earlier_stages(self)
            self.in_last_stage = True
        if (second := second_stage(self)) is None:
            return super().loss(epoch, batch)
        with _freezing([self.backbone, *self.remedies], second):
            return second.second_loss(self.frozen())

    def forward(self, nodes: Tensor) -> Tensor:
        if (second := second_stage(self)) is None or not len(nodes):
            return super().forward(nodes)
        scope, positions = self.scope_of(nodes)
        with _freezing([self.backbone, *self.remedies], second):
            return second.predict(self.frozen(), scope.rows)[positions]

    def frozen(self) -> Step:
        """The backbone's pass without dropout over all nodes. It is kept until the weights are replaced."""
        graph = self.training_graph
        if self._frozen is None or self._frozen.graph is not graph:
            model, nothing = with_heads(self.graph, self.backbone, self.remedies), torch.empty(0)
            scope = graph.scope(Reads.LABELLED).whole
            step = Step(0, model, graph, scope, Outputs.of(nothing, nothing), self._without_skew)
            self._frozen = step.second_pass(training=False)
        return self._frozen

    def train_copy(self, epochs: int) -> Step:
        # The copy shares the graph, and everything that has been computed from the graph.
        twin = deepcopy(self, {id(each): each for each in (self.graph, self._features)})
        twin._training_graph = self.training_graph
        return twin.train_backbone(epochs)

    def train_backbone(self, epochs: int) -> Step:
        self._frozen = None
        self.minimise(super().loss, epochs)
        return self.frozen()

    def minimise(self, loss: Callable[[int], Tensor], epochs: int) -> None:
        settings = self.backbone.settings
        optimizer = adam(self, self.parameters(), settings.lr, settings.weight_decay)
        for epoch in range(epochs):
            if not (value := loss(epoch)).isfinite():
                raise FloatingPointError(f"Training diverged in epoch {epoch + 1} of an earlier stage.")
            value.backward()
            self.observe()
            optimizer.step()
            optimizer.zero_grad()


def second_stage(network: Network) -> SecondStage | None:
    return next((each for each in network.remedies if isinstance(each, SecondStage)), None)


def adam(network: Network, parameters: Iterable[nn.Parameter], lr: float, decay: float) -> torch.optim.Adam:
    """The optimiser of every stage. A second stage has its own learning rate and weight decay."""
    groups: list[dict[str, Any]] = [{"params": network.backbone.no_weight_decay()}]
    if second := second_stage(network):
        own = {"lr": second.settings.lr, "weight_decay": second.settings.weight_decay}
        groups.append({"params": list(second.parameters())} | own)
    grouped = {id(each) for group in groups for each in group["params"]}
    groups.insert(
        0, {"params": [each for each in parameters if id(each) not in grouped], "weight_decay": decay}
    )
    return torch.optim.Adam([group for group in groups if group["params"]], lr, fused=True)


@contextmanager
def _freezing(parts: Iterable[nn.Module], second: SecondStage) -> Iterator[None]:
    """Freeze all parts except `second`. Unlike in `evaluating`, gradients still reach their inputs."""
    frozen = nn.ModuleList(part for part in parts if part is not second)
    training = [module for module in frozen.modules() if module.training]
    trained = [each for each in frozen.parameters() if each.requires_grad]
    frozen.eval()
    for each in trained:
        each.requires_grad = False
    try:
        yield
    finally:
        for module in training:
            module.training = True
        for each in trained:
            each.requires_grad = True
