from dataclasses import replace
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
import scipy.sparse as sp
import torch
import torch.nn.functional as F
from torch.testing import assert_close
from torch_geometric.nn import GCNConv

from benchmark.cli import main
from benchmark.workers.training import train
from graphimb.data.dataset import load_graph
from graphimb.data.graph import NO_EDGES, Graph, Split
from graphimb.errors import InputError, NotApplicableError
from graphimb.methods.method import Method
from graphimb.methods.multiplex.export import export, learn
from graphimb.nn.scope import Scope

NAMES = ["infomgf-ra", "infomgf-la", "sublime", "hdmi"]
DATASET = "multiplex:nodes=160,noise=0.6"
QUICK = {"pretrain_epochs": 3}
SPLIT = Split.of(range(40), range(40, 80), range(80, 160))


@pytest.fixture(scope="module")
def graph():
    return load_graph(DATASET)


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    Method.parse("sublime+sdrf")  # imports the kernels, so that they stay in the usual cache
    monkeypatch.setenv("GRAPHIMB_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def fit(graph, name, split=SPLIT, seed=0, **settings):
    return train(graph, split, Method.parse(name), QUICK | {"epochs": 30} | settings, seed)


@pytest.mark.parametrize("name", NAMES)
def test_it_classifies_and_a_cache_hit_changes_nothing(graph, name):
    miss, hit = (fit(graph, name, lr=0.05, seed=3).logits(SPLIT.test) for _ in range(2))
    assert torch.equal(miss, hit)
    assert (hit.argmax(1) == graph.y[SPLIT.test]).float().mean() > 0.7


@pytest.mark.parametrize("name", NAMES)
def test_the_stage_follows_its_own_seed_alone(graph, name, tmp_path, monkeypatch):
    results = []
    for outer, own in ((1, 0), (2, 0), (2, 1)):
        monkeypatch.setenv("GRAPHIMB_CACHE", str(tmp_path / f"{outer}-{own}"))
        before = torch.manual_seed(outer).get_state()
        results.append(learn(graph, name, QUICK | {"seed": own}).embedding)
        assert torch.equal(before, torch.get_rng_state())
    assert torch.equal(results[0], results[1])
    assert F.cosine_similarity(results[1], results[2]).mean() < 0.6  # other initial weights, not rounding


def test_one_stage_serves_every_split_seed_and_classifier(graph, empty_cache):
    fit(graph, "infomgf-ra", epochs=1)
    other = Split(SPLIT.val, SPLIT.train, SPLIT.test)
    fit(graph, "infomgf-ra+reweight", other, seed=1, epochs=1, width=8, feature_norm="none")
    assert len(list(empty_cache.glob("multiplex*/*.npy"))) == 1
    fit(load_graph("perturbed:base=multiplex:nodes=160,delete=0.1"), "infomgf-ra", epochs=1)
    fit(graph, "infomgf-ra:hops=1", epochs=1)
    assert len(list(empty_cache.glob("multiplex*/*.npy"))) == 3


@pytest.mark.parametrize("name", NAMES)
def test_tuning_leaves_the_stage_alone(name):
    method = Method.parse(name)
    assert not method.search_space.keys() & method.backbone.Options.model_fields.keys()


def test_each_ablation_changes_the_result(graph):
    ablations = ["", *(f"{each}=false" for each in ("shared_loss", "unique_loss", "augment", "reconstruct"))]
    results = [learn(graph, f"infomgf-la:{each}", QUICK).embedding for each in ablations]
    assert all((a - b).abs().max() > 1e-3 for a, b in combinations(results, 2))  # rounding is about 1e-7


@pytest.mark.parametrize(
    "remedies", ["balanced-softmax", "focal", "renode+reweight", "tam", "dropedge:add=0.2", "sdrf:loops=3"]
)
@pytest.mark.parametrize("name", ["infomgf-ra", "hdmi"])
def test_remedies_work(graph, name, remedies):
    assert fit(graph, f"{name}+{remedies}", lr=0.05).validation > 0.6


@pytest.mark.parametrize("edited", [False, True])
def test_the_classifier_is_pygs_weighted_gcn(graph, edited):
    model = fit(graph, "infomgf-ra", epochs=2, feature_norm="none").model.network
    structure, adjacency = model.training_graph.structure, model.backbone.learned.adjacency.tocoo()
    edges, weights = np.stack([adjacency.col, adjacency.row], dtype=np.int64), adjacency.data
    if edited:
        kept, added = edges.sum(0) % 3 > 0, np.array([[0, 7, 9], [7, 0, 7]])
        structure = replace(structure, kept=kept).with_edges(added)
        edges, weights = np.hstack([edges[:, kept], added]), np.r_[weights[kept], [weights.mean()] * 3]
    expected = graph.x
    for depth, layer in enumerate(model.backbone.layers):
        conv = GCNConv(*layer.weight.shape)
        conv.load_state_dict({"lin.weight": layer.weight.T, "bias": layer.bias})
        expected = conv(expected.relu() if depth else expected, torch.tensor(edges), torch.tensor(weights))
    rows = np.array([7, 0, 100])
    assert_close(model.backbone(Scope(structure, model.training_graph.features, rows)), expected[rows])


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("edges", [NO_EDGES, [[0, 1], [1, 2]]])
def test_a_plain_graph_is_one_view(name, edges):
    features, labels = np.random.default_rng(0).random((8, 3)), [0, 1] * 4
    plain, one_view = Graph.build(features, edges, labels), Graph.from_views(features, {"a": edges}, labels)
    assert torch.equal(learn(plain, name, QUICK).embedding, learn(one_view, name, QUICK).embedding)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("features", [np.zeros((6, 3)), sp.eye_array(6, 50), -np.ones((6, 1))])
def test_degenerate_graphs_give_finite_logits(name, features):
    tiny = Graph.from_views(features, {"empty": NO_EDGES, "one": [[0], [1]]}, [0, 1] * 3)
    split = Split.of([0, 1], [2, 3], [4, 5])
    assert fit(tiny, name, split, epochs=2).logits(split.test).isfinite().all()


def test_too_many_dense_features_are_refused():
    wide = Graph.from_views(sp.eye_array(20_000), {"a": NO_EDGES, "b": NO_EDGES}, np.zeros(20_000))
    with pytest.raises(NotApplicableError, match="limited to 500,000,000"):
        learn(wide)


def test_export_writes_the_fused_graph_and_the_embeddings(graph, tmp_path, capsys):
    command = [
        "export",
        "--dataset",
        DATASET,
        "--set",
        "pretrain_epochs=3",
        "--output",
        str(tmp_path / "new"),
    ]
    assert main(command) == 0
    learned = learn(graph, "infomgf-ra", QUICK)
    edges = pd.read_csv(tmp_path / "new" / "edges.csv")
    half = sp.coo_array((edges.weight, (edges.source, edges.target)), (160, 160))
    np.testing.assert_allclose((half + half.T).toarray(), learned.adjacency.toarray(), rtol=1e-6)
    embedding = torch.tensor(pd.read_csv(tmp_path / "new" / "embeddings.csv", index_col="node").to_numpy())
    assert_close(embedding.float(), F.normalize(learned.embedding))
    assert main(command) == 2
    assert "exists already" in capsys.readouterr().err


def test_export_keeps_a_users_ids_as_text(tmp_path):
    ids = ["007", "=1+1", "a,b", *"cdefg"]
    tables = {
        "calls": {"source": ids[:-1], "target": ids[1:]},
        "mails": {"source": ids[:-2], "target": ids[2:]},
        "labels": {"node": ids, "label": ["x", "y"] * 4},
    }
    command = ["export", "--set", "pretrain_epochs=1", "--output", str(tmp_path)]
    for name, table in tables.items():
        pd.DataFrame(table).to_csv(tmp_path / f"{name}.csv", index=False)
        command += ["--labels" if name == "labels" else "--edges", str(tmp_path / f"{name}.csv")]
    assert main(command) == 0
    nodes, edges = (pd.read_csv(tmp_path / name, dtype=str) for name in ("embeddings.csv", "edges.csv"))
    assert {*nodes.node} == {*edges.source, *edges.target} == {"007", "'=1+1", *ids[2:]}
    assert main([*command, "--dataset", DATASET]) == 2


def test_hdmi_exports_no_graph(graph, tmp_path):
    assert export(graph, tmp_path, "hdmi", QUICK) == [tmp_path / "embeddings.csv"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("gcn", "no unsupervised stage"),
        ("sublime+tam", "tam acts only on the classifier"),
        ("infomgf-ra:epochs=5", "epochs acts only on the classifier"),
        ("infomgf-ra:reconstruct=false", "Unknown setting"),
    ],
)
def test_export_refuses_what_would_have_no_effect(graph, tmp_path, name, cause):
    with pytest.raises(InputError, match=cause):
        export(graph, tmp_path / "new", name)
    assert not (tmp_path / "new").exists()


def test_export_to_a_file_is_refused(graph, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="Cannot write"):
        export(graph, tmp_path / "file", "hdmi", QUICK)
