"""Opens all sources of a graph, and finds the columns of ids in each."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple, cast

import pyarrow as pa
import pyarrow.compute as pc

from graphimb.data.io.encoding import Encoding
from graphimb.data.io.files.networks import TYPE_ATTRIBUTES
from graphimb.data.io.files.sources import open_source
from graphimb.data.io.layout.ends import SAMPLE_ROWS, find_ends, one_neighbour_per_row, stem
from graphimb.data.io.layout.header import COLUMNS_TO_INSPECT, END, GROUP, ID, split_header
from graphimb.data.io.layout.ids import Ids
from graphimb.data.io.layout.missing import drop_missing
from graphimb.data.io.layout.node_tables import probable_ids, with_id_column
from graphimb.data.io.layout.spelling import check_no_footer
from graphimb.data.io.notes import note
from graphimb.data.io.options import Options
from graphimb.data.io.table import Matrix, Table, count_in, key, occurs, union
from graphimb.errors import InputError

TYPE_COLUMNS = (":LABEL", "_labels", "~label", *TYPE_ATTRIBUTES)  # as graph databases export types
END_TYPES = ("(source|src|from|head)(node)?type", "(target|dst|to|tail)(node)?type")


class Sources(NamedTuple):
    """What the user gives. Each source is a path, a DataFrame, or a `Table` or `Matrix`."""

    views: Mapping[str, Any]
    labels: Any
    features: Sequence[Any]
    memberships: Any
    options: Options
    encoding: Encoding


class Files:
    """The opened sources. The edges are examined first, with a first guess at the ids of the other files.

    With a fitted encoding, the edges and features are in the order of the fit.

    Attributes:
        edges: The two ends of each view.
        weights: The position of each view's column of weights, if it has one.
        memberships: The nodes and their groups, if there are any.
        labels: The ids of the labels, if there are any.
        features: Each table or matrix, with the ids of its rows.
    """

    def __init__(self, sources: Sources) -> None:
        self._options, encoding = options, _ = sources.options, sources.encoding
        has_groups, has_labels = sources.memberships is not None, sources.labels is not None
        tables: list[Any] = [open_source(source, "edges") for source in sources.views.values()]
        tables += [open_source(sources.memberships, "memberships")] if has_groups else []
        hash_ids = any(pc.starts_with(cells, "#").true_count for each in tables for cells in each.columns[:2])
        files = [open_source(sources.labels, "labels", hash_ids)] if has_labels else []
        files += [open_source(source, "features", hash_ids) for source in sources.features]

        guesses = [probable_ids(file) for file in files]
        self._id_columns, self._id_names = [each for each, _ in guesses], {name for _, name in guesses}
        self._listed = union(chain(*self._id_columns))
        given = [options.id_column, options.label_column, *chain(*options.edge_columns)]
        self._names = {key(name) for name in given if name and not name.isdecimal()}
        tables, choices = list(map(self._with_header, tables)), list(options.edge_columns)
        _check_columns_exist([] if encoding.is_fitted else choices, tables)

        self.memberships = self._memberships(tables[-1], encoding.part("groups")) if has_groups else []
        self.edges, self.weights = dict[str, list[Ids]](), dict[str, int | None]()
        headers = [[name, *table.keys] for name, table in zip(sources.views, tables, strict=False)]
        order = encoding.order_of("edges", headers)
        for name, at in zip(encoding.learn("views", lambda: list(sources.views)), order, strict=True):
            found = self._edges(tables[at], choices[at:] + choices[:at], encoding.part(f"edges {name}"))
            self.edges[name], self.weights[name] = found

        ends = [*chain(*self.edges.values()), *self.memberships[:1]]
        self._names |= {key(end.title) for end in ends if stem(end.title)}
        linked = union(end.values for end in ends)
        rows = [self._node_ids(file, linked) for file in files]
        names = [] if encoding.is_fitted else [options.id_column, options.type_column, *options.drop_features]
        searched = [ids.table for ids in (*rows, *ends)]
        _check_columns_exist([[name] for name in names if name and not name.isdecimal()], searched)
        self.labels = rows[0] if has_labels else None
        found_again = encoding.order_of("features", [["", *ids.table.keys] for ids in rows[has_labels:]])
        self.features = [(files[has_labels + at], rows[has_labels + at]) for at in found_again]

    def _with_header(self, table: Table) -> Table:
        if len(table.columns) < 2:
            raise InputError(
                f"{table.name} needs two columns of ids, but has only one. "
                "Separate the ids by commas, semicolons, tabs or spaces."
            )

        def is_node(cell: str, row: int) -> bool:
            below = (column[row + 1 :][:SAMPLE_ROWS] for column in table.columns[:COLUMNS_TO_INSPECT])
            return any(occurs(cell, cells) for cells in (self._listed, *below))

        return split_header(table, [0, 1], is_node, self._names)

    def _edges(
        self, table: Table, choices: Sequence[Sequence[str]], encoding: Encoding
    ) -> tuple[list[Ids], int | None]:
        """`choices` holds the user's pairs of columns. The first pair that the table has is used."""
        stored = encoding.stored("ends")
        chosen = _first_found(table, [*choices, *filter(None, [stored])])
        if chosen is None and stored:
            _check_columns_exist([stored], [table])
        places = chosen or find_ends(table, self._listed, self._id_names)
        if places[0] == places[1]:
            raise InputError(f"{table.name}: --edge-columns needs two different columns.")
        if chosen is None and len(table.columns) > 2 and set(places) != set(table.named(END)):
            note(f"{table.name}: the ends of the edges are in columns {table.titles(places)}.")
        encoding.learn("ends", lambda: [table.reference(place) for place in places])
        table = one_neighbour_per_row(table, *places[:2])
        types = [next(iter(table.named(pattern)), None) for pattern in END_TYPES]
        types = [None, None] if None in types or {*types} & {*places} else types
        ends = [Ids.of(table, place, kinds) for place, kinds in zip(places, types, strict=False)]
        return self._complete(ends, encoding), next(iter(places[2:] or table.named("(edge)?weights?")), None)

    def _memberships(self, table: Table, encoding: Encoding) -> list[Ids]:
        def evidence_for_nodes(place: int) -> tuple[bool, ...]:
            has_ids = count_in(self._listed, table.columns[place]) > 0
            is_given = place == table.find(self._options.id_column)
            return has_ids, is_given, place not in table.named(GROUP), place in table.named(ID)

        chosen = _first_found(table, self._options.edge_columns)
        pair = chosen or find_ends(table, self._listed, self._id_names)
        places = sorted(pair[:2], key=evidence_for_nodes, reverse=True)
        return self._complete([Ids.of(table, place) for place in places], encoding)

    def _complete(self, ends: list[Ids], encoding: Encoding) -> list[Ids]:
        drop_missing(ends, self._id_columns, self._options, encoding)
        check_no_footer(ends[0], pa.concat_arrays([self._listed, ends[1].values]))
        return ends

    def _node_ids(self, file: Table | Matrix, linked: pa.Array) -> Ids:
        if isinstance(file, Matrix):
            return Ids.of(Table(file.name, [file.ids]), 0)
        table, place = with_id_column(file, linked, self._options.id_column, self._names)
        declared = [at for at, name in enumerate(table.header or ()) if name in TYPE_COLUMNS]
        types = [table.find(self._options.type_column), *declared]
        skipped = None, table.find(self._options.label_column)
        return Ids.of(table, place, next((at for at in types if at not in skipped), None))


def _check_columns_exist(groups: Sequence[Sequence[str]], tables: Sequence[Table]) -> None:
    """For each group of names, one of the tables must have all of those columns."""
    for names in groups:
        nearest = max(tables, key=lambda table: sum(table.find(name) is not None for name in names))
        if missing := [name for name in names if nearest.find(name) is None]:
            raise nearest.no_such_column(missing[0])


def _first_found(table: Table, choices: Sequence[Sequence[str]]) -> list[int] | None:
    """The positions of the first group of names that the table has."""
    found = ([table.find(name) for name in names] for names in choices)
    return cast(list[int] | None, next((places for places in found if None not in places), None))
