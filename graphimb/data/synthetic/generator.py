"""The base class of the generators. It provides a seed, and noisy features that depend on the labels."""

import numpy as np
from numpy.typing import NDArray

from graphimb.data.base import Dataset
from graphimb.data.graph import UNLABELLED
from graphimb.settings import setting

MAX_FEATURE_VALUES = 2_000_000_000


def noise_setting(default: float) -> float:
    return setting(default, "Standard deviation of each feature around the mean of its class", ge=0, le=1000)


class Generator(Dataset):
    seed: int = setting(0, "Seed of the graph; the seeds of a run do not change the graph", ge=0)
    features: int = setting(16, "Number of features per node; at least the number of classes", ge=3, le=4096)
    noise: float = noise_setting(1.0)

    def check_features(self, nodes: int, classes: int) -> None:
        """Check the number of features. A subclass calls this from its validator, with the graph's size."""
        if self.features < classes:
            raise ValueError(f"{classes} classes need features={classes} or more")
        if nodes * self.features > MAX_FEATURE_VALUES:
            raise ValueError(f"nodes times features is limited to {MAX_FEATURE_VALUES:,}")

    def draw_features(self, labels: NDArray[np.integer], rng: np.random.Generator) -> NDArray[np.float32]:
        """Draw Gaussian features. The mean is the c-th unit vector for class c, and zero without a label."""
        x = rng.standard_normal((len(labels), self.features), dtype=np.float32)
        x *= self.noise
        labelled = np.flatnonzero(labels != UNLABELLED)
        x[labelled, labels[labelled]] += 1
        return x
