"""The two kinds of work that a worker does: draw a task's splits, and fit a model."""

import gc
import logging
import math
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np
import torch
from numpy.typing import NDArray

from benchmark.cell import HARNESS_VERSION, Fit
from benchmark.storage.pinned_splits import PinnedSplits
from benchmark.suite import Task
from benchmark.workers.machine import own_device
from benchmark.workers.outputs import degree_scores, packed
from benchmark.workers.pruning import Pruner
from graphimb.cache import digest
from graphimb.data.dataset import load_graph
from graphimb.data.graph import Graph
from graphimb.data.splits.draw import Draw, SplitRule
from graphimb.errors import NotApplicableError
from graphimb.methods.method import Method
from graphimb.nn.subgraph.columns import is_tabular
from graphimb.seeding import seed_everything

if TYPE_CHECKING:
    from benchmark.workers.training import Trained

cached_graph = lru_cache(maxsize=2)(load_graph)


@dataclass(frozen=True)
class Labelling:
    """One drawn split of one data set. `fingerprint` is the hash of the graph.

    `seed` also seeds the search and the models on this split. `is_tabular` says whether the search tries
    quantile-transformed features.
    """

    dataset: str
    fingerprint: str
    draw: Draw
    seed: int = 0
    is_tabular: bool = False

    @cached_property
    def key(self) -> str:
        return digest(self.fingerprint, self.draw.train, self.draw.val, self.draw.test)

    @property
    def graph(self) -> Graph:
        graph = cached_graph(self.dataset)
        if graph.fingerprint != self.fingerprint:
            raise RuntimeError(f"The data set {self.dataset} is not the same each time that it is loaded.")
        return graph


@dataclass(frozen=True)
class DrawnTask:
    seeds: list[Labelling]
    imbalance: list[dict[str, Any]]

    @property
    def key(self) -> str:
        return digest([each.key for each in self.seeds])


def draw_task(task: Task, seeds: int) -> DrawnTask:
    graph = cached_graph(task.dataset)
    seed_everything(0)  # for a plugin's rule that ignores its generator
    rule, pins = SplitRule.parse(task.split), PinnedSplits.latest(task)
    if pins and pins.fingerprint != graph.fingerprint:
        logging.getLogger("benchmark").warning(
            "%s is not the published graph here, so no published cell is used.", task.dataset
        )
        pins = None
    if pins and seeds <= len(pins.seeds):
        draws = [pin.draw(graph, rule) for pin in pins.seeds[:seeds]]
    else:
        draws = [rule.draw(graph, seed) for seed in range(seeds)]
    if not all(len(draw.test) for draw in draws):
        raise NotApplicableError("The graph is so small that no node is left for testing.")
    imbalance = [draw.imbalance(graph) for draw in draws]
    if rule.skew and rule.misses_ratio(imbalance[0]["ratio"]):
        imbalance[0]["budget_for_ratio"] = rule.budget_for_ratio(graph)
    tabular = is_tabular(graph.features)
    return DrawnTask(
        [Labelling(task.dataset, graph.fingerprint, draw, seed, tabular) for seed, draw in enumerate(draws)],
        imbalance,
    )


@dataclass(frozen=True)
class FitJob:
    """One fit. Its model is scored on the test nodes only if its validation score is above `to_beat`."""

    labelling: Labelling
    method: Method
    settings: dict[str, Any]
    seed: int
    select: str
    device: str
    threads: int
    to_beat: float = -math.inf
    pruner: Pruner = field(default_factory=Pruner)
    version: str = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "version", self.method.version)  # as the process that keys the job sees it

    @property
    def key(self) -> str:
        method = self.method
        what = (method.backbone_name, method.remedy_names, self.version, sorted(self.settings.items()))
        return digest(
            HARNESS_VERSION, self.labelling.key, what, self.seed, self.select, self.device, self.threads
        )

    def needs_test_scores(self, validation: float | None) -> bool:
        return bool(len(self.labelling.draw.test)) and (validation or 0) > self.to_beat

    def train(self) -> "Trained":
        from benchmark.workers.training import StopIf, train  # only workers import Lightning, which is slow
        from graphimb.methods.memory import check_memory

        warm_up()
        gc.collect()  # reference cycles in Lightning keep the last fit's tensors alive
        if self.method.version != self.version:
            raise RuntimeError(f"The code of {self.method.name} has changed since it was loaded.")
        graph, split = self.labelling.graph, self.labelling.draw.split
        if self.method.has_plugin:
            graph = deepcopy(graph)  # a plugin may write to it, and the next method must not see that
        check_memory(graph, split, self.method, self.settings, own_device(self.device))
        torch.set_num_threads(self.threads)
        try:
            where, callbacks = own_device(self.device), [StopIf(self.pruner.stops)] * bool(self.pruner.curves)
            return train(graph, split, self.method, self.settings, self.seed, self.select, where, callbacks)
        except SystemExit as error:
            if isinstance(error.__context__, KeyboardInterrupt) or type(error) is not SystemExit:
                raise KeyboardInterrupt from None  # Lightning turns a signal into SystemExit
            raise RuntimeError(f"The method called exit({error.code}).") from error

    def run(self) -> Fit:
        """Fit the method, and score it on the test nodes if that is needed."""
        from benchmark.workers.training import checked_logits
        from graphimb.metrics import clustering_scores, rare_class, scores

        trained = self.train()
        graph, test = self.labelling.graph, self.labelling.draw.split.test
        test_scores, outputs = {}, b""
        if self.needs_test_scores(trained.validation):
            logits = checked_logits(trained.estimator, torch.arange(graph.num_nodes), graph)
            test_scores = scores(logits[test], graph.y[test], rare_class(graph.y))
            test_scores |= degree_scores(logits.numpy(), graph, test.numpy())
            outputs = packed(logits.float().numpy(), trained.curve, graph, self.labelling.draw)
            if (embedding := trained.estimator.embedding()) is not None:
                test_scores |= clustering_scores(embedding, test, graph.y[test], graph.num_classes, self.seed)
        measured = {name: value for name, value in vars(trained).items() if name != "estimator"}
        curve = trained.curve.get("validation", [])
        return Fit(
            self.settings,
            scores=test_scores,
            curve=curve,
            pruned=self.pruner.stops(curve),
            outputs=outputs,
            **measured,
        )

    def log_probabilities(self) -> NDArray[np.float32]:
        """Fit the method, and give the (n, classes) log-probabilities of all nodes."""
        from benchmark.workers.training import checked_logits

        graph = self.labelling.graph
        return (
            checked_logits(self.train().estimator, torch.arange(graph.num_nodes), graph)
            .log_softmax(1)
            .numpy()
        )


@cache
def warm_up() -> None:
    """Finish all imports before a fit is timed, and exclude their objects from garbage collection."""
    import benchmark.workers.training  # noqa: F401
    import graphimb.methods.memory  # noqa: F401

    torch.optim.Adam([torch.zeros(1, requires_grad=True)])
    gc.freeze()
