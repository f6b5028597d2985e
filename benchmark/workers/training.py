"""One fit: the Trainer, stopping, and the choice of the best epoch."""

import math
import time
from dataclasses import dataclass
from typing import Any

import torch
from lightning import Callback, LightningModule, Trainer
from torch import Tensor
from torch.nn.functional import cross_entropy

from benchmark.workers.cost import Meter
from graphimb.data.datamodule import GraphDataModule, Nodes
from graphimb.data.graph import Graph, Split
from graphimb.methods.lightning.trainer import quiet_trainer
from graphimb.methods.method import Method
from graphimb.metrics import METRICS
from graphimb.seeding import seed_everything


@dataclass(frozen=True)
class Trained:
    """A model in evaluation mode, as it was at its best validation epoch, or else its last one."""

    model: Any  # a LightningModule
    validation: float | None
    epochs: int
    fit_seconds: float
    prepare_seconds: float
    best_epoch: int
    cpu_seconds: float
    megabytes: float | None

    @torch.no_grad()
    def logits(self, nodes: Tensor) -> Tensor:
        return self.model.predict_step(Nodes(nodes)).cpu()


class BestEpoch(Callback):
    """Validates after every step, stops when patience runs out, and keeps the best state.

    Small validation sets tie often, so a tie goes to the lower class-balanced loss.
    """

    def __init__(self, val: Nodes, metric: str, patience: int) -> None:
        assert val.labels is not None
        self.nodes, self.labels = Nodes(val.ids), val.labels
        self.weights = 1 / torch.bincount(self.labels)[self.labels]
        self.metric = METRICS[metric]
        self.patience = patience or math.inf
        self.score, self.loss, self.epoch = -math.inf, math.inf, 0
        self.state: dict[str, Tensor] = {}
        self.epochs = 0

    @torch.no_grad()
    def on_train_batch_end(self, trainer: Trainer, model: LightningModule, *_: Any) -> None:
        epoch, self.epochs = self.epochs, self.epochs + 1
        logits = model.eval().predict_step(self.nodes).cpu()
        model.train()
        if not logits.isfinite().all():
            raise FloatingPointError(
                f"Training diverged: logits are NaN or infinite after epoch {epoch + 1}."
            )
        score = float(self.metric(logits, self.labels))
        if score >= self.score:
            loss = float(cross_entropy(logits, self.labels, reduction="none") @ self.weights)
            if score > self.score or loss < self.loss:
                self.score, self.loss, self.epoch = score, loss, epoch
                self.state = {name: value.clone() for name, value in model.state_dict().items()}
        trainer.should_stop = epoch - self.epoch >= self.patience


def train(
    graph: Graph,
    split: Split,
    method: Method,
    settings: dict[str, Any],
    seed: int,
    select: str = "balanced_accuracy",
    device: str = "cpu",
    callbacks: tuple[Callback, ...] = (),
) -> Trained:
    """Fit `method`. It is handed the training labels alone, and the test labels are not read."""
    settings = method.settings(settings)
    meter, started = Meter(device), time.perf_counter()
    # A module with its own training may count on Lightning's epochs, as a scheduler does.
    passes = settings["epochs"] if method.backbone.trains_itself else 1
    data = GraphDataModule(graph, split, settings["epochs"] // passes)
    seed_everything(seed)
    model = method.build(data.graph, settings, data.val)
    best = BestEpoch(data.val, select, settings["patience"]) if len(split.val) else None
    with quiet_trainer(device, [best, *callbacks] if best else callbacks, passes) as trainer:
        prepared = time.perf_counter()
        trainer.fit(model, datamodule=data)
    times = time.perf_counter() - prepared, prepared - started
    cost = meter.cpu_seconds, meter.megabytes
    if best is None:
        return Trained(model.to(device).eval(), None, settings["epochs"], *times, settings["epochs"], *cost)
    model.load_state_dict(best.state)
    return Trained(model.to(device).eval(), best.score, best.epochs, *times, best.epoch + 1, *cost)
