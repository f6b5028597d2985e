"""Summarises the direction, repetition, time and other columns of each node's edges as node features."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import scipy.sparse as sp
from numpy.typing import NDArray
from scipy.special import chdtrc

from graphimb.data.io.encoders import leaks
from graphimb.data.io.encoders.columns import Encoded, encode
from graphimb.data.io.encoders.node_features import HOLDS_LABELS, Context
from graphimb.data.io.encoders.scaling import Block, standardise
from graphimb.data.io.encoders.values import SECONDS_PER_DAY, TRUE, is_epoch, parse_numbers
from graphimb.data.io.encoding import Encoding
from graphimb.data.io.layout.ids import Ids
from graphimb.data.io.layout.nodes import Nodes
from graphimb.data.io.notes import note
from graphimb.data.io.table import Table, counts_rows, filled, matching, share

MAX_VALUES = 16
MAX_DETAILED_COLUMNS = 8  # if there are more numeric columns, only their means are used
TIME = re.compile(r"(.*[\W_])?(time|timestamp|ts|t|step|date|day|year|at)|.*(time|timestamp)", re.IGNORECASE)
EDGE_LABEL = r"(is)?(label|class|y|fraud|flaggedfraud|laundering|sar)"

Features = Iterator[tuple[str, Any]]  # the name of a feature, and its (n,) values


class Edges(NamedTuple):
    """The rows of one edge file that have both ends, their (2, m) node numbers, and the column of weights."""

    table: Table
    ids: list[Ids]
    ends: NDArray
    weight: int | None

    @classmethod
    def of(cls, ids: list[Ids], weight: int | None, nodes: Nodes) -> Edges:
        table, ends = ids[0].table, np.stack([nodes.numbers(each) for each in ids])
        if not (complete := (ends >= 0).all(axis=0)).all():
            table, ends = table.take(np.flatnonzero(complete)), ends[:, complete]
        return cls(table, ids, ends, weight)

    def weights(self) -> NDArray:
        """The weights for propagation, with a mean of 1. They are used only if all are positive."""
        if self.weight is not None and len(cells := self.table.columns[self.weight]):
            weights = parse_numbers(cells, "," if share(cells, r",\d\d?$|^0,|,\d{4}") else ".")
            weights = np.where(np.isnan(weights), 1, weights)
            if not ((weights > 0) & np.isfinite(weights)).all():
                note(f"{self.table.name}: not all weights are positive, so they are used only as features.")
            elif np.ptp(weights):
                return (weights / weights.mean()).clip(min=1e-30)
        return np.ones(len(self.table), np.float32)


def edge_features(edges: Edges, view: str, context: Context, encoding: Encoding) -> Block:
    """No columns, if the file is a plain undirected list that says nothing more than the graph does."""
    count, (u, v) = len(context.nodes.ids), edges.ends
    encoded = list(
        encode(edges.table, [] if encoding.is_fitted else _columns(edges, context), MAX_VALUES, encoding)
    )
    varying = encoding.learn("varying", lambda: [_varies(column.values) for column in encoded])
    columns = [column for column, varies in zip(encoded, varying, strict=True) if varies]
    repeats = sp.csr_array((np.ones(len(u), np.float32), (u, v)), shape=(count, count))
    # A few rows that occur twice are more likely accidents than information.
    repeated = encoding.learn("repeated", lambda: bool(repeats.nnz < 0.98 * len(u) or repeats.max() > 2))
    directed = encoding.learn("directed", lambda: _is_directed(edges, repeats, bool(columns), context))
    if not (columns or repeated or directed):
        return Block([], np.empty((count, 0), np.float32))
    used = (
        ["direction"] * directed + ["repetition"] * repeated + [f"column {each.title!r}" for each in columns]
    )
    time, ends = encoding.learn("time", lambda: _time_column(edges.table, columns)), edges.ends
    if not directed:
        ends, rows = np.hstack([ends, ends[::-1]]), np.tile(np.arange(len(u)), 2)
        columns = [each._replace(values=each.values[rows]) for each in columns]
    times = columns.pop(time[0]).values[:, 0] / time[1] if time else None
    linked = (repeats if directed else repeats + repeats.T) > 0
    summaries = _summaries(ends, linked, directed, repeated or bool(columns or time), columns, times)
    features = {f"{view}: {name}": np.asarray(values, np.float32) for name, values in summaries}
    block = standardise(features, encoding)
    if block.names and not encoding.is_fitted:
        summary = ", ".join(dict.fromkeys(used[:8])) + ", ..." * (len(used) > 8)
        note(f"{edges.table.name}: {len(block.names)} node features summarise its {summary}.")
    return block


def _columns(edges: Edges, context: Context) -> list[int]:
    """The columns that describe the edges, without a count of the rows, and without labels."""
    table, y = edges.table, context.labels.y
    places = [at for at in context.wanted(table, edges.ids) if at or not counts_rows(table.columns[0])]

    def holds_labels(place: int) -> bool:
        if re.fullmatch(EDGE_LABEL, table.keys[place]) or (table.keys[place] or "-") == context.labels.column:
            return bool(filled(table.columns[place]).any())
        if share(table.columns[place], r"(?i)^(true|false|yes|no|[01](\.0)?)$") < 1:
            return False
        u, v = (np.bincount(end, matching(table.columns[place], TRUE), len(y)) > 0 for end in edges.ends)
        return any(leaks.recodes(marked[y >= 0], y[y >= 0]) for marked in (u, v, u | v))

    return context.without(table, places, list(filter(holds_labels, places)), HOLDS_LABELS)


def _varies(values: Any) -> bool:
    return bool(values.nnz if sp.issparse(values) else len(pd.unique(values[np.isfinite(values)])) > 1)


def _is_directed(edges: Edges, repeats: sp.csr_array, has_columns: bool, context: Context) -> bool:
    """Undirected lists hold each edge in both directions, with the smaller id first, or in random order."""
    (u, v), types = edges.ends, context.nodes.types
    if context.options.undirected or edges.table.directed is False:
        return False
    if has_columns or (u <= v).all() or (types[u] != types[v]).all():
        return has_columns
    if repeats.multiply(repeats.T).nnz - np.count_nonzero(repeats.diagonal()) > 0.05 * repeats.nnz:
        return bool((repeats != repeats.T).nnz)
    sent, received = (np.bincount(end, minlength=len(types)) for end in edges.ends)
    linked = sent + received > 0
    statistic = ((sent - received)[linked] ** 2 / (sent + received)[linked]).sum()
    return bool(chdtrc(linked.sum(), statistic) < 0.01)  # a chi-squared test against random order


def _time_column(table: Table, columns: list[Encoded]) -> list[int] | None:
    """The position among `columns` of the edges' time, and the number of its units in a day, or else 1."""
    for place, column in sorted(enumerate(columns), key=lambda pair: pair[1].kind != "dates"):
        is_named = column.kind == "numbers" and (table.header is None or TIME.fullmatch(column.title))
        if is_named and is_epoch(table.columns[table.find(column.title) or 0]):
            return [place, SECONDS_PER_DAY * (1000 if np.nanmax(column.values) > 1e11 else 1)]
        if column.kind == "dates" or (is_named and table.header):
            return [place, 1]
    return None


def _summaries(
    ends: NDArray,
    linked: sp.csr_array,
    directed: bool,
    has_partners: bool,
    columns: list[Encoded],
    times: Any,
) -> Features:
    """An undirected list comes with both directions of each edge."""
    count, totals = linked.shape[0], dict[str, list[Any]]()
    detailed = sum(column.kind == "numbers" for column in columns) <= MAX_DETAILED_COLUMNS
    for axis, side in enumerate(["outgoing", "incoming"] if directed else ["all"]):
        nodes = pd.Categorical.from_codes(ends[axis], range(count), validate=False)
        number, partners = pd.Series(np.bincount(ends[axis], minlength=count)), linked.sum(axis=1 - axis)
        totals.setdefault("edges", []).append(number)
        yield f"{side} edges", np.log1p(number)
        if has_partners:
            yield from {
                f"{side} partners": np.log1p(partners),
                f"{side} edges per partner": number / partners,
            }.items()
        for column in columns:
            for place, name in enumerate(column.names):
                values = column.values[:, [place]]
                values = pd.Series((values.toarray() if sp.issparse(values) else values)[:, 0])
                found = _statistics(
                    values.where(np.isfinite(values)), nodes, detailed and column.kind == "numbers"
                )
                totals.setdefault(name, []).extend(found[kind] for kind in found.keys() & {"sum"})
                yield from ((f"{kind} of {side} {name}", each) for kind, each in found.items())
        if times is not None:
            yield from ((f"{name} of {side} edges", each) for name, each in _timing(nodes, times))
    if directed:
        both, either = linked.multiply(linked.T).sum(axis=1), (linked + linked.T).sum(axis=1)
        yield "share of partners in both directions", pd.Series(both) / either
        for name, pair in ((name, pair) for name, pair in totals.items() if pair):
            yield (
                f"balance of outgoing and incoming {name}",
                (pair[0] - pair[-1]) / (abs(pair[0]) + abs(pair[-1])),
            )
    if directed and times is not None:
        edges = pd.DataFrame({"from": ends[0], "to": ends[1], "time": times}).dropna().sort_values("time")
        arrivals = pd.DataFrame({"from": edges["to"], "time": edges["time"], "arrival": edges["time"]})
        sent = pd.merge_asof(edges, arrivals, on="time", by="from")
        nodes = pd.Categorical.from_codes(sent["from"], range(count))
        yield from _waits("delay from incoming to outgoing", sent["time"] - sent["arrival"], nodes)


def _per_node(values: pd.Series, nodes: pd.Categorical, statistic: str, **options: Any) -> pd.Series:
    return values.groupby(nodes, observed=False).agg(statistic, **options).reset_index(drop=True)


def _statistics(values: pd.Series, nodes: pd.Categorical, detailed: bool) -> dict[str, pd.Series]:
    if not detailed:
        return {"mean": _per_node(values, nodes, "mean")}
    values, kinds = (
        values.clip(-1e30, 1e30),
        {"sum": "sum", "mean": "mean", "minimum": "min", "maximum": "max"},
    )
    return {name: _per_node(values, nodes, kind) for name, kind in kinds.items()} | {
        "relative deviation": _per_node(values, nodes, "std", ddof=0)
        / _per_node(values.abs(), nodes, "mean"),
        "negative share": _per_node(-np.sign(values).clip(upper=0), nodes, "mean"),
    }


def _timing(nodes: pd.Categorical, unsorted: NDArray) -> Features:
    """Times count backwards from the latest edge, so that they mean the same in a later export."""
    order = np.argsort(unsorted)
    nodes, times = nodes[order], pd.Series(unsorted[order])
    first, last = (times.max() - _per_node(times, nodes, statistic) for statistic in ("min", "max"))
    yield from {"greatest age": first, "least age": last, "time span": first - last}.items()
    yield from _waits("gap", times.groupby(nodes, observed=False).diff(), nodes)


def _waits(name: str, waits: pd.Series, nodes: pd.Categorical) -> Features:
    for word, statistic in (("mean", "mean"), ("least", "min")):
        yield f"{word} log {name}", _per_node(np.log(waits + 60 / SECONDS_PER_DAY), nodes, statistic)
