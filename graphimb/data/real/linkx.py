"""Graphs of the LINKX benchmark (Lim et al. 2021). Each has a MATLAB file and five pickled splits."""

from abc import abstractmethod
from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
import scipy.sparse as sp
from scipy.io import loadmat
from scipy.io.matlab import MatReadError

from graphimb.data.base import Dataset
from graphimb.data.graph import Graph, Split
from graphimb.data.real.arrays import decoding
from graphimb.data.real.files import find_by_hand
from graphimb.data.real.unpickle import read_pickle

URL = "https://github.com/CUAI/Non-Homophily-Large-Scale/raw/master/data"
GENDER = 1  # the column of the gender among the Facebook100 attributes; the value 0 means unknown


class Linkx(Dataset):
    """The files have the same paths as in PyG, so PyG's data folders can be used without changes."""

    folder: ClassVar[str]
    graph_file: ClassVar[str]
    splits_file: ClassVar[str]

    def load(self) -> Graph:
        path = find_by_hand(f"{self.folder}/raw/data.mat", f"{URL}/{self.graph_file}")
        splits = find_by_hand(f"{self.folder}/raw/{self.splits_file}", f"{URL}/splits/{self.splits_file}")
        with decoding(path):
            try:
                graph = self.decode(loadmat(path))
            except MatReadError as error:
                raise ValueError(error) from error
        return replace(graph, public_splits=_read_splits(splits, graph))

    @abstractmethod
    def decode(self, variables: dict[str, Any]) -> Graph: ...


class Penn94(Linkx):
    """The label is the reported gender of a student. The features are the other attributes, one-hot."""

    folder, graph_file, splits_file = "penn94", "facebook100/Penn94.mat", "fb100-Penn94-splits.npy"

    def decode(self, variables: dict[str, Any]) -> Graph:
        from sklearn.preprocessing import OneHotEncoder  # slow to import

        attributes, adjacency = variables["local_info"].astype(np.int64), sp.csc_array(variables["A"])
        adjacency.check_format()  # The compiled code of SciPy does not check the indices.
        features = OneHotEncoder().fit_transform(np.delete(attributes, GENDER, axis=1))
        return Graph.build(features, adjacency.tocoo().coords, attributes[:, GENDER] - 1)


class Genius(Linkx):
    folder, graph_file, splits_file = "genius", "genius.mat", "genius-splits.npy"

    def decode(self, variables: dict[str, Any]) -> Graph:
        return Graph.build(variables["node_feat"], variables["edge_index"], variables["label"].ravel())


def _read_splits(path: Path, graph: Graph) -> tuple[Split, ...]:
    """Read the splits and check them against the graph, because the file has no known checksum."""
    stored = read_pickle(path)
    with decoding(path):
        splits = [[each[role] for role in ("train", "valid", "test")] for each in stored]
        for nodes in map(np.concatenate, splits):
            if len(np.intersect1d(nodes, graph.labelled)) != len(nodes):
                raise ValueError("a split repeats a node, or contains a node that has no label")
        return tuple(Split.of(*parts) for parts in splits)
