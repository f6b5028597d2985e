"""A table's feature columns as numbers: measures as they are, categories one-hot."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import scipy.sparse as sp
from numpy.typing import NDArray

from graphimb.data.io.named import some
from graphimb.data.io.table import Table, filled
from graphimb.errors import InputError

GAP = r"(?i)^(|n/?a|nan|null|none|missing|[-?.]|[-+]?inf(inity)?|<na>|#[a-z/0]+[!?]?)$"
# Numbers by their decimal mark. The other mark may group the thousands.
NUMBER = {
    mark: rf"^[-+]?((\d+|[1-9]\d?\d?([{other}]\d\d\d)+)([{mark}]\d*)?|[{mark}]\d+)([eE][-+]?\d+)?$"
    for mark, other in (".,", ",.")
}
NUMERIC_FROM = 0.8  # the share of a column's values that must be numbers
MOST_CATEGORIES = 1000


def encode(table: Table, places: Sequence[int], notes: list[str]) -> sp.csc_array:
    """One row for each of the table's, with NaN in the gaps of numeric columns."""
    plain = {place: _plain_numbers(table.columns[place]) for place in places}
    written = {place: _tidy(table.columns[place]) for place in places if plain[place] is None}
    mark = _decimal_mark(table, written)
    blocks, free_text = [sp.csc_array((len(table), 0))], []
    for place in places:
        cells, numbers = table.columns[place], plain[place]
        if numbers is None:
            numbers = _written_numbers(table, place, written[place], mark, notes)
        elif mark == "," and pc.all(pc.match_substring_regex(cells, f"^$|{NUMBER[mark]}")).as_py():
            numbers = _written_numbers(table, place, cells, mark, notes)
        if numbers is not None:
            blocks.append(sp.csc_array(numbers[:, None]))
        elif (categories := _one_hot(cells)) is not None:
            blocks.append(categories)
        else:
            free_text.append(place)
    if free_text:
        notes.append(f"{table.name}: columns of names or free text were left out: {table.titles(free_text)}.")
    return sp.hstack(blocks, format="csc")


def _plain_numbers(cells: pa.Array) -> NDArray | None:
    try:
        return pc.if_else(filled(cells), cells, None).cast(pa.float64()).to_numpy(zero_copy_only=False)
    except pa.ArrowInvalid:
        return None


def _tidy(cells: pa.Array) -> pa.Array:
    """Gaps emptied, and numbers without spaces, currency or percent signs, with a plain minus in front."""
    cells = pc.replace_substring_regex(pc.utf8_normalize(cells, "NFKC"), GAP, "")
    cells = pc.replace_substring_regex(cells, r"[\s'%\p{Sc}]", "")
    return pc.replace_substring_regex(cells, "^(?:\u2212(.+)|\\((.+)\\)|(.+)-)$", r"-\1\2\3")


def _decimal_mark(table: Table, written: dict[int, pa.Array]) -> str:
    votes, doubtful = 0, None
    for place, cells in written.items():
        point, comma = (_matching(cells, NUMBER[mark]) for mark in ".,")
        if (point | comma).sum() >= NUMERIC_FROM * filled(cells).sum():
            votes += int((comma & ~point).sum()) - int((point & ~comma).sum())
            if (either := point & comma & _matching(cells, ",")).any():
                doubtful = place, cells[int(either.argmax())].as_py()
    if (
        doubtful
        and not votes
        and not any(_matching(cells, r"^-?\d+\.\d\d?$").any() for cells in table.columns)
    ):
        raise InputError(
            f"{table.name}: the comma of {some(doubtful[1:])} in column {table.title(doubtful[0])} may mark "
            "decimals or thousands. Save the numbers with a decimal point, and no thousands separator."
        )
    return "," if votes > 0 else "."


def _written_numbers(
    table: Table, place: int, cells: pa.Array, mark: str, notes: list[str]
) -> NDArray | None:
    is_number, present = _matching(cells, NUMBER[mark]), filled(cells)
    if is_number.sum() < NUMERIC_FROM * present.sum():
        return None
    if len(odd := table.columns[place].filter(present & ~is_number)):
        notes.append(
            f"{table.name}: {len(odd):,} cells in column {table.title(place)} are not numbers, and count as "
            f"gaps: {some(odd[:4].to_pylist())}."
        )
    ungrouped = pc.replace_substring(pc.if_else(is_number, cells, ""), "," if mark == "." else ".", "")
    return _plain_numbers(pc.replace_substring(ungrouped, mark, "."))


def _one_hot(cells: pa.Array) -> sp.csc_array | None:
    """A column for each value that repeats; None where most values do not."""
    present = filled(cells)
    coded = pc.utf8_lower(pc.utf8_normalize(cells, "NFKC")).dictionary_encode()
    codes = coded.indices.to_numpy()
    counts = np.bincount(codes[present], minlength=len(coded.dictionary))
    if 2 * (counts == 1).sum() > present.sum():
        return None
    # A threshold on the count, unlike a cut in a ranking, does not depend on the order of rows.
    least = np.sort(counts)[-MOST_CATEGORIES - 1] + 1 if len(counts) > MOST_CATEGORIES else 0
    members = sp.csc_array((np.ones(len(codes)), (np.arange(len(codes)), codes)))
    return members[:, counts >= max(least, 2)]


def _matching(cells: pa.Array, pattern: str) -> NDArray[np.bool_]:
    return pc.match_substring_regex(cells, pattern).to_numpy(zero_copy_only=False)
