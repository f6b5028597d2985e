"""A whole LightningModule as a method."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import torch
from lightning import LightningModule
from torch import Tensor
from torch_geometric.data import Data

from graphimb.data.datamodule import Nodes
from graphimb.data.graph import UNLABELLED, Graph
from graphimb.nn.backbone import Backbone
from graphimb.nn.pyg import ChangedInputError, ModelCall, dense
from graphimb.nn.scope import Scope
from graphimb.nn.subgraph.features import Features, normalise
from graphimb.plugins.constructor import Constructor
from graphimb.settings import Search


def own_module_backbone(model: type[LightningModule], search: Mapping[str, Search]) -> type[Backbone]:
    """Its `training_step` gets a PyG `Data` with `x`, `edge_index`, `train_mask`, and the training `y`."""
    constructor = Constructor.of(model, search, handled=set())

    class Adapted(Backbone):
        Settings = constructor.settings
        trains_itself = True

        @staticmethod
        def module(graph: Graph, backbone: Backbone, *_: object) -> LightningModule:
            return _connect(constructor(graph, backbone.settings), graph, backbone.settings)

        def forward(self, scope: Scope) -> Tensor:
            raise TypeError("The module makes the predictions.")

    return Adapted


def _connect(module: Any, graph: Graph, settings: Any) -> LightningModule:
    """Give the module the graph in place of each batch of node ids."""
    call = ModelCall(module, graph.num_classes)

    @cache
    def inputs(device: torch.device) -> dict[str, Tensor]:
        x = dense(Features(normalise(graph.features, settings.feature_norm), device))
        rest = {"edge_index": graph.edge_index, "y": graph.y, "train_mask": graph.y != UNLABELLED}
        return {"x": x} | {name: values.to(device, copy=True) for name, values in rest.items()}

    def as_data(batch: Nodes, dataloader_idx: int) -> Data:
        return Data(**inputs(module.device))

    def predict(batch: Nodes) -> Tensor:
        given = inputs(module.device)
        if changed := [name for name, values in given.items() if values._version]:
            raise ChangedInputError(f"{type(module).__name__} changed its input {changed[0]} in place.")
        return call(given["x"], given["edge_index"])[batch.ids]

    module.on_after_batch_transfer, module.predict_step = as_data, predict
    return module
