"""Fitting any method, neural or not, through the one contract."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import torch

from graphimb.data.graph import Graph
from graphimb.methods.estimator import Estimator
from graphimb.methods.method import Method
from graphimb.methods.validation import Validation
from graphimb.seeding import seed_everything

if TYPE_CHECKING:
    from lightning import Callback


def fit(
    method: Method,
    graph: Graph,
    validation: Validation | None = None,
    settings: Mapping[str, object] | None = None,
    seed: int = 0,
    device: str = "cpu",
    callbacks: Sequence["Callback"] = (),
) -> Estimator:
    """Fit `method` on all labels of `graph`. The result gives logits for any nodes, and can be pickled.

    Args:
        validation: chooses the epoch, or among an estimator's stages. Without it the last epoch is kept.
        device, callbacks: for a neural method only.
    """
    values = method.used_settings(settings or {})
    estimator: Estimator
    if method.is_neural:
        from graphimb.methods.lightning.estimator import LightningEstimator  # Lightning is slow to import

        estimator = LightningEstimator(method, values, device, callbacks)
    else:
        estimator = method.backbone(method.backbone.Settings(**values))
    if validation is None:
        validation = Validation(torch.arange(0), torch.arange(0))
    seed_everything(seed)
    estimator.fit(graph, validation.for_method(method.backbone.trains_on_validation))
    return estimator
