"""The base class of the hypergraph backbones."""

from dataclasses import replace
from typing import Any, ClassVar, cast
from weakref import WeakKeyDictionary

from graphimb.data.graph import Graph
from graphimb.nn.backbone import Outputs
from graphimb.nn.hyper.groups import OF_EDGES, GroupSettings, build_groups, kinds_of
from graphimb.nn.hyper.incidence import Incidence
from graphimb.nn.scope import Scope
from graphimb.nn.stack import Stack
from graphimb.nn.subgraph.structure import Structure

# This cache is outside the models, so that they can be pickled. An entry is removed with its scope.
_THROUGH_HYPEREDGES: WeakKeyDictionary[Scope, WeakKeyDictionary[Incidence, Scope]] = WeakKeyDictionary()


class HyperStack(Stack):
    """A stack whose layers receive `HyperBlock`s. The hyperedges are built once, before training."""

    Settings: ClassVar[type[GroupSettings]] = GroupSettings
    follows_edits = False

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        groups = build_groups(graph, settings)
        self.group_names = list(groups)
        self.incidence = Incidence.of(groups.values())
        reads_edges = any(kind.startswith(OF_EDGES) for kind in kinds_of(graph, settings))
        self.follows_rewiring = reads_edges and not graph.views

    def from_inputs(self, scope: Scope, layers: int) -> Outputs:
        known = _THROUGH_HYPEREDGES.setdefault(scope, WeakKeyDictionary())
        if self.incidence not in known:
            on_device = replace(self.incidence, device=scope.structure.device)
            known[self.incidence] = Scope(cast(Structure, on_device), scope.features, scope.rows)
        return super().from_inputs(known[self.incidence], layers)
