"""Finds the two columns that hold the ends of each edge, or refuses if they are not certain."""

import re
from collections.abc import Sequence
from itertools import combinations, product

import pyarrow as pa
import pyarrow.compute as pc

from graphimb.data.io.encoders.values import DATE, is_epoch
from graphimb.data.io.layout.header import COLUMNS_TO_INSPECT, END, GROUP, ID, counts, occurs, split_header
from graphimb.data.io.table import NUMBER, Table, count_in, filled, sample, share, words
from graphimb.errors import InputError

SAMPLE_ROWS = 200_000
FIRST = {"source", "src", "from", "orig", "origin", "start", "head", "sender", "payer", "u", "a", "1"}
SECOND = {"target", "tgt", "dst", "dest", "destination", "to", "end", "tail", "v", "b", "2"}
SECOND |= {"receiver", "recipient", "payee"}
ID_WORDS = {"id", "ids", "node", "vertex", "name", "no", "number", "key", "index", "idx"}
ATTRIBUTE = re.compile(
    r"w|(.*_)?(count|amt|qty|fee|cost|sign|date|day|sum|kind|[a-z]*(weight|amount|rating|score|value|price|total|quantity|type"
    r"|distance|duration|balance|time|timestamp|year|step|relation|currency|status|label|fraud|remarks?))"
)
ENTITY = re.compile(
    r"(user|customer|client|account|person|patient|student|author|actor|member|card|device|ip|email|phone"
    r"|merchant|vendor|shop|store|business|provider|item|product|movie|book|song|paper|course|tag|drug"
    r"|disease|gene|address|terminal|order|claim|review|transaction)s?"
)
EDGE_ID = r"(edge|row|link|tx|txn|trans|transaction|transfer|payment|order|event|record)(id|no|number)?|id|no"


def with_header(table: Table, listed: pa.Array, names: set[str], notes: list[str]) -> Table:
    """`listed` holds the ids that the labels and features seem to have."""
    if len(table.columns) < 2:
        raise InputError(
            f"{table.name} needs two columns of ids, but has only one. "
            "Separate the ids by commas, semicolons, tabs or spaces."
        )
    columns = table.columns[:COLUMNS_TO_INSPECT]

    def is_node(cell: str, row: int) -> bool:
        return occurs(cell, listed) or any(
            occurs(cell, column[row + 1 :][:SAMPLE_ROWS]) for column in columns
        )

    return split_header(table, range(min(2, len(columns))), is_node, names, notes)


def find_ends(table: Table, listed: pa.Array, id_names: set[str]) -> list[int]:
    """`id_names` holds the keys of the columns that probably are the ids of the labels and features."""
    places = [place for place in range(len(table.columns)) if not table.is_index(place)]
    places = places if len(places) > 1 else list(range(len(table.columns)))
    if table.header is None or len(places) > len(table) - 2 > 2:
        _check_not_matrix(table, places)
    if len(places) > 2 and len(table.named(END)) < 2:
        _check_not_adjacency_list(table)
    possible = [place for place in places[:COLUMNS_TO_INSPECT] if not _is_measure(table.columns[place])]
    pair = _named_pair(table, possible)
    if len(places) == 2 and (pair or len(possible) == 2):
        return pair or places
    possible = [place for place in possible if not ATTRIBUTE.fullmatch("_".join(words(table.title(place))))]
    values = {
        place: pc.unique(sample(table.columns[place][:SAMPLE_ROWS], SAMPLE_ROWS))
        for place in (*possible, *(pair or ()))
    }
    if pair is None:
        pair = _likely_pair(
            table, {at: cells for at, cells in values.items() if len(cells)}, listed, id_names
        )
        if pair and any(not len(values[place]) for place in values if place < pair[1] and table.keys[place]):
            pair = None  # the empty column may be the end that the export has lost
    if pair is None or _has_rival(table, pair, values, listed):
        raise InputError(
            f"{table.name}: it is not clear which two of the columns {table.titles(places)} hold the ends of "
            "each edge. Name them, or give their numbers from 1, with --edge-columns FROM,TO."
        )
    return pair


def _has_rival(table: Table, pair: list[int], values: dict[int, pa.Array], listed: pa.Array) -> bool:
    """Whether the values of another column say that it is an end, as with `from_bank,account,to_bank`."""
    first, second = (values[place] for place in pair)
    ends, has_usual_names = pa.concat_arrays([first, second]), set(pair) <= set(table.named(END))
    for cells in (cells for place, cells in values.items() if place not in pair and len(cells) > 10):
        is_text = share(cells, NUMBER) < 0.9
        if (is_text or not has_usual_names) and count_in(cells, listed) > max(
            2 * count_in(listed, ends), len(cells) / 10
        ):
            return True
        if is_text and len(first) and not count_in(first, second) and 2 * count_in(cells, ends) > len(cells):
            return True
    return False


def _likely_pair(
    table: Table, values: dict[int, pa.Array], listed: pa.Array, id_names: set[str]
) -> list[int] | None:
    """The ends, if their names do not give them. `values` holds the distinct values of each candidate."""
    possible = list(values)

    def is_distinct(place: int) -> bool:
        return len(values[place]) == filled(table.columns[place][:SAMPLE_ROWS]).sum()

    def is_edge_id(place: int) -> bool:
        if not is_distinct(place) or table.keys[place] in id_names - {"id", ""}:
            return False
        others = [listed, *(values[other] for other in values if other != place)]
        return place in table.named(EDGE_ID) or not any(count_in(values[place], each) for each in others)

    def likeness(pair: Sequence[int]) -> float:
        """The Jaccard index. Two columns of ratings also share their values, but they have few of them."""
        first, second = (values[place] for place in pair)
        shared = count_in(first, second)
        most = max((len(values[place]) for place in possible if not is_distinct(place)), default=0)
        return shared / (len(first) + len(second) - shared) * (10 * shared >= most)

    may_be_dropped = len(possible) > 2 or any(
        at in table.named(EDGE_ID) and table.keys[at] != "id" for at in possible[:1]
    )
    if possible and may_be_dropped and table.header and is_edge_id(possible[0]):
        possible = possible[1:]
    if len(possible) == 2 and (table.header or possible[1] == possible[0] + 1):
        return possible
    titles = {place: table.title(place) for place in possible}
    named = [at for at, title in titles.items() if "id" in words(title) or ENTITY.fullmatch(stem(title))]
    if len(named) == 2 and not any(
        count_in(values[at], listed) for at in possible[: possible.index(named[1])] if at != named[0]
    ):
        return named
    if len(possible) > 2:
        scores = {pair: likeness(pair) for pair in combinations(possible[:10], 2)}
        best, second = sorted(scores, key=scores.__getitem__, reverse=True)[:2]
        stands_out = scores[best] > max(0.2, 1.5 * scores[second])
        is_numeric = [share(table.columns[place], NUMBER) > 0.9 for place in possible]
        first = table.columns[possible[0]]
        # Numbers can overlap by chance, as ids and weights do, so their position must support the guess.
        if stands_out and (
            not is_numeric[possible.index(best[0])]
            or (best == tuple(possible[:2]) and (scores[best] > 0.8 or not is_distinct(best[0])))
            or (best == tuple(possible[1:3]) and scores[best] > 0.5 and (counts(first) or is_epoch(first)))
        ):
            return list(best)
        is_usual_order = table.header is None and possible[:2] == [0, 1] and all(is_numeric[2:])
        if is_usual_order and not stands_out and not is_distinct(0) and not is_epoch(first):
            sizes = [len(values[place]) for place in possible]
            # Otherwise the first column may be a time, or the second column a count.
            if (count_in(values[0], listed) or sizes[2] <= 10) and sizes[1] >= min(sizes[2], 10):
                return [0, 1]
    return None


def one_neighbour_per_row(table: Table, first: int, second: int) -> Table:
    """A row in which the second end lists several nodes, such as `[3, 17]` or `3;17`, is several edges."""

    def split(cells: pa.Array) -> pa.Array:
        return pc.split_pattern_regex(pc.utf8_trim(cells, "[]{}()'\" "), r"['\"]?[,;|\s]+['\"]?")

    nodes, examples = table.columns[first], sample(table.columns[second][:SAMPLE_ROWS])
    parts, is_list = split(examples).flatten(), pc.list_value_length(split(examples)).to_numpy() > 1
    if 10 * is_list.sum() <= len(examples) or count_in(examples.filter(is_list), nodes):
        return table
    if 2 * count_in(parts, nodes) <= len(parts):
        return table
    lists = split(table.columns[second])
    table = table.take(pc.list_parent_indices(lists))
    table.columns[second] = lists.flatten()
    return table


def stem(title: str) -> str:
    """What a column's name says about the type of its nodes: `from_account_id` gives "account"."""
    parts = [word for word in words(title) if word not in FIRST | SECOND | ID_WORDS]
    return "_".join(word for word in parts if len(word) > 1 and not word.isdecimal())


def _named_pair(table: Table, places: list[int]) -> list[int] | None:
    """Two columns whose names differ only in words such as "from" and "to", or a node and a group."""
    titles = {place: re.sub(r"\(.*\)", "", table.title(place)) for place in places if table.keys[place]}
    names = {
        place: set(words(title)) for place, title in titles.items() if not ATTRIBUTE.fullmatch(stem(title))
    }
    firsts, seconds = ([place for place in names if names[place] & side] for side in (FIRST, SECOND))
    pairs = [[u, v] for u, v in product(firsts, seconds) if u != v and names[u] - FIRST == names[v] - SECOND]
    pairs = [pair for pair in pairs if names[pair[0]] - {"a", "1"} or len(table.columns) == 2]
    plain = [pair for pair in pairs if names[pair[0]] - FIRST <= ID_WORDS]
    with_id = [pair for pair in plain if "id" in names[pair[0]]]
    members = [[node, group] for node in table.named(ID) for group in table.named(GROUP)]
    options = (with_id, plain, pairs, members if len(places) == 2 or not table.named("edge.*") else [])
    return next((option[0] for option in options if len(option) == 1), None)


def _is_measure(cells: pa.Array) -> bool:
    """Dates and numbers with a fractional part are not taken for ids."""
    return share(cells, DATE) > 0.9 or (
        share(cells, NUMBER) > 0.9 and share(cells, r"^[^.,]*[.,]\d*[1-9]\d*$") > 0.3
    )


def _check_not_matrix(table: Table, places: list[int]) -> None:
    rows = int((filled(table.columns[0]) | filled(table.columns[1])).sum())
    inspected = table.columns[1:COLUMNS_TO_INSPECT]
    if (
        len(places) > 4
        and abs(len(places) - rows) <= 2
        and all(share(each, NUMBER) == 1 for each in inspected)
    ):
        raise InputError(
            f"{table.name} looks like a matrix. Give two ids per row, or save it as an npy file."
        )


def _check_not_adjacency_list(table: Table) -> None:
    lengths = [int(filled(column).sum()) for column in table.columns[:COLUMNS_TO_INSPECT]]
    if len(set(lengths[1:])) > 1 + bool(table.header) and lengths == sorted(lengths, reverse=True):
        last = sample(table.columns[len(lengths) - 1])
        if count_in(last, pa.concat_arrays(table.columns[:2])) > 0.5 * len(last):
            raise InputError(
                f"{table.name} looks like an adjacency list, as its rows differ in length. If it is one, "
                "remove any header and end its name in .adjlist. If not, use --edge-columns FROM,TO."
            )
