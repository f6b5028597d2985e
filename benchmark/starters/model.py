from torch import Tensor, nn
from torch_geometric.nn import TAGConv

from graphimb import register


@register.backbone("my-model", search={"hops": [1, 2, 3]})
class Net(nn.Module):
    """Two topology-adaptive convolutions."""

    def __init__(
        self, in_channels: int, out_channels: int, width: int, dropout: float, hops: int = 2
    ) -> None:
        super().__init__()
        self.first, self.second = TAGConv(in_channels, width, hops), TAGConv(width, out_channels, hops)
        self.dropout = nn.Dropout(dropout)

    def forward(self, x: Tensor, edge_index: Tensor) -> Tensor:
        return self.second(self.dropout(self.first(x, edge_index).relu()), edge_index)
