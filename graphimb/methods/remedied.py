"""The remedies in a user's own PyG training loop."""

from dataclasses import replace
from functools import partial

import torch
from torch import Tensor, nn
from torch_geometric.data import Data

from graphimb.data.graph import UNLABELLED, Graph
from graphimb.errors import InputError
from graphimb.methods.method import Method
from graphimb.names import join_parts
from graphimb.nn.pyg import PygBackbone


class Remedied(nn.Module):
    """A PyG model with remedies, for your own training loop. It reads only the labels in `train_mask`.

    Its parameters are those of the model and of the remedies. `to(device)` moves the graph as well.

    Args:
        model: its `forward(x, edge_index)` gives (n, classes) logits.
        data: a PyG `Data` with `x`, `edge_index`, `y` and an (n,) `train_mask`.
        remedies: their names, such as `renode+focal:gamma=1`.

    Example:
        ```python
        import graphimb
        from torch_geometric.nn import GCN

        data = graphimb.with_split(graphimb.load_graph("hnm"), "step:10")
        remedied = graphimb.Remedied(GCN(data.num_features, 16, 2, 3), data, "balanced-softmax+tam")
        remedied.loss().backward()
        assert remedied().shape == (data.num_nodes, 3)
        ```
    """

    def __init__(self, model: nn.Module, data: Data, remedies: str) -> None:
        super().__init__()
        if "train_mask" not in data or data.train_mask.shape != (data.num_nodes,):
            raise InputError("The graph needs a train_mask with one entry per node. `with_split` draws one.")
        labels = data.y.view(-1)
        known = labels.where(data.train_mask.bool(), UNLABELLED)
        graph = Graph.from_pyg(Data(data.x, data.edge_index, y=known, edge_weight=data.edge_weight))
        method = Method.parse(join_parts(filter(None, ["model", remedies])), unregistered=PygBackbone)
        self.network = method.build(
            replace(graph, num_classes=int(labels.max()) + 1),
            {"feature_norm": "none"},
            make_backbone=partial(PygBackbone, model=model),
        ).to(data.x.device)
        self.epoch = 0

    def loss(self) -> Tensor:
        """The scalar training loss of the next epoch. Call its `backward` before the next `loss`."""
        self.network.observe()
        self.epoch += 1
        return self.train().network.loss(self.epoch - 1)

    @torch.no_grad()
    def forward(self) -> Tensor:
        """The (n, classes) logits of every node, in evaluation mode."""
        return self.eval().network(torch.arange(self.network.graph.num_nodes))
