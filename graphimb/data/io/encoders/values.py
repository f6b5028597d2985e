"""Reads numbers, dates and vectors from cells of text."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from pandas.tseries.api import guess_datetime_format

from graphimb.data.io.markers import NOTHING
from graphimb.data.io.named import some
from graphimb.data.io.table import NUMPY_SCALAR, check_size, filled, matching, sample, share
from graphimb.errors import InputError

GAP = rf"^(|{NOTHING}|(?i:nat|[-+]?inf(inity)?))$"
TRUE, BOOLEAN = r"(?i)^(true|yes|1|1\.0)$", r"(?i)^(true|false|yes|no)$"
# Numbers by their decimal mark. The other mark may group the thousands.
WRITTEN_NUMBER = {
    mark: rf"^[-+]?((\d+|[1-9]\d?\d?([{other}]\d\d\d)+)([{mark}]\d*)?|[{mark}]\d+)([eE][-+]?\d+)?$"
    for mark, other in (".,", ",.")
}
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
DAY_AND_MONTH = r"^(?P<first>\d\d?)(?P<mark>[-/.])(?P<second>\d\d?)[-/.](?:\d\d){1,2}(?:$|[ T,])"
DATE = (
    rf"(?i)^[12]\d\d\d[-/.]\d\d?[-/.]\d\d?($|[ T])|^(19|20)\d\d-[01]\d$|{DAY_AND_MONTH}"
    rf"|^([a-z]+,? )?(\d\d?[- ]{_MONTH}[- ]|{_MONTH} \d\d?,? )\d\d"
    rf"|^(\d\d?{_MONTH}|{_MONTH}[- ]|[01]?\d/)(19|20)\d\d$"
)
_ITEM = r"([-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?|nan|none)"
VECTOR = rf"(?i)^([\[({{]\s*{_ITEM}([,;\s]+({_ITEM}|\.\.\.))*[,\s]*[\])}}]|{_ITEM}([,;|\s]+{_ITEM})+)$"
UNIT = r"^(?P<number>[-+(]?\d[\d.,\s]*\)?) (?P<unit>\pL{1,5})$"
SECONDS_PER_DAY = 86400


def without_gaps(cells: pa.Array) -> pa.Array:
    return pc.if_else(matching(cells, GAP), "", cells)


def mostly(cells: pa.Array, pattern: str) -> bool:
    """Whether the pattern fits most cells, or all except for one or two words that may mark gaps."""
    distinct = pc.unique(cells.filter(filled(cells)))
    others = distinct.filter(~matching(distinct, pattern))
    are_markers = 0 < len(others) <= min(2, len(distinct) / 8) and not share(others, r"\d")
    return are_markers or share(cells, pattern) >= 0.8


def plain_numbers(cells: pa.Array) -> NDArray | None:
    """Numbers as programs write them, with NaN in the empty cells. None if a cell is not such a number."""
    try:
        return pc.if_else(filled(cells), cells, None).cast(pa.float64()).to_numpy(zero_copy_only=False)
    except pa.ArrowInvalid:
        return None


def tidy(cells: pa.Array) -> pa.Array:
    """Empties the gaps, and removes currency and percent signs, a shared unit, and grouping spaces."""
    cells = pc.replace_substring_regex(
        without_gaps(pc.utf8_normalize(cells, "NFKC")), r"\s*[%\p{Sc}]\s*|^'", ""
    )
    if len(pc.unique(pc.extract_regex(cells, UNIT).drop_null().field("unit"))) == 1:
        cells = pc.replace_substring_regex(cells, UNIT, r"\1")
    cells = pc.replace_substring_regex(cells, "[\\s'\u2019](\\d\\d\\d)\\b", r"\1")
    return pc.replace_substring_regex(cells, "^(?:\u2212(.+)|\\((.+)\\)|(.+)-)$", r"-\1\2\3")


def parse_numbers(cells: pa.Array, mark: str) -> NDArray:
    """NaN where a cell is not a number with this decimal mark."""
    numbers = plain_numbers(cells)
    if numbers is not None and (mark == "." or not matching(cells, f"^$|{WRITTEN_NUMBER[mark]}").all()):
        return numbers
    cells = tidy(cells)
    cells = pc.if_else(matching(cells, WRITTEN_NUMBER[mark]), cells, "")
    ungrouped = pc.replace_substring(cells, "," if mark == "." else ".", "")
    return np.asarray(plain_numbers(pc.replace_substring(ungrouped, mark, ".")))


def decimal_mark(samples: Sequence[pa.Array], name: str, usual: str | None) -> str:
    """The decimal mark of a table, from samples of its columns. `usual` decides if the samples do not."""
    votes, doubtful = 0, []
    for cells in (tidy(each) for each in samples if plain_numbers(each) is None):
        point, comma = (matching(cells, WRITTEN_NUMBER[mark]) for mark in ".,")
        if mostly(cells, "|".join(WRITTEN_NUMBER.values())):
            votes += int((comma & ~point).sum()) - int((point & ~comma).sum())
            doubtful += cells.filter(point & comma & matching(cells, ","))[:1].to_pylist()
    if votes or not doubtful or any(matching(cells, r"^-?\d+\.\d\d?$").any() for cells in samples):
        return "," if votes > 0 else "."
    if usual:
        return usual
    raise InputError(
        f"{name}: the comma in {some(doubtful[:1])} may mark decimals or thousands. Save the numbers with a "
        "decimal point and without a thousands separator."
    )


def is_day_first(cells: pa.Array, name: str, usual: bool | None = None) -> bool:
    """Whether dates such as 03/04/2026 put the day before the month. `usual` decides if the cells do not."""
    if not share(cells, DAY_AND_MONTH):
        return bool(usual)
    parts = pc.extract_regex(pc.unique(cells), DAY_AND_MONTH).drop_null()
    first, second = (parts.field(part).cast(pa.int8()).to_numpy() for part in ("first", "second"))
    if (first > 12).any() != (second > 12).any():
        return bool((first > 12).any())
    if (first <= 12).all() and (usual is not None or "." in parts.field("mark")[0].as_py()):
        return usual is not False
    if (first == second).all():
        return False
    raise InputError(
        f"{name}: dates such as {some(sample(cells)[:1].to_pylist())} may put the day or the month first. "
        "Write them as YYYY-MM-DD, or leave their column out with --drop-feature."
    )


def parse_dates(cells: pa.Array, name: str, day_first: bool | None = None) -> NDArray:
    """Days since 1970 in UTC, and NaN where a cell is not a date."""
    day_first = is_day_first(cells, name, day_first)
    coded = cells.dictionary_encode()
    texts = coded.dictionary.to_pandas().where(matching(coded.dictionary, DATE))
    days = np.full(len(texts), np.nan)
    example = next(iter(texts.dropna()), "")
    day_first &= bool(share(cells, DAY_AND_MONTH))
    # One format is much faster than "mixed", which reads the remaining cells one by one.
    for form in (
        "ISO8601" if example[:4].isdecimal() else guess_datetime_format(example, day_first),
        "mixed",
    ):
        if form and (rest := np.isnan(days) & texts.notna().to_numpy()).any():
            stamps = pd.to_datetime(texts[rest], errors="coerce", dayfirst=day_first, utc=True, format=form)
            days[rest] = (stamps - pd.Timestamp(0, tz="UTC")).dt.total_seconds() / SECONDS_PER_DAY
    return days[coded.indices.to_numpy()]


def is_epoch(cells: pa.Array) -> bool:
    """Whether the cells look like Unix times, in seconds or milliseconds, between 2001 and 2033."""
    return share(cells, r"^1\d{9}(\d{3}|\.\d+)?$") == 1


def without_type_names(cells: pa.Array) -> pa.Array:
    """Vectors that NumPy or torch has printed, such as `tensor([0.1, 0.5])`, as plain lists."""
    if not share(cells, r"^(array|tensor)\(|^.np\."):
        return cells
    cells = pc.replace_substring_regex(cells, r"(?s)^(?:array|tensor)\((\[.*\]).*", r"\1")
    return pc.replace_substring_regex(cells, NUMPY_SCALAR, r"\1")


def split_vectors(cells: pa.Array) -> pa.Array:
    inside = pc.utf8_trim(without_type_names(without_gaps(cells)), "[](){}, \n")
    return pc.split_pattern_regex(pc.if_else(filled(inside), inside, None), r"[,;|\s]+")


def parse_vectors(cells: pa.Array, length: int, name: str) -> NDArray:
    """(rows, length), with NaN in the rows that have no vector."""
    check_size(name, len(cells), length)
    lists = split_vectors(cells)
    lengths = pc.list_value_length(lists).fill_null(0).to_numpy()
    numbers = plain_numbers(pc.replace_substring(lists.flatten(), "None", ""))
    if numbers is None or not np.isin(lengths, (0, length)).all():
        raise InputError(
            f"{name}: every vector needs {length} numbers, but some have more or fewer, or were cut short "
            "with '...'. Save the vectors in full, or leave their column out with --drop-feature."
        )
    values = np.full((len(cells), length), np.nan)
    values[lengths > 0] = numbers.reshape(-1, length)
    return values
