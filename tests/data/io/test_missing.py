"""Values that stand for no node or no label, empty columns, and rows that continue on further lines."""

import networkx as nx
import numpy as np
import pandas as pd
import pytest

from graphimb import InputError, read_graph

NETWORK = nx.gnm_random_graph(40, 120, seed=0)
RNG = np.random.default_rng(0)
U, V = RNG.permuted(np.array(NETWORK.edges), axis=1).T


def labels(ids):
    return pd.DataFrame({"id": sorted(set(ids))[8:32], "label": ["a", "b", "b"] * 8})


def pairs(named):
    return {frozenset((named.nodes[u], named.nodes[v])) for u, v in named.graph.edge_index.T.tolist()}


def as_pairs(first, second):
    return {frozenset((str(u), str(v))) for u, v in zip(first, second, strict=True)}


@pytest.mark.parametrize(
    ("form", "marker", "count"),
    [
        (lambda node: node + 1, "0", 20),
        (lambda node: node + 5000, "0", 2),
        (lambda node: node + 1, "99999", 3),
        ("C{}".format, "0", 3),
        ("C{}".format, "Barabhebung", 3),
        ("DE{0:04}X{0}{0:02}".format, "0000", 3),
        (lambda node: f"{node * 7919 + 10**6:x}z", "現金", 3),
    ],
)
def test_an_end_that_may_be_a_placeholder_needs_an_option(from_files, form, marker, count):
    first, second = ([form(node) for node in end] for end in (U, V))
    edges = pd.DataFrame({"source": [*first, *first[:count]], "target": [*second, *[marker] * count]})
    files = {"edges": edges, "labels": labels(first)}
    with pytest.raises(InputError, match=f"--missing-id '{marker}'.*--real-id"):
        from_files(**files)
    today = from_files(**files, missing_ids=marker)
    assert pairs(today) == pairs(from_files(edges=edges, encoding=today.encoding)) == as_pairs(first, second)
    assert marker in from_files(**files, real_ids=marker).nodes


def test_a_rare_zero_is_doubted_if_the_features_list_all_other_nodes(from_files):
    edges = pd.DataFrame({"source": [*U + 1, 3, 9], "target": [*V + 1, 0, 0]})
    with pytest.raises(InputError, match="--missing-id '0'"):
        from_files(edges=edges, labels=labels(U), features=pd.DataFrame({"id": range(1, 41), "x": 0.5}))


@pytest.mark.parametrize(
    "network",
    [
        nx.barabasi_albert_graph(40, 2, seed=0),
        nx.star_graph(39),
        nx.balanced_tree(3, 3),
        nx.karate_club_graph(),
    ],
)
def test_node_zero_is_a_node(from_files, network):
    named = from_files(edges=pd.DataFrame(list(network.edges)), labels=labels(network))
    assert pairs(named) == as_pairs(*zip(*network.edges, strict=True))


def test_an_odd_id_that_had_a_label_stays_a_node(from_files):
    edges = pd.DataFrame({"source": [*U, 3, 9], "target": [*V, "bank", "bank"]})
    today = from_files(edges=edges, labels=pd.DataFrame({"id": ["bank", 3], "label": ["a", "b"]}))
    assert from_files(edges=edges, encoding=today.encoding).nodes[-1] == "bank"


@pytest.mark.parametrize("marker", ["unbekannt", "k.A.", "Inconnu", "(vacío)", "#NV", "Неизвестно", "不明"])
def test_markers_in_other_languages(from_files, marker):
    edges = pd.DataFrame({"source": [*U, 3], "target": [*V, marker]})
    assert pairs(from_files(edges=edges, labels=labels(U))) == as_pairs(U, V)
    with pytest.raises(InputError, match="--unlabelled"):
        from_files(edges=edges, labels=labels(U).assign(label=["Betrug", "echt", marker] * 8))


@pytest.mark.parametrize("classes", [("0", "1"), ("ja", "nein"), ("True", "False")])
def test_a_word_beside_numbers_or_answers_needs_an_option(from_files, classes):
    with pytest.raises(InputError, match="--unlabelled 'avoin'"):
        from_files(
            edges=pd.DataFrame({"u": U, "v": V}), labels=labels(U).assign(label=[*classes, "avoin"] * 8)
        )


@pytest.mark.parametrize("form", [str, "{},5".format, "2026-03-{:02}".format])
def test_any_word_may_mark_the_gaps_of_numbers_and_dates(from_files, form):
    marked, empty = (
        from_files(
            edges=pd.DataFrame({"u": U, "v": V}),
            labels=labels(U),
            features=pd.DataFrame(
                {"id": range(40), "x": [form(i) if i % 2 and i < 30 else gap for i in range(40)]}
            ),
        )
        for gap in ("ei tietoa", "")
    )
    assert marked.graph.fingerprint == empty.graph.fingerprint


@pytest.mark.parametrize(
    "columns",
    [
        ([f"T{row}" for row in range(120)], U),
        (range(120), U),
        (U, RNG.integers(20, 900, 120)),
        (U, RNG.choice(["CASH", "CARD"], 120)),
    ],
)
def test_an_empty_last_column_may_be_the_lost_end(from_files, columns):
    with pytest.raises(InputError, match=r"another column is empty.*--edge-columns"):
        from_files(edges=pd.DataFrame(dict(enumerate([*columns, ""]))), labels=labels(U))


def test_an_empty_last_column_may_be_the_lost_labels(from_files):
    with pytest.raises(InputError, match="empty one"):
        from_files(
            edges=pd.DataFrame({0: U, 1: V}), labels=pd.DataFrame({0: range(40), 1: range(20, 60), 2: ""})
        )


def test_empty_columns_count_when_columns_are_given_by_number(from_files):
    files = {"edges": pd.DataFrame({0: U, 1: "", 2: V, 3: V // 4, 4: ""}), "labels": labels(U)}
    assert pairs(from_files(**files, edge_columns="1,3")) == as_pairs(U, V)
    with pytest.raises(InputError, match="no column '2'"):
        from_files(**files, edge_columns="1,2")


def wrapped(head, indent, separator=" "):
    """An adjacency list with at most two neighbours per line."""
    for node in NETWORK:
        neighbours = list(map(str, NETWORK[node]))
        for start in range(0, len(neighbours), 2):
            yield (indent if start else head.format(node)) + separator.join(neighbours[start : start + 2])


CONTINUED = {
    "NetworkX": list(nx.generate_multiline_adjlist(NETWORK)),
    "indented": list(wrapped("{} ", "   ")),
    "colons": list(wrapped("{}: ", "")),
    "colons, indented": list(wrapped("{}: ", "  ", ", ")),
    "commas": list(wrapped("{},", ",", ",")),
    "tabs": list(wrapped("{}\t", "\t", "\t")),
    "repeated": [
        f"{u} {' '.join(map(str, [*NETWORK[u]][at : at + 3]))}"
        for u in NETWORK
        for at in range(0, NETWORK.degree[u], 3)
    ],
    "one per line": [f"{'' if at else u},{v}" for u in NETWORK for at, v in enumerate(NETWORK[u])],
    "one per line, indented": [f"{' ' if at else u} {v}" for u in NETWORK for at, v in enumerate(NETWORK[u])],
}


@pytest.mark.parametrize("form", CONTINUED)
def test_an_adjacency_list_may_continue_on_further_lines(tmp_path, form):
    for name in ("e.adjlist", "e.txt"):
        (tmp_path / name).write_text("\n".join(CONTINUED[form]) + "\n")
    assert pairs(read_graph(edges=tmp_path / "e.adjlist", labels=labels(map(str, U)))) == as_pairs(U, V)
    if form != "NetworkX":
        with pytest.raises(InputError, match=r"\.adjlist"):
            read_graph(edges=tmp_path / "e.txt", labels=labels(U))


def test_an_adjacency_list_may_have_comments(tmp_path):
    (tmp_path / "e.adjlist").write_text("# nodes\n1 2 # a remark\n  3\n2 #4\n")
    named = read_graph(edges=tmp_path / "e.adjlist", labels=pd.DataFrame({"id": ["1", "2"], "y": [0, 1]}))
    assert pairs(named) == as_pairs([1, 1, 2], [2, 3, "#4"])


def heavy_tailed(rng):
    odds = rng.lognormal(0, 1, 300)
    return odds / odds.sum()


@pytest.mark.parametrize("seed", range(3))
def test_equally_long_numberings_are_told_from_one_by_the_degrees(from_files, seed):
    rng = np.random.default_rng(seed)
    users, items = heavy_tailed(rng), heavy_tailed(rng)
    u, v, w = (rng.choice(300, 2000, p=odds) for odds in (users, items, users))
    with pytest.raises(InputError, match="--node-types"):
        from_files(edges=pd.DataFrame({"source": u, "target": v}), labels=labels(u))
    for first, second in ((u, w), (u[u != v], v[u != v]), rng.integers(300, size=(2, 2000))):
        assert not from_files(
            edges=pd.DataFrame({"source": first, "target": second}), labels=labels(u)
        ).node_types


def test_a_frequent_name_of_two_words_is_not_a_list_of_neighbours(from_files):
    first, second = [f"n{u}" for u in U], [f"n{v}" if row % 4 else "Corner Shop" for row, v in enumerate(V)]
    edges = pd.DataFrame({"source": first, "target": second})
    named = from_files(edges=edges, labels=labels(first), real_ids="Corner Shop")
    assert pairs(named) == as_pairs(first, second)


def test_an_odd_first_row_is_not_taken_for_a_second_header(from_files):
    named = from_files(edges=pd.DataFrame({"source": ["bank", *U], "target": [3, *V]}), labels=labels(U))
    assert pairs(named) == as_pairs(["bank", *U], [3, *V])


def test_a_word_among_names_is_doubted_if_it_has_far_more_edges(from_files):
    names = np.array([first + second for first in "abcdefgh" for second in "vwxyz"])
    edges = pd.DataFrame({"source": names[[*U, *range(30)]], "target": [*names[V], *["kassa"] * 30]})
    with pytest.raises(InputError, match="--missing-id 'kassa'"):
        from_files(edges=edges, labels=labels(names))
