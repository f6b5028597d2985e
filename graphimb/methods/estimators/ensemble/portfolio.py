"""The members that the ensemble tries, and in which order. They follow the graph's form, never its name."""

from collections.abc import Mapping, Sequence
from typing import Any

from graphimb.features.blocks import HOPS
from graphimb.features.inputs import Inputs
from graphimb.methods.estimators.catalog import AUTO_NEURAL_MEMBERS
from graphimb.methods.estimators.members.base import NEIGHBOUR_LABELS, Member, Problem
from graphimb.methods.estimators.members.neural import Neural
from graphimb.methods.estimators.members.ridge import KernelRidge, Ridge
from graphimb.methods.estimators.members.spreading import CorrectAndSmooth, SpreadLabels
from graphimb.methods.estimators.members.transductive import InformationMaximisation, SelfTrainedRidge
from graphimb.methods.estimators.members.trees import Boosting, Forest
from graphimb.methods.estimators.members.words import WordRidge

Blocks = tuple[str, ...]

MOST_BOOSTED_CLASSES = 10  # LightGBM grows one tree per class in each round
MOST_WORD_WORK = 2**26  # entries of the edges and words, times the classes
NEURAL_DEFAULTS = {"epochs": 150, "width": 64}
FEWEST_BOOSTED_LABELS = 200
WIDEST_SELF_TRAINING = 400  # columns; each round is quadratic in them
SIZES = ("roles", "length", "length1")
LOCAL = ("own", "hop1", "hop2", *SIZES)


def table(
    inputs: Inputs, kinds: Sequence[str] = ("main1", "main2", "maximum", "minimum", "deviation")
) -> Blocks:
    """The blocks that trees read: the node's own columns, and their aggregates in each view."""
    return ("main", "frequent", "length", *inputs.in_views(*kinds, "roles", "length1"))


def without_held_out_labels() -> list[Member]:
    """The members that get equal weights when fewer than two classes have a label that can be held out."""
    return [Ridge(("middle",), (0.02,)), Ridge(("own", "hop1", "hop2"), (0.02,)), SpreadLabels()]


def first(problem: Problem) -> list[Member]:
    """The closed-form members, each of which tests one idea of what decides a node's class."""
    inputs = problem.inputs
    members: list[Member] = [
        Ridge(LOCAL, (0.002, 0.02)),
        Ridge(("own", "length")),
        Ridge(("own", "hop1")),
        Ridge(("roles",), (0.02,)),
        *(Ridge((block,), (0.002, 0.02)) for block in ("middle", "far", "positions")),
        *(Ridge((block,), (0.02,)) for block in ("near", "similar", "hop2", "hop4", NEIGHBOUR_LABELS)),
        Ridge(HOPS, (0.0001, 0.002, 0.02)),
        SpreadLabels(),
    ]
    if inputs.views:
        members += [Ridge(("own", *inputs.in_views("hop1", "roles"))), Ridge(inputs.in_views("middle"))]
    for view in inputs.views:
        members += [Ridge((f"middle{view}",), (0.02,)), SpreadLabels(view=view)]
    if len(inputs.encoding.word_columns):
        members.append(Ridge(SIZES, (0.02,)))
        if (inputs.relation().size + inputs["tfidf"].size) * problem.num_classes <= MOST_WORD_WORK:
            members += [WordRidge(steps=0, penalty=0.005), WordRidge()]
    return members


def second(problem: Problem, best: Sequence[Blocks], cross_validates: bool) -> list[Member]:
    """The other members that every ensemble gets. `best` ranks the inputs of the ridge classifiers."""
    inputs = problem.inputs
    own = ("words", "length") if len(inputs.encoding.word_columns) else ("main",)
    kernels = dict.fromkeys(
        [best[0], LOCAL, ("own", "length"), SIZES, ("positions",), ("main", *SIZES, "positions")]
    )
    return [
        Forest((*table(inputs), "diffused"), trees=100, leaf=3, imbalance=1),
        *(KernelRidge(blocks) for blocks in kernels),
        *_self_trained(inputs, best)[: 2 if cross_validates else None],  # without folds, each is cheap
        Forest((*table(inputs), "diffused", "positions"), trees=100, extra=True, columns=0.3),
        Forest(own, trees=100),
        CorrectAndSmooth(Ridge(("near",), (0.02,)), correction=0),
    ]


def further(
    problem: Problem, best: Sequence[Blocks], neural_settings: Mapping[str, Any], device: str
) -> dict[str, list[Member]]:
    """For each kind, the members that a larger budget buys, with the most promising one first."""
    inputs = problem.inputs
    wide = (*table(inputs), "diffused", "positions")
    labelled = (*wide, NEIGHBOUR_LABELS)
    leaves = int(min(max(len(problem.nodes) / 150, 6), 32))
    boosted = [
        Boosting(labelled, rounds=80, leaves=leaves),
        Boosting(labelled, rounds=200, leaves=leaves, extra=True),
        Boosting(table(inputs), rounds=200, rate=0.05, leaves=4),
        Boosting(wide, rounds=400, rate=0.03, leaves=2 * leaves, columns=0.15),
    ]
    can_boost = problem.num_classes <= MOST_BOOSTED_CLASSES and len(problem.nodes) >= FEWEST_BOOSTED_LABELS
    neural = AUTO_NEURAL_MEMBERS["graph" if inputs.graph.hyperedges is None else "hypergraph"]
    members: list[Member] = [
        *(boosted if can_boost else []),
        Forest(wide, trees=200, imbalance=8, extra=True, leaf=2, columns=0.3),
        Forest(table(inputs, ["main1", "main2"]), trees=200, imbalance=8),
        Forest(wide, trees=300, imbalance=4, leaf=2),
        KernelRidge(best[0], (0.0002, 0.002), sharpness=3),
        *(KernelRidge(blocks) for blocks in best[1:3]),
        *_self_trained(inputs, best),
        CorrectAndSmooth(Ridge(("own",), (0.02,))),
        *(Neural.of(name, neural_settings, device) for name in neural),
    ]
    return {
        kind: [each for each in members if each.kind == kind]
        for kind in dict.fromkeys(m.kind for m in members)
    }


def _self_trained(inputs: Inputs, best: Sequence[Blocks]) -> list[Member]:
    """Runs that start from different inputs make different mistakes, so many of them help an ensemble."""
    widths = {blocks: sum(inputs[name].shape[1] for name in blocks) for blocks in best}
    narrow = [blocks for blocks in best if widths[blocks] <= WIDEST_SELF_TRAINING]
    members = [
        *(SelfTrainedRidge(blocks) for blocks in narrow[:2]),
        InformationMaximisation(("near",)),
        SelfTrainedRidge(("similar",), 0.01, 16, 0.6, 0.7, smoothed=True),
        InformationMaximisation(("similar",), 0.005, evenness=2),
        SelfTrainedRidge(("far",), 0.003, smoothed=True),
        *(SelfTrainedRidge((block,)) for block in ("similar", "middle")),
        *(SelfTrainedRidge((block,), penalty=0.003) for block in ("hop2", "own")),
        *(SelfTrainedRidge((block,)) for block in ("near", "far")),
        *(SelfTrainedRidge((block,), 0.003, 12, 0.5, 0.5) for block in ("similar", "middle")),
        CorrectAndSmooth(SelfTrainedRidge(("similar",), penalty=0.003), correction=0),
    ]
    return list(dict.fromkeys(members))
