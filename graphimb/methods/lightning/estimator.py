"""A neural method behind the estimator contract: the fast training path, which chooses the best epoch."""

import math
import time
from collections.abc import Sequence
from copy import deepcopy
from typing import Any

import torch
from lightning import Callback, LightningModule, Trainer
from torch import Tensor
from torch.nn.parameter import is_lazy

from graphimb.data.datamodule import Batches, GraphDataModule, Nodes
from graphimb.data.graph import Graph, Split
from graphimb.errors import InputError
from graphimb.methods.device import fitting_on
from graphimb.methods.estimator import Estimator
from graphimb.methods.lightning.batches import WholeEpoch
from graphimb.methods.lightning.build import module_class
from graphimb.methods.lightning.classifier import NodeClassifier
from graphimb.methods.lightning.trainer import quiet_trainer
from graphimb.methods.method import Method
from graphimb.methods.step import evaluating
from graphimb.methods.validation import UNDECLARED, Validation
from graphimb.metrics import METRICS


class LightningEstimator(Estimator):
    """Trains a method's LightningModule, and keeps it as it was at its best validation epoch.

    Attributes:
        module: the trained LightningModule, in evaluation mode.
        epochs: the number of epochs that were run.
        best_epoch: the epoch that was kept, counted from 1. Without validation nodes it is the last.
        curve: the `validation` score and the `training_loss` of each epoch, if there are validation nodes.
        prepare_seconds: the time that building the module took.
    """

    epochs: int
    best_epoch: int

    def __init__(
        self,
        method: Method,
        settings: dict[str, Any],
        device: str = "cpu",
        callbacks: Sequence[Callback] = (),
    ) -> None:
        super().__init__(settings)
        self.method, self.device, self._callbacks = method, device, list(callbacks)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_callbacks": []}

    def fit(self, graph: Graph, validation: Validation) -> None:
        started, epochs = time.perf_counter(), self.settings["epochs"]
        data = _TrainingData(graph, validation if self.method.backbone.trains_on_validation else None)
        with fitting_on(self.device):
            self.module = module_class(self.method)(data, self.method, self.settings)
        best = BestEpoch(validation, self.settings["patience"])
        callbacks: list[Callback] = [best] if len(validation) else []
        # A plugin's module may rely on Lightning's epochs and on logged values, as a scheduler does.
        if real_epochs := not isinstance(self.module, NodeClassifier):
            scored = validation if len(validation) else Validation(graph.labelled, graph.y[graph.labelled])
            callbacks.append(LogValidation(scored, best))
        data.steps = 1 if real_epochs else epochs
        with quiet_trainer(
            self.device, [*callbacks, *self._callbacks], epochs if real_epochs else None
        ) as trainer:
            self.prepare_seconds = time.perf_counter() - started
            trainer.fit(self.module, datamodule=data)
        self.epochs, self.best_epoch = (best.epochs, best.epoch + 1) if len(validation) else (epochs, epochs)
        self.curve = {"validation": best.values, "training_loss": best.training_losses}
        if len(validation):
            self.module.load_state_dict(best.state, strict=False)  # a lazy layer may have started later
        self.module.to(self.device).eval()

    @torch.no_grad()
    def logits(self, nodes: Tensor) -> Tensor:
        return self.module.graphimb_logits(nodes).cpu()

    def embedding(self) -> Tensor | None:
        return self.module.backbone.embedding() if isinstance(self.module, NodeClassifier) else None


class _TrainingData(GraphDataModule):
    """The data of a fit. Validation labels are included only if the method sets `trains_on_validation`."""

    steps = 1

    def __init__(self, graph: Graph, validation: Validation | None) -> None:
        super().__init__(graph, Split(graph.labelled, graph.labelled[:0], graph.labelled[:0]))
        self._declared = validation is not None
        if validation is not None:
            self.val = Nodes(validation.nodes, validation.labels)

    def train_dataloader(self) -> Batches:
        return Batches(*map(WholeEpoch, range(self.steps)))

    def transfer_batch_to_device(self, batch: Any, device: torch.device, dataloader_idx: int) -> Any:
        return batch  # it holds no tensor, and Lightning's search for one takes time

    def val_dataloader(self) -> Batches:
        if not self._declared:
            raise InputError(UNDECLARED)
        return super().val_dataloader()


class BestEpoch(Callback):
    """Validates after every step, stops when the patience is used up, and keeps the best weights."""

    def __init__(self, validation: Validation, patience: int) -> None:
        self.validation, self.patience = validation, patience or math.inf
        self.value, self.loss, self.epoch = -math.inf, math.inf, 0
        self.state: dict[str, Any] = {}
        self.epochs = 0
        self.values: list[float] = []
        self.training_losses: list[float] = []
        self.last_logits: Tensor | None = None

    def on_train_batch_end(self, trainer: Trainer, module: LightningModule, outputs: Any, *_: Any) -> None:
        epoch, self.epochs = self.epochs, self.epochs + 1
        self.last_logits = logits = _logits_in_training(module, self.validation.nodes)
        if not logits.isfinite().all():
            raise FloatingPointError(
                f"Training diverged: logits are NaN or infinite after epoch {epoch + 1}."
            )
        self.values.append(value := self.validation.value(logits))
        # A module that optimises by itself may return no loss.
        self.training_losses.append(float((outputs or {}).get("loss", math.nan)))
        if value >= self.value:  # the loss matters only for a tie
            loss = self.validation.loss(logits)
            if value > self.value or loss < self.loss:
                self.value, self.loss, self.epoch = value, loss, epoch
                state = module.state_dict().items()
                self.state = {name: _copy(value) for name, value in state if not is_lazy(value)}
        trainer.should_stop |= epoch - self.epoch >= self.patience


class LogValidation(Callback):
    """Logs `val_loss` and the metrics that may be read.

    Computing all metrics would slow a small model down.
    """

    def __init__(self, validation: Validation, best: BestEpoch) -> None:
        self.validation, self.best = validation, best

    def on_train_batch_end(self, trainer: Trainer, module: LightningModule, *_: Any) -> None:
        validation, logits = self.validation, self.best.last_logits
        if logits is None:
            logits = _logits_in_training(module, validation.nodes)
        watchers = [*trainer.lr_scheduler_configs, *getattr(trainer, "callbacks", ())]
        monitored = {getattr(each, "monitor", None) for each in watchers} | {f"val_{validation.metric}"}
        names = [name for name in METRICS if f"val_{name}" in monitored or not module.automatic_optimization]
        values = {name: validation.value(logits, name) for name in names}
        for name, value in (values | {"loss": validation.loss(logits)}).items():
            module.log(f"val_{name}", value, batch_size=len(validation))


def _logits_in_training(module: Any, nodes: Tensor) -> Tensor:
    with evaluating(module):
        return module.graphimb_logits(nodes).cpu()


def _copy(value: Any) -> Any:
    return value.clone() if isinstance(value, Tensor) else deepcopy(value)  # a module may have extra state
