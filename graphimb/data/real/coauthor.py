"""The co-authorship graphs of Shchur et al. (2018). They have no public split."""

from typing import ClassVar

from graphimb.data.base import Dataset
from graphimb.data.graph import Graph
from graphimb.data.real.csr_npz import AMAZON_URL as URL
from graphimb.data.real.csr_npz import read_binary_graph
from graphimb.data.real.files import find_by_hand


class Coauthor(Dataset):
    folder: ClassVar[str]
    file: ClassVar[str]

    def load(self) -> Graph:
        return read_binary_graph(find_by_hand(f"{self.folder}/raw/{self.file}", f"{URL}/{self.file}"))


class CoauthorCS(Coauthor):
    folder, file = "CS", "ms_academic_cs.npz"


class CoauthorPhysics(Coauthor):
    folder, file = "Physics", "ms_academic_phy.npz"
