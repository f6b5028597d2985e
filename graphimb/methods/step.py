"""What a remedy sees of one training step."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import torch
from numpy.typing import ArrayLike
from torch import Tensor, nn

from graphimb.errors import NotApplicableError
from graphimb.methods.training_graph import Reads, TrainingGraph
from graphimb.nn.backbone import Backbone, Outputs
from graphimb.nn.scope import Scope


@dataclass(frozen=True)
class Step:
    """One pass of the backbone. Its tensors have a row for each of the r nodes in `scope.rows`.

    In the pass that a remedy's hooks receive, the first rows are those of the labelled nodes, in the order
    of `graph.labels`. The remedy's `reads` decides which other nodes follow.

    Attributes:
        epoch: the number of the epoch, from 0.
        backbone: the network that is being trained.
        graph: the graph of this pass.
        scope: the request that was computed. `scope.rows` is a NumPy array with the node id of each row.
        correct: turns (rows, classes) logits of the backbone into those that prediction would give. Apply it
            before a loss in which all classes have the same weight, so that no skew is corrected twice.

    Example:
        ```python
        import torch
        from graphimb import Remedy


        class Consistency(Remedy):
            def extra_loss(self, step):
                thinned = step.graph.with_edge_mask(torch.rand(step.graph.edge_index.shape[1]) > 0.5)
                return (step.hidden - step.second_pass(thinned).hidden).square().mean()
        ```
    """

    epoch: int
    backbone: Backbone
    graph: TrainingGraph
    scope: Scope
    _outputs: Outputs
    correct: Callable[[Tensor], Tensor] = torch.clone

    @property
    def logits(self) -> Tensor:
        """The (r, classes) logits, before any remedy has shifted them."""
        return self._outputs.logits

    @cached_property
    def hidden(self) -> Tensor:
        """The (r, d) embeddings that enter the last layer.

        A backbone without hidden layers gives its logits.
        """
        return self._outputs.hidden()

    @property
    def feature_gradient(self) -> Tensor | None:
        """In `observe`, the gradient of the loss with respect to the features of some nodes.

        It is None unless `augment` has asked for it with `with_feature_gradient`. It has a row for each of
        the nodes that were asked for, in the order of their ids.
        """
        wanted = self.graph.features.gradient
        return wanted.values if wanted else None

    def rows_of(self, nodes: ArrayLike) -> Tensor:
        """The positions of these node ids among the rows of `logits` and `hidden`."""
        positions = np.full(self.graph.num_nodes, -1)
        positions[self.scope.rows] = np.arange(len(self.scope.rows))
        rows = positions[np.asarray(nodes.cpu() if isinstance(nodes, Tensor) else nodes)]
        if (rows < 0).any():
            raise ValueError("This pass did not compute some of these nodes. Set `reads = Reads.ALL`.")
        return torch.from_numpy(rows).to(self.logits.device)

    def second_pass(
        self,
        graph: TrainingGraph | None = None,
        nodes: Reads | ArrayLike | None = None,
        training: bool = True,
    ) -> Step:
        """Run the backbone again, possibly on another view of the graph or for other nodes.

        Args:
            graph: a view, such as `step.graph.with_edge_mask(kept)`. By default it is this pass's graph.
            nodes: distinct node ids, or a member of `Reads`. By default they are this pass's nodes, so that
                the rows of the two passes match.
            training: if True, the pass uses dropout and has gradients. If False, it has neither, and its
                logits are those that prediction would give.

        Returns:
            The new pass, with its own `logits`, `hidden` and `scope`.
        """
        if not isinstance(graph := self.graph if graph is None else graph, TrainingGraph):
            raise TypeError("A second pass needs a view of the graph, such as `step.graph.with_features(x)`.")
        if graph.structure is not graph.original.structure and not self.backbone.follows_edits:
            raise NotApplicableError(
                f"A remedy needs a pass with other edges, which {type(self.backbone).__name__} cannot follow."
            )
        if nodes is None and graph is self.graph:
            scope = self.scope
        else:
            scope = graph.scope(self.scope.rows if nodes is None else nodes)
        if training:
            return replace(self, graph=graph, scope=scope, _outputs=self.backbone.forward_with_hidden(scope))
        with evaluating(self.backbone):
            logits, hidden = self.backbone.forward_with_hidden(scope)
            outputs = Outputs(self.correct(logits), evaluating(self.backbone)(hidden))
        return replace(self, graph=graph, scope=scope, _outputs=outputs)


@contextmanager
def evaluating(backbone: nn.Module) -> Iterator[None]:
    """Turn dropout and gradients off, for a pass in the middle of training.

    Example:
        ```python
        from graphimb import Reads, Remedy, evaluating


        class Watch(Remedy):
            def augment(self, graph, epoch, backbone):
                with evaluating(backbone):
                    self.logits = backbone(graph.scope(Reads.LABELLED))
                return graph
        ```
    """
    frozen = [module for module in backbone.modules() if not module.training]
    backbone.eval()
    try:
        with torch.no_grad():
            yield
    finally:
        backbone.train()
        for module in frozen:
            module.training = False
