"""A plugin's own LightningModule as a method."""

from collections.abc import Mapping
from typing import Any, ClassVar

import torch
from torch import Tensor
from torch_geometric.data import Data
from torch_geometric.utils import index_to_mask

from graphimb.data.datamodule import GraphDataModule
from graphimb.data.graph import Graph
from graphimb.errors import InputError
from graphimb.methods.lightning.batches import training_nodes
from graphimb.methods.lightning.module import NodeModule, constructor_arguments
from graphimb.methods.method import Method
from graphimb.nn.backbone import SharedSettings
from graphimb.nn.pyg import ChangedInputError, ModelCall, dense
from graphimb.nn.subgraph.normalisation import normalise


class PluginModule(NodeModule):
    """The first base class of a plugin's LightningModule. The plugin's own class is the second.

    The plugin's `training_step` receives a PyG `Data` with `x`, `edge_index`, `train_mask` and `y`. If the
    plugin declares `trains_on_validation`, that `Data` also has `val_mask` and those labels.
    """

    Settings: ClassVar[type[SharedSettings]]
    version: ClassVar[int]
    trains_on_validation: ClassVar[bool]

    def __init__(
        self,
        data: GraphDataModule,
        method: str | Method,
        settings: Mapping[str, object] | None = None,
        **named: Any,
    ) -> None:
        parsed, graph = Method.parse(method) if isinstance(method, str) else method, data.graph
        values = parsed.used_settings({**(settings or {}), **named})
        self.graphimb_initialise(graph, self.Settings(**values))
        if self.trains_on_validation != type(self).trains_on_validation:
            raise InputError("Set `trains_on_validation` on the class, not in its constructor.")
        self.graphimb_connect(data, parsed, values)
        self.__arguments = constructor_arguments(parsed, values)
        self.__feature_norm, self.__call = values["feature_norm"], ModelCall(graph.num_classes)
        self.__validation = data.val if self.trains_on_validation else None
        self.__given: dict[str, Tensor] = {}

    def graphimb_initialise(self, graph: Graph, settings: Any) -> None:
        """Call the plugin's own constructor, with the arguments that it takes."""
        raise NotImplementedError

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_PluginModule__given": {}}

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        super().on_save_checkpoint(checkpoint)
        checkpoint[self.CHECKPOINT_HYPER_PARAMS_KEY] = self.__arguments  # without the plugin's own arguments

    def on_validation_batch_end(self, *_: Any, **__: Any) -> None:
        """The plugin's own hook would expect the outputs of its own `validation_step`."""

    on_test_batch_end = on_validation_batch_end

    def on_after_batch_transfer(self, batch: Any, dataloader_idx: int) -> Any:
        if not self.trainer.training:
            return batch
        data = Data(**self.__inputs())
        if (nodes := training_nodes(batch, self.graphimb_graph)) is not None:
            data.train_mask = index_to_mask(nodes, data.num_nodes).to(self.device)
        return data

    def graphimb_logits(self, nodes: Tensor) -> Tensor:
        given = self.__inputs()
        if changed := [name for name, values in given.items() if values._version]:
            raise ChangedInputError(f"{type(self).__name__} changed its input {changed[0]} in place.")
        return self.__call(self, given["x"], given["edge_index"], given.get("edge_weight"))[nodes]

    def __inputs(self) -> dict[str, Tensor]:
        if not self.__given or self.__given["x"].device != self.device:
            graph = self.graphimb_graph
            given = {"edge_index": graph.edge_index, "edge_weight": graph.edge_weight, "y": graph.y}
            given["train_mask"] = index_to_mask(graph.labelled, graph.num_nodes)
            if self.__validation is not None and self.__validation.labels is not None:
                given["y"] = torch.index_put(graph.y, (self.__validation.ids,), self.__validation.labels)
                given["val_mask"] = index_to_mask(self.__validation.ids, graph.num_nodes)
            self.__given = {"x": dense(normalise(graph.features, self.__feature_norm)).to(self.device)} | {
                name: values.to(self.device, copy=True)
                for name, values in given.items()
                if values is not None
            }
        return self.__given
