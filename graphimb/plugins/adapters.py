"""From what a plugin registers to what the registries hold."""

import inspect
from collections.abc import Mapping
from typing import Any

from graphimb.data.base import Dataset
from graphimb.data.graph import Graph
from graphimb.data.splits.rule import Budget, Placement, Skew
from graphimb.errors import InputError
from graphimb.methods.remedy import Remedy
from graphimb.nn.backbone import Backbone
from graphimb.seeding import seed_everything
from graphimb.settings import Search

NATIVE: dict[str, list[type]] = {
    "backbone": [Backbone],
    "remedy": [Remedy],
    "split": [Budget, Skew, Placement],
}


def adapt(kind: str, thing: Any, search: Mapping[str, Search]) -> type:
    def is_a(*classes: type) -> bool:
        return inspect.isclass(thing) and issubclass(thing, classes)

    if kind == "data set":
        return thing if is_a(Dataset) else _dataset(thing)
    if is_a(*NATIVE[kind]):
        if search:
            raise InputError(f"{thing.__name__} declares its ranges in its Settings, not by search=.")
        return thing
    if kind == "backbone":
        from lightning import LightningModule  # slow to import, as PyG is
        from torch.nn import Module

        from graphimb.methods.lightning.plugin_module import own_module_backbone
        from graphimb.nn.pyg import pyg_backbone

        if hasattr(thing, "training_step") and is_a(Module) and not is_a(LightningModule):
            raise InputError(
                f"{thing.__name__} trains itself, so it must subclass lightning.LightningModule."
            )
        if is_a(Module):
            return (own_module_backbone if is_a(LightningModule) else pyg_backbone)(thing, search)
    base = {"backbone": "torch.nn.Module", "remedy": "Remedy", "split": "Budget, Skew or Placement"}[kind]
    name = getattr(thing, "__name__", f"an instance of {type(thing).__name__}")
    raise InputError(f"A {kind} must be a subclass of {base}, which {name} is not.")


def _dataset(source: Any) -> type[Dataset]:
    class Given(Dataset):
        def load(self) -> Graph:
            if not inspect.isroutine(source):
                return _as_graph(source)
            seed_everything(0)  # each worker loads its own copy
            return _as_graph(source())

    return Given


def _as_graph(given: Any) -> Graph:
    """A PyG graph keeps its features as they are, and its masks as the public split."""
    from graphimb.data.io.convert import as_named

    if not isinstance(given, Graph) and getattr(given, "x", None) is not None:
        return Graph.from_pyg(given).without_empty_classes()
    return as_named(given, mask=None).graph
