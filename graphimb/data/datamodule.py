"""A graph and a split, as Lightning expects them."""

from typing import Any, NamedTuple

import torch
from lightning import LightningDataModule
from torch import Tensor

from graphimb.data.graph import Graph, Split


class Nodes(NamedTuple):
    """A batch: node ids, and their labels unless they are for prediction."""

    ids: Tensor
    labels: Tensor | None = None


class GraphDataModule(LightningDataModule):
    """Holds no test label. `graph`, which is what a method is built on, has the training labels alone.

    Each training batch is the whole training set, so it is an epoch in the papers' sense. One Lightning
    epoch has `epochs` of them, because starting a Lightning epoch costs as much as a small model's step.
    """

    def __init__(self, graph: Graph, split: Split, epochs: int) -> None:
        super().__init__()
        self.graph = graph.with_labels_of(split.train)
        self.epochs = epochs
        self.train = Nodes(split.train, graph.y[split.train])
        self.val = Nodes(split.val, graph.y[split.val])
        self.test = Nodes(split.test)

    def train_dataloader(self) -> "_Repeated":
        return _Repeated(self.train, self.epochs)

    def val_dataloader(self) -> "_Repeated":
        return _Repeated(self.val, 1)

    def predict_dataloader(self) -> "_Repeated":
        return _Repeated(self.test, 1)

    def transfer_batch_to_device(self, batch: Any, device: torch.device, dataloader_idx: int) -> Any:
        return batch  # a model keeps its graph on its own device


class _Repeated:
    """One batch many times. Lightning would take a list for several loaders."""

    def __init__(self, batch: Nodes, times: int) -> None:
        self.batches = [batch] * times

    def __len__(self) -> int:
        return len(self.batches)

    def __iter__(self) -> Any:
        return iter(self.batches)
