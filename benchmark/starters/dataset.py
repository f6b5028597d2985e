import torch
from torch_geometric.data import Data
from torch_geometric.utils import stochastic_blockmodel_graph

from graphimb import register


@register.dataset("my-dataset")
def blocks() -> Data:
    """Three communities of unequal size, with noisy features."""
    sizes = torch.tensor([400, 200, 100])
    y = torch.arange(3).repeat_interleave(sizes)
    edge_index = stochastic_blockmodel_graph(sizes, 0.002 + 0.015 * torch.eye(3))
    return Data(x=torch.eye(8)[y] + torch.randn(len(y), 8), edge_index=edge_index, y=y)
