"""What a diagnosis means, and which methods it suggests."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from graphimb.data.graph import Graph
from graphimb.diagnosis.homophily import Homophily
from graphimb.diagnosis.measures import LEVELS, Diagnosis
from graphimb.diagnosis.random_sets import Measure

CAVEAT = (
    "These are methods to try, and not a ranking, because no model was trained here. "
    "`graphimb predict` compares methods on your own held-out labels."
)
FEW_LABELS = 5
CLASSES_IN_A_SENTENCE = 3
LEVEL_WORDS = {
    "top": "hubs and central nodes",
    "middle": "nodes between the hubs and the periphery",
    "bottom": "peripheral nodes with few edges",
}


class Finding(NamedTuple):
    topic: str
    measure: str
    given: str
    random: str
    verdict: str
    is_warning: bool
    meaning: str


class Advice(NamedTuple):
    reason: str
    methods: list[str]


BACKBONES = {
    "high": Advice("Neighbours share their class, so averaging over them helps", ["gcn", "appnp"]),
    "low": Advice(
        "Neighbours differ, so a node's own features should stay separate", ["sage", "h2gcn", "gprgnn", "mlp"]
    ),
    "unclear": Advice("The homophily is unclear, so test whether the edges help", ["sage", "gcn", "mlp"]),
}


def findings(diagnosis: Diagnosis, graph: Graph, classes: Sequence[str]) -> list[Finding]:
    return [
        _quantity(diagnosis.quantity, graph, classes),
        _topology(diagnosis, classes),
        _hierarchy(diagnosis, classes),
        _homophily(diagnosis.homophily, classes),
    ]


def advice(diagnosis: Diagnosis, graph: Graph) -> list[Advice]:
    """Remedies for what was found, on a backbone that suits the homophily."""
    found = [BACKBONES[diagnosis.homophily.verdict]]
    base = found[0].methods[0]
    skewed = "+balanced-softmax" * diagnosis.quantity.is_imbalanced
    if skewed:
        remedies = ["balanced-softmax", "reweight", "balanced-softmax+tam", "graphens"]
        found.append(Advice("Some classes have few labels", [f"{base}+{remedy}" for remedy in remedies]))
    if diagnosis.topology.is_imbalanced:
        methods = [f"{base}+renode{skewed}", f"{base}+bat{skewed}"]
        found.append(Advice("Labels of different classes lie close together", methods))
    if diagnosis.hierarchy.is_imbalanced:
        methods = [f"{base}+ham", f"{base}+hyperimba"]
        found.append(Advice("The labels gather at one level of the hierarchy", methods))
    if graph.hyperedges is not None:
        found.append(Advice("The graph has groups, not only pairs", ["hgnn-plus", "hgnn"]))
    if len(graph.views) > 1:
        found.append(Advice("The graph has several kinds of edge", ["infomgf-ra"]))
    return found


def _finding(topic: str, name: str, measure: Measure, form: str, meaning: str) -> Finding:
    low, high = (format(value, form) for value in np.quantile(measure.random, [0.05, 0.95]))
    verdict = "imbalanced" if measure.is_imbalanced else "slight" if measure.is_unusual else "ordinary"
    given = format(measure.given, form)
    return Finding(topic, name, given, f"{low} to {high}", verdict, measure.is_imbalanced, meaning)


def _quantity(measure: Measure, graph: Graph, classes: Sequence[str]) -> Finding:
    counts = graph.class_counts.numpy()
    largest, smallest = int(counts.argmax()), int(np.where(counts > 0, counts, np.inf).argmin())
    if measure.given == 1:
        meaning = f"The classes have equally many labels, {counts[largest]:,} each."
    else:
        meaning = (
            f'"{classes[largest]}" has the most labels, {counts[largest]:,}, and "{classes[smallest]}" the '
            f"fewest, {counts[smallest]:,}. "
        )
        if measure.is_imbalanced:
            meaning += (
                "A plain model will favour the large classes and miss the small ones. Accuracy hides this, "
                "so judge the model by balanced accuracy or average precision."
            )
        elif measure.given < measure.threshold:
            meaning += "A difference of that size rarely needs a remedy."
        else:
            meaning += "With so few labels, chance alone causes such differences."
    if few := int((counts < FEW_LABELS).sum()):
        meaning += f" Classes with fewer than {FEW_LABELS} labels: {few}. More labels would help them most."
    return _finding("Quantity", "Class ratio", measure, ".1f", meaning)


def _topology(diagnosis: Diagnosis, classes: Sequence[str]) -> Finding:
    measure = diagnosis.topology
    meaning = (
        "A node's conflict measures how much the influence of different classes overlaps around it. "
        f"The labelled nodes have more conflict than {measure.percentile:.0%} of the random sets. "
    )
    if measure.is_imbalanced:
        worst = classes[int(np.nanargmax(diagnosis.class_conflict))]
        meaning += (
            "Many of them lie near the boundaries between classes, where they can shift a model's decision "
            f'boundary. The labels of "{worst}" have the most conflict. Also label some typical nodes.'
        )
    elif measure.is_unusual:
        meaning += "The excess is too slight to matter."
    else:
        meaning += "That is no sign of badly placed labels."
    if diagnosis.unreached >= 0.01:
        meaning += (
            f" {diagnosis.unreached:.0%} of the nodes have no path to any label, so only their features can "
            "predict them."
        )
    name, form = ("Relative conflict", ".2f") if diagnosis.is_exact else ("Conflict rank", ".0%")
    return _finding("Topology", name, measure, form, meaning)


def _hierarchy(diagnosis: Diagnosis, classes: Sequence[str]) -> Finding:
    given, random = diagnosis.level_shares[0], diagnosis.level_shares[1:].mean(axis=0)
    meaning = (
        "The Poincaré norm ranks the nodes of the largest component, from its hubs at the top to its "
        "periphery at the bottom. "
    )
    if not given.any():
        meaning += "No label lies in that component."
    elif diagnosis.hierarchy.is_imbalanced:
        level = diagnosis.crowded_level
        meaning += (
            f"{given[LEVELS.index(level)]:.0%} of the labels lie in the {level} third, among "
            f"{LEVEL_WORDS[level]}, compared with {random[LEVELS.index(level)]:.0%} of random ones. A model "
            "may do worse at the other levels than held-out labels suggest, so label some nodes there."
        )
    else:
        shares = ", ".join(f"{share:.0%}" for share in given)
        meaning += f"The top, middle and bottom thirds hold {shares} of all labels, which is ordinary."
    finding = _finding("Hierarchy", "Shift in level", diagnosis.hierarchy, ".0%", meaning)
    typical = [(label, level) for label, level in enumerate(diagnosis.typical_levels) if level]
    if finding.is_warning or not typical:
        return finding
    for label, level in typical[:CLASSES_IN_A_SENTENCE]:
        counts = diagnosis.class_levels[label]
        meaning += (
            f' But {counts.max():,} of the {counts.sum():,} labels of "{classes[label]}" lie in the {level} '
            f"third, among {LEVEL_WORDS[level]}."
        )
    meaning += (
        " If the class really lies there, that helps to predict it. If its labels were only sought there, "
        "a model will miss its other nodes."
    )
    return finding._replace(verdict="differs by class", meaning=meaning)


def _homophily(homophily: Homophily, classes: Sequence[str]) -> Finding:
    if math.isnan(homophily.value):
        given = "unknown"
        meaning = "Too few labels lie within two steps of each other to tell if neighbours share their class."
    else:
        given = f"{homophily.value:.0%}"
        basis = "edges" if homophily.steps == 1 else "paths of two steps"
        meaning = (
            f"About {given} of the edges join nodes of the same class, and chance would give "
            f"{homophily.chance:.0%}. The 95% interval is {homophily.low:.0%} to {homophily.high:.0%}, from "
            f"{homophily.pairs:,} {basis} between labelled nodes. "
        )
        smallest, own = min(enumerate(homophily.by_class), key=lambda pair: pair[1].chance or 1)
        if not math.isnan(own.value):
            meaning += (
                f'Among the neighbours of "{classes[smallest]}", {own.value:.0%} have that class too: '
                f"{own.value / own.chance:.1f} times as many as by chance. "
            )
        meaning += {
            "high": "Neighbours tend to share their class, and most graph networks rely on that.",
            "low": "A neighbour says little about a node's class, so averaging over neighbours may do harm.",
            "unclear": "It remains open how much a neighbour says about a node's class.",
        }[homophily.verdict]
        if homophily.steps == 2:
            meaning += " Few labels are neighbours, so this estimate is too high on a bipartite graph."
    verdict, chance = homophily.verdict, f"{homophily.chance:.0%}"
    return Finding("Homophily", "Same-class edges", given, chance, verdict, verdict == "low", meaning)
