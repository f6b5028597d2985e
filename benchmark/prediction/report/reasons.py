"""Why a node has a high score: how far its log-odds fall when one input is replaced by a typical value."""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from benchmark.prediction.predictions import Predictions
from graphimb.features.structure import ROLES
from graphimb.methods.estimators.ensemble.model import Ensemble
from graphimb.methods.estimators.members.base import NEIGHBOUR_LABELS, Ids, RowModel
from graphimb.methods.estimators.members.words import SpreadWords

REASONS = 3
TYPICAL_SAMPLE = 500
NEARBY_LABELS, OWN_WORDS, NEARBY_WORDS = (
    "labels nearby",
    "its words or categories",
    "words or categories nearby",
)
OTHER_MODELS = {
    "label propagation": NEARBY_LABELS,
    "correct and smooth": "predictions for the nodes nearby",
    "neural": "a neural network",
}


def main_reasons(predictions: Predictions, nodes: Ids, of_class: int) -> list[list[tuple[str, float]]]:
    """For each node, the inputs that raise the class's log-odds most, each with that rise."""
    problem, ensemble = predictions.problem, predictions.fitted.model
    effects: dict[str, NDArray] = defaultdict(lambda: np.zeros(len(nodes)))
    sample = problem.some_targets(TYPICAL_SAMPLE)
    contrast = np.full(problem.num_classes, -1 / (problem.num_classes - 1))
    contrast[of_class] = 1
    for part in ensemble.parts if isinstance(ensemble, Ensemble) and len(nodes) else ():
        model, towards = part.model, predictions.fitted.calibration.scale * part.weight * contrast
        if not isinstance(model, RowModel):
            meaning = OTHER_MODELS.get(part.kind, part.name)
            if isinstance(model, SpreadWords):
                meaning = NEARBY_WORDS if model.steps else OWN_WORDS
            scores = model.scores(problem, np.concatenate([nodes, sample])) @ towards
            effects[meaning] += scores[: len(nodes)] - scores[len(nodes) :].mean()
            continue
        rows, typical = problem.rows(model.blocks, nodes), problem.rows(model.blocks, sample).mean(0)
        meanings = np.array([each for block in model.blocks for each in _meanings(predictions, block)])
        whole = model.of_rows(rows) @ towards
        for meaning in np.unique(meanings).tolist():
            effects[meaning] += whole - model.of_rows(np.where(meanings == meaning, typical, rows)) @ towards
    ranked = (sorted(effects, key=lambda name: -effects[name][at])[:REASONS] for at in range(len(nodes)))
    return [
        [(name, effects[name][at]) for name in names if effects[name][at] > 0]
        for at, names in enumerate(ranked)
    ]


def _meanings(predictions: Predictions, block: str) -> list[str]:
    """What each column of a block stands for. Columns with the same meaning are replaced together."""
    problem, (kind, _, view) = predictions.problem, block.partition("@")
    encoding, width = problem.inputs.encoding, problem.rows([block], problem.all_nodes[:1]).shape[1]
    names = predictions.named.feature_names or [f"feature {at}" for at in range(encoding.features.shape[1])]
    where = f" in {view}" if view else ""
    if kind == "roles":
        return [role + where for role in ROLES]
    if kind == "frequent":
        return [names[column] for column in encoding.frequent_columns()[:width].tolist()]
    whole = {
        NEIGHBOUR_LABELS: NEARBY_LABELS,
        "positions": "its position in the graph",
        "words": OWN_WORDS,
        "length": "its number of words",
        "length1": "the number of words nearby",
    }
    if kind in whole or not len(encoding.numeric_columns) + len(encoding.word_columns):
        return [whole.get(kind, whole["positions"])] * width
    is_own = kind in ("own", "main")
    numbers = [
        names[column] + ("" if is_own else f" nearby{where}") for column in encoding.numeric_columns.tolist()
    ]
    return numbers + [OWN_WORDS if is_own else NEARBY_WORDS] * (width - len(numbers))
