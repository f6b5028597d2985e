import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch.nn.functional import cross_entropy

from graphimb.data.splits.draw import SplitRule
from graphimb.methods.method import Method
from graphimb.methods.remedies.pseudo_labels.self_training import most_confident_by_class
from tests.graphs import random_graph

GRAPH = random_graph(nodes=120, edges=300)
TRAIN = SplitRule.parse("per-class:8,val_labels=2+step:4").draw(GRAPH, 0).split.train


def by_sorting(logits, count, rows):
    confidence, predicted = logits.double().softmax(1).max(1)
    ranked = sorted(rows, key=lambda row: -confidence[row])
    return [[row for row in ranked if predicted[row] == c][:count] for c in range(logits.shape[1])]


@given(st.integers(0, 999), st.integers(0, 30), st.integers(2, 5))
def test_it_takes_each_classes_surest_rows(seed, count, classes):
    logits = 5 * torch.randn(30, classes, generator=torch.Generator().manual_seed(seed))
    rows, labels = most_confident_by_class(logits, count)
    assert [rows[labels == c].tolist() for c in range(classes)] == by_sorting(logits, count, range(30))


@pytest.mark.parametrize(
    ("others", "has_weights", "has_margin"),
    [
        ("", False, True),
        (",balance=both", True, True),
        (",balance=none", False, False),
        ("+reweight", True, False),
        ("+balanced-softmax", False, True),
    ],
)
@pytest.mark.parametrize(("epoch", "share"), [(19, 0), (20, 0.1), (70, 0.35), (500, 0.6)])
def test_the_loss_is_the_formula(others, has_weights, has_margin, epoch, share):
    torch.manual_seed(0)
    model = Method.parse(f"gcn+self-training:noise=0{others}").build(
        GRAPH.with_labels_of(TRAIN), {"dropout": 0}
    )
    logits, labels = model(torch.arange(120)), GRAPH.y[TRAIN]
    counts = labels.bincount().float()
    expected = cross_entropy(
        logits[TRAIN] + has_margin * counts.log(), labels, 1 / counts if has_weights else None
    )
    unlabelled = np.setdiff1d(range(120), TRAIN)
    for c, rows in enumerate(by_sorting(logits, int(share * len(unlabelled) / 3), unlabelled)):
        expected = expected + (cross_entropy(logits[rows], torch.full((len(rows),), c)) / 3 if rows else 0)
    torch.testing.assert_close(model.loss(epoch), expected)
