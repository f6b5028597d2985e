"""A backbone together with the heads that remedies put on its outputs."""

from collections.abc import Sequence

from torch import Tensor, nn

from graphimb.data.graph import Graph
from graphimb.methods.remedy import Remedy
from graphimb.nn.backbone import Backbone, Outputs
from graphimb.nn.scope import Scope


def through_heads(remedies: Sequence[Remedy], outputs: Tensor) -> Tensor:
    for remedy in remedies:
        outputs = remedy.apply_head(outputs)
    return outputs


def with_heads(graph: Graph, backbone: Backbone, remedies: Sequence[Remedy]) -> Backbone:
    """The model that the remedies' hooks run. If no remedy has a head, it is the backbone itself."""
    heads = [remedy for remedy in remedies if type(remedy).apply_head is not Remedy.apply_head]
    return _WithHeads(graph, backbone, heads) if heads else backbone


class _WithHeads(Backbone):
    def __init__(self, graph: Graph, backbone: Backbone, heads: list[Remedy]) -> None:
        super().__init__(graph, backbone.settings)
        self.backbone, self.heads = backbone, heads
        self.registered = nn.ModuleList(heads)  # so that `evaluating` reaches them
        self.follows_edits = backbone.follows_edits  # type: ignore[misc]

    def forward(self, scope: Scope) -> Tensor:
        return through_heads(self.heads, self.backbone(scope))

    def forward_with_hidden(self, scope: Scope) -> Outputs:
        outputs, hidden = self.backbone.forward_with_hidden(scope)
        return Outputs(through_heads(self.heads, outputs), hidden)
