"""The contract that every method keeps: it is fitted on a graph, and then gives logits for any nodes."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from torch import Tensor

from graphimb import settings
from graphimb.data.graph import Graph
from graphimb.methods.validation import Validation


class Estimator(ABC):
    """A method that is fitted on a graph with training labels, and then gives logits for any nodes.

    Subclass it for a forest, a closed-form model or a method with several stages. The global random states
    of PyTorch, NumPy and `random` are seeded before `fit`. A fitted estimator must be picklable.

    Args:
        settings: an instance of the class's `Settings`.

    Attributes:
        Settings: its hyperparameters, with their defaults and search ranges.
        version: raise it when its results change, so that stored results are computed again.
        trains_on_validation: set it if `fit` reads `validation.labels`. Boards mark such a method.

    Example:
        ```python
        import torch
        from graphimb import Estimator


        class NearestMean(Estimator):
            def fit(self, graph, validation):
                x = graph.x
                means = torch.stack([x[graph.y == c].mean(0) for c in range(graph.num_classes)])
                self.scores = -torch.cdist(x, means)

            def logits(self, nodes):
                return self.scores[nodes]
        ```
    """

    Settings: ClassVar[type[settings.Settings]] = settings.Settings
    version: ClassVar[int] = 1
    trains_on_validation: ClassVar[bool] = False

    def __init__(self, settings: Any) -> None:
        self.settings = settings

    @abstractmethod
    def fit(self, graph: Graph, validation: Validation) -> None:
        """Learn from the graph.

        Args:
            graph: the whole graph. `graph.y` holds the training labels, and is -1 at all other nodes.
            validation: scores logits on the validation nodes, to choose among finished models.
        """

    @abstractmethod
    def logits(self, nodes: Tensor) -> Tensor:
        """The finite (len(nodes), classes) logits of any node ids, on the CPU."""

    def embedding(self) -> Tensor | None:
        """An (n, d) embedding that was learned without labels, if there is one. Boards score its clusters."""
        return None
