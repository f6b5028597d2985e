"""Opens a path or a DataFrame with the library that reads its format."""

import bz2
import gzip
import io
import lzma
import re
from collections.abc import Callable, Collection
from dataclasses import replace
from os import PathLike
from pathlib import Path, PurePath
from typing import IO, Any, Literal, TypeAlias
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

import networkx as nx
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from python_calamine import CalamineError, CalamineWorkbook

from graphimb.data.io.files import arrays, networks, records
from graphimb.data.io.files.text import decode, parse
from graphimb.data.io.named import some
from graphimb.data.io.table import MAX_CELLS, Matrix, Table, check_size, from_frame, key
from graphimb.errors import InputError

Source: TypeAlias = str | PathLike[str] | pd.DataFrame
Role: TypeAlias = Literal["edges", "labels", "features", "memberships"]

MAX_BYTES, BLOCK = 2**31, 2**24
DECOMPRESSORS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
WORKBOOKS, ARRAYS = (".xlsx", ".xlsm", ".xls", ".ods"), (".npz", ".npy", ".mat")
BINARY = (*WORKBOOKS, *ARRAYS, ".parquet", ".pq", ".feather", ".arrow")
# The usual names of each role's file in an archive or a folder, or of its sheet, in order of preference.
PART_NAMES = {
    "edges": (r"(?!num).*(edges?|edgelist|links|relationships)",),
    "labels": (r".*(labels?|classes|targets?)", r"nodes?"),
    "features": (r"(?!edge).*feat(ures?|s)?", r"nodes?"),
    "memberships": (r".*(memberships|groups|hyperedges)",),
}
NO_DATA = r"(?i)/$|(^|/)(\.|__MACOSX|readme|licen[cs]e)"
MATRIX_MARKET_HEAD = re.compile(r"%+MatrixMarket(.*)\n(?:%.*\n|\s)*(\d+)\s+(\d+).*\n")
# A line that is not indented, and an indented line that has fewer cells than an edge, or lacks the colon.
CONTINUED_ROW = re.compile(r"(?m)^[^\s#%,;]+(?: +[^\s,;]+)+\n +[^\s#%,;]+$|^[^\s#%]+: \S.*\n +[^\s:][^:\n]*$")
LIBRARY_ERRORS = (
    *(OSError, EOFError, LookupError, ValueError, TypeError, RuntimeError, *arrays.ERRORS),
    *(BadZipFile, lzma.LZMAError, ParseError, nx.NetworkXError, CalamineError),
)


def open_source(source: Any, role: Role, hash_ids: bool = False) -> Table | Matrix:
    """Only features come as a `Matrix`. `file:part` names a sheet, an array or a file in an archive."""
    if isinstance(source, Table | Matrix):
        return source
    if isinstance(source, pd.Series):
        source = source.to_frame("label" if source.name is None else source.name)
    if isinstance(source, pd.DataFrame):
        return from_frame(source, f"The {role} DataFrame", keep_types=True)
    if not isinstance(source, str | PathLike):
        raise InputError(f"The {role} must be a path or a DataFrame, not {type(source).__name__}.")
    path, part = Path(source).expanduser(), None
    if not path.exists():
        container, _, part = str(path).rpartition(":")
        if not container or not (path := Path(container)).exists():
            raise InputError(f"There is no file {source}, given as the {role}.")
    if path.is_dir():
        files = [file.name for file in path.iterdir() if file.is_file()]
        return open_source(path / _choose(files, part, role, str(path)), role, hash_ids)
    name = str(path)
    try:
        if path.suffix.lower() == ".zip":
            with ZipFile(path) as archive:
                files = [file for file in archive.namelist() if not re.search(NO_DATA, file)]
                member, part = _choose(files, part, role, name), None
                name = f"{name}:{member}"
                content, suffix = _unpack(archive.open(member), name)
        else:
            content, suffix = _unpack(path.open("rb"), name)
        if suffix in BINARY:
            return _from_binary(content, suffix, part, name, role)
        if reader := networks.reader_for(suffix, content):
            return networks.to_table(reader(io.BytesIO(content)), name, role)
        text = decode(content, name)
        del content
        return _from_text(text, suffix, name, role, hash_ids)
    except InputError:
        raise
    except LIBRARY_ERRORS as error:
        raise InputError(f"{name} is damaged, or is not in the format that its name says: {error}") from error


def _choose(parts: Collection[str], part: str | None, role: Role, name: str) -> str:
    """The part that the user names, or the only part, or the only one with the usual name for this role."""
    stems = {each: key(PurePath(each).name.partition(".")[0]) for each in sorted(parts)}
    options = [[each for each in parts if part in (each, PurePath(each).name)]] if part else [list(parts)]
    if not part:
        options += [
            [each for each in parts if re.fullmatch(usual, stems[each])] for usual in PART_NAMES[role]
        ]
    if found := next((option for option in options if len(option) == 1), None):
        return found[0]
    raise InputError(f"{name} holds {some(stems, 8) or 'nothing'}. Name the {role} as in {name}:NAME.")


def _unpack(file: IO[bytes], name: str) -> tuple[bytes, str]:
    """The content and its suffix. The limits are checked block by block, so a huge file is refused early."""
    *_, inner, suffix = ["", "", *PurePath(name.lower()).suffixes]
    blocks, size, cells = [], 0, 0
    with file, DECOMPRESSORS.get(suffix, lambda plain: plain)(file) as stream:
        suffix = inner if suffix in DECOMPRESSORS else suffix
        if suffix in (".pkl", ".pickle", ".gpickle", ".pt", ".pth"):
            raise InputError(f"{name} is a pickle, which can run code. Load it in Python, and use as_named.")
        while block := stream.read(BLOCK):
            blocks.append(block)
            _check_bytes(name, size := size + len(block))
            if suffix not in BINARY:
                cells += block.count(b"\n") + (max(map(block.count, b",;\t|")) or block.count(b" "))
            if cells > MAX_CELLS:
                raise InputError(f"{name} has over {MAX_CELLS:,} cells, which is the limit for a table.")
    if not size:
        raise InputError(f"{name} is empty.")
    return b"".join(blocks), suffix


def _check_bytes(name: str, size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"{name} holds over {MAX_BYTES / 2**30:g} GiB, the limit for a file.")


def _from_binary(content: bytes, suffix: str, part: str | None, name: str, role: Role) -> Table | Matrix:
    file = io.BytesIO(content)
    if content.startswith(b"PK"):
        _check_bytes(name, sum(each.file_size for each in ZipFile(file).infolist()))
    file.seek(0)
    if suffix in ARRAYS:
        return arrays.select(arrays.load(file, suffix, name), part, name, role)
    if suffix in WORKBOOKS:
        book = CalamineWorkbook.from_filelike(file)
        sheets = {title: book.get_sheet_by_name(title) for title in book.sheet_names}
        tables = [title for title, sheet in sheets.items() if part or min(sheet.height, sheet.width) > 1]
        rows = sheets[_choose(tables or sheets, part, role, name)].to_python()
        return replace(from_frame(pd.DataFrame(rows, dtype=object), name), header=None)
    if suffix in (".feather", ".arrow"):
        table = pa.ipc.open_file(file).read_all()
    else:
        parquet = pq.ParquetFile(file)
        check_size(name, parquet.metadata.num_rows, parquet.metadata.num_columns)
        table = parquet.read()
    return from_frame(table.to_pandas(integer_object_nulls=True), name)


def _from_text(text: str, suffix: str, name: str, role: Role, hash_ids: bool) -> Table | Matrix:
    if suffix in (".json", ".jsonl", ".ndjson") or re.match(r'\[?\s*\{\s*"[^"\n]*": ?', text):
        return records.parse(text, suffix, name, role)
    if role == "edges" and (network := networks.from_edge_list(text)) is not None:
        return networks.to_table(network, name, role)
    if head := MATRIX_MARKET_HEAD.match(text):
        table = parse(text[head.end() :], name, hash_ids)
        header = ["source", "target", "weight", "imaginary"][: len(table.columns)]
        directed = False if "symmetric" in head[1] else None
        return replace(table, header=header, directed=directed, one_numbering=head[2] == head[3])
    if role == "edges" and CONTINUED_ROW.search(text[:100_000].partition('"')[0]):
        raise InputError(f"{name} has rows that continue on indented lines. End its name in .adjlist.")
    table = parse(text, name, hash_ids)
    if text.startswith("% bip "):  # KONECT's mark for a bipartite graph
        return replace(table, one_numbering=False)
    if suffix == ".content" and role == "labels":  # the format of Cora and CiteSeer
        return replace(table, columns=[table.columns[0], table.columns[-1]])
    return table
