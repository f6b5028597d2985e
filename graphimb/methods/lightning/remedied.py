"""The splits and the remedies in a person's own PyG loop."""

from copy import copy
from dataclasses import replace
from typing import Any

import torch
from torch import Tensor, nn
from torch_geometric.data import Data
from torch_geometric.utils import index_to_mask

from graphimb.data.graph import UNLABELLED, Graph
from graphimb.data.splits.draw import SplitRule
from graphimb.errors import InputError
from graphimb.methods.method import Method
from graphimb.nn.pyg import PygBackbone


def with_split(data: Data | Graph, rule: str, seed: int = 0) -> Data:
    """A PyG `Data` whose three masks are a draw of `rule`, such as `step:10`. `data` is left as it is."""
    graph, result = (data, data.to_pyg()) if isinstance(data, Graph) else (Graph.from_pyg(data), copy(data))
    for name, nodes in vars(SplitRule.parse(rule).draw(graph.without_empty_classes(), seed).split).items():
        result[f"{name}_mask"] = index_to_mask(nodes, graph.num_nodes).to(result.y.device)
    return result


class Remedied(nn.Module):
    """A PyG model under remedies, such as `renode+focal:gamma=1`. It reads the labels in `train_mask` alone.

    Its parameters are the model's and the remedies'. In each epoch call `loss()`, and then `backward`.
    """

    def __init__(self, model: nn.Module, data: Data, remedies: str) -> None:
        super().__init__()
        if "train_mask" not in data or data.train_mask.shape != (data.num_nodes,):
            raise InputError("The graph needs a train_mask with one entry a node. `with_split` draws one.")
        labels = data.y.view(-1)
        known = Data(x=data.x, edge_index=data.edge_index, y=labels.where(data.train_mask.bool(), UNLABELLED))
        graph = replace(Graph.from_pyg(known), num_classes=int(labels.max()) + 1)

        class Given(PygBackbone):
            @staticmethod
            def construct(*_: Any) -> nn.Module:
                return model

        method = Method.parse("+".join(filter(None, ["model", remedies])), unregistered=Given)
        self.classifier = method.build(graph, {"feature_norm": "none"}).to(data.x.device)
        self.epoch = 0

    def loss(self) -> Tensor:
        """The training loss of the next epoch."""
        if self.epoch:
            self.classifier.on_after_backward()
        self.epoch += 1
        return self.train().classifier.loss(self.epoch - 1)

    @torch.no_grad()
    def forward(self) -> Tensor:
        """Every node's logits, in evaluation mode."""
        return self.eval().classifier(torch.arange(self.classifier.graph.num_nodes))
