"""Separates the titles and the header of a text file from its data."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from graphimb.data.io.layout.ids import FOOTER
from graphimb.data.io.named import some
from graphimb.data.io.notes import note
from graphimb.data.io.table import NUMBER, Table, counts_rows, filled, key, occurs, share
from graphimb.errors import InputError

MAX_ROWS_ABOVE_DATA = 20
COLUMNS_TO_INSPECT = 30

# These patterns match the `key` of a column's name.
ID = r"id|(node|vertex)(id|name|index|idx)?|.*idid"
LABEL = r"(node|class)?labels?|class(name|id)?|category|target|y"
GROUP = r"(group|hyperedge|edge|set|community)(id|name)?"
END = r"(source|src|from|target|tgt|dst|dest|destination|to|head|tail|start|end)(node)?(id)?|[uv]"
USUAL_NAME = re.compile(f"{ID}|{LABEL}|{GROUP}|{END}|[a-z]*(id|node)[12ab]|(node|id)(from|to)|weight")


def split_header(
    table: Table, ids: Sequence[int], is_node: Callable[[str, int], bool], names: set[str]
) -> Table:
    """The table with its header, and without the rows above its data.

    Args:
        ids: The columns that probably hold node ids.
        is_node: Whether a cell of the given row is known from elsewhere to be a node id.
        names: Further keys that can only be names of columns, such as those that options give.
    """
    if table.header is not None:
        return table
    columns = table.columns[:COLUMNS_TO_INSPECT]
    body = [column[min(MAX_ROWS_ABOVE_DATA, (len(table) + 1) // 2) :][:100_000] for column in columns]
    has_digits = [share(column, r"\d") > 0.9 for column in body]

    def usual_names(cells: list[str]) -> int:
        return sum(bool(USUAL_NAME.fullmatch(name)) or name in names for name in map(key, cells))

    def is_data(row: int) -> bool | None:
        """None if the row could be either."""
        cells = table.row(row)
        if not any(map(any, map(table.row, range(row)))) and _counts_columns(cells, body):
            return False
        own = [cells[column] for column in ids if cells[column]]
        texts = [cell for cell in own if not re.match(NUMBER, cell)]
        if row and usual_names(table.row(row - 1)) > 1 and any(is_node(cell, row) for cell in own):
            return True
        if len(texts) == len(own) and usual_names([cell for cell in cells if len(cell) > 1]) > 1:
            return False
        if len(own) > 1 and all(has_digits[place] and not re.search(r"\d", cells[place]) for place in ids):
            return False
        if own and (not texts or any(is_node(cell, row) for cell in texts)):
            return True
        inspected = list(zip(cells, columns, has_digits, strict=False))
        recurring = [cell for cell, column, _ in inspected if cell and occurs(cell, column[row + 1 :])]
        if not own:
            return bool(row and recurring)
        is_title = sum(map(bool, cells)) == 1 and len(cells) > 1 and " " in own[0]
        if is_title or any(cell and digits and not re.search(r"\d", cell) for cell, _, digits in inspected):
            return False
        if usual_names([cell for cell in cells if cell not in recurring]):
            return False
        return True if recurring or re.search(r"\d", "".join(own)) else None

    verdicts: list[bool | None] = []
    while len(verdicts) < min(len(table), MAX_ROWS_ABOVE_DATA) and True not in verdicts:
        verdicts.append(is_data(len(verdicts)))
    count = max((row + 1 for row, verdict in enumerate(verdicts) if verdict is False), default=0)
    above = [table.row(row) for row in range(count)]
    least = min(2, len(columns))
    is_open = not any(map(usual_names, above)) and (not above or sum(map(bool, above[-1])) < least)
    while is_open and verdicts[count : count + 1] == [None] and count + 1 < len(table):
        cells = table.row(count)
        if is_open := sum(map(bool, cells)) < least:
            if verdicts[count + 1 : count + 2] != [None]:
                break  # a node without a label or edges, and not a title
        else:
            note(f"{table.name}: {some(cells)} was read as the header, as no node has such an id.")
        above.append(cells)
        count += 1

    data = [column[count:] for column in table.columns]
    used = [place for place, column in enumerate(data) if filled(column).any()]
    if not used:
        raise InputError(f"{table.name} has no rows below its header.")
    if has_digits[0] and FOOTER.fullmatch(last := data[0][-1].as_py()):
        raise InputError(f"{table.name} ends in a row {some([last])}, which is not data. Delete it.")
    header = max(
        (cells for cells in reversed(above) if sum(map(bool, cells)) >= min(2, len(used)) or cells[-1]),
        key=lambda cells: (sum(bool(re.search(r"\w", cells[place])) for place in used), usual_names(cells)),
        default=None,
    )
    if (
        header
        and all(header[:-1])
        and not header[-1]
        and filled(data[-1]).mean() > 0.5
        and counts_rows(data[0])
    ):
        header = ["", *header[:-1]]  # R's write.table puts no name above its row numbers
    return _without_repeated_header(replace(table, columns=data, header=header), ids[0])


def _counts_columns(cells: list[str], body: list[pa.Array]) -> bool:
    """Whether the row is the header 0, 1, 2, ... that pandas writes for columns without names."""
    names = cells if cells[0] else cells[1:]
    if len(names) < 2 or names != list(map(str, range(len(names)))):
        return False
    return not cells[0] or len(names) > 3 or any(share(column, r"^-?\d+$") < 0.5 for column in body)


def _without_repeated_header(table: Table, ids: int) -> Table:
    """Exports that were joined into one file repeat their header."""
    if not table.header or not table.header[ids] or not occurs(table.header[ids], table.columns[ids]):
        return table
    same = [pc.equal(column, name) for column, name in zip(table.columns, table.header, strict=True)]
    return table if table.header[0] == "0" else table.take(np.flatnonzero(~np.all(same, axis=0)))
