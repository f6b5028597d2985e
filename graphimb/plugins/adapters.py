"""Turning what a plugin registers into the class that a registry holds."""

import inspect
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

from torch.nn import Module

from graphimb.data.base import Dataset
from graphimb.data.graph import Graph
from graphimb.data.splits.rule import Budget, Placement, Skew
from graphimb.errors import InputError
from graphimb.methods.estimator import Estimator
from graphimb.methods.remedy import Remedy
from graphimb.nn.backbone import Backbone
from graphimb.seeding import seed_everything
from graphimb.settings import Search, Settings

# For each kind: the base classes that need no adapter, and what an error message asks for.
KINDS: dict[str, tuple[tuple[type, ...], str]] = {
    "backbone": ((Backbone,), "A backbone must be a subclass of torch.nn.Module"),
    "estimator": ((Estimator,), "An estimator must be a scikit-learn classifier or a subclass of Estimator"),
    "remedy": ((Remedy,), "A remedy must be a subclass of Remedy"),
    "split": ((Budget, Skew, Placement), "A split must be a subclass of Budget, Skew or Placement"),
}


def adapt(kind: str, thing: Any, search: Mapping[str, Search]) -> type:
    if kind == "data set":
        return thing if _is_subclass(thing, Dataset) else _dataset(thing)
    native, wanted = KINDS[kind]
    if _is_subclass(thing, *native):
        if search:
            raise InputError(f"{thing.__name__} declares its ranges in its Settings, not by search=.")
        if kind != "split":
            _check_class(thing)
        return thing
    if kind == "backbone" and _is_subclass(thing, Module):
        return _neural(thing, search)
    if kind == "estimator" and all(hasattr(thing, name) for name in ("get_params", "fit", "predict")):
        from sklearn.base import is_classifier  # slow to import

        from graphimb.plugins.scikit_learn import scikit_learn_estimator

        if is_classifier(classifier := thing() if inspect.isclass(thing) else thing):
            return scikit_learn_estimator(classifier, search)
    name = getattr(thing, "__name__", f"an instance of {type(thing).__name__}")
    raise InputError(f"{wanted}, which {name} is not.")


def _is_subclass(thing: Any, *classes: type) -> bool:
    return inspect.isclass(thing) and issubclass(thing, classes)


def _check_class(part: Any) -> None:
    """Find two mistakes that would otherwise give an obscure error, or no error at all."""
    if not _is_subclass(part.Settings, Settings):
        raise InputError(f"The class Settings of {part.__name__} must be a subclass of graphimb.Settings.")
    hooks = [
        name for name in vars(Remedy) if not name.startswith("_") and inspect.isroutine(getattr(Remedy, name))
    ]
    if part.__bases__ == (Remedy,) and not vars(part).keys() & hooks:
        for name in vars(part):
            for hook in get_close_matches(name, hooks, n=1, cutoff=0.8):
                raise InputError(f"{part.__name__} defines no hook. Did you mean {hook} in place of {name}?")


def _neural(model: type, search: Mapping[str, Search]) -> type:
    from lightning import LightningModule  # slow to import, as PyG is

    from graphimb.plugins.neural import lightning_method, pyg_backbone

    if issubclass(model, LightningModule):
        return lightning_method(model, search)
    if hasattr(model, "training_step"):
        raise InputError(f"{model.__name__} trains itself, so it must subclass lightning.LightningModule.")
    return pyg_backbone(model, search)


def _dataset(source: Any) -> type[Dataset]:
    class Given(Dataset):
        def load(self) -> Graph:
            if not inspect.isroutine(source):
                return _as_graph(source)
            seed_everything(0)  # each worker loads its own copy, and all copies must be equal
            return _as_graph(source())

    return Given


def _as_graph(given: Any) -> Graph:
    """A PyG graph keeps its features as they are, and its masks become the public split."""
    from graphimb.data.io.convert import as_named

    if not isinstance(given, Graph) and getattr(given, "x", None) is not None:
        return Graph.from_pyg(given).without_empty_classes()
    return as_named(given, mask=None).graph
