"""Delimited text. pandas parses it; this module only chooses the separator and removes the comments."""

import io
import re
from collections import Counter

import pandas as pd
from bs4 import UnicodeDammit

from graphimb.data.io.named import some
from graphimb.data.io.notes import note
from graphimb.data.io.table import TEXT, Table, check_size, filled, matching, to_text
from graphimb.errors import InputError

SAMPLE_LENGTH = 100_000
QUOTED = r'"(?<![^\n\t;,| ]")(?:[^"]++|"")*+"(?=[\n\t;,| ])'
COMMENT = r"\n *(?:(?:#+|%)(?=\s)|sep=.(?=\n)|```).*"
COMMENT_WITHOUT_SPACE = r"\n *#(?![,;]\w).*"
# A header in which the ids are not the first column.
IDS_COME_LATER = re.compile(
    r'(?i)\n(?!"?(?:id|node|source|target|src|from))"?[a-z_ ]+"?([,;\t])'
    r'(?:.*\1)?"?(?:id|node_?id|source|src)"?(?:\1.*)?\n'
)
HASH_ID = re.compile(r'(?m)^[^\n\t;,| ]+[\t;,| ] *"?#[^\s#]')


def decode(content: bytes, name: str) -> str:
    decoded = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"])
    text = decoded.unicode_markup or ""
    if "\0" in text:
        raise InputError(f"{name} holds NUL bytes, so it is not plain text. Save it as CSV in UTF-8.")
    if text and not str(decoded.original_encoding).startswith("utf"):
        note(f"{name} was read as {decoded.original_encoding}. If names look wrong, save it as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def parse(text: str, name: str, hash_ids: bool) -> Table:
    """All rows, including titles and the header. `hash_ids` says that ids may start with #."""
    text = _without_comments(f"\n{text.rstrip(chr(10))}\n", name, hash_ids)
    if text.isspace():
        raise InputError(f"{name} is empty, or holds only comments.")
    separator, width = _separator_and_width(text)
    check_size(name, text.count("\n"), width)
    try:
        frame = pd.read_csv(
            io.BytesIO(text[1:].encode()),
            sep=separator,
            names=range(width + (separator == "\t")),
            dtype=pd.ArrowDtype(TEXT),
            na_filter=False,
            skipinitialspace=True,
            skip_blank_lines=False,
            index_col=False,
            low_memory=width < 100,  # parsing in chunks takes quadratic time in the number of columns
        )
    except pd.errors.ParserError as error:
        raise InputError(
            f"{name} is not a table: {str(error).split('C error: ')[-1].strip()}. Give every row the same "
            "separators, and put double quotes around cells that contain the separator."
        ) from error
    columns = [to_text(column) for _, column in frame.items()]
    empty = {number for number, cells in enumerate(columns[:width], 1) if not filled(cells).any()}
    if not (columns := [cells for cells in columns if filled(cells).any()]):
        raise InputError(f"{name} is empty: it holds only separators.")
    if len(separator) == 1 and len(frame) < text.count("\n") - 1:
        whole_row = rf"\n([^\n{separator}]*[{separator}]){{{min(len(columns) - 1, 100)}}}"
        if swallowed := sum(int(matching(cells, whole_row).sum()) for cells in columns):
            note(f"{name}: {swallowed:,} quoted cells seem to contain whole rows. Is a quote not closed?")
    return Table(name, columns, empty=empty)


def _without_comments(text: str, name: str, hash_ids: bool) -> str:
    """Comments outside quoted cells become empty lines, so that the parser's line numbers stay right."""
    hash_ids = hash_ids or bool(HASH_ID.search(text, 0, SAMPLE_LENGTH))
    comment = COMMENT if hash_ids else f"{COMMENT}|({COMMENT_WITHOUT_SPACE})"
    if not re.search(r"\n *[#%`s]", text) or not re.search(comment, text):
        return text
    doubtful, header = [], IDS_COME_LATER.match(text)

    def replacement(found: re.Match[str]) -> str:
        if header and found[0][0] != '"' and found[0].count(header[1]) == header[0].count(header[1]):
            raise InputError(
                f"{name}: the line {some([found[0].strip()])} may be a comment or a row. Put double quotes "
                "around its first cell if it is a row, and delete it if it is not."
            )
        if found.lastindex:
            doubtful.append(found[0].strip())
        return found[0] if found[0][0] == '"' else "\n"

    text = re.sub(f"{QUOTED}|{comment}", replacement, text)
    if doubtful:
        note(
            f"{name}: {len(doubtful):,} lines such as {some(doubtful[-1:])} were skipped as comments. "
            "Put double quotes around an id that starts with #."
        )
    return text


def _separator_and_width(text: str) -> tuple[str, int]:
    """The separator is the one that splits the most lines into the same number of cells."""
    start = len(text) - len(text.lstrip())
    head = text[max(0, start - 1) : text.find("\n", text.find("\n", start) + SAMPLE_LENGTH)] + "\n"
    lines = re.sub(QUOTED, "x", head).split("\n")
    # Semicolons win a tie with commas, because they come together with decimal commas.
    counts = {mark: [line.count(mark) for line in lines] for mark in "\t;,|"}
    counts[r"\s+"] = [max(0, len(line.split()) - 1) for line in lines]

    def agreeing_lines(mark: str) -> float:
        most = max(Counter(filter(None, counts[mark])).values(), default=0)
        return most if len(mark) == 1 else 0.45 * most  # spaces also occur inside cells

    separator = max(counts, key=agreeing_lines)
    spaced = [count > 0 for line, count in zip(lines, counts[r"\s+"], strict=True) if line]
    if len(separator) > 1 and re.match(r"\s*[A-Za-z_]+\n", head) and 2 * sum(spaced) < len(spaced) - 1:
        separator = "\t"  # a single column under its name, in which a few cells contain spaces
    return separator, max(counts[separator]) + 1
