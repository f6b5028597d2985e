"""The loss remedies against their formulas, and how methods are named."""

import numpy as np
import pytest
import torch
from torch.nn.functional import cross_entropy

from graphimb.errors import InputError
from graphimb.methods.method import Method
from graphimb.methods.step import Step
from graphimb.methods.training_graph import Reads
from graphimb.nn.backbone import Outputs
from tests.graphs import random_graph

WHOLE = random_graph()
COUNTS = np.array([12, 5, 1])
GRAPH = WHOLE.with_labels_of(
    torch.cat([(c == WHOLE.y).nonzero()[:n, 0] for c, n in enumerate(COUNTS.tolist())])
)
LABELS = GRAPH.y[GRAPH.labelled]
LOGITS = torch.randn(len(LABELS), 3, generator=torch.Generator().manual_seed(0))
P = LOGITS.softmax(1)[range(len(LABELS)), LABELS].numpy()


def loss_of(name, logits=LOGITS):
    model = Method.parse(name).build(GRAPH)
    graph = model.training_graph
    return model.objective(
        Step(0, model.backbone, graph, graph.scope(Reads.LABELLED), Outputs.of(logits, logits))
    )


def test_reweight_is_pytorchs_weighted_cross_entropy():
    assert loss_of("gcn+reweight") == pytest.approx(
        cross_entropy(LOGITS, LABELS, torch.tensor(1 / COUNTS).float())
    )


def test_class_balanced_weighs_by_effective_number():
    weights = (1 - 0.9) / (1 - 0.9**COUNTS)
    expected = np.mean((3 * weights / weights.sum())[LABELS] * -np.log(P))
    assert loss_of("gcn+class-balanced:beta=0.9") == pytest.approx(expected, rel=1e-5)


def test_focal_combines_with_class_weights():
    expected = np.mean((COUNTS.mean() / COUNTS)[LABELS] * (1 - P) ** 2 * -np.log(P))
    assert loss_of("gcn+focal+reweight") == pytest.approx(expected, rel=1e-5)


def test_focal_has_a_gradient_where_a_node_is_certain():
    logits = (200 * torch.eye(3)[LABELS]).requires_grad_()
    assert torch.autograd.grad(loss_of("gcn+focal:gamma=0.5", logits), logits)[0].isfinite().all()


def test_balanced_softmax_weighs_the_exponentials_by_count():
    scaled = COUNTS * np.exp(LOGITS.numpy())
    expected = -np.log(scaled[range(len(LABELS)), LABELS] / scaled.sum(1)).mean()
    assert loss_of("gcn+balanced-softmax") == pytest.approx(expected, rel=1e-5)


def test_only_pc_softmax_shifts_predictions():
    logits = {}
    for name in ("gcn", "gcn+balanced-softmax", "gcn+pc-softmax"):
        torch.manual_seed(0)
        logits[name] = Method.parse(name).build(GRAPH).eval()(torch.tensor([9, 2, 9]))
    assert torch.equal(logits["gcn"], logits["gcn+balanced-softmax"])
    torch.testing.assert_close(logits["gcn+pc-softmax"], logits["gcn"] - torch.tensor(COUNTS).log())
    assert loss_of("gcn+pc-softmax") == loss_of("gcn")


def test_case_and_order_do_not_matter_in_a_name():
    assert Method.parse("GCN + Balanced_Softmax+ReNode") == Method.parse("gcn+renode+balanced-softmax")


@pytest.mark.parametrize(
    ("name", "values", "message"),
    [
        ("gcnn", {}, "Did you mean gcn"),
        ("gcn+renod", {}, "Did you mean renode"),
        ("focal", {}, r"as in gcn\+focal"),
        ("gcn+gat", {}, "one backbone"),
        ("gcn+focal+focal", {}, "twice"),
        ("gcn+pc-softmax+balanced-softmax", {}, "both remove the class prior"),
        ("gcn", {"widht": 3}, "Did you mean width"),
        ("gcn+focal", {"gamma": 3}, "Did you mean focal.gamma"),
        ("gcn", {"dropout": "1"}, "dropout=1: Input should be less than 1"),
        ("gcn", {"lr": "nan"}, "finite"),
        ("gat", {"width": 100}, "multiple of heads"),
    ],
)
def test_a_bad_name_or_setting_says_what_is_wrong(name, values, message):
    with pytest.raises(InputError, match=message):
        Method.parse(name).settings(values)
