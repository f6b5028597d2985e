"""The unsupervised stages without the compiled kernels, and on a device that is not the CPU."""

from contextlib import nullcontext
from pkgutil import resolve_name

import numpy as np
import pytest
import torch
from torch.fx.experimental import _config

from graphimb import load_graph
from graphimb.methods.device import fitting_on
from graphimb.methods.fitting import fit
from graphimb.methods.method import Method
from graphimb.methods.multiplex import backbones, symmetric
from graphimb.methods.multiplex.learner import GraphLearner

GRAPH = load_graph("multiplex:nodes=40")
METHODS = [backbones.InfoMGFRandom, backbones.InfoMGFLearned, backbones.Sublime, backbones.HDMI]


def step(method, device="cpu"):
    """The loss of one step, the embedding and the gradients."""
    torch.manual_seed(0)
    views = 1 if method is backbones.Sublime else 2  # a sum of views reads values, which `meta` lacks
    with fitting_on(device):
        stage = resolve_name(method.stage)(
            np.asarray(GRAPH.x), list(GRAPH.views.values())[:views], method.Options()
        ).to(device)
    for learner in stage.modules():
        if isinstance(learner, GraphLearner):
            learner.search()
    if method is backbones.InfoMGFLearned:
        loss = stage.loss() + stage.generator_loss()
    else:
        loss = stage.training_step(*[0] * (1 + (method is backbones.Sublime)))
    loss.backward()
    return [loss, stage.representation().embedding, *(each.grad for each in stage.parameters())]


@pytest.mark.parametrize("method", METHODS)
def test_plain_pytorch_gives_the_values_of_the_kernels(method, monkeypatch):
    expected = step(method)
    monkeypatch.setattr(symmetric, "has_kernels", lambda _: False)
    monkeypatch.setattr(symmetric, "CHUNK_ENTRIES", 10_000)
    torch.testing.assert_close(step(method), expected, atol=1e-4, rtol=1e-3)


@pytest.mark.parametrize("method", METHODS)
def test_every_tensor_is_on_the_device(method):
    """The meta device refuses to mix its tensors with those of the CPU, as a GPU does."""
    with _config.patch(meta_nonzero_assume_all_nonzero=True):
        assert {each.device.type for each in step(method, "meta")} == {"meta"}


def test_a_fit_gives_its_device_to_the_unsupervised_stage(monkeypatch):
    def stop(device, _):
        raise LookupError(device)

    monkeypatch.setattr("graphimb.methods.multiplex.pretraining.quiet_trainer", stop)
    monkeypatch.setattr(torch.random, "fork_rng", nullcontext)
    with pytest.raises(LookupError, match="cuda:1"):
        fit(Method.parse("infomgf-ra"), GRAPH, device="cuda:1")
