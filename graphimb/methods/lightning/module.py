"""What all neural methods share in Lightning: hyperparameters, validation, testing and prediction."""

from collections.abc import Mapping
from typing import Any

import torch
from lightning import LightningModule
from torch import Tensor
from torchmetrics import Metric
from torchmetrics.utilities import dim_zero_cat

from graphimb.data.datamodule import GraphDataModule
from graphimb.errors import InputError
from graphimb.methods.lightning.batches import as_nodes
from graphimb.methods.method import Method
from graphimb.methods.validation import Validation
from graphimb.metrics import scores

OWN_ARGUMENTS = {"data", "method", "settings"}


class NodeScores(Metric):
    """All of graphimb's metrics and the class-balanced loss, over all batches of an epoch."""

    logits: list[Tensor]
    labels: list[Tensor]

    def __init__(self) -> None:
        super().__init__()
        self.add_state("logits", [], "cat")
        self.add_state("labels", [], "cat")

    def update(self, logits: Tensor, labels: Tensor) -> None:
        self.logits.append(logits)
        self.labels.append(labels)

    def compute(self) -> dict[str, float]:
        logits, labels = dim_zero_cat(self.logits).cpu(), dim_zero_cat(self.labels).cpu()
        return scores(logits, labels) | {"loss": Validation(torch.arange(len(labels)), labels).loss(logits)}


class NodeModule(LightningModule):
    """A LightningModule that holds its graph, and whose batches are nodes of that graph.

    It logs `val_balanced_accuracy`, `val_loss` and the other metrics after each validation epoch, and the
    same with the prefix `test_` after a test. A subclass calls `connect`, and defines `node_logits`.
    """

    def connect(self, data: GraphDataModule, method: Method, settings: Mapping[str, object]) -> None:
        """Keep the graph, and save the hyperparameters that `load_from_checkpoint` needs."""
        self.labelled_graph, self.node_scores = data.graph, NodeScores()
        # A plugin's setting may have the name of one of the constructor's own arguments.
        clashing = {name: settings[name] for name in settings.keys() & OWN_ARGUMENTS}
        self._arguments = {name: value for name, value in settings.items() if name not in clashing}
        self._arguments |= {"method": method.name} | ({"settings": clashing} if clashing else {})
        self.save_hyperparameters(self._arguments | dict(self.hparams))

    def node_logits(self, nodes: Tensor) -> Tensor:
        """The (len(nodes), classes) logits of these node ids."""
        raise NotImplementedError

    def setup(self, stage: str) -> None:
        data = getattr(self.trainer, "datamodule", None)
        graph = data.graph if isinstance(data, GraphDataModule) else self.labelled_graph
        if graph is not self.labelled_graph and graph.fingerprint != self.labelled_graph.fingerprint:
            raise InputError(
                "This DataModule has another graph or other training labels than the one from which the "
                "model was built. Build a model from it, or use `load_from_checkpoint(path, data=data)`."
            )
        super().setup(stage)

    def transfer_batch_to_device(self, batch: Any, device: torch.device, dataloader_idx: int) -> Any:
        return batch  # node ids are used on the CPU

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        super().on_save_checkpoint(checkpoint)
        checkpoint[self.CHECKPOINT_HYPER_PARAMS_KEY] = dict(self._arguments)
        checkpoint["random_state"] = torch.get_rng_state()

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        super().on_load_checkpoint(checkpoint)
        if self.is_resuming:  # so that dropout continues as if training had not stopped
            torch.set_rng_state(checkpoint["random_state"].cpu())

    @property
    def is_resuming(self) -> bool:
        """While a checkpoint is loaded: whether that is for `Trainer.fit`."""
        return self._trainer is not None and self.trainer.state.fn == "fit"

    def predict_step(self, batch: Any, batch_idx: int = 0, dataloader_idx: int = 0) -> Tensor:
        # Training cannot use inference tensors, and it shares the caches that this pass fills.
        with torch.inference_mode(False), torch.no_grad():
            return self.node_logits(as_nodes(batch, self.labelled_graph).ids)

    def validation_step(self, batch: Any, batch_idx: int = 0) -> None:
        ids, labels = as_nodes(batch, self.labelled_graph)
        if labels is None or not 0 <= labels.min() <= labels.max() < self.labelled_graph.num_classes:
            raise InputError("A validation or test batch must be a pair of node ids and their known labels.")
        self.node_scores.update(self.predict_step(ids), labels.to(self.device))

    test_step = validation_step

    def on_validation_epoch_end(self) -> None:
        self._log_scores("val")

    def on_test_epoch_end(self) -> None:
        self._log_scores("test")

    def _log_scores(self, prefix: str) -> None:
        for name, value in self.node_scores.compute().items():
            self.log(f"{prefix}_{name}", value, prog_bar=name == "balanced_accuracy")
        self.node_scores.reset()
