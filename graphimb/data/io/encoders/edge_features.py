"""Summarises the direction, repetition, time and other columns of each node's edges as node features."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
import scipy.sparse as sp
from numpy.typing import NDArray
from scipy.special import chdtrc

from graphimb.data.io.encoders import leaks
from graphimb.data.io.encoders.columns import Encoded, encode
from graphimb.data.io.encoders.node_features import HOLDS_LABELS, Context
from graphimb.data.io.encoders.scaling import Block, standardise
from graphimb.data.io.encoders.values import SECONDS_PER_DAY, TRUE, is_epoch, parse_numbers
from graphimb.data.io.encoding import Encoding
from graphimb.data.io.layout.header import counts
from graphimb.data.io.table import Table, filled, matching, share

MAX_VALUES = 16
MAX_DETAILED_COLUMNS = 8  # if there are more numeric columns, only their means are used
TIME = re.compile(r"(.*[\W_])?(time|timestamp|ts|t|step|date|day|year|at)|.*(time|timestamp)", re.IGNORECASE)
EDGE_LABEL = r"(is)?(label|class|y|fraud|flaggedfraud|laundering|sar)"

Features = Iterator[tuple[str, NDArray]]


@dataclass(frozen=True)
class Edges:
    """The rows of one edge file that have both ends.

    Attributes:
        ends: (2, m) The node numbers of the ends.
        structural: The columns that hold the ends and their types.
        weight: The column that the user gives as weights.
    """

    table: Table
    ends: NDArray
    structural: list[int | None]
    weight: int | None

    def weights(self, notes: list[str]) -> NDArray | None:
        """The weights for propagation, which must all be positive, with a mean of 1."""
        if self.weight is None:
            return None
        cells = self.table.columns[self.weight]
        weights = parse_numbers(cells, "," if share(cells, r",\d\d?$|^0,|,\d{4}") else ".")
        weights = np.where(np.isnan(weights), 1, weights)
        if not ((weights > 0) & np.isfinite(weights)).all():
            notes.append(
                f"{self.table.name}: not all weights are positive, so they are used only as features."
            )
            return None
        return (weights / weights.mean()).clip(min=1e-30) if len(weights) and np.ptp(weights) else None


def edge_features(edges: Edges, view: str, context: Context, encoding: Encoding) -> Block:
    """No columns, if the file is a plain undirected list that says nothing more than the graph does."""
    count, (u, v) = len(context.ids), edges.ends
    encoded = list(encode(edges.table, lambda: _columns(edges, context), MAX_VALUES, encoding, context.notes))
    varying = encoding.learn("varying", lambda: [_varies(column.values) for column in encoded])
    columns = [column for column, varies in zip(encoded, varying, strict=True) if varies]
    repeats = sp.csr_array((np.ones(len(u), np.float32), (u, v)), shape=(count, count))
    # A few rows that occur twice are more likely accidents than information.
    repeated = encoding.learn("repeated", lambda: bool(repeats.nnz < 0.98 * len(u) or repeats.max() > 2))
    directed = encoding.learn("directed", lambda: _is_directed(edges, repeats, bool(columns), context))
    if not (columns or repeated or directed):
        return Block([], np.empty((count, 0), np.float32))
    time = encoding.learn("time", lambda: _time_column(edges.table, columns))
    named = dict(_summaries(edges.ends, repeats, directed, repeated, columns, time))
    values = np.empty((count, len(named)), np.float32, order="F")
    names = [f"{view}: {name}" for name in named]
    for place, name in enumerate(list(named)):
        values[:, place] = named.pop(name)
    block = standardise(Block(names, values), np.ones(count, bool), encoding)
    if block.names and not encoding.is_fitted:
        used = ["direction"] * directed + ["repetition"] * repeated
        used += dict.fromkeys(f"column {column.title!r}" for column in columns)
        summary = ", ".join(used[:8]) + ", ..." * (len(used) > 8)
        context.notes.append(f"{edges.table.name}: {len(block.names)} node features summarise its {summary}.")
    return block


def _columns(edges: Edges, context: Context) -> list[int]:
    """The columns that describe the edges, without a count of the rows, and without labels."""
    table, y = edges.table, context.labels.y
    places = [
        place for place in context.wanted(table, edges.structural) if place or not counts(table.columns[0])
    ]

    def holds_labels(place: int) -> bool:
        if re.fullmatch(EDGE_LABEL, table.keys[place]) or (table.keys[place] or "-") == context.labels.column:
            return bool(filled(table.columns[place]).any())
        if share(table.columns[place], r"(?i)^(true|false|yes|no|[01](\.0)?)$") < 1:
            return False
        u, v = (np.bincount(end, matching(table.columns[place], TRUE), len(y)) > 0 for end in edges.ends)
        return any(leaks.recodes(marked[y >= 0], y[y >= 0]) for marked in (u, v, u | v))

    dropped = context.left_out(table, list(filter(holds_labels, places)), HOLDS_LABELS)
    return [place for place in places if place not in dropped]


def _varies(values: Any) -> bool:
    if sp.issparse(values):
        return bool(values.nnz)
    known = values[np.isfinite(values)]
    return bool(len(known) and (known.min() < known.max()))


def _is_directed(edges: Edges, repeats: sp.csr_array, has_columns: bool, context: Context) -> bool:
    """Undirected lists hold each edge in both directions, with the smaller id first, or in random order."""
    if context.options.undirected or edges.table.directed is False:
        return False
    if has_columns:
        return True
    u, v = edges.ends
    if (u <= v).all() or (context.types[u] != context.types[v]).all():
        return False
    mutual = repeats.multiply(repeats.T).nnz - np.count_nonzero(repeats.diagonal())
    if mutual > 0.05 * repeats.nnz:
        return bool((repeats != repeats.T).nnz)
    sent, received = (np.bincount(end, minlength=repeats.shape[0]) for end in edges.ends)
    linked = sent + received > 0
    statistic = ((sent - received)[linked] ** 2 / (sent + received)[linked]).sum()
    return bool(chdtrc(linked.sum(), statistic) < 0.01)  # a chi-squared test against random order


def _time_column(table: Table, columns: list[Encoded]) -> list[Any] | None:
    """The position among `columns` of the edges' time, and the number of its units in a day, or else 1."""
    for place, column in enumerate(columns):
        if column.kind == "dates":
            return [place, 1]
    for place, column in enumerate(columns):
        if column.kind == "numbers" and (table.header is None or TIME.fullmatch(column.title)):
            if is_epoch(table.columns[table.find(column.title) or 0]):
                return [place, SECONDS_PER_DAY * (1000 if np.nanmax(column.values) > 1e11 else 1)]
            if table.header:
                return [place, 1]
    return None


def _summaries(
    ends: NDArray,
    repeats: sp.csr_array,
    directed: bool,
    repeated: bool,
    columns: list[Encoded],
    time: list[Any] | None,
) -> Features:
    count, size = repeats.shape[0], ends.shape[1]
    times = None if time is None else columns[time[0]].values[:, 0] / time[1]
    columns = [column for place, column in enumerate(columns) if time is None or place != time[0]]
    detailed = sum(column.kind == "numbers" for column in columns) <= MAX_DETAILED_COLUMNS
    linked = (repeats if directed else repeats + repeats.T) > 0
    sides = (
        {"outgoing": (ends[0], linked), "incoming": (ends[1], linked.T)}
        if directed
        else {"all": (ends.ravel(), linked)}
    )
    totals: dict[str, list[NDArray]] = {}
    for side, (nodes, partners) in sides.items():
        rows = slice(None) if directed else np.tile(np.arange(size), 2)
        number, distinct = np.bincount(nodes, minlength=count), partners.sum(axis=1)
        totals.setdefault("edges", []).append(number)
        yield f"{side} edges", np.log1p(number)
        if repeated or time is not None or columns:
            yield f"{side} partners", np.log1p(distinct)
            yield f"{side} edges per partner", _ratio(number, distinct)
        for column in columns:
            if column.kind == "numbers" and detailed:
                statistics = dict(_statistics(nodes, column.values[rows, 0], count))
                totals.setdefault(column.title, []).append(statistics["sum"])
                yield from ((f"{name} of {side} {column.title}", each) for name, each in statistics.items())
                continue
            for place, name in enumerate(column.names):
                values = column.values[:, [place]]
                values = (values.toarray() if sp.issparse(values) else values)[rows, 0]
                yield f"mean of {side} {name}", _mean(nodes, values, count)
        if times is not None:
            yield from (
                (f"{name} of {side} edges", each) for name, each in _timing(nodes, times[rows], count)
            )
    if directed:
        both, either = linked.multiply(linked.T).sum(axis=1), (linked + linked.T).sum(axis=1)
        yield "share of partners in both directions", _ratio(both, either)
        for name, (sent, received) in ((name, pair[:: len(pair) - 1]) for name, pair in totals.items()):
            balance = _ratio(sent - received, abs(sent) + abs(received))
            yield f"balance of outgoing and incoming {name}", balance
        if times is not None:
            yield from _delays(ends, times, count)


def _ratio(above: NDArray, below: NDArray) -> NDArray:
    return np.divide(above, below, out=np.full(len(above), np.nan), where=below > 0)


def _mean(nodes: NDArray, values: NDArray, count: int) -> NDArray:
    known = np.isfinite(values)
    return _ratio(np.bincount(nodes, np.where(known, values, 0), count), np.bincount(nodes, known, count))


def _extreme(function: np.ufunc, nodes: NDArray, values: NDArray, count: int) -> NDArray:
    result = np.full(count, np.nan)
    function.at(result, nodes, values)
    return result


def _statistics(nodes: NDArray, values: NDArray, count: int) -> Features:
    values = np.where(np.isfinite(values), values.clip(-1e30, 1e30), np.nan)
    mean = _mean(nodes, values, count)
    low, high = (_extreme(function, nodes, values, count) for function in (np.fmin, np.fmax))
    deviation = np.sqrt(_mean(nodes, (values - mean[nodes]) ** 2, count))
    yield "sum", np.bincount(nodes, np.nan_to_num(values), count)
    yield from {"mean": mean, "minimum": low, "maximum": high}.items()
    yield "relative deviation", _ratio(np.where(low < high, deviation, 0), _mean(nodes, abs(values), count))
    yield "negative share", _mean(nodes, np.where(np.isnan(values), np.nan, values < 0), count)


def _in_order(nodes: NDArray, times: NDArray) -> tuple[NDArray, NDArray]:
    """The edges that have a time, sorted by node and then by time."""
    known = np.isfinite(times)
    table = pa.table({"node": nodes[known], "time": times[known]})
    table = table.sort_by([("node", "ascending"), ("time", "ascending")])
    return table["node"].to_numpy(), table["time"].to_numpy()


def _timing(nodes: NDArray, times: NDArray, count: int) -> Features:
    """Times count backwards from the latest edge, so that they mean the same in a later export."""
    nodes, times = _in_order(nodes, times)
    age = times.max(initial=-np.inf) - times
    first, last = (_extreme(function, nodes, age, count) for function in (np.fmax, np.fmin))
    yield from {"greatest age": first, "least age": last, "time span": first - last}.items()
    follows = nodes[1:] == nodes[:-1]
    yield from _waits("gap", nodes[1:][follows], np.diff(times)[follows], count)


def _delays(ends: NDArray, times: NDArray, count: int) -> Features:
    """The time from a node's latest incoming edge to each of its outgoing edges."""
    (senders, sent), (receivers, received) = (_in_order(nodes, times) for nodes in ends)
    # Complex numbers are ordered by their real part, the node, and then by their imaginary part, the time.
    latest = np.searchsorted(receivers + 1j * received, senders + 1j * sent, side="right") - 1
    follows = (latest >= 0) & (receivers[latest] == senders)
    yield from _waits(
        "delay from incoming to outgoing", senders[follows], (sent - received[latest])[follows], count
    )


def _waits(name: str, nodes: NDArray, waits: NDArray, count: int) -> Features:
    logarithms = np.log(waits + 60 / SECONDS_PER_DAY)
    yield f"mean log {name}", _mean(nodes, logarithms, count)
    yield f"least log {name}", _extreme(np.fmin, nodes, logarithms, count)
