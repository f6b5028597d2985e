"""Ordinary PyG models and LightningModules, in the harness and in a person's own loop."""

import pickle
from dataclasses import replace

import pytest
import torch
from lightning import LightningModule
from numpy.random import PCG64
from torch import nn
from torch.nn.functional import cross_entropy
from torch_geometric.nn import GCN, GCNConv

from benchmark.workers.training import train
from graphimb import InputError, Range, Remedied, load_graph, register, with_split
from graphimb.data.splits.draw import SplitRule
from graphimb.methods.catalog import REMEDIES
from graphimb.methods.method import Method
from tests.graphs import BRIEF

GRAPH = load_graph("ba:nodes=200")
SPLIT = SplitRule.parse("step:4").draw(GRAPH, 0).split
NEED_INSIDES = {"graphsmote", "hmpnn", "hyperimba", "graphpatcher"}


class Tutorial(nn.Module):
    def __init__(self, num_features, num_classes, hidden=16, K=2):
        super().__init__()
        self.first = GCNConv(num_features, hidden, cached=True)
        self.second = GCNConv(hidden, num_classes, cached=True)

    def forward(self, data):
        return self.second(self.first(data.x, data.edge_index).relu(), data.edge_index)


def test_a_constructor_gives_the_settings():
    register.backbone("mine", search={"K": Range(1, 5)})(Tutorial)
    method = Method.parse("mine")
    assert method.settings({"k": "3"})["k"] == 3 and method.settings({})["width"] == 16
    assert set(method.search_space) == {"width", "input_dropout", "lr", "weight_decay", "feature_norm", "k"}


@pytest.mark.parametrize("remedy", sorted(set(REMEDIES) - NEED_INSIDES - {*BRIEF, "dpgnn"}))
def test_a_pyg_model_trains_exactly_as_the_built_in_one_does(remedy):
    """From equal weights and without dropout, under each remedy; so the cached layers follow every edit.

    dpgnn is left out, because it widens the last layer of a built-in model.
    """
    register.backbone("mine")(Tutorial)
    results = []
    for name in ("gcn", "mine"):
        torch.manual_seed(0)
        options = {"self-training": ":warmup=1,noise=0", "tam": ":warmup=1", "ham": ":scale=0"}.get(
            remedy, ""
        )
        model = Method.parse(f"{name}+{remedy}{options}").build(
            GRAPH.with_labels_of(SPLIT.train), {"width": 12, "dropout": 0}
        )
        with torch.no_grad():
            for weight in model.backbone.parameters():
                shape = weight.T.shape if name == "mine" and weight.ndim == 2 else weight.shape
                values = torch.randn(shape, generator=torch.Generator().manual_seed(1)) / 3
                weight.copy_(values.T if name == "mine" and weight.ndim == 2 else values)
            for weight in model.remedies.parameters():
                if not torch.nn.parameter.is_lazy(weight):
                    weight.normal_(std=0.1, generator=torch.Generator().manual_seed(1))
        for each in model.remedies:
            for attribute in {"rng", "_rng"} & set(vars(each)):
                setattr(each, attribute, type(getattr(each, attribute))(PCG64(0)))
        optimizer = torch.optim.SGD(model.parameters(), 0.1)
        torch.manual_seed(0)
        for epoch in range(3):
            optimizer.zero_grad()
            model.loss(epoch).backward()
            model.observe()
            optimizer.step()
        results.append(model.eval()(torch.arange(200)).log_softmax(1))
    torch.testing.assert_close(*results, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("remedy", sorted(NEED_INSIDES))
def test_a_remedy_that_needs_its_insides_is_refused(remedy):
    register.backbone("mine")(GCN)
    with pytest.raises(InputError, match="cannot combine with mine"):
        Method.parse(f"mine+{remedy}")


def test_a_lightning_module_has_real_epochs_and_training_labels_alone():
    seen = []

    @register.backbone("mine")
    class Module(LightningModule):
        def __init__(self, in_channels, out_channels):
            super().__init__()
            self.linear = nn.Linear(in_channels, out_channels)

        def forward(self, x):
            return self.linear(x)

        def training_step(self, data, batch_idx):
            seen.append((self.optimizers().param_groups[0]["lr"], (data.y >= 0).nonzero().ravel().tolist()))
            self.log("epoch", self.current_epoch)
            return cross_entropy(self(data.x)[data.train_mask], data.y[data.train_mask])

        def configure_optimizers(self):
            optimizer = torch.optim.SGD(self.parameters(), 1.0)
            return [optimizer], [torch.optim.lr_scheduler.ExponentialLR(optimizer, 0.5)]

    trained = train(GRAPH, SPLIT, Method.parse("mine"), {"epochs": 3}, seed=0)
    assert seen == [(rate, SPLIT.train.tolist()) for rate in (1.0, 0.5, 0.25)] and trained.epochs == 3
    with pytest.raises(InputError, match="its own training step"):
        Method.parse("mine+reweight")


def test_remedies_in_an_own_loop_give_the_textbook_loss():
    data = with_split(GRAPH.to_pyg(), "step:4")
    assert data.train_mask.nonzero().ravel().tolist() == SPLIT.train.tolist()
    model = GCN(GRAPH.num_features, 8, 2, GRAPH.num_classes)
    labels = data.y[data.train_mask]
    logits = model(data.x, data.edge_index)
    expected = cross_entropy(logits[data.train_mask] + labels.bincount().log(), labels)
    remedied = Remedied(model, data, "balanced-softmax")
    torch.testing.assert_close(remedied.loss(), expected)
    torch.testing.assert_close(remedied(), logits)


def test_an_own_loop_can_be_saved_and_moved():
    data = with_split(GRAPH, "step:4")
    remedied = Remedied(GCN(GRAPH.num_features, 8, 2, GRAPH.num_classes), data, "graphens+tam")
    remedied.loss().backward()
    assert torch.equal(remedied(), pickle.loads(pickle.dumps(remedied))())
    graph = remedied.to("meta").network.training_graph
    assert {graph.labels.device.type, graph.features.device.type, graph.structure.device.type} == {"meta"}


@pytest.mark.parametrize(("name", "rule"), [("cora", "step:10"), ("texas", "public"), ("hnm", "level:top")])
def test_a_split_is_the_same_after_conversion_to_pyg(name, rule, request):
    graph = load_graph(name) if name == "hnm" else request.getfixturevalue("real_graph")(name)
    split = SplitRule.parse(rule).draw(graph, 1).split
    data = with_split(with_split(graph.to_pyg(), rule, seed=0), rule, seed=1)
    for part, nodes in vars(split).items():
        assert torch.equal(data[f"{part}_mask"].nonzero().ravel(), nodes)


def test_a_users_own_masks_replace_the_public_split():
    data = with_split(replace(GRAPH, public_splits=(SPLIT,)), "per-class:3")
    assert torch.equal(with_split(data, "public").train_mask.nonzero().ravel(), SPLIT.train)
    data.train_mask, data.val_mask = data.val_mask, data.train_mask
    assert torch.equal(with_split(data, "public").train_mask, data.train_mask)


def test_the_stored_settings_are_those_that_were_used(run):
    cells = run("--method gcn+self-training --method gcn+self-training:noise=0")
    assert [cell["settings"]["input_dropout"] for cell in cells.values()] == [0.5, 0]
