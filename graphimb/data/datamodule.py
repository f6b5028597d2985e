"""A graph and a split, in the form that Lightning expects."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple, Self

import torch
from lightning import LightningDataModule
from torch import Tensor

from graphimb.data.dataset import load_graph
from graphimb.data.graph import Graph, Split
from graphimb.data.splits.draw import SplitRule
from graphimb.metrics import rare_class

if TYPE_CHECKING:
    from torch_geometric.data import Data


class Nodes(NamedTuple):
    """A batch: (k,) node ids, and their (k,) labels unless the batch is for prediction."""

    ids: Tensor
    labels: Tensor | None = None


class GraphDataModule(LightningDataModule):
    """A graph with its training, validation and test nodes.

    Each loader has one batch, which holds all nodes of its kind. So one Lightning epoch is one step on the
    whole graph, as in the papers. `Trainer.predict` gives the logits of every node, in the order of the ids.

    Args:
        graph: the graph, with all of its known labels.
        split: the training, validation and test nodes.

    Attributes:
        graph: the graph with the training labels and no others. Models are built on it.
        train: the ids and labels of the training nodes. `val` and `test` have the same form.

    Example:
        ```python
        import graphimb

        data = graphimb.GraphDataModule.from_dataset("hnm", split="step:10", seed=0)
        assert data.graph.class_counts.tolist() == [20, 20, 2]
        ```
    """

    def __init__(self, graph: Graph, split: Split) -> None:
        super().__init__()
        self.graph = graph.with_labels_of(split.train)
        self.rare_class = rare_class(graph.y)
        self.train, self.val, self.test = (
            Nodes(nodes, graph.y[nodes]) for nodes in (split.train, split.val, split.test)
        )

    @classmethod
    def from_dataset(cls, dataset: "str | Graph | Data", split: str = "per-class:20", seed: int = 0) -> Self:
        """Load a data set, and draw a split of it.

        Args:
            dataset: a name such as `cora`, a `Graph`, or a PyG `Data`.
            split: a rule such as `step:10`. For a PyG `Data`, `public` means its own three masks.
            seed: the seed of the draw.
        """
        graph = load_graph(dataset) if isinstance(dataset, str) else dataset
        if not isinstance(graph, Graph):
            graph = Graph.from_pyg(graph).without_empty_classes()
        return cls(graph, SplitRule.parse(split).draw(graph, seed).split)

    def train_dataloader(self) -> "Batches":
        return Batches(self.train)

    def val_dataloader(self) -> "Batches":
        return Batches(*[self.val] * bool(len(self.val.ids)))

    def test_dataloader(self) -> "Batches":
        return Batches(self.test)

    def predict_dataloader(self) -> "Batches":
        return Batches(Nodes(torch.arange(self.graph.num_nodes)))


class Batches:
    """A loader of fixed batches. Lightning would read a plain list as several loaders."""

    def __init__(self, *batches: object) -> None:
        self._batches = batches

    def __len__(self) -> int:
        return len(self._batches)

    def __iter__(self) -> Iterator[object]:
        return iter(self._batches)
