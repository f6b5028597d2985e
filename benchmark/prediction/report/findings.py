"""The tables of the report: what contributed, which labels are doubtful, and which nodes to look at."""

import numpy as np
from scipy.special import softmax

from benchmark.boards.tables import Entry, Table
from benchmark.prediction.learning import Learned
from benchmark.prediction.predictions import Predictions
from benchmark.prediction.report.reasons import main_reasons
from benchmark.prediction.report.summary import percent
from graphimb.data.io.named import some
from graphimb.methods.estimators.members.base import NEIGHBOUR_LABELS, Model, balanced_weights
from graphimb.methods.estimators.members.spreading import SpreadLabels
from graphimb.methods.estimators.members.words import SpreadWords

ROWS = 20
OF_FEATURES = {"own", "main", "words", "frequent", "length"}
OF_EDGES = {"roles", "positions", NEIGHBOUR_LABELS}


def contributions(predictions: Predictions, learned: Learned) -> list[Table]:
    """The held-out score of the ensemble with only some of its members. The weights are chosen anew."""
    if not (search := learned.search) or not learned.is_held_out.any():
        return []
    labels = predictions.problem.labels[learned.is_held_out]

    def score(keep: object) -> float:
        return float((search.nested_logits(keep).argmax(1) == labels) @ balanced_weights(labels))  # type: ignore[arg-type]

    whole = float((learned.held_out.argmax(1) == labels) @ balanced_weights(labels))
    sources = [
        ("Chance", 1 / len(np.unique(labels))),
        ("The nodes' own features alone", score(lambda _, model: _reads(model) <= OF_FEATURES)),
        ("The edges and the labels alone", score(lambda _, model: _reads(model) <= OF_EDGES)),
        ("Both together", whole),
    ]
    shares = learned.comparison.groupby("kind").share.sum().sort_values(ascending=False)
    kinds = [
        (
            kind,
            percent(share),
            f"{100 * (whole - score(lambda tried, _, kind=kind: tried.kind != kind)):+z.1f}",
        )
        for kind, share in shares.items()
    ]
    return [
        _table(
            "What the features and the graph contribute",
            ["Members that use", "Held-out balanced accuracy (%)"],
            [(name, percent(value)) for name, value in sources],
        ),
        _table(
            "What each kind of member contributes", ["Kind", "Share (%)", "Points lost without it"], kinds
        ),
    ]


def _reads(model: Model) -> set[str]:
    if isinstance(model, SpreadLabels):
        return OF_EDGES
    if isinstance(model, SpreadWords) and not model.steps:
        return OF_FEATURES
    return {block.partition("@")[0] for block in getattr(model, "blocks", ["everything"])}


def doubtful_labels(predictions: Predictions, learned: Learned) -> Table:
    """The given labels that the held-out predictions contradict most, with all classes treated alike."""
    problem, classes = predictions.problem, predictions.fitted.classes
    nodes = problem.nodes[learned.is_held_out]
    shares, given = (
        softmax(predictions.fitted.calibration.balanced(learned.held_out), axis=1),
        predictions.given[nodes],
    )
    support = shares[np.arange(len(nodes)), given]
    places = np.flatnonzero((given >= 0) & (shares.argmax(1) != given))
    places = places[np.argsort(support[places], kind="stable")[:ROWS]]
    rows = [
        (name, classes[given[at]], classes[shares[at].argmax()], percent(support[at]))
        for name, at in zip(predictions.names(nodes[places]), places, strict=True)
    ]
    header = ["Node", "Given label", "Predicted without it", "Support for the given label (%)"]
    return _table("Given labels that are most likely wrong", header, rows)


def worth_labelling(predictions: Predictions) -> Table:
    """The nodes with the smallest margin between two classes, taken in turn from each predicted class."""
    nodes, classes = predictions.unlabelled, predictions.fitted.classes
    shares = softmax(predictions.fitted.calibration.balanced(predictions.logits[nodes]), axis=1)
    second, first = np.argsort(shares, axis=1)[:, -2:].T
    margins = shares[np.arange(len(nodes)), first] - shares[np.arange(len(nodes)), second]
    order = np.lexsort((margins, first))
    turn = np.arange(len(order)) - np.searchsorted(first[order], first[order])
    places = order[np.lexsort((margins[order], turn))[:ROWS]]
    rows = [
        (name, classes[first[at]], classes[second[at]])
        for name, at in zip(predictions.names(nodes[places]), places, strict=True)
    ]
    return _table("Nodes that are most worth labelling next", ["Node", "Might be", "Or"], rows, numeric=False)


def top_nodes(predictions: Predictions) -> Table:
    """The ranking by the positive class or, without one, by the class with the fewest labels."""
    fitted, counts = predictions.fitted, predictions.fitted.held_out.counts
    of_class = (
        int(np.where(counts > 0, counts, np.inf).argmin()) if fitted.positive is None else fitted.positive
    )
    nodes = predictions.ranked(of_class)[:ROWS]
    rows = [
        (
            name,
            f"{predictions.probabilities[node, of_class]:.3f}",
            "; ".join(f"{a} (+{b:.1f})" for a, b in reasons),
        )
        for name, node, reasons in zip(
            predictions.names(nodes), nodes, main_reasons(predictions, nodes, of_class), strict=True
        )
    ]
    title = f"The top-ranked nodes for {some([fitted.classes[of_class]])}"
    return _table(title, ["Node", "Probability", "Main reasons (rise in log-odds)"], rows, numeric=False)


def _table(title: str, header: list[str], rows: list, numeric: bool = True) -> Table:
    return Table(title, header, [[Entry(str(cell)) for cell in row] for row in rows], numeric)
