"""SMOTE: Chawla et al., "Synthetic Minority Over-sampling Technique", 2002."""

import numpy as np
from sklearn.neighbors import NearestNeighbors

from graphimb.data.graph import FeatureMatrix
from graphimb.methods.remedies.synthesis.base import SynthesisSettings, mix
from graphimb.methods.remedies.synthesis.oversample import Oversample
from graphimb.settings import setting


class SMOTE(Oversample):
    """Adds x_v + r (x_u - x_v) with the edges of v. r is uniform, and u is a near label of v's class."""

    class Settings(SynthesisSettings):
        nearest: int = setting(
            5, "Number of nearest labels from which a partner is drawn", search=[1, 5], ge=1
        )

    def new_features(self, labelled: FeatureMatrix) -> FeatureMatrix:
        partners = self.sources.copy()  # a class's only label is its own partner
        for label in np.unique(self.new_labels):
            members, new = np.flatnonzero(self.labels == label), self.new_labels == label
            if count := min(self.settings.nearest, len(members) - 1):
                index = NearestNeighbors(n_neighbors=count, algorithm="brute").fit(labelled[members])
                nearest = members[index.kneighbors(return_distance=False)]
                rows = np.searchsorted(members, self.sources[new])
                partners[new] = nearest[rows, self.rng.integers(count, size=len(rows))]
        return mix(labelled, self.sources, partners, self.rng.random(len(partners)))
