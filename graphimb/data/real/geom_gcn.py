"""The graphs of Geom-GCN (Pei et al. 2020). Each has two tab-separated files and ten public splits."""

from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from graphimb.data.base import Dataset
from graphimb.data.graph import Graph, Split
from graphimb.data.real.arrays import bag_of_words, open_npz
from graphimb.data.real.files import fetch

REPOSITORY = "https://raw.githubusercontent.com/graphdml-uiuc-jlu/geom-gcn"
# Chameleon and Squirrel are read from the same commit that PyG uses.
WIKIPEDIA_REVISION = "f1fc0d14b3b019c562737240d06ec83b07d16a8f"


class GeomGcn(Dataset):
    folder: ClassVar[str]
    upstream_name: ClassVar[str]
    revision: ClassVar[str] = "master"

    def load(self) -> Graph:
        graph_folder = f"new_data/{self.upstream_name}"
        edges = np.loadtxt(self._file(graph_folder, "out1_graph_edges.txt"), dtype=np.int64, skiprows=1)
        lines = self._file(graph_folder, "out1_node_feature_label.txt").read_text().splitlines()[1:]
        rows = sorted((line.split("\t") for line in lines), key=lambda row: int(row[0]))
        _, features, labels = zip(*rows, strict=True)
        splits = tuple(map(self._split, range(10)))
        return Graph.build(self._decode(features), edges.T, labels, public_splits=splits)

    def _decode(self, features: tuple[str, ...]) -> Any:
        return np.loadtxt(features, dtype=np.uint8, delimiter=",")

    def _split(self, index: int) -> Split:
        with open_npz(self._file("splits", f"{self.upstream_name}_split_0.6_0.2_{index}.npz")) as masks:
            return Split.of(*(masks[f"{part}_mask"].astype(bool) for part in ("train", "val", "test")))

    def _file(self, upstream_folder: str, name: str) -> Path:
        return fetch(f"{self.folder}/raw/{name}", f"{REPOSITORY}/{self.revision}/{upstream_folder}/{name}")


class Actor(GeomGcn):
    folder, upstream_name = "Actor", "film"

    def _decode(self, features: tuple[str, ...]) -> Any:
        """The file of Actor lists the word ids of each node. The other data sets store whole feature rows."""
        return bag_of_words({node: words.split(",") for node, words in enumerate(features)})


class Chameleon(GeomGcn):
    folder, upstream_name, revision = "chameleon/geom_gcn", "chameleon", WIKIPEDIA_REVISION


class Squirrel(GeomGcn):
    folder, upstream_name, revision = "squirrel/geom_gcn", "squirrel", WIKIPEDIA_REVISION


class Texas(GeomGcn):
    folder = upstream_name = "texas"


class Cornell(GeomGcn):
    folder = upstream_name = "cornell"


class Wisconsin(GeomGcn):
    folder = upstream_name = "wisconsin"
