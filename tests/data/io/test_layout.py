"""The ends of edges, node types, and labels that mean "unknown"."""

import networkx as nx
import numpy as np
import pandas as pd
import pytest
import scipy.sparse as sp
import torch
from torch_geometric.data import HeteroData

from benchmark.cli import main
from benchmark.suite import Suite
from graphimb import InputError, as_named, read_graph

RNG, M = np.random.default_rng(0), 200
U = RNG.permutation(np.arange(M) % 40)
V = (U + RNG.integers(1, 40, M)) % 40
SHOP, COUNT, AMOUNT = RNG.integers(0, 12, M), RNG.integers(1, 6, M), RNG.lognormal(3, 1, M).round(2)
PAYER, PAYEE, STORE, TXN = (
    [f"{letter}{number}" for number in numbers]
    for letter, numbers in zip("CCMT", (U, V, SHOP, range(M)), strict=True)
)
DAY = pd.date_range("2026-01-01", periods=M, freq="7h").astype(str)
KIND = RNG.choice(["PAYMENT", "TRANSFER"], M)


def labels(ids, name="id"):
    return pd.DataFrame({name: sorted(set(ids))[:24], "label": ["a", "b", "b"] * 8})


def pairs(named):
    return {frozenset((named.nodes[u], named.nodes[v])) for u, v in named.graph.edge_index.T.tolist()}


def as_pairs(first, second):
    return {frozenset((str(u), str(v))) for u, v in zip(first, second, strict=True)}


@pytest.mark.parametrize(
    ("columns", "ends"),
    [
        ({"txn_id": TXN, "account_id": PAYER, "merchant_id": STORE, "amount": AMOUNT}, (1, 2)),
        ({"ref": TXN, "when": DAY, "buyer": PAYER, "shop": STORE, "type": KIND}, (2, 3)),
        ({"id": range(M), "from_account": U, "to_account": V, "amount": COUNT}, (1, 2)),
        (
            {"step": COUNT, "nameOrig": PAYER, "balanceOrig": AMOUNT, "nameDest": STORE, "balanceDest": U},
            (1, 3),
        ),
        ({"from_date": DAY, "to_date": DAY, "caller": PAYER, "callee": PAYEE}, (2, 3)),
        ({"channel": KIND, "winner": PAYER, "loser": PAYEE, "court": STORE}, (1, 2)),
        ({"user": PAYER, "item": STORE, "stars": COUNT}, (0, 1)),
        ({"weight": COUNT, "target": V, "source": U}, (2, 1)),
        ({"sender_id": U, "sender_age": SHOP, "receiver_id": V, "receiver_age": COUNT}, (0, 2)),
        ({"from_bank": SHOP, "to_bank": COUNT, "from_account": PAYER, "to_account": PAYEE}, (2, 3)),
        ({0: U, 1: V, 2: COUNT}, (0, 1)),
        ({0: U, 1: V, 2: SHOP + 20, 3: 1_700_000_000 + np.arange(M)}, (0, 1)),
        ({0: U, 1: SHOP + 1000, 2: AMOUNT}, (0, 1)),
        ({0: range(M), 1: U, 2: V}, (1, 2)),
        ({0: 1_700_000_000 + 20 * COUNT, 1: U, 2: V}, (1, 2)),
        ({0: DAY, 1: PAYER, 2: STORE}, (1, 2)),
        ({0: TXN, 1: PAYER, 2: PAYEE, 3: AMOUNT}, (1, 2)),
    ],
)
def test_certain_ends_are_found(from_files, columns, ends):
    first, second = (list(columns.values())[place] for place in ends)
    assert pairs(from_files(edges=pd.DataFrame(columns), labels=labels(first))) == as_pairs(first, second)


@pytest.mark.parametrize(
    ("columns", "ends"),
    [
        ({0: U, 1: SHOP + 1000, 2: V + 1}, "1,2"),  # the weights look like the ids
        ({0: KIND, 1: PAYER, 2: STORE}, "2,3"),
        ({"member_no": U, "court": V + 500, "shop_id": SHOP, "terminal_id": COUNT}, "1,2"),
        ({0: range(M), 1: U, 2: SHOP + 1000}, "2,3"),
        ({"account": PAYER, "device": [f"D{v}" for v in V], "merchant": STORE}, "account,MERCHANT"),
        ({"account_id": PAYER, "card_id": [f"D{v}" for v in V], "shop_id": STORE}, ("account_id", "shop_id")),
        ({"from_bank": SHOP, "to_bank": U, "from_firm": PAYER, "to_firm": STORE}, (3, 4)),
    ],
)
def test_doubtful_ends_need_the_option(from_files, columns, ends):
    edges = pd.DataFrame(columns)
    names = ends.split(",") if isinstance(ends, str) else ends
    first, second = (edges.iloc[:, int(n) - 1] if str(n).isdecimal() else edges[n.lower()] for n in names)
    with pytest.raises(InputError, match="--edge-columns"):
        from_files(edges=edges, labels=labels(first))
    assert pairs(from_files(edges=edges, labels=labels(first), edge_columns=ends)) == as_pairs(first, second)


def test_edge_columns_apply_to_the_files_that_have_them(from_files):
    edges = [pd.DataFrame({"x": STORE, "p": PAYER, "q": PAYEE}), pd.DataFrame({"u": PAYER, "v": STORE})]
    named = from_files(edges=edges, labels=labels(PAYER), edge_columns="p,q")
    assert pairs(named) == as_pairs(PAYER, PAYEE) | as_pairs(PAYER, STORE)
    with pytest.raises(InputError, match="no column 'r'"):
        from_files(edges=edges, labels=labels(PAYER), edge_columns="p,r")


@pytest.mark.parametrize("names", [str, "n{}".format])
@pytest.mark.parametrize("separator", " ,")
def test_an_adjacency_list_is_not_taken_for_edges(tmp_path, from_files, names, separator):
    network = nx.relabel_nodes(nx.gnm_random_graph(40, 100, seed=0), names)
    nx.write_adjlist(network, path := tmp_path / "e.txt", delimiter=separator)
    with pytest.raises(InputError, match="adjacency list"):
        from_files(edges=path, labels=labels(network))


@pytest.mark.parametrize(
    "missing", ["", "NULL", "None", r"\N", "nan", "N/A", "-1", "(null)", "#REF!", np.nan]
)
def test_a_missing_end_is_no_node(from_files, missing):
    edges = pd.DataFrame({"source": [*U, 77, 3], "target": [*V, missing, missing]})
    named = from_files(edges=edges, labels=labels(U))
    assert pairs(named) == as_pairs(U, V) and named.nodes == [*map(str, range(40)), "77"]
    assert "2 rows were skipped" in named.notes[0]


@pytest.mark.parametrize("dtype", [float, "Int64"])
def test_a_frame_may_have_long_ids_beside_missing_ones(dtype):
    edges = (pd.DataFrame({"source": [*U, 3], "target": [*V, None]}) + 10**11).astype(dtype)
    assert read_graph(edges=edges, labels=labels(U + 10**11)).nodes == list(range(10**11, 10**11 + 40))


def shopping(named):
    """The edges as pairs of a customer and a vendor."""
    is_customer = np.isin(np.arange(named.graph.num_nodes), named.targets)
    edges = named.graph.edge_index.T.tolist()
    return {(int(named.nodes[u]), int(named.nodes[v])) for u, v in edges if is_customer[u] > is_customer[v]}


@pytest.mark.parametrize(
    ("header", "id_name", "options"),
    [
        (("customer_id", "vendor_id"), "customer_id", {}),
        (("userId", "movieId"), "id", {}),
        ((":START_ID(Customer)", ":END_ID(Vendor)"), "id:ID(Customer)", {}),
        (("farmer", "mill"), "farmer", {"node_types": {"farmer": "farmer", "mill": "mill"}}),
        ((0, 1), "id", {"node_types": "1=customer,2=vendor,labels.csv=customer"}),
    ],
)
def test_equal_ids_of_different_types_are_different_nodes(from_files, header, id_name, options):
    named = from_files(
        edges=pd.DataFrame(dict(zip(header, (U, SHOP), strict=True))), labels=labels(U, id_name), **options
    )
    assert (named.graph.num_nodes, len(named.targets), len(named.target_types)) == (52, 40, 1)
    assert shopping(named) == set(zip(U, SHOP, strict=True))
    assert [int(named.nodes[node]) for node in named.graph.labelled] == list(range(24))


@pytest.mark.parametrize(
    "header", [("user_id", "friend_id"), ("caller", "callee"), ("page", "link"), ("a", "b"), ("von", "nach")]
)
def test_roles_are_not_types(from_files, header):
    named = from_files(edges=pd.DataFrame(dict(zip(header, (U, V), strict=True))), labels=labels(U))
    assert named.node_types is None and pairs(named) == as_pairs(U, V)


def test_numberings_that_may_or_may_not_be_separate_are_refused(from_files):
    edges = pd.DataFrame({"farmer": U, "mill": SHOP})
    with pytest.raises(InputError, match="--node-types 'farmer=node,mill=node'"):
        from_files(edges=edges, labels=labels(U))
    assert from_files(edges=edges, labels=labels(U), node_types="farmer=node,mill=node").graph.num_nodes == 40
    with pytest.raises(InputError, match="names 'miller'"):
        from_files(edges=edges, labels=labels(U), node_types="miller=node")


def test_each_type_has_its_own_features(from_files):
    named = from_files(
        edges=[pd.DataFrame({"farmer": U, "mill": SHOP}), pd.DataFrame({"from_farmer": U, "to_farmer": V})],
        labels=labels(U, "farmer"),
        features=[
            pd.DataFrame({"mill": range(12), "old": [0, 1] * 6}),
            pd.DataFrame({"farmer": range(40), "big": [1, 0] * 20}),
        ],
    )
    x = pd.DataFrame(named.graph.x, columns=named.feature_names)
    assert x["big"].tolist() == [1, 0] * 20 + [0] * 12 and x["old"].tolist() == [0] * 40 + [0, 1] * 6
    assert x["type: mill"].tolist() == [0] * 40 + [1] * 12 and named.targets.tolist() == list(range(40))


@pytest.mark.parametrize(
    ("column", "options"),
    [(":LABEL", {}), ("_labels", {}), ("node_type", {}), ("sort", {"type_column": "sort"})],
)
def test_a_column_may_hold_the_types(from_files, column, options):
    nodes = pd.DataFrame({"id": sorted({*PAYER, *STORE}), "fraud": ["true", "false"] * 10 + [""] * 32})
    nodes[column] = np.where(nodes["id"].str[0] == "C", "Account", "Shop")
    named = from_files(edges=pd.DataFrame({"source": PAYER, "target": STORE}), labels=nodes, **options)
    assert named.classes == ["false", "true"] and {named.nodes[node] for node in named.targets} == set(PAYER)


def test_the_rows_of_an_edge_table_may_hold_the_types(from_files):
    edges = pd.DataFrame({"source_type": "customer", "source": U, "target_type": "vendor", "target": SHOP})
    assert shopping(from_files(edges=edges, labels=labels(U, "customer"))) == set(zip(U, SHOP, strict=True))


def test_a_table_keeps_its_type_although_some_of_its_numbers_occur_only_in_another(from_files):
    edges = pd.DataFrame({"customer_id": U + 100, "vendor_id": SHOP})
    vendors = pd.DataFrame({"vendor_id": range(120), "size": range(120)})
    named = from_files(edges=edges, labels=labels(U + 100), features=vendors)
    assert (named.node_types.count("customer"), named.node_types.count("vendor")) == (40, 120)


def test_edges_with_neutral_names_take_the_types_of_their_ids(from_files):
    friends = pd.DataFrame({"source": ["C77", "C78"], "target": ["C78", "C1"]})
    named = from_files(edges=[pd.DataFrame({"account": PAYER, "shop": STORE}), friends], labels=labels(PAYER))
    assert {named.nodes[node] for node in named.targets} == {*PAYER, "C77", "C78"} and len(named.nodes) == 54


def test_pyg_and_networkx_declare_types():
    data = HeteroData()
    data["customer"].y, data["vendor"].x = torch.arange(40) % 2, torch.rand(12, 3)
    data["customer", "buys", "vendor"].edge_index = torch.tensor(np.stack([U, SHOP]))
    assert shopping(as_named(data)) == set(zip(U, SHOP, strict=True))
    network = nx.complete_bipartite_graph(3, 2)
    nx.set_node_attributes(network, {3: "x", 4: "y"}, "label")
    assert as_named(network).targets.tolist() == [3, 4]


@pytest.mark.parametrize(
    "marker", ["unknown", "-1", "NULL", "N/A", "?", "Unlabeled", "-1.0", "(blank)", "not_reviewed", "999"]
)
def test_a_third_label_that_looks_unknown_needs_an_option(from_files, marker):
    files = {
        "edges": pd.DataFrame({"u": U, "v": V}),
        "labels": pd.DataFrame({"id": range(6), "y": ["0", "1", marker] * 2}),
    }
    with pytest.raises(InputError, match=r"--unlabelled.*--real-class"):
        from_files(**files)
    assert from_files(**files, unlabelled=marker.removesuffix(".0")).graph.y[:3].tolist() == [0, 1, -1]
    assert from_files(**files, real_classes=[marker]).classes == ["0", "1", marker]


def test_two_classes_or_one_are_taken_as_they_are(from_files):
    edges = pd.DataFrame({"u": U, "v": V})
    assert from_files(edges=edges, labels=pd.DataFrame({"id": [3, 4], "y": [-1, 1]})).classes == ["1", "-1"]
    assert from_files(edges=edges, labels=pd.DataFrame({"id": [3, 4], "y": "fraud"})).classes == ["fraud"]


def test_a_train_mask_hides_the_other_labels(tmp_path, from_files):
    y, mask = np.arange(40) % 2, np.arange(40) < 10
    np.savez(path := tmp_path / "g.npz", edge_index=np.stack([U, V]), y=y, train_mask=mask)
    table = pd.DataFrame({"node_id": range(40), "label": y, "train_mask": mask, "test_mask": ~mask})
    for source in (path, table):
        assert from_files(edges=path, labels=source).graph.labelled.tolist() == list(range(10))
        assert len(from_files(edges=path, labels=source, mask=None).graph.labelled) == 40
    assert not [
        name for name in from_files(edges=path, labels=table, features=table).feature_names if "mask" in name
    ]


def test_labels_keep_their_dates(from_files):
    table = pd.DataFrame({"id": [2, 1], "reported": ["2026-03-01", "2026-01-15 12:00"], "is_fraud": [0, 1]})
    dates = from_files(edges=pd.DataFrame({"u": U, "v": V}), labels=table).label_dates
    assert dates[:3].astype(str).tolist() == ["NaT", "2026-01-15T12:00:00", "2026-03-01T00:00:00"]


def test_a_column_of_row_numbers_is_not_silently_taken_for_the_ids(from_files):
    table = pd.DataFrame({"row": range(24), "member": RNG.permutation(40)[:24], "label": ["a", "b"] * 12})
    with pytest.raises(InputError, match="--id-column"):
        from_files(edges=pd.DataFrame({"u": U, "v": V}), labels=table)


@pytest.mark.parametrize("ages", [range(12, 52), range(35, 70)])
def test_a_measure_is_not_silently_taken_for_the_ids(from_files, ages):
    table = pd.DataFrame({"age": ages, "children": 100 + COUNT[: len(ages)]})
    with pytest.raises(InputError, match="whether column 'age' holds the node ids"):
        from_files(edges=pd.DataFrame({"u": U, "v": V}), labels=labels(U), features=table)


def test_the_command_line_and_suites_have_the_options(tmp_path, capsys):
    pd.DataFrame({"x": V, "farmer": U, "mill": SHOP}).to_csv(tmp_path / "e.csv", index=False)
    pd.DataFrame({"farmer": range(30), "y": [0, 1, -1] * 10}).to_csv(tmp_path / "l.csv", index=False)
    (tmp_path / "s.toml").write_text(
        '[graphs.mine]\nedges = "e.csv"\nlabels = "l.csv"\nedge_columns = ["farmer", "mill"]\n'
        "unlabelled = -1\n"
        'node_types = { farmer = "farmer", mill = "mill" }\n'
    )
    named = read_graph(**dict(Suite.load(str(tmp_path / "s.toml")).graphs["mine"]))
    assert (named.graph.num_nodes, named.classes) == (52, ["0", "1"])
    files = [f"--edges={tmp_path / 'e.csv'}", f"--labels={tmp_path / 'l.csv'}", f"--out={tmp_path}"]
    options = ["--edge-columns", "farmer,mill", "--node-types", "farmer=f,mill=m", "--unlabelled", "-1"]
    assert main(["diagnose", *files, *options]) == 0
    assert "52 nodes" in capsys.readouterr().out


@pytest.mark.parametrize(
    "columns",
    [
        {"source": KIND, "user": PAYER, "target": PAYEE},
        {"from_branch": COUNT, "payer_acct": U, "to_branch": COUNT[::-1], "beneficiary_acct": V},
        {"txn_id": TXN, "account_id": U, "amount": AMOUNT},
        {"account": U, "counterparty": "", "branch": STORE},
        {0: np.sort(SHOP * COUNT) + 1000, 1: U, 2: SHOP + 100},
        {0: U, 1: COUNT, 2: SHOP + 100},
    ],
)
def test_ends_that_the_values_contradict_are_refused(from_files, columns):
    with pytest.raises(InputError, match="--edge-columns"):
        from_files(edges=pd.DataFrame(columns), labels=labels(PAYER if "user" in columns else U))


@pytest.mark.parametrize("write", [" ".join, ";".join, ",".join, str])
def test_a_cell_may_list_the_neighbours(from_files, write):
    lists = pd.DataFrame({"id": PAYER, "friends": PAYEE}).groupby("id").agg(lambda ids: write(list(ids)))
    assert pairs(from_files(edges=lists.reset_index(), labels=labels(PAYER))) == as_pairs(PAYER, PAYEE)


def test_an_adjacency_list_with_a_header_or_colons(tmp_path, from_files):
    network = nx.gnm_random_graph(40, 100, seed=0)
    (tmp_path / "e.csv").write_text("node,n1,n2\n" + "\n".join(nx.generate_adjlist(network, ",")))
    with pytest.raises(InputError, match="adjacency list"):
        from_files(edges=tmp_path / "e.csv", labels=labels(network))
    (tmp_path / "e.adjlist").write_text("".join(f"{u}: {str([*network[u]])[1:-1]}\n" for u in network))
    named = from_files(edges=tmp_path / "e.adjlist", labels=labels(network))
    assert pairs(named) == as_pairs(*zip(*network.edges, strict=True))


@pytest.mark.parametrize("header", [(0, 1), ("source", "target"), ("u", "i"), ("member", "partner_shop")])
def test_two_numberings_under_neutral_names_are_refused(from_files, header):
    files = {"edges": pd.DataFrame(dict(zip(header, (U, SHOP), strict=True))), "labels": labels(U)}
    with pytest.raises(InputError, match="--node-types"):
        from_files(**files)
    first, second = header if header[0] else (1, 2)
    assert len(from_files(**files, node_types={first: "a", second: "b"}).nodes) == 52
    assert len(from_files(**files, node_types={first: "a", second: "a"}).nodes) == 40


@pytest.mark.parametrize(
    "edges",
    [
        nx.balanced_tree(3, 3).edges,
        [(u, v) for u in range(1, 40) for v in (u // 2, u // 3)],  # citations of older papers
        [(u, v) for u, v in zip(SHOP, U, strict=True) if u != v],  # a crawl that stopped after 12 nodes
    ],
)
def test_one_numbering_may_have_few_ids_at_one_end(from_files, edges):
    assert len(from_files(edges=pd.DataFrame(list(edges)), labels=labels(U)).nodes) == 40


def test_the_format_may_say_whether_there_is_one_numbering(tmp_path, from_files):
    sp.save_npz(tmp_path / "wide.npz", sp.coo_array((np.ones(M), (U, U % 37))))
    with pytest.raises(InputError, match="--node-types"):
        from_files(edges=tmp_path / "wide.npz", labels=labels(U))
    sp.save_npz(tmp_path / "square.npz", sp.coo_array((np.ones(M), (U, SHOP)), (40, 40)))
    assert len(from_files(edges=tmp_path / "square.npz", labels=labels(U)).nodes) == 40


def test_a_null_in_another_column_of_the_labels_is_no_node(from_files):
    edges = pd.DataFrame({"source": [*U, 3, 4], "target": [*V, "NULL", -1]})
    table = labels(U).assign(label=[1, -1] * 12, email=["NULL", *TXN[:23]])
    assert pairs(from_files(edges=edges, labels=table)) == as_pairs(U, V)


def test_class_numbers_that_continue_the_others_are_classes(from_files):
    table = pd.DataFrame({"id": range(6), "y": [97, 98, 99] * 2})
    assert from_files(edges=pd.DataFrame({"u": U, "v": V}), labels=table).classes == ["97", "98", "99"]


def test_a_column_of_types_that_is_called_label_is_not_taken_silently(from_files):
    table = labels(U).assign(label=["Account", "Shop"] * 12, is_fraud=[0, 0, 1] * 8)
    with pytest.raises(InputError, match="--label-column"):
        from_files(edges=pd.DataFrame({"u": U, "v": V}), labels=table)


@pytest.mark.parametrize("start", [0, 1])
def test_numberings_from_0_and_from_1_are_not_mixed(from_files, start):
    table = pd.DataFrame({"id": np.arange(40) + start, "label": [0, 1] * 20})
    with pytest.raises(InputError, match=f"numbers the nodes from {start}"):
        from_files(edges=pd.DataFrame({"u": U, "v": V}) + 1 - start, labels=table)


@pytest.mark.parametrize("name", ["train_mask", "train_idx", "mask_train", "train_nodes"])
@pytest.mark.parametrize("values", [np.arange(10), np.arange(40) < 10])
def test_the_training_nodes_may_be_a_mask_or_a_list(tmp_path, name, values):
    np.savez(path := tmp_path / "g.npz", edge_index=np.stack([U, V]), y=np.arange(40) % 2, **{name: values})
    assert read_graph(edges=path, labels=path).graph.labelled.tolist() == list(range(10))
