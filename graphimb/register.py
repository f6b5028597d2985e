"""Decorators that give a name to a plugin's backbone, estimator, remedy, data set or split.

Each returns its argument unchanged. A name has letters, digits and dashes, and must not be built in.

Example:
    ```python
    from graphimb import register
    from torch_geometric.nn import GraphSAGE

    register.backbone("pyg-sage")(GraphSAGE)
    ```
"""

import inspect
import re
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from graphimb.errors import InputError
from graphimb.names import normal_name
from graphimb.plugins.loading import Registration, add
from graphimb.settings import Search

T = TypeVar("T")


def backbone(name: str, search: Mapping[str, Search] | None = None) -> Callable[[T], T]:
    """Register a PyG model, a LightningModule or a subclass of `Backbone`.

    Args:
        name: the name of the method.
        search: a `Range` or a list of choices for some of the constructor's own arguments.

    Example:
        ```python
        from graphimb import register
        from torch import nn
        from torch_geometric.nn import TAGConv


        @register.backbone("tag", search={"hops": [1, 2, 3]})
        class Net(nn.Module):
            def __init__(self, in_channels, out_channels, hops=2):
                super().__init__()
                self.layer = TAGConv(in_channels, out_channels, hops)

            def forward(self, x, edge_index):
                return self.layer(x, edge_index)
        ```
    """
    return _decorator("backbone", name, dict(search or {}))


def estimator(name: str, search: Mapping[str, Search] | None = None) -> Callable[[T], T]:
    """Register a scikit-learn classifier or a subclass of `Estimator`.

    A classifier is trained on each node's features, and on their means over one and two hops.

    Args:
        name: the name of the method.
        search: a `Range` or a list of choices for some of the classifier's parameters.

    Example:
        ```python
        from graphimb import Range, register
        from sklearn.svm import SVC

        register.estimator("svm", search={"C": Range(0.1, 100, log=True)})(SVC(class_weight="balanced"))
        ```
    """
    return _decorator("estimator", name, dict(search or {}))


def remedy(name: str) -> Callable[[T], T]:
    """Register a subclass of `Remedy`.

    Args:
        name: the name that follows a backbone's name, as in `gcn+name`.

    Example:
        ```python
        from graphimb import Remedy, register


        @register.remedy("small-logits")
        class SmallLogits(Remedy):
            def extra_loss(self, step):
                return 0.01 * step.logits.square().mean()
        ```
    """
    return _decorator("remedy", name, {})


def dataset(name: str) -> Callable[[T], T]:
    """Register a graph (PyG, NetworkX or `Graph`), a function that returns one, or a subclass of `Dataset`.

    Args:
        name: the name to give to `--dataset`.

    Example:
        ```python
        from graphimb import register
        from torch_geometric.datasets import KarateClub

        register.dataset("karate")(KarateClub()[0])
        ```
    """
    return _decorator("data set", name, {})


def split(name: str) -> Callable[[T], T]:
    """Register a subclass of `Budget`, `Skew` or `Placement`.

    Args:
        name: the name to give to `--split`.

    Example:
        ```python
        from graphimb import Skew, register


        @register.split("one-rare")
        class OneRare(Skew):
            def skew(self, counts, graph, rng):
                skewed = counts.copy()
                skewed[-1] = 1
                return skewed
        ```
    """
    return _decorator("split", name, {})


def _decorator(kind: str, name: str, search: dict[str, Search]) -> Callable[[T], T]:
    if not (isinstance(name, str) and re.fullmatch(r"[a-z0-9][a-z0-9.-]{0,63}", normal_name(name))):
        raise InputError(
            f"The {kind} needs a name of letters, digits and dashes, such as mine; not {name!r}."
        )
    caller = sys._getframe(2).f_globals
    path = Path(caller.get("__file__") or "")
    file = path.resolve() if path.is_file() else None

    def decorate(thing: T) -> T:
        described = inspect.isclass(thing) or inspect.isfunction(thing)
        summary = (thing.__doc__ if described else None) or "From a plugin"
        first_line = summary.strip().partition("\n")[0]
        add(Registration(kind, normal_name(name), thing, search, first_line, caller["__name__"], file))
        return thing

    return decorate
