"""The LightningModule that trains a backbone with any remedies."""

import warnings
from collections.abc import Mapping, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from graphimb.data.datamodule import GraphDataModule
from graphimb.errors import InputError
from graphimb.methods.lightning.batches import WholeEpoch, as_nodes, training_nodes
from graphimb.methods.lightning.module import NodeModule, is_resuming
from graphimb.methods.lightning.state import from_plain, to_plain
from graphimb.methods.method import Method
from graphimb.methods.staged_network import StagedNetwork, adam
from graphimb.nn.backbone import Backbone


class NodeClassifier(NodeModule):
    """A backbone with its remedies, as a LightningModule. `graphimb.build` makes one.

    `model(nodes)` gives the (len(nodes), classes) logits of any node ids. It logs `train_loss`, and every
    metric with the prefixes `val_` and `test_`.

    Args:
        data: the graph and its split. The model keeps the graph, with the training labels only.
        method: a name, such as `gcn+balanced-softmax+tam`.
        settings: values of hyperparameters, by name.
        **named: further values of hyperparameters.

    Example:
        ```python
        import graphimb
        import torch

        data = graphimb.GraphDataModule.from_dataset("hnm", split="step:10")
        model = graphimb.NodeClassifier(data, "gcn+tam", {"tam.alpha": 1.5}, width=32)
        assert model(torch.tensor([0, 5])).shape == (2, 3)
        ```
    """

    def __init__(
        self,
        data: GraphDataModule,
        method: str | Method,
        settings: Mapping[str, object] | None = None,
        **named: Any,
    ) -> None:
        super().__init__()
        parsed = Method.parse(method) if isinstance(method, str) else method
        values = parsed.used_settings({**(settings or {}), **named})
        self.network = parsed.build(data.graph, values)
        self.graphimb_connect(data, parsed, values)
        self._validation = data.val if self.backbone.trains_on_validation else None
        self._state_to_resume: list[dict[str, Any]] | None = None

    @property
    def backbone(self) -> Backbone:
        """The neural network itself."""
        return self.network.backbone

    def forward(self, nodes: Tensor | Sequence[int]) -> Tensor:
        ids = as_nodes(torch.as_tensor(nodes), self.graphimb_graph).ids
        with_gradients = torch.is_grad_enabled()
        with torch.inference_mode(False), torch.set_grad_enabled(with_gradients):  # see `predict_step`
            return self.network(ids)

    def graphimb_logits(self, nodes: Tensor) -> Tensor:
        return self.network(nodes)

    def setup(self, stage: str) -> None:
        if self.trainer.precision != "32-true":
            raise InputError(
                f"The sparse kernels work in 32 bits, so precision={self.trainer.precision!r} is refused."
            )
        super().setup(stage)

    def on_train_start(self) -> None:
        if self._validation is not None and not len(self._validation.ids):
            raise InputError(f"{self.hparams['method']} trains on validation labels, but there are none.")
        for part, state in zip(self._parts, self._state_to_resume or (), strict=False):
            for name, value in state.items():
                setattr(part, name, from_plain(value, self.device))
        self._state_to_resume = None

    def training_step(self, batch: Any, batch_idx: int) -> Tensor:
        if isinstance(batch, WholeEpoch):
            return self.network.loss(batch.number)
        labelled, nodes = self.graphimb_graph.labelled, training_nodes(batch, self.graphimb_graph)
        loss = self.network.loss(
            self.current_epoch, None if nodes is None else torch.searchsorted(labelled, nodes)
        )
        size = len(labelled if nodes is None else nodes)
        self.log("train_loss", loss, on_step=False, on_epoch=True, batch_size=size)
        return loss

    def on_after_backward(self) -> None:
        self.network.observe()

    def optimizer_step(self, *arguments: Any, **options: Any) -> None:
        """Callbacks run after this, so they see what the backbone has learned from validation labels too."""
        steps_before = self.global_step
        super().optimizer_step(*arguments, **options)
        if self._validation is not None and (labels := self._validation.labels) is not None:
            scope, rows = self.network.scope_of(self._validation.ids)

            def loss(logits: Tensor) -> Tensor:
                return cross_entropy(self.network.correct(logits[rows]), labels.to(self.device))

            self.network.eval()
            self.backbone.train_on_validation(steps_before, scope, loss)
            self.network.train()

    def configure_optimizers(self) -> torch.optim.Optimizer:
        hparams = self.hparams  # Lightning's Tuner writes to them
        return adam(self.network, self.parameters(), hparams["lr"], hparams["weight_decay"])

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        super().on_save_checkpoint(checkpoint)
        checkpoint["state_between_epochs"] = [
            {name: to_plain(getattr(part, name)) for name in part.checkpointed} for part in self._parts
        ]

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        super().on_load_checkpoint(checkpoint)
        if is_resuming(self):  # it is restored when training starts, because only then is the device known
            saved = checkpoint[self.CHECKPOINT_HYPER_PARAMS_KEY]
            if changed := sorted(name for name in saved if saved[name] != self.hparams.get(name)):
                warnings.warn(f"The checkpoint was trained with another {', '.join(changed)}.", stacklevel=2)
            self._state_to_resume = checkpoint["state_between_epochs"]

    @property
    def _parts(self) -> list[Any]:
        staged = [self.network] if isinstance(self.network, StagedNetwork) else []
        return [self.backbone, *self.network.remedies, *staged]
