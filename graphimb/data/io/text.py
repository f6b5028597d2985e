"""Delimited text, as programs, spreadsheets and people save it."""

import csv
import io
import re

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from bs4 import UnicodeDammit

from graphimb.data.io.named import some
from graphimb.data.io.table import TEXT, Table, check_size, filled
from graphimb.errors import InputError

SEPARATORS = "\t;,|"  # in order of preference: semicolons come with decimal commas
SAMPLE_LINES = 200
COMMENT = re.compile(r'\n(?: *"?(?:#+|%)(?=\s)|sep=.(?=\n)|```).*')
HASH_LINE = re.compile(r"\n *#.*")  # a comment too, unless ids start with #
HASH_ID = re.compile(r'^[^\t;,| ]+[\t;,| ] *"?#[^\s#]')


def decode(content: bytes, name: str, notes: list[str]) -> str:
    decoded = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"])
    text = decoded.unicode_markup or ""
    if "\0" in text:
        raise InputError(f"{name} holds NUL bytes, so it is not plain text. Save it as CSV in UTF-8.")
    if text and not str(decoded.original_encoding).startswith("utf"):
        notes.append(
            f"{name} was read as {decoded.original_encoding}. If names look wrong, save it as UTF-8."
        )
    return text


def parse(text: str, name: str, notes: list[str], hash_ids: bool = False) -> Table:
    """The cells below any title, without comments and empty rows. `hash_ids`: ids may start with #."""
    # Comments become empty lines, so that the parser's messages count lines as the user does.
    text = COMMENT.sub("\n", "\n" + text.replace("\r\n", "\n").replace("\r", "\n") + "\n")
    if not (hash_ids or any(map(HASH_ID.match, _sample(text)))):
        if skipped := HASH_LINE.findall(text):
            notes.append(
                f"{name}: {len(skipped):,} lines such as {some([skipped[-1].strip()])} were skipped as "
                "comments. Put an id that starts with # in quotes."
            )
        text = HASH_LINE.sub("\n", text)
    lines = _sample(text)
    if not lines:
        raise InputError(f"{name} is empty, or holds only comments.")
    try:
        separator = _separator(lines)
        width = max(map(len, csv.reader(lines, delimiter=separator, skipinitialspace=True)))
        check_size(name, text.count("\n"), width)
        frame = pd.read_csv(
            io.BytesIO(text[1:].encode()),
            sep=r"\s+" if separator == " " else separator,
            names=range(width),
            dtype=object,
            na_filter=False,
            skipinitialspace=True,
            index_col=False,
        )
    except (csv.Error, pd.errors.ParserError) as error:
        raise InputError(
            f"{name} is not a table: {str(error).split('C error: ')[-1].strip()}. Give every row the same "
            "separators, and put cells that hold one in double quotes."
        ) from error
    columns = [pc.utf8_trim_whitespace(pa.array(frame.pop(column), TEXT)) for column in range(width)]
    if '"' in text and (
        breaks := sum(pc.sum(pc.count_substring(cells, "\n")).as_py() or 0 for cells in columns)
    ):
        notes.append(
            f"{name}: {breaks:,} line breaks lie inside quoted cells. If not meant, close the quote."
        )
    return _without_padding(columns, name)


def _sample(text: str) -> list[str]:
    """Lines from the start and the end."""
    lines = text.strip("\n").split("\n", SAMPLE_LINES)
    lines += lines.pop().rsplit("\n", SAMPLE_LINES)[-SAMPLE_LINES:]
    return [line for line in lines if line.strip()]


def _separator(lines: list[str]) -> str:
    common = [mark for mark in SEPARATORS if 2 * sum(mark in line for line in lines) >= len(lines)]
    if len(common) < 2:
        return common[0] if common else " "
    sniffer = csv.Sniffer()
    sniffer.preferred = common
    rows = [line for line in lines if any(mark in line for mark in common) and len(line) < 100_000]
    return sniffer.sniff("\n".join(rows[:40]), "".join(common)).delimiter


def _without_padding(columns: list[pa.Array], name: str) -> Table:
    used = np.array([filled(column) for column in columns])
    rows = np.flatnonzero(used.any(axis=0))
    if not len(rows):
        raise InputError(f"{name} is empty: it holds only separators.")
    return Table(
        name, [column.take(rows) for column, cells in zip(columns, used, strict=True) if cells.any()]
    )
