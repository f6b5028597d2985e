"""DPGNN and DRGCN against dense computations of their formulas."""

from itertools import permutations

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from torch.distributions import Normal, kl_divergence
from torch.nn.functional import cosine_similarity, cross_entropy

from graphimb.data.graph import Graph
from graphimb.methods.method import Method
from graphimb.methods.remedies.representation import drgcn
from graphimb.methods.remedies.representation.dpgnn import propagated_labels
from graphimb.methods.training_graph import Reads

NODES = 30
LABELS = np.array([0, 1, 0, 2, 0, 0, 1, 0, 1])  # 5, 3 and 1 a class, on the first nodes
EVERY_NODE = torch.arange(NODES)


def random_graph(seed=0):
    rng = np.random.default_rng(seed)
    y = np.concatenate([LABELS, np.full(NODES - len(LABELS), -1)])
    graph = Graph.build(rng.normal(size=(NODES, 6)), rng.integers(NODES, size=(2, 28)), y)
    adjacency = np.zeros((NODES, NODES))
    adjacency[*graph.edge_index] = 1
    return graph, adjacency


def build(name):
    torch.manual_seed(0)
    network = Method.parse(name).build(random_graph()[0], {"width": 8, "dropout": 0})
    return network, next(iter(network.remedies[-1:]), None)


def outputs_of(network):
    return network.backbone.forward_with_hidden(network.scope_of(EVERY_NODE)[0])


@settings(max_examples=20)
@given(st.integers(0, 999), st.sampled_from([0.01, 0.3, 0.7, 1.0]))
def test_pseudo_labels_follow_twenty_steps_of_a_random_walk(seed, threshold):
    graph, adjacency = random_graph(seed)
    start = np.zeros((NODES, 3))
    start[range(len(LABELS)), LABELS] = len(LABELS) / np.bincount(LABELS)[LABELS]
    mass = np.linalg.matrix_power(adjacency / adjacency.sum(0).clip(min=1), 20) @ start
    expected = {
        v: mass[v].argmax()
        for v in range(len(LABELS), NODES)
        if mass[v].any() and (3 * (mass[v].max() / mass[v].sum()) - 1) / 2 > threshold
    }
    assert dict(zip(*propagated_labels(graph, threshold), strict=True)) == expected


def long_form(remedy, rows, prototypes):
    return remedy.compare((rows[:, None] - prototypes).flatten(1))


@pytest.mark.parametrize("threshold", [0.1, 1])
def test_dpgnn_trains_on_one_query_of_each_class_and_predicts_from_all_members(threshold):
    network, remedy = build(f"gcn+dpgnn:threshold={threshold},separation=2,smoothness=3")
    graph, h = network.graph, outputs_of(network).logits
    y = graph.y.clone()
    nodes, labels = propagated_labels(graph, threshold)
    y[nodes] = torch.from_numpy(labels)
    assert bool(len(nodes)) == (threshold < 1)
    torch.manual_seed(1)
    loss = network.loss(0)

    torch.manual_seed(1)
    members = [EVERY_NODE[y == c] for c in range(3)]
    queries = torch.stack([each[int(u * len(each))] for each, u in zip(members, torch.rand(3), strict=True)])
    supports = [
        each[each != query] if len(each) > 1 else each for each, query in zip(members, queries, strict=True)
    ]
    p = torch.stack([h[each].mean(0) for each in supports])
    g = long_form(remedy, h, p)
    expected = cross_entropy(g[queries] @ long_form(remedy, p, p).T, torch.arange(3))
    expected += 2 * sum(cosine_similarity(a, b, 0) for a, b in permutations(p, 2)) / 6
    scaled = g / (graph.degree[:, None] + 1).sqrt()
    expected += 3 * (scaled[graph.edge_index[0]] - scaled[graph.edge_index[1]]).square().mean()
    torch.testing.assert_close(loss, expected)

    p = torch.stack([h[each].mean(0) for each in members])
    torch.testing.assert_close(network(EVERY_NODE), long_form(remedy, h, p) @ long_form(remedy, p, p).T)


def test_other_remedies_see_the_logits_of_a_head_and_its_pseudo_labels(monkeypatch):
    network, _ = build("gcn+bat+dpgnn:threshold=0.1")
    network.loss(0)
    bat, seen, predicted = network.remedies[0], [], network(EVERY_NODE)
    link = bat.link_probabilities
    monkeypatch.setattr(
        bat, "link_probabilities", lambda logits, whole: seen.append(logits) or link(logits, whole)
    )
    monkeypatch.setattr(bat, "observe", seen.append)
    network.loss(1)
    network.observe()
    logits, step = seen
    torch.testing.assert_close(logits, predicted)
    second = step.second_pass(step.graph.original, EVERY_NODE, training=False)
    torch.testing.assert_close(second.logits, network(EVERY_NODE))
    assert step.graph.nodes[len(LABELS) + 3 :].tolist() == propagated_labels(network.graph, 0.1)[0].tolist()


def test_a_view_with_more_labels_is_kept_and_refuses_a_second_label():
    graph = build("gcn")[0].training_graph
    view = graph.with_labels([20, 11], [2, 2])
    assert view.class_counts.tolist() == [5, 3, 3] and view.scope(Reads.LABELLED).rows[-2:].tolist() == [
        20,
        11,
    ]
    assert graph.with_labels([20, 11], [2, 2]) is view
    assert graph.with_labels([20, 11], [2, 1]).y[11] == 1
    with pytest.raises(ValueError, match="only one label"):
        graph.with_labels([0], [1])


@pytest.mark.parametrize("remedies", ["dpgnn", "reweight+dpgnn", "oversample+dpgnn", "dpgnn+self-training"])
def test_every_class_has_the_same_weight_in_dpgnn(remedies):
    """Without weights the logits are constant, so the mean gradient shows each class's weight in the loss."""
    network = build(f"gcn+{remedies}".replace("dpgnn", "dpgnn:separation=0,smoothness=0,threshold=0.1"))[0]
    for weight in network.parameters():
        weight.data.zero_()
    shift = torch.zeros(3, requires_grad=True)
    network.remedies[0].shift = lambda logits, step: logits + shift
    network.loss(0).backward()
    torch.testing.assert_close(shift.grad, torch.zeros(3))


@settings(max_examples=20)
@given(st.integers(0, 999))
def test_the_alignment_is_the_divergence_of_two_gaussians(seed):
    first, second = torch.from_numpy(np.random.default_rng(seed).normal(size=(20, 4))).split([5, 15])
    floor = drgcn.VARIANCE_FLOOR * second.var(0, correction=0).mean()
    fitted = (Normal(rows.mean(0), (rows.var(0, correction=0) + floor).sqrt()) for rows in (first, second))
    torch.testing.assert_close(drgcn.divergence(first, second), kl_divergence(*fitted).mean())


def test_drgcn_without_its_losses_trains_as_its_backbone():
    torch.testing.assert_close(
        *(build(name)[0].loss(0) for name in ("gcn+drgcn:adversarial=0,alignment=0", "gcn"))
    )


def test_drgcn_gives_each_player_the_gradient_of_its_own_loss():
    network, remedy = build("gcn+drgcn:adversarial=1,alignment=0.5")
    network.loss(0)  # it creates the lazy layers
    torch.manual_seed(1)
    network.loss(0).backward()

    torch.manual_seed(1)
    (logits, hidden), adjacency, labels = outputs_of(network), random_graph()[1], torch.from_numpy(LABELS)
    h, condition = hidden(), torch.eye(3)[labels]
    fake = (
        remedy.generator(torch.cat([torch.rand(len(labels), 20), condition], 1)) @ remedy.to_embedding.weight
    )
    of_real, of_fake = (
        remedy.discriminator(torch.cat([rows, condition], 1)).sigmoid()[:, 0]
        for rows in (h[: len(labels)], fake)
    )
    around = torch.from_numpy(adjacency / adjacency.sum(1, keepdims=True).clip(min=1)).float()[: len(labels)]
    to_neighbours = (around * (fake[:, None] - h).norm(dim=2)).sum(1)

    def balanced(losses):
        return sum(losses[labels == c].mean() for c in range(3)) / 3

    of_backbone = cross_entropy(logits[: len(labels)], labels) - balanced(of_real.log() + (1 - of_fake).log())
    of_backbone += 0.5 * drgcn.divergence(h[: len(labels)], h[len(labels) :])
    for loss, *parts in (
        (balanced(to_neighbours - of_fake.log()), remedy.generator, remedy.to_embedding),
        (of_backbone, network.backbone, remedy.discriminator),
    ):
        weights = [weight for part in parts for weight in part.parameters()]
        expected = torch.autograd.grad(loss, weights, retain_graph=True)
        torch.testing.assert_close(tuple(weight.grad for weight in weights), expected, atol=1e-5, rtol=1e-3)


@pytest.mark.parametrize(
    ("backbone", "outputs"),
    [("gcn:residual=true", 5), ("gat", 5), ("sage:layers=1", 5), ("mlp", 5), ("sgc", 3)],
)
def test_dpgnn_widens_the_outputs_of_the_plain_stacks(backbone, outputs):
    network, remedy = build(f"{backbone}+dpgnn:dimensions=5")
    network.loss(0).backward()
    assert (remedy.prototypes.shape, network(EVERY_NODE).shape) == ((3, outputs), (NODES, 3))
