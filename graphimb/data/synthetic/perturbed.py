"""A copy of a data set with edges added, edges deleted or features masked, for testing robustness."""

from dataclasses import replace
from typing import Self

import numpy as np
import scipy.sparse as sp
from numpy.typing import NDArray
from pydantic import model_validator
from torch import Tensor

from graphimb.data.base import Dataset
from graphimb.data.dataset import load_graph, parse_dataset
from graphimb.data.graph import Graph
from graphimb.errors import InputError
from graphimb.settings import setting


class Perturbed(Dataset):
    """Each view is changed separately. The labels and the public splits are kept.

    With the same seed, a higher rate deletes or masks everything that a lower rate does.
    """

    base: str = setting("multiplex", "The data set to change, with at most one option of its own")
    add: float = setting(
        0.0, "Number of random node pairs to join, as a fraction of a view's edges", ge=0, le=10
    )
    delete: float = setting(0.0, "Fraction of the edges of each view to delete", ge=0, le=1)
    mask: float = setting(0.0, "Fraction of the feature columns to set to zero", ge=0, le=1)
    seed: int = setting(0, "Seed of the changes; the seeds of a run do not affect them", ge=0)

    @model_validator(mode="after")
    def _base_exists(self) -> Self:
        parse_dataset(self.base)
        return self

    def load(self) -> Graph:
        graph = load_graph(self.base)
        if graph.hyperedges is not None and (self.add or self.delete):
            raise InputError(f"{self.base} is a hypergraph, so it has no ordinary edges to add or delete.")
        views = graph.views or {"": graph.edge_index}
        for_features, *for_views = np.random.default_rng(self.seed).spawn(1 + len(views))
        shown = for_features.permutation(graph.num_features) >= round(self.mask * graph.num_features)
        changed = Graph.from_views(
            graph.features @ sp.diags_array(shown, dtype=np.float32),
            {
                name: self._edges(edge_index, graph.num_nodes, rng)
                for (name, edge_index), rng in zip(views.items(), for_views, strict=True)
            },
            graph.y,
        )
        return replace(
            graph,
            features=changed.features,
            edge_index=changed.edge_index,
            views=changed.views if graph.views else {},
        )

    def _edges(self, edge_index: Tensor, num_nodes: int, rng: np.random.Generator) -> NDArray[np.int64]:
        """Delete and add edges. A new pair has no effect if it is a self-loop or an existing edge."""
        pairs = edge_index[:, edge_index[0] < edge_index[1]].numpy()
        count = pairs.shape[1]
        kept = pairs[:, rng.permutation(count) >= round(self.delete * count)]
        return np.hstack([kept, rng.integers(num_nodes, size=(round(self.add * count), 2)).T])
