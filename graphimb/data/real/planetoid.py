"""The citation graphs of Yang, Cohen and Salakhutdinov (2016), with their one public split."""

from pathlib import Path
from typing import ClassVar

import numpy as np
import scipy.sparse as sp

from graphimb.data.base import Dataset
from graphimb.data.graph import Graph, Split
from graphimb.data.real.arrays import pairs_of
from graphimb.data.real.files import fetch
from graphimb.data.real.unpickle import read_pickle

URL = "https://github.com/kimiyoung/planetoid/raw/master/data"
VALIDATION_NODES = 500


class Planetoid(Dataset):
    """`allx` and `ally` describe the first nodes. `tx` and `ty` describe the nodes in `test.index`."""

    folder: ClassVar[str]

    def load(self) -> Graph:
        allx, tx, ally, ty, y, neighbours = (
            read_pickle(self._file(part)) for part in ("allx", "tx", "ally", "ty", "y", "graph")
        )
        test = np.loadtxt(self._file("test.index"), dtype=np.int64)
        nodes = np.concatenate([np.arange(len(ally)), test])
        # The files of CiteSeer omit 15 nodes. As in other work, they get zero features and class 0.
        to_nodes = sp.csr_array((np.ones(len(nodes), np.float32), (nodes, np.arange(len(nodes)))))
        features, one_hot = to_nodes @ sp.vstack([allx, tx]), to_nodes @ np.vstack([ally, ty])
        split = Split.of(np.arange(len(y)), len(y) + np.arange(VALIDATION_NODES), test)
        return Graph.build(features, pairs_of(neighbours), one_hot.argmax(1), public_splits=(split,))

    def _file(self, part: str) -> Path:
        name = f"ind.{self.folder.lower()}.{part}"
        return fetch(f"{self.folder}/raw/{name}", f"{URL}/{name}")


class Cora(Planetoid):
    folder = "Cora"


class CiteSeer(Planetoid):
    folder = "CiteSeer"


class PubMed(Planetoid):
    folder = "PubMed"
