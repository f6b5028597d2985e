"""Hypergraphs, in the formats of HyperGCN (Yadati et al. 2019) and LEGCN (Yang et al. 2022)."""

from typing import Any, ClassVar

import numpy as np

from graphimb.data.base import Dataset
from graphimb.data.graph import Graph, Split
from graphimb.data.real.arrays import pairs_of
from graphimb.data.real.files import fetch, find_verified
from graphimb.data.real.unpickle import read_pickle

HYPERGCN_URL = "https://github.com/malllabiisc/HyperGCN/raw/master/data"
LEGCN_PAGE = "https://github.com/ycq091044/LEGCN"
VALIDATE_EVERY = 5


class HyperGcn(Dataset):
    """The ten public splits have no validation set, so every fifth test node, by id, is used for it."""

    folder: ClassVar[str]

    def load(self) -> Graph:
        features, members, labels = map(self._read, ("features", "hypergraph", "labels"))
        hyperedges, nodes = pairs_of(dict(enumerate(members.values())))
        splits = tuple(map(self._split, range(1, 11)))
        return Graph.from_hyperedges(features, (nodes, hyperedges), labels, public_splits=splits)

    def _split(self, number: int) -> Split:
        parts = self._read(f"splits/{number}")
        held_out = np.sort(parts["test"])
        validates = np.arange(len(held_out)) % VALIDATE_EVERY == 0
        return Split.of(parts["train"], held_out[validates], held_out[~validates])

    def _read(self, stem: str) -> Any:
        url = f"{HYPERGCN_URL}/{self.folder.replace('_', '/')}/{stem}.pickle"
        return read_pickle(fetch(f"{self.folder}/{stem}.pickle", url))


class CocitationCora(HyperGcn):
    folder = "cocitation_cora"


class CocitationCiteSeer(HyperGcn):
    folder = "cocitation_citeseer"


class CoauthorshipCora(HyperGcn):
    folder = "coauthorship_cora"


class Legcn(Dataset):
    """A line of `.content` holds a node id, features and a label. `.edges` pairs nodes with hyperedges."""

    folder: ClassVar[str]
    leaking_hyperedges: ClassVar[range] = range(0)

    def load(self) -> Graph:
        content, edges = (
            find_verified(f"{self.folder}/{self.folder}.{ending}", LEGCN_PAGE)
            for ending in ("content", "edges")
        )
        table, memberships = np.loadtxt(content), np.loadtxt(edges, dtype=np.int64).T
        labels = np.unique(table[:, -1], return_inverse=True)[1]
        return Graph.from_hyperedges(
            table[:, 1:-1], memberships[:, ~np.isin(memberships[1], self.leaking_hyperedges)], labels
        )


class Ntu2012(Legcn):
    folder = "NTU2012"


class Mushroom(Legcn):
    folder = "Mushroom"


class Zoo(Legcn):
    """Zoo without the seven hyperedges that are equal to its classes, and so would reveal the labels."""

    folder, leaking_hyperedges = "zoo", range(137, 144)
