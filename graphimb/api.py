"""Fitting one method from Python, without the harness."""

from collections.abc import Mapping
from typing import Any

from graphimb.data.datamodule import GraphDataModule
from graphimb.errors import unknown_name
from graphimb.methods import fitting
from graphimb.methods.estimator import Estimator
from graphimb.methods.method import Method
from graphimb.methods.validation import Validation
from graphimb.metrics import METRICS
from graphimb.plugins.loading import load_plugins


def fit(
    method: str,
    data: GraphDataModule,
    settings: Mapping[str, object] | None = None,
    *,
    seed: int = 0,
    select: str = "balanced_accuracy",
    device: str = "cpu",
    **named: Any,
) -> Estimator:
    """Fit any method exactly as the benchmark does, with fixed hyperparameters.

    Args:
        method: a name, such as `gcn+tam` or `label-propagation`.
        data: the graph and its split. The validation labels choose the epoch. The test labels are not read.
        settings: values of hyperparameters, for names with a dot such as `tam.alpha`.
        seed: the seed of the weights and of all other random draws.
        select: the validation metric that chooses the epoch.
        device: where a neural method is trained, such as `cpu` or `cuda`.
        **named: values of other hyperparameters, such as `width=64`.

    Returns:
        The fitted method. Its `logits(nodes)` gives a (len(nodes), classes) tensor, and it can be pickled.

    Example:
        ```python
        import graphimb

        data = graphimb.GraphDataModule.from_dataset("hnm", split="step:10", seed=0)
        fitted = graphimb.fit("label-propagation", data, restart=0.2)
        accuracy = (fitted.logits(data.test.ids).argmax(1) == data.test.labels).float().mean()
        ```
    """
    load_plugins()
    if select not in METRICS:
        raise unknown_name("metric", select, METRICS)
    assert data.val.labels is not None
    validation = Validation(data.val.ids, data.val.labels, select, data.rare_class)
    parsed = Method.parse(method)
    return fitting.fit(parsed, data.graph, validation, parsed.joined(settings, named), seed, device)
