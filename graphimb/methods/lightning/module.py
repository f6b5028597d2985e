"""What all neural methods share in Lightning: hyperparameters, validation, testing and prediction."""

import random
import warnings
from collections.abc import Mapping
from typing import Any

import numpy as np
import torch
from lightning import LightningModule
from torch import Tensor
from torch.nn.parameter import is_lazy
from torchmetrics import Metric
from torchmetrics.utilities import dim_zero_cat

from graphimb.cache import digest
from graphimb.data.datamodule import GraphDataModule
from graphimb.errors import InputError
from graphimb.methods.lightning.batches import as_nodes
from graphimb.methods.lightning.state import from_plain, to_plain
from graphimb.methods.method import Method
from graphimb.methods.validation import Validation
from graphimb.metrics import scores

OWN_ARGUMENTS = {"data", "method", "settings"}


class NodeScores(Metric):
    """All of graphimb's metrics and the class-balanced loss, over all batches of an epoch."""

    logits: list[Tensor]
    labels: list[Tensor]
    rare_class: int | None = None

    def __init__(self) -> None:
        super().__init__()
        self.add_state("logits", [], "cat")
        self.add_state("labels", [], "cat")

    def update(self, logits: Tensor, labels: Tensor) -> None:
        self.logits.append(logits)
        self.labels.append(labels)

    def compute(self) -> dict[str, float]:
        logits, labels = dim_zero_cat(self.logits).cpu(), dim_zero_cat(self.labels).cpu()
        return scores(logits, labels, self.rare_class) | {
            "loss": Validation(torch.arange(len(labels)), labels).loss(logits)
        }


class NodeModule(LightningModule):
    """A LightningModule that holds its graph, and whose batches are nodes of that graph.

    It logs `val_balanced_accuracy`, `val_loss` and the other metrics after each validation epoch, and the
    same with the prefix `test_` after a test. A subclass calls `graphimb_connect`, and defines
    `graphimb_logits`. These names have a prefix, because a plugin's class is combined with this one.
    """

    def graphimb_connect(self, data: GraphDataModule, method: Method, settings: Mapping[str, object]) -> None:
        """Keep the graph, and save the hyperparameters that `load_from_checkpoint` needs."""
        self.graphimb_graph, self.__scores = data.graph, NodeScores()
        self.__held_out = torch.cat([data.val.ids, data.test.ids])
        self.save_hyperparameters(constructor_arguments(method, settings) | dict(self.hparams))

    def graphimb_logits(self, nodes: Tensor) -> Tensor:
        """The (len(nodes), classes) logits of these node ids."""
        raise NotImplementedError

    def setup(self, stage: str) -> None:
        data = getattr(self.trainer, "datamodule", None)
        graph = data.graph if isinstance(data, GraphDataModule) else self.graphimb_graph
        if graph is not self.graphimb_graph and graph.fingerprint != self.graphimb_graph.fingerprint:
            raise InputError(
                "This DataModule has another graph or other training labels than the one from which the "
                "model was built. Build a new model from it."
            )
        self.__scores.rare_class = getattr(data, "rare_class", None)
        super().setup(stage)

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        super().on_save_checkpoint(checkpoint)
        # A lazy layer that has not run yet has no weights, and PyTorch could not load its placeholders.
        checkpoint["state_dict"] = {k: v for k, v in checkpoint["state_dict"].items() if not is_lazy(v)}
        states = torch.get_rng_state(), np.random.get_state(), random.getstate()  # noqa: NPY002
        checkpoint["random_states"] = to_plain(states)
        checkpoint["trained_on"] = self.__graph_identity, self.graphimb_graph.labelled

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        super().on_load_checkpoint(checkpoint)
        checkpoint["state_dict"] = {k: v for k, v in self.state_dict().items() if is_lazy(v)} | checkpoint[
            "state_dict"
        ]
        identity, trained_on = checkpoint["trained_on"]
        if identity == self.__graph_identity and (
            seen := torch.isin(self.__held_out, trained_on.cpu()).sum()
        ):
            warnings.warn(
                f"The checkpoint was trained on {int(seen):,} validation or test nodes of this DataModule, "
                "so their scores will be too high. Use the same split and seed as in training.",
                stacklevel=2,
            )
        if is_resuming(self):  # so that random draws continue as if training had not stopped
            of_torch, of_numpy, of_python = from_plain(checkpoint["random_states"], torch.device("cpu"))
            torch.set_rng_state(of_torch)
            np.random.set_state(of_numpy)  # noqa: NPY002
            random.setstate(of_python)

    def predict_step(self, batch: Any, batch_idx: int = 0, dataloader_idx: int = 0) -> Tensor:
        # Training cannot use inference tensors, and it shares the caches that this pass fills.
        with torch.inference_mode(False), torch.no_grad():
            return self.graphimb_logits(as_nodes(batch, self.graphimb_graph).ids)

    def validation_step(self, batch: Any, batch_idx: int = 0, dataloader_idx: int = 0) -> None:
        if dataloader_idx:
            raise InputError("Give one validation or test loader at a time.")
        ids, labels = as_nodes(batch, self.graphimb_graph)
        if labels is None or not 0 <= labels.min() <= labels.max() < self.graphimb_graph.num_classes:
            raise InputError("A validation or test batch must be a pair of node ids and their known labels.")
        self.__scores.update(self.predict_step(ids), labels.to(self.device))

    test_step = validation_step

    def on_validation_epoch_end(self) -> None:
        self.__log_scores("val")

    def on_test_epoch_end(self) -> None:
        self.__log_scores("test")

    def __log_scores(self, prefix: str) -> None:
        for name, value in self.__scores.compute().items():
            self.log(f"{prefix}_{name}", value, prog_bar=name == "balanced_accuracy")
        self.__scores.reset()

    @property
    def __graph_identity(self) -> str:
        """It is the same for every split of a graph."""
        graph = self.graphimb_graph
        return digest(graph.features.shape, graph.why_no_edges or graph.edge_index)


def constructor_arguments(method: Method, settings: Mapping[str, object]) -> dict[str, object]:
    """The keywords that build a module again. A plugin's setting may have the name of a fixed argument."""
    clashing = {name: settings[name] for name in settings.keys() & OWN_ARGUMENTS}
    arguments = {name: value for name, value in settings.items() if name not in clashing}
    return arguments | {"method": method.name} | ({"settings": clashing} if clashing else {})


def is_resuming(module: LightningModule) -> bool:
    """Whether the checkpoint that is being loaded is for `Trainer.fit`."""
    return module._trainer is not None and module.trainer.state.fn == "fit"
