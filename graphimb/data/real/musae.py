"""The social graphs of MUSAE (Rozemberczki et al. 2021): edges and targets as CSV, features as JSON."""

import csv
import json
from pathlib import Path
from typing import ClassVar

import numpy as np

from graphimb.data.base import Dataset
from graphimb.data.graph import Graph
from graphimb.data.real.arrays import bag_of_words
from graphimb.data.real.files import fetch

URL = "https://raw.githubusercontent.com/benedekrozemberczki/MUSAE/master/input"


class Musae(Dataset):
    """Classes are numbered in the alphabetical order of their names."""

    folder: ClassVar[str]
    stem: ClassVar[str]
    label_column: ClassVar[str]

    def load(self) -> Graph:
        edge_file, feature_file, target_file = self.files()
        features = bag_of_words(json.loads(feature_file.read_bytes()))
        edges = np.loadtxt(edge_file, dtype=np.int64, delimiter=",", skiprows=1)
        with target_file.open(encoding="utf-8", newline="") as targets:
            # The rows are sorted by node id.
            names = [row[self.label_column] for row in csv.DictReader(targets)]
        return Graph.build(features, edges.T, np.unique(names, return_inverse=True)[1])

    def files(self) -> list[Path]:
        """Return the paths of the edge file, the feature file and the target file."""
        kinds = ("edges", "_edges.csv"), ("features", ".json"), ("target", "_target.csv")
        return [self._file(*kind) for kind in kinds]

    def _file(self, upstream_folder: str, ending: str) -> Path:
        name = self.stem + ending
        return fetch(f"{self.folder}/{name}", f"{URL}/{upstream_folder}/{name}")


class Facebook(Musae):
    folder, stem, label_column = "facebook_musae", "facebook", "page_type"


class GitHub(Musae):
    folder, stem, label_column = "github_musae", "git", "ml_target"
