"""Columns of node ids, their order, and the checks that they are spelled alike in all files."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from graphimb.data.io.named import some
from graphimb.data.io.table import TEXT, UNKNOWN, Table, count_in, filled, matching, positions
from graphimb.errors import InputError

NULL = rf"^({UNKNOWN}|=+|-(1|9+)(\.0)?)$"
FOOTER = re.compile(r"(?i)((grand ?)?totals?|sum):?|\W*\d+ (rows|records)\b.*|(exported|generated) .*")
ROUNDED = r"^[1-9][.,][0-9]+E\+[0-9][0-9]$"


@dataclass(eq=False)
class Ids:
    """One column of node ids.

    Attributes:
        source, title: The names of the file and of the column.
        values: The distinct ids. An id that has two types occurs twice.
        codes: For each row, the position of its id in `values`, or -1 if the row has no id.
        types: The node type of each of `values`, once it is known.
        originals: The ids that the user gave in another form, such as integers, by their text.
        one_numbering: As for the table.
    """

    source: str
    title: str
    values: pa.Array
    codes: NDArray
    types: NDArray | None = None
    originals: dict[str, Any] = field(default_factory=dict)
    one_numbering: bool | None = None

    @classmethod
    def of(cls, table: Table, column: int, type_column: int | None = None) -> Ids:
        values, codes, originals = distinct(table, column)
        if matching(values, r"^-?\d+\.0$").all():  # pandas writes integers so if their column has a gap
            values = pc.utf8_slice_codeunits(values, 0, -2)
        title = table.header[column] if table.header else ""
        ids = cls(table.name, title, values, codes, None, originals, table.one_numbering)
        if type_column is not None:
            names, kinds, _ = distinct(table, type_column)
            rows, count = codes >= 0, len(names) + 1
            pairs, codes[rows] = np.unique(
                codes[rows] * np.int64(count) + kinds[rows] + 1, return_inverse=True
            )
            ids.values = values.take(pairs // count)
            ids.types = np.array(["", *names.to_pylist()], object)[pairs % count]
        return ids

    def keep(self, kept: NDArray) -> None:
        """Removes the ids that are not kept, so that their rows have no id."""
        self.codes = _renumbered(self.codes, kept)
        self.values, self.types = self.values.filter(kept), None if self.types is None else self.types[kept]


def distinct(table: Table, column: int) -> tuple[pa.Array, NDArray, dict[str, Any]]:
    """A column's distinct texts with composed accents, each row's position in them, and their given forms."""
    coded, originals = table.columns[column].dictionary_encode(), table.original_values(column)
    values, codes = coded.dictionary, coded.indices.to_numpy()
    if not pc.all(pc.string_is_ascii(values)).as_py():
        spellings = values.to_pylist()
        composed = [unicodedata.normalize("NFC", text) for text in spellings]
        originals |= dict(zip(composed, spellings, strict=True))
        coded = pa.array(composed, TEXT).dictionary_encode()
        values, codes = coded.dictionary, coded.indices.to_numpy()[codes]
    return values.filter(filled(values)), _renumbered(codes, filled(values)), originals


def _renumbered(codes: NDArray, kept: NDArray) -> NDArray:
    return np.append(np.where(kept, np.cumsum(kept) - 1, -1), -1).astype(np.int32)[codes]


def distinct_ids(columns: Sequence[Ids]) -> pa.Array:
    return pc.unique(pa.chunked_array([ids.values for ids in columns], TEXT))


def in_order(columns: Sequence[pa.Array]) -> pa.Array:
    """The distinct names in an order that no file changes: whole numbers by size, then by code point."""
    names = pc.unique(pa.chunked_array(columns, TEXT))
    digits = pc.if_else(pc.ascii_is_decimal(names), pc.binary_length(names), np.iinfo(np.int64).max)
    keys = pa.table({"digits": digits, "name": names})
    return names.take(pc.sort_indices(keys, [("digits", "ascending"), ("name", "ascending")]))


def drop_null_ids(ends: Sequence[Ids], node_files: Sequence[Sequence[pa.Array]]) -> None:
    """An end such as NULL is no node, unless the labels or the features have a row with that id.

    Args:
        node_files: For each file of labels or features, the columns that may hold its ids.
    """
    if not any(matching(end.values, NULL).any() for end in ends):
        return
    values = distinct_ids(ends)
    is_null = matching(values, NULL)
    nulls, others = values.filter(is_null), values.filter(~is_null)
    if matching(others, r"^-\d").any():
        nulls = nulls.filter(~matching(nulls, r"^-\d"))
    for columns in node_files:
        nulls = nulls.filter(positions(nulls, max(columns, key=lambda cells: count_in(others, cells))) < 0)
    for end in ends:
        end.keep(positions(end.values, nulls) < 0)


def check_no_footer(ids: Ids, nodes: pa.Array) -> None:
    """Refuses a last row such as "Total" or "(150 rows)", unless its id is one of the known `nodes`."""
    for code in ids.codes[ids.codes >= 0][-1:]:
        last = ids.values[code].as_py()
        if FOOTER.fullmatch(last) and (ids.codes == code).sum() == 1 and pc.index(nodes, last).as_py() < 0:
            raise InputError(f"{ids.source} ends in a row {some([last])}, which is not a node. Delete it.")


def check_match(ids: Ids, linked: pa.Array, notes: list[str]) -> None:
    """Refuses a table whose ids match none of the linked nodes, or spell some of them differently."""
    found, is_unlisted = positions(ids.values, linked), np.ones(len(linked), bool)
    is_stranger, is_unlisted[found[found >= 0]] = found < 0, False
    strangers, unlisted = ids.values.filter(is_stranger), linked.filter(is_unlisted)
    if not len(ids.values):
        raise InputError(f"{ids.source}: the column of ids is empty.")
    if is_stranger.all():
        raise InputError(
            f"The ids in {ids.source} ({some(strangers[:4].to_pylist())}) match no node of the graph "
            f"({some(linked[:4].to_pylist())}). Spell the ids alike, or name their columns with --id-column "
            "and --edge-columns."
        )
    check_no_footer(ids, linked)
    if len(unlisted) == 1 and len(ids.values) >= 10 and len(strangers):
        _check_same_start(ids, unlisted[0].as_py(), strangers)
    # If the table lists nearly all nodes, a node that it lacks may be a misspelling of one that it has.
    suspects = ids.values if 0 < len(unlisted) <= len(linked) / 10 else strangers
    twins = positions(_loosely(suspects), _loosely(unlisted)) if len(suspects) else np.empty(0, int)
    if len(close := np.flatnonzero(twins >= 0)):
        own, twin = suspects[close[0]].as_py(), unlisted[twins[close[0]]].as_py()
        raise InputError(
            f"{ids.source} has the id {some([own])}, but not the id {some([twin])}, which the edges have "
            f"(ids like this: {len(close):,}). Spell them alike, or give each its own row if they are "
            "different nodes."
        )
    if len(strangers):
        notes.append(
            f"{ids.source}: {len(strangers):,} of its {len(ids.values):,} ids are in no edge, and are kept "
            f"as isolated nodes: {some(strangers[:4].to_pylist())}."
        )


def _check_same_start(ids: Ids, unlisted: str, strangers: pa.Array) -> None:
    """Refuses a table that numbers its n rows from 0 while the edges number them from 1, or the reverse."""
    count = len(ids.values)
    if unlisted in ("0", str(count)) and str(count - int(unlisted)) in strangers.to_pylist():
        start = int(unlisted == "0")
        if count_in(ids.values, row_numbers(count, start)) == count:
            raise InputError(
                f"{ids.source} numbers the nodes from {start}, but the edges seem to number them from "
                f"{1 - start}. Number them alike or, if they already are, add a row for the node {unlisted}."
            )


def row_numbers(count: int, start: int = 0) -> pa.Array:
    return pa.array(np.arange(count) + start).cast(TEXT)


def given_forms(columns: Sequence[Ids]) -> dict[str, Any]:
    """The ids as the user gave them, by their text. An id with composed accents is preferred."""
    pairs = [pair for ids in columns for pair in ids.originals.items()]
    return dict(pairs) | {text: text for text, given in pairs if given == text}


def check_spelling(nodes: pa.Array, notes: list[str]) -> None:
    """Looks for ids that a spreadsheet or a typist has changed."""
    if matching(nodes, r"^(0|[1-9]\d*)$").all():
        return
    if len(rounded := nodes.filter(matching(nodes, ROUNDED))):
        raise InputError(
            f"Ids such as {some(rounded[:1].to_pylist())} are numbers that a spreadsheet has rounded. "
            "Format their column as text, and export it again from the original."
        )
    loose = _loosely(nodes).dictionary_encode().indices.to_numpy()
    if len(shared := np.flatnonzero(np.bincount(loose) > 1)):
        alike = some(nodes.filter(loose == shared[0]).to_pylist())
        notes.append(f"Ids that look alike are different nodes: {alike} (such groups: {len(shared):,}).")


def _loosely(ids: pa.Array) -> pa.Array:
    """The ids without their letter case, typography, leading zeros, and final point or .0."""
    plain = pc.replace_substring_regex(
        pc.utf8_lower(pc.utf8_normalize(ids, "NFKC")), r"[\p{Pi}\p{Pf}\p{Pd}'\"]", "'"
    )
    return pc.replace_substring_regex(plain, r"^0*([0-9]+)(?:[.,]0+)?$|\.$", r"\1")
