"""The graphs of Platonov et al. (2023): one npz file each, with ten public splits."""

from pathlib import PurePosixPath
from typing import ClassVar

from graphimb.data.dataset import Dataset
from graphimb.data.graph import Graph, Split
from graphimb.data.real.arrays import open_npz
from graphimb.data.real.files import fetch

URL = "https://github.com/yandex-research/heterophilous-graphs/raw/main/data"


class Heterophilous(Dataset):
    file: ClassVar[str]

    def load(self) -> Graph:
        with open_npz(fetch(self.file, f"{URL}/{PurePosixPath(self.file).name}")) as arrays:
            splits = tuple(map(Split.of, arrays["train_masks"], arrays["val_masks"], arrays["test_masks"]))
            return Graph.build(
                arrays["node_features"], arrays["edges"].T, arrays["node_labels"], public_splits=splits
            )


class Minesweeper(Heterophilous):
    file = "minesweeper/raw/minesweeper.npz"


class Tolokers(Heterophilous):
    file = "tolokers/raw/tolokers.npz"


class ChameleonFiltered(Heterophilous):
    file = "chameleon_filtered/chameleon_filtered.npz"


class SquirrelFiltered(Heterophilous):
    file = "squirrel_filtered/squirrel_filtered.npz"
