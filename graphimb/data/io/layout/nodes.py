"""Puts the ids of all files together as one numbered set of nodes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from graphimb.data.io.encoding import Encoding
from graphimb.data.io.layout.ends import stem
from graphimb.data.io.layout.ids import Ids, check_match, check_spelling, distinct_ids, given_forms, in_order
from graphimb.data.io.layout.locate import Files
from graphimb.data.io.layout.node_types import ids_by_type, look_up_types, name_ends, type_in_header
from graphimb.data.io.named import some
from graphimb.data.io.options import Options
from graphimb.data.io.table import TEXT, count_in, key, positions
from graphimb.errors import InputError


@dataclass(frozen=True)
class Nodes:
    """The nodes, numbered by type, and within a type in order of id.

    Attributes:
        by_type: The ids of each type. The type "" holds the ids whose files suggest no type.
        originals: The ids that the user gave in another form, such as integers, by their text.
    """

    by_type: dict[str, pa.Array]
    originals: dict[str, Any]

    @cached_property
    def ids(self) -> pa.Array:
        return _joined(self.by_type)

    @cached_property
    def types(self) -> NDArray:
        """(n,) The position of each node's type in `type_names`."""
        return np.repeat(np.arange(len(self.by_type)), list(map(len, self.by_type.values())))

    @property
    def type_names(self) -> list[str]:
        return [name or "node" for name in self.by_type]

    def numbers(self, ids: Ids) -> NDArray[np.int32]:
        """The node of each row, or -1."""
        numbers, start = np.full(len(ids.values) + 1, -1, np.int32), 0
        for name, members in self.by_type.items():
            own = ids.types == name
            numbers[:-1][own] = start + positions(ids.values.filter(own), members)
            start += len(members)
        return numbers[ids.codes]


def collect_nodes(files: Files, options: Options, encoding: Encoding, notes: list[str]) -> Nodes:
    """Also sets the types of the ids in all files."""
    pairs = [each.ids for each in files.edges.values()] + (
        [files.memberships.ids[:1]] if files.memberships else []
    )
    listed = [each.ids[0] for each in (files.labels, *files.features) if each]
    isolated = [each.table.isolated for each in files.edges.values() if each.table.isolated]
    _name_types(pairs, listed, options, encoding)
    pairs += [[Ids.of(table, 0, 1 if len(table.columns) > 1 else None)] for table in isolated]
    ends = [end for pair in pairs for end in pair]
    for pair in pairs:
        _look_up_together([end for end in pair if end.types is None], [*ends, *listed])

    linked, typed = ids_by_type(ends), ids_by_type(listed)
    for ids in listed:
        if ids.types is None:
            ids.types = look_up_types(ids, typed | linked)
        own = {name: linked[name] for name in linked if np.any(ids.types == name)}
        check_match(ids, _joined(own or linked), notes)
    parts = linked, ids_by_type(listed)
    by_type = {
        name: in_order([each[name] for each in parts if name in each]) for name in sorted(linked | parts[1])
    }
    for members in by_type.values():
        check_spelling(members, notes)
    return Nodes(by_type, given_forms([*ends, *listed[::-1]]))


def _name_types(
    pairs: Sequence[Sequence[Ids]], listed: Sequence[Ids], options: Options, encoding: Encoding
) -> None:
    """Sets the types that options, headers and the names of the edges' columns give."""
    ends = [end for pair in pairs for end in pair]
    declared = _declared_types(pairs, listed, options, encoding)
    by_row = ids_by_type([ids for ids in listed if ids not in declared])
    names = encoding.learn(
        "end types", lambda: name_ends(pairs, declared, {stem(ids.title) for ids in listed})
    )
    for ids, name in (dict(zip(ends, names, strict=True)) | declared).items():
        # A column of types in a table of nodes is more exact than a guess from the name of a column.
        if ids in declared or (name and ids.types is None and not count_in(ids.values, _joined(by_row))):
            ids.types = np.full(len(ids.values), name, object)


def _look_up_together(untyped: Sequence[Ids], everything: Sequence[Ids]) -> None:
    """An id that occurs at both ends of a file's edges must get the same type at both."""
    known = {name: members for name, members in ids_by_type(everything).items() if name}
    if untyped and known:
        pooled = Ids(untyped[0].source, "", distinct_ids(untyped), np.empty(0, int))
        types = look_up_types(pooled, known)
    for ids in untyped:
        ids.types = (
            types[positions(ids.values, pooled.values)] if known else np.full(len(ids.values), "", object)
        )


def _declared_types(
    pairs: Sequence[Sequence[Ids]], listed: Sequence[Ids], options: Options, encoding: Encoding
) -> dict[Ids, str]:
    """The types that `--node-types` gives, or that Neo4j's headers declare."""

    def file_names(ids: Ids) -> list[str]:
        return [ids.source, PurePath(ids.source).name, PurePath(ids.source).stem]

    given = {key(name): kind for name, kind in options.node_types.items()}
    names = {
        ids: [ids.title or str(side + 1), *file_names(ids)] for pair in pairs for side, ids in enumerate(pair)
    }
    names |= {ids: [*file_names(ids), ids.title] for ids in listed}
    known = {key(name) for own in names.values() for name in own}
    if not encoding.is_fitted and (unused := [name for name in options.node_types if key(name) not in known]):
        titles = some(dict.fromkeys(ids.title for ids in names if ids.title), 8) or "'1', '2'"
        raise InputError(
            f"--node-types names {some(unused)}, which is not a file or a column of ids. Those are {titles}."
        )
    kinds = {
        ids: next((given[key(name)] for name in own if key(name) in given), type_in_header(ids))
        for ids, own in names.items()
    }
    return {ids: kind for ids, kind in kinds.items() if kind}


def _joined(by_type: dict[str, pa.Array]) -> pa.Array:
    return pa.chunked_array(by_type.values(), TEXT).combine_chunks()
