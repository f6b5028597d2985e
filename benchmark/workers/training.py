"""One fit of a method on a split, with its cost."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from lightning import Callback, Trainer
from torch import Tensor

from benchmark.workers.cost import Meter
from graphimb.cache import saved_seconds
from graphimb.data.graph import Graph, Split
from graphimb.methods.estimator import Estimator
from graphimb.methods.fitting import fit
from graphimb.methods.lightning.estimator import BestEpoch, LightningEstimator
from graphimb.methods.method import Method
from graphimb.methods.validation import Validation
from graphimb.metrics import rare_class


@dataclass(frozen=True)
class Trained:
    """A fitted method, which a worker can return. A method that Lightning does not train has 0 epochs."""

    estimator: Estimator
    validation: float | None
    epochs: int
    best_epoch: int
    prepare_seconds: float
    fit_seconds: float
    cpu_seconds: float
    megabytes: float | None

    @property
    def model(self) -> Any:
        """The LightningModule of a neural method, and otherwise the estimator itself."""
        return self.estimator.module if isinstance(self.estimator, LightningEstimator) else self.estimator

    @property
    def curve(self) -> dict[str, list[float]]:
        return self.estimator.curve if isinstance(self.estimator, LightningEstimator) else {}

    def logits(self, nodes: Tensor) -> Tensor:
        return self.estimator.logits(nodes)


class StopIf(Callback):
    """Ends training when a condition holds for the validation scores of the epochs so far."""

    def __init__(self, condition: Callable[[list[float]], bool]) -> None:
        self.condition = condition

    def on_train_batch_end(self, trainer: Trainer, *_: Any) -> None:
        for best in getattr(trainer, "callbacks", ()):
            if isinstance(best, BestEpoch):
                trainer.should_stop |= self.condition(best.values)


def train(
    graph: Graph,
    split: Split,
    method: Method,
    settings: dict[str, Any],
    seed: int,
    select: str = "balanced_accuracy",
    device: str = "cpu",
    callbacks: Sequence[Callback] = (),
) -> Trained:
    """Fit `method`. It receives only the training labels, and the test labels are not read."""
    meter, started = Meter(device), time.perf_counter()
    validation = Validation(split.val, graph.y[split.val], select, rare_class(graph.y))
    with saved_seconds() as saved:
        fitted = fit(method, graph.with_labels_of(split.train), validation, settings, seed, device, callbacks)
    score = validation.value(checked_logits(fitted, split.val, graph)) if len(validation) else None
    epochs, best_epoch, prepared = 0, 0, 0.0
    if isinstance(fitted, LightningEstimator):
        epochs, best_epoch, prepared = fitted.epochs, fitted.best_epoch, fitted.prepare_seconds
    seconds = time.perf_counter() - started - prepared
    cpu_seconds = meter.cpu_seconds + sum(saved.values())
    return Trained(fitted, score, epochs, best_epoch, prepared, seconds, cpu_seconds, meter.megabytes)


def checked_logits(estimator: Estimator, nodes: Tensor, graph: Graph) -> Tensor:
    """The logits of `nodes`. It raises an error unless they have the right shape and are finite."""
    logits, wanted = estimator.logits(nodes), (len(nodes), graph.num_classes)
    if not isinstance(logits, Tensor) or logits.shape != wanted:
        gave = (
            f"the shape {tuple(logits.shape)}" if isinstance(logits, Tensor) else f"a {type(logits).__name__}"
        )
        raise TypeError(f"`logits` must give a tensor of shape {wanted}, but it gave {gave}.")
    if len(bad := (~logits.isfinite()).any(1).nonzero()):
        raise FloatingPointError(
            f"{len(bad):,} nodes have NaN or infinite logits, such as node {int(nodes[bad[0]])}."
        )
    return logits.detach()
