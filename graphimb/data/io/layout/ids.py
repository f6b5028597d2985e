"""Columns of node ids, and their order."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from graphimb.data.io.table import TEXT, Table, filled, matching, union

FOOTER = re.compile(r"(?i)((grand ?)?totals?|sum):?|\W*\d+ (rows|records)\b.*|(exported|generated) .*")


@dataclass(eq=False)
class Ids:
    """One column of node ids.

    Attributes:
        place, type_place: The positions in the table of this column, and of the column of its node types.
        values: The distinct ids. An id that has two types occurs twice.
        codes: For each row, the position of its id in `values`, or -1 if the row has no id.
        originals: The ids that the user gave in another form, such as integers, by their text.
        types: The node type of each of `values`, once it is known.
    """

    table: Table
    place: int
    type_place: int | None
    values: pa.Array
    codes: NDArray
    originals: dict[str, Any]
    types: NDArray | None = None

    @classmethod
    def of(cls, table: Table, place: int, type_place: int | None = None) -> Ids:
        values, codes, originals = distinct(table, place)
        if matching(values, r"^-?\d+\.0$").all():  # pandas writes integers so if their column has a gap
            values = pc.utf8_slice_codeunits(values, 0, -2)
        if type_place is None:
            return cls(table, place, None, values, codes, originals)
        names, kinds, _ = distinct(table, type_place)
        rows, count = codes >= 0, np.int64(len(names) + 1)
        pairs, codes[rows] = np.unique(codes[rows] * count + kinds[rows] + 1, return_inverse=True)
        types = np.array(["", *names.to_pylist()], object)[pairs % count]
        return cls(table, place, type_place, values.take(pairs // count), codes, originals, types)

    @property
    def title(self) -> str:
        return self.table.header[self.place] if self.table.header else ""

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


def in_order(columns: Iterable[pa.Array]) -> pa.Array:
    """The distinct names in an order that no file changes: whole numbers by size, then by code point."""
    names = union(columns)
    digits = pc.if_else(pc.ascii_is_decimal(names), pc.binary_length(names), np.iinfo(np.int64).max)
    keys = pa.table({"digits": digits, "name": names})
    return names.take(pc.sort_indices(keys, [("digits", "ascending"), ("name", "ascending")]))
