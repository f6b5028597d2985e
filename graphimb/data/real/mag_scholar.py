"""MAG-Scholar (Bojchevski et al. 2020), in PPRGo's npz format."""

from typing import Literal

from graphimb.data.base import Dataset
from graphimb.data.graph import Graph
from graphimb.data.real.arrays import open_npz, stored_csr
from graphimb.data.real.files import find_by_hand
from graphimb.settings import setting

PAGE = "https://figshare.com/articles/dataset/mag_scholar/12696653"


class MagScholar(Dataset):
    """The names and metadata in the file may be pickled, so they are never read."""

    labels: Literal["coarse", "fine"] = setting(
        "coarse", "Whether the labels are broad or narrow fields of study; each choice is a separate graph"
    )

    def load(self) -> Graph:
        with open_npz(find_by_hand(f"mag_scholar/mag_{self.labels}.npz", PAGE)) as arrays:
            edges = stored_csr(arrays, "adj_matrix.").tocoo(copy=False).coords
            return Graph.build(stored_csr(arrays, "attr_matrix."), edges, arrays["labels"])
