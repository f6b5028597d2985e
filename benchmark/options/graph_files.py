"""The options that name the files of a user's graph."""

from pathlib import Path
from typing import Any


def graph_file_options(add: Any) -> None:
    several = {"type": Path, "action": "append", "default": [], "metavar": "FILE"}
    add("--edges", **several, help="your graph's edge list; several make a multiplex graph")
    add("--labels", type=Path, metavar="FILE", help="a table of nodes and their labels")
    add("--features", **several, help="a table, npz or JSON of node features; several are joined")
    add("--memberships", type=Path, metavar="FILE", help="nodes and their groups: a hypergraph")
    add("--id-column", metavar="NAME", help="the column of node ids, where that is not clear")
    add("--label-column", metavar="NAME", help="the column of labels, where that is not clear")
