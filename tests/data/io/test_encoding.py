"""Dates, text and the columns of edges as features, and reading later files in the same way."""

import json

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import spearmanr
from sklearn.neighbors import KNeighborsClassifier

from graphimb import Encoding, InputError, as_named, read_graph

RNG, N, M = np.random.default_rng(0), 100, 800
START = pd.Timestamp("2026-01-01")
IDS = np.array([f"a{number:03}" for number in range(N)])
RING = pd.DataFrame({"source": IDS[:-1], "target": IDS[1:]})
LABELS = pd.DataFrame({"id": IDS[:40], "fraud": RNG.integers(0, 2, 40)})
OPENED = START + pd.to_timedelta(RNG.integers(0, 700, N), "D")
ACCOUNTS = pd.DataFrame(
    {
        "id": IDS,
        "opened": OPENED,
        "balance": np.where(RNG.random(N) < 0.1, np.nan, RNG.lognormal(5, 2, N)),
        "country": RNG.choice(["DE", "FR", "US"], N),
        "note": [" ".join(RNG.choice(list("abcdefghij"), 4)) for _ in IDS],
        "checked": RNG.random(N) < 0.5,
    }
)
TRANSFERS = pd.DataFrame(
    {
        "source": RNG.choice(IDS, M),
        "target": RNG.choice(IDS, M),
        "amount": RNG.normal(50, 60, M).round(2),
        "time": START + pd.to_timedelta(RNG.integers(0, 10**7, M), "s"),
        "channel": RNG.choice(["app", "web"], M),
    }
)


def table(named):
    return pd.DataFrame(named.graph.x, named.nodes, named.feature_names)


def features(edges=RING, labels=LABELS, **columns):
    return table(read_graph(edges=edges, labels=labels, features=pd.DataFrame({"id": IDS, **columns})))


@pytest.mark.parametrize(
    "form", ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y", "%b %d, %Y", "%d-%b-%Y", "%Y/%m/%d"]
)
def test_a_date_is_one_number(form):
    days = features(opened=(OPENED - START).days)
    assert features(opened=OPENED.strftime(form))[days.columns].to_numpy() == pytest.approx(
        days.to_numpy(), abs=1e-5
    )


def test_times_have_zones_and_hours_and_may_be_ambiguous():
    times = TRANSFERS["time"][:N].dt.tz_localize("UTC")
    utc, local = features(seen=times), features(seen=times.dt.tz_convert("Europe/Berlin").astype(str))
    assert utc.equals(local)
    angle = 2 * np.pi * (times - times.dt.floor("D")).dt.total_seconds() / 86400
    assert spearmanr(utc["seen: sine of the time of day"], np.sin(angle)).statistic > 0.999
    with pytest.raises(InputError, match="day or the month first"):
        features(opened=["01/02/2026", "03/04/2026"] * 50)


def test_text_becomes_words_and_shared_values_are_counted():
    devices = ["d0"] * 5 + ["d1"] * 2 + [f"d{number}" for number in range(2, 95)]
    x = features(note=ACCOUNTS["note"].str.upper() + "!", device=devices, zip_code=[10115, 75001] * 50)
    assert x["note: c"].tolist() == ACCOUNTS["note"].str.contains("c").tolist()
    assert x["zip_code: 10115"].tolist() == [1, 0] * 50
    shared = x["device: log of the rows with the same value"]
    assert shared.iloc[0] > shared.iloc[5] > shared.iloc[7] == 0


@pytest.mark.parametrize("default", ["", "NULL", "open", 0])
def test_a_column_that_is_filled_only_for_labelled_nodes_is_left_out(default):
    action = [*RNG.choice(["banned", "warned", "cleared"], 40), *[default] * 60]
    assert list(features(action=action, size=range(N))) == list(features(size=range(N)))


def test_a_file_with_only_the_labelled_nodes_is_left_out_unless_it_is_kept():
    files = {
        "edges": RING,
        "labels": LABELS,
        "features": [ACCOUNTS[["id", "checked"]], ACCOUNTS[["id", "opened"]][:40]],
    }
    assert "opened" not in read_graph(**files).feature_names
    assert "opened" in read_graph(**files, keep_features="opened").feature_names
    assert "checked" not in read_graph(**files, drop_features="checked").feature_names


def test_edge_features_rank_the_nodes_as_pandas_does():
    x = features(TRANSFERS)
    sent, received = TRANSFERS.groupby("source"), TRANSFERS.groupby("target")
    ordered = TRANSFERS.sort_values("time")
    arrivals = ordered.assign(source=ordered["target"], arrived=ordered["time"])[
        ["source", "time", "arrived"]
    ]
    delays = pd.merge_asof(ordered, arrivals, on="time", by="source")
    expected = {
        "outgoing edges": sent.size(),
        "incoming partners": received["source"].nunique(),
        "sum of incoming amount": received["amount"].sum(),
        "maximum of outgoing amount": sent["amount"].max(),
        "negative share of incoming amount": received["amount"].agg(lambda each: (each < 0).mean()),
        "mean of outgoing channel: web": sent["channel"].agg(lambda each: (each == "web").mean()),
        "least age of outgoing edges": START - sent["time"].max(),
        "least log gap of incoming edges": received["time"].agg(lambda each: each.sort_values().diff().min()),
        "least log delay from incoming to outgoing": (delays["time"] - delays["arrived"])
        .groupby(delays["source"])
        .min(),
    }
    for name, values in expected.items():
        ranks = values.dropna().rank()
        assert x[f"edges: {name}"][ranks.index].rank().tolist() == ranks.tolist(), name


@settings(max_examples=5)
@given(st.integers(0, 100))
def test_the_order_of_rows_and_the_form_of_times_change_nothing(seed):
    other = TRANSFERS.sample(frac=1, random_state=seed).reset_index(drop=True)
    other["time"] = (other["time"] - pd.Timestamp(0)) // pd.Timedelta(1, ["s", "ms"][seed % 2])
    x, expected = features(other), features(TRANSFERS)
    assert x.to_numpy() == pytest.approx(expected[x.columns].to_numpy(), abs=1e-4)


def test_direction_and_repetition_count_only_where_they_say_something():
    def summarised(edges, **options):
        return [
            name
            for name in read_graph(edges=edges, labels=LABELS, **options).feature_names
            if "edges:" in name
        ]

    random = TRANSFERS[["source", "target"]].drop_duplicates()
    hubs = pd.concat([random, pd.DataFrame({"source": IDS[-1], "target": IDS[::2]})]).drop_duplicates()
    one_way = RING.where(RNG.random((N - 1, 1)) < 0.5 + np.zeros(2), RING.to_numpy()[:, ::-1])
    assert not summarised(one_way) and not summarised(
        pd.concat([RING, RING.set_axis(["target", "source"], axis=1)])
    )
    assert "edges: outgoing edges" in summarised(hubs)
    assert "edges: outgoing edges" not in summarised(hubs, undirected=True)
    assert "edges: all edges per partner" in summarised(pd.concat([RING, RING[:9], RING[:9]]))


def test_only_positive_weights_that_are_given_as_weights_reach_propagation():
    def weights(name, values, **options):
        return read_graph(edges=RING.assign(**{name: values}), labels=LABELS, **options).graph.edge_weight

    rising = np.arange(1, N)
    assert weights("amount", rising) is None and weights("weight", rising - 9) is None
    assert weights("Weight", rising)[::2] == pytest.approx(rising / 50)
    assert weights("amount", rising, edge_columns="source,target,amount").equal(weights("weight", rising))


@pytest.mark.parametrize("name", ["isFraud", "chargeback"])
def test_labels_on_the_edges_are_no_features(name):
    edges = TRANSFERS.assign(**{name: TRANSFERS["source"].isin(LABELS["id"][LABELS["fraud"] == 1])})
    assert features(edges).equals(features(TRANSFERS))


@pytest.fixture(scope="module")
def today():
    return read_graph(edges={"old": TRANSFERS, "ring": RING}, labels=LABELS, features=ACCOUNTS)


@pytest.fixture
def saved(today, tmp_path):
    np.savez(tmp_path / "arrays.npz", **today.encoding.arrays)
    values = json.loads(json.dumps(today.encoding.values, allow_nan=False))
    return Encoding(values, dict(np.load(tmp_path / "arrays.npz", allow_pickle=False)))


def test_a_saved_encoding_repeats_the_graph_exactly(today, saved, from_files):
    files = {"edges": [RING, TRANSFERS], "features": ACCOUNTS.iloc[:, ::-1].assign(extra=range(N))}
    again = from_files(**files, labels=LABELS, encoding=saved)
    assert again.graph.fingerprint == today.graph.fingerprint and again.classes == [0, 1]
    unlabelled = read_graph(**files, encoding=saved)
    assert table(unlabelled).equals(table(today)) and list(unlabelled.graph.views) == ["old", "ring"]
    assert (len(unlabelled.graph.labelled), unlabelled.graph.num_classes) == (0, 2)
    assert saved.values == json.loads(json.dumps(today.encoding.values))


def test_a_new_node_is_encoded_like_its_old_twin(today, saved):
    new = ACCOUNTS[:2].assign(id=["a", "b"], country=[ACCOUNTS["country"][0], "unseen"])
    labels = LABELS[LABELS["fraud"] == 1]
    grown = pd.concat([ACCOUNTS, new], ignore_index=True)
    named = read_graph(edges=[TRANSFERS, RING], features=grown, labels=labels, encoding=saved)
    own = [name for name in today.feature_names if not name.startswith("old") and "log of" not in name]
    assert table(named).loc["a", own].tolist() == table(today).loc["a000", own].tolist()
    assert not table(named).filter(like="country").loc["b"].any()
    assert named.graph.class_counts.tolist() == [0, len(labels)]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"features": ACCOUNTS.drop(columns="balance")}, "no column 'balance', which the model needs"),
        ({"features": ACCOUNTS.assign(balance="high")}, "'balance' has changed.*numbers.*'high'"),
        ({"features": ACCOUNTS.assign(opened=range(N))}, "'opened' has changed.*dates"),
        ({"features": ACCOUNTS.assign(country="Germany")}, "'country' has changed.*'de'.*'Germany'"),
        ({"features": ()}, "needs 1 files of features, but 0"),
        ({"edges": [TRANSFERS.drop(columns="amount"), RING]}, "no column 'amount'"),
        ({"edges": [TRANSFERS.rename(columns={"target": "shop"}), RING]}, "no column 'target'"),
        ({"labels": LABELS.assign(fraud=2)}, "label '2', but the model knows only '0', '1'"),
        ({"encoding": Encoding({"format": 99})}, "format 99"),
    ],
)
def test_a_missing_or_changed_column_is_named(saved, changes, message):
    with pytest.raises(InputError, match=message):
        read_graph(**{"edges": [TRANSFERS, RING], "features": ACCOUNTS, "encoding": saved} | changes)


def test_structural_features_carry_over_to_new_nodes():
    network = nx.planted_partition_graph(4, 100, 0.15, 0.005, seed=0)
    nx.set_node_attributes(network, {node: node // 100 for node in range(1, 400, 10)}, "label")
    for _, attributes in network.nodes(data=True):
        del attributes["block"]
    old = as_named(network.subgraph(node for node in network if node % 5))
    before, after = table(old), table(as_named(network, encoding=old.encoding))
    assert after.filter(like="eigen").loc[before.index].equals(before.filter(like="eigen"))
    model = KNeighborsClassifier(3).fit(before, before.index // 100)
    assert model.score(after[::5], after.index[::5] // 100) > 0.95


def test_columns_that_share_a_name_are_found_again():
    edges = TRANSFERS.set_axis(["Account", "Account", "amount", "time", "amount"], axis=1)
    today = read_graph(edges=edges, labels=LABELS)
    assert table(read_graph(edges=edges, encoding=today.encoding)).equals(table(today))
