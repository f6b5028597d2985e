"""The members of the ensemble, each as a method of its own."""

from abc import abstractmethod
from typing import Literal

import torch

from graphimb import settings
from graphimb.features.blocks import HOPS
from graphimb.features.inputs import Inputs
from graphimb.methods.estimators.array_estimator import ArrayEstimator
from graphimb.methods.estimators.ensemble.portfolio import LOCAL, table
from graphimb.methods.estimators.members.base import Member, Model, Problem
from graphimb.methods.estimators.members.ridge import KernelRidge, Ridge
from graphimb.methods.estimators.members.spreading import CorrectAndSmooth
from graphimb.methods.estimators.members.transductive import SelfTrainedRidge
from graphimb.methods.estimators.members.trees import Boosting, Forest
from graphimb.methods.validation import Validation
from graphimb.settings import Range, setting

COMBINED = {"local": LOCAL, "hops": HOPS}


class _OneMember(ArrayEstimator):
    @abstractmethod
    def member(self, inputs: Inputs) -> Member: ...

    def learn(self, problem: Problem, validation: Validation) -> Model:
        models, nodes = self.member(problem.inputs).fit(problem), validation.nodes.numpy()
        if len(models) == 1 or not len(nodes):
            return models[-1]
        return max(models, key=lambda model: validation.score(torch.from_numpy(model.scores(problem, nodes))))


class _RidgeSettings(settings.Settings):
    inputs: Literal["middle", "near", "far", "similar", "own", "hop2", "local", "hops", "positions"] = (
        setting(
            "middle",
            "Block of input columns. local is own, hop1, hop2 and roles; hops is own and hop1 to hop4",
            search=["middle", "near", "far", "similar", "own", "local", "hops"],
        )
    )
    penalty: float = setting(0.01, "L2 penalty", search=Range(5e-4, 0.3, log=True), ge=1e-4, le=1e6)

    @property
    def blocks(self) -> tuple[str, ...]:
        return COMBINED.get(self.inputs, (self.inputs,))


class RidgeClassifier(_OneMember):
    """Least squares on one-hot labels, in which every class has the same total weight."""

    Settings = _RidgeSettings

    def member(self, inputs: Inputs) -> Member:
        return Ridge(self.settings.blocks, (self.settings.penalty,))


class SelfTrainedRidgeClassifier(_OneMember):
    """A ridge classifier that is refitted on its own most confident predictions.

    The validation labels choose between the model after half of the rounds and the last one.
    """

    class Settings(_RidgeSettings):
        rounds: int = setting(8, "Number of times that pseudo-labels are chosen", ge=1, le=1000)
        share: float = setting(
            0.9, "Final fraction of the nodes that get a pseudo-label", search=[0.3, 0.6, 0.9], gt=0, le=1
        )
        weight: float = setting(0.6, "Total weight of the pseudo-labels", search=Range(0.2, 0.8), gt=0, lt=1)

    def member(self, inputs: Inputs) -> Member:
        given = self.settings
        return SelfTrainedRidge(given.blocks, given.penalty, given.rounds, given.share, given.weight)


class KernelRidgeClassifier(_OneMember):
    """Ridge regression with a Gaussian kernel, on at most 1,000 labels. Only large classes lose labels."""

    class Settings(_RidgeSettings):
        sharpness: float = setting(
            1.0,
            "Decay of the kernel over the mean squared distance",
            search=Range(0.25, 4, log=True),
            gt=0,
            le=100,
        )

    def member(self, inputs: Inputs) -> Member:
        return KernelRidge(self.settings.blocks, (self.settings.penalty,), self.settings.sharpness)


class _TreeSettings(settings.Settings):
    aggregates: Literal["all", "means"] = setting(
        "all",
        "means is GADBench's table of two-step means; all adds extremes, diffusion, degrees and eigenvectors",
        search=["all", "means"],
    )
    extra: bool = setting(False, "Choose the thresholds at random", search=[False, True])

    def blocks(self, inputs: Inputs) -> tuple[str, ...]:
        if self.aggregates == "all":
            return *table(inputs), "diffused", "positions"
        return "main", *inputs.in_views("main1", "main2")


class ForestClassifier(_OneMember):
    """A random forest on a node's features and their aggregates: RF-Graph (Tang et al. 2023)."""

    class Settings(_TreeSettings):
        trees: int = setting(200, "Number of trees", ge=1, le=10_000)
        leaf: int = setting(2, "Smallest number of labels in a leaf", search=[1, 2, 5], ge=1)
        imbalance: float = setting(
            4.0, "Largest ratio of class sizes in the labels of one tree", search=[1.0, 4.0, 16.0], ge=1
        )
        columns: float = setting(0.15, "Fraction of columns per split", search=Range(0.05, 0.5), gt=0, le=1)

    def member(self, inputs: Inputs) -> Member:
        given = self.settings
        return Forest(
            given.blocks(inputs), given.trees, given.extra, given.leaf, given.imbalance, given.columns
        )


class BoostingClassifier(_OneMember):
    """Boosted trees on the same table: the recipe of XGB-Graph (Tang et al. 2023), with LightGBM."""

    class Settings(_TreeSettings):
        rounds: int = setting(100, "Number of boosting rounds", search=[50, 100, 300], ge=1, le=10_000)
        rate: float = setting(0.1, "Learning rate", search=Range(0.02, 0.3, log=True), gt=0, le=1)
        leaves: int = setting(16, "Largest number of leaves per tree", search=[4, 16, 64], ge=2, le=256)
        leaf: int = setting(10, "Smallest number of labels in a leaf", search=[2, 10, 30], ge=1)
        columns: float = setting(0.3, "Fraction of columns per tree", search=Range(0.1, 1.0), gt=0, le=1)

    def member(self, inputs: Inputs) -> Member:
        given = self.settings
        return Boosting(
            given.blocks(inputs),
            given.rounds,
            given.rate,
            given.leaves,
            given.leaf,
            given.columns,
            given.extra,
        )


class CorrectAndSmoothClassifier(_OneMember):
    """Correct and Smooth (Huang et al. 2021) on a ridge classifier. It spreads training labels only."""

    class Settings(_RidgeSettings):
        inputs: Literal["own", "near", "local", "positions"] = setting(
            "own", "Block of input columns of the ridge classifier", search=["own", "near", "local"]
        )
        correction: float = setting(
            0.8,
            "Weight of the neighbours when errors are spread; 0 skips that",
            search=[0.0, 0.5, 0.8],
            ge=0,
            lt=1,
        )
        smoothing: float = setting(
            0.8, "Weight of the neighbours when predictions are spread", search=Range(0.0, 0.95), ge=0, lt=1
        )
        steps: int = setting(20, "Number of propagation steps", ge=1, le=1000)

    def member(self, inputs: Inputs) -> Member:
        given = self.settings
        return CorrectAndSmooth(
            Ridge(given.blocks, (given.penalty,)), given.correction, given.smoothing, given.steps
        )
