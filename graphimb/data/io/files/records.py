"""JSON and JSON Lines, in the layouts that pandas, NetworkX and web services write."""

import json
import re
from itertools import chain
from typing import Any

import networkx as nx
import numpy as np
import pandas as pd
import pyarrow as pa
import scipy.sparse as sp

from graphimb.data.io.files import networks
from graphimb.data.io.table import TEXT, Matrix, Table, from_frame, key, to_text
from graphimb.errors import InputError


def parse(text: str, suffix: str, name: str, role: str) -> Table | Matrix:
    is_lines = re.search(r"[}\]][ \t]*\n\s*[{\[]", text) or (suffix != ".json" and text.lstrip()[0] == "{")
    content = (
        [json.loads(line) for line in text.split("\n") if line.strip()] if is_lines else json.loads(text)
    )
    if isinstance(content, dict) and "nodes" in content and (links := {"links", "edges"} & content.keys()):
        return networks.to_table(_node_link_graph(content, links.pop(), name), name, role)
    if (frame := _frame(content, role)) is not None:
        return from_frame(frame, name)
    if not isinstance(content, dict) or not all(isinstance(ids, list | None) for ids in content.values()):
        raise InputError(f'{name} must be a list of records, or map nodes to lists, as in {{"a": [3, 17]}}.')
    lists = [ids or [] for ids in content.values()]
    items = to_text(pd.Series(list(chain.from_iterable(lists)))).dictionary_encode()
    ids, header = pa.array(map(str.strip, content), TEXT), items.dictionary.to_pylist()
    are_values = any(re.fullmatch(r"-?\d+\.\d+(e-?\d+)?", item) for item in header)
    if are_values or (set(header) <= {"0", "1"} and len(items) > 2 * len(lists)):
        return Table(name, [ids, to_text(pd.Series(list(content.values())))], ["id", "vector"])
    rows = np.repeat(np.arange(len(lists)), list(map(len, lists)))
    values = sp.csr_array((np.ones(len(rows), bool), (rows, items.indices)), shape=(len(lists), len(header)))
    return Matrix(name, ids, values, header)


def _node_link_graph(content: dict[str, Any], links: str, name: str) -> nx.Graph:
    source, target = ("from", "to") if "from" in next(iter(content[links]), ()) else ("source", "target")
    network = nx.node_link_graph(content, edges=links, source=source, target=target)
    listed = list(network)[: len(content["nodes"])]
    if listed and content[links] and not any(network.degree[node] for node in listed):
        raise InputError(f"{name}: its {links} name none of its nodes. Give their ends by the nodes' ids.")
    return network


def _frame(content: Any, role: str) -> pd.DataFrame | None:
    """None if the content is not a table, as with a map from each node to its feature ids."""
    if isinstance(content, list) and all(isinstance(row, dict | list) for row in content):
        return pd.DataFrame(content, dtype=object)
    if not isinstance(content, dict):
        return None
    parts = list(content.values())
    if {"columns", "data"} <= content.keys():
        return pd.DataFrame(content["data"], content.get("index"), content["columns"], dtype=object)
    tables = [part for part in parts if isinstance(part, list) and part and isinstance(part[0], dict)]
    if len(tables) == 1:
        return pd.DataFrame(tables[0], dtype=object)  # records under a name such as "data"
    if all(isinstance(part, dict | list) for part in parts):
        lengths = set(map(len, parts))
        is_long = role != "features" and max(lengths, default=0) > len(parts) > 1
        if len(lengths) == 1 and (is_long or {"id", "source", "from", "label"} & set(map(key, content))):
            return pd.DataFrame(content, dtype=object).reset_index(drop=True)  # one list per column
        if role != "edges" and all(isinstance(part, dict) for part in parts):
            return pd.DataFrame(parts, pd.Index(content, name="id"), dtype=object)
    if role == "features":
        return None
    first, second = ("id", "label") if role == "labels" else ("source", "target")
    rows = pd.DataFrame({first: list(content), second: pd.Series(parts, dtype=object)}, dtype=object)
    return rows.explode(second, ignore_index=True)
