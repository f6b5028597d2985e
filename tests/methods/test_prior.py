"""Every pair of remedies corrects the class prior exactly once."""

from itertools import combinations

import numpy as np
import pytest
import torch

from benchmark.workers.training import train
from graphimb import Graph, InputError, load_graph
from graphimb.data.splits.draw import SplitRule
from graphimb.methods.method import Method

COUNTS = [40, 8, 2]
# With equal features and no edges, a model can learn only the class prior.
BLANK = Graph.build(np.ones((60, 2)), np.empty((2, 0), int), np.r_[np.repeat(range(3), COUNTS), [-1] * 10])
CORRECTING = [
    "oversample", "smote", "graphsmote", "graphens", "graphsha:fill=max", "imgagn", "reweight",
    "class-balanced", "balanced-softmax", "pc-softmax", "self-training:warmup=999",
    "double-balancing:warmup=999",
]  # fmt: skip
PARTLY = ["oversample:fill=mean", "graphsha", "class-balanced:beta=0.9", "bat"]
COMPLETING = ["balanced-softmax", "pc-softmax", "self-training:warmup=999"]


def can_combine(remedies):
    try:
        return bool(Method.parse("+".join(["gcn", *remedies])))
    except InputError:
        return False


def learned_prior(remedies):
    """The predicted probabilities of a model that has only its last bias, at the minimum of its loss."""
    torch.manual_seed(0)
    network = Method.parse("+".join(["gcn", *remedies])).build(BLANK, {"width": 4, "dropout": 0})
    for weight in network.backbone.parameters():
        weight.data.zero_()
    bias = network.backbone.layers[-1].bias
    optimizer = torch.optim.LBFGS([bias], line_search_fn="strong_wolfe")

    def loss():
        optimizer.zero_grad()
        (value := network.loss(0)).backward()
        return value

    optimizer.step(loss)
    return network.eval()(torch.tensor([59])).softmax(1)[0].tolist()


def test_without_a_remedy_the_prior_is_learned():
    assert learned_prior([]) == pytest.approx(np.divide(COUNTS, 50), abs=0.01)


@pytest.mark.parametrize(
    "remedies",
    filter(
        can_combine,
        [
            *combinations(CORRECTING, 1),
            *combinations(CORRECTING, 2),
            *((a, b) for a in PARTLY for b in COMPLETING),
        ],
    ),
    ids="+".join,
)
def test_the_prior_is_removed_once(remedies):
    assert learned_prior(remedies) == pytest.approx([1 / 3] * 3, abs=0.01)


@pytest.mark.parametrize(
    "remedies", [["reweight", "balanced-softmax:overcorrection=1"], ["self-training:warmup=999,balance=both"]]
)
def test_a_second_correction_is_made_on_request(remedies):
    inverse = 1 / np.array(COUNTS)
    assert learned_prior(remedies) == pytest.approx(inverse / inverse.sum(), abs=0.01)


def test_only_a_method_with_class_weights_has_the_setting():
    assert "balanced-softmax.overcorrection" in Method.parse("gcn+reweight+balanced-softmax").search_space
    assert "balanced-softmax.overcorrection" not in Method.parse("gcn+balanced-softmax").fields


def test_pc_softmax_has_nothing_to_correct_after_oversampling():
    graph, settings = load_graph("hnm"), {"epochs": 10, "width": 16}
    split = SplitRule.parse("step:10").draw(graph, 0).split
    fits = (
        train(graph, split, Method.parse(f"gcn+oversample{more}"), settings, 0)
        for more in ("", "+pc-softmax")
    )
    torch.testing.assert_close(*(each.logits(split.test).softmax(1) for each in fits))


def test_pseudo_labels_are_learned_from_the_corrected_logits():
    """`pc-softmax` differs from `balanced-softmax` only by a constant in the last bias."""
    graph = load_graph("hnm")
    graph = graph.with_labels_of(SplitRule.parse("step:10").draw(graph, 0).split.train)
    losses = []
    for remedy in ("balanced-softmax", "pc-softmax"):
        torch.manual_seed(0)
        network = Method.parse(f"gcn+{remedy}+self-training").build(graph)
        network.backbone.layers[-1].bias.data += network.offset
        losses.append(network.loss(epoch=200))
    torch.testing.assert_close(*losses)
