"""What every registered method must do."""

from dataclasses import replace

import pytest
import torch
from lightning import Callback

from benchmark.checks.contract import findings, methods_of
from benchmark.workers.training import train
from graphimb.data.dataset import load_graph
from graphimb.data.splits.draw import SplitRule
from graphimb.methods.catalog import BACKBONES, REMEDIES
from graphimb.methods.estimators.catalog import ESTIMATORS
from graphimb.methods.method import Method
from tests.graphs import brief

GRAPH = load_graph("multiplex:nodes=120")
SPLIT = SplitRule.parse("per-class:6,val_labels=6+step:3").draw(GRAPH, 0).split
QUICK = {"width": 16, "epochs": 8, "patience": 0}
EARLY = {"self-training": ":warmup=2,refresh=2", **dict.fromkeys(("tam", "graphsha"), ":warmup=2")}
LOSSES = ["renode", "reweight", "class-balanced", "focal", "balanced-softmax", "pc-softmax"]
EVERY_METHOD = [
    *BACKBONES,
    *(f"{first}+{brief(name)}" for first in ("gcn", "gat") for name in REMEDIES),
]


class LastLogits(Callback):
    def on_train_end(self, trainer, model):
        with torch.no_grad():
            self.logits = model.eval()(torch.arange(GRAPH.num_nodes)).cpu()


def last_logits(graph, name, seed=0, device="cpu"):
    last = LastLogits()
    train(graph, SPLIT, Method.parse(name), QUICK, seed, device=device, callbacks=(last,))
    return last.logits


@pytest.mark.parametrize("name", EVERY_METHOD)
def test_a_seed_repeats_exactly_whatever_the_hidden_labels(name):
    marked = Method.parse(name).backbone.trains_on_validation
    seen = torch.cat([SPLIT.train, SPLIT.val]) if marked else SPLIT.train
    labels = torch.randint(GRAPH.num_classes, GRAPH.y.shape, generator=torch.Generator().manual_seed(0))
    labels[seen] = GRAPH.y[seen]
    first = last_logits(GRAPH, name)
    assert torch.equal(first, last_logits(replace(GRAPH, y=labels), name))
    assert (first - last_logits(GRAPH, name, seed=1)).abs().max() > 0.01


@pytest.mark.parametrize("name", [*BACKBONES, *ESTIMATORS, *map(brief, REMEDIES)])
def test_it_keeps_the_contract(name, short_checks):
    assert [each for each in findings(*methods_of(name + EARLY.get(name, ""))) if each.status != "ok"] == []


@pytest.mark.parametrize("backbone", BACKBONES)
def test_every_loss_remedy_changes_every_backbone_by_more_than_rounding(backbone):
    plain = last_logits(GRAPH, backbone)
    changes = {remedy: (last_logits(GRAPH, f"{backbone}+{remedy}") - plain).abs().max() for remedy in LOSSES}
    assert [remedy for remedy, change in changes.items() if change < 1e-3] == []


@pytest.mark.skipif(not torch.cuda.is_available(), reason="no CUDA device")
@pytest.mark.parametrize("name", EVERY_METHOD)
def test_it_trains_on_cuda(name):
    assert last_logits(GRAPH, name, device="cuda").isfinite().all()
