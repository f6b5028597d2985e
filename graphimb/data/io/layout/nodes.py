"""Puts the ids of all files together as one numbered set of nodes."""

from itertools import chain

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from graphimb.data.io.encoding import Encoding
from graphimb.data.io.layout.ids import Ids, in_order
from graphimb.data.io.layout.locate import Files
from graphimb.data.io.layout.node_types import ids_by_type, look_up_types, set_types
from graphimb.data.io.layout.spelling import check_match, check_spelling
from graphimb.data.io.options import Options
from graphimb.data.io.table import positions


class Nodes:
    """The nodes of all files, numbered by type, and within a type in order of id.

    Attributes:
        ids: (n,) The id of each node.
        types: (n,) The position of each node's type in `type_names`.
        originals: The ids that the user gave in another form, such as integers, by their text.
    """

    def __init__(self, files: Files, options: Options, encoding: Encoding) -> None:
        pairs = [*files.edges.values(), files.memberships[:1]]
        listed = [*filter(None, [files.labels]), *(ids for _, ids in files.features)]
        set_types(pairs, listed, options.node_types, encoding)
        ends = list(chain(*pairs))
        for table in filter(None, [first.table.isolated for first, _ in files.edges.values()]):
            ends.append(isolated := Ids.of(table, 0, 1 if len(table.columns) > 1 else None))
            look_up_types([isolated], ids_by_type([*ends, *listed], untyped=False))
        linked = ids_by_type(ends)
        for ids in listed:
            own = [members for name, members in linked.items() if np.any(ids.types == name)]
            check_match(ids, pa.concat_arrays(own or list(linked.values())))
        self._by_type = {name: in_order([each]) for name, each in ids_by_type([*ends, *listed]).items()}
        for members in self._by_type.values():
            check_spelling(members)
        self.ids = pa.concat_arrays(list(self._by_type.values()))
        self.type_names = [name or "node" for name in self._by_type]
        self.types = np.repeat(np.arange(len(self._by_type)), list(map(len, self._by_type.values())))
        forms = [form for ids in (*ends, *listed[::-1]) for form in ids.originals.items()]
        self.originals = dict(forms) | {text: text for text, given in forms if given == text}

    def numbers(self, ids: Ids) -> NDArray[np.int32]:
        """The node of each row, or -1."""
        numbers, start = np.full(len(ids.values) + 1, -1, np.int32), 0
        for name, members in self._by_type.items():
            own = ids.types == name
            numbers[:-1][own] = start + positions(ids.values.filter(own), members)
            start += len(members)
        return numbers[ids.codes]
