"""Gives every id a node type, so that customer 3 and vendor 3 are different nodes."""

import re
from collections.abc import Mapping, Sequence
from itertools import combinations
from pathlib import PurePath

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from graphimb.data.io.layout.ends import ENTITY, stem
from graphimb.data.io.layout.ids import Ids
from graphimb.data.io.named import some
from graphimb.data.io.table import count_in, key, matching, positions
from graphimb.errors import InputError

MAX_TYPES = 100
# A role describes a node's part in an edge. It says nothing about the type of the node.
ROLE = re.compile(
    r".*(follow|friend|neighbou?r|parent|child|manager|counterpart|beneficiary|partner|contact|other|peer"
    r"|cit(ing|ed)|refer|first|second|left|right|winner|loser).*"
)


def type_in_header(ids: Ids) -> str | None:
    """Neo4j's headers declare a separate numbering as in `:START_ID(Account)`."""
    return found[1] if (found := re.search(r"ID\((.+)\)$", ids.title)) else None


def name_ends(pairs: Sequence[Sequence[Ids]], declared: Mapping[Ids, str], listed: set[str]) -> list[str]:
    """The type of each end of each edge table, or "" where the name of the column suggests none.

    Args:
        listed: The stems of the id columns of the labels and features.
    """
    ends = [end for pair in pairs for end in pair]
    names = {end: declared.get(end, stem(end.title) if end.types is None else "") for end in ends}
    for first, second in (pair for pair in pairs if len(pair) == 2):
        if bool(names[first]) != bool(names[second]) and not {first, second} & declared.keys():
            unnamed = second if names[first] else first
            names[unnamed] = "id" if key(unnamed.title) in ("id", "nodeid") else names[first] or names[second]
    doubts = []
    for first, second in combinations([end for end in ends if end.types is None], 2):
        one, other = names[first], names[second]
        fixed = [name for name in (one, other) if name in declared.values()]
        if one == other or not (one and other) or len(fixed) == 2:
            continue
        is_pair = [first, second] in map(list, pairs)
        same = _have_same_type(first, second, (one, other), is_pair, listed)
        if same is None:
            doubts.append((first, second))
        elif same:
            kept = (fixed or [name for name in (one, other) if name in listed] or [one])[0]
            names = {end: kept if name in (one, other) else name for end, name in names.items()}
    doubts = [(first, second) for first, second in doubts if names[first] != names[second]]
    for first, second in (pair for pair in pairs if len(pair) == 2):
        is_open = names[first] == names[second] and not {first, second} & declared.keys()
        if is_open and first.types is None and _look_separately_numbered(first, second):
            doubts.append((first, second))
    for first, second in doubts:
        one, other = first.title or "1", second.title or "2"
        raise InputError(
            f"{second.source}: the columns {some([one, other])} share some numbers, and it is not clear "
            f"whether equal numbers are the same node. If they are, add --node-types "
            f"{some([f'{one}=node,{other}=node'])}. If not, give the two columns different types there."
        )
    return [names[end] for end in ends]


def _have_same_type(
    first: Ids, second: Ids, names: tuple[str, str], is_pair: bool, listed: set[str]
) -> bool | None:
    """None if the evidence does not decide."""
    are_entities = all(map(ENTITY.fullmatch, names))
    if is_pair and not are_entities and (any(map(ROLE.fullmatch, names)) or names[0][:4] == names[1][:4]):
        return True
    if not (shared := count_in(first.values, second.values)):
        return False
    both = pa.concat_arrays([first.values, second.values])
    if not matching(both, r"^\d{1,18}$").all():
        return True
    span = np.ptp(both.cast(pa.int64()).to_numpy()) + 1
    if shared > 3 + 20 * len(first.values) * len(second.values) / span:
        return True  # far more numbers are shared than two separate numberings would share
    if are_entities or set(names) <= listed:
        return False
    if not is_pair:
        return None
    loops, expected = _self_loops(first, second)
    # Two separate numberings would rarely be equally long, and would sometimes put equal numbers in one row.
    lengths = sorted(pc.max(ids.values.cast(pa.int64())).as_py() for ids in (first, second))
    is_as_long = lengths[0] >= 0.9 * lengths[1] and 2 * shared > len(both) - shared
    return True if loops <= expected / 10 and (expected >= 3 or is_as_long) else None


def _look_separately_numbered(first: Ids, second: Ids) -> bool:
    """Whether one end counts through the first few numbers of the other end, as 12 shops and 40 users do.

    The edges of a tree, of citations or of a crawl can do so too. But they have no self-loops, or always put
    the smaller number on the same side.
    """
    few, many = sorted((first.values, second.values), key=len)
    if first.one_numbering or (first.one_numbering is None and not 8 <= len(few) <= 0.8 * len(many)):
        return False
    if 2 * count_in(few, many) <= len(few):
        return False
    loops, expected = _self_loops(first, second)
    if expected >= 3 and loops <= expected / 10:
        return False
    if first.one_numbering is False:
        return True
    if not all(matching(ids, r"^\D{0,9}\d{1,18}$").all() for ids in (few, many)):
        return False
    u, v = (
        pc.replace_substring_regex(ids.values, r"^\D*", "").cast(pa.int64()).to_numpy()
        for ids in (first, second)
    )
    short, long = sorted((u, v), key=len)
    if np.ptp(short) >= 1.25 * len(short) or abs(short.min() - long.min()) > 2:
        return False
    rows = (first.codes >= 0) & (second.codes >= 0)
    order = u[first.codes[rows]] - v[second.codes[rows]]
    return bool(
        (long > short.max()).sum() >= len(short) / 4 and order.min(initial=0) < 0 < order.max(initial=0)
    )


def _self_loops(first: Ids, second: Ids) -> tuple[int, float]:
    """The number of rows with equal ids, and how many such rows two separate numberings would have."""
    rows = (first.codes >= 0) & (second.codes >= 0)
    u, v = positions(first.values, second.values)[first.codes[rows]], second.codes[rows]
    return (u == v).sum(), np.bincount(v, minlength=len(second.values))[u[u >= 0]].sum() / max(len(v), 1)


def ids_by_type(columns: Sequence[Ids]) -> dict[str, pa.Array]:
    """The distinct ids of each type, with the types in alphabetical order."""
    parts: dict[str, list[pa.Array]] = {}
    for ids in columns:
        for name in () if ids.types is None else set(ids.types):
            parts.setdefault(name, []).append(ids.values.filter(ids.types == name))
        if len(parts) > MAX_TYPES:
            raise InputError(f"{ids.source} has over {MAX_TYPES} node types: {some(parts)}.")
    return {name: pc.unique(pa.chunked_array(parts[name])) for name in sorted(parts)}


def look_up_types(ids: Ids, by_type: Mapping[str, pa.Array]) -> NDArray:
    """The types of ids whose column declares none, from the types that the same ids have elsewhere."""
    if list(by_type) in ([], [""]):
        return np.full(len(ids.values), "", object)
    file = key(PurePath(ids.source).name.partition(".")[0])
    by_column = [name for name in by_type if name and key(name) == key(stem(ids.title))]
    by_file = [name for name in by_type if name and file.startswith(key(name))]
    names = np.array(list(by_type), object)
    found = np.array([positions(ids.values, members) >= 0 for members in by_type.values()], bool)
    if not found.any():
        return np.full(len(ids.values), (by_column or [""])[0], object)
    counts = found.sum(axis=1)
    usual = names[counts.argmax()]
    named = by_column or by_file
    # A number may occur in another type by chance, so for numbers the name of the column or file comes first.
    if found.sum(axis=0).max() == 1 and not (len(named) == 1 and matching(ids.values, r"^\d+$").all()):
        return np.where(found.any(axis=0), names[found.argmax(axis=0)], usual)
    if len(named) == 1:
        return np.full(len(ids.values), named[0], object)
    if counts.max() >= 0.9 * found.any(axis=0).sum() and 3 * np.sort(counts)[-2] <= 2 * counts.max():
        return np.full(len(ids.values), usual, object)
    raise InputError(
        f"{ids.source}: its ids could be nodes of the types {some(names[counts > 0])}. Say which with "
        f"--node-types {some([f'{PurePath(ids.source).name}={usual}'])}."
    )
