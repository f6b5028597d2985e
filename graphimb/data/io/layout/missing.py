"""Finds the ends of edges that are no nodes, such as NULL, or a 0 that stands for "no counterparty"."""

import re
from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from graphimb.data.io.encoding import Encoding
from graphimb.data.io.layout.ids import Ids, in_order
from graphimb.data.io.markers import UNKNOWN
from graphimb.data.io.named import some
from graphimb.data.io.notes import note
from graphimb.data.io.options import Options
from graphimb.data.io.table import TEXT, count_in, matching, occurs, positions, share, union
from graphimb.errors import InputError

NULL = rf"^({UNKNOWN}|=+|-(1|9+)(\.0)?)$"
PLACEHOLDER = r"^(\D*0[-0.x]*|9{4,})$"


def drop_missing(
    ends: Sequence[Ids], node_files: Sequence[Sequence[pa.Array]], options: Options, encoding: Encoding
) -> None:
    """An id that has a row in the labels or features is a node, unless `--missing-id` names it.

    Args:
        node_files: For each file of labels or features, the columns that may hold its ids.
    """
    values = union(end.values for end in ends)
    is_null = matching(values, NULL)
    if matching(values.filter(~is_null), r"^-\d").any():
        is_null = is_null & ~matching(values, r"^-\d")
    nulls, others = set(values.filter(is_null).to_pylist()), values.filter(~is_null)
    # A format that lists its nodes, or that numbers them from 0, has no use for a placeholder.
    odd = set() if ends[0].table.one_numbering else {text for end in ends for text in _odd_ids(end)}
    listed = [max(each, key=lambda cells: count_in(others, cells)) for each in node_files if nulls or odd]
    real = {text for text in nulls | odd if any(occurs(text, cells) for cells in listed)}
    real |= {*options.real_ids, *encoding.learn("real ids", lambda: sorted(real))}
    missing = {*options.missing_ids} | (nulls - real)
    for text in sorted(odd - real - missing):
        if _seems_missing(text, ends, listed):
            raise InputError(
                f"{ends[0].table.name}: {some([text])} may mean that an edge has no node at that end. If so, "
                f"add --missing-id {some([text])}. If it is a node, add --real-id {some([text])}."
            )
    if "" not in missing:
        _check_not_continued(*ends)
    for end in ends if missing else ():
        end.keep(positions(end.values, pa.array(missing, TEXT)) < 0)
    for end in (end for end in ends if not len(end.values)):
        raise InputError(f"{end.table.name}: column {end.table.titles([end.place])} is empty, but needs ids.")
    if (incomplete := (ends[0].codes < 0) != (ends[1].codes < 0)).any():
        row = some(end.table.columns[end.place][int(incomplete.argmax())] for end in ends)
        note(f"{ends[0].table.name}: {incomplete.sum():,} rows were skipped, as they lack an id: {row}.")


def _odd_ids(end: Ids) -> list[str]:
    """Zeros, nines, a few words among other ids, or the commonest id if that is a word."""
    is_word, uses = ~matching(end.values, r"\d"), _uses(end)
    is_odd = is_word & (is_word.sum() <= 5 or np.arange(len(uses)) == np.append(uses, 0).argmax())
    return end.values.filter((uses > 1) & (is_odd | matching(end.values, PLACEHOLDER))).to_pylist()[:20]


def _uses(end: Ids) -> NDArray:
    return np.bincount(end.codes + 1, minlength=len(end.values) + 1)[1:]


def _seems_missing(text: str, ends: Sequence[Ids], listed: Sequence[pa.Array]) -> bool:
    """A placeholder looks unlike the other ids, or has far more edges, or is all that a node table lacks."""
    is_it = [positions(end.values, pa.array([text], TEXT)) == 0 for end in ends]
    own = [_uses(end)[mask].sum() for end, mask in zip(ends, is_it, strict=True)]
    side = int(own[1] >= own[0])
    rest, rivals = ends[side].values.filter(~is_it[side]), np.sort(_uses(ends[side])[~is_it[side]])[::-1]
    others = union([rest, ends[1 - side].values.filter(~is_it[1 - side])])
    if len(rest) < 8 or _looks_different(text, rest, others):
        return len(rest) >= 8
    if not text.isdecimal() and (text[-1] == "0" or 2 * count_in(rest, ends[1 - side].values) < len(rest)):
        return False  # such as the node n0, or a shop that is far more popular than the others
    is_only_second = text.isdecimal() and not own[0]
    if is_only_second and any(count_in(rest, cells) == len(rest) for cells in listed):
        return True
    # A list that puts the smaller id first has node 0 at one end only.
    factor = 1.5 if min(own) == 0 and not _is_ordered(*ends) else 5
    stands_out = own[side] >= factor * rivals[0] + 3 and own[side] - rivals[0] > 3 * (rivals[0] - rivals[2])
    return bool(stands_out and 2 * own[side] < len(ends[0].codes))


def _looks_different(text: str, column: pa.Array, graph: pa.Array) -> bool:
    if text[0] == "9":
        return bool(matching(graph, rf"^[1-9]\d{{{len(text) - 1}}}$").sum() < 2)
    if text[-1] == "0":  # a numbering from 0 goes on with small numbers of the same form
        return not matching(graph, rf"^{re.escape(re.sub('0?0$', '', text))}\d\d?$").any()
    lengths = pc.utf8_length(numbered := column.filter(matching(column, r"\d"))).to_numpy()
    if len(numbered) < max(8, len(column) - 5):
        return False
    return share(numbered, r"^\D*\d[\d\W]*$") == 1 or not lengths.min() <= len(text) <= lengths.max()


def _is_ordered(first: Ids, second: Ids) -> bool:
    nodes, rows = in_order([first.values, second.values]), (first.codes >= 0) & (second.codes >= 0)
    u, v = (positions(end.values, nodes)[end.codes[rows]] for end in (first, second))
    return bool((u <= v).all() or (u >= v).all())


def _check_not_continued(first: Ids, second: Ids) -> None:
    """A pivot table or an adjacency list may give a node only in the first of its rows."""
    codes = first.codes[second.codes >= 0]
    given = codes[codes >= 0]
    has_gaps = 0 < len(given) <= min(len(codes) - 3, 0.9 * len(codes))
    if has_gaps and codes[0] >= 0 and np.bincount(given).max() == 1:
        raise InputError(
            f"{first.table.name}: column {first.table.titles([first.place])} names each node once, and is "
            "empty in other rows. If such a row continues the row above it, repeat the id there, or remove "
            "any header and end the file's name in .adjlist. If it lacks a node, add --missing-id ''."
        )
