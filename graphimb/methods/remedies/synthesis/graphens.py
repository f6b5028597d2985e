"""GraphENS: Park, Song and Yang, "Neighbor-Aware Ego Network Synthesis for Class-Imbalanced Node
Classification", 2022."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from graphimb.data.graph import FeatureMatrix, Graph
from graphimb.errors import NotApplicableError
from graphimb.methods.remedies.synthesis.base import ABOUT_WARMUP, EgoMixing, SynthesisSettings, mix
from graphimb.methods.remedies.synthesis.sampling import draw_mask, links_of
from graphimb.methods.remedies.topology.tam import TAM
from graphimb.methods.step import Step
from graphimb.methods.training_graph import Reads, TrainingGraph
from graphimb.nn.backbone import Backbone
from graphimb.settings import setting

MOST_ENTRIES = 250_000_000  # of the dense saliencies and mixtures, which then take about 5 GB


class GraphENS(EgoMixing):
    """Mixes the ego networks of a source s and a partner t, by d = KL(o_s || o_t) of their last predictions.

    Features are lam x_s + (1 - lam) x_t, but x_s in sigmoid(d / 3) keep f of the f coordinates, drawn by
    |dLoss / dx_t|. Neighbours are drawn from those of s, with weight sigmoid(d), and those of t.
    """

    class Settings(SynthesisSettings):
        keep: float = setting(
            0.01,
            "Maximum fraction of features that are copied from the source",
            search=[0.01, 0.05],
            ge=0,
            le=1,
        )
        temperature: float = setting(
            2.0, "Temperature of the softmax on the predictions", search=[1.0, 2.0], gt=0
        )
        warmup: int = setting(1, ABOUT_WARMUP, ge=1)

    class WithTAM(Settings):
        warmup: int = setting(5, ABOUT_WARMUP, ge=1)  # TAM's authors warm both remedies up together

    version = 2
    reads = Reads.NEIGHBOURS
    checkpointed = ("rng", "_last_seen")

    @classmethod
    def settings_with(cls, roles: frozenset[str]) -> type[SynthesisSettings]:
        return cls.WithTAM if roles & TAM.roles else cls.Settings

    def __init__(self, graph: Graph, settings: Any) -> None:
        super().__init__(graph, settings)
        entries = (len(self.labels) + len(self.new_labels)) * graph.num_features
        if len(self.new_labels) and entries > MOST_ENTRIES:
            raise NotApplicableError(
                f"graphens needs every feature of each labelled and synthetic node: {entries:,} values, "
                f"where the limit is {MOST_ENTRIES:,}. graphsha and smote keep features sparse."
            )
        self._last_seen: tuple[NDArray, NDArray] | None = None

    def synthesise(self, graph: TrainingGraph, epoch: int, backbone: Backbone) -> TrainingGraph:
        if epoch < self.settings.warmup or self._last_seen is None:
            features, links = self.mixup(graph, self.new_labels)
        else:
            features, links = self._ego_networks(graph, *self._last_seen)
        return graph.with_nodes(features, self.new_labels, links, mutual=False).with_feature_gradient()

    def observe(self, step: Step) -> None:
        if len(self.new_labels) and (gradient := step.feature_gradient) is not None:
            block = step.graph.neighbourhood
            around = (block.mean @ step.logits.detach()[: len(block.nodes)])[: len(self.labels)]
            log_predictions = (around / self.settings.temperature).log_softmax(1)
            self._last_seen = log_predictions.cpu().numpy(), (gradient.abs() + 1e-10).cpu().numpy()

    def _ego_networks(
        self, graph: TrainingGraph, log_predictions: NDArray, saliency: NDArray
    ) -> tuple[FeatureMatrix, NDArray[np.int64]]:
        sources, partners = self.draw_parents(self.new_labels)
        of_sources, of_partners = log_predictions[sources], log_predictions[partners]
        distance = (np.exp(of_sources) * (of_sources - of_partners)).sum(1).clip(min=0)
        most_kept = int(self.settings.keep * saliency.shape[1])
        kept = draw_mask(
            saliency[partners], (expit(distance / 3) * most_kept).astype(int).clip(min=1), self.rng
        )

        labelled = graph.original.labelled_features
        features = mix_except(labelled, sources, partners, self.rng.beta(2, 2, len(sources)), kept)
        weights = mix(graph.neighbours, sources, partners, expit(distance))
        return features, self.draw_neighbours(graph, sources, weights)


def mix_except(
    rows: FeatureMatrix, sources: NDArray, partners: NDArray, shares: NDArray, kept: NDArray
) -> FeatureMatrix:
    """As `mix`, but with the source's own value wherever the (sources, features) mask `kept` is set."""
    own, towards = rows[sources], ~kept * (1 - shares[:, None]).astype(np.float32)
    change = rows[partners] - own
    if isinstance(change, np.ndarray):
        return own + change * towards
    change.data *= towards[*links_of(change)]  # SciPy's own product takes several times as long
    return own + change
