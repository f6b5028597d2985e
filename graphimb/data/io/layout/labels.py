"""Finds the column of labels, and gives each node its class."""

import re
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple
from unicodedata import normalize

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from graphimb.data.graph import UNLABELLED
from graphimb.data.io.encoders.values import DATE, TRUE, parse_dates
from graphimb.data.io.encoding import Encoding
from graphimb.data.io.layout.header import LABEL
from graphimb.data.io.layout.ids import Ids, distinct, in_order
from graphimb.data.io.layout.node_tables import could_be_classes
from graphimb.data.io.layout.nodes import Nodes
from graphimb.data.io.markers import UNKNOWN
from graphimb.data.io.named import some
from graphimb.data.io.notes import note
from graphimb.data.io.options import Options
from graphimb.data.io.table import NUMBER, TEXT, Table, filled, matching, positions, share
from graphimb.errors import InputError

MAX_CLASSES = 1000
MASK = r"(train|val|valid|test)mask"
MARKER = re.compile(
    rf"{UNKNOWN}|-1(\.0)?|(?i:pending|tb[cd]|(in|under|to)[ _]?review|(un|not?[ _-]?)(label(l?ed)?|known"
    r"|classified|assigned|reviewed|determined|decided|annotated|checked|rated|specified|set|sure)"
    r"|inconclusive|offen|(un|nicht )geprüft|en attente|non classée?|pendi?ente|sin (etiqueta|clasificar))"
)
ANSWER = re.compile(r"(?i)-?\d+(\.0)?|true|false|yes|no|ja|nein|nee|oui|non|s[iíì]m?|não|wahr|falsch|да|нет")
OUTCOME = r"(is)?(fraud|churn|spam|suspicious|illicit|anomal|laundering)(ulent|ster|ed|y|ous)?(bool.*|int)?"


class Labels(NamedTuple):
    """The class of each node, the classes as text and as given, and what else is known about the labels."""

    y: NDArray
    texts: list[str]
    classes: list[Any]
    column: str = ""
    dates: NDArray | None = None


def read_labels(ids: Ids | None, nodes: Nodes, options: Options, encoding: Encoding) -> Labels:
    """The labels must keep to the classes of a fitted encoding."""
    y, known = np.full(len(nodes.ids), UNLABELLED), encoding.stored("class texts")
    if ids is None:
        return Labels(y, known, encoding.stored("classes"))
    table, node_of_row, stored = ids.table, nodes.numbers(ids), encoding.stored("label column")
    is_still_there = table.header and table.find(stored) is not None
    column = _label_column(ids, options.label_column or (stored if is_still_there else None))
    encoding.learn("label column", lambda: table.reference(column))
    values, codes, originals = distinct(table, column)
    if (nameless := (codes >= 0) & (node_of_row < 0) & matching(table.columns[column], r"\w")).any():
        raise InputError(f"{table.name} has a label without an id: {some(table.row(nameless.argmax()))}.")
    codes[(node_of_row < 0) | np.isin(codes, _markers(table, values.to_pylist(), options, known))] = -1
    rows = _visible(table, codes >= 0, options.mask)
    present = in_order([values.take(np.unique(codes[rows]))]).to_pylist()
    texts = encoding.learn("class texts", lambda: _checked(present, options.real_classes, table.name))
    if new := [text for text in present if text not in texts]:
        raise InputError(
            f"{table.name} has the label {some(new)}, but the model knows only {some(texts, 8)}."
        )
    labelled, numbers = node_of_row[rows], positions(values, pa.array(texts, TEXT))[codes[rows]]
    y[labelled] = numbers
    if len(clashes := np.flatnonzero(y[labelled] != numbers)):
        node, rival = labelled[clashes[0]], numbers[clashes[0]]
        raise InputError(
            f"{table.name} has conflicting labels for {len(set(labelled[clashes])):,} of its nodes: "
            f"{some([nodes.ids[node]])} has {some([texts[rival], texts[y[node]]])}. Keep one label per node."
        )
    given = [originals.get(text, text) for text in texts]
    for_json = [name if isinstance(name, str | int | float) else str(name) for name in given]
    plain = encoding.learn("classes", lambda: for_json)
    dates = _dates(table, column, rows, labelled, len(y))
    return Labels(y, texts, plain if known else given, table.keys[column], dates)


def _label_column(ids: Ids, name: str | None) -> int:
    table = ids.table
    if name is not None:
        if (place := table.find(name)) is None:
            raise table.no_such_column(name)
        if place == ids.place:
            raise InputError(f"{table.name}: column {table.titles([place])} cannot hold both ids and labels.")
        return place
    named, skipped = table.named(LABEL), {ids.place, *table.named(MASK)}
    others = [at for at in table.data_columns(skipped) if at in named or filled(table.columns[at]).any()]
    others = [place for place in others if place != ids.type_place] or others
    if not others:
        raise InputError(f"{table.name} has no labels: it needs a column of ids and a column of labels.")
    if len(others) == 1 and (table.header or not table.empty or could_be_classes(table.columns[others[0]])):
        return others[0]
    others = [place for place in others if share(table.columns[place][:200], DATE) < 0.9] or others
    likely = [place for place in others if could_be_classes(table.columns[place])]
    # Gephi's `Label` holds names, and `y` may be a coordinate, so a name counts only if the values agree.
    agreed = [place for place in likely if place in named and table.keys[place] != "category"]
    if agreed and share(table.columns[agreed[0]], r"^\W*[A-Z][a-z]") > 0.9:
        agreed += [place for place in table.named(OUTCOME) if place in likely]  # databases call types labels
    candidates = agreed or [place for place in others if place in named or place in likely] or others
    if len(candidates) > 1 or (table.empty and not table.header and not likely):
        candidates.sort(key=lambda place: share(table.columns[place][:200], NUMBER))
        raise InputError(
            f"{table.name}: the labels could be in any of the columns {table.titles(candidates)}"
            f"{', or in the empty one' * bool(table.empty)}. Name one with --label-column."
        )
    note(f"{table.name}: the labels are in column {table.titles(candidates)}.")
    return candidates[0]


def _loosely(label: str) -> str:
    """Without what a typist or a spreadsheet changes."""
    return re.sub(r"(?<=\d)\.0+$|(?<=\w)\.$", "", " ".join(normalize("NFKC", label).casefold().split()))


def _is_marker(label: str, labels: Collection[str]) -> bool:
    """Also a number such as 999 that does not continue the classes, and a word beside 0 and 1."""
    if found := re.fullmatch(r"(-[2-9]|-\d{2,9}|9{2,9})(\.0)?", label):
        return not any(f"{int(found[1]) + step}{found[2] or ''}" in labels for step in (-1, 1))
    is_lone_word = not re.search(r"\d", label) and not ANSWER.fullmatch(label) and len(labels) > 2
    return bool(MARKER.fullmatch(label)) or (is_lone_word and all(map(ANSWER.fullmatch, {*labels} - {label})))


def _markers(table: Table, texts: list[str], options: Options, known: Sequence[str] | None) -> list[int]:
    """The positions of the labels that mean "unlabelled"."""
    given = set(map(_loosely, options.unlabelled))
    real = set(map(_loosely, [*options.real_classes, *(known or ())]))
    negative = {text for text in texts if table.from_arrays and re.match(r"-\d", text)} - real
    classes = [text for text in texts if _loosely(text) not in given and text not in negative]
    if known is None and len(classes) <= MAX_CLASSES:
        doubtful = [text for text in classes if _loosely(text) not in real and _is_marker(text, classes)]
        if doubtful and len(classes) > 2:
            raise InputError(
                f"{table.name} has the label {some(doubtful)}, which may mean that the class is not known. "
                f"If so, add --unlabelled {some(doubtful[-1:])}. If it is a class, add --real-class "
                f"{some(doubtful[-1:])}."
            )
        if words := [text for text in doubtful if not re.match(NUMBER, text)]:
            note(f"{table.name}: {some(words)} counts as a class. --unlabelled marks it as unknown.")
        if unused := given - set(map(_loosely, texts)):
            note(f"{table.name} has no label {some(sorted(unused))}, which --unlabelled names.")
    return np.flatnonzero(positions(pa.array(texts, TEXT), pa.array(classes, TEXT)) < 0).tolist()


def _visible(table: Table, has_label: NDArray, mask: str | None) -> NDArray:
    """The rows that have a label, without those outside the mask, which must stay unseen."""
    if (column := table.find(mask)) is None and mask not in (None, "train_mask"):
        raise table.no_such_column(str(mask))
    hidden = has_label & (column is not None and ~matching(table.columns[column], f"{TRUE}|^[ty]$"))
    if hidden.any():
        note(
            f"{table.name}: {hidden.sum():,} labels outside the {mask} are hidden. "
            "--all-labels, or mask=None in Python, uses them."
        )
    return np.flatnonzero(has_label & ~hidden)


def _checked(classes: list[str], real: Collection[str], name: str) -> list[str]:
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
    return classes


def _dates(table: Table, label_column: int, rows: NDArray, labelled: NDArray, count: int) -> NDArray | None:
    """The date of each label, if one column clearly holds it."""
    others = table.data_columns({label_column})[:200]
    dated = [place for place in others if share(table.columns[place].take(rows[:2000]), DATE) > 0.9]
    named = [place for place in dated if re.search("label|report|review|confirm|decid", table.keys[place])]
    if len(found := named or dated) != 1:
        return None
    try:
        days = parse_dates(table.columns[found[0]].take(rows), table.name)
    except InputError as error:
        note(f"The labels have no usable dates. {error}")
        return None
    note(f"{table.name}: the dates of the labels are in column {table.titles(found)}.")
    dates = np.full(count, np.datetime64("NaT"), "datetime64[s]")
    dates[labelled] = np.round(days * 86400).astype("datetime64[s]")
    return dates
