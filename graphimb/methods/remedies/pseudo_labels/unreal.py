"""UNREAL: Yan et al., "Unlabeled Nodes Retrieval and Labeling for Heavily-imbalanced Node Classification",
2023."""

import warnings

import numpy as np
import torch
from numpy.typing import NDArray
from scipy.stats import rankdata
from sklearn.cluster import KMeans
from sklearn.exceptions import ConvergenceWarning
from sklearn.metrics.pairwise import euclidean_distances
from sklearn.preprocessing import normalize
from torch import Tensor

from graphimb import settings
from graphimb.data.graph import UNLABELLED
from graphimb.methods.remedies.pseudo_labels.rounds import PseudoLabelRounds
from graphimb.methods.step import Step
from graphimb.settings import setting

KMEANS_STEPS = 10


class UNREAL(PseudoLabelRounds):
    """In each round, adds `added` pseudo-labels to every class, where embeddings and predictions agree.

    The embeddings have length 1, and a class's centre is their mean over its labels so far. A k-means cluster
    takes the class whose centre is nearest to the mean of its unlabelled nodes. A candidate is predicted as
    the class of its cluster. Its squared distances to the two nearest centres must differ by more than `gap`
    times the smaller one. The candidates of a class are taken in the order of `combined_rank`.
    """

    class Settings(settings.Settings):
        rounds: int = setting(40, "Number of models that add pseudo-labels, before the last model", ge=1)
        round_epochs: int = setting(50, "Number of epochs in each round", search=[25, 50, 100], ge=1)
        added: int = setting(4, "Number of pseudo-labels per class and round", search=[2, 4, 8], ge=1)
        clusters: int = setting(200, "Number of k-means clusters", search=[100, 200, 500], ge=1)
        gap: float = setting(
            0.25, "Least relative difference between the two nearest class centres", search=[0.25, 0.5], ge=0
        )
        persistence: float = setting(0.5, "Persistence of the rank-biased overlap", gt=0, lt=1)

    def choose(self, model: Step) -> Tensor:
        chosen = self.chosen.cpu().numpy().copy()
        labels = np.maximum(chosen, model.graph.y.cpu().numpy())
        nodes, classes = np.flatnonzero(labels == UNLABELLED), np.setdiff1d(labels, [UNLABELLED])
        if not len(nodes) or len(classes) < 2:
            return self.chosen
        embeddings = normalize(model.hidden.cpu().numpy())
        centres = np.stack([embeddings[labels == label].mean(0) for label in classes])
        by_cluster = classes[self._nearest_centre_of_cluster(embeddings, nodes, centres)]
        distances = euclidean_distances(embeddings[nodes], centres, squared=True)
        nearest, second = np.sort(distances, axis=1)[:, :2].T
        is_clear = second - nearest > self.settings.gap * nearest
        confidence, predicted = (
            each.cpu().numpy()[nodes] for each in model.logits.double().softmax(1).max(1)
        )
        for column, label in enumerate(classes):
            rows = np.flatnonzero((by_cluster == label) & (predicted == label))
            rank = combined_rank(distances[rows, column], confidence[rows], self.settings.persistence)
            rows = rows[rank.argsort(kind="stable")]
            chosen[nodes[rows[is_clear[rows]][: self.settings.added]]] = label
        return torch.from_numpy(chosen)

    def _nearest_centre_of_cluster(self, embeddings: NDArray, nodes: NDArray, centres: NDArray) -> NDArray:
        """For each of `nodes`, the centre that is nearest to the mean of those nodes in its cluster."""
        count, seed = min(self.settings.clusters, len(embeddings)), int(torch.randint(2**31, ()))
        kmeans = KMeans(count, init="random", n_init=1, max_iter=KMEANS_STEPS, random_state=seed)
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # of equal embeddings
            clusters = kmeans.fit_predict(embeddings)[nodes]
        # A mean of squared distances is the squared distance of the mean, plus a term without the centre.
        totals = np.zeros((count, len(centres)))
        np.add.at(totals, clusters, euclidean_distances(embeddings[nodes], centres, squared=True))
        return totals.argmin(1)[clusters]


def combined_rank(distance: NDArray, confidence: NDArray, persistence: float) -> NDArray:
    """max(r, 1 - r) times the rank by distance, plus min(r, 1 - r) times the rank by confidence.

    r is the rank-biased overlap of the two orders (Webber, Moffat and Zobel, 2010).
    """
    by_distance, by_confidence = (
        rankdata(each, "ordinal").astype(int) - 1 for each in (distance, -confidence)
    )
    shared = np.bincount(np.maximum(by_distance, by_confidence), minlength=len(distance)).cumsum()
    depths = np.arange(len(distance))
    overlap = (1 - persistence) * (persistence**depths * shared / (depths + 1)).sum()
    return max(overlap, 1 - overlap) * by_distance + min(overlap, 1 - overlap) * by_confidence
