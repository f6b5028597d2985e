"""Numbers nodes and classes in an order that no file's order changes, and checks that their names agree."""

import re
from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from graphimb.data.io.named import some
from graphimb.data.io.table import filled, key
from graphimb.errors import InputError

MOST_CLASSES = 1000
TOTAL = re.compile(r"(grand)?totals?|sum")
ROUNDED = r"^[1-9][.,][0-9]+E\+[1-9][0-9]$"
LIKE_NO_LABEL = re.compile(r"(?i)n/?a|nan|null|none|unknown|unlabell?ed|\?|-1?|#n/a")


def in_order(columns: Sequence[pa.Array]) -> pa.Array:
    """The distinct names: whole numbers by size, then the others by code point."""
    names = pc.unique(pa.chunked_array(columns))
    names = names.filter(filled(names))
    digits = pc.if_else(pc.ascii_is_decimal(names), pc.binary_length(names), np.iinfo(np.int64).max)
    keys = pa.table({"digits": digits, "name": names})
    return names.take(pc.sort_indices(keys, [("digits", "ascending"), ("name", "ascending")]))


def numbers(cells: pa.Array, names: pa.Array) -> NDArray[np.int64]:
    """Each cell's place in `names`, or -1."""
    return pc.index_in(cells, names).fill_null(-1).to_numpy().astype(np.int64)


def check_ids(ids: pa.Array, linked: pa.Array, name: str, notes: list[str]) -> None:
    """Refuses a table's `ids` if they match none of the `linked` nodes, or spell some of them otherwise."""
    ids = pc.unique(ids.filter(filled(ids)))
    strangers = ids.filter(numbers(ids, linked) < 0)
    if len(strangers) == len(ids):
        raise InputError(
            f"The ids in {name} ({some(ids[:4].to_pylist())}) match no node of the graph "
            f"({some(linked[:4].to_pylist())}). Spell them alike, or name their column with --id-column."
        )
    if not len(strangers):
        return
    if (last := ids[-1].as_py()) == strangers[-1].as_py() and TOTAL.fullmatch(key(last)):
        raise InputError(f"{name} ends in a row {some([last])}, which is no node of the graph. Delete it.")
    unlisted = linked.filter(numbers(linked, ids) < 0)
    twins = numbers(_loosely(strangers), _loosely(unlisted))
    if len(close := np.flatnonzero(twins >= 0)):
        stranger, twin = strangers[close[0]].as_py(), unlisted[twins[close[0]]].as_py()
        raise InputError(
            f"{name} has the id {some([stranger])}, which matches no node, while the graph has "
            f"{some([twin])} (ids like this: {len(close):,}). Spell them alike, or give each its own row "
            "if they are different nodes."
        )
    notes.append(
        f"{name}: {len(strangers):,} of its {len(ids):,} ids are in no edge, and are kept as lone nodes: "
        f"{some(strangers[:4].to_pylist())}."
    )


def check_nodes(nodes: pa.Array, notes: list[str]) -> None:
    """Looks for ids that a spreadsheet or a typist has changed."""
    texts = nodes.filter(pc.invert(pc.ascii_is_decimal(nodes)))
    if len(rounded := texts.filter(pc.match_substring_regex(texts, ROUNDED))):
        raise InputError(
            f"Ids such as {some(rounded[:1].to_pylist())} are long numbers that a spreadsheet has rounded. "
            "Format their column as text, and export it again from the original."
        )
    loose = _loosely(nodes).dictionary_encode().indices.to_numpy()
    if len(shared := np.flatnonzero(np.bincount(loose) > 1)):
        alike = nodes.filter(loose == shared[0]).to_pylist()
        notes.append(
            f"Ids that look alike are different nodes: {some(alike)} (such groups: {len(shared):,})."
        )


def check_classes(classes: Sequence[str], name: str, notes: list[str]) -> None:
    if not classes:
        raise InputError(f"No node has a label in {name}.")
    if len(classes) == 1:
        raise InputError(f"{name} has a single class, {some(classes)}. Label nodes of at least two.")
    if len(classes) > MOST_CLASSES:
        raise InputError(
            f"{name} has {len(classes):,} different labels ({some(classes)}), over the limit of "
            f"{MOST_CLASSES:,}. Is that the column of classes?"
        )
    if odd := list(filter(LIKE_NO_LABEL.fullmatch, classes)):
        notes.append(f"{name}: {some(odd)} counts as a class. Leave the cell empty for an unlabelled node.")
    spellings: dict[str, str] = {}
    for label in classes:
        loose = key(label) if len(key(label)) > 1 and not key(label).isdecimal() else label.removesuffix(".0")
        if spellings.setdefault(loose, label) != label:
            notes.append(f"{name}: {some([spellings[loose], label])} count as different classes.")


def _loosely(ids: pa.Array) -> pa.Array:
    """Without what spreadsheets and typists change: letter case, typography, leading zeros and a final .0."""
    plain = pc.replace_substring_regex(
        pc.utf8_lower(pc.utf8_normalize(ids, "NFKC")), r"[\p{Pi}\p{Pf}\p{Pd}'\"]", "'"
    )
    return pc.replace_substring_regex(plain, r"^0*([0-9]+)(?:[.,]0+)?$", r"\1")
