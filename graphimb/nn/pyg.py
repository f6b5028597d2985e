"""An ordinary PyG model as a backbone."""

import inspect
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, ClassVar
from weakref import WeakKeyDictionary

import numpy as np
import torch
from torch import Tensor, nn
from torch_geometric.data import Data
from torch_geometric.nn import Linear

from graphimb.data.graph import FeatureMatrix, Graph, to_dense
from graphimb.errors import NotApplicableError
from graphimb.nn.backbone import Backbone, Outputs
from graphimb.nn.ops.dropout import dropout
from graphimb.nn.scope import Scope
from graphimb.nn.subgraph.features import Features
from graphimb.nn.subgraph.structure import Structure

MOST_DENSE_ENTRIES = 2_000_000_000
PYG_CACHES = ("_cached_edge_index", "_cached_adj_t", "_cached_x", "_cached_h")


class ChangedInputError(RuntimeError):
    """A method wrote to the graph that it was given."""


class PygBackbone(Backbone):
    """Runs `model` on the whole graph, with the changes that remedies have made for the epoch."""

    applies_input_dropout: ClassVar[bool] = True

    def __init__(self, graph: Graph, settings: Any, model: nn.Module) -> None:
        super().__init__(graph, settings)
        self.model, self.num_features = model, graph.num_features
        self.call = ModelCall(graph.num_classes)

    def forward(self, scope: Scope) -> Tensor:
        x = self.call.dense(scope.features)
        if self.training and self.applies_input_dropout and self.settings.input_dropout:
            x = dropout(x, self.settings.input_dropout)
        if (wanted := scope.features.gradient) and torch.is_grad_enabled():

            def collect(gradient: Tensor) -> None:
                wanted.values.add_(gradient[wanted.nodes])

            x = x.detach().requires_grad_()
            x.register_hook(collect)
        return self.call(self.model, x, *self.call.edges(scope.structure))[scope.row_ids]

    def forward_with_hidden(self, scope: Scope) -> Outputs:
        with _hidden_input(self.model, scope.structure.num_nodes, self.num_features) as found:
            logits = self(scope)
        return Outputs(logits, lambda: found[0][scope.row_ids] if found else logits)


@contextmanager
def _hidden_input(model: nn.Module, num_nodes: int, num_features: int) -> Iterator[list[Tensor]]:
    """Keep the input of `model.last_layer`, or else that of the last linear layer that reads no features."""
    found: list[Tensor] = []
    named = getattr(model, "last_layer", None)
    layers = [each for each in model.modules() if isinstance(each, nn.Linear | Linear)]

    def note(layer: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        shape: Any = getattr(inputs[0], "shape", ()) if inputs else ()
        if shape[:-1] == (num_nodes,) and (layer is named or shape[-1] != num_features):
            found[:] = inputs[:1]

    with ExitStack() as hooks:
        for layer in [named] if isinstance(named, nn.Module) else layers:
            hooks.enter_context(layer.register_forward_pre_hook(note))
        yield found


class ModelCall:
    """Calls `forward(x, edge_index)`, `forward(x)` or `forward(data)`, and checks what the model did.

    It keeps the dense inputs of each graph for as long as that graph exists, and is pickled without them.
    """

    def __init__(self, num_classes: int) -> None:
        self.num_classes = num_classes
        self._arguments: list[str] = []
        self._last: tuple[Tensor, ...] = ()
        self._made: WeakKeyDictionary[Features | Structure, Any] = WeakKeyDictionary()

    def __reduce__(self) -> tuple[Any, ...]:
        return ModelCall, (self.num_classes,)

    def __call__(self, model: nn.Module, x: Tensor, edge_index: Tensor, edge_weight: Tensor | None) -> Tensor:
        if not (self._last and self._last[0] is x and self._last[1] is edge_index):
            _clear_pyg_caches(model)
        self._last, versions = (x, edge_index), (x._version, edge_index._version)
        self._arguments = arguments = self._arguments or list(inspect.signature(model.forward).parameters)
        if arguments == ["x"]:
            logits = model(x)
        elif len(arguments) == 1 or arguments[0] == "data":
            logits = model(Data(x, edge_index, edge_weight=edge_weight))
        elif edge_weight is not None and "edge_weight" in arguments:
            logits = model(x, edge_index, edge_weight=edge_weight)
        else:
            logits = model(x, edge_index)
        name = type(model).__name__
        if versions != (x._version, edge_index._version):
            raise ChangedInputError(f"{name} changed its input x or edge_index in place.")
        if not isinstance(logits, Tensor) or logits.shape != (len(x), self.num_classes):
            gave = tuple(logits.shape) if isinstance(logits, Tensor) else f"a {type(logits).__name__}"
            raise TypeError(f"{name} must give ({len(x)}, {self.num_classes}) logits, but gave {gave}.")
        return logits

    def dense(self, features: Features) -> Tensor:
        """A dense copy of the features, on their device."""
        if features not in self._made:
            self._made[features] = dense(features.matrix).to(features.device)
        return self._made[features]

    def edges(self, structure: Structure) -> tuple[Tensor, Tensor | None]:
        """PyG's `edge_index` without self-loops, and `edge_weight` if the edges have weights."""
        if structure not in self._made:
            block = structure.block(np.arange(structure.num_nodes))
            ends = torch.stack([block.pattern.columns, block.pattern.rows])
            kept = ends[0] != ends[1]
            self._made[structure] = ends[:, kept].long(), block.weights and block.weights.entries[kept]
        return self._made[structure]


def dense(matrix: FeatureMatrix) -> Tensor:
    """A dense copy of the features."""
    if (entries := matrix.shape[0] * matrix.shape[1]) > MOST_DENSE_ENTRIES:
        raise NotApplicableError(
            f"This model needs dense features. They would have {entries:,} values, and the limit is "
            f"{MOST_DENSE_ENTRIES:,}. The built-in backbones keep the features sparse."
        )
    return torch.from_numpy(to_dense(matrix, copy=True))


def _clear_pyg_caches(model: nn.Module) -> None:
    """Layers with `cached=True` would otherwise keep using the previous graph."""
    for layer in model.modules():
        for name in PYG_CACHES:
            if hasattr(layer, name):
                setattr(layer, name, None)
