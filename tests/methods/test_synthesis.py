"""Oversampling, SMOTE, GraphENS, GraphSHA, ImGAGN and BAT against dense computations of their formulas."""

from itertools import permutations

import numpy as np
import pytest
import scipy.sparse as sp
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit, softmax
from scipy.stats import entropy
from torch.nn.functional import cross_entropy, normalize

from graphimb.data.graph import Graph
from graphimb.errors import NotApplicableError
from graphimb.methods.method import Method
from graphimb.methods.remedies.synthesis import graphens, graphsha, imgagn
from graphimb.methods.remedies.synthesis.sampling import draw_in_ranges, draw_links, draw_mask
from graphimb.methods.step import Step
from graphimb.methods.training_graph import Reads

NODES = 40
LABELS = np.array([0, 1, 0, 2, 0, 0, 1, 0, 1, 0, 2, 0, 0])  # 8, 3 and 2 a class, on the first nodes


def build(name, features=None):
    """The model, its remedy, and the graph's dense features and adjacency."""
    rng = np.random.default_rng(0)
    x = rng.normal(size=(NODES, 30)).astype("f") if features is None else features
    y = np.concatenate([LABELS, np.full(NODES - len(LABELS), -1)])
    graph = Graph.build(x, rng.integers(NODES, size=(2, 80)), y)
    adjacency = np.zeros((NODES, NODES))
    adjacency[*graph.edge_index] = 1
    torch.manual_seed(0)
    model = Method.parse(name).build(graph, {"width": 8, "feature_norm": "none", "dropout": 0})
    return model, model.remedies[0], x, adjacency


def augmented(model, epoch=10):
    """The graph, its new features, whom each new node hears, and who hears it."""
    graph = model.remedies[0].augment(model.training_graph, epoch, model.backbone)
    hears = np.zeros((graph.structure.num_nodes,) * 2)
    np.add.at(hears, tuple(graph.structure.added[::-1]), 1)
    return (
        graph,
        (graph.features @ torch.eye(30)).numpy()[NODES:],
        hears[NODES:, :NODES],
        hears[:NODES, NODES:].T,
    )


def take_step(model, graph):
    scope = graph.scope(model.reads)
    step = Step(0, model.backbone, graph, scope, model.backbone.forward_with_hidden(scope))
    model.objective(step).backward()
    model.remedies[0].observe(step)


def test_draws_without_replacement_have_the_exact_inclusion_chances():
    weights, times, rng = np.array([0.6, 0.25, 0.1, 0.05]), 20_000, np.random.default_rng(0)
    expected = np.zeros(4)
    for first, second in permutations(range(4), 2):
        expected[[first, second]] += weights[first] * weights[second] / (1 - weights[first])
    rows, counts = np.tile(weights, (times, 1)), np.full(times, 2)
    np.testing.assert_allclose(draw_mask(rows, counts, rng).mean(0), expected, atol=0.01)
    columns = draw_links(sp.csr_array(rows), counts, rng)[1]
    np.testing.assert_allclose(np.bincount(columns) / times, expected, atol=0.01)


@given(st.integers(0, 999))
def test_links_are_distinct_entries_and_as_many_as_asked_for(seed):
    rng = np.random.default_rng(seed)
    weights, counts = rng.random((6, 9)) * (rng.random((6, 9)) < 0.4), rng.integers(6, size=6)
    chosen = np.zeros(weights.shape)
    np.add.at(chosen, tuple(draw_links(sp.csr_array(weights), counts, rng)), 1)
    assert (chosen <= (weights > 0)).all()
    np.testing.assert_array_equal(chosen.sum(1), np.minimum(counts, (weights > 0).sum(1)))


def test_draws_in_a_range_follow_its_weights():
    drawn = draw_in_ranges(
        np.array([9.0, 1, 0, 3, 9]), *np.tile([[1], [4]], 10_000), np.random.default_rng(0)
    )
    np.testing.assert_allclose(np.bincount(drawn, minlength=5) / 10_000, [0, 0.25, 0, 0.75, 0], atol=0.015)


@pytest.mark.parametrize("name", ["oversample", "smote", "graphsmote", "graphens", "imgagn"])
@pytest.mark.parametrize(("fill", "sizes"), [("max", [8, 8, 8]), ("mean", [8, 4, 4])])
def test_classes_are_filled(name, fill, sizes):
    assert augmented(build(f"gcn+{name}:fill={fill}")[0])[0].class_counts.tolist() == sizes


def test_oversampling_copies_nodes_evenly_with_their_edges():
    model, remedy, x, adjacency = build("gcn+oversample")
    graph, features, hears, heard = augmented(model)
    np.testing.assert_array_equal(features, x[remedy.sources])
    np.testing.assert_array_equal([hears, heard], [adjacency[remedy.sources]] * 2)
    np.testing.assert_array_equal(graph.labels[len(LABELS) :], LABELS[remedy.sources])
    assert sorted(np.bincount(remedy.sources)[LABELS[:11] > 0]) == [1, 2, 2, 3, 3]
    assert augmented(model)[0] is graph


def test_smote_lies_between_a_source_and_its_nearest_classmate():
    model, remedy, x, adjacency = build("gcn+smote:nearest=1")
    _, features, hears, _ = augmented(model)
    np.testing.assert_array_equal(hears, adjacency[remedy.sources])
    for new, v in zip(features, remedy.sources, strict=True):
        u = min(
            set(np.flatnonzero(LABELS[v] == LABELS)) - {v}, key=lambda u, v=v: np.linalg.norm(x[u] - x[v])
        )
        places = (new - x[v]) / (x[u] - x[v])
        np.testing.assert_allclose(places, np.median(places), atol=1e-3)
        assert 0 < places[0] < 1


def test_graphens_partners_follow_the_log_class_size():
    remedy = build("gcn+graphens")[1]
    sources, partners = np.hstack([remedy.draw_parents(remedy.new_labels) for _ in range(1000)])
    np.testing.assert_array_equal(LABELS[sources], np.tile(remedy.new_labels, 1000))
    expected = np.log([8, 3, 2]) / np.log(48)
    np.testing.assert_allclose(np.bincount(LABELS[partners]) / len(partners), expected, atol=0.015)


def test_graphens_mixes_ego_networks_by_the_last_step(monkeypatch):
    model, remedy, x, adjacency = build("gcn+graphens:keep=0.5")
    sources, partners = np.repeat([1, 3], [5, 6]), np.array([0, 2, 4, 5, 7, 9, 11, 12, 0, 2, 4])
    monkeypatch.setattr(remedy, "draw_parents", lambda _: (sources, partners))
    model.backbone.layers[1].weight.data *= 20  # so that predictions differ
    graph, features, hears, heard = augmented(model, epoch=0)
    np.testing.assert_array_equal(hears, adjacency[sources])
    take_step(model, graph)

    looped = np.block([[adjacency, heard.T], [hears, np.zeros((11, 11))]]) + np.eye(NODES + 11)
    spread = torch.tensor(looped / np.sqrt(np.outer(looped.sum(1), looped.sum(1)))).float()
    inputs, (first, last) = torch.tensor(np.vstack([x, features]), requires_grad=True), model.backbone.layers
    logits = spread @ (spread @ inputs @ first.weight + first.bias).relu() @ last.weight + last.bias
    torch.nn.functional.cross_entropy(logits[graph.nodes], graph.labels).backward()
    predictions = softmax(looped @ logits.detach().numpy() / looped.sum(1, keepdims=True) / 2, axis=1)
    distance = entropy(predictions[sources], predictions[partners], axis=1)

    seen = {}
    monkeypatch.setattr(graphens, "draw_mask", lambda *given: seen.update(mask=given) or draw_mask(*given))
    draw = remedy.draw_neighbours
    monkeypatch.setattr(remedy, "draw_neighbours", lambda *given: seen.update(links=given) or draw(*given))
    _, features, hears, heard = augmented(model, epoch=1)

    np.testing.assert_allclose(seen["mask"][0], inputs.grad.abs()[partners], atol=1e-6)
    kept = features == x[sources]
    np.testing.assert_array_equal(kept.sum(1), np.floor(expit(distance / 3) * 15))
    shares = np.where(kept, np.nan, (features - x[partners]) / (x[sources] - x[partners]))
    assert (np.nanstd(shares, axis=1) < 1e-3).all()
    uniform, trust = adjacency / adjacency.sum(1, keepdims=True).clip(min=1), expit(distance)[:, None]
    mixed = trust * uniform[sources] + (1 - trust) * uniform[partners]
    np.testing.assert_allclose(seen["links"][2].toarray(), mixed, atol=1e-5)
    assert (hears <= (mixed > 0)).all()
    assert (hears.sum(1) <= adjacency[sources].sum(1)).all()
    assert hears.any()
    assert not heard.any()


@given(st.integers(0, 999))
def test_masked_mixing_is_the_same_on_sparse_features(seed):
    rng = np.random.default_rng(seed)
    x, kept = (rng.random((5, 9)) * (rng.random((5, 9)) < 0.3)).astype("f"), rng.random((7, 9)) < 0.3
    (sources, partners), shares = rng.integers(5, size=(2, 7)), rng.random(7)
    expected = np.where(kept, x[sources], shares[:, None] * x[sources] + (1 - shares[:, None]) * x[partners])
    mixed = graphens.mix_except(sp.csr_array(x), sources, partners, shares, kept)
    np.testing.assert_allclose(mixed.toarray(), expected, atol=1e-6)


def test_graphens_refuses_more_features_than_it_can_hold():
    with pytest.raises(NotApplicableError, match="limit is 250,000,000"):
        build("gcn+graphens", sp.eye_array(NODES, 20_000_000, format="csr"))


def test_graphsha_draws_parents_by_hardness_and_confusion():
    remedy = build("gcn+graphsha:fill=max")[1]
    p = np.random.default_rng(1).dirichlet(np.ones(3), len(LABELS))
    expected = np.zeros((len(LABELS),) * 2)
    for s, t in zip(*np.nonzero((LABELS[:, None] != LABELS) & (LABELS[:, None] > 0)), strict=True):
        c, rival = LABELS[s], LABELS[t]
        anchor, partner = (1 - p[s, c]) / (1 - p[c == LABELS, c]).sum(), p[t, c] / p[rival == LABELS, c].sum()
        expected[s, t] = (8 - (c == LABELS).sum()) / 11 * anchor * p[s, rival] / (1 - p[s, c]) * partner
    drawn = np.zeros_like(expected)
    np.add.at(drawn, tuple(np.hstack([remedy.draw_hard_parents(p) for _ in range(3000)])), 1 / 33_000)
    np.testing.assert_allclose(drawn, expected, atol=0.005)
    assert not drawn[expected == 0].any()


def test_graphsha_leans_to_the_partner_and_hears_the_anchors_diffusion(monkeypatch):
    model, remedy, x, adjacency = build("gcn+graphsha:fill=max")
    take_step(model, augmented(model, epoch=0)[0])
    sources, partners = np.repeat([1, 3], [5, 6]), np.zeros(11, int)
    monkeypatch.setattr(remedy, "draw_hard_parents", lambda _: (sources, partners))
    seen, draw = [], remedy.draw_neighbours
    monkeypatch.setattr(remedy, "draw_neighbours", lambda *given: seen.append(given[2]) or draw(*given))
    _, features, hears, heard = augmented(model)

    looped = adjacency + np.eye(NODES)
    spread = looped / np.sqrt(np.outer(looped.sum(1), looped.sum(1)))
    pagerank = 0.05 * np.linalg.inv(np.eye(NODES) - 0.95 * spread)
    np.testing.assert_allclose(seen[0].toarray(), pagerank[sources], atol=1e-3)
    shares = np.median((features - x[0]) / (x[sources] - x[0]), axis=1)
    assert ((shares > 0) & (shares < 0.1)).all()
    assert hears.any()
    assert not heard.any()


def test_graphsha_can_keep_the_top_of_each_column(monkeypatch):
    monkeypatch.setattr(graphsha, "COLUMNS_AT_ONCE", 16)
    model, _, _, adjacency = build("gcn+graphsha:top_per=column")
    looped = adjacency + np.eye(NODES)
    pagerank = np.linalg.inv(np.eye(NODES) - 0.95 * looped / np.sqrt(np.outer(looped.sum(1), looped.sum(1))))
    pagerank[pagerank < np.sort(pagerank, axis=0)[-3]] = 0
    rows = graphsha.rows_of_top_columns(model.graph, torch.tensor([3, 1, 10]), 0.05, top=3)
    np.testing.assert_allclose(rows.toarray(), (pagerank / pagerank.sum(0))[[3, 1, 10]], atol=2e-3)


def test_graphsha_fills_to_the_largest_class_only_in_its_warm_up():
    model = build("gcn+graphsha")[0]
    take_step(model, first := augmented(model, epoch=0)[0])
    assert (first.class_counts.tolist(), augmented(model)[0].class_counts.tolist()) == ([8] * 3, [8, 4, 4])


@pytest.mark.parametrize(("name", "epochs"), [("gcn+graphens", 1), ("gcn+graphens+tam", 5)])
def test_graphens_warms_up_for_as_long_as_tam_if_both_are_used(name, epochs):
    assert Method.parse(name).settings({})["graphens.warmup"] == epochs


def test_imgagn_mixes_and_hears_only_labels_of_its_class():
    model, _, x, _ = build("gcn+imgagn")
    graph, features, hears, heard = augmented(model)
    shares = np.linalg.lstsq(x[: len(LABELS)].T, features.T)[0].T
    same = graph.labels[len(LABELS) :, None].numpy() == LABELS
    np.testing.assert_allclose(shares.sum(1), 1, atol=1e-5)
    assert (shares[same] > 0).all() and np.abs(shares[~same]).max() < 1e-5
    np.testing.assert_array_equal(hears[:, : len(LABELS)], shares > 1 / same.sum(1, keepdims=True))
    assert not hears[:, len(LABELS) :].any() and not heard.any()
    assert augmented(model, epoch=11)[0] is graph and augmented(model, epoch=20)[0] is not graph


def test_imgagn_gives_each_player_the_gradient_of_its_own_loss():
    model, remedy, x, adjacency = build("gcn+imgagn:separation=0.3,adversarial=0.7")
    torch.manual_seed(1)
    model.loss(0).backward()

    torch.manual_seed(1)
    given, parents, new = torch.from_numpy(LABELS), torch.from_numpy(x[: len(LABELS)][LABELS > 0]), 11
    labels = torch.tensor([1] * 5 + [2] * 6)
    same = labels[:, None] == given[given > 0]
    shares = remedy.generator(torch.randn(new, 100)).masked_fill(~same, -torch.inf).softmax(1)
    looped = torch.block_diag(torch.from_numpy(adjacency).float(), torch.zeros(new, new)) + torch.eye(
        NODES + new
    )
    looped[NODES:, np.flatnonzero(LABELS)] = (shares > 1 / same.sum(1, keepdim=True)).float()
    spread, (first, last) = looped / looped.sum(1).outer(looped.sum(1)).sqrt(), model.backbone.layers
    hidden = (spread @ torch.cat([torch.from_numpy(x), shares @ parents]) @ first.weight + first.bias).relu()
    logits, real = spread @ hidden @ last.weight + last.bias, remedy.discriminator(hidden)[:, 0].sigmoid()

    distances = ((shares @ parents)[:, None] - parents).square().sum(2) * same / same.sum(1, keepdim=True)
    of_generator = cross_entropy(logits[NODES:], labels) - real[NODES:].log().mean()
    of_generator += distances.sum(1).mean() / parents.square().sum(1).mean()
    rows, unit = np.r_[: len(LABELS), NODES : NODES + new], normalize(hidden[: len(LABELS)])
    cosines = [(unit[given == a] @ unit[given == b].T).mean() for a, b in permutations(range(3), 2)]
    of_backbone = cross_entropy(logits[rows], torch.cat([given, labels])) + 0.3 * sum(cosines) / 6
    of_backbone -= 0.7 * torch.cat([real[: len(LABELS)], 1 - real[NODES:]]).log().mean()
    for loss, *parts in (of_generator, remedy.generator), (of_backbone, model.backbone, remedy.discriminator):
        weights = [weight for part in parts for weight in part.parameters()]
        expected = torch.autograd.grad(loss, weights, retain_graph=True)
        torch.testing.assert_close(tuple(weight.grad for weight in weights), expected, atol=1e-6, rtol=1e-3)


def test_imgagn_refuses_more_features_than_it_can_hold(monkeypatch):
    monkeypatch.setattr(imgagn, "MOST_ENTRIES", 300)
    with pytest.raises(NotApplicableError, match="385 values, where the limit is 300"):
        build("gcn+imgagn")


@pytest.mark.parametrize("order", [0, 1])
def test_bat_follows_the_formulas(order):
    model, remedy, x, adjacency = build(f"gcn+bat:order={order}")
    p = model(torch.arange(NODES)).softmax(1).detach().numpy()
    predicted = np.concatenate([LABELS, p.argmax(1)[len(LABELS) :]])
    expected, doubt = np.zeros((NODES, 3)), 1 - p.max(1)
    for v, y in enumerate(predicted):
        risk = max(0, doubt[v] - doubt[predicted == y].mean()) * [8, 3, 2][y] / 8
        candidates = (adjacency[v] @ np.eye(3)[predicted] if order else p[v]) * (np.arange(3) != y)
        expected[v] = risk * candidates / (candidates.sum() or 1)

    whole = model.training_graph.scope(Reads.LABELLED).whole
    np.testing.assert_allclose(
        remedy.link_probabilities(model.backbone(whole).detach(), whole)[1], expected, atol=1e-6
    )
    graph, features, _, _ = augmented(model)
    np.testing.assert_allclose(features, [x[predicted == c].mean(0) for c in range(3)], atol=1e-6)
    assert graph.labels[len(LABELS) :].tolist() == [0, 1, 2]
    hears, heard = np.mean([augmented(model)[2:] for _ in range(200)], axis=0)
    np.testing.assert_array_equal(hears, heard)
    np.testing.assert_allclose(hears.T, expected, atol=0.06)
    assert hears.any()
    assert not hears.T[expected == 0].any()
    assert model.backbone.training
