"""Finds the two columns that hold the ends of each edge, or refuses if they are not certain."""

import re
from itertools import combinations, product

import pyarrow as pa
import pyarrow.compute as pc

from graphimb.data.io.encoders.values import DATE, is_epoch
from graphimb.data.io.layout.header import COLUMNS_TO_INSPECT, END, GROUP, ID
from graphimb.data.io.table import NUMBER, Table, count_in, counts_rows, filled, sample, share, union, words
from graphimb.errors import InputError

SAMPLE_ROWS = 200_000
FIRST = {"source", "src", "from", "orig", "origin", "start", "head", "sender", "payer", "u", "a", "1"}
SECOND = {"target", "tgt", "dst", "dest", "destination", "to", "end", "tail", "v", "b", "2"}
SECOND |= {"receiver", "recipient", "payee"}
ID_WORDS = {"id", "ids", "node", "vertex", "name", "no", "number", "key", "index", "idx"}
ATTRIBUTE = re.compile(
    r"w|(.*_)?(count|amt|qty|fee|cost|sign|date|day|sum|kind|[a-z]*(weight|amount|rating|score|value|price|total"
    r"|quantity|type|distance|duration|balance|time|timestamp|year|step|relation|currency|status|label|fraud"
    r"|remarks?))"
)
ENTITY = re.compile(
    r"(user|customer|client|account|person|patient|student|author|actor|member|card|device|ip|email|phone"
    r"|merchant|vendor|shop|store|business|provider|item|product|movie|book|song|paper|course|tag|drug"
    r"|disease|gene|address|terminal|order|claim|review|transaction)s?"
)
EDGE_ID = r"(edge|row|link|tx|txn|trans|transaction|transfer|payment|order|event|record)(id|no|number)?|id|no"

Values = dict[int, pa.Array]  # the distinct values of each column that could hold ids


def find_ends(table: Table, listed: pa.Array, id_names: set[str]) -> list[int]:
    """`listed` and `id_names` hold the probable ids of the labels and features, and their columns' keys."""
    places = table.data_columns() if len(table.data_columns()) > 1 else list(range(len(table.columns)))
    _check_one_edge_per_row(table, places)
    possible = [place for place in places[:COLUMNS_TO_INSPECT] if not _is_measure(table.columns[place])]
    pair = _named_pair(table, possible)
    if len(places) == len(possible) == 2 and (table.header or not table.empty):
        return pair or places
    values = {
        place: pc.unique(sample(table.columns[place][:SAMPLE_ROWS], SAMPLE_ROWS))
        for place in possible
        if place in (pair or ()) or not ATTRIBUTE.fullmatch("_".join(words(table.title(place))))
    }
    if pair is None:
        pair = _likely_pair(table, {at: each for at, each in values.items() if len(each)}, listed, id_names)
        pair = None if pair is None or _may_have_lost_an_end(table, pair, values) else pair
    if pair is None or _has_rival(table, pair, values, listed):
        raise InputError(
            f"{table.name}: it is not clear which two of the columns {table.titles(places)} hold the ends of "
            f"each edge{', as another column is empty' * bool(table.empty)}. Name them, or give their "
            "numbers from 1, with --edge-columns FROM,TO."
        )
    return pair


def stem(title: str) -> str:
    """What a column's name says about the type of its nodes: `from_account_id` gives "account"."""
    parts = [word for word in words(title) if word not in FIRST | SECOND | ID_WORDS]
    return "_".join(word for word in parts if len(word) > 1 and not word.isdecimal())


def one_neighbour_per_row(table: Table, first: int, second: int) -> Table:
    """A row in which the second end lists several nodes, such as `[3, 17]` or `3;17`, is several edges."""

    def split(cells: pa.Array) -> pa.Array:
        return pc.split_pattern_regex(pc.utf8_trim(cells, "[]{}()'\" "), r"['\"]?[,;|\s]+['\"]?")

    nodes, examples = table.columns[first], sample(table.columns[second][:SAMPLE_ROWS])
    lists = examples.filter(pc.list_value_length(split(examples)).to_numpy() > 1)
    parts = split(lists).flatten()
    if 10 * len(lists) <= len(examples) or count_in(lists, nodes) or 2 * count_in(parts, nodes) <= len(parts):
        return table
    lists = split(table.columns[second])
    table = table.take(pc.list_parent_indices(lists))
    table.columns[second] = lists.flatten()
    return table


def _named_pair(table: Table, places: list[int]) -> list[int] | None:
    """Two columns whose names differ only in words such as "from" and "to", or a node and a group."""
    titles = {place: re.sub(r"\(.*\)", "", table.title(place)) for place in places if table.keys[place]}
    names = {at: set(words(title)) for at, title in titles.items() if not ATTRIBUTE.fullmatch(stem(title))}
    firsts, seconds = ([place for place in names if names[place] & side] for side in (FIRST, SECOND))
    pairs = [[u, v] for u, v in product(firsts, seconds) if u != v and names[u] - FIRST == names[v] - SECOND]
    pairs = [pair for pair in pairs if names[pair[0]] - {"a", "1"} or len(table.columns) == 2]
    plain = [pair for pair in pairs if names[pair[0]] - FIRST <= ID_WORDS]
    with_id = [pair for pair in plain if "id" in names[pair[0]]]
    members = [[node, group] for node in table.named(ID) for group in table.named(GROUP)]
    options = (with_id, plain, pairs, members if len(places) == 2 or not table.named("edge.*") else [])
    return next((option[0] for option in options if len(option) == 1), None)


def _likely_pair(table: Table, values: Values, listed: pa.Array, id_names: set[str]) -> list[int] | None:
    """The only two columns that can hold ids, or that are named like ids, or else what the values say."""
    places = list(values)
    if len(places) < 2:
        return None
    first, is_named = places[0], places[0] in table.named(EDGE_ID)
    if table.header and _is_distinct(table, first, values) and table.keys[first] not in id_names - {"id", ""}:
        is_edge_id = is_named or not count_in(values[first], union([listed, *map(values.get, places[1:])]))
        if is_edge_id and (len(places) > 2 or (is_named and table.keys[first] != "id")):
            places = places[1:]
    if len(places) <= 2:
        return places if len(places) == 2 and (table.header or places[1] == places[0] + 1) else None
    named = [at for at in places if "id" in words(table.title(at)) or ENTITY.fullmatch(stem(table.title(at)))]
    earlier = [at for at in places if at not in named and at < max(named, default=0)]
    if len(named) == 2 and not any(count_in(values[at], listed) for at in earlier):
        return named
    return _pair_by_values(table, {place: values[place] for place in places}, listed)


def _pair_by_values(table: Table, values: Values, listed: pa.Array) -> list[int] | None:
    """Two columns that clearly hold the same ids or, without a header, the first two of `u v weight`."""
    places, sizes = list(values), list(map(len, values.values()))
    most = max((len(values[at]) for at in places if not _is_distinct(table, at, values)), default=0)

    def likeness(pair: tuple[int, int]) -> float:
        """The Jaccard index. Two columns of ratings also share their values, but they have few of them."""
        shared = count_in(*map(values.get, pair))
        return shared / (len(values[pair[0]]) + len(values[pair[1]]) - shared) * (10 * shared >= most)

    best, second = sorted(combinations(places[:10], 2), key=likeness, reverse=True)[:2]
    numeric = {place for place in places if share(table.columns[place], NUMBER) > 0.9}
    first, first_repeats = table.columns[places[0]], not _is_distinct(table, places[0], values)
    if likeness(best) > max(0.2, 1.5 * likeness(second)):
        # Numbers can overlap by chance, as ids and weights do, so their position must support the guess.
        leads = best == tuple(places[:2]) and (likeness(best) > 0.8 or first_repeats)
        follows = best == tuple(places[1:3]) and likeness(best) > 0.5
        is_sure = best[0] not in numeric or leads or (follows and (counts_rows(first) or is_epoch(first)))
        return list(best) if is_sure else None
    is_usual_order = not table.header and places[:2] == [0, 1] and {*places[2:]} <= numeric
    may_be_time = is_epoch(first) or not first_repeats or (sizes[2] > 10 and not count_in(first, listed))
    may_be_count = sizes[1] < min(sizes[2], 10)
    return [0, 1] if is_usual_order and not may_be_time and not may_be_count else None


def _may_have_lost_an_end(table: Table, pair: list[int], values: Values) -> bool:
    """An empty column may be an end that the export has lost. An amount or a code would take its place."""
    if table.header:
        return any(not len(values[place]) for place in values if place < pair[1] and table.keys[place])
    first, second = (values[place] for place in pair)
    if not table.empty or 2 * count_in(first, second) > max(len(first), len(second)):
        return False
    are_codes = all(share(cells, r"\pL.*\d") == 1 for cells in (first, second))
    return not are_codes or any(_is_distinct(table, place, values) for place in pair)


def _has_rival(table: Table, pair: list[int], values: Values, listed: pa.Array) -> bool:
    """Whether the values of another column say that it is an end, as with `from_bank,account,to_bank`."""
    first, second = (values.get(place, table.columns[place]) for place in pair)
    ends, has_usual_names = pa.concat_arrays([first, second]), set(pair) <= set(table.named(END))
    for cells in (cells for place, cells in values.items() if place not in pair and len(cells) > 10):
        is_text, least = share(cells, NUMBER) < 0.9, max(2 * count_in(listed, ends), len(cells) / 10)
        if (is_text or not has_usual_names) and count_in(cells, listed) > least:
            return True
        if is_text and len(first) and not count_in(first, second) and 2 * count_in(cells, ends) > len(cells):
            return True
    return False


def _is_distinct(table: Table, place: int, values: Values) -> bool:
    return bool(len(values[place]) == filled(table.columns[place][:SAMPLE_ROWS]).sum())


def _is_measure(cells: pa.Array) -> bool:
    """Dates and numbers with a fractional part are not taken for ids."""
    cells = sample(cells[:SAMPLE_ROWS])
    is_fraction = share(cells, NUMBER) > 0.9 and share(cells, r"^[^.,]*[.,]\d*[1-9]\d*$") > 0.3
    return is_fraction or share(cells, DATE) > 0.9


def _check_one_edge_per_row(table: Table, places: list[int]) -> None:
    if len(places) == 2 or len(table.named(END)) > 1:
        return
    columns = table.columns[:COLUMNS_TO_INSPECT]
    lengths = [int(filled(column).sum()) for column in columns]
    is_square = len(places) > 4 and abs(len(places) - max(lengths)) <= 2
    if is_square and all(share(each, NUMBER) == 1 for each in columns[1:]):
        raise InputError(
            f"{table.name} looks like a matrix. Give two ids per row, or save it as an npy file."
        )
    is_ragged = len(set(lengths[1:])) > 1 + bool(table.header) and lengths[1:] == sorted(lengths[1:])[::-1]
    if is_ragged and count_in(last := sample(columns[-1]), union(columns[:2])) > len(last) / 2:
        raise InputError(
            f"{table.name} looks like an adjacency list, as its rows differ in length. If it is one, remove "
            "any header and end its name in .adjlist. If not, use --edge-columns FROM,TO."
        )
