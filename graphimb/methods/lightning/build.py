"""From a method's name to its LightningModule."""

from collections.abc import Mapping
from typing import Any

from graphimb.data.datamodule import GraphDataModule
from graphimb.errors import InputError
from graphimb.methods.lightning.classifier import NodeClassifier
from graphimb.methods.lightning.module import NodeModule
from graphimb.methods.method import Method


def build(
    method: str, data: GraphDataModule, settings: Mapping[str, object] | None = None, /, **named: Any
) -> NodeModule:
    """Make an untrained LightningModule for a neural method.

    Args:
        method: a name, such as `gcn+balanced-softmax+tam`. A plugin's file must have been imported.
        data: the graph and its split.
        settings: values of hyperparameters, for names with a dot such as `tam.alpha`.
        **named: values of other hyperparameters, such as `width=64`.

    Returns:
        A module for Lightning's `Trainer`. The Trainer decides the number of epochs and when to stop.

    Example:
        ```python
        import graphimb

        data = graphimb.GraphDataModule.from_dataset("hnm", split="step:10", seed=0)
        model = graphimb.build("gcn+balanced-softmax+tam", data, {"tam.alpha": 1.5}, width=64)
        assert model.hparams["width"] == 64
        ```
    """
    parsed = Method.parse(method)
    if not parsed.is_neural:
        raise InputError(f"{parsed.name} is not trained by Lightning. Use graphimb.fit for it.")
    return module_class(parsed)(data, parsed, parsed.joined(settings, named))


def module_class(method: Method) -> Any:
    return method.backbone if issubclass(method.backbone, NodeModule) else NodeClassifier
