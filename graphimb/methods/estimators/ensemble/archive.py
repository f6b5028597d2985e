"""Dataclasses of arrays and plain values as one npz file. Reading the file runs no code from it."""

import json
from collections.abc import Iterable
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import IO, Any
from zipfile import ZIP_STORED

import numpy as np
from numpy.lib.npyio import NpzFile
from numpy.typing import NDArray

from graphimb.methods.estimators.ensemble.model import Ensemble, Part
from graphimb.methods.estimators.members.neural import Networks
from graphimb.methods.estimators.members.ridge import Kernel, Linear
from graphimb.methods.estimators.members.spreading import Smoothed, SpreadLabels
from graphimb.methods.estimators.members.trees import Trees
from graphimb.methods.estimators.members.words import SpreadWords

MODELS = Ensemble, Part, Linear, Kernel, Trees, Smoothed, SpreadLabels, SpreadWords, Networks


class OtherFormatError(Exception):
    """Its argument is the number of the file's format."""


def write_archive(file: IO[bytes], content: Any, version: int) -> None:
    """The array `content` is JSON that describes the structure. It names the other arrays."""
    arrays: dict[str, Any] = {}

    def plain(value: Any) -> Any:
        if isinstance(value, np.ndarray):
            arrays[name := str(len(arrays))] = value
            return {"array": name}
        if isinstance(value, bytes):
            return {"bytes": plain(np.frombuffer(value, np.uint8))}
        if is_dataclass(value):
            parts = {each.name: plain(getattr(value, each.name)) for each in fields(value)}
            return {"class": type(value).__name__, "fields": parts}
        if isinstance(value, dict):
            return {"dict": {key: plain(each) for key, each in value.items()}}
        if isinstance(value, list | tuple):
            return {"list" if isinstance(value, list) else "tuple": [plain(each) for each in value]}
        return value.item() if isinstance(value, np.generic) else value

    text = np.frombuffer(json.dumps(plain(content)).encode(), np.uint8)
    np.savez(file, allow_pickle=False, format=np.array(version), content=text, **arrays)


def read_archive(path: Path, version: int, classes: Iterable[type] = ()) -> Any:
    """Only the ensemble's models and `classes` can be built."""
    known = {each.__name__: each for each in (*MODELS, *classes)}
    with path.open("rb") as file, NpzFile(file, allow_pickle=False) as arrays:
        # A compressed file could unpack to any size.
        if any(each.compress_type != ZIP_STORED for each in arrays.zip.infolist()):  # type: ignore[union-attr]
            raise ValueError("it is compressed")
        if (found := int(arrays["format"])) != version:
            raise OtherFormatError(found)

        def built(value: Any) -> Any:
            match value:
                case {"array": name}:
                    array: NDArray = arrays[name]
                    return array
                case {"bytes": stored}:
                    return built(stored).tobytes()
                case {"class": name, "fields": parts}:
                    return known[name](**{key: built(each) for key, each in parts.items()})
                case {"dict": items}:
                    return {key: built(each) for key, each in items.items()}
                case {"list": items}:
                    return [built(each) for each in items]
                case {"tuple": items}:
                    return tuple(built(each) for each in items)
            return value

        return built(json.loads(arrays["content"].tobytes()))
