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
SIDE = "{side}"  # in a feature's name, the place of "outgoing", "incoming" or "all"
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
    places = [] if encoding.is_fitted else _columns(edges, context)
    encoded = list(encode(edges.table, places, MAX_VALUES, encoding))
    varying = encoding.learn("varying", lambda: [_varies(column.values) for column in encoded])
    columns = [column for column, varies in zip(encoded, varying, strict=True) if varies]
    repeats = sp.csr_array((np.ones(len(u), np.float32), (u, v)), shape=(count, count))
    # A few rows that occur twice are more likely accidents than information.
    repeated = encoding.learn("repeated", lambda: bool(repeats.nnz < 0.98 * len(u) or repeats.max() > 2))
    directed = encoding.learn("directed", lambda: _is_directed(edges, repeats, bool(columns), context))
    if not (columns or repeated or directed):
        return Block([], np.empty((count, 0), np.float32))
    used = ["direction"] * directed + ["repetition"] * repeated
    used += dict.fromkeys(f"column {column.title!r}" for column in columns)
    time, ends = encoding.learn("time", lambda: _time_column(edges.table, columns)), edges.ends
    if not directed:
        ends, repeats, rows = np.hstack([ends, ends[::-1]]), repeats + repeats.T, np.arange(2 * len(u))
        columns = [each._replace(values=each.values[rows % len(u)]) for each in columns]
    has_details = repeated or bool(columns)
    times = columns.pop(time[0]).values[:, 0] / time[1] if time else None
    features: dict[str, NDArray] = {}
    for axis, side in enumerate(["outgoing", "incoming"] if directed else ["all"]):
        partners = (repeats > 0).sum(axis=1 - axis) if has_details else None
        summaries = _at_one_end(pd.Categorical.from_codes(ends[axis], range(count)), partners, columns, times)
        features |= {name.replace(SIDE, side, 1): each.to_numpy(np.float32) for name, each in summaries}
    if directed:
        compared = _between_ends(ends, repeats > 0, features, times)
        features |= {name: each.to_numpy(np.float32) for name, each in compared}
    block = standardise({f"{view}: {name}": features.pop(name) for name in list(features)}, encoding)
    if block.names and not encoding.is_fitted:
        summary = ", ".join(used[:8]) + ", ..." * (len(used) > 8)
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


def _at_one_end(nodes: pd.Categorical, partners: Any, columns: list[Encoded], times: Any) -> Features:
    """`nodes` holds each edge's node at this end."""
    count = pd.Series(np.bincount(nodes.codes, minlength=len(nodes.categories)))
    yield f"{SIDE} edges", np.log1p(count)
    if partners is not None:
        yield f"{SIDE} partners", pd.Series(np.log1p(partners))
        yield f"{SIDE} edges per partner", count / partners
    detailed = sum(column.kind == "numbers" for column in columns) <= MAX_DETAILED_COLUMNS
    for column, place in ((each, at) for each in columns for at in range(len(each.names))):
        values, name = column.values[:, [place]], f"{SIDE} {column.names[place]}"
        values = pd.Series((values.toarray() if sp.issparse(values) else values)[:, 0])
        values = values.where(np.isfinite(values)).clip(-1e30, 1e30)
        yield f"mean of {name}", _per_node(values, nodes, "mean")
        if detailed and column.kind == "numbers":
            for word, statistic in {"sum": "sum", "minimum": "min", "maximum": "max"}.items():
                yield f"{word} of {name}", _per_node(values, nodes, statistic)
            deviation = _per_node(values, nodes, "std", ddof=0)
            yield f"relative deviation of {name}", deviation / _per_node(values.abs(), nodes, "mean")
            yield f"negative share of {name}", _per_node(np.sign(-values).clip(lower=0), nodes, "mean")
    if times is not None:
        order = np.argsort(times)
        nodes, times = nodes[order], pd.Series(times[order])
        # Ages count backwards from the latest edge, so that they mean the same in a later export.
        first, last = (times.max() - _per_node(times, nodes, statistic) for statistic in ("min", "max"))
        for word, values in {"greatest age": first, "least age": last, "time span": first - last}.items():
            yield f"{word} of {SIDE} edges", values
        yield from _waits(f"gap of {SIDE} edges", times.groupby(nodes, observed=False).diff(), nodes)


def _between_ends(ends: NDArray, linked: sp.csr_array, features: dict[str, NDArray], times: Any) -> Features:
    """What a node sends, compared with what it receives."""
    both, either = linked.multiply(linked.T).sum(axis=1), (linked + linked.T).sum(axis=1)
    yield "share of partners in both directions", pd.Series(both) / either
    totals = {"edges": [np.bincount(end, minlength=len(both)) for end in ends]}
    for name in (name.split(" ", 3)[3] for name in features if name.startswith("sum of outgoing ")):
        totals[name] = [features[f"sum of {side} {name}"] for side in ("outgoing", "incoming")]
    for name, (sent, received) in totals.items():
        balance = pd.Series(sent - received) / (abs(sent) + abs(received))
        yield f"balance of outgoing and incoming {name}", balance
    if times is not None:
        edges = pd.DataFrame({"from": ends[0], "to": ends[1], "time": times}).dropna().sort_values("time")
        arrivals = pd.DataFrame({"from": edges["to"], "time": edges["time"], "arrival": edges["time"]})
        edges = pd.merge_asof(edges, arrivals, on="time", by="from")
        nodes = pd.Categorical.from_codes(edges["from"], range(len(both)))
        yield from _waits("delay from incoming to outgoing", edges["time"] - edges["arrival"], nodes)


def _per_node(values: pd.Series, nodes: pd.Categorical, statistic: str, **options: Any) -> pd.Series:
    return values.groupby(nodes, observed=False).agg(statistic, **options).reset_index(drop=True)


def _waits(name: str, waits: pd.Series, nodes: pd.Categorical) -> Features:
    for word, statistic in {"mean": "mean", "least": "min"}.items():
        yield f"{word} log {name}", _per_node(np.log(waits + 60 / SECONDS_PER_DAY), nodes, statistic)
