"""Cells of text in columns, whatever file or DataFrame they came from."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from graphimb.data.io.named import some
from graphimb.errors import InputError

MOST_COLUMNS = 100_000
MOST_CELLS = 200_000_000
MOST_HEADER_ROWS = 10
TEXT = pa.large_string()


@dataclass(frozen=True)
class Table:
    """Trimmed text, with "" in the empty cells.

    Attributes:
        name: what messages call it.
        header: None while the first row may still be one, and where there is none.
        given: by its text, each value that the user gave in another form, such as a DataFrame's numbers.
        frame: the DataFrame whose columns these are.
    """

    name: str
    columns: list[pa.Array]
    header: list[str] | None = None
    frame: pd.DataFrame | None = None
    given: dict[str, Any] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.columns[0])

    def row(self, number: int) -> list[str]:
        return [column[number].as_py() for column in self.columns]

    def title(self, column: int) -> str:
        return some([self.header[column]]) if self.header and self.header[column] else str(column + 1)

    def titles(self, columns: Collection[int]) -> str:
        return ", ".join(map(self.title, list(columns)[:8])) + ", ..." * (len(columns) > 8)

    def is_unnamed(self, column: int) -> bool:
        """True of the row numbers that pandas and R write."""
        return self.header is not None and bool(
            re.fullmatch(r"(Unnamed: \d+|index|level_0)?", self.header[column])
        )

    def named(self, pattern: re.Pattern[str]) -> list[int]:
        return [column for column, name in enumerate(self.header or ()) if pattern.fullmatch(key(name))]

    def find(self, name: str | None) -> int | None:
        """The column that an option names, by its header or else by its number from 1."""
        if name is None:
            return None
        for names, wanted in ((self.header or [], name), (list(map(key, self.header or ())), key(name))):
            if wanted in names:
                return names.index(wanted)
        return int(name) - 1 if name in map(str, range(1, len(self.columns) + 1)) else None

    def names_in(self, column: int) -> pa.Array:
        """A column of ids or labels, in which accents match however they are composed."""
        cells = self.columns[column]
        if self.frame is not None and self.frame.dtypes.iloc[column] != "str":
            first = np.flatnonzero(~self.frame.iloc[:, column].duplicated())
            values = self.frame.iloc[first, column].tolist()
            self.given.update(zip(cells.take(first).to_pylist(), values, strict=True))
        if pc.all(pc.string_is_ascii(cells)).as_py():
            return cells
        coded = cells.dictionary_encode()
        spellings = coded.dictionary.to_pylist()
        composed = [unicodedata.normalize("NFC", text) for text in spellings]
        absent = set(composed) - set(spellings)
        self.given.update((new, old) for new, old in zip(composed, spellings, strict=True) if new in absent)
        return pa.array(composed, TEXT).take(coded.indices)

    def with_row_numbers(self) -> Table:
        """With a last, unnamed column that counts from 0."""
        numbers = pd.Series(range(len(self)), name="")
        frame = None if self.frame is None else pd.concat([self.frame, numbers], axis=1)
        return replace(
            self, columns=[*self.columns, _text(numbers)], header=[*(self.header or ()), ""], frame=frame
        )

    def follows_titles(self, row: int) -> bool:
        """Whether every row above has only one cell."""
        return all(sum(map(bool, self.row(above))) == 1 for above in range(row))

    def below_header(self, is_header: Callable[[int], bool]) -> Table:
        """Of the leading rows that are no data, the last with a name for each column is the header."""
        table = self
        if self.header is None:
            most = min(len(self), MOST_HEADER_ROWS)
            count = next((row for row in range(most) if not is_header(row)), most)
            rows = [self.row(number) for number in reversed(range(count))]
            columns = [column[count:] for column in self.columns]
            used = [place for place, column in enumerate(columns) if filled(column).any()]
            header = max(rows, key=lambda row: sum(bool(row[place]) for place in used), default=None)
            if header and sum(bool(name) for name in header) < 2 and header[0] and len(columns) > 1:
                header = None  # a title
            if header and all(header[:-1]) and not header[-1] and _counts_rows(columns[0], columns[-1]):
                header = ["", *header[:-1]]  # R's write.table puts no cell above its row numbers
            table = replace(self, columns=columns, header=header)
        if not len(table):
            raise InputError(f"{self.name} has no rows below its header.")
        return table


def from_frame(frame: pd.DataFrame, name: str, keep_values: bool = True) -> Table:
    """An index that is more than row numbers comes first. A column of vectors becomes one for each place."""
    check_size(name, *frame.shape)
    if not frame.index.equals(pd.RangeIndex(len(frame))) or frame.index.name is not None:
        frame = frame.reset_index(names=[level or "" for level in frame.index.names], allow_duplicates=True)
    if frame.empty:
        raise InputError(f"{name} is empty.")
    frame = pd.concat([_spread(column, name) for _, column in frame.items()], axis=1)
    columns = [_text(column) for _, column in frame.items()]
    return Table(name, columns, [str(title).strip() for title in frame], frame if keep_values else None)


def check_size(name: str, rows: int, columns: int) -> None:
    if columns > MOST_COLUMNS or rows * columns > MOST_CELLS:
        raise InputError(
            f"{name} has {rows:,} rows and {columns:,} columns; the limits are {MOST_COLUMNS:,} columns and "
            f"{MOST_CELLS:,} cells. Wide features fit in a sparse npz file."
        )


def key(name: str) -> str:
    """A column's name, without its letter case, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name).casefold())


def filled(cells: pa.Array) -> NDArray[np.bool_]:
    return pc.binary_length(cells).to_numpy() > 0


def occurrences(text: str, cells: pa.Array) -> int:
    return pc.equal(cells, text).true_count


def mostly_numbers(cells: pa.Array) -> bool:
    """Whether a column's last cells, which are far from any header, are all numbers."""
    last = [text for text in cells[max(1, len(cells) // 2, len(cells) - 200) :].to_pylist() if text]
    return bool(last) and all(map(is_number, last))


def is_number(text: str) -> bool:
    return bool(re.fullmatch(r"[-+]?[.,]?\d[\d.,]*([eE][-+]?\d+)?", text))


def _counts_rows(first: pa.Array, last: pa.Array) -> bool:
    return filled(last).mean() > 0.5 and first.equals(pa.array(np.arange(1, len(first) + 1)).cast(TEXT))


def _spread(column: pd.Series, name: str) -> pd.Series | pd.DataFrame:
    present = column.dropna() if column.dtype == object else column[:0]
    if present.empty or not all(isinstance(value, list | np.ndarray) for value in present):
        return column
    check_size(name, len(column), present.map(len).max())
    places = pd.DataFrame(map(list, present), present.index)
    return places.reindex(column.index).add_prefix(f"{column.name} ")


def _text(column: pd.Series) -> pa.Array:
    if column.dtype.kind not in "iufb":
        column = column.astype(object).map(str, na_action="ignore").astype(object)
    return pc.utf8_trim_whitespace(pa.array(column, from_pandas=True).cast(TEXT).fill_null(""))
