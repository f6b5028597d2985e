"""Finds the column of labels, and gives each node its class."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any
from unicodedata import normalize

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from graphimb.data.graph import UNLABELLED
from graphimb.data.io.encoders.values import DATE, TRUE, parse_dates
from graphimb.data.io.layout.header import LABEL
from graphimb.data.io.layout.ids import distinct, in_order
from graphimb.data.io.layout.node_tables import could_be_classes
from graphimb.data.io.named import some
from graphimb.data.io.options import Options
from graphimb.data.io.table import NUMBER, TEXT, UNKNOWN, Table, filled, matching, positions, share
from graphimb.errors import InputError

MAX_CLASSES = 1000
MASK = r"(train|val|valid|test)mask"
MARKER = re.compile(
    rf"{UNKNOWN}|-1(\.0)?|(?i:pending|tb[cd]|(in|under|to)[ _]?review|(un|not?[ _-]?)(label(l?ed)?|known"
    r"|classified|assigned|reviewed|determined|decided|annotated|checked|rated|specified|set))"
)
OUTCOME = r"(is)?(fraud|churn|spam|suspicious|illicit|anomal|laundering)(ulent|ster|ed|y|ous)?(bool.*|int)?"


@dataclass(frozen=True)
class Labels:
    """The class of each node, the classes as text and as given, and what else is known about the labels."""

    y: NDArray
    texts: list[str]
    classes: list[Any]
    column: str = ""
    dates: NDArray | None = None


def find_label_column(table: Table, ids: int, types: int | None, name: str | None, notes: list[str]) -> int:
    if name is not None:
        if (place := table.find(name)) is None:
            raise table.no_such_column(name)
        if place == ids:
            raise InputError(f"{table.name}: column {table.titles([ids])} cannot hold both ids and labels.")
        return place
    named, skipped = table.named(LABEL), {ids, *table.named(MASK)}
    others = [
        place
        for place, cells in enumerate(table.columns)
        if place not in skipped and not table.is_index(place) and (place in named or filled(cells).any())
    ]
    others = [place for place in others if place != types] or others
    if not others:
        raise InputError(f"{table.name} has no labels: it needs a column of ids and a column of labels.")
    if len(others) == 1:
        return others[0]
    others = [place for place in others if share(table.columns[place][:200], DATE) < 0.9] or others
    likely = [place for place in others if could_be_classes(table.columns[place])]
    named = [place for place in named if place in others]
    # Gephi's `Label` holds names, and `y` may be a coordinate, so a name counts only if the values agree.
    agreed = [place for place in named if place in likely and table.keys[place] != "category"]
    if agreed and share(table.columns[agreed[0]], r"^\W*[A-Z][a-z]") > 0.9:
        agreed += [place for place in table.named(OUTCOME) if place in likely]  # databases call types labels
    candidates = agreed or sorted({*named, *likely}) or others
    if len(candidates) > 1:
        candidates.sort(key=lambda place: share(table.columns[place][:200], NUMBER))
        raise InputError(
            f"{table.name}: the labels could be in any of the columns {table.titles(candidates)}. "
            "Name one with --label-column."
        )
    notes.append(f"{table.name}: the labels are in column {table.titles(candidates)}.")
    return candidates[0]


def read_labels(
    table: Table,
    column: int,
    node_of_row: NDArray,
    nodes: pa.Array,
    options: Options,
    known: Sequence[str] | None,
    notes: list[str],
) -> Labels:
    """`known` holds the classes of a fitted encoding, which the labels must keep to."""
    values, codes, originals = distinct(table, column)
    if (nameless := (codes >= 0) & (node_of_row < 0) & matching(table.columns[column], r"\w")).any():
        raise InputError(
            f"{table.name} has a label without an id: {some(table.row(int(nameless.argmax())))}."
        )
    codes[node_of_row < 0] = -1
    codes[np.isin(codes, _markers(table, values.to_pylist(), options, known, notes))] = -1
    codes[_hidden(table, codes >= 0, options.mask, notes)] = -1
    rows = np.flatnonzero(codes >= 0)
    present = in_order([values.take(np.unique(codes[rows]))]).to_pylist()
    texts = present if known is None else list(known)
    if known is None:
        _check_classes(texts, options.real_classes, table.name, notes)
    elif new := [text for text in present if text not in texts]:
        raise InputError(
            f"{table.name} has the label {some(new)}, but the model knows only {some(texts, 8)}."
        )
    labelled, classes = node_of_row[rows], positions(values, pa.array(texts, TEXT))[codes[rows]]
    y = np.full(len(nodes), UNLABELLED)
    y[labelled] = classes
    if len(clashes := np.flatnonzero(y[labelled] != classes)):
        node, rival = labelled[clashes[0]], classes[clashes[0]]
        raise InputError(
            f"{table.name} has conflicting labels for {len(set(labelled[clashes])):,} of its nodes: "
            f"{some([nodes[node].as_py()])} has {some([texts[rival], texts[y[node]]])}. "
            "Keep one label per node."
        )
    dates = _dates(table, column, rows, labelled, len(y), notes)
    return Labels(y, texts, [originals.get(text, text) for text in texts], table.keys[column], dates)


def _loosely(label: str) -> str:
    """Without what a typist or a spreadsheet changes."""
    return re.sub(r"(?<=\d)\.0+$|(?<=\w)\.$", "", " ".join(normalize("NFKC", label).casefold().split()))


def _is_marker(label: str, labels: Collection[str]) -> bool:
    """A number such as -2 or 999 is suspicious only if it does not continue the numbers of the classes."""
    if not (found := re.fullmatch(r"(-[2-9]|-\d{2,9}|9{2,9})(\.0)?", label)):
        return bool(MARKER.fullmatch(label))
    return not any(f"{int(found[1]) + step}{found[2] or ''}" in labels for step in (-1, 1))


def _markers(
    table: Table, texts: list[str], options: Options, known: Sequence[str] | None, notes: list[str]
) -> list[int]:
    """The positions of the labels that mean "unlabelled"."""
    given = set(map(_loosely, options.unlabelled))
    real = set(map(_loosely, [*options.real_classes, *(known or ())])) - given
    markers = {text for text in texts if _loosely(text) in given}
    undecided = [text for text in texts if text not in markers and _loosely(text) not in real]
    if table.from_arrays:
        markers.update(text for text in undecided if re.match(r"-\d", text))
    undecided = undecided[: 2 * MAX_CLASSES]
    doubtful = [text for text in undecided if text not in markers and _is_marker(text, texts)]
    if doubtful and known is None and 2 < len(texts) - len(markers) <= MAX_CLASSES:
        raise InputError(
            f"{table.name} has the label {some(doubtful)}, which may mean that the class is not known. If "
            f"so, add --unlabelled {some(doubtful[-1:])}. If it is a class, "
            f"add --real-class {some(doubtful[-1:])}."
        )
    if known is None and (words := [text for text in doubtful if not re.match(NUMBER, text)]):
        notes.append(f"{table.name}: {some(words)} counts as a class. --unlabelled marks it as unknown.")
    if known is None and (unused := given - set(map(_loosely, texts))):
        notes.append(f"{table.name} has no label {some(sorted(unused))}, which --unlabelled names.")
    return [place for place, text in enumerate(texts) if text in markers]


def _hidden(table: Table, has_label: NDArray, mask: str | None, notes: list[str]) -> NDArray:
    """The rows whose labels lie outside the mask, and must stay unseen."""
    if (column := table.find(mask)) is None:
        if mask not in (None, "train_mask"):
            raise table.no_such_column(str(mask))
        return np.zeros(len(table), bool)
    hidden = has_label & ~matching(table.columns[column], f"{TRUE}|^[ty]$")
    if hidden.any():
        notes.append(
            f"{table.name}: {hidden.sum():,} labels outside the {mask} are hidden. "
            "--all-labels, or mask=None in Python, uses them."
        )
    return hidden


def _check_classes(classes: Sequence[str], real: Collection[str], name: str, notes: list[str]) -> None:
    if not classes:
        raise InputError(f"No node has a label in {name}.")
    if len(classes) > MAX_CLASSES:
        raise InputError(
            f"{name} has {len(classes):,} different labels ({some(classes)}), and the limit is "
            f"{MAX_CLASSES:,}. Name the column of classes with --label-column."
        )
    spellings: dict[str, str] = {}
    for label in classes:
        other = spellings.setdefault(_loosely(label), label)
        are_letters = len(label) == 1 and label.swapcase() == other  # such as the grades a and A
        if other != label and not are_letters and label not in real and other not in real:
            raise InputError(
                f"{name} has the labels {some([other, label])}, which look like one class. Spell them "
                f"alike or, if they are different classes, add --real-class {some([label])}."
            )


def _dates(
    table: Table, label_column: int, rows: NDArray, labelled: NDArray, count: int, notes: list[str]
) -> NDArray | None:
    """The date of each label, if one column clearly holds it."""
    others = [place for place in range(min(len(table.columns), 200)) if place != label_column]
    dated = [place for place in others if share(table.columns[place].take(rows[:2000]), DATE) > 0.9]
    named = [place for place in dated if re.search("label|report|review|confirm|decid", table.keys[place])]
    if len(found := named or dated) != 1:
        return None
    try:
        days = parse_dates(table.columns[found[0]].take(rows), table.name)
    except InputError as error:
        notes.append(f"The labels have no usable dates. {error}")
        return None
    notes.append(f"{table.name}: the dates of the labels are in column {table.titles(found)}.")
    dates = np.full(count, np.datetime64("NaT"), "datetime64[s]")
    dates[labelled] = np.round(days * 86400).astype("datetime64[s]")
    return dates
