"""The file of predictions."""

from collections.abc import Iterable
from pathlib import Path
from tempfile import NamedTemporaryFile

import pandas as pd

from benchmark.boards.spreadsheet import as_text
from graphimb.atomic import replacing
from graphimb.errors import InputError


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
    with replacing(path) as unfinished:
        if path.suffix.lower() == ".parquet":
            predictions.to_parquet(unfinished, index=False)
            return 0
        given = predictions[["node", "label"]].astype(str)
        texts, separator = given.map(as_text), "\t" if ".tsv" in path.name.lower() else ","
        table = texts.assign(confidence=predictions.confidence)
        table.to_csv(unfinished, sep=separator, index=False, float_format="%.4f", lineterminator="\r\n")
        return int((texts != given).sum(axis=None))
