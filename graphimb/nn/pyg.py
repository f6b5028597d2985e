"""An ordinary PyG model as a backbone."""

import inspect
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, ClassVar

import numpy as np
import torch
from torch import Tensor, nn
from torch_geometric.data import Data

from graphimb.data.graph import Graph
from graphimb.errors import NotApplicableError
from graphimb.nn.backbone import Backbone
from graphimb.nn.ops.dropout import dropout
from graphimb.nn.scope import Scope
from graphimb.nn.subgraph.features import Features
from graphimb.nn.subgraph.structure import Structure
from graphimb.plugins.constructor import Constructor
from graphimb.settings import Search

MOST_DENSE_ENTRIES = 2_000_000_000


class PygBackbone(Backbone):
    """Runs `model` on the whole graph, as it is in each epoch."""

    construct: ClassVar[Callable[..., nn.Module]]
    drops_inputs: ClassVar[bool] = True

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        self.model = type(self).construct(graph, settings)
        self.call = ModelCall(self.model, graph.num_classes)
        self._dense, self._edges = lru_cache(2)(dense), lru_cache(2)(edges)  # an epoch's, and the original

    def forward(self, scope: Scope) -> Tensor:
        x = self._dense(scope.features)
        if self.training and self.drops_inputs and self.settings.input_dropout:
            x = dropout(x, self.settings.input_dropout)
        if (probe := scope.features.probe) and torch.is_grad_enabled():

            def collect(gradient: Tensor) -> None:
                probe.gradient.add_(gradient[probe.nodes])

            x = x.detach().requires_grad_()
            x.register_hook(collect)
        return self.call(x, self._edges(scope.structure))[scope.row_ids]


class ModelCall:
    """Calls `forward(x, edge_index)`, `forward(x)` or `forward(data)`, and checks what it did."""

    def __init__(self, model: nn.Module, num_classes: int) -> None:
        self.model, self.num_classes = model, num_classes
        self.arguments = list(inspect.signature(model.forward).parameters)
        self._last: tuple[Tensor, ...] = ()

    def __call__(self, x: Tensor, edge_index: Tensor) -> Tensor:
        if self._last and not (self._last[0] is x and self._last[1] is edge_index):
            self._forget_graph()
        self._last, versions = (x, edge_index), (x._version, edge_index._version)
        if self.arguments == ["x"]:
            logits = self.model(x)
        elif len(self.arguments) == 1 or self.arguments[0] == "data":
            logits = self.model(Data(x=x, edge_index=edge_index))
        else:
            logits = self.model(x, edge_index)
        name = type(self.model).__name__
        if versions != (x._version, edge_index._version):
            raise ChangedInputError(f"{name} changed its input x or edge_index in place.")
        if not isinstance(logits, Tensor) or logits.shape != (len(x), self.num_classes):
            gave = tuple(logits.shape) if isinstance(logits, Tensor) else f"a {type(logits).__name__}"
            raise TypeError(f"{name} must give ({len(x)}, {self.num_classes}) logits, but gave {gave}.")
        return logits

    def _forget_graph(self) -> None:
        """Layers with `cached=True` would go on using the last input."""
        for layer in self.model.modules():
            for name in ("_cached_edge_index", "_cached_adj_t", "_cached_x", "_cached_h"):
                if hasattr(layer, name):
                    setattr(layer, name, None)


class ChangedInputError(RuntimeError):
    """A method wrote to the graph that it was handed."""


def pyg_backbone(model: type[nn.Module], search: Mapping[str, Search]) -> type[Backbone]:
    constructor = Constructor.of(model, search, handled={"lr", "weight_decay", "input_dropout"})

    class Adapted(PygBackbone):
        Settings = constructor.settings
        construct = constructor
        drops_inputs = "input_dropout" not in constructor.sources.values()
        follows_edits = "num_nodes" not in constructor.sources.values()

    return Adapted


def dense(features: Features) -> Tensor:
    """A copy, on the device."""
    matrix = features.matrix
    if (entries := matrix.shape[0] * matrix.shape[1]) > MOST_DENSE_ENTRIES:
        raise NotApplicableError(
            f"A PyG model needs dense features: {entries:,} values, where the limit is "
            f"{MOST_DENSE_ENTRIES:,}. The built-in backbones keep them sparse."
        )
    return torch.from_numpy(matrix.copy() if isinstance(matrix, np.ndarray) else matrix.toarray()).to(
        features.device
    )


def edges(structure: Structure) -> Tensor:
    """Senders, then receivers, without self-loops."""
    pattern = structure.block(np.arange(structure.num_nodes)).pattern
    return torch.stack([pattern.columns, pattern.rows])[:, pattern.columns != pattern.rows].long()
