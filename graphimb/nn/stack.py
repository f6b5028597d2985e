"""Backbones whose layers are all of one kind, with dropout, skip connections and normalisation."""

from abc import abstractmethod
from itertools import pairwise
from typing import Any, ClassVar, Literal

from torch import Tensor, nn

from graphimb.data.graph import Graph
from graphimb.nn.backbone import DeepBackbone, Outputs, SharedSettings, glorot
from graphimb.nn.ops.activated import Activated
from graphimb.nn.scope import Scope
from graphimb.nn.subgraph.block import Block
from graphimb.nn.subgraph.inputs import Input, head, linear
from graphimb.settings import setting

NORMS = {"none": nn.Identity, "layer": nn.LayerNorm, "batch": nn.BatchNorm1d}


class StackSettings(SharedSettings):
    residual: bool = setting(
        False, "Add a linear map of each layer's input to its output", search=[False, True]
    )
    norm: Literal["none", "layer", "batch"] = setting(
        "none", "Normalisation after each hidden layer", search=["none", "layer", "batch"]
    )


class Stack(DeepBackbone):
    """Each hidden layer gives dropout(relu(norm(layer(h) + h W_residual))). The last layer gives the logits.

    A layer is called as `layer(x, *blocks)`, with `hops_per_layer` blocks.
    """

    Settings: ClassVar[type[StackSettings]] = StackSettings
    hops_per_layer = 1

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        widths = [graph.num_features, *[settings.width] * (settings.layers - 1), graph.num_classes]
        shapes = list(pairwise(widths))
        self.layers = nn.ModuleList(
            self.make_layer(*shape, last=depth == len(shapes)) for depth, shape in enumerate(shapes, 1)
        )
        self.widths = widths
        self.norms = nn.ModuleList(NORMS[settings.norm](width) for width in widths[1:-1])
        self.residuals = nn.ParameterList(glorot(*shape) for shape in shapes if settings.residual)

    @abstractmethod
    def make_layer(self, inputs: int, outputs: int, last: bool) -> nn.Module: ...

    def forward_with_hidden(self, scope: Scope) -> Outputs:
        if self.needs_all_nodes:
            return self.from_inputs(scope.whole, len(self.layers)).take(scope.row_ids)
        return self.from_inputs(scope, len(self.layers))

    @property
    def needs_all_nodes(self) -> bool:
        """In training, batch norm takes its statistics over all nodes."""
        return self.training and self.settings.norm == "batch"

    def from_inputs(self, scope: Scope, layers: int) -> Outputs:
        """Run the first `layers` layers. The result's `logits` are the last one's output for the scope."""
        blocks = scope.blocks(self.hops_per_layer * layers)
        return self.through(range(layers), self.inputs(scope, len(blocks)), blocks)

    def through(self, depths: range, x: Input, blocks: list[Block]) -> Outputs:
        """Run the layers with these numbers on `x`. Each layer takes the next `hops_per_layer` blocks."""
        hops, rate = self.hops_per_layer, self.settings.dropout if self.training else 0
        for done, depth in enumerate(depths):
            out = self.layers[depth](x, *blocks[done * hops : (done + 1) * hops])
            if self.settings.residual:
                out = out + linear(head(x, len(out)), self.residuals[depth])
            if depth < len(self.norms):
                x = Activated.of(self.norms[depth](out), rate, self.widths[depth + 2])
        if depths[-1] < len(self.norms):
            out = _stored(x)
        has_hidden = self.norms and isinstance(x, Tensor | Activated)
        return Outputs(out, lambda: _stored(x)[: len(out)] if has_hidden else out)


def _stored(hidden: Any) -> Tensor:
    return hidden.dense if isinstance(hidden, Activated) else hidden
