"""The result of one fit, and the result of a cell, which is one method on one task over several seeds."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, get_args

from benchmark.suite import Metric, Task
from graphimb.names import parse_parts

# Raise this number when a change to shared code alters results. Then no stored result is reused.
HARNESS_VERSION = 1

# New results follow this protocol. Results of earlier ones can be read, but are never ranked with new ones.
PROTOCOL = 2
PROTOCOLS = {
    1: "Each method was tuned once per task, on an extra split, so the intervals and tests do not include "
    "the randomness of tuning. These results cannot be compared with those of the current protocol.",
    2: "Each seed is a whole experiment, with its own split, search and model.",
}

# Stores contain this text and are searched for it, so it must not change.
TRIALS_FAILED = "some of its tuning trials failed; MLflow has the reasons"

REFERENCE, PLACEBO = "gcn", "gcn+placebo"

Status = Literal["ok", "failed", "skipped"]


def backbone_of(method: str) -> str:
    return str(parse_parts(method)[0])


@dataclass(frozen=True)
class Fit:
    """The result of training one model.

    Attributes:
        validation: the validation score. It is None for a failed trial.
        scores: the test scores by metric. A trial has them only if it was the best one so far.
        cpu_seconds: the processor time of training and of all preprocessing, even if that was cached.
        megabytes: the largest increase in memory during training and preprocessing that was not cached.
        curve: the validation score after each epoch. Only the trials of a search keep it.
        pruned: whether the search stopped this trial early, because it was behind the earlier trials.
        outputs: the logits and the curve of a scored model, on their way from the worker to the journal.
    """

    settings: dict[str, Any]
    validation: float | None = None
    scores: dict[str, float] = field(default_factory=dict)
    epochs: int = 0
    fit_seconds: float = 0.0
    prepare_seconds: float = 0.0
    best_epoch: int = 0
    failure: str = ""
    cpu_seconds: float | None = None
    megabytes: float | None = None
    curve: list[float] = field(default_factory=list, compare=False, repr=False)
    pruned: bool = False
    outputs: bytes = field(default=b"", compare=False, repr=False)

    def as_record(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "outputs"}

    @property
    def seconds(self) -> float:
        """The processor time, or the wall time if no processor time was stored."""
        return self.fit_seconds if self.cpu_seconds is None else self.cpu_seconds

    @property
    def validation_or_worst(self) -> float:
        """The validation score. A failed trial gets -1, which is below every real score."""
        return -1 if self.validation is None else self.validation


@dataclass(frozen=True)
class Cell:
    """The result of one method on one task, over all seeds.

    Attributes:
        key: a hash of everything that the result depends on.
        task_key: a hash of the graph and its splits.
        fits: the chosen trial of each seed.
        imbalance: the class counts and the placement of the labels, per seed.
        untuned: one fit per seed with the default settings, if the cell was tuned.
        provenance: the date, and the machine and library versions of one worker.
        reason: why the cell failed, with the traceback, or why it was skipped.
        marks: facts that a reader of the scores must know, such as training on validation labels.
        protocol: the number of the protocol that the cell followed.
    """

    dataset: str
    split: str
    method: str
    key: str
    task_key: str
    method_version: str
    status: Status = "ok"
    fits: list[Fit] = field(default_factory=list)
    imbalance: list[dict[str, Any]] = field(default_factory=list)
    reason: str = ""
    marks: list[str] = field(default_factory=list)
    reused: bool = False
    untuned: list[Fit] = field(default_factory=list)
    provenance: dict[str, str] = field(default_factory=dict)
    protocol: int = PROTOCOL

    @property
    def task(self) -> Task:
        return Task(self.dataset, self.split)

    @property
    def part_versions(self) -> list[tuple[str, str]]:
        """The name and version of each part of the method. The list is empty if its plugin did not load."""
        parts = (part.name for part in parse_parts(self.method))
        return list(zip(parts, filter(None, self.method_version.split(".")), strict=False))

    @property
    def short_reason(self) -> str:
        return self.reason.partition("\n")[0]

    def scores(self, metric: str) -> list[float]:
        """One score per seed. The list is empty if any seed lacks the metric, so that seeds stay paired."""
        complete = all(metric in fit.scores for fit in self.fits)
        return [fit.scores[metric] for fit in self.fits] if complete else []

    def untuned_scores(self, metric: str) -> list[float]:
        return replace(self, fits=self.untuned).scores(metric)

    def as_json(self) -> dict[str, Any]:
        """The object that `--json` prints."""
        settings = [fit.settings for fit in self.fits]
        metrics = self.fits[0].scores if self.fits else get_args(Metric)
        return {
            "dataset": self.dataset,
            "split": self.split,
            "method": self.method,
            "status": self.status,
            "reused": self.reused,
            "protocol": self.protocol,
            "settings": settings[0] if settings else {},
            "scores": {metric: self.scores(metric) for metric in metrics},
            "epochs": [fit.epochs for fit in self.fits],
            "fit_seconds": [fit.fit_seconds for fit in self.fits],
            "prepare_seconds": float(sum(fit.prepare_seconds for fit in self.fits)),
            "validation": [fit.validation for fit in self.fits],
            "cpu_seconds": [fit.cpu_seconds for fit in self.fits],
            "megabytes": [fit.megabytes for fit in self.fits],
            "imbalance": self.imbalance,
            **({"settings_by_seed": settings} if any(each != settings[0] for each in settings) else {}),
            **({"untuned_scores": {m: self.untuned_scores(m) for m in metrics}} if self.untuned else {}),
            **({"reason": self.short_reason} if self.reason else {}),
            **({"marks": self.marks} if self.marks else {}),
        }
