"""A graph with the user's own names for its nodes and classes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from reprlib import Repr
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from graphimb.data.graph import Graph
from graphimb.data.io.encoding import Encoding

_SHORT = Repr()
_SHORT.maxstring = 60


@dataclass(frozen=True, eq=False)
class NamedGraph:
    """A graph together with the names that its nodes and classes have in the user's files.

    `read_graph` and `as_named` return it. Below, n is the number of nodes of all types.

    Attributes:
        graph: The graph, with the nodes numbered from 0. An unlabelled node has the class -1. The graph may
            have a single class. If it was read with a fitted `encoding`, it may have no label at all.
        nodes: (n,) The id of each node, as it was given. Nodes of different types may have the same id.
        classes: The name of each class, as it was given.
        notes: What the user should be told, such as the columns that were left out.
        node_types: (n,) The type of each node, or None if all nodes have the same type.
        target_types: The node types that have labels. It is empty if `node_types` is None.
        label_dates: (n,) The date of each label as `datetime64[s]` in UTC, and NaT where it is not known.
            None if the labels have no dates.
        feature_names: A description of each column of `graph.features`.
        encoding: The fitted state with which a later version of the files is read into the same feature
            columns and classes. None if the object was made from a `Graph`.

    Example:
        ```python
        import pandas
        from graphimb import read_graph

        orders = pandas.DataFrame({"customer_id": [1, 2, 3], "vendor_id": [1, 1, 2]})
        churn = pandas.DataFrame({"customer_id": [1, 3], "churn": ["yes", "no"]})
        named = read_graph(edges=orders, labels=churn)
        assert named.nodes == [1, 2, 3, 1, 2] and named.node_types[-1] == "vendor"
        assert named.targets.tolist() == [0, 1, 2]
        ```
    """

    graph: Graph
    nodes: Sequence[Any] = field(repr=False)
    classes: Sequence[Any]
    notes: list[str] = field(default_factory=list)
    node_types: Sequence[str] | None = field(default=None, repr=False)
    target_types: Sequence[str] = ()
    label_dates: NDArray[np.datetime64] | None = field(default=None, repr=False)
    feature_names: Sequence[str] = field(default=(), repr=False)
    encoding: Encoding | None = field(default=None, repr=False)

    @property
    def targets(self) -> NDArray[np.int64]:
        """The ascending numbers of the nodes to predict: all nodes of the types that have labels."""
        if self.node_types is None:
            return np.arange(self.graph.num_nodes)
        return np.flatnonzero([kind in self.target_types for kind in self.node_types])


def some(names: Iterable[Any], most: int = 3) -> str:
    """The first few of a user's names, quoted, short and free of control characters, for a message."""
    shown = [
        _SHORT.repr(name.as_py() if isinstance(name, pa.Scalar) else name) for name in islice(names, most + 1)
    ]
    return ", ".join(shown[:most]) + ", ..." * (len(shown) > most)
