"""Graphs that are stored as CSR arrays in one npz file, as in Shchur et al. (2018)."""

from pathlib import Path
from typing import ClassVar

import numpy as np
from pydantic import field_validator

from graphimb.cache import digest
from graphimb.data.base import Dataset
from graphimb.data.graph import Graph
from graphimb.data.real.arrays import open_npz, stored_csr
from graphimb.data.real.files import fetch
from graphimb.settings import setting

AMAZON_URL = "https://github.com/shchur/gnn-benchmark/raw/master/data/npz"
SYN_CORA_URL = "https://public-files.jiongzhu.net/syn-cora-npz.tar.gz"


def read_binary_graph(path: Path) -> Graph:
    """Read a graph with binary features. A feature is 1 if its value in the file is positive."""
    with open_npz(path) as arrays:
        edges = stored_csr(arrays, "adj_").tocoo().coords
        return Graph.build(stored_csr(arrays, "attr_") > 0, edges, arrays["labels"])


def content_checksum(path: Path) -> str:
    """Hash the decoded graph, so that all encodings of the same graph have the same checksum.

    The encodings differ in whether they store word counts, both edge directions, or compressed arrays.
    """
    graph = read_binary_graph(path)
    return digest(graph.num_features, np.packbits(graph.x.numpy() > 0), graph.edge_index, graph.y)


class Amazon(Dataset):
    """Co-purchase graphs. Their files exist in several encodings, so they are verified by content."""

    folder: ClassVar[str]

    def load(self) -> Graph:
        name = f"amazon_electronics_{self.folder.lower()}.npz"
        return read_binary_graph(fetch(f"{self.folder}/raw/{name}", f"{AMAZON_URL}/{name}", content_checksum))


class Photo(Amazon):
    folder = "Photo"


class Computers(Amazon):
    folder = "Computers"


class SynCora(Dataset):
    """The features of Cora on a generated graph with a chosen homophily (Zhu et al. 2020)."""

    h: float = setting(0.5, "Edge homophily: one of 0, 0.1, ... 1", ge=0, le=1)
    replicate: int = setting(1, "Which of the three graphs with that homophily to use", ge=1, le=3)

    @field_validator("h")
    @classmethod
    def _is_published(cls, h: float) -> float:
        if h != round(h, 1):
            raise ValueError("Choose from 0, 0.1, ... 1")
        return abs(h)

    def load(self) -> Graph:
        return read_binary_graph(fetch(f"syn-cora/h{self.h:.2f}-r{self.replicate}.npz", SYN_CORA_URL))
