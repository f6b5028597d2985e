"""Puts the ids of all files together as one numbered set of nodes."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from graphimb.data.io.encoding import Encoding
from graphimb.data.io.files.networks import TYPE_ATTRIBUTES
from graphimb.data.io.layout import node_types
from graphimb.data.io.layout.ends import find_ends, stem, with_header
from graphimb.data.io.layout.header import END, GROUP, ID
from graphimb.data.io.layout.ids import (
    NO_IDS,
    Ids,
    check_match,
    check_no_footer,
    check_spelling,
    drop_null_ids,
    in_order,
)
from graphimb.data.io.layout.node_tables import probable_ids, with_id_column
from graphimb.data.io.named import some
from graphimb.data.io.options import Options
from graphimb.data.io.table import Matrix, Table, count_in, key
from graphimb.errors import InputError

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


class Locator:
    """Finds the ids in each file. The edges come first, with a first guess at the ids of the other files."""

    def __init__(self, node_files: Sequence[Table | Matrix], options: Options, notes: list[str]) -> None:
        guesses = [probable_ids(file) for file in node_files]
        self._listed = pc.unique(pa.concat_arrays([NO_IDS, *(ids for ids, _ in guesses)]))
        self._id_names = {name for _, names in guesses for name in names}
        given = [
            options.id_column,
            options.label_column,
            *(name for pair in options.edge_columns for name in pair),
        ]
        self._names = {key(name) for name in given if name and not name.isdecimal()}
        self._options, self._notes = options, notes

    def with_header(self, table: Table) -> Table:
        return with_header(table, self._listed, self._names, self._notes)

    def edges(self, table: Table, choices: Sequence[Sequence[str]], encoding: Encoding) -> Located:
        """`choices` holds the user's pairs of columns. The first pair that the table has is used."""
        stored = encoding.stored("ends")
        found = [[table.find(name) for name in pair] for pair in [*choices, *filter(None, [stored])]]
        chosen = next(([p for p in places if p is not None] for places in found if None not in places), None)
        if chosen is None and stored:
            raise table.no_such_column(next(name for name in stored if table.find(name) is None))
        places = chosen or find_ends(table, self._listed, self._id_names)
        if places[0] == places[1]:
            raise InputError(f"{table.name}: --edge-columns needs two different columns.")
        if chosen is None and len(table.columns) > 2 and set(places) != set(table.named(END)):
            self._notes.append(f"{table.name}: the ends of the edges are in columns {table.titles(places)}.")
        encoding.learn("ends", lambda: [table.title(place) for place in places])
        weight = next(iter(places[2:] or table.named("(edge)?weights?")), None)
        types = [next(iter(table.named(pattern)), None) for pattern in END_TYPES]
        types = [None, None] if None in types or {*types} & {*places} else types
        return Located(table, places[:2], types, self._ends(table, places[:2], types), weight)

    def memberships(self, table: Table) -> Located:
        def evidence_for_nodes(place: int) -> tuple[bool, ...]:
            has_ids, is_given = (
                count_in(self._listed, table.columns[place]) > 0,
                table.find(self._options.id_column),
            )
            return has_ids, place == is_given, place not in table.named(GROUP), place in table.named(ID)

        places = sorted(find_ends(table, self._listed, self._id_names), key=evidence_for_nodes, reverse=True)
        return Located(table, places, [None, None], self._ends(table, places, [None, None]))

    def node_file(self, file: Table | Matrix, ends: Sequence[Ids], linked: pa.Array) -> Located:
        if isinstance(file, Matrix):
            return Located(file, [0], [None], [Ids.of(Table(file.name, [file.ids]), 0)])
        names = self._names | {key(end.title) for end in ends if stem(end.title)}
        table, place = with_id_column(file, linked, self._options.id_column, names, self._notes)
        types = table.find(self._options.type_column)
        if types is None:
            declared = [
                at for at, name in enumerate(table.header or ()) if name in (":LABEL", *TYPE_ATTRIBUTES)
            ]
            types = next((at for at in declared if at != table.find(self._options.label_column)), None)
        return Located(table, [place], [types], [Ids.of(table, place, types)])

    def _ends(self, table: Table, places: list[int], types: list[int | None]) -> list[Ids]:
        ends = [Ids.of(table, place, kinds) for place, kinds in zip(places, types, strict=True)]
        for place, end in zip(places, ends, strict=True):
            drop_null_ids(end, self._listed)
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


def type_nodes(
    pairs: Sequence[Sequence[Ids]],
    others: Sequence[Ids],
    isolated: Sequence[Ids],
    options: Options,
    encoding: Encoding,
    notes: list[str],
) -> dict[str, pa.Array]:
    """Sets the types of all ids, and returns the ordered ids of each type.

    Args:
        pairs: The ends of each edge file, and the nodes of the memberships.
        others: The ids of the labels and features.
        isolated: The ids that a graph format lists, although they have no edge.
    """
    ends = [end for pair in pairs for end in pair]
    declared = _declared_types(pairs, others, options, encoding)
    listed = {stem(ids.title) for ids in others}
    names = encoding.learn("end types", lambda: node_types.name_ends(pairs, declared, listed))
    for ids, name in [*zip(ends, names, strict=True), *((ids, declared.get(ids)) for ids in others)]:
        if name and (ids.types is None or ids in declared):
            ids.types = np.full(len(ids.values), name, object)
    # A column of types in a table of nodes is more exact than a guess from the name of an edge's column.
    by_row = [ids for ids in others if ids.types is not None and ids not in declared]
    exact = node_types.spaces_of(by_row)
    for end, name in zip(ends, names, strict=True):
        if name and end not in declared and count_in(end.values, node_types.all_ids(exact)):
            end.types = node_types.look_up_types(end, exact)
    ends += isolated
    typed = node_types.spaces_of([*ends, *others])
    for ids in (ids for ids in ends if ids.types is None):
        ids.types = node_types.look_up_types(ids, typed)
    linked = node_types.spaces_of(ends)
    for ids in others:
        if ids.types is None:
            ids.types = node_types.look_up_types(ids, typed | linked)
        own = {name: linked[name] for name in linked if len(linked) == 1 or np.any(ids.types == name)}
        check_match(ids, node_types.all_ids(own or linked), notes)
    listed_ids = node_types.spaces_of(others)
    spaces = {
        name: in_order([each[name] for each in (linked, listed_ids) if name in each])
        for name in sorted(linked | listed_ids)
    }
    for space in spaces.values():
        check_spelling(space, notes)
    return spaces


def _declared_types(
    pairs: Sequence[Sequence[Ids]], others: Sequence[Ids], options: Options, encoding: Encoding
) -> dict[Ids, str]:
    """The types that `--node-types` gives, or that Neo4j's headers declare."""
    given = {key(name): kind for name, kind in options.node_types.items()}
    names = {ids: [ids.title or str(side + 1)] for pair in pairs for side, ids in enumerate(pair)}
    names |= {
        ids: [ids.source, PurePath(ids.source).name, PurePath(ids.source).stem, ids.title] for ids in others
    }
    known = {key(name) for own in names.values() for name in own}
    if not encoding.is_fitted and (unused := [name for name in options.node_types if key(name) not in known]):
        titles = some(dict.fromkeys(filter(None, (own[-1] for own in names.values()))), 8)
        raise InputError(
            f"--node-types names {some(unused)}, which is neither a file nor a column of ids: {titles}."
        )
    kinds = {
        ids: next((given[key(name)] for name in own if key(name) in given), node_types.type_in_header(ids))
        for ids, own in names.items()
    }
    return {ids: kind for ids, kind in kinds.items() if kind}
