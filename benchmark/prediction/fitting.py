"""From a graph with labels to calibrated predictions, with held-out predictions for the estimate."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy.special import log_softmax

from benchmark.prediction.calibration import Calibration
from benchmark.prediction.estimate import HeldOut
from benchmark.prediction.fitted import Fitted, form, identities, with_num_classes
from benchmark.prediction.learning import Learned, Learner, earlier_labels
from benchmark.prediction.predictions import Predictions
from graphimb.data.io.named import NamedGraph, some
from graphimb.errors import InputError
from graphimb.features.inputs import Inputs
from graphimb.methods.estimators.members.base import Problem

FEWEST_STAND_INS, STAND_INS_PER_LABEL = 1000, 10
TRUST = 10.0  # the logits already have a fitted scale, and are meant for equal class priors


@dataclass(frozen=True)
class Goal:
    """The arguments of `Predictor` that say what is to be predicted and estimated."""

    positive: Any
    base_rate: float | None
    by_time: bool = True
    seed: int = 0

    def __post_init__(self) -> None:
        if self.base_rate is not None and not 0 < self.base_rate < 1:
            raise InputError(
                f"The base rate must be a share between 0 and 1, such as 0.02, not {self.base_rate}."
            )

    def imposed_on(self, fitted: Fitted) -> Fitted:
        """The same model, with this positive class and this base rate where they are given."""
        held_out, positive = fitted.held_out, fitted.positive
        if self.positive is not None or positive is None:
            positive = self.positive_class(fitted.classes, held_out.counts)
        fitted = replace(fitted, positive=positive, is_ranked=fitted.is_ranked or self.positive is not None)
        if self.base_rate is None or positive is None:
            return fitted
        calibration = fitted.calibration.with_share(positive, self.base_rate)
        logs = log_softmax(
            held_out.log_probabilities + np.log(calibration.shares / fitted.calibration.shares), axis=1
        )
        change = calibration.emphasis * np.log(calibration.shares)
        held_out = replace(
            held_out,
            predicted=held_out.predicted if calibration.emphasis == 1 else (logs - change).argmax(1),
            log_probabilities=logs,
            unlabelled=None
            if held_out.unlabelled is None
            else held_out.unlabelled.sum() * calibration.shares,
            weights=calibration.shares / np.bincount(held_out.labels, minlength=len(change)).clip(min=1),
        )
        return replace(fitted, calibration=calibration, held_out=held_out)

    def positive_class(self, classes: list[Any], counts: np.ndarray) -> int | None:
        if self.positive is None:
            if len(classes) > 2 and self.base_rate is not None:
                raise InputError("With more than two classes, a base rate needs its class. Give --positive.")
            return None if len(classes) > 2 else int(len(classes) == 2 and counts[1] <= counts[0])
        if str(self.positive) not in (texts := list(map(str, classes))):
            raise InputError(f"No label is {some([self.positive])}. The classes are {some(classes, 10)}.")
        return texts.index(str(self.positive))


def fit_predictions(named: NamedGraph, learner: Learner, goal: Goal) -> tuple[Predictions, Learned]:
    graph, classes, notes = named.graph, list(named.classes), list[str]()
    positive, base_rate = goal.positive_class(classes, graph.class_counts.numpy()), goal.base_rate
    if positives_only := len(classes) == 1:
        classes.append(f"not {classes[0]}")
    elif np.count_nonzero(graph.class_counts) < 2:
        raise InputError("Only one of the classes has labels, so there is nothing to tell apart.")
    inputs, nodes = Inputs(with_num_classes(graph, len(classes))), graph.labelled.numpy()
    problem = Problem(inputs, nodes, graph.y.numpy()[nodes], len(classes), goal.seed, named.targets)
    unlabelled = len(named.targets) - len(problem.nodes)
    if positives_only:
        base_rate = base_rate or min(0.5, len(problem.nodes) / max(unlabelled, 1))
        notes.append(_assumptions(classes[0], base_rate, goal.base_rate is None))
        problem = _with_stand_ins(problem, unlabelled)

    def calibrated(problem: Problem, learned: Learned) -> Calibration:
        labels = problem.labels[learned.is_held_out]
        calibration = Calibration.fit(learned.held_out, labels, problem.counts, TRUST)
        return calibration.for_metric(learner.select, learned.held_out, labels)

    dates = named.label_dates if goal.by_time and not positives_only else None
    by_time = None if dates is None else earlier_labels(problem, dates)
    if by_time:
        earlier, late = by_time
        learned = learner.learn(earlier, share_of_time=0.5)
        judged, logits, labels = (
            calibrated(earlier, learned),
            learned.logits[problem.nodes[late]],
            problem.labels[late],
        )
        notes.append(
            f"The estimate is for the latest {len(late):,} labels, from a fit on the earlier "
            "ones. That fit saw all of today's edges and features."
        )
    elif dates is not None:
        notes.append(
            "The dates do not give an earlier and a later period with two classes each, so they are not used."
        )
    learned = learner.learn(problem)
    calibration = calibrated(problem, learned)
    if not by_time:
        judged, logits, labels = calibration, learned.held_out, problem.labels[learned.is_held_out]
    if learned.search and learned.search.timed_out:
        notes.append(f"The time limit ended the search after {len(learned.search.tried)} of its members.")
    held_out = HeldOut(
        labels,
        judged.labels(logits),
        judged.log_probabilities(logits),
        problem.counts,
        unlabelled * calibration.shares,
        np.ones(len(classes)),
    )
    corrections, logits = None, learned.logits
    if positives_only:
        # The model has learned that the stand-ins are negative, so they are ranked by their held-out logits.
        corrections, held = np.zeros_like(logits[problem.nodes]), learned.is_held_out
        corrections[held] = learned.held_out - logits[problem.nodes[held]]
        logits[problem.nodes] += corrections
    fitted = Fitted(
        model=learned.model,
        statistics=problem.inputs.statistics.arrays,
        encoding=named.encoding,
        identities=identities(named),
        nodes=problem.nodes,
        labels=problem.labels,
        corrections=corrections,
        form=form(named),
        classes=classes,
        positive=positive,
        is_ranked=positives_only,
        calibration=calibration,
        held_out=held_out,
        chosen=learned.chosen,
        notes=notes,
    )
    fitted = replace(goal, base_rate=base_rate).imposed_on(fitted)
    return Predictions(fitted, named, problem, logits, named.graph.y.numpy()), learned


def _with_stand_ins(problem: Problem, unlabelled: int) -> Problem:
    """A random sample of the unlabelled nodes stands in for the other class (Elkan and Noto, 2008)."""
    if not unlabelled:
        raise InputError("All nodes have the same label, so there is nothing to rank.")
    count = min(max(FEWEST_STAND_INS, STAND_INS_PER_LABEL * len(problem.nodes)), max(1, unlabelled // 2))
    drawn = problem.some_targets(count + len(problem.nodes))
    nodes = np.union1d(problem.nodes, drawn[~np.isin(drawn, problem.nodes)][:count])
    return replace(problem, nodes=nodes, labels=(~np.isin(nodes, problem.nodes)).astype(np.int64))


def _assumptions(name: Any, base_rate: float, is_guess: bool) -> str:
    rate = (
        f"that about as many positives are hidden as are labelled ({base_rate:.2%} of the unlabelled nodes); "
        "--base-rate sets the true share. The ranking does not depend on it."
        if is_guess
        else f"that {base_rate:.2%} of the unlabelled nodes are positive."
    )
    return (
        f"All labels are {some([name])}, so a random sample of unlabelled nodes stood in for the negatives. "
        "This assumes that most unlabelled nodes are negative, and that the labelled positives resemble the "
        f"hidden ones. The probabilities also assume {rate}"
    )
