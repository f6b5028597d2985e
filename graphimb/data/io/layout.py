"""Finds each table's header, and which of its columns hold ids and labels."""

import re
from collections.abc import Callable, Sequence
from itertools import combinations

import pyarrow as pa
import pyarrow.compute as pc

from graphimb.data.io.named import some
from graphimb.data.io.table import (
    MOST_HEADER_ROWS,
    Table,
    filled,
    is_number,
    key,
    mostly_numbers,
    occurrences,
)
from graphimb.errors import InputError

SAMPLE_ROWS = 200_000

# These match the `key` of a column's name.
ID = re.compile(r"id|(node|vertex)(id|name|index|idx)?")
LABEL = re.compile(r"(node|class)?labels?|class(name|id)?|category|target|y")
CATEGORY = re.compile("category")  # as often a feature as the labels
GROUP = re.compile(r"(group|hyperedge|edge|set|community)(id|name)?")
END = re.compile(
    r"(source|src|from|target|tgt|dst|dest|destination|to|head|tail|start|end)(node)?(id)?|[uv]|[a-z]*(id|node)[12ab]"
    r"|(node|id)(from|to)"
)


def pairs(table: Table, is_mentioned: Callable[[str], bool], notes: list[str]) -> tuple[Table, list[int]]:
    """An edge list or a membership table without its header, and the two columns that hold its ids."""
    if len(table.columns) < 2:
        raise InputError(
            f"{table.name} needs two columns of ids, but has one: {some(table.row(0))}. "
            "Separate them by commas, semicolons, tabs or spaces."
        )
    ends = table.columns[:2]

    def is_header(row: int) -> bool:
        cells = table.row(row)
        if not all(cells[:2]):
            return row == 0 or not cells[0] or not is_number(cells[0])  # a title, or above row numbers
        if row == 0 and _counts_columns(cells) and not any(map(mostly_numbers, ends)):
            return True
        if all(map(is_number, cells[:2])) or any(
            sum(occurrences(cell, end[row + 1 :]) for end in ends) for cell in cells[:2]
        ):
            return False
        names = [key(cell) for cell in cells]
        if sum(any(word.fullmatch(name) for word in (END, ID, GROUP)) for name in names) >= 2:
            return True
        if any(map(is_number, cells[:2])) or any(map(is_mentioned, cells[:2])):
            return False
        if any(map(mostly_numbers, ends)):
            return True
        if len(table) == 1 or not table.follows_titles(row):
            return False
        # Either a header, or an edge between nodes that nothing else names. Ids tend to hold digits.
        if re.search(r"\d", cells[0] + cells[1]) and re.sub(r"\d", "", cells[0]) in {
            re.sub(r"\d", "", cell) for cell in ends[0][1:200].to_pylist()
        }:
            return False
        notes.append(
            f"{table.name}: {some(cells[:2])} was read as its header, as nothing else has those ids."
        )
        return True

    table = table.below_header(is_header)
    used = [place for place, column in enumerate(table.columns) if filled(column).any()]
    named = [place for place in used if not table.is_unnamed(place)]
    by_name = table.named(END), sorted(table.named(ID) + table.named(GROUP))
    columns = next((option for option in by_name if len(option) == 2), None) or _ends_by_content(
        table, named if len(named) > 1 else used if len(used) > 1 else [0, 1]
    )
    if others := [place for place in named if place not in columns]:
        notes.append(
            f"{table.name}: ids are in columns {table.titles(columns)}; {table.titles(others)} left out."
        )
    first, second = (filled(table.columns[place]) for place in columns)
    if (first != second).any():
        row = table.row(int((first != second).argmax()))
        raise InputError(f"{table.name} has a row with only one of its two ids: {some(row)}.")
    return table, columns


def _ends_by_content(table: Table, places: list[int]) -> list[int]:
    """The first two columns, unless two others plainly hold the same ids, as after a date or an edge's id."""
    if len(places) == 2:
        return places
    if len(places) > 4 and abs(len(places) - len(table)) <= 2 and all(map(mostly_numbers, table.columns[1:])):
        raise InputError(f"{table.name} looks like a matrix. Give two ids a row, or a sparse npz file.")
    values = {place: pc.unique(table.columns[place][:SAMPLE_ROWS]) for place in places[:8]}
    repeating = [len(each) for each in values.values() if 2 * len(each) <= min(len(table), SAMPLE_ROWS)]

    def likeness(pair: Sequence[int]) -> float:
        first, second = (values[place] for place in pair)
        shared = _matches(first, second)
        # Two columns of ratings also share their few values.
        return shared / (len(first) + len(second) - shared) * (10 * shared >= max(repeating, default=0))

    best = max(combinations(values, 2), key=likeness)
    return list(best) if likeness(best) > max(0.2, 1.5 * likeness(places[:2])) else places[:2]


def _counts_columns(cells: list[str]) -> bool:
    """True of the header that pandas writes for columns without names."""
    names = cells if cells[0] else cells[1:]
    return len(names) > 1 and names == list(map(str, range(len(names))))


def by_node(
    table: Table, nodes: pa.Array, id_column: str | None, label_column: str | None, notes: list[str]
) -> tuple[Table, int]:
    """A table of labels or features without its header, and its column of ids, which match `nodes`."""
    options = {key(name) for name in (id_column, label_column) if name and not name.isdecimal()}
    raw, ids = table, _likeliest_ids(table, nodes)
    if table.header is None and (numbered := table.find(id_column)) is not None:
        ids = numbered

    def is_header(row: int) -> bool:
        cells = raw.row(row)
        if row == 0 and _counts_columns(cells):
            recurs = [occurrences(cell, column[1:]) for cell, column in zip(cells, raw.columns, strict=True)]
            are_words = not all(map(mostly_numbers, raw.columns))
            if not cells[0] or are_words or recurs[ids] or len(cells) > 2:
                return True
            notes.append(
                f"{raw.name}: its first row, 0 and 1, was read as data. If it is a header, delete it."
            )
        if occurrences(cells[ids], nodes) or is_number(cells[ids]):
            return False
        names = set(map(key, cells))
        if (
            not cells[ids]
            or names & options
            or any(map(ID.fullmatch, names))
            or mostly_numbers(raw.columns[ids])
        ):
            return True
        others = [
            (cell, column) for cell, column in zip(cells, raw.columns, strict=True) if cell != cells[ids]
        ]
        if not any(cell for cell, _ in others):
            # A title, or else an unlabelled node without edges.
            is_above_header = row + 1 < min(len(raw), MOST_HEADER_ROWS) and is_header(row + 1)
            return is_above_header or (row == 0 and " " in cells[ids])
        if any(occurrences(cell, column[row + 1 :]) for cell, column in others if cell):
            return False
        if any(map(LABEL.fullmatch, names)) or any(
            cell and not is_number(cell) and mostly_numbers(column) for cell, column in others
        ):
            return True
        if not raw.follows_titles(row) or re.search(r"\d", cells[ids]):
            return False
        notes.append(f"{raw.name}: {some(cells)} was read as its header, as no edge has that id.")
        return True

    table = table.below_header(is_header)
    _check_overflow(table)
    if (named := table.find(id_column)) is not None:
        return table, named
    ids = _likeliest_ids(table, nodes)
    if (
        raw.header is not None
        and not table.named(ID)
        and 2 * _matches(table.columns[ids], nodes) < len(table)
    ):
        with_numbers = table.with_row_numbers()
        if _matches(with_numbers.columns[-1], nodes) == len(nodes):
            notes.append(f"{table.name} has no column of ids, so its rows are the nodes 0, 1, 2 and so on.")
            return with_numbers, len(table.columns)
    if table.is_unnamed(ids) and len(table.columns) > 2:
        notes.append(f"{table.name}: ids are taken from its unnamed column. --id-column names another.")
    elif table.header and ids not in table.named(ID) and _is_in_doubt(table, ids, nodes):
        notes.append(
            f"{table.name}: ids are taken from column {table.title(ids)}. --id-column names another."
        )
    return table, ids


def _is_in_doubt(table: Table, ids: int, nodes: pa.Array) -> bool:
    """Whether many of its cells name no node, or another column names about as many."""
    matches = [_matches(column, nodes) for column in table.columns[:10]]
    own = _matches(table.columns[ids], nodes)
    return own < 0.9 * len(table) or sum(2 * count > own for count in matches) > 1


def possible_ids(table: Table) -> list[pa.Array]:
    """The first columns of a table of labels or features, from the first row that is surely data."""
    columns = table.columns[:3]

    def is_data(row: int) -> bool:
        cells = ((column[row].as_py(), column[row + 1 :]) for column in columns)
        return any(cell and (is_number(cell) or occurrences(cell, below)) for cell, below in cells)

    rows = range(min(len(table), MOST_HEADER_ROWS))
    first = 0 if table.header else next(filter(is_data, rows), 1)
    return [column[first:] for column in columns]


def label_place(table: Table, ids: int, label_column: str | None, notes: list[str]) -> int:
    """The column of labels."""
    others = [place for place in range(len(table.columns)) if place != ids and not table.is_unnamed(place)]
    if label_column is not None:
        place = table.find(label_column)
        if place is None:
            raise no_such_column(table, label_column)
        if place == ids:
            raise InputError(f"{table.name}: column {table.title(ids)} cannot hold both ids and labels.")
        return place
    named = [place for place in table.named(LABEL) if place != ids]
    others = [place for place in others if place in named or filled(table.columns[place]).any()]
    if not others:
        raise InputError(f"{table.name} has no labels: it needs a column of ids and a column of labels.")
    if len(others) == 1:
        return others[0]
    likely = [place for place in others if _could_be_classes(table.columns[place])]
    # Gephi's `Label` holds names, and `y` may be a coordinate: a name settles it only if the values agree.
    agreed = [place for place in named if place in likely and place not in table.named(CATEGORY)]
    candidates = agreed or sorted({*named, *likely}) or others
    if len(candidates) > 1:
        raise InputError(
            f"{table.name}: the labels could be in any of the columns {table.titles(candidates)}. "
            "Name one with --label-column."
        )
    notes.append(f"{table.name}: labels are taken from column {table.title(candidates[0])}.")
    return candidates[0]


def no_such_column(table: Table, name: str) -> InputError:
    titles = table.titles(range(len(table.columns)))
    return InputError(f"{table.name} has no column {some([name])}. Its columns are {titles}.")


def _likeliest_ids(table: Table, nodes: pa.Array) -> int:
    """Of the columns that hold many of `nodes`: one named like ids, else without repeats, else the first."""
    places, named = range(len(table.columns)), table.named(ID)
    matches = {place: _matches(table.columns[place], nodes) for place in (*named, *places[:10], *places[-3:])}
    repeats = {place: 2 * len(pc.unique(table.columns[place])) <= len(table) for place in matches}
    # Row numbers and class numbers match numeric ids by chance, so they never displace a column named "id".
    rivals = [
        place
        for place in matches
        if place in named or not (named and (table.is_unnamed(place) or repeats[place]))
    ]
    most = max(matches[place] for place in rivals)
    likely = [place for place in rivals if 2 * matches[place] >= most]
    if (
        table.header is None
        and not repeats[0]
        and 0 not in likely
        and all(repeats[place] for place in likely)
    ):
        return 0
    return min(likely, key=lambda place: (place not in named, repeats[place], table.is_unnamed(place), place))


def _matches(cells: pa.Array, nodes: pa.Array) -> int:
    return pc.is_in(nodes, cells).true_count


def _could_be_classes(cells: pa.Array) -> bool:
    values = cells.filter(filled(cells))
    return 2 <= len(pc.unique(values)) <= max(2, len(values) // 2)


def _check_overflow(table: Table) -> None:
    """A few rows that are longer than the rest have a separator inside a cell."""
    last = len(table.columns) - 1
    if last < 2 or (table.header is not None and table.header[last]):
        return
    long = filled(table.columns[last])
    are_labels_split = last == 2 and 2 * long.sum() < len(table) and _could_be_classes(table.columns[1])
    if long.any() and (table.header is not None or are_labels_split):
        row = table.row(int(long.argmax()))
        raise InputError(
            f"{table.name} has a row with more cells than it has columns: {some(row, 6)}. "
            "Put cells that hold the separator in double quotes, or give each column a name."
        )
