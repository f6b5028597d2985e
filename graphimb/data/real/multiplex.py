"""Multiplex graphs. The nodes are those of the labelled type, and each meta-path is a view."""

from functools import reduce
from operator import matmul
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
import scipy.sparse as sp
from pydantic import field_validator
from scipy.io import loadmat

from graphimb.data.base import Dataset
from graphimb.data.graph import Graph, Split
from graphimb.data.real.files import fetch, find_verified
from graphimb.data.real.unpickle import read_pickle
from graphimb.settings import setting

HGSL_URL = "https://github.com/Andy-Border/HGSL/raw/main/data"
HECO_URL = "https://github.com/liun-online/HeCo/raw/main/data"
SR_RSC_PAGE = "https://github.com/RuixZh/SR-RSC"
O2MAC_PAGE = "https://github.com/googlebaba/WWW2020-O2MAC"
PARTS = ("train", "val", "test")


class Hgsl(Dataset):
    """The pickles of Zhao et al. (2021). They cover nodes of all types, and the labelled type is first."""

    name: ClassVar[str]
    meta_paths: ClassVar[tuple[str, ...]]

    def load(self) -> Graph:
        relations, features, parts = (
            read_pickle(self._file(f"{stem}.pkl")) for stem in ("edges", "node_features", "labels")
        )
        nodes, classes = np.concatenate(parts).T
        views = {path: _meta_path_pairs(relations, path) for path in self.meta_paths}
        split = Split.of(*(np.asarray(part)[:, 0] for part in parts))
        return Graph.from_views(
            features[: len(nodes)], views, classes[nodes.argsort()], public_splits=(split,)
        )

    def _file(self, name: str) -> Path:
        return fetch(f"{self.name}_hgsl/{name}", f"{HGSL_URL}/{self.name}/{name}")


def _meta_path_pairs(relations: dict[str, Any], meta_path: str) -> Any:
    """Return the pairs of nodes that a symmetric meta-path joins, which reach the same middle node."""
    steps = (f"{meta_path[step]}-{meta_path[step + 1]}" for step in range(len(meta_path) // 2))
    half = reduce(matmul, (sp.csr_array(relations[step]) for step in steps))
    return (half @ half.T).nonzero()


class DblpHgsl(Hgsl):
    name, meta_paths = "dblp", ("apa", "apcpa")


class YelpHgsl(Hgsl):
    name, meta_paths = "yelp", ("bub", "bsb", "blb")


class ImdbSrRsc(Hgsl):
    meta_paths = ("mam", "mdm")

    def _file(self, name: str) -> Path:
        return find_verified(f"imdb_srrsc/{name}", SR_RSC_PAGE)


class AcmHan(Dataset):
    """The ACM sample of Wang et al. (2019). In its file, the paper-subject-paper view is called PLP."""

    def load(self) -> Graph:
        arrays = loadmat(find_verified("acm_han/ACM3025.mat", O2MAC_PAGE))
        views = {"pap": arrays["PAP"].nonzero(), "psp": arrays["PLP"].nonzero()}
        split = Split.of(*(arrays[f"{part}_idx"].ravel() for part in PARTS))
        return Graph.from_views(arrays["feature"], views, arrays["label"].argmax(1), public_splits=(split,))


class Heco(Dataset):
    """The files of Wang et al. (2021): one sparse matrix per meta-path, and splits of three sizes."""

    labels: int = setting(20, "Training labels per class in the public split: 20, 40 or 60")

    name: ClassVar[str]
    meta_paths: ClassVar[tuple[str, ...]]

    @field_validator("labels")
    @classmethod
    def _is_published(cls, labels: int) -> int:
        if labels not in (20, 40, 60):
            raise ValueError("Choose from 20, 40 and 60")
        return labels

    def load(self) -> Graph:
        labelled_type = self.meta_paths[0][0]
        features = sp.load_npz(self._file(f"{labelled_type}_feat.npz"))
        views = {path: sp.load_npz(self._file(f"{path}.npz")).nonzero() for path in self.meta_paths}
        split = Split.of(*(np.load(self._file(f"{part}_{self.labels}.npy")) for part in PARTS))
        return Graph.from_views(features, views, np.load(self._file("labels.npy")), public_splits=(split,))

    def _file(self, name: str) -> Path:
        return fetch(f"{self.name}_heco/{name}", f"{HECO_URL}/{self.name}/{name}")


class AcmHeco(Heco):
    name, meta_paths = "acm", ("pap", "psp")


class DblpHeco(Heco):
    name, meta_paths = "dblp", ("apa", "apcpa")
