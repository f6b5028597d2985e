import numpy as np
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import jensenshannon

from graphimb.data.graph import Graph
from graphimb.methods.method import Method
from graphimb.methods.remedies.topology.tam import margins
from graphimb.methods.step import Step
from graphimb.nn.backbone import Outputs


def reference_margins(around, labels):
    classes = range(around.shape[1])
    typical = np.stack([around[labels == c].mean(0) for c in classes]).clip(min=1e-6)
    acm, adm = np.zeros((2, *around.shape))
    for v, (d, y) in enumerate(zip(around.clip(min=1e-6), labels, strict=True)):
        for t in set(classes) - {y}:
            acm[v, t] = min(0, np.log(d[y] / typical[y, y] * typical[y, t] / d[t]))
            a, e = jensenshannon(d, typical[y]) ** 2, jensenshannon(d, typical[t]) ** 2
            b = max(jensenshannon(typical[y], typical[t]) ** 2, 1e-6)
            adm[v, t] = -(a**2 + b**2 - e**2) / (2 * b**2)
    return acm, adm


@given(st.integers(0, 999), st.integers(2, 6))
def test_margins_follow_the_formulas(seed, classes):
    rng = np.random.default_rng(seed)
    labels = np.concatenate([np.arange(classes), rng.integers(classes, size=12)])
    around = rng.dirichlet(np.full(classes, 2.0), len(labels))
    ours = margins(torch.from_numpy(around), torch.from_numpy(labels))
    np.testing.assert_allclose(ours, reference_margins(around, labels), rtol=1e-6, atol=1e-6)


def test_a_typical_node_has_no_margins_and_one_like_another_class_has_adm_minus_one():
    around = torch.tensor([[0.9, 0.1], [0.6, 0.4], [0.3, 0.7], [0.3, 0.7]], dtype=torch.float64)
    acm, adm = margins(around, torch.tensor([0, 0, 0, 1]))
    np.testing.assert_allclose(torch.stack([acm[1], adm[1], acm[3], adm[3]]), 0, atol=1e-9)
    np.testing.assert_allclose(adm[2], [0, -1], atol=1e-9)


def test_a_class_without_labels_has_no_distribution_margin():
    acm, adm = margins(torch.tensor([[0.7, 0.2, 0.1], [0.5, 0.2, 0.3], [0, 1, 0]]), torch.tensor([0, 0, 1]))
    assert acm.isfinite().all()
    assert adm.isfinite().all()
    assert not adm[:, 2].any()


def test_the_shift_equals_a_dense_computation_on_the_whole_graph():
    rng = np.random.default_rng(0)
    y = np.full(60, -1)
    y[rng.permutation(60)[:14]] = [0] * 8 + [1] * 4 + [2] * 2
    graph = Graph.build(rng.normal(size=(60, 5)), rng.integers(60, size=(2, 110)), y)
    torch.manual_seed(0)
    model = Method.parse("gcn+tam").build(graph).eval()
    training, tam = model.training_graph, model.remedies[0]
    scope = training.scope(model.reads)
    logits = model.backbone(scope)

    nodes, labels = training.nodes, y[training.nodes]
    pi = 0.4 * np.bincount(labels) / 14 + 0.6
    soft = (model(torch.arange(60)).detach() * torch.tensor(1.2 * (pi + 1 - pi.max()))).softmax(1).numpy()
    soft[nodes] = np.eye(3)[labels]
    looped = np.eye(60)
    looped[*graph.edge_index] = 1
    acm, adm = reference_margins((looped @ soft / looped.sum(1, keepdims=True))[nodes], labels)

    def offsets(epoch):
        return (
            tam.shift(logits[:14], Step(epoch, model.backbone, training, scope, Outputs.of(logits, logits)))
            - logits[:14]
        ).detach()

    assert not offsets(4).any()
    np.testing.assert_allclose(offsets(5), 2.5 * acm + 0.5 * adm, atol=1e-4)
