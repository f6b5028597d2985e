"""Writes the files that `predict` makes, without harming what is already there."""

import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import combinations
from pathlib import Path
from tempfile import NamedTemporaryFile

import pandas as pd

from benchmark.boards.spreadsheet import as_text
from graphimb.atomic import replacing
from graphimb.errors import InputError

# Another program would expect another format in a file with such an ending.
OTHER_FORMATS = {
    *(
        ".xlsx",
        ".xlsm",
        ".xls",
        ".ods",
        ".json",
        ".jsonl",
        ".ndjson",
        ".pq",
        ".parq",
        ".feather",
        ".arrow",
        ".orc",
    ),
    *(
        ".npy",
        ".npz",
        ".pkl",
        ".pickle",
        ".pt",
        ".mat",
        ".h5",
        ".hdf5",
        ".db",
        ".sqlite",
        ".html",
        ".xml",
        ".py",
    ),
}
COMPRESSED = (".gz", ".bz2", ".xz", ".zip")


def check_table_name(path: Path) -> None:
    ending = path.suffix.lower()
    inner = Path(path.stem).suffix.lower() if ending in COMPRESSED else ending
    if inner in OTHER_FORMATS or (inner, ending in COMPRESSED) == (".parquet", True):
        raise InputError(
            f"--output {path} has an ending that predict cannot write. Use .csv, .tsv or .parquet."
        )


def check_outputs(outputs: Mapping[str, Path], inputs: Iterable[Path]) -> None:
    """Checks the paths, by their options' names. It runs before any training, so that none is wasted."""
    existing = [each for each in inputs if each.is_file()]
    for (first, path), (second, other) in combinations(outputs.items(), 2):
        if not _is_stream(path) and os.path.realpath(path) == os.path.realpath(other):
            raise InputError(f"{first} and {second} name the same file, {path}.")
    for option, path in outputs.items():
        try:
            if path.exists() and any(map(path.samefile, existing)):
                raise InputError(f"{option} {path} is one of the input files.")
            if path.is_dir():
                raise InputError(f"{option} {path} is a folder. Name a file in it.")
            if path.exists() and not os.access(path, os.W_OK):
                raise InputError(f"Cannot write {path}: it is read-only.")
            if not _is_stream(path):
                folder = Path(os.path.realpath(path)).parent
                folder.mkdir(parents=True, exist_ok=True)
                NamedTemporaryFile(dir=folder).close()
        except OSError as error:
            raise InputError(f"Cannot write {path}: {error.strerror}.") from None


@contextmanager
def writing(path: Path) -> Iterator[Path]:
    """The path to write to. A file is replaced whole or not at all, and keeps its mode and its links."""
    if _is_stream(path):
        try:
            yield path
        except OSError as error:
            raise InputError(f"Cannot write {path}: {error.strerror}.") from None
        return
    target = Path(os.path.realpath(path))
    with replacing(target) as unfinished:
        if target.exists():  # first, so that private content is never readable by others
            unfinished.touch(0o600)
            shutil.copymode(target, unfinished)
        yield unfinished


def write_predictions(predictions: pd.DataFrame, path: Path) -> int:
    """Returns the number of cells that needed an apostrophe to stay text."""
    with writing(path) as target:
        if path.suffix.lower() == ".parquet":
            mixed = [name for name in predictions if predictions[name].dtype == object]
            target.write_bytes(predictions.astype(dict.fromkeys(mixed, str)).to_parquet(index=False))
            return 0
        given = predictions[[name for name in ("node", "type", "label") if name in predictions]].astype(str)
        texts, separator = given.map(as_text), "\t" if ".tsv" in path.name.lower() else ","
        table = predictions.assign(**dict(texts.items()))
        table.to_csv(target, sep=separator, index=False, float_format="%.6g", lineterminator="\r\n")
        return int((texts != given).sum(axis=None))


def _is_stream(path: Path) -> bool:
    """A pipe, a device, or a name for an open file, such as /dev/stdout."""
    is_open_file = path.absolute().parent in (Path("/dev"), Path("/dev/fd"), Path("/proc/self/fd"))
    return path.exists() and (is_open_file or not path.is_file())
