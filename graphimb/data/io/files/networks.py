"""The formats that NetworkX reads."""

import re
from collections.abc import Callable
from dataclasses import replace
from textwrap import dedent
from typing import IO, Any

import networkx as nx
import pandas as pd

from graphimb.data.io.table import NUMPY_SCALAR, Table, from_frame

TYPE_ATTRIBUTES = ("node_type", "ntype", "bipartite")
STARTS = {
    ".graphml": rb"(?s)\W*(<[?!].*)?<graphml",
    ".gexf": rb"(?s)\W*(<[?!].*)?<gexf",
    "pajek": rb"(?i)\*(vertices|network) ",
    "multiline adjlist": rb"(#.*\n)*(\S+ 0\r?\n)*\S+ \d+\r?\n\S+ \{.*\}\r?\n",
}
EDGE_WITH_DICT = re.compile(r"(?:#.*\n|\s)*[^\s,;|{]+([\s,;|])[^\s,;|{]+\1\{.*\}\s*(\n|$)")


def _read_gml(file: IO[bytes]) -> nx.Graph:
    """GML numbers its nodes, and keeps their names, if they have any, in the attribute `label`."""
    network = nx.read_gml(file, label=None)
    names = nx.get_node_attributes(network, "label")
    return nx.relabel_nodes(network, names) if len(set(names.values())) == len(network) else network


def _read_adjacency_list(file: IO[bytes]) -> nx.Graph:
    """Commas, a colon or an arrow may separate the ids, as in `3: 17, 20`. A row may take several lines."""
    text = dedent(re.sub(r"(?m)^\s*#.*\n|\r| # .*", "", file.read().decode("utf-8-sig"))).strip("\n")
    has_heads = re.match(r"\s*\S+( ?:\s| ->)", text)
    text = re.sub(r"\n(?!\s*\S+( ?:(\s|$)| ->))" if has_heads else r"\n[ \t,;]|\\\n", " ", text)
    if not has_heads and text[:1].isspace():
        raise ValueError("an indented line continues the line before it, but the first line is indented")
    return nx.parse_adjlist(re.findall(r"\S.*", re.sub(r"[,;]|:(?=\s|$)| ->", " ", text)), comments="\0")


READERS: dict[str, Callable[[IO[bytes]], nx.Graph]] = {
    ".graphml": nx.read_graphml,
    ".gexf": nx.read_gexf,
    ".gml": _read_gml,
    "pajek": nx.read_pajek,
    ".adjlist": _read_adjacency_list,
    "multiline adjlist": lambda file: nx.read_multiline_adjlist(file, delimiter=" "),
}


def reader_for(suffix: str, content: bytes) -> Callable[[IO[bytes]], nx.Graph] | None:
    """The start of a file may declare its format, whatever the file's name."""
    declared = (name for name, start in STARTS.items() if re.match(start, content[:2000]))
    return READERS.get(next(declared, suffix))


def from_edge_list(text: str) -> nx.Graph | None:
    """The graph, if the text is an edge list as NetworkX writes it by default: `0 2 {'weight': 3}`."""
    if not (found := EDGE_WITH_DICT.match(text, 0, 100_000)):
        return None
    delimiter = None if found[1] == " " else found[1]
    lines = re.findall(r"(?m)^[^#\n].*", re.sub(NUMPY_SCALAR, r"\1", text))
    return nx.parse_edgelist(lines, comments=None, delimiter=delimiter, create_using=nx.MultiDiGraph)


def to_table(network: nx.Graph, name: str, role: str, ids: dict[Any, Any] | None = None) -> Table:
    """The edges or the nodes, with their attributes. `ids` gives the nodes other ids."""
    is_file, ids = ids is None, ids or {node: node for node in network}
    nodes = pd.DataFrame([values for _, values in network.nodes(data=True)], range(len(ids)), dtype=object)
    nodes = nodes.drop(columns=["viz", "graphics"], errors="ignore").rename(columns={"id": "id attribute"})
    nodes.insert(0, "id", pd.Series(list(ids.values()), dtype=object))
    if is_file and "label" in nodes:  # GML and GEXF repeat the id there, if a node has no other label
        labels = nodes["label"].map(str)
        is_id = (labels == list(map(str, network))) & ~labels.duplicated(keep=False)
        nodes = nodes.drop(columns="label") if is_id.all() else nodes.assign(label=nodes["label"].mask(is_id))
    if role in ("labels", "features"):
        return from_frame(nodes, name, keep_types=not is_file)
    rows = [{**values, "source": ids[u], "target": ids[v]} for u, v, values in network.edges(data=True)]
    edges = pd.DataFrame(rows or [{"source": nodes["id"][0], "target": nodes["id"][0]}], dtype=object)
    edges = edges.drop(columns=["id", "key", "networkx_key"], errors="ignore")
    if typed := [attribute for attribute in TYPE_ATTRIBUTES if attribute in nodes]:
        types = dict(zip(nodes["id"], nodes[typed[0]], strict=True))
        edges = edges.assign(source_type=edges["source"].map(types), target_type=edges["target"].map(types))
    table = from_frame(edges, name, directed=None if network.is_directed() else False, one_numbering=True)
    isolated = nodes.loc[[degree == 0 for _, degree in network.degree], ["id", *typed[:1]]]
    return replace(
        table, isolated=from_frame(isolated.reset_index(drop=True), name) if len(isolated) else None
    )
