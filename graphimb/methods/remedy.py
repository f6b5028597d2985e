"""The points at which a remedy can change the training of a backbone."""

from typing import Any, ClassVar, NamedTuple

from numpy.typing import ArrayLike
from torch import Tensor, nn

from graphimb import settings
from graphimb.data.graph import Graph
from graphimb.methods.step import Step
from graphimb.methods.training_graph import Reads, TrainingGraph
from graphimb.nn.backbone import Backbone, Outputs
from graphimb.nn.scope import Scope


class ClassBalance(NamedTuple):
    """How a remedy corrects for the sizes of the classes. Each part is a (classes,) tensor, or None.

    Attributes:
        weights: multiply the loss of each labelled node, by its class.
        margin: is added to the logits inside the training loss.
        offset: is subtracted from the logits in validation and prediction.

    Example:
        ```python
        from graphimb import ClassBalance, Remedy


        class SquareRootWeights(Remedy):
            def balance_classes(self, prior, counts):
                return ClassBalance(weights=(prior.mean() / prior).sqrt())
        ```
    """

    weights: Tensor | None = None
    margin: Tensor | None = None
    offset: Tensor | None = None


class Remedy(nn.Module):
    """One idea against imbalance, which works with any backbone. Override the hooks that the idea needs.

    Its parameters are trained with those of the backbone, and are restored with them from the best epoch.
    Below, k is the number of labelled nodes, including those that remedies have added.

    Args:
        graph: the graph, with the training labels and no others.
        settings: an instance of the class's `Settings`. It is kept as `self.settings`.

    Attributes:
        Settings: its hyperparameters. Users name them as `remedy.setting`.
        version: raise it when its results change, so that stored results are computed again.
        reads: the nodes whose outputs its hooks find in a `Step`.
        roles: what it does that a method may do only once, such as "weigh the classes". Two remedies that
            share a role cannot be combined.
        checkpointed: the names of attributes that carry state from one epoch to the next, apart from
            parameters and buffers. A checkpoint keeps them, so that resumed training is exact.

    Example:
        ```python
        import graphimb
        from torch.nn.functional import cross_entropy


        class Smoothing(graphimb.Remedy):
            class Settings(graphimb.Settings):
                share: float = graphimb.setting(0.1, "Label smoothing", search=graphimb.Range(0, 0.3))

            def loss(self, logits, labels):
                return cross_entropy(logits, labels, reduction="none", label_smoothing=self.settings.share)
        ```
    """

    Settings: ClassVar[type[settings.Settings]] = settings.Settings
    version: ClassVar[int] = 1
    reads: ClassVar[Reads] = Reads.LABELLED
    roles: ClassVar[frozenset[str]] = frozenset()
    checkpointed: ClassVar[tuple[str, ...]] = ()

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__()
        self.settings = settings

    @classmethod
    def objection(cls, backbone: type[Backbone]) -> str | None:
        """The reason why it cannot work with this class of backbone, or None if it can."""
        return None

    @classmethod
    def settings_with(cls, roles: frozenset[str]) -> type[settings.Settings]:
        """Its hyperparameters in a method whose other remedies have these `roles`. By default, `Settings`."""
        return cls.Settings

    @classmethod
    def backbone_settings(cls, given: Any, settings: Any) -> dict[str, Any]:
        """The backbone's settings that this remedy changes, by name. Results store the changed values.

        Raise `NotApplicableError` for `given` settings that the remedy cannot work with. Tuning then does
        not offer those choices.

        Args:
            given: the backbone's settings.
            settings: the remedy's own settings.
        """
        return {}

    @classmethod
    def rewrite(cls, graph: Graph, settings: Any) -> Graph:
        """Change the graph once, before the backbone is built."""
        return graph

    def attach(self, backbone: Backbone) -> None:
        """Change the backbone once, before training."""

    def augment(self, graph: TrainingGraph, epoch: int, backbone: Backbone) -> TrainingGraph:
        """Give the graph to train on in this epoch. Validation and prediction use the original graph."""
        return graph

    def count_as_labelled(self, graph: TrainingGraph, epoch: int) -> tuple[ArrayLike, ArrayLike] | None:
        """Give unlabelled nodes, and the classes with which they count as labelled nodes in this epoch."""
        return None

    def apply_head(self, outputs: Tensor) -> Tensor:
        """Turn the backbone's outputs into (nodes, classes) logits, in every pass."""
        return outputs

    def training_pass(self, backbone: Backbone, scope: Scope) -> Outputs | None:
        """Compute the outputs of the training step in place of `backbone.forward_with_hidden(scope)`.

        Only here, `backbone` is not followed by `apply_head`.
        """
        return None

    def balance_classes(self, prior: Tensor, counts: Tensor) -> ClassBalance | None:
        """Correct for the sizes of the classes.

        Args:
            prior: the (classes,) total weight that each class still has in the loss, after synthetic nodes
                and the corrections of earlier remedies. Correct this, so that no skew is corrected twice.
            counts: the (classes,) number of labelled nodes in each class.
        """
        return None

    def shift(self, logits: Tensor, step: Step) -> Tensor:
        """Change the (k, classes) logits of the labelled nodes inside the training loss."""
        return logits

    def loss(self, logits: Tensor, labels: Tensor) -> Tensor | None:
        """Give the (k,) losses of the labelled nodes, in place of cross-entropy."""
        return None

    def weigh(self, losses: Tensor, step: Step) -> Tensor:
        """Scale the (k,) losses of the labelled nodes.

        For weights that depend on the class, use `balance_classes`.
        """
        return losses

    def extra_loss(self, step: Step) -> Tensor | None:
        """Give a scalar that is added to the mean loss."""
        return None

    def observe(self, step: Step) -> None:
        """Look at a step after its backward pass."""

    def correct(self, logits: Tensor) -> Tensor:
        """Change (nodes, classes) logits in validation and prediction."""
        return logits
