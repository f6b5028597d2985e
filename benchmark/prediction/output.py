"""The file of predictions."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from tempfile import NamedTemporaryFile

import pandas as pd

from graphimb.errors import InputError

# What a spreadsheet would compute. `-1`, `+` and `@alice` can compute nothing, and stay as they are.
FORMULA = re.compile(r"\s*(=|[-+@].*[^\w .]|[\t\r])", re.DOTALL)


def check_output(path: Path, inputs: Iterable[Path | None]) -> None:
    """Before any training, so that none is wasted."""
    if path.exists() and any(each and each.exists() and path.samefile(each) for each in inputs):
        raise InputError(f"--output {path} is one of the input files.")
    if path.is_dir():
        raise InputError(f"--output {path} is a folder. Name a file, such as {path / 'predictions.csv'}.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        NamedTemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None


def write_predictions(predictions: pd.DataFrame, path: Path) -> int:
    """Whole or not at all. Gives the number of cells that needed an apostrophe to stay text."""
    unfinished, escaped = path.with_name(f".{os.getpid()}.{path.name}"), 0
    try:
        if path.suffix.lower() == ".parquet":
            predictions.to_parquet(unfinished, index=False)
        else:
            texts = predictions[["node", "label"]].astype(str)
            risky = texts.map(FORMULA.match).notna()
            escaped, separator = int(risky.sum(axis=None)), "\t" if ".tsv" in path.name.lower() else ","
            table = texts.mask(risky, "'" + texts).assign(confidence=predictions.confidence)
            table.to_csv(unfinished, sep=separator, index=False, float_format="%.4f", lineterminator="\r\n")
        unfinished.replace(path)
    except OSError as error:
        unfinished.unlink(missing_ok=True)
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
    return escaped
