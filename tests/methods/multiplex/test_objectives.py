"""Each stage's loss and its gradients, against the papers' equations on dense matrices."""

import pytest
import torch
import torch.nn.functional as F
from torch.testing import assert_close
from torch_geometric.utils import to_dense_adj

from graphimb.data.dataset import load_graph
from graphimb.methods.multiplex import options
from graphimb.methods.multiplex.hdmi import HDMI
from graphimb.methods.multiplex.infomgf import LearnedAugmentation, RandomAugmentation
from graphimb.methods.multiplex.sublime import Sublime

NODES = 40
GRAPH = load_graph(f"multiplex:nodes={NODES},views=3,links=2")
X = F.normalize(GRAPH.x)
VIEWS = [to_dense_adj(each, max_num_nodes=NODES)[0] for each in GRAPH.views.values()]
EYE = torch.eye(NODES)
NOT_RANDOM = {"encoder_dropout": 0, "mask_rate": 0, "neighbours": 4, "embedding_width": 16}


def build(stage, chosen):
    torch.manual_seed(0)
    built = stage(GRAPH.features, list(GRAPH.views.values()), chosen)
    with torch.no_grad():
        for parameter in built.parameters():
            parameter += 0.1 * torch.randn_like(parameter)
    built.on_train_batch_start(0, 0)
    return built


def norm(adjacency):
    scale = adjacency.sum(1).rsqrt()
    return scale[:, None] * adjacency * scale


def smooth(adjacency):
    return norm(adjacency + EYE) @ norm(adjacency + EYE) @ X


def learned(learner, x):
    rows = F.normalize((x * learner.inner).relu() * learner.outer)
    cosines = rows @ rows.T
    kept = cosines * (cosines >= cosines.topk(5).values[:, -1:])
    return norm((kept + kept.T) / 2)


def encode(stage, graph):
    return F.normalize(graph @ stage.encoder.rest[0]((graph @ stage.encoder.first(X)).relu()))


def critic(a, b):
    return F.normalize(a) @ F.normalize(b).T / 0.2


def nce(a, b):
    return sum(F.cross_entropy(c, torch.arange(NODES)) for c in (critic(a, b), critic(b, a))) / 2


def refined(stage):
    parts = zip(stage.refined_heads, stage.view_learners, VIEWS, strict=True)
    return [head(encode(stage, learned(learner, smooth(view)))) for head, learner, view in parts]


def assert_same(stage, ours, expected):
    assert_close(ours, expected)
    parameters = list(stage.parameters())
    gradients = (torch.autograd.grad(each, parameters, materialize_grads=True) for each in (ours, expected))
    assert_close(*gradients, atol=2e-5, rtol=1e-3)


@pytest.mark.parametrize(
    ("shared", "unique", "unit"), [(True, True, True), (False, True, False), (True, False, True)]
)
def test_infomgf(shared, unique, unit):
    switches = {"shared_loss": shared, "unique_loss": unique, "unit_views": unit}
    stage = build(RandomAugmentation, options.RandomOptions(**NOT_RANDOM, **switches, drop_rate=0))
    inputs = [F.normalize(smooth(view)) if unit else smooth(view) for view in VIEWS]
    z, fused = refined(stage), encode(stage, learned(stage.learner, torch.cat([*inputs, X], 1)))
    expected = sum(
        shared * nce(z[v], z[v - 1])
        + unique * nce(z[v], stage.augmented_heads[v](encode(stage, norm(VIEWS[v] + EYE))))
        + nce(stage.fused_heads[v](fused), z[v])
        for v in range(3)
    )
    assert_same(stage, stage.loss(), expected / 3)


def test_infomgf_generator(monkeypatch):
    stage = build(LearnedAugmentation, options.LearnedOptions(**NOT_RANDOM, upper_bound_weight=0.3))
    monkeypatch.setattr(torch, "rand_like", lambda like: torch.full_like(like, 0.5))  # whose logit is 0
    scores, expected = stage.generator.score(X), 0
    for view, head, z in zip(VIEWS, stage.augmented_heads, refined(stage), strict=True):
        augmented = encode(stage, norm(view * (scores + scores.T).sigmoid() + EYE))
        decoded = augmented @ stage.decoder.weight[:-1] + stage.decoder.weight[-1]
        c = critic(head(augmented), z)
        expected += (1 - F.cosine_similarity(decoded, smooth(view))).mean() + 0.3 * (
            c.diag().mean() - c.mean()
        )
    assert_same(stage, stage.generator_loss(), expected)


def test_sublime_and_its_anchor():
    chosen = options.SublimeOptions(**NOT_RANDOM, drop_rate=0, hops=2, search_every=1, anchor_keep=0.9)
    stage = build(Sublime, chosen)
    anchor, graph = norm(sum(VIEWS) / 3 + EYE), learned(stage.learner, smooth(sum(VIEWS) / 3))
    c = critic(stage.head(encode(stage, anchor)), stage.head(encode(stage, graph))).exp()
    expected = -sum((c.diag() / (c.sum(side) - c.diag())).log().mean() for side in (0, 1)) / 2
    assert_same(stage, stage.training_step(0, 0), expected)
    assert_close(stage.anchor @ EYE, 0.9 * anchor + 0.1 * graph)


def test_hdmi():
    stage = build(HDMI, options.HDMIOptions(embedding_width=8))
    torch.manual_seed(1)
    shuffled = X[torch.randperm(NODES)]

    def embed(x):
        h = [(norm(view + 3 * EYE) @ x @ w).relu() for view, w in zip(VIEWS, stage.weights, strict=True)]
        share = torch.stack([(each @ y).tanh() for each, y in zip(h, stage.attention, strict=True)]).softmax(
            0
        )
        return [*h, sum(each * weight[:, None] for each, weight in zip(h, share, strict=True))]

    def entropy(matrix, true, false):
        logits = torch.cat([F.bilinear(*pair, matrix[None]) for pair in (true, false)]).view(-1)
        return F.binary_cross_entropy_with_logits(logits, (torch.arange(2 * NODES) < NODES).float())

    expected, weights = 0, [(1 / 3, 2 / 3, 0.001 / 3)] * 3 + [(0.01, 0.1, 0.001)]
    for d, h, fake, weight in zip(stage.critics, embed(X), embed(shuffled), weights, strict=True):
        s = h.mean(0).sigmoid().expand(NODES, -1)
        real_mix, fake_mix = (
            d.of_summary(s).relu() @ d.mix_summary + d.mix_features(d.of_features(x).relu())
            for x in (X, shuffled)
        )
        expected += weight[0] * entropy(d.extrinsic, (s, h), (s, fake))
        expected += weight[1] * entropy(d.intrinsic, (X, h), (X, fake))
        expected += weight[2] * entropy(d.joint, (real_mix, h), (fake_mix, h))
    torch.manual_seed(1)
    assert_same(stage, stage.training_step(0), expected)
