"""The Open Graph Benchmark's format (Hu et al. 2020): a zip of gzipped CSV files without headers."""

import gzip
from zipfile import ZipFile

import numpy as np
from numpy.typing import DTypeLike, NDArray

from graphimb.data.base import Dataset
from graphimb.data.graph import Graph, Split
from graphimb.data.real.files import fetch

URL = "https://snap.stanford.edu/ogb/data/nodeproppred/arxiv.zip"


class Arxiv(Dataset):
    """The citation graph ogbn-arxiv. Its public split divides the papers by year of publication."""

    def load(self) -> Graph:
        with ZipFile(fetch("ogbn_arxiv/arxiv.zip", URL)) as archive:

            def table(name: str, dtype: DTypeLike = np.int32) -> NDArray:
                with archive.open(f"arxiv/{name}.csv.gz") as member, gzip.open(member, "rt") as text:
                    return np.loadtxt(text, dtype, delimiter=",", ndmin=2)

            split = Split.of(*(table(f"split/time/{part}").ravel() for part in ("train", "valid", "test")))
            features, labels = table("raw/node-feat", np.float32), table("raw/node-label").ravel()
            return Graph.build(features, table("raw/edge").T, labels, public_splits=(split,))
