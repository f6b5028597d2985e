"""`check` catches planted faults."""

import re
from pathlib import Path

import numpy as np
import pytest
import torch
from lightning import LightningModule
from torch import nn
from torch.nn.functional import cross_entropy
from torch_geometric.utils import degree, scatter

import benchmark
import graphimb
from benchmark.checks.contract import findings
from benchmark.cli import main
from graphimb import register
from graphimb.methods.method import Method
from graphimb.plugins.loading import broken_plugins, load_plugins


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


class Peeks(LightningModule):
    def __init__(self, in_channels, out_channels):
        super().__init__()
        self.linear = nn.Linear(in_channels, out_channels)

    def forward(self, x):
        return self.linear(x)

    def training_step(self, data):
        validation = self.trainer.callbacks[0].validation
        return cross_entropy(self(data.x)[validation.nodes], validation._labels)

    def configure_optimizers(self):
        return torch.optim.SGD(self.parameters(), 0.1)


class StartsLate(graphimb.Remedy):
    class Settings(graphimb.Settings):
        start: int = graphimb.setting(20, "The first epoch with the extra loss")
        power: float = graphimb.setting(1.0, "Of the extra loss", search=[1.0, 1e30])

    def extra_loss(self, step):
        return (
            (1 + step.logits.square().mean()) ** self.settings.power
            if step.epoch >= self.settings.start
            else None
        )


@pytest.mark.parametrize(
    ("model", "words"),
    [
        (Unseeded, "is repeatable: Two fits"),
        (Writes, "leaves its input unchanged: Writes changed its input"),
        (DividesByDegree, "is finite with isolated nodes"),
        (AlwaysDrops, "left on in evaluation mode"),
        (DividesByScale, "search space: FloatingPointError.*scale=0.0"),
        (Peeks, "does not depend on the labels"),
    ],
)
def test_a_planted_fault_is_caught(model, words):
    register.backbone("mine", {"scale": [0.0, 1.0]} if model is DividesByScale else None)(model)
    with pytest.raises(AssertionError, match=words):
        benchmark.check("mine")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("", r"search space: .*infinite.*power=1e\+30"),
        (":start=150,power=1e30", "trains for all of its epochs: .*infinite"),
    ],
)
def test_a_remedy_that_starts_late_is_reached(options, words):
    register.remedy("late")(StartsLate)
    with pytest.raises(AssertionError, match=words):
        benchmark.check(f"sgc+late{options}")


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("def augment(self, *_): pass", "must return the graph"),
        ("def extra_loss(self, step): return 1.5", "has no gradient"),
        (
            "def extra_loss(self, step): step.second_pass(step.graph.x)",
            r"needs a view.*mine\.py, line 4, in extra_loss",
        ),
        ("def observe(self, step): self.late = torch.nn.Linear(1, 1)", "created too late"),
        ("def extra_losses(self, step): pass", "Did you mean extra_loss"),
        ("class Settings: pass", r"subclass of graphimb\.Settings"),
        ("scale = graphimb.Range(0, 1, log=True)", "needs low > 0"),
    ],
)
def test_a_beginners_mistake_is_named(body, words):
    Path("mine.py").write_text(
        "import graphimb, torch\n@graphimb.register.remedy('mine')\n"
        f"class Mine(graphimb.Remedy):\n    {body}\n"
    )
    load_plugins(["mine.py"])
    (message,) = broken_plugins() or [next(findings(Method.parse("sgc+mine"))).detail]
    assert re.search(words, message)


def test_an_absurd_margin_is_refused():
    with pytest.raises(graphimb.InputError, match="alpha=1e30"):
        benchmark.check("gcn+tam:alpha=1e30")


def test_the_command_passes_a_sound_model_and_fails_a_remedy_that_writes(capsys):
    register.backbone("sound")(Sound)
    register.remedy("writes")(WritesTheGraph)
    assert main(["check", "sound"]) == 0 and "FAILED" not in capsys.readouterr().out
    assert main(["check", "writes"]) == 1
    assert "FAILED  leaves its input unchanged" in capsys.readouterr().out
