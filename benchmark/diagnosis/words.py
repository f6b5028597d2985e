"""What a diagnosis means, and which methods it suggests."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from graphimb.data.graph import Graph
from graphimb.diagnosis.facts import Homophily
from graphimb.diagnosis.measures import LEVELS, Diagnosis, Measure

CAVEAT = (
    "These are methods to try, not a ranking: no model was trained here. "
    "`graphimb predict` compares methods on your own held-out labels."
)
FEW_LABELS = 5
LEVEL_WORDS = {
    "top": "hubs and central nodes",
    "middle": "nodes between the hubs and the fringe",
    "bottom": "nodes on the fringe, with few links",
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
    "high": Advice("Neighbours share classes, so averaging over them helps", ["gcn", "appnp"]),
    "low": Advice("Neighbours differ: keep a node apart from them", ["sage", "h2gcn", "gprgnn", "mlp"]),
    "unclear": Advice("Homophily is unclear: see whether the edges help", ["sage", "gcn", "mlp"]),
}


def findings(diagnosis: Diagnosis, graph: Graph, classes: Sequence[str]) -> list[Finding]:
    return [
        _quantity(diagnosis.quantity, graph, classes),
        _topology(diagnosis, classes),
        _hierarchy(diagnosis),
        _homophily(diagnosis.homophily),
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
        found.append(Advice("Labels crowd at one level of the hierarchy", methods))
    if graph.hyperedges is not None:
        found.append(Advice("The graph has groups, not only pairs", ["hgnn-plus", "hgnn"]))
    if len(graph.views) > 1:
        found.append(Advice("The graph has several kinds of edge", ["infomgf-ra"]))
    return found


def _finding(topic: str, name: str, measure: Measure, form: str, meaning: str) -> Finding:
    low, high = (format(value, form) for value in np.quantile(measure.random, [0.05, 0.95]))
    verdict = "imbalanced" if measure.is_imbalanced else "slight" if measure.is_rare else "ordinary"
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
                "A plain model will favour the large classes and miss the small ones, which accuracy hides: "
                "judge it by balanced accuracy."
            )
        elif measure.given < measure.matters:
            meaning += "A gap of that size rarely needs a remedy."
        else:
            meaning += "With so few labels, chance alone makes such gaps."
    if few := int((counts < FEW_LABELS).sum()):
        meaning += f" Classes with under {FEW_LABELS} labels: {few}. More labels would help those most."
    return _finding("Quantity", "Class ratio", measure, ".1f", meaning)


def _topology(diagnosis: Diagnosis, classes: Sequence[str]) -> Finding:
    measure = diagnosis.topology
    meaning = (
        "A label's conflict is how far its influence along the edges overlaps that of other classes. "
        f"These labels conflict more than {measure.percentile:.0%} of random sets do. "
    )
    if measure.is_imbalanced:
        worst = classes[int(np.nanargmax(diagnosis.class_conflict))]
        meaning += (
            "Many lie near the borders between classes, where they pull a model's boundary out of place. "
            f'Those of "{worst}" conflict most. Check them for '
            "mistakes, and label some typical nodes. One or two random sets in ten get this verdict too."
        )
    elif measure.is_rare:
        meaning += "The excess is too slight to matter."
    elif diagnosis.noise:
        meaning += (
            "That is weak evidence: the labels predict each other poorly along the edges, as they would if "
            "classes follow the edges only loosely, but also if nearly all labels lay on borders."
        )
    else:
        meaning += "That is no sign of badly placed labels."
    if diagnosis.unreached >= 0.01:
        meaning += (
            f" No label has a path to {diagnosis.unreached:.0%} of the nodes: only features place those."
        )
    return _finding("Topology", "Totoro conflict", measure, ".2e", meaning)


def _hierarchy(diagnosis: Diagnosis) -> Finding:
    given, random = diagnosis.level_shares[0], diagnosis.level_shares[1:].mean(axis=0)
    meaning = (
        "The Poincaré norm ranks the largest component's nodes from its hubs, at the top, to its fringe. "
    )
    if not given.any():
        meaning += "No label lies in that component."
    elif diagnosis.hierarchy.is_imbalanced:
        level = diagnosis.crowded_level
        meaning += (
            f"{given[LEVELS.index(level)]:.0%} of the labels lie in the {level} third, among "
            f"{LEVEL_WORDS[level]}, against {random[LEVELS.index(level)]:.0%} of random ones. A model may do "
            "worse at the other levels than held-out labels suggest: label some nodes there."
        )
    else:
        shares = ", ".join(f"{share:.0%}" for share in given)
        meaning += f"Its top, middle and bottom thirds hold {shares} of the labels, which is no marked skew."
    return _finding("Hierarchy", "Shift in level", diagnosis.hierarchy, ".0%", meaning)


def _homophily(homophily: Homophily) -> Finding:
    if math.isnan(homophily.value):
        given = "unknown"
        meaning = "Too few labels lie within two steps of each other to tell if neighbours share classes."
    else:
        given = f"{homophily.value:.0%}"
        basis = (
            "edges between labelled nodes"
            if homophily.steps == 1
            else "two-step paths between labelled nodes"
        )
        meaning = (
            f"About {given} of the edges join nodes of one class (95% interval {homophily.low:.0%} to "
            f"{homophily.high:.0%}, from {homophily.pairs:,} {basis}), "
            f"against {homophily.chance:.0%} by chance. "
        ) + {
            "high": "Neighbours tend to share a class, which is what most graph networks rely on.",
            "low": "A neighbour says little about a node's class, so averaging over neighbours may do harm.",
            "unclear": "That leaves open how much a neighbour says about a node's class.",
        }[homophily.verdict]
        if homophily.steps == 2:
            meaning += " Few labels are neighbours, so this is indirect: a two-sided graph would fool it."
    verdict, chance = homophily.verdict, f"{homophily.chance:.0%}"
    return Finding("Homophily", "Same-class edges", given, chance, verdict, verdict == "low", meaning)
