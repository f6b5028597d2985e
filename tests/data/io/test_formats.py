"""One graph, written by the usual library of each format."""

import json
from zipfile import ZipFile

import networkx as nx
import numpy as np
import pandas as pd
import pytest
import scipy.io
import scipy.sparse as sp

from graphimb import InputError, read_graph

N = 30
NETWORK = nx.connected_watts_strogatz_graph(N, 4, 0.3, seed=0)
X, Y = np.random.default_rng(0).normal(size=(N, 3)).round(3), np.arange(N) % 3
EDGES = pd.DataFrame(map(sorted, NETWORK.edges), columns=["source", "target"])
NODES = pd.DataFrame({"id": range(N), "a": X[:, 0], "b": X[:, 1], "c": X[:, 2], "class": Y})
EXPECTED = read_graph(edges=EDGES, labels=NODES, features=NODES).graph.fingerprint
for name in ("a", "b", "c", "class"):
    nx.set_node_attributes(NETWORK, NODES[name].to_dict(), name)
ADJACENCY = nx.to_scipy_sparse_array(NETWORK, range(N), float)


def fingerprint(edges=EDGES, nodes=NODES, **options):
    return read_graph(**{"edges": edges, "labels": nodes, "features": nodes} | options).graph.fingerprint


def workbook(path):
    with pd.ExcelWriter(path) as book:
        pd.DataFrame(["An export"]).to_excel(book, sheet_name="About", header=False, index=False)
        EDGES.to_excel(book, sheet_name="Edges", index=False, startrow=2)
        NODES.to_excel(book, sheet_name="Nodes")


def archive(path):
    with ZipFile(path, "w") as file:
        file.writestr("export/edges.csv", EDGES.to_csv(index=False))
        file.writestr("export/nodes.csv", NODES.to_csv(index=False))
        file.writestr("__MACOSX/export/._edges.csv", "")


def ogb(path):
    path.mkdir()
    for name, values in {"edge": EDGES, "node-feat": X, "node-label": Y, "num-edge-list": [60]}.items():
        pd.DataFrame(values).to_csv(path / f"{name}.csv.gz", index=False, header=False)


WHOLE = {
    "g.graphml": lambda path: nx.write_graphml(NETWORK, path),
    "g.graphml.gz": lambda path: nx.write_graphml(NETWORK, path),
    "g.xml": lambda path: nx.write_graphml(NETWORK, path),
    "g.gml": lambda path: nx.write_gml(NETWORK, path),
    "g.gexf": lambda path: nx.write_gexf(NETWORK, path),
    "g.json": lambda path: path.write_text(json.dumps(nx.node_link_data(NETWORK, edges="links"), indent=1)),
    "g.mat": lambda path: scipy.io.savemat(path, {"Network": ADJACENCY, "Attributes": X, "Label": Y}),
    "dense.mat": lambda path: scipy.io.savemat(
        path, {"A": ADJACENCY.toarray(), "X": sp.csc_array(X), "Y": np.eye(3)[Y]}
    ),
    "g.xlsx": workbook,
    "g.zip": archive,
    "raw": ogb,
}


@pytest.mark.parametrize("name", WHOLE)
def test_one_file_may_hold_the_whole_graph(tmp_path, name):
    WHOLE[name](path := tmp_path / name)
    assert fingerprint(path, path) == EXPECTED


TABLES = {
    **{f"csv.{end}": lambda frame, path: frame.to_csv(path, index=False) for end in ("zip", "bz2", "xz")},
    "jsonl": lambda frame, path: frame.to_json(path, orient="records", lines=True),
    "json": lambda frame, path: frame.to_json(path, orient="records"),
    "columns.json": lambda frame, path: frame.to_json(path),
    "txt": lambda frame, path: frame.to_json(path, orient="records", lines=True),
    "feather": lambda frame, path: frame.to_feather(path),
    "XLSX": lambda frame, path: frame.to_excel(path, index=False, engine="openpyxl"),
}


@pytest.mark.parametrize("suffix", TABLES)
def test_tables_in_other_formats(tmp_path, suffix):
    for frame, name in ((EDGES, "e"), (NODES, "n")):
        TABLES[suffix](frame, tmp_path / f"{name}.{suffix}")
    assert fingerprint(tmp_path / f"e.{suffix}", tmp_path / f"n.{suffix}") == EXPECTED


def test_npy_files_and_cora_content(tmp_path):
    for name, values in {"e": EDGES.to_numpy(), "x": X, "y": Y}.items():
        np.save(tmp_path / name, values)
    assert fingerprint(tmp_path / "e.npy", tmp_path / "x.npy", labels=tmp_path / "y.npy") == EXPECTED
    NODES.to_csv(tmp_path / "c.content", sep="\t", index=False, header=False)
    assert fingerprint(nodes=tmp_path / "c.content") == EXPECTED


@pytest.mark.parametrize(
    "write",
    [
        lambda x: ",".join(map(str, x)),
        lambda x: str(x.tolist()),
        str,
        lambda x: " ".join(map(str, x)),
        list,
        repr,
        lambda x: str(list(x)),
    ],
)
def test_a_column_of_vectors(from_files, tmp_path, write):
    nodes = NODES[["id", "class"]].assign(feat=list(map(write, X)))
    nodes.to_parquet(tmp_path / "n.parquet")
    assert fingerprint(nodes=tmp_path / "n.parquet") == EXPECTED
    if write is not list:
        assert from_files(edges=EDGES, labels=nodes, features=nodes).graph.fingerprint == EXPECTED


def test_vectors_that_were_cut_short_are_refused():
    with pytest.raises(InputError, match="cut short"):
        fingerprint(nodes=NODES.assign(feat=[f"[{x} 0.5 ... 0.1 0.2]" for x in X[:, 0]]))


@pytest.mark.parametrize(
    ("name", "write"),
    [
        ("e.txt", nx.write_edgelist),
        ("e.csv", lambda network, path: nx.write_edgelist(network, path, delimiter=",")),
        ("e.graphml", nx.write_graphml),
        ("e.npz", lambda network, path: sp.save_npz(path, nx.to_scipy_sparse_array(network, range(N)))),
    ],
)
def test_weights_reach_the_graph(tmp_path, name, write):
    network = nx.Graph()
    network.add_weighted_edges_from((u, v, 1 + u + v) for u, v in NETWORK.edges)
    nx.set_edge_attributes(network, "pay", "kind")
    write(network, tmp_path / name)
    graph = read_graph(edges=tmp_path / name, labels=NODES).graph
    given = 1.0 + graph.edge_index.sum(0)
    assert graph.edge_index.shape[1] == 120 and graph.edge_weight == pytest.approx(given / given.mean())


def test_graph_formats_keep_isolated_nodes(tmp_path):
    network = nx.Graph(NETWORK.edges)
    network.add_node("alone")
    for write, name in (
        (nx.write_graphml, "g.graphml"),
        (nx.write_adjlist, "g.adjlist"),
        (nx.write_pajek, "g.net"),
    ):
        write(network, tmp_path / name)
        named = read_graph(edges=tmp_path / name, labels=NODES)
        assert named.nodes[-1] == "alone" and named.graph.edge_index.shape[1] == 120


def test_one_of_several_parts_must_be_named(tmp_path):
    scipy.io.savemat(path := tmp_path / "g.mat", {"PAP": ADJACENCY, "PSP": sp.eye_array(N).tocsc()})
    with pytest.raises(InputError, match=r"'pap', 'psp'.*g.mat:NAME"):
        fingerprint(path)
    assert fingerprint(f"{path}:PAP") == EXPECTED


@pytest.mark.parametrize(
    "suffix", ["graphml", "gml", "gexf", "mat", "npy", "zip", "jsonl", "feather", "xz", "pkl"]
)
def test_a_damaged_file_is_named(tmp_path, suffix):
    (tmp_path / f"g.{suffix}").write_text("nonsense")
    with pytest.raises(InputError, match=f"g.{suffix}"):
        fingerprint(tmp_path / f"g.{suffix}")


@pytest.mark.parametrize(
    "text",
    [
        *(
            EDGES.set_axis(["src", "dst"], axis=1).to_json(orient=way)
            for way in ("columns", "split", "values")
        ),
        json.dumps({"count": 60, "data": EDGES.to_dict("records")}),
        json.dumps({"nodes": [], "edges": [{"from": u, "to": v} for u, v in NETWORK.edges]}),
        json.dumps(nx.to_dict_of_lists(NETWORK)),
        "\n".join(map(json.dumps, EDGES.to_numpy().tolist())),
    ],
)
def test_layouts_of_json_edges(tmp_path, text):
    (tmp_path / "e.json").write_text(text)
    assert fingerprint(tmp_path / "e.json") == EXPECTED


def test_links_that_name_no_listed_node_are_refused(tmp_path):
    content = {"nodes": [{"id": f"n{node}"} for node in NETWORK], "links": EDGES.to_dict("records")}
    (tmp_path / "g.json").write_text(json.dumps(content))
    with pytest.raises(InputError, match="name none of its nodes"):
        fingerprint(tmp_path / "g.json")


def test_a_gexf_node_without_a_label_is_unlabelled(tmp_path):
    network = nx.path_graph("abcd")
    nx.set_node_attributes(network, {"a": "x", "d": "y"}, "label")
    nx.write_gexf(network, path := tmp_path / "g.gexf")
    assert read_graph(edges=path, labels=path).graph.y.tolist() == [0, -1, -1, 1]
