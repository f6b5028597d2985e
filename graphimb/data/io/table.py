"""The two forms in which every source arrives: a table of text, or a matrix of numbers."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import scipy.sparse as sp
from numpy.typing import NDArray

from graphimb.data.io.named import some
from graphimb.errors import InputError

MAX_COLUMNS, MAX_CELLS = 100_000, 200_000_000
TEXT = pa.large_string()
NUMBER = r"^[-+]?[.,]?\d[\d.,]*([eE][-+]?\d+)?$"
NUMPY_SCALAR = r"np\.\w+\(([^()]*)\)"  # NumPy prints a number inside a list or dict as np.float64(0.5)


@dataclass(frozen=True)
class Table:
    """Columns of trimmed text, with "" in the empty cells.

    Attributes:
        name: What messages call the table.
        header: The names of the columns. None if there are none, or if the header has not been found yet.
        frame: The DataFrame that the columns came from, whose values are returned with their own types.
        directed: Whether the edges have a direction, if the format says so.
        isolated: The nodes that a graph format lists, although they have no edge.
        one_numbering: Whether equal ids at the two ends of the edges are one node, if the format says so.
        empty: The numbers, from 1, of the file's empty columns, which `columns` leaves out.
        from_arrays: Whether the source is an array, in which a negative label means "unlabelled".
    """

    name: str
    columns: list[pa.Array]
    header: list[str] | None = None
    frame: pd.DataFrame | None = None
    directed: bool | None = None
    isolated: Table | None = None
    one_numbering: bool | None = None
    empty: Collection[int] = ()
    from_arrays: bool = False

    def __len__(self) -> int:
        return len(self.columns[0])

    @cached_property
    def keys(self) -> list[str]:
        return [key(name) for name in self.header or [""] * len(self.columns)]

    @cached_property
    def numbers(self) -> list[str]:
        """The number of each column in its file."""
        count = len(self.columns) + len(self.empty)
        return [str(number) for number in range(1, count + 1) if number not in self.empty]

    def row(self, number: int | np.integer) -> list[str]:
        return [column[number].as_py() for column in self.columns]

    def take(self, rows: NDArray) -> Table:
        return replace(self, columns=[column.take(rows) for column in self.columns])

    def title(self, column: int) -> str:
        return (self.header[column] if self.header else "") or self.numbers[column]

    def reference(self, column: int) -> str:
        """A name by which `find` returns this column, even if another column has the same title."""
        return self.title(column) if self.find(self.title(column)) == column else self.numbers[column]

    def titles(self, columns: Collection[int]) -> str:
        return some(map(self.title, columns), 8)

    def is_index(self, column: int) -> bool:
        """Whether the header marks this column as the row numbers that pandas and R write."""
        return bool(self.header and re.fullmatch(r"(Unnamed: \d+|index|level_0)?", self.header[column]))

    def data_columns(self, skipped: Collection[int | None] = ()) -> list[int]:
        return [at for at in range(len(self.columns)) if at not in skipped and not self.is_index(at)]

    def named(self, pattern: str) -> list[int]:
        """The columns whose `key` matches the pattern."""
        return [column for column, name in enumerate(self.keys) if re.fullmatch(pattern, name)]

    def find(self, name: str | None) -> int | None:
        """The column that an option names, by its name or else by its number from 1."""
        if not name:
            return None
        ways = (self.header or [], name), (self.keys, key(name) or name), (self.numbers, name)
        return next((names.index(wanted) for names, wanted in ways if wanted in names), None)

    def no_such_column(self, name: str) -> InputError:
        titles = self.titles(range(len(self.columns)))
        return InputError(f"{self.name} has no column {some([name])}. Its filled columns are {titles}.")

    def original_values(self, column: int) -> dict[str, Any]:
        """A DataFrame's own values, such as integers, by their text."""
        if self.frame is None or column >= self.frame.shape[1] or self.frame.dtypes.iloc[column] == "str":
            return {}
        values = self.frame.iloc[:, column].dropna().drop_duplicates()
        return dict(zip(to_text(values).to_pylist(), values.tolist(), strict=True))


@dataclass(frozen=True)
class Matrix:
    """Features that are already numbers, with the node id of each row, and names if the columns have any."""

    name: str
    ids: pa.Array
    values: NDArray | sp.csr_array
    header: list[str] | None = None

    def find(self, name: str) -> int | None:
        return int(name) - 1 if name.isdecimal() else None

    def titles(self, columns: Collection[int]) -> str:
        return some(column + 1 for column in columns)


def from_frame(frame: pd.DataFrame, name: str, keep_types: bool = False, **facts: Any) -> Table:
    """An index that is more than row numbers becomes the first column."""
    check_size(name, *frame.shape)
    if not frame.index.equals(pd.RangeIndex(len(frame))) or frame.index.name is not None:
        frame = frame.reset_index(names=[level or "" for level in frame.index.names], allow_duplicates=True)
    if frame.empty:
        raise InputError(f"{name} is empty.")
    columns = [to_text(column) for _, column in frame.items()]
    return Table(
        name, columns, [str(title).strip() for title in frame], frame if keep_types else None, **facts
    )


def to_text(column: pd.Series) -> pa.Array:
    if column.dtype.kind == "m":
        column = column.dt.total_seconds()
    if column.dtype.kind == "f" and (column > 1e9).any() and column.max() < 2**53 and not (column % 1).any():
        column = column.astype("Int64")  # Arrow would write these ids with an exponent
    if column.dtype.kind not in "iufb" and column.dtype not in ("str", pd.ArrowDtype(TEXT)):
        column = column.astype(object).map(_cell_text, na_action="ignore").astype(object)
    cells = pa.table([pa.array(column, from_pandas=True)], ["cells"])[0].cast(TEXT).combine_chunks()
    return (cells if column.dtype.kind in "iu" else pc.utf8_trim_whitespace(cells)).fill_null("")


def _cell_text(value: Any) -> str:
    """NumPy and torch shorten long vectors when they print them, so vectors are printed as lists."""
    value = value.tolist() if hasattr(value, "tolist") else value
    value = value.decode(errors="backslashreplace") if isinstance(value, bytes) else value
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


def check_size(name: str, rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        raise InputError(
            f"{name} has {rows:,} rows and {columns:,} columns; the limits are {MAX_COLUMNS:,} columns and "
            f"{MAX_CELLS:,} cells. Save wide features as a sparse npz file."
        )


def key(name: str) -> str:
    """A name without its letter case, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name).casefold())


def words(name: str) -> list[str]:
    """The words of a column's name: `nameOrig` and `name_orig` both give "name" and "orig"."""
    return re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold())


def filled(cells: pa.Array) -> NDArray[np.bool_]:
    return pc.binary_length(cells).to_numpy() > 0


def matching(cells: pa.Array, pattern: str) -> NDArray[np.bool_]:
    return pc.match_substring_regex(cells, pattern).to_numpy(zero_copy_only=False)


def sample(cells: pa.Array, size: int = 2000) -> pa.Array:
    """About `size` of the filled cells, evenly spaced."""
    rows = np.flatnonzero(filled(cells))
    return cells.take(rows[:: max(1, len(rows) // size)])


def share(cells: pa.Array, pattern: str) -> float:
    """The fraction of the filled cells that match the pattern, estimated from a sample."""
    some_cells = sample(cells)
    return float(matching(some_cells, pattern).mean()) if len(some_cells) else 0.0


def count_in(cells: pa.Array, values: pa.Array) -> int:
    return pc.is_in(cells, values).true_count


def positions(cells: pa.Array, values: pa.Array) -> NDArray[np.int32]:
    """The position of each cell in `values`, or -1."""
    return pc.index_in(cells, values).fill_null(-1).to_numpy()


def occurs(text: str, cells: pa.Array) -> bool:
    return pc.index(cells, text).as_py() >= 0


def row_numbers(count: int, start: int = 0) -> pa.Array:
    return pa.array(np.arange(count) + start).cast(TEXT)


def counts_rows(cells: pa.Array) -> bool:
    """Whether the cells number the rows, from 0 or from 1."""
    cells = cells[:10_000].filter(filled(cells[:10_000]))
    return any(cells.equals(row_numbers(len(cells), start)) for start in (0, 1))


def union(columns: Iterable[pa.Array]) -> pa.Array:
    return pc.unique(pa.chunked_array(columns, TEXT))
