"""Building the hyperedge groups that a setting such as `groups=pairs/hop2/knn10` names."""

import re
from collections.abc import Iterator
from typing import Literal

import numpy as np
import scipy.sparse as sp
from pydantic import field_validator

from graphimb.data.graph import FeatureMatrix, Graph
from graphimb.errors import NotApplicableError
from graphimb.nn.hyper import builders
from graphimb.nn.stack import StackSettings
from graphimb.settings import setting

COUNT = "[1-9][0-9]{0,7}"
KINDS = re.compile(f"auto|native|pairs|attributes|self|(hop|knn){COUNT}")
OF_EDGES = ("pairs", "hop")


class GroupSettings(StackSettings):
    # This regularisation is stronger than the shared defaults. It was chosen by the validation scores on five
    # data sets.
    input_dropout: float = StackSettings.with_default("input_dropout", 0.5)
    weight_decay: float = StackSettings.with_default("weight_decay", 2e-3)
    groups: str = setting(
        "auto",
        "Hyperedge groups, separated by /. The choices are auto, native, pairs, hop1, hop2..., attributes, "
        "knn5, knn10... and self",
        search=["auto", "auto/self", "auto/knn10"],
    )
    modalities: str = setting(
        "", "Widths of the blocks of feature columns that get separate groups, such as 64/36"
    )
    metric: Literal["cosine", "euclidean"] = setting(
        "cosine", "Distance that the knn groups use to compare features"
    )
    radius: float = setting(0.0, "A knn group leaves out nodes beyond this distance; 0 means no limit", ge=0)

    @field_validator("groups")
    @classmethod
    def _are_known(cls, groups: str) -> str:
        if not all(map(KINDS.fullmatch, groups.split("/"))):
            raise ValueError(
                "List one or more of auto, native, pairs, hopK, attributes, knnK and self, separated by /"
            )
        return groups

    @field_validator("modalities")
    @classmethod
    def _are_widths(cls, modalities: str) -> str:
        if not re.fullmatch(f"({COUNT}(/{COUNT})*)?", modalities):
            raise ValueError("List the number of columns in each block, separated by /, as in 64/36")
        return modalities


def kinds_of(graph: Graph, settings: GroupSettings) -> list[str]:
    """Return the distinct kinds of group in the settings. `auto` becomes the kinds that suit the graph."""
    return list(dict.fromkeys(settings.groups.replace("auto", _automatic(graph)).split("/")))


def _automatic(graph: Graph) -> str:
    if graph.hyperedges is not None:
        return "native"
    return "pairs/hop1" if graph.edge_index.numel() else "knn10"


def build_groups(graph: Graph, settings: GroupSettings) -> dict[str, sp.csr_array]:
    """Return the distinct hyperedges of each group, by the name of the group.

    A node that belongs to no hyperedge gets a hyperedge of its own, which is added to the first group.
    """
    groups = {
        f"{kind}:{source}" if source else kind: _distinct(members)
        for kind in kinds_of(graph, settings)
        for source, members in _build(kind, graph, settings)
    }
    uncovered = sum(members.sum(axis=0) for members in groups.values()) == 0
    first = next(iter(groups))
    groups[first] = sp.vstack([groups[first], builders.singletons(graph.num_nodes)[uncovered]], format="csr")
    return groups


def _build(kind: str, graph: Graph, settings: GroupSettings) -> Iterator[tuple[str, sp.csr_array]]:
    """Yield the groups of one kind. If there are several views or modalities, each gets its own group."""
    if kind == "self":
        yield "", builders.singletons(graph.num_nodes)
    elif kind == "native":
        if graph.hyperedges is None:
            raise NotApplicableError(
                "The group native needs a hypergraph, but this data set has no hyperedges."
            )
        yield "", graph.hyperedges
    elif kind.startswith(OF_EDGES):
        for view, edges in (graph.views or {"": graph.edge_index}).items():
            if kind == "pairs":
                yield view, builders.pairs(edges, graph.num_nodes)
            else:
                yield view, builders.within_hops(edges, graph.num_nodes, int(kind[3:]))
    else:
        for modality, block in _modalities(graph, settings.modalities).items():
            if kind == "attributes":
                yield modality, builders.attributes(block)
            else:
                yield modality, builders.neighbours(block, int(kind[3:]), settings.metric, settings.radius)


def _modalities(graph: Graph, widths: str) -> dict[str, FeatureMatrix]:
    if not widths:
        return {"": graph.features}
    bounds = np.cumsum([0, *map(int, widths.split("/"))])
    if bounds[-1] != graph.num_features:
        raise NotApplicableError(
            f"The modalities cover {bounds[-1]} features, but the graph has {graph.num_features}."
        )
    return {
        str(block): graph.features[:, bounds[block - 1] : bounds[block]] for block in range(1, len(bounds))
    }


def _distinct(members: sp.csr_array) -> sp.csr_array:
    """Remove empty and repeated rows. Rows are compared by a 64-bit hash, which sums one key per member."""
    keys = np.random.default_rng(0).integers(2**64, size=members.shape[1], dtype=np.uint64)
    rows = np.sort(np.unique(members @ keys, return_index=True)[1])
    return members[rows[np.diff(members.indptr)[rows] > 0]]
