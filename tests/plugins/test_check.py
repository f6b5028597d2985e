"""`check` catches planted faults."""

import numpy as np
import pytest
import torch
from torch import nn
from torch_geometric.utils import degree, scatter

import benchmark
import graphimb
from benchmark.cli import main
from graphimb import register
from graphimb.methods.lightning.classifier import NodeClassifier
from graphimb.nn.mlp import MLP


class Sound(nn.Module):
    def __init__(self, in_channels, out_channels, scale=1.0):
        super().__init__()
        self.linear, self.scale = nn.Linear(in_channels, out_channels), scale

    def forward(self, x, edge_index):
        noise = np.random.rand() * torch.rand(()) if self.training else 0  # noqa: NPY002
        return self.linear(x) * self.scale + noise * x[:, :1]


class Unseeded(Sound):
    def forward(self, x, edge_index):
        return self.linear(x * (np.random.default_rng().random() if self.training else 1))


class Writes(Sound):
    def forward(self, x, edge_index):
        return self.linear(x.mul_(0.9))


class DividesByDegree(Sound):
    def forward(self, x, edge_index):
        sums = scatter(self.linear(x)[edge_index[0]], edge_index[1], dim_size=len(x))
        return sums / degree(edge_index[1], len(x))[:, None]


class AlwaysDrops(Sound):
    def forward(self, x, edge_index):
        return self.linear(nn.functional.dropout(x))


class DividesByScale(Sound):
    def forward(self, x, edge_index):
        return self.linear(x) / self.scale


class WritesTheGraph(graphimb.Remedy):
    def __init__(self, graph, settings):
        super().__init__(graph, settings)
        graph.x.add_(1)


class PeekingModule(NodeClassifier):
    def on_train_start(self):
        self.backbone.layers[-1].bias.data[self.trainer.datamodule.val.labels[0]] += 1


class Peeks(MLP):
    module = PeekingModule


@pytest.mark.parametrize(
    ("model", "words"),
    [
        (Unseeded, "is repeatable: Two fits"),
        (Writes, "leaves its input unchanged: Writes changed its input"),
        (DividesByDegree, "is finite with isolated nodes"),
        (AlwaysDrops, "left on in evaluation mode"),
        (DividesByScale, "search space: FloatingPointError.*scale=0.0"),
        (Peeks, "is blind to the labels"),
    ],
)
def test_a_planted_fault_is_caught(model, words):
    register.backbone("mine", {"scale": [0.0, 1.0]} if model is DividesByScale else None)(model)
    with pytest.raises(AssertionError, match=words):
        benchmark.check("mine")


def test_the_command_passes_a_sound_model_and_fails_a_remedy_that_writes(capsys):
    register.backbone("sound")(Sound)
    register.remedy("writes")(WritesTheGraph)
    assert main(["check", "sound"]) == 0 and "FAILED" not in capsys.readouterr().out
    assert main(["check", "writes"]) == 1
    assert "FAILED  leaves its input unchanged" in capsys.readouterr().out
