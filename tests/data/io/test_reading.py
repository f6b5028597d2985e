import csv
import gzip
import io
import itertools
import json
import os
import random
import unicodedata
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import scipy.sparse as sp
from hypothesis import given
from hypothesis import strategies as st

from graphimb.data.io.files import sources
from graphimb.data.io.read import read_graph
from graphimb.errors import InputError

IDS = ["007", "7", "NA", "1.0", "Zoë", "Anna Lee", "a,b", 'say "hi"', "C#", "null", "x;y", "=1+1"]
CLASSES = ["café", "NA", "01"]
TABLES = {
    "edges": [["source", "target"], *([IDS[i], IDS[(i + k) % 12]] for i in range(12) for k in (1, 5))],
    "labels": [["id", "label"], *([node, CLASSES[i % 3] * (i < 9)] for i, node in enumerate(IDS))],
    "features": [
        ["id", "income", "town"],
        *([node, f"{1000.5 * i * i:.2f}", ["Köln", "Oslo"][i % 2]] for i, node in enumerate(IDS)),
    ],
}


def text(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return out.getvalue()


@pytest.fixture
def read(tmp_path):
    """Reads TABLES, with some replaced by text, bytes or None, or with other options."""

    def read(**changes):
        arguments = {**{role: text(rows) for role, rows in TABLES.items()}, "real_classes": "NA", **changes}
        for role in ("edges", "labels", "features", "memberships"):
            if isinstance(content := arguments.get(role), str | bytes):
                arguments[role] = tmp_path / f"{role}.csv"
                arguments[role].write_bytes(content.encode() if isinstance(content, str) else content)
        return read_graph(**arguments)

    return read


def content(named):
    return named.graph.fingerprint, list(named.nodes), list(named.classes)


def edges_of(named):
    return {frozenset((named.nodes[a], named.nodes[b])) for a, b in named.graph.edge_index.T.tolist()}


def labels_of(named):
    return {named.nodes[node]: named.classes[named.graph.y[node]] for node in named.graph.labelled}


def test_names_come_back_as_given(read):
    named = read()
    assert sorted(named.nodes) == sorted(IDS)
    assert edges_of(named) == set(map(frozenset, TABLES["edges"][1:]))
    assert labels_of(named) == {node: label for node, label in TABLES["labels"][1:] if label}


def with_decimal_commas(rows):
    return [
        [cell.replace(".", ",") if cell.endswith((".00", ".50")) else cell for cell in row] for row in rows
    ]


SAVED = {
    "tabs": lambda rows: text(rows, delimiter="\t"),
    "spaces": lambda rows: text(rows, delimiter=" ").replace('" "', '"   "'),
    "decimal commas": lambda rows: text(with_decimal_commas(rows), delimiter=";"),
    "quoted decimal commas": lambda rows: text(with_decimal_commas(rows)),
    "all quoted": lambda rows: text(rows, quoting=csv.QUOTE_ALL),
    "CRLF and BOM": lambda rows: text(rows, lineterminator="\r\n").encode("utf-8-sig"),
    "CR": lambda rows: text(rows, lineterminator="\r"),
    "UTF-16": lambda rows: text(rows, delimiter="\t").encode("utf-16"),
    "Windows-1252": lambda rows: text(rows).encode("cp1252"),
    "no header": lambda rows: text(rows[1:]),
    "capitals": lambda rows: text([[f"{name.upper()} " for name in rows[0]], *rows[1:]]),
    "other names": lambda rows: text([["person", *(f"our {name}" for name in rows[0][1:])], *rows[1:]]),
    "title": lambda rows: text([["Our export"], [], *rows]),
    "two titles": lambda rows: text([["Export"], ["March"], *rows]),
    "title with a comma": lambda rows: "Our export, March\n" + text(rows),
    "title, no header": lambda rows: text([["Our export"], *rows[1:]]),
    "sep line": lambda rows: "sep=;\n" + text(rows, delimiter=";"),
    "comments": lambda rows: f"# it's, \"odd\n{text(rows[:3])}#old,row\n{text(rows[3:])}#\n",
    "empty rows": lambda rows: text([*rows[:3], [], ["", ""], *rows[3:], ["", ""]]),
    "padding": lambda rows: text([["", *(f" {cell} " for cell in row), ""] for row in rows]),
    "shuffled": lambda rows: text([rows[0], *random.Random(0).sample(rows[1:], len(rows) - 1)]),
    "repeated rows": lambda rows: text(rows + rows[1:4] * (rows[0][0] == "id")),
    "repeated header": lambda rows: text([*rows[:5], rows[0], *rows[5:]]),
    "reversed columns": lambda rows: text([row[::-1] for row in rows]),
    "extra column": lambda rows: text([[*rows[0], "Remarks"], *([*row, "ok"] for row in rows[1:])]),
    "pandas index": lambda rows: pd.DataFrame(rows[1:], columns=rows[0]).to_csv(),
    "R row numbers": lambda rows: text([rows[0], *([i, *row] for i, row in enumerate(rows[1:], 1))]),
}


@pytest.mark.parametrize("form", SAVED)
def test_files_as_people_save_them_give_the_same_graph(read, form):
    assert content(read(**{role: SAVED[form](rows) for role, rows in TABLES.items()})) == content(read())


def test_frames_parquet_and_gzip_give_the_same_graph(read, tmp_path):
    frames = {role: pd.DataFrame(rows[1:], columns=rows[0]) for role, rows in TABLES.items()}
    frames["features"] = frames["features"].astype({"income": float}).set_index("id")
    for role, frame in frames.items():
        frame.to_parquet(tmp_path / f"{role}.parquet")
        (tmp_path / f"{role}.gz").write_bytes(gzip.compress(text(TABLES[role]).encode()))
    assert content(read(**frames)) == content(read())
    for suffix in ("parquet", "gz"):
        assert content(read(**{role: tmp_path / f"{role}.{suffix}" for role in TABLES})) == content(read())


def test_a_frame_keeps_its_types_and_may_use_row_numbers_as_ids():
    named = read_graph(
        edges=pd.DataFrame([(0, 1), (1, 2), (2, 3), (3, 4), (4, 5)]),
        labels=pd.DataFrame({"kind": [True, None, False, None, None, True]}),
        features=pd.DataFrame({"size": [0.5, 1.5, 2.5, 0.1, 0.2, 0.3]}),
    )
    assert named.nodes == [0, 1, 2, 3, 4, 5]
    assert labels_of(named) == {0: True, 2: False, 5: True}


def test_npz_json_and_csv_agree(read, tmp_path):
    x = (np.random.default_rng(0).random((12, 200)) < 0.03).astype(int)
    ring = np.array([np.arange(12), np.roll(np.arange(12), 1)])
    y = np.array([0, 1, -1] * 4)
    np.savez(tmp_path / "all.npz", x=x, edge_index=ring, y=y)
    sp.save_npz(tmp_path / "x.npz", sp.csr_array(x))
    sp.save_npz(tmp_path / "a.npz", sp.coo_array((np.ones(12), tuple(ring))))
    (tmp_path / "x.json").write_text(
        json.dumps({i: np.flatnonzero(x[i]).tolist() for i in range(11, -1, -1)})
    )
    tables = {"edges": text(ring.T), "labels": text((i, c) for i, c in enumerate(y) if c >= 0)}
    expected = read(**tables, features=pd.DataFrame(x).to_csv())
    assert sp.issparse(expected.graph.features)
    assert content(read(**dict.fromkeys(TABLES, tmp_path / "all.npz"))) == content(expected)
    for features in ("x.npz", "x.json"):
        named = read(edges=tmp_path / "a.npz", labels=tables["labels"], features=tmp_path / features)
        assert content(named) == content(expected)


NAMES = st.text(st.characters(categories=["L", "N", "P", "S"], max_codepoint=0x24F), min_size=1, max_size=6)


@given(st.lists(NAMES, min_size=4, max_size=8, unique=True), st.sampled_from(",;\t"))
def test_any_text_is_an_id_and_a_label(tmp_path_factory, names, separator):
    folder = tmp_path_factory.mktemp("any")
    ring, labels = (
        list(zip(names, names[1:] + names[:1], strict=True)),
        dict(zip(names, names[:2] * 4, strict=False)),
    )
    for name, rows in (("e", [("from", "to"), *ring]), ("l", [("id", "label"), *labels.items()])):
        (folder / name).write_text(text(rows, delimiter=separator, quoting=csv.QUOTE_ALL), encoding="utf-8")
    named = read_graph(edges=folder / "e", labels=folder / "l", real_classes=names)
    assert (edges_of(named), labels_of(named)) == (set(map(frozenset, ring)), labels)


def test_accents_match_however_they_are_composed(read):
    named = read(labels=unicodedata.normalize("NFD", text(TABLES["labels"])))
    assert named.graph.fingerprint == read().graph.fingerprint
    assert "cafe\u0301" in named.classes


def test_comments_are_recognised_only_outside_quotes(read):
    ids = ["# hash", "% pct", "```", "plain"]
    rows = [[node, "ab"[i % 2], f"Runner\n#marathon {i}\n% more"] for i, node in enumerate(ids)]
    labels = "# people\n" + text([["id", "label", "bio"], *rows], quoting=csv.QUOTE_ALL)
    edges = text(itertools.pairwise(ids), quoting=csv.QUOTE_ALL)
    named = read(edges=edges, labels=labels, features=None)
    assert labels_of(named) == {node: label for node, label, _ in rows} and len(edges_of(named)) == 3


def test_a_quote_that_swallows_rows_is_noted(read):
    named = read(labels='id,label,bio\n7,a,"5 inch\nNA,b,x\nC#,a,"y\nnull,b,z\n', label_column="label")
    assert any("not closed" in note for note in named.notes)


def test_too_many_cells_are_refused_before_the_file_is_unpacked(read, tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "MAX_CELLS", 1000)
    monkeypatch.setattr(sources, "BLOCK", 1000)
    (tmp_path / "e.csv.gz").write_bytes(gzip.compress(b"7," * 100_000)[:-20])  # its damaged end is never read
    with pytest.raises(InputError, match="over 1,000 cells"):
        read(edges=tmp_path / "e.csv.gz")


def test_hashtags_are_ids(read):
    named = read(edges="# tags\n#a,#b\n#b,#c\n", labels="#a,x\n#c,y\n", features=None)
    assert labels_of(named) == {"#a": "x", "#c": "y"}


def test_a_first_row_that_only_the_labels_mention_is_an_edge(read):
    named = read(edges="ann,bob\ncy,di\ndi,ed\n", labels="ann,x\ncy,y\ned,x\n", features=None)
    assert named.nodes == ["ann", "bob", "cy", "di", "ed"]


def test_a_labelled_node_without_edges_is_kept_and_noted(read):
    named = read(labels=text([*TABLES["labels"], ["lone", "01"]]))
    assert named.graph.degree[named.nodes.index("lone")] == 0
    assert any("'lone'" in note for note in named.notes)


def test_several_edge_files_are_views(read, tmp_path):
    (tmp_path / "calls.csv").write_text("7,NA\nNA,007\n")
    (tmp_path / "mail.tsv").write_text(text(TABLES["edges"], delimiter="\t"), encoding="utf-8")
    views = read(edges=[tmp_path / "mail.tsv", tmp_path / "calls.csv"]).graph.views
    assert {name: edges.shape[1] for name, edges in views.items()} == {"calls": 4, "mail": 48}


@pytest.mark.parametrize("groups", ["1,g\n2,g\n3,g\n3,h\n4,h\n", "group,node\n1,1\n1,2\n1,3\n2,3\n2,4\n"])
def test_memberships_are_hyperedges(read, groups):
    options = {"memberships": groups, "labels": "1,a\n4,b\n", "features": None}
    members = [[1, 1, 1, 0], [0, 0, 1, 1]]
    assert read(edges=None, **options).graph.hyperedges.toarray().tolist() == members
    assert read(edges="1,4\n4,1\n", **options).graph.hyperedges.toarray().tolist() == [*members, [1, 0, 0, 1]]


def test_the_columns_of_memberships_can_be_named(read):
    groups = "town,club,who\nx,g,1\nx,g,2\ny,h,2\nx,h,3\n"
    named = read(edges=None, memberships=groups, labels="1,a\n3,b\n", features=None, edge_columns="who,club")
    assert named.graph.hyperedges.toarray().tolist() == [[1, 1, 0], [0, 1, 1]]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"edges": ""}, "edges.csv is empty"),
        ({"edges": "# nothing\n\n"}, "only comments"),
        ({"edges": "source,target\n"}, "no rows below its header"),
        ({"edges": "7\nNA\n"}, "two columns of ids"),
        ({"edges": "target\n7\nAnna Lee\nNA\nC#\n"}, "two columns of ids"),
        ({"edges": "source,target,amount\n,7,1.5\n,NA,2.5\n"}, "'source' is empty"),
        ({"edges": '7,NA\nNA,"007\n'}, "not a table"),
        ({"edges": b"PK\3\4\0\0"}, "not plain text"),
        ({"edges": "7,1.45647E+14\n7,NA\n", "features": None, "labels": "7,a\nNA,b\n"}, "rounded"),
        ({"edges": Path("absent.csv")}, "no file absent.csv"),
        ({"edges": "7,NA\nNA,C#\n(2 rows)\n"}, "ends in a row '.2 rows.'"),
        ({"edges": "no,source,target\n" + "1,7,NA\n" * 30 + "Total,210,0\n"}, "ends in a row 'Total'"),
        ({"edges": ()}, "needs edges or memberships"),
        ({"labels": "id,label\np1,a\np2,b\n"}, "'p1', 'p2'.* match no node"),
        ({"labels": "id,label\n7,a\nanna lee,b\n"}, "'anna lee'.*'Anna Lee'"),
        ({"edges": text([*TABLES["edges"], ["7", "ANNA LEE"]])}, "'Anna Lee'.*'ANNA LEE'"),
        ({"labels": "id,label\n7,a\nNA,b\n7,b\n"}, "conflicting labels.*'7' has 'a', 'b'"),
        ({"labels": "id,label\n7,spam\nNA,Spam\nC#,ham\n"}, "'Spam', 'spam'.*--real-class"),
        ({"labels": "id,label\n7,1\nNA,\uff11\nC#,0\n"}, "look like one class"),
        ({"labels": "id,label\n7,\nNA,\n"}, "No node has a label"),
        ({"labels": "id,label\n7,a\n,b\n"}, "label without an id"),
        ({"labels": "id,label\n7,a\nNA,b,c\n"}, "more cells"),
        ({"labels": "id,sex,job\n7,f,a\nNA,m,b\n"}, "'sex', 'job'.*--label-column"),
        ({"labels": "note,id,label\n#1 fan,7,a\nok,NA,b\n"}, "comment or a row"),
        ({"label_column": "kind"}, "no column 'kind'.*'id', 'label'"),
        ({"id_column": "key"}, "no column 'key'"),
        ({"features": "id,a\n7,1\n7,2\nNA,3\n"}, "several different rows for the node '7'"),
        ({"features": "id,a\n7,1\nNA,3\nTotal,4\n"}, "'Total'"),
        ({"features": "id;a\n7;1,234\nNA;567\n=1+1;1\n"}, "decimals or thousands"),
    ],
)
def test_bad_input_is_named(read, changes, message):
    with pytest.raises(InputError, match=message):
        read(**changes)


@pytest.mark.parametrize("name", ["x.npz", "x.parquet", "x.json", "x.csv.gz", "x.xlsx"])
def test_a_damaged_file_is_named(read, tmp_path, name):
    (tmp_path / name).write_text("nonsense")
    with pytest.raises(InputError, match=name):
        read(features=tmp_path / name)


def test_limits_hold_after_unpacking(read, tmp_path, monkeypatch):
    with pytest.raises(InputError, match="100,000 columns"):
        read(features="7" + ",1" * 100_000)
    monkeypatch.setattr(sources, "MAX_BYTES", 5000)
    (tmp_path / "e.csv.gz").write_bytes(gzip.compress(b"7,NA\n" * 2000))
    with pytest.raises(InputError, match="limit for a file"):
        read(edges=tmp_path / "e.csv.gz")


def test_columns_can_be_named_or_numbered(read):
    rows = [["job", "sex", "who"], ["a", "f", "7"], ["b", "m", "NA"]]
    assert labels_of(read(labels=text(rows), id_column="Who", label_column="SEX")) == {"7": "f", "NA": "m"}
    assert labels_of(read(labels=text(rows[1:]), label_column="1")) == {"7": "a", "NA": "b"}


@pytest.mark.parametrize(("name", "stem"), [("facebook", "facebook"), ("github", "git")])
def test_musae_files_read_as_they_are(real_graph, tmp_path, name, stem):
    start = Path(os.environ["GRAPHIMB_DATA"], f"{name}_musae", stem)
    labels = pd.read_csv(f"{start}_target.csv", dtype=str, keep_default_na=False)
    labels[::20].to_csv(tmp_path / "removed.csv", index=False)
    labels.iloc[labels.index % 20 > 0, -1] = ""
    labels.to_csv(tmp_path / "blanked.csv", index=False)
    removed, blanked = (
        read_graph(
            edges=f"{start}_edges.csv", features=f"{start}.json", labels=tmp_path / file, undirected=True
        ).graph
        for file in ("removed.csv", "blanked.csv")
    )
    expected = real_graph(f"{name}-musae")
    assert removed.fingerprint == blanked.fingerprint
    assert removed.edge_index.equal(expected.edge_index) and removed.features.nnz == expected.features.nnz
    assert removed.y[removed.labelled].equal(expected.y[::20])


RING = [(f"n{i}", f"n{(i + k) % 20}") for i in range(20) for k in (1, 3, 7)]
KINDS = [(f"n{i}", "ab"[i % 2]) for i in range(20)]


@pytest.mark.parametrize(
    ("role", "rows"),
    [
        ("edges", [("id", "payer", "payee", "sum"), *((i, *pair, 5) for i, pair in enumerate(RING))]),
        (
            "edges",
            [("day", "caller", "callee"), *(("2020-01-02", *pair) for i, pair in enumerate(RING))],
        ),
        ("edges", [(0, 1), *RING]),
        ("labels", [(0, 1), *KINDS]),
        ("labels", [("", 0, 1), *((i, *row) for i, row in enumerate(KINDS))]),
        ("labels", [("index", "member", "label"), *((i, *row) for i, row in enumerate(KINDS))]),
    ],
)
def test_what_pandas_and_databases_add_changes_nothing(read, role, rows):
    clean = {"edges": text(RING), "labels": text(KINDS), "features": None}
    found, expected = read(**clean | {role: text(rows)}), read(**clean)
    assert (found.nodes, found.classes) == (expected.nodes, expected.classes)
    assert found.graph.fingerprint == expected.graph.fingerprint


def test_numeric_ids_beside_an_index_and_under_matrix_markets_sizes(read):
    edges = "%%MatrixMarket matrix coordinate pattern\n%about\n4 4 3\n0 1\n1 2\n2 3\n"
    named = read(edges=edges, labels="index,member,label\n0,3,a\n1,2,a\n2,1,b\n3,0,b\n", features=None)
    assert list(named.nodes) == list("0123") and named.graph.y.tolist() == [1, 1, 0, 0]


@pytest.mark.parametrize("header", ["Id,Label,faction", "id,y,club", "id,category,is_fraud"])
def test_a_likely_name_does_not_settle_the_label_column_against_the_values(read, header):
    second = (lambda i: i % 3) if "category" in header else (lambda i: i / 7)
    labels = header + "\n" + text((node, second(i), kind) for i, (node, kind) in enumerate(KINDS))
    with pytest.raises(InputError, match="--label-column"):
        read(edges=text(RING), labels=labels, features=None)


def test_a_dense_adjacency_is_not_taken_for_edges(read):
    with pytest.raises(InputError, match="looks like a matrix"):
        read(edges=text(np.eye(8, k=1, dtype=int).tolist()), labels="0,a\n1,b\n", features=None)
