"""Gives every id a node type, so that customer 3 and vendor 3 are different nodes."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain, combinations
from pathlib import PurePath

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from graphimb.data.io.encoding import Encoding
from graphimb.data.io.layout.ends import ENTITY, stem
from graphimb.data.io.layout.ids import Ids
from graphimb.data.io.layout.numbering import (
    has_one_numbering,
    may_have_two_numberings,
    may_overlap_by_chance,
)
from graphimb.data.io.named import some
from graphimb.data.io.table import count_in, key, matching, positions, union
from graphimb.errors import InputError

MAX_TYPES = 100
# A role describes a node's part in an edge. It says nothing about the type of the node.
ROLE = re.compile(
    r".*(follow|friend|neighbou?r|parent|child|manager|counterpart|beneficiary|partner|contact|other|peer"
    r"|cit(ing|ed)|refer|first|second|left|right|winner|loser).*"
)


def set_types(
    pairs: list[list[Ids]], listed: list[Ids], given: Mapping[str, str], encoding: Encoding
) -> None:
    """Sets the types of the ends of the edges, and of the ids that the labels and features list.

    Options and headers come first, then the names of the edges' columns, and then the types that the same ids
    have elsewhere. The type is "" if nothing suggests one.
    """
    ends = list(chain(*pairs))
    declared = _declared(ends, listed, given, must_exist=not encoding.is_fitted)
    by_row = union(ids.values for ids in listed if ids.types is not None and ids not in declared)
    stems = {stem(ids.title) for ids in listed}
    names = encoding.learn("end types", lambda: _by_names(pairs, declared, stems))
    for ids, name in (dict(zip(ends, names, strict=True)) | declared).items():
        # A column of types in a table of nodes is more exact than a guess from the name of a column.
        if ids in declared or (name and ids.types is None and not count_in(ids.values, by_row)):
            ids.types = np.full(len(ids.values), name, object)
    for pair in pairs:
        look_up_types(pair, ids_by_type([*ends, *listed], untyped=False))
    known = ids_by_type(listed) | ids_by_type(ends)
    for ids in listed:
        look_up_types([ids], known)


def ids_by_type(columns: Sequence[Ids], untyped: bool = True) -> dict[str, pa.Array]:
    """The distinct ids of each type, with the types in alphabetical order."""
    parts: dict[str, list[pa.Array]] = {}
    for ids in columns:
        for name in () if ids.types is None else set(ids.types):
            parts.setdefault(name, []).append(ids.values.filter(ids.types == name))
        if len(parts) > MAX_TYPES:
            raise InputError(f"{ids.table.name} has over {MAX_TYPES} node types: {some(parts)}.")
    return {name: union(parts[name]) for name in sorted(parts) if name or untyped}


def look_up_types(columns: Sequence[Ids], by_type: Mapping[str, pa.Array]) -> None:
    """Gives the untyped ids of one file the types that they have elsewhere, alike in all its columns."""
    columns = [ids for ids in columns if ids.types is None]
    for ids in columns:
        ids.types = np.full(len(ids.values), "", object)
    if columns and any(by_type):
        pooled = replace(columns[0], values=union(ids.values for ids in columns))
        types = _types_elsewhere(pooled, by_type)
        for ids in columns:
            ids.types = types[positions(ids.values, pooled.values)]


def _types_elsewhere(ids: Ids, by_type: Mapping[str, pa.Array]) -> NDArray:
    file, names = PurePath(ids.table.name).name, np.array(list(by_type), object)
    by_column = [name for name in by_type if name and key(name) == key(stem(ids.title))]
    named = by_column or [name for name in by_type if name and key(file).startswith(key(name))]
    found = np.array([positions(ids.values, members) >= 0 for members in by_type.values()], bool)
    if not found.any():
        return np.full(len(ids.values), (by_column or [""])[0], object)
    counts = found.sum(axis=1)
    usual = names[counts.argmax()]
    # A number may occur in another type by chance, so for numbers the name of the column or file comes first.
    if found.sum(axis=0).max() == 1 and not (len(named) == 1 and matching(ids.values, r"^\d+$").all()):
        return np.where(found.any(axis=0), names[found.argmax(axis=0)], usual)
    if len(named) == 1:
        return np.full(len(ids.values), named[0], object)
    if counts.max() >= 0.9 * found.any(axis=0).sum() and 3 * np.sort(counts)[-2] <= 2 * counts.max():
        return np.full(len(ids.values), usual, object)
    raise InputError(
        f"{ids.table.name}: its ids could be nodes of the types {some(names[counts > 0])}. Say which with "
        f"--node-types {some([f'{file}={usual}'])}."
    )


def _declared(
    ends: list[Ids], listed: list[Ids], given: Mapping[str, str], must_exist: bool
) -> dict[Ids, str]:
    """The types that `--node-types` gives, or that Neo4j's headers declare, as in `:START_ID(Account)`."""
    types, declared, unused = {key(name): kind for name, kind in given.items()}, {}, set(map(key, given))
    for ids in (*ends, *listed):
        path, title = PurePath(ids.table.name), ids.table.title(ids.place)
        file = [str(path), path.name, path.stem]
        names = [title, *file] if ids in ends else [*file, ids.title]
        kinds = [types[name] for name in map(key, names) if name in types] + re.findall(r"ID\((.+)\)$", title)
        if kinds:
            declared[ids] = kinds[0]
        unused -= set(map(key, names))
    if must_exist and unused:
        titles = some(dict.fromkeys(ids.table.title(ids.place) for ids in (*ends, *listed)), 8)
        raise InputError(
            f"--node-types names {some(name for name in given if key(name) in unused)}, which is not a file "
            f"or a column of ids. Those are {titles}."
        )
    return declared


def _by_names(pairs: list[list[Ids]], declared: Mapping[Ids, str], listed: set[str]) -> list[str]:
    """The type of each end that its column's name suggests, or "". `listed` has the node tables' stems."""
    names = {end: declared.get(end, stem(end.title) if end.types is None else "") for end in chain(*pairs)}
    undeclared = [pair for pair in pairs if len(pair) == 2 and not declared.keys() & pair]
    for first, second in undeclared:
        if bool(names[first]) != bool(names[second]):
            unnamed = second if names[first] else first
            names[unnamed] = "id" if key(unnamed.title) in ("id", "nodeid") else names[first] or names[second]
    doubts = []
    for first, second in combinations([end for end in names if end.types is None], 2):
        both = [names[first], names[second]]
        fixed = [name for name in both if name in declared.values()]
        if both[0] != both[1] and all(both) and len(fixed) < 2:
            if (same := _have_same_type(first, second, both, [first, second] in pairs, listed)) is None:
                doubts.append([first, second])
            elif same:
                kept = (fixed or [name for name in both if name in listed] or both)[0]
                names = {end: kept if name in both else name for end, name in names.items()}
    doubts = [[first, second] for first, second in doubts if names[first] != names[second]]
    alike = [[first, second] for first, second in undeclared if names[first] == names[second]]
    doubts += [pair for pair in alike if pair[0].types is None and may_have_two_numberings(*pair)]
    for pair in doubts:
        one, other = (ids.table.title(ids.place) for ids in pair)
        raise InputError(
            f"{pair[1].table.name}: the columns {some([one, other])} share some numbers, and it is not clear "
            f"whether equal numbers are the same node. If they are, add --node-types "
            f"{some([f'{one}=node,{other}=node'])}. If not, give the two columns different types there."
        )
    return list(names.values())


def _have_same_type(
    first: Ids, second: Ids, names: list[str], is_pair: bool, listed: set[str]
) -> bool | None:
    """None if the evidence does not decide."""
    are_entities = all(map(ENTITY.fullmatch, names))
    if is_pair and not are_entities and (any(map(ROLE.fullmatch, names)) or names[0][:4] == names[1][:4]):
        return True
    if not count_in(first.values, second.values):
        return False
    if not may_overlap_by_chance(first, second):
        return True
    if are_entities or set(names) <= listed:
        return False
    return (is_pair and has_one_numbering(first, second)) or None
