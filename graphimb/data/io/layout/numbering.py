"""Decides whether equal numbers in two columns are the same node, or are equal only by chance."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from graphimb.data.io.layout.ids import Ids
from graphimb.data.io.notes import note
from graphimb.data.io.table import count_in, matching, positions, union


def may_overlap_by_chance(first: Ids, second: Ids) -> bool:
    """Whether the ids are numbers, of which two separate numberings could share as many."""
    if not matching(both := union([first.values, second.values]), r"^\d{1,18}$").all():
        return False
    span = np.ptp(both.cast(pa.int64()).to_numpy()) + 1
    expected = len(first.values) * len(second.values) / span
    return bool(count_in(first.values, second.values) <= 3 + 20 * expected)


def has_one_numbering(first: Ids, second: Ids) -> bool:
    """Two numberings would rarely be equally long, and would sometimes put equal numbers in one row."""
    loops, expected = _self_loops(first, second)
    short, long = sorted(_numbers(ids).max() for ids in (first, second))
    is_mostly_shared = 3 * count_in(first.values, second.values) > len(first.values) + len(second.values)
    return loops <= expected / 10 and (expected >= 3 or (short >= 0.9 * long and is_mostly_shared))


def may_have_two_numberings(first: Ids, second: Ids) -> bool:
    """Whether the two ends of edges look like two kinds of nodes, although their names do not say so.

    One end may count through the first few numbers of the other end, as 12 shops and 40 users do. The edges
    of a tree, of citations or of a crawl can do so too. But they have no self-loops, or always put the
    smaller number on the same side. If the numberings are about equally long, the degrees must tell.
    """
    few, many = sorted((first.values, second.values), key=len)
    if first.table.one_numbering or 2 * count_in(few, many) <= len(few):
        return False
    loops, expected = _self_loops(first, second)
    if expected >= 3 and loops <= expected / 10:
        return False
    if first.table.one_numbering is False:
        return True
    if len(few) < 8 or not all(matching(ids, r"^\D{0,9}\d{1,18}$").all() for ids in (few, many)):
        return False
    rows = (first.codes >= 0) & (second.codes >= 0)
    short, long = sorted(numbers := [_numbers(first), _numbers(second)], key=len)
    u, v = numbers[0][first.codes[rows]], numbers[1][second.codes[rows]]
    start, span = min(short.min(), long.min()), np.ptp(np.append(short, long)) + 1
    if (u <= v).all() or (u >= v).all() or span > 10 * len(long):
        return False
    counts_through = np.ptp(short) < 1.25 * len(short) and abs(short.min() - long.min()) <= 2
    if counts_through and len(short) <= 0.8 * len(long) and (long > short.max()).sum() >= len(short) / 4:
        return True
    if not 0 < loops < 3 * expected + 5 or not matching(few, r"^\d").all():
        return False
    sent, received = (np.bincount(end - start, minlength=span) for end in (u, v))
    if not (_is_uneven(sent[sent > 0]) or _is_uneven(received[received > 0])):
        # Uniformly random edges are the same, whether their ends are of one kind or of two.
        note(f"{first.table.name}: equal ids at the two ends are one node. --node-types can separate them.")
        return False
    is_used = sent + received > 0
    return not _are_related(sent[is_used], received[is_used])


def _is_uneven(degrees: NDArray) -> bool:
    """Whether the degrees vary more than those of uniformly random edges, even without the hubs."""
    degrees = degrees.clip(max=np.quantile(degrees, 0.85))
    return bool(degrees.var() > (1.1 + 4 / np.sqrt(len(degrees))) * degrees.mean())


def _are_related(sent: NDArray, received: NDArray) -> bool:
    """If the ends are one kind of node, a node that is often at one end tends to be often at the other."""
    tests = (pd.DataFrame({0: sent, 1: received}).corr(method)[0][1] for method in ("spearman", "pearson"))
    return bool(max(tests) > min(0.4, 3 / np.sqrt(len(sent))))


def _numbers(ids: Ids) -> NDArray:
    return pc.replace_substring_regex(ids.values, r"^\D*", "").cast(pa.int64()).to_numpy()


def _self_loops(first: Ids, second: Ids) -> tuple[int, float]:
    """The number of rows with equal ids, and how many such rows two separate numberings would have."""
    rows = (first.codes >= 0) & (second.codes >= 0)
    u, v = positions(first.values, second.values)[first.codes[rows]], second.codes[rows]
    return (u == v).sum(), np.bincount(v, minlength=len(second.values))[u[u >= 0]].sum() / max(len(v), 1)
