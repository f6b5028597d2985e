"""Stores each seed's logits as an MLflow artifact, and its training curve as MLflow metrics."""

import shutil
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from mlflow import MlflowClient

MOST_POINTS = 50  # per curve in MLflow, where writing is slow; the artifact has every epoch


@dataclass(frozen=True)
class Outputs:
    """`folder` holds the artifacts of a local store, and is None for a server.

    MLflow remembers the absolute path of a local folder. Using the folder directly lets users move it.
    """

    client: "MlflowClient"
    folder: Path | None

    def log(self, run_id: str, files: Sequence[Path]) -> None:
        from mlflow.entities import Metric

        now, points = int(1000 * time.time()), []
        with TemporaryDirectory() as scratch:
            target = self.folder / run_id / "artifacts" if self.folder else Path(scratch)
            for seed, file in enumerate(files):
                target.mkdir(parents=True, exist_ok=True)
                with np.load(shutil.copyfile(file, target / _name(seed))) as arrays:
                    curves = {name: arrays[name] for name in arrays if name.startswith("curve/")}
                for name, values in curves.items():
                    epochs = np.unique(np.linspace(1, len(values), min(len(values), MOST_POINTS), dtype=int))
                    key = f"{name}/seed-{seed}"
                    points += [Metric(key, float(values[each - 1]), now, int(each)) for each in epochs]
            if files and not self.folder:
                self.client.log_artifacts(run_id, scratch)
        self.client.log_batch(run_id, points)

    def read(self, run_id: str, seed: int) -> bytes | None:
        if self.folder:
            path = self.folder / run_id / "artifacts" / _name(seed)
            return path.read_bytes() if path.exists() else None
        if _name(seed) not in (each.path for each in self.client.list_artifacts(run_id)):
            return None
        with TemporaryDirectory() as scratch:
            return Path(self.client.download_artifacts(run_id, _name(seed), scratch)).read_bytes()

    def delete(self, run_id: str) -> None:
        if self.folder:
            shutil.rmtree(self.folder / run_id, ignore_errors=True)


def _name(seed: int) -> str:
    return f"seed-{seed}.npz"
