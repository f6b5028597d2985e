"""The named blocks of columns that estimators read, each computed once per graph."""

from collections.abc import Collection, Sequence
from threading import RLock

import numpy as np
import scipy.sparse as sp
import torch
from numpy.typing import NDArray

from graphimb.data.graph import FeatureMatrix, Graph
from graphimb.features.blocks import Blocks
from graphimb.features.encoding import FeatureEncoding
from graphimb.features.relation import Edges, Hyperedges, Matrix, Relation
from graphimb.features.statistics import Statistics

MOST_WIDTH = 256
BLOCK_ENTRIES = 2**26  # a block of a large graph gets fewer columns, so that it takes about 256 MB
MOST_VIEWS = 8
LARGEST_KEPT = 100_000  # nodes; the inputs of a larger graph would hold on to too much memory


class Inputs:
    """Blocks of columns that describe every node of a graph. No label is read.

    A block is computed when it is first asked for, in time and memory that are linear in the graph. In a
    multiplex graph, `name@view` is the block for the edges of one view alone.

    | Block | Columns |
    |---|---|
    | `own` | The node's features: numeric columns by their quantiles, and words as topics |
    | `frequent`, `words`, `tfidf` | The 64 and the 2,048 most frequent words, and all weighted words |
    | `length`, `length1` | The number of a node's words, and its mean over the neighbours |
    | `hop1` to `hop4` | The mean of `own` over the neighbours, taken one to four times |
    | `near`, `middle`, `far` | `own` after personalised PageRank at three depths |
    | `similar` | Like `middle`, on a graph that also joins nodes with similar features |
    | `main`, `main1`, `main2`, `diffused` | The leading columns of `own`, `hop1`, `hop2` and `middle` |
    | `maximum`, `minimum`, `deviation` | Those statistics of `main` among a node's neighbours |
    | `roles` | Degrees and PageRank |
    | `positions` | Leading eigenvectors of the normalised adjacency matrix |

    Args:
        graph: any graph, multiplex graph or hypergraph.
        statistics: those of the inputs of an earlier graph. The columns then mean what they meant there.
        origin: (n,) each node's number in that earlier graph, or -1 for a new node.
        expected: the blocks that will be read, if they are known. No other block is computed in advance.

    Example:
        ```python
        from graphimb import load_graph
        from graphimb.features.inputs import Inputs

        graph = load_graph("ba")
        table = Inputs(graph).rows(["own", "hop1", "roles"], graph.labelled.numpy())
        ```
    """

    def __init__(
        self,
        graph: Graph,
        statistics: Statistics | None = None,
        origin: NDArray[np.int64] | None = None,
        expected: Collection[str] | None = None,
    ) -> None:
        self.graph = graph.with_labels_of(torch.arange(0))
        self.statistics, self.origin, self.num_nodes = statistics or Statistics(), origin, graph.num_nodes
        self.width = int(
            self.statistics("width", lambda: np.clip(BLOCK_ENTRIES // self.num_nodes, 32, MOST_WIDTH))
        )
        self.encoding = FeatureEncoding(graph.features, self.width, self.statistics.of("encoding"))
        self.expected = expected
        self._blocks: dict[str, FeatureMatrix] = {}
        self._relations: dict[str, Relation] = {}
        self._lock = RLock()

    @property
    def views(self) -> list[str]:
        """The suffixes, such as `@cites`, of the views that get blocks of their own: the largest ones."""
        views = self.graph.views
        largest = sorted(views, key=lambda name: -views[name].shape[1])[:MOST_VIEWS]
        return [f"@{name}" for name in sorted(largest)] if len(views) > 1 else []

    def in_views(self, *kinds: str) -> tuple[str, ...]:
        """The names of the blocks of these kinds for each view, or for the whole graph if it has no views."""
        return tuple(kind + view for view in self.views or [""] for kind in kinds)

    def relation(self, view: str = "") -> Relation:
        """The edges of the view with that suffix, or of the whole graph."""
        with self._lock:
            if view not in self._relations:
                self._relations[view] = _relation(self.graph, view)
        return self._relations[view]

    def __getitem__(self, name: str) -> FeatureMatrix:
        """The (n, d) block of that name."""
        if name not in self._blocks:
            with self._lock:
                if name not in self._blocks:
                    kind, at, view = name.partition("@")
                    self._blocks |= Blocks(self, kind, at + view).computed()
        return self._blocks[name]

    def rows(self, names: Sequence[str], nodes: NDArray[np.int64]) -> Matrix:
        """The dense (len(nodes), d) rows of `nodes` in several blocks, side by side."""
        parts = [self[name][nodes] for name in names]
        dense = [part.toarray() if isinstance(part, sp.sparray) else part for part in parts]
        return np.hstack(dense) if len(dense) > 1 else dense[0]


def _relation(graph: Graph, view: str) -> Relation:
    if view:
        return Edges.of(graph.views[view[1:]], graph.num_nodes)
    if graph.hyperedges is not None:
        return Hyperedges(graph.hyperedges)
    return Edges.of(graph.edge_index, graph.num_nodes, graph.edge_weight)


_latest: dict[str, Inputs] = {}


def shared_inputs(graph: Graph) -> Inputs:
    """The inputs of a graph. Those of the latest graph are kept, so its splits and methods share them."""
    inputs = Inputs(graph)
    if graph.num_nodes > LARGEST_KEPT:
        return inputs
    if (key := f"{inputs.graph.fingerprint} {list(graph.views)}") not in _latest:
        _latest.clear()
    return _latest.setdefault(key, inputs)
