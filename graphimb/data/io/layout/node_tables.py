"""Finds the header and the id column of a table of labels or features."""

import re
from dataclasses import replace

import pyarrow as pa
import pyarrow.compute as pc

from graphimb.data.io.layout.header import ID, MAX_ROWS_ABOVE_DATA, split_header
from graphimb.data.io.named import some
from graphimb.data.io.notes import note
from graphimb.data.io.table import (
    NUMBER,
    Matrix,
    Table,
    count_in,
    counts_rows,
    filled,
    key,
    occurs,
    row_numbers,
    share,
)
from graphimb.errors import InputError

OGB_FILE = re.compile(r"node-(feat|label)\.csv")


def probable_ids(file: Table | Matrix) -> tuple[list[pa.Array], str]:
    """The columns that may hold the ids, and their likeliest key, guessed before the edges are known."""
    if isinstance(file, Matrix):
        return [file.ids], ""
    columns = file.columns[:3]
    if file.header:
        return columns, file.keys[0]
    rows = range(min(len(file), MAX_ROWS_ABOVE_DATA))
    first = next((row for row in rows if sum(bool(column[row].as_py()) for column in columns) > 1), 0)
    is_data = any(occurs(column[first].as_py() or "\n", column[first + 1 :]) for column in columns)
    name = "" if is_data else key(columns[0][first].as_py())
    return [column[first + (not is_data) :] for column in columns], name


def with_id_column(
    table: Table, nodes: pa.Array, id_column: str | None, names: set[str]
) -> tuple[Table, int]:
    """The table with its header, and its column of ids. `names` holds the keys of the edges' id columns."""
    is_frame = table.header is not None
    if (ids := table.find(id_column)) is None:
        ids = _likeliest(table, nodes, names)[0]
    table = split_header(table, [ids], lambda cell, _: occurs(cell, nodes), names)
    _check_row_lengths(table)
    if (named := table.find(id_column)) is not None:
        return table, named
    ids, *rivals = _likeliest(table, nodes, names)
    cells = table.columns[ids]
    is_named = _has_id_name(table, ids, names)
    is_ogb, matches = bool(OGB_FILE.search(table.name)), count_in(nodes, cells)
    if is_ogb or (not is_named and matches < 0.9 * min(len(table), len(nodes))):
        numbers = row_numbers(len(table))
        rows_fit = count_in(nodes, numbers) == len(nodes) and (is_ogb or is_frame or _spans(nodes, numbers))
        has_repeats = len(pc.unique(cells)) < 0.9 * filled(cells).sum()
        if rows_fit and (is_ogb or has_repeats or 2 * matches < len(table)):
            note(f"{table.name} has no column of ids, so its rows are the nodes 0, 1, 2, ...")
            header = table.header and [*table.header, ""]
            return replace(table, columns=[*table.columns, numbers], header=header), len(table.columns)
        by_chance = 0 < 3 * matches < min(len(pc.unique(cells)), len(nodes)) and share(cells, NUMBER) > 0.9
        if rows_fit or by_chance:
            raise InputError(
                f"{table.name}: it is not clear whether column {table.titles([ids])} holds the node ids. "
                "Name the column with --id-column, or add a column of ids."
            )
    if rivals and not is_named and len(table.columns) > 2 and table.header and counts_rows(cells):
        raise InputError(
            f"{table.name}: the node ids could be in any of the columns {table.titles([ids, *rivals])}. "
            "Name one with --id-column."
        )
    if table.header and not is_named and (rivals or table.is_index(ids)) and len(table.columns) > 2:
        note(f"{table.name}: the ids are in column {table.titles([ids])}. --id-column names another.")
    return table, ids


def could_be_classes(cells: pa.Array) -> bool:
    values = cells.filter(filled(cells))
    return 2 <= len(pc.unique(values)) <= max(2, len(values) // 2)


def _has_id_name(table: Table, column: int, names: set[str]) -> bool:
    title = table.title(column)
    return bool(table.keys[column] in names or re.fullmatch(ID, table.keys[column]) or ":ID" in title)


def _repeats(cells: pa.Array) -> bool:
    return 2 * len(pc.unique(cells)) <= filled(cells).sum()


def _spans(nodes: pa.Array, numbers: pa.Array) -> bool:
    """Whether the first and the last row are nodes, so that the rows cannot be shifted by one."""
    return count_in(numbers.take([0, len(numbers) - 1]), nodes) == 2


def _likeliest(table: Table, nodes: pa.Array, names: set[str]) -> list[int]:
    """The columns that hold many of the nodes, with the likeliest first."""
    places = range(len(table.columns))
    named = [place for place in places if table.header and _has_id_name(table, place, names)]
    columns = {place: table.columns[place] for place in (*named, *places[:10], *places[-3:])}
    matches = {place: count_in(nodes, cells) for place, cells in columns.items()}
    repeats = {place: _repeats(cells) for place, cells in columns.items()}
    # Row numbers and class numbers match numeric ids by chance, so they never displace a named column.
    weak = {place for place in columns if place not in named and (table.is_index(place) or repeats[place])}
    rivals = [place for place in columns if not (named and place in weak)]
    likely = [place for place in rivals if 2 * matches[place] >= max(matches[other] for other in rivals)]
    if table.header is None and not repeats[0] and share(columns[0], r"\.\d") < 0.5 and set(likely) <= weak:
        return [0]
    first, *others = sorted(likely, key=lambda at: (at not in named, repeats[at], table.is_index(at), at))
    return [first, *(at for at in others if at not in weak and matches[at] >= 0.9 * matches[first])]


def _check_row_lengths(table: Table) -> None:
    """A few rows that are longer than the others have an unquoted separator inside a cell."""
    if len(table.columns) < 3 or (table.header and table.header[-1]):
        return
    long = filled(table.columns[-1])
    are_few = len(table.columns) == 3 and 2 * long.sum() < len(table)
    if long.any() and (table.header or (are_few and could_be_classes(table.columns[1]))):
        raise InputError(
            f"{table.name} has a row with more cells than there are columns: "
            f"{some(table.row(int(long.argmax())), 6)}. Put double quotes around cells that contain the "
            "separator, or give each column a name."
        )
