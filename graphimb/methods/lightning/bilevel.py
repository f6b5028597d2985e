"""OGNN's bi-level optimisation: Liu, Zhang and Guan, "Break the Wall Between Homophily and Heterophily
for Graph Representation Learning", 2022."""

from typing import Any

import torch
from torch.nn.functional import cross_entropy

from graphimb.errors import InputError
from graphimb.methods.lightning.classifier import NodeClassifier
from graphimb.nn.models.ognn import OGNN
from graphimb.nn.scope import Scope


class BiLevelClassifier(NodeClassifier):
    """Alternates first-order steps: the weights on the training loss, the fusion on the validation loss."""

    backbone: OGNN

    def on_train_start(self) -> None:
        if self.validation is None or self.validation.labels is None:
            raise InputError(
                "ognn fits its fusion weights on validation labels. Give some, or use ognn-joint."
            )
        graph = self.training_graph
        self._held_out = Scope(graph.structure, graph.features, self.validation.ids.numpy())
        self._held_out_labels = self.validation.labels.to(self.device)
        # A view of the backbone's frozen weights, which only this optimiser can give a gradient.
        self._fusion = self.backbone.fusion.detach().requires_grad_()
        self._fusion_optimizer = torch.optim.Adam(
            [self._fusion], self.backbone.settings.fusion_lr, fused=True
        )

    def optimizer_step(self, epoch: int, batch_idx: int, *arguments: Any, **options: Any) -> None:
        """Callbacks come after this, so they validate and save the model with its new fusion."""
        settings, steps_before = self.backbone.settings, self.global_step
        super().optimizer_step(epoch, batch_idx, *arguments, **options)
        if settings.fusion == "learned" and steps_before % settings.fusion_every == 0:
            self.eval()
            self._fit_fusion()
            self.train()

    def _fit_fusion(self) -> None:
        with torch.no_grad():  # the extractors do not depend on the fusion, so one pass serves every step
            extracted = self.backbone.extract(self._held_out)
        for _ in range(self.backbone.settings.fusion_steps):
            logits = self.backbone.classify(extracted, self._fusion)
            for remedy in self.remedies:
                logits = remedy.correct(logits)
            (self._fusion.grad,) = torch.autograd.grad(
                cross_entropy(logits, self._held_out_labels), self._fusion
            )
            self._fusion_optimizer.step()
