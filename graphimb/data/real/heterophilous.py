"""The graphs of Platonov et al. (2023). Each is one npz file with ten public splits."""

from typing import ClassVar

from graphimb.data.base import Dataset
from graphimb.data.graph import Graph, Split
from graphimb.data.real.arrays import open_npz
from graphimb.data.real.files import fetch

URL = "https://github.com/yandex-research/heterophilous-graphs/raw/main/data"


class Heterophilous(Dataset):
    folder: ClassVar[str]
    stem: ClassVar[str]

    def load(self) -> Graph:
        with open_npz(fetch(f"{self.folder}/{self.stem}.npz", f"{URL}/{self.stem}.npz")) as arrays:
            splits = tuple(map(Split.of, arrays["train_masks"], arrays["val_masks"], arrays["test_masks"]))
            return Graph.build(
                arrays["node_features"], arrays["edges"].T, arrays["node_labels"], public_splits=splits
            )


class Minesweeper(Heterophilous):
    folder, stem = "minesweeper/raw", "minesweeper"


class Tolokers(Heterophilous):
    folder, stem = "tolokers/raw", "tolokers"


class ChameleonFiltered(Heterophilous):
    """Chameleon without its duplicate nodes, which leak labels from the training set to the test set."""

    folder = stem = "chameleon_filtered"


class SquirrelFiltered(Heterophilous):
    """Squirrel without its duplicate nodes."""

    folder = stem = "squirrel_filtered"
