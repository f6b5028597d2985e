import torch
from lightning import LightningModule
from torch import Tensor
from torch.nn.functional import cross_entropy
from torch_geometric.data import Data
from torch_geometric.nn import GCN

from graphimb import Range, register


@register.backbone("my-module", search={"smoothing": Range(0.0, 0.3)})
class Smoothed(LightningModule):
    """A GCN with label smoothing and its own optimiser."""

    def __init__(
        self, in_channels: int, out_channels: int, width: int, lr: float, smoothing: float = 0.1
    ) -> None:
        super().__init__()
        self.gcn = GCN(in_channels, width, 2, out_channels, dropout=0.5)
        self.lr, self.smoothing = lr, smoothing

    def forward(self, x: Tensor, edge_index: Tensor) -> Tensor:
        return self.gcn(x, edge_index)

    def training_step(self, data: Data) -> Tensor:
        logits = self(data.x, data.edge_index)[data.train_mask]
        return cross_entropy(logits, data.y[data.train_mask], label_smoothing=self.smoothing)

    def configure_optimizers(self) -> torch.optim.Optimizer:
        return torch.optim.AdamW(self.parameters(), self.lr)
