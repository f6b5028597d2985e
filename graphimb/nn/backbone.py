"""The base class of all backbones, and the hyperparameters that all neural methods share."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple

import torch
from torch import Tensor, nn

from graphimb.data.graph import Graph
from graphimb.nn.scope import Scope
from graphimb.nn.subgraph.inputs import Input, input_dropout
from graphimb.nn.subgraph.normalisation import FeatureNorm
from graphimb.settings import Range, Settings, setting

FLOATS_PER_WEIGHT = 4  # the weight, its gradient, and Adam's two moments


class SharedSettings(Settings):
    """The hyperparameters that all neural methods have, with the same search ranges.

    A backbone's `Settings` is a subclass. It adds its own settings, and names in `unused` the shared ones
    that have no effect on it, so that no trial is spent on them.

    Example:
        ```python
        from graphimb import SharedSettings, setting


        class Settings(SharedSettings):
            unused = frozenset({"width"})
            steps: int = setting(2, "Number of propagation steps", search=[1, 2, 4])
        ```
    """

    width: int = setting(128, "Number of units in each hidden layer", search=[64, 128, 256], ge=1, le=8192)
    layers: int = setting(2, "Number of layers", search=[1, 2, 3], ge=1, le=128)
    dropout: float = setting(0.5, "Dropout rate between layers", search=Range(0.0, 0.8), ge=0, lt=1)
    input_dropout: float = setting(0.0, "Dropout rate on the features", search=[0.0, 0.25, 0.5], ge=0, lt=1)
    lr: float = setting(0.01, "Learning rate of Adam", search=Range(2e-3, 3e-2, log=True), gt=0)
    weight_decay: float = setting(5e-4, "L2 penalty on the weights", search=Range(1e-6, 5e-3, log=True), ge=0)
    feature_norm: FeatureNorm = setting(
        "l2",
        "Scaling of the features: l1 and l2 scale rows, standard scales columns, and quantile makes numeric "
        "columns normal. Tuning also tries quantile if there are such columns",
        search=["none", "l2", "standard"],
    )
    epochs: int = setting(200, "Maximum number of epochs", ge=1, le=1_000_000)
    patience: int = setting(
        50, "Stop after this many epochs without a better validation score; 0 never stops", ge=0
    )


class Outputs(NamedTuple):
    """The result of one pass. The hidden embeddings are a function, because few remedies need them."""

    logits: Tensor
    hidden: Callable[[], Tensor]

    @classmethod
    def of(cls, logits: Tensor, hidden: Tensor) -> "Outputs":
        """`hidden` may have further rows after those that match the logits."""
        return cls(logits, lambda: hidden[: len(logits)])

    def take(self, rows: Tensor) -> "Outputs":
        """Only these rows."""
        return Outputs(self.logits[rows], lambda: self.hidden()[rows])


class Backbone(nn.Module, ABC):
    """A neural network that gives the logits of the nodes that a `Scope` asks for.

    An ordinary PyG model can be a backbone too, without this class. A subclass is faster, because it
    computes only the receptive field of the requested nodes.

    Args:
        graph: the graph, with the training labels and no others.
        settings: an instance of the class's `Settings`.

    Attributes:
        Settings: its hyperparameters, as a subclass of `SharedSettings`.
        version: raise it when its results change, so that stored results are computed again.
        trains_on_validation: set it to receive `train_on_validation`. Boards mark such a method.
        follows_edits: set it to False if it ignores the edges and nodes that a remedy changes in each epoch.
        follows_rewiring: set it to False if it does not read the graph's `edge_index`.
        tied_to_nodes: set it if it keeps weights or links by node id, so that it works only on the nodes
            of its own graph. `predict` then refuses to save it.
        checkpointed: the names of attributes that a checkpoint must keep, apart from parameters and buffers.

    Example:
        ```python
        from graphimb import Backbone
        from graphimb.nn.mlp import Affine


        class OneHop(Backbone):
            def __init__(self, graph, settings):
                super().__init__(graph, settings)
                self.linear = Affine(graph.num_features, graph.num_classes)

            def forward(self, scope):
                (block,) = scope.blocks(1)
                return block.mean @ self.linear(self.inputs(scope, hops=1))
        ```
    """

    Settings: ClassVar[type[SharedSettings]] = SharedSettings
    version: ClassVar[int] = 1
    trains_on_validation: ClassVar[bool] = False
    follows_edits: ClassVar[bool] = True
    follows_rewiring = True
    tied_to_nodes: ClassVar[bool] = False
    checkpointed: ClassVar[tuple[str, ...]] = ()

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__()
        self.settings = settings

    @classmethod
    def rewrite(cls, graph: Graph, settings: Any) -> Graph:
        """Change the graph once, before any remedy does."""
        return graph

    @classmethod
    def least_floats(cls, graph: Graph, settings: Any) -> int:
        """A lower bound on the numbers that training holds, apart from the features and the layers' outputs.

        Give it if that can be large, so that a fit which cannot fit into memory is refused before it starts.
        A trained weight counts `FLOATS_PER_WEIGHT` times.
        """
        return 0

    @abstractmethod
    def forward(self, scope: Scope) -> Tensor:
        """The (len(scope.rows), classes) logits."""

    def forward_with_hidden(self, scope: Scope) -> Outputs:
        """The logits, with the embeddings that enter the last layer. By default the logits serve as both."""
        logits = self(scope)
        return Outputs.of(logits, logits)

    def extra_loss(self, epoch: int, labelled: Scope, labels: Tensor) -> Tensor | None:
        """Give a scalar that is added to the training loss, such as a penalty on the backbone's weights.

        It is called once in each training step, after the pass and in training mode. Remedies do not weigh
        or shift it. A cross-entropy in it would therefore undo a part of their correction for class sizes.

        Args:
            epoch: the number of the epoch, from 0.
            labelled: a request for the k labelled nodes, including those that remedies have added, on the
                graph of this epoch. Use it if the term needs another pass.
            labels: their (k,) classes.

        Example:
            ```python
            from graphimb.nn.mlp import MLP


            class SparseMLP(MLP):
                def extra_loss(self, epoch, labelled, labels):
                    return 1e-4 * self.layers[0].weight.abs().sum()
            ```
        """
        return None

    def train_on_validation(self, epoch: int, scope: Scope, loss: Callable[[Tensor], Tensor]) -> None:
        """Learn from the validation labels. It is called after each step if `trains_on_validation` is set.

        Args:
            epoch: the number of earlier steps.
            scope: a request for the validation nodes. The backbone is in evaluation mode.
            loss: gives the mean cross-entropy of their (len(scope.rows), classes) logits.
        """

    def embedding(self) -> Tensor | None:
        """An (n, d) embedding that was learned without labels, if there is one. Boards score its clusters."""
        return None

    def no_weight_decay(self) -> list[nn.Parameter]:
        """The parameters to which no weight decay is applied."""
        return []

    def inputs(self, scope: Scope, hops: int) -> Input:
        """The features of `scope.nodes(hops)`, after input dropout. Multiply them by weights with `@`."""
        return input_dropout(scope.inputs(hops), self.settings.input_dropout if self.training else 0)


class DeepBackbone(Backbone):
    """A backbone with hidden layers. It defines `forward_with_hidden` in place of `forward`."""

    @abstractmethod
    def forward_with_hidden(self, scope: Scope) -> Outputs: ...

    def forward(self, scope: Scope) -> Tensor:
        return self.forward_with_hidden(scope).logits


def layer_widths(graph: Graph, settings: Any) -> list[int]:
    """The number of features, the width of each hidden layer, and the number of classes."""
    return [graph.num_features, *[settings.width] * (settings.layers - 1), graph.num_classes]


def glorot(*shape: int) -> nn.Parameter:
    return nn.Parameter(nn.init.xavier_uniform_(torch.empty(shape)))


def zeros(*shape: int) -> nn.Parameter:
    return nn.Parameter(torch.zeros(shape))
