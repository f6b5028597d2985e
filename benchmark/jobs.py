"""The two kinds of work that a worker does: draw a task's splits, and fit a model."""

import gc
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

import torch

from benchmark.cell import HARNESS_VERSION, Fit
from benchmark.suite import Task
from graphimb.cache import digest
from graphimb.data.dataset import load_graph
from graphimb.data.splits.draw import Draw, SplitRule
from graphimb.methods.memory import check_memory
from graphimb.methods.method import Method

if TYPE_CHECKING:
    from benchmark.training import Trained

cached_graph = lru_cache(maxsize=2)(load_graph)


@dataclass(frozen=True)
class Labelling:
    """One draw on one data set. `key` is a hash of the content of both."""

    dataset: str
    draw: Draw
    key: str


@dataclass(frozen=True)
class DrawnTask:
    tuning: dict[int, Labelling]
    seeds: list[Labelling]
    imbalance: list[dict[str, Any]]

    @property
    def key(self) -> str:
        return digest([each.key for each in (*self.tuning.values(), *self.seeds)])


def draw_task(task: Task, seeds: int) -> DrawnTask:
    graph = cached_graph(task.dataset)
    tuning, draws = SplitRule.parse(task.split).draw_for_benchmark(graph, seeds)

    def labelling(draw: Draw) -> Labelling:
        return Labelling(task.dataset, draw, digest(graph.fingerprint, draw.train, draw.val, draw.test))

    return DrawnTask(
        {group: labelling(draw) for group, draw in tuning.items()},
        [labelling(draw) for draw in draws],
        [draw.imbalance(graph) for draw in draws],
    )


@dataclass(frozen=True)
class FitJob:
    labelling: Labelling
    method: Method
    settings: dict[str, Any]
    seed: int
    select: str
    device: str
    threads: int

    @property
    def key(self) -> str:
        method = self.method
        what = (method.backbone_name, method.remedy_names, method.version, sorted(self.settings.items()))
        return digest(
            HARNESS_VERSION, self.labelling.key, what, self.seed, self.select, self.device, self.threads
        )

    def train(self) -> "Trained":
        from benchmark.training import train  # only workers need Lightning, which is slow to import

        graph, split = cached_graph(self.labelling.dataset), self.labelling.draw.split
        check_memory(graph, split, self.method, self.settings)
        torch.set_num_threads(self.threads)
        return train(graph, split, self.method, self.settings, self.seed, self.select, self.device)

    def run(self) -> Fit:
        from graphimb.metrics import clustering_scores, scores

        _warm_up()
        trained = self.train()
        graph, test = cached_graph(self.labelling.dataset), self.labelling.draw.split.test
        test_scores = {}
        if len(test):
            test_scores = scores(trained.logits(test), graph.y[test])
            if (embedding := trained.model.backbone.embedding()) is not None:
                test_scores |= clustering_scores(embedding, test, graph.y[test], graph.num_classes, self.seed)
        times = trained.fit_seconds, trained.prepare_seconds
        return Fit(self.settings, trained.validation, test_scores, trained.epochs, *times)


@cache
def _warm_up() -> None:
    """Finish importing before a fit is timed, and spare the garbage collector from ever visiting it all."""
    import benchmark.training  # noqa: F401

    torch.optim.Adam([torch.zeros(1, requires_grad=True)])
    gc.freeze()
