"""The options that name the files of a user's graph, and that say how to read them."""

from pathlib import Path
from typing import Any


def graph_file_options(add: Any) -> None:
    def repeated(flag: str, metavar: str, about: str, **more: Any) -> None:
        add(flag, action="append", default=[], metavar=metavar, help=f"{about} (may be repeated)", **more)

    repeated("--edges", "FILE", "the edges of your graph; several files make a multiplex graph", type=Path)
    add("--labels", type=Path, metavar="FILE", help="a table of nodes and their labels")
    repeated("--features", "FILE", "a table or array of node features, joined by id", type=Path)
    add("--memberships", type=Path, metavar="FILE", help="nodes and their groups, which make a hypergraph")
    repeated("--edge-columns", "FROM,TO", "the columns that hold the ends of an edge; a third holds weights")
    add("--id-column", metavar="NAME", help="the column of node ids, if that is not clear")
    add("--label-column", metavar="NAME", help="the column of labels, if that is not clear")
    repeated("--node-types", "NAME=TYPE,...", "the node type of a column of ids, or of a file")
    add("--type-column", metavar="NAME", help="a column that holds the type of each node")
    repeated("--unlabelled", "VALUE", "a label that means that the class is not known")
    repeated(
        "--real-class", "VALUE", "a label that is a class, although it looks unknown", dest="real_classes"
    )
    repeated("--missing-id", "VALUE", "an end of an edge that is no node, such as 0", dest="missing_ids")
    repeated("--real-id", "VALUE", "an id that is a node, although it looks missing", dest="real_ids")
    repeated("--drop-feature", "NAME", "a column that must not become a feature", dest="drop_features")
    repeated(
        "--keep-feature", "NAME", "a column or file to use although it seems to leak", dest="keep_features"
    )
    add("--undirected", action="store_true", help="ignore the order of the two ends of an edge")
    add(
        "--all-labels",
        action="store_true",
        help="also use the labels outside a train_mask, as run always does",
    )
