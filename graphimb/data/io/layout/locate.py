"""Opens all sources of a graph, and finds the columns of ids in each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple, cast

import pyarrow as pa
import pyarrow.compute as pc

from graphimb.data.io.encoding import Encoding
from graphimb.data.io.files.networks import TYPE_ATTRIBUTES
from graphimb.data.io.files.sources import open_source
from graphimb.data.io.layout.ends import find_ends, one_neighbour_per_row, stem, with_header
from graphimb.data.io.layout.header import END, GROUP, ID
from graphimb.data.io.layout.ids import Ids, check_no_footer, distinct_ids, drop_null_ids
from graphimb.data.io.layout.node_tables import probable_ids, with_id_column
from graphimb.data.io.named import some
from graphimb.data.io.options import Options
from graphimb.data.io.table import TEXT, Matrix, Table, count_in, key
from graphimb.errors import InputError

TYPE_COLUMNS = (":LABEL", "_labels", "~label", *TYPE_ATTRIBUTES)  # as graph databases export types
END_TYPES = ("(source|src|from|head)(node)?type", "(target|dst|to|tail)(node)?type")


@dataclass(frozen=True)
class Located:
    """A file with its columns of ids: two for edges and memberships, and one for labels and features.

    Attributes:
        places: The positions of the columns of ids.
        type_places: The position of the column that holds the types of each column's nodes, if there is one.
    """

    file: Table | Matrix
    places: list[int]
    type_places: list[int | None]
    ids: list[Ids]
    weight: int | None = None

    @property
    def table(self) -> Table:
        assert isinstance(self.file, Table)
        return self.file


class Files(NamedTuple):
    """The sources of a graph. With a fitted encoding, the edges and features are in the order of the fit."""

    edges: dict[str, Located]
    memberships: Located | None
    labels: Located | None
    features: list[Located]


def locate(
    views: Mapping[str, Any],
    labels: Any,
    features: Sequence[Any],
    memberships: Any,
    options: Options,
    encoding: Encoding,
    notes: list[str],
) -> Files:
    tables = [cast(Table, open_source(source, "edges", notes)) for source in views.values()]
    tables += [] if memberships is None else [cast(Table, open_source(memberships, "memberships", notes))]
    hash_ids = any(pc.starts_with(cells, "#").true_count for table in tables for cells in table.columns[:2])
    files = [] if labels is None else [open_source(labels, "labels", notes, hash_ids)]
    files += [open_source(source, "features", notes, hash_ids) for source in features]
    locator = _Locator(files, options, notes)
    tables = [locator.with_header(table) for table in tables]
    choices, edges = list(options.edge_columns), {}
    if not encoding.is_fitted:
        _check_columns_exist(choices, tables)
    groups = None if memberships is None else locator.memberships(tables.pop(), choices)
    order = encoding.order_of("edges", [[name, *each.keys] for name, each in zip(views, tables, strict=True)])
    for number, name in enumerate(encoding.learn("views", lambda: list(views))):
        at = order[number]
        edges[name] = locator.edges(tables[at], choices[at:] + choices[:at], encoding.part(f"edges {number}"))

    ends = [end for each in edges.values() for end in each.ids] + (groups.ids[:1] if groups else [])
    linked = distinct_ids(ends)
    located = [locator.node_file(file, ends, linked) for file in files]
    if not encoding.is_fitted:
        names = [options.id_column, options.type_column, *options.drop_features]
        searched = [each.file for each in (*located, groups, *edges.values()) if each]
        given = [[name] for name in names if name and not name.isdecimal()]
        _check_columns_exist(given, [file for file in searched if isinstance(file, Table)])
    label_file = None if labels is None else located.pop(0)
    headers = [["", *(each.file.keys if isinstance(each.file, Table) else ())] for each in located]
    return Files(edges, groups, label_file, [located[at] for at in encoding.order_of("features", headers)])


def _check_columns_exist(groups: Sequence[Sequence[str]], tables: Sequence[Table]) -> None:
    """For each group of names, one of the tables must have all of those columns."""
    for names in groups if tables else ():
        nearest = max(tables, key=lambda table: sum(table.find(name) is not None for name in names))
        if missing := [name for name in names if nearest.find(name) is None]:
            raise nearest.no_such_column(missing[0])


def _first_found(table: Table, choices: Sequence[Sequence[str]]) -> list[int] | None:
    """The positions of the first group of names that the table has."""
    found = ([table.find(name) for name in names] for names in choices)
    return cast(list[int] | None, next((places for places in found if None not in places), None))


class _Locator:
    """Finds the ids in each file. The edges come first, with a first guess at the ids of the other files."""

    def __init__(self, node_files: Sequence[Table | Matrix], options: Options, notes: list[str]) -> None:
        guesses = [probable_ids(file) for file in node_files]
        self._id_columns = [columns for columns, _ in guesses]
        self._listed = pc.unique(pa.chunked_array(chain(*self._id_columns), TEXT))
        self._id_names = {name for _, names in guesses for name in names}
        given = [options.id_column, options.label_column, *chain(*options.edge_columns)]
        self._names = {key(name) for name in given if name and not name.isdecimal()}
        self._options, self._notes = options, notes

    def with_header(self, table: Table) -> Table:
        return with_header(table, self._listed, self._names, self._notes)

    def edges(self, table: Table, choices: Sequence[Sequence[str]], encoding: Encoding) -> Located:
        """`choices` holds the user's pairs of columns. The first pair that the table has is used."""
        stored = encoding.stored("ends")
        chosen = _first_found(table, [*choices, *filter(None, [stored])])
        if chosen is None and stored:
            raise table.no_such_column(next(name for name in stored if table.find(name) is None))
        places = chosen or find_ends(table, self._listed, self._id_names)
        if places[0] == places[1]:
            raise InputError(f"{table.name}: --edge-columns needs two different columns.")
        if chosen is None and len(table.columns) > 2 and set(places) != set(table.named(END)):
            self._notes.append(f"{table.name}: the ends of the edges are in columns {table.titles(places)}.")
        encoding.learn("ends", lambda: [table.reference(place) for place in places])
        table = one_neighbour_per_row(table, *places[:2])
        weight = next(iter(places[2:] or table.named("(edge)?weights?")), None)
        types = [next(iter(table.named(pattern)), None) for pattern in END_TYPES]
        types = [None, None] if None in types or {*types} & {*places} else types
        return Located(table, places[:2], types, self._ends(table, places[:2], types), weight)

    def memberships(self, table: Table, choices: Sequence[Sequence[str]]) -> Located:
        def evidence_for_nodes(place: int) -> tuple[bool, ...]:
            has_ids = count_in(self._listed, table.columns[place]) > 0
            is_given = place == table.find(self._options.id_column)
            return has_ids, is_given, place not in table.named(GROUP), place in table.named(ID)

        pair = _first_found(table, choices) or find_ends(table, self._listed, self._id_names)
        places = sorted(pair[:2], key=evidence_for_nodes, reverse=True)
        return Located(table, places, [None, None], self._ends(table, places, [None, None]))

    def node_file(self, file: Table | Matrix, ends: Sequence[Ids], linked: pa.Array) -> Located:
        if isinstance(file, Matrix):
            return Located(file, [0], [None], [Ids.of(Table(file.name, [file.ids]), 0)])
        names = self._names | {key(end.title) for end in ends if stem(end.title)}
        table, place = with_id_column(file, linked, self._options.id_column, names, self._notes)
        types = table.find(self._options.type_column)
        if types is None:
            declared = [at for at, name in enumerate(table.header or ()) if name in TYPE_COLUMNS]
            types = next((at for at in declared if at != table.find(self._options.label_column)), None)
        return Located(table, [place], [types], [Ids.of(table, place, types)])

    def _ends(self, table: Table, places: list[int], types: list[int | None]) -> list[Ids]:
        ends = [Ids.of(table, place, kinds) for place, kinds in zip(places, types, strict=True)]
        drop_null_ids(ends, self._id_columns)
        for place, end in zip(places, ends, strict=True):
            if not len(end.values):
                raise InputError(
                    f"{table.name}: column {table.titles([place])} is empty, but should hold ids."
                )
        check_no_footer(ends[0], pa.concat_arrays([self._listed, ends[1].values]))
        if (incomplete := (ends[0].codes < 0) != (ends[1].codes < 0)).any():
            example = some(table.columns[place][int(incomplete.argmax())].as_py() for place in places)
            self._notes.append(
                f"{table.name}: {incomplete.sum():,} rows were skipped because an id is missing, "
                f"as in {example}."
            )
        return ends
