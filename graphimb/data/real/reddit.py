"""Reddit (Hamilton et al. 2017), in DGL's packaging: a zip of two npz files."""

from io import BytesIO
from zipfile import ZipFile

import numpy as np
import scipy.sparse as sp

from graphimb.data.base import Dataset
from graphimb.data.graph import Graph, Split
from graphimb.data.real.files import fetch

URL = "https://data.dgl.ai/dataset/reddit.zip"
TRAIN, VAL, TEST = 1, 2, 3


class Reddit(Dataset):
    def load(self) -> Graph:
        # Each member is read into memory first. The npz reader seeks, and a compressed stream would restart
        # from its beginning at each seek.
        with ZipFile(fetch("reddit/reddit.zip", URL)) as archive:
            edges = sp.load_npz(BytesIO(archive.read("reddit_graph.npz"))).tocoo().coords
            nodes = np.load(BytesIO(archive.read("reddit_data.npz")), allow_pickle=False)
        roles = nodes["node_types"]
        split = Split.of(roles == TRAIN, roles == VAL, roles == TEST)
        return Graph.build(nodes["feature"], edges, nodes["label"], public_splits=(split,))
