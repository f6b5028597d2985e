"""The options of `read_graph`, in one form."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from graphimb.data.io.encoding import Encoding
from graphimb.data.io.named import some
from graphimb.errors import InputError


@dataclass(frozen=True)
class Options:
    """See `read_graph` for the meaning of each option."""

    id_column: str | None = None
    label_column: str | None = None
    type_column: str | None = None
    edge_columns: Sequence[Sequence[str]] = ()
    node_types: Mapping[str, str] = field(default_factory=dict)
    unlabelled: Sequence[str] = ()
    real_classes: Sequence[str] = ()
    missing_ids: Sequence[str] = ()
    real_ids: Sequence[str] = ()
    drop_features: Sequence[str] = ()
    keep_features: Sequence[str] = ()
    undirected: bool = False
    mask: str | None = None

    @classmethod
    def of(cls, encoding: Encoding, **given: Any) -> Options:
        """A fitted encoding supplies the options that are not given, except for the mask."""
        for name in ("id_column", "label_column", "type_column"):
            given[name] = None if given.get(name) is None else str(given[name])
        for name in (each.name for each in fields(cls) if each.type == "Sequence[str]"):
            given[name] = list(map(str, as_list(given.get(name))))
        given["edge_columns"] = _edge_columns(as_list(given.get("edge_columns")))
        given["node_types"] = _node_types(given.get("node_types"))
        stored = encoding.learn("options", lambda: {**given, "mask": None})
        return cls(**{name: value or stored.get(name, value) for name, value in given.items()})


def as_list(value: Any) -> list[Any]:
    return [] if value is None else list(value) if isinstance(value, list | tuple | set) else [value]


def _edge_columns(given: list[Any]) -> list[list[str]]:
    is_one_pair = given and not any(isinstance(each, list | tuple) or "," in str(each) for each in given[:1])
    pairs = [
        each.split(",") if isinstance(each, str) else each for each in ([given] if is_one_pair else given)
    ]
    for pair in pairs:
        if len(as_list(pair)) not in (2, 3):
            raise InputError(f"--edge-columns needs FROM,TO or FROM,TO,WEIGHT, not {some(as_list(pair), 5)}.")
    return [[str(name).strip() for name in pair] for pair in pairs]


def _node_types(given: Any) -> dict[str, str]:
    if isinstance(given, Mapping):
        return {str(name): str(kind) for name, kind in given.items()}
    parts = [part.rpartition("=") for text in as_list(given) for part in text.split(",")]
    if wrong := ["".join(part) for part in parts if not all(part)]:
        raise InputError(f"--node-types needs COLUMN=TYPE or FILE=TYPE, not {some(wrong)}.")
    return {name.strip(): kind.strip() for name, _, kind in parts}
