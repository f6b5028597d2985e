"""Training OGNN and its baselines through the harness."""

import copy

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from torch.nn.functional import cross_entropy

from benchmark.workers.training import train
from graphimb.data.datamodule import GraphDataModule
from graphimb.data.dataset import load_graph
from graphimb.data.graph import Graph, Split
from graphimb.data.splits.draw import SplitRule
from graphimb.errors import InputError
from graphimb.methods.catalog import REMEDIES
from graphimb.methods.lightning.build import build
from graphimb.methods.lightning.trainer import quiet_trainer
from graphimb.methods.method import Method
from graphimb.settings import Range
from tests.graphs import brief, random_graph, scope_of

NAMES = ["ognn", "ognn-joint", "h2gcn", "linkx", "gprgnn", "mixhop"]
GRAPH = random_graph()
SPLIT = Split.of(range(20), range(20, 40), range(40, 60))
QUICK = {"width": 8, "epochs": 7}


def last_epoch(name, graph=GRAPH, **values):
    """The backbone before and after training, with no choice of epoch."""
    values = QUICK | values
    data = GraphDataModule(graph, SPLIT)
    torch.manual_seed(0)
    model = build(name, data, values)
    start = copy.deepcopy(model.backbone)
    with quiet_trainer(epochs=values["epochs"]) as trainer:
        trainer.fit(model, data)
    return start, model.backbone


def test_bi_level_training_equals_the_plain_loop():
    model, trained = last_epoch("ognn", dropout=0, feature_norm="none", fusion_every=3, fusion_steps=2)
    weights = [each for each in model.parameters() if each is not model.fusion]
    inner = torch.optim.Adam(weights, model.settings.lr, weight_decay=model.settings.weight_decay)
    outer = torch.optim.Adam([model.fusion.requires_grad_()], model.settings.fusion_lr)

    def step(optimizer, nodes):
        model.zero_grad()
        cross_entropy(model(scope_of(GRAPH, nodes)), GRAPH.y[nodes]).backward()
        optimizer.step()

    for epoch in range(QUICK["epochs"]):
        model.train()
        step(inner, SPLIT.train)
        model.eval()
        for _ in range(2 * (epoch % 3 == 0)):
            step(outer, SPLIT.val)
    assert trained.fusion.abs().max() > 0.1
    torch.testing.assert_close(trained.state_dict(), model.state_dict(), rtol=1e-3, atol=1e-4)


@pytest.mark.parametrize(
    ("name", "learns", "from_validation"),
    [("ognn", True, True), ("ognn-joint", True, False), ("ognn:fusion=fixed", False, False)],
)
def test_which_labels_move_the_fusion(name, learns, from_validation):
    y = GRAPH.y.clone()
    y[SPLIT.val] = (y[SPLIT.val] + 1) % 3
    relabelled = Graph.build(GRAPH.features, GRAPH.edge_index, y)
    first, second = (last_epoch(name, graph)[1].fusion for graph in (GRAPH, relabelled))
    assert first.any() == learns
    assert torch.equal(first, second) != from_validation


def test_ognn_needs_validation_labels():
    with pytest.raises(InputError, match="trains on validation labels, but there are none"):
        train(GRAPH, Split.of(range(20), [], []), Method.parse("ognn"), QUICK, 0)


def test_the_fusion_follows_homophily():
    def weights(h):
        graph = load_graph(f"syn:h={h},noise=0.7")
        split = SplitRule.parse("random:0.25,val_share=0.25").draw(graph, 0).split
        trained = train(graph, split, Method.parse("ognn"), {"width": 16, "epochs": 60}, 0)
        return trained.model.backbone.fusion_weights

    uninformative, homophilous = weights(0.2), weights(0.95)  # among five classes, 0.2 is chance
    assert uninformative["ego"] > 0.5
    assert homophilous["aggregated"] > 2 * uninformative["aggregated"]


@pytest.mark.parametrize("remedy", REMEDIES)
@pytest.mark.parametrize("name", ["ognn", "h2gcn", "linkx"])
def test_remedies_combine_or_say_why_not(name, remedy):
    if REMEDIES[remedy].objection(Method.parse(name).backbone):
        with pytest.raises(InputError, match="cannot combine"):
            Method.parse(f"{name}+{remedy}")
    else:
        skewed = Split.of(range(13), SPLIT.val, SPLIT.test)
        trained = train(GRAPH, skewed, Method.parse(f"{name}+{brief(remedy)}"), QUICK, 0)
        assert trained.logits(SPLIT.test).isfinite().all()


@pytest.mark.parametrize("remedy", ["balanced-softmax", "reweight", "focal", "renode", "tam"])
def test_loss_remedies_change_what_ognn_learns(remedy):
    assert not torch.allclose(*(last_epoch(name)[1].output.weight for name in ("ognn", f"ognn+{remedy}")))


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=6)
@given(data=st.data())
def test_any_searched_settings_train_and_repeat(name, data):
    method = Method.parse(name)
    space = {
        key: st.floats(search.low, search.high) if isinstance(search, Range) else st.sampled_from(search)
        for key, search in method.search_space.items()
    }
    values = data.draw(st.fixed_dictionaries(space)) | {"epochs": 3}
    first, second = (train(GRAPH, SPLIT, method, values, 1).logits(SPLIT.test) for _ in range(2))
    assert first.isfinite().all()
    assert torch.equal(first, second)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("leaves", [0, 1500])
def test_no_edges_or_one_hub_with_one_label_in_a_class(name, leaves):
    nodes, ends = 1510, np.arange(1, leaves + 1)
    graph = Graph.build(np.eye(nodes, 5), [0 * ends, ends], np.arange(nodes) % 3)
    split = Split.of([0, 1, 2, 3, 4], range(5, 14), [0, 20, nodes - 1])
    values = QUICK | ({"structure_steps": 5} if "ognn" in name else {})
    assert train(graph, split, Method.parse(name), values, 0).logits(split.test).isfinite().all()


def test_ognn_on_cora(real_graph):
    graph = real_graph("cora")
    (split,) = graph.public_splits
    fits = (train(graph, split, Method.parse("ognn"), {}, seed) for seed in range(5))
    predicted = torch.stack([fit.logits(split.test).argmax(1) for fit in fits])
    assert (predicted == graph.y[split.test]).float().mean() >= 0.80
